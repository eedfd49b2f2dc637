"""Wind, the other save cards, and proofs played on a player's own turn (R4, R14, R15, R18)."""

from dataclasses import dataclass

from assistant.engine import Event, Events, Refusal
from assistant.engine.i18n import _
from assistant.games.shiprace.pieces import ProofCard, SaveCard
from assistant.games.shiprace.rules import turn
from assistant.games.shiprace.rules.state import Race, Ship


@dataclass(frozen=True)
class Save(turn.Play):
    """For the player's own ship, unless there is a `target`."""

    type = "save"
    card: SaveCard
    target: int | None = None

    def check_play(self, race: Race, ship: Ship) -> None:
        helped = ship if self.target is None else turn.named_ship(race, self.target, "R18")
        if helped.seat != ship.seat and not race.friendly:
            raise Refusal("not_friendly", _("Only the friendly rule lets you save somebody else."), "R18")
        if helped.needs is None:
            raise Refusal(
                "not_needed", _("{name} has Wind, and needs no save card.", name=helped.name), "R14"
            )
        if helped.needs is not self.card:
            needed = _(
                "{name} needs {needs}, not {card}.",
                name=helped.name,
                needs=helped.needs.printed,
                card=self.card.printed,
            )
            raise Refusal("wrong_card", needed, "R14")

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        helped = race.ship(self.target or ship.seat)
        said = _("{name} played {card}", name=ship.name, card=self.card.printed)
        if helped.seat != ship.seat:
            said = _(
                "{name} played {card} for {helped}",
                name=ship.name,
                card=self.card.printed,
                helped=helped.name,
            )
        return race.with_ship(helped.saved()), (Event(said, ship.seat),)

    def label(self) -> str:
        card = self.card.printed
        return (
            _("Play {card} for seat {target}", card=card, target=self.target)
            if self.target
            else _("Play {card}", card=card)
        )


@dataclass(frozen=True)
class Proof(turn.Play):
    type = "proof"
    label_template = _("Play {card.printed}")
    card: ProofCard

    def check_play(self, race: Race, ship: Ship) -> None:
        if self.card in ship.proofs:
            raise Refusal(
                "has_proof",
                _("{name} already has {card}, for good.", name=ship.name, card=self.card.printed),
                "R15",
            )

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        protected = ship.showing(self.card)
        said = _("{name} played {card}", name=ship.name, card=self.card.printed)
        if ship.needs and not protected.needs:
            said = _("{name} played {card}, and can sail", name=ship.name, card=self.card.printed)
        return race.with_ship(protected), (Event(said, ship.seat),)
