"""The six attacks, and the Ship Race bonus that answers one (R8 to R13)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Move, Refusal, ReplyChance
from assistant.engine.i18n import _
from assistant.games.shiprace.pieces import PROOF_FOR, SAVE_FOR, AttackCard, ProofCard
from assistant.games.shiprace.rules import sailing, turn
from assistant.games.shiprace.rules.state import Race, Rest, Ship

SHARK_SCARE = 3
BONUS = 10


@dataclass(frozen=True)
class Attack(turn.Play):
    type = "attack"
    label_template = _("Play {card.printed} on seat {target}")
    card: AttackCard
    target: int

    def check_play(self, race: Race, ship: Ship) -> None:
        target = turn.named_ship(race, self.target, "R8")
        if target.seat == ship.seat:
            raise Refusal("own_ship", _("An attack goes on somebody else's ship."), "R8")
        if race.edition.in_harbour(target.space):
            raise Refusal("in_harbour", _("{name} is safe in the harbour.", name=target.name), "R8")
        if trouble := target.under_attack:
            raise Refusal(
                "under_attack",
                _("{name} is already under attack: {trouble}.", name=target.name, trouble=trouble.printed),
                "R8",
            )
        if (proof := PROOF_FOR.get(self.card)) and proof in target.proofs:
            raise Refusal("has_proof", _("{name} has {proof}.", name=target.name, proof=proof.printed), "R15")

    def needs(self, race: Race) -> str:
        space = race.ship(self.target).space
        if race.edition.may_be_harbour(space):
            return "harbour"
        is_adrift = self.card is AttackCard.BROKEN_MAST and len(race.edition.drifts(space)) > 1
        return f"floats.{space}" if is_adrift else ""

    def waiting(self, race: Race, seat: int) -> Event:
        attacker, target = race.ship(seat), race.ship(self.target)
        return Event(
            _(
                "{name} is playing {card} on {target}",
                name=attacker.name,
                card=self.card.printed,
                target=target.name,
            ),
            seat,
        )

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        """Takes effect at once, so the target need not confirm it. The bonus undoes it."""
        target = race.ship(self.target)
        struck, said = _apply_attack(race, ship, target, self.card)
        struck = struck.logged(target.seat, race.turns.number, self.card)
        if proof := PROOF_FOR.get(self.card):
            struck = turn.offering(replace(struck, before_attack=race), ReplyChance(target.seat, proof))
        return struck, (Event(said, ship.seat),)


def _apply_attack(race: Race, attacker: Ship, target: Ship, card: AttackCard) -> tuple[Race, str]:
    """The race after the attack, and its line for the log."""
    said = _("{name} played {card} on {target}", name=attacker.name, card=card.printed, target=target.name)
    if card in SAVE_FOR:
        return race.with_ship(replace(target, trouble=card)), said
    if card is AttackCard.SEASICK:
        return race.resting(target.seat, Rest.SEASICK), said
    back = target.space - SHARK_SCARE if card is AttackCard.SHARK else race.edition.float_behind(target.space)
    if back == target.space:
        return race, _(
            "{name} played {card} on {target}, who stays at the log float",
            name=attacker.name,
            card=card.printed,
            target=target.name,
        )
    race = sailing.place(race, target, back)
    course = sailing.course(race, target.seat)
    return race, _(
        "{name} played {card} on {target}: back to {course}",
        name=attacker.name,
        card=card.printed,
        target=target.name,
        course=course,
    )


@dataclass(frozen=True)
class ShipRaceBonus(Move[Race]):
    type = "ship_race"
    label_template = _("Call Ship Race")

    def check(self, state: Race, seat: int) -> None:
        turn.check_not_over(state)
        if not bonus_proof(state, seat):
            raise Refusal(
                "no_bonus", _("Ship Race is called straight after an attack, with its proof."), "R13"
            )

    def apply(self, state: Race, seat: int) -> tuple[Race, Events]:
        proof, before = bonus_proof(state, seat), state.before_attack
        assert proof
        assert before
        # Going back also restores the missed turns that were paid off as play passed on (R16).
        turns = replace(before.turns, moves=state.turns.moves + 1)
        race = replace(before, edition=state.edition, turns=turns)
        ship = race.ship(seat).showing(proof)
        race, met = sailing.advance(race, ship, BONUS)
        ship, course = race.ship(seat), sailing.course(race, seat)
        said = _(
            "Ship Race! {name} showed {proof}, draws a card and sails {bonus}, to {course}",
            name=ship.name,
            proof=proof.printed,
            bonus=BONUS,
            course=course,
        )
        race = race.with_ship(replace(ship, wake=(state.ship(seat).space, *ship.wake[1:])))
        race, missed = turn.give_turn(race, seat if race.bonus_turn else race.turns.after(seat)[0])
        return race.after(self, seat, state), (Event(said, seat), *met, *missed)


def bonus_proof(race: Race, seat: int) -> ProofCard | None:
    """The proof that the seat could show now, for the bonus."""
    return next((proof for proof in ProofCard if race.turns.may_reply(seat, proof)), None)
