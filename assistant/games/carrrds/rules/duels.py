"""Fighting over a piece (C2, C4, C5). A gun's other use is against a parrot (C8)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Move, Refusal
from assistant.engine.i18n import _
from assistant.games.carrrds.pieces import Card
from assistant.games.carrrds.rules import turn
from assistant.games.carrrds.rules.state import Duel, Hunt, Verdict
from assistant.games.carrrds.rules.turn import Play


@dataclass(frozen=True)
class StartDuel(Move[Hunt]):
    """The seat has asked for a piece, and its holder means to fight."""

    type = "duel"
    label_template = _("Duel with seat {defender}")
    defender: int

    def check(self, state: Hunt, seat: int) -> None:
        turn.check_other(state, seat, self.defender, "defender", "C2")
        turn.check_may_ask(state, seat, "C2")

    def apply(self, state: Hunt, seat: int) -> tuple[Hunt, Events]:
        hunt = replace(turn.asking(state, seat), duel=Duel(seat, self.defender, to_play=self.defender))
        return hunt, (
            Event(
                _(
                    "{name} asked {defender} for a piece",
                    name=hunt.name(seat),
                    defender=hunt.name(self.defender),
                ),
                seat,
            ),
        )


@dataclass(frozen=True)
class Sword(Play):
    type = "sword"
    card = Card.SWORD
    rule = "C4"

    def check_play(self, hunt: Hunt, seat: int) -> None:
        _check_go(hunt, seat)

    def play(self, hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
        duel = _duel(hunt)
        answered = replace(turn.moved(hunt), duel=replace(duel, to_play=duel.waiting, has_begun=True))
        return answered, (Event(_("{name} played {named}", name=hunt.name(seat), named=self.named), seat),)


@dataclass(frozen=True)
class Gun(Play):
    type = "gun"
    card = Card.GUN
    rule = "C4"

    def check_play(self, hunt: Hunt, seat: int) -> None:
        if not hunt.robbed:
            _check_go(hunt, seat)
        elif seat == hunt.turns.seat:
            raise Refusal("own_parrot", _("That parrot is {name}'s own.", name=hunt.name(seat)), "C8")

    def play(self, hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
        if hunt.robbed:
            return self._shoot_parrot(hunt, seat)
        settled, events = settle(hunt, winner=seat)
        return settled, (
            Event(_("{name} played {named}", name=hunt.name(seat), named=self.named), seat),
            *events,
        )

    def _shoot_parrot(self, hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
        *earlier, robbed = hunt.robbed
        turns = replace(hunt.turns.moved(), seat=robbed, number=hunt.turns.number - 1)
        shot = _(
            "{name} shot {seat}'s parrot with {named}",
            name=hunt.name(seat),
            seat=hunt.name(hunt.turns.seat),
            named=self.named,
        )
        goes_on = _("Whoever asked gets the piece and goes on")
        if hunt.follows_turns or earlier:
            goes_on = _("{name} gets the piece and goes on", name=hunt.name(robbed))
        return replace(hunt, turns=turns, robbed=tuple(earlier)), (Event(shot, seat), Event(goes_on))


@dataclass(frozen=True)
class GiveUp(Move[Hunt]):
    type = "give_up"

    def check(self, state: Hunt, seat: int) -> None:
        turn.check_not_over(state)
        _check_go(state, seat)

    def apply(self, state: Hunt, seat: int) -> tuple[Hunt, Events]:
        hunt, events = settle(state, winner=_duel(state).waiting)
        return hunt, (Event(_("{name} gave up", name=state.name(seat)), seat), *events)


def settle(hunt: Hunt, winner: int) -> tuple[Hunt, Events]:
    asker, name = _duel(hunt).asker, hunt.name(winner)
    hunt = replace(turn.moved(hunt), duel=None, verdict=Verdict(asker, winner))
    if winner == asker:
        return hunt, (Event(_("{name} gets the piece and asks again", name=name), winner),)
    if hunt.duel_takes_turn:
        return turn.seized_by(hunt, winner), (
            Event(_("{name} keeps the piece and plays next", name=name), winner),
        )
    hunt, events = turn.pass_on(hunt)
    return hunt, (Event(_("{name} keeps the piece", name=name), winner), *events)


def _duel(hunt: Hunt) -> Duel:
    assert hunt.duel
    return hunt.duel


def _check_go(hunt: Hunt, seat: int) -> None:
    if not hunt.duel:
        raise Refusal("no_duel", _("No duel is being fought."), "C4")
    if seat != hunt.duel.to_play:
        raise Refusal(
            "not_your_go", _("It is {name}'s go in the duel.", name=hunt.name(hunt.duel.to_play)), "C4"
        )
