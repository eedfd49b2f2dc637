"""G2: what the moves have in common, and the moves that open and close a turn."""

from dataclasses import dataclass
from typing import ClassVar

from assistant.engine import Events, Malformed, Move, Refusal, passes
from assistant.engine.i18n import _
from assistant.engine.limits import check_range
from assistant.engine.words import comma_list
from assistant.games.guilds.pieces import HAZARD_DAMAGE, SHIP_CARDS, Hazard, cards_in_words
from assistant.games.guilds.rules import flow
from assistant.games.guilds.rules.damage import damaged
from assistant.games.guilds.rules.state import MOST_CARDS, Phase, Sector, Ship

# By the part of the turn that a move belongs to, and the part that has been reached.
TOO_LATE = {
    (Phase.COLLECT, Phase.COMBAT): _("It is too late for collecting: {name} has gone on to combat."),
    (Phase.COLLECT, Phase.REFIT): _("It is too late for collecting: {name} has gone on to repairs and mods."),
    (Phase.COMBAT, Phase.REFIT): _("It is too late for combat: {name} has gone on to repairs and mods."),
}
# Released, and no longer used here.
DOING = {Phase.COLLECT: "collecting", Phase.COMBAT: "combat", Phase.REFIT: "repairs and mods"}


@dataclass(frozen=True)
class GuildMove(Move[Sector]):
    """`play` makes the move itself, and `flow.move_on` then takes any automatic steps."""

    keeps_step: ClassVar[bool] = False  # If so, it makes no other move stale, so it can be tapped quickly.

    def check_time(self, sector: Sector, seat: int) -> None:
        raise NotImplementedError

    def check_rules(self, sector: Sector, seat: int) -> None:
        """Raise Refusal if a rule forbids the move. `check_time` has already passed."""

    def play(self, sector: Sector, seat: int) -> Sector:
        raise NotImplementedError

    def check(self, state: Sector, seat: int) -> None:
        self.check_time(state, seat)
        self.check_rules(state, seat)

    def apply(self, state: Sector, seat: int) -> tuple[Sector, Events]:
        return flow.move_on(self.play(state if self.keeps_step else state.moved(), seat))

    def is_allowed(self, sector: Sector, seat: int) -> bool:
        return passes(self.check, sector, seat)


def check_still_playing(sector: Sector) -> None:
    if sector.phase is Phase.COUNT:
        raise Refusal("play_over", _("Play is over. Only the manifests are left to enter."), "G13")


def check_turn(sector: Sector, seat: int) -> None:
    check_still_playing(sector)
    if sector.phase is Phase.BID:
        raise Refusal("no_order", _("The order for this round must be settled first."), "G1")
    sector.turns.check(seat, "G1")


@dataclass(frozen=True)
class TurnMove(GuildMove):
    """A move in a later part of the turn ends the earlier parts, so no move is needed to end them."""

    part: ClassVar[Phase] = Phase.REFIT  # The last part of the turn in which it can be made.

    def check_time(self, sector: Sector, seat: int) -> None:
        check_turn(sector, seat)
        name = sector.mover.name
        if sector.unpaid:
            raise Refusal(
                "unpaid",
                _("First say how many cards {name} paid for {unpaid}.", name=name, unpaid=sector.unpaid),
                "G2",
            )
        if sector.plan and self.part is not Phase.COMBAT:
            raise Refusal("in_combat", _("First settle the combat, or call it off."), "G2")
        if late := TOO_LATE.get((self.part, sector.phase)):
            raise Refusal("too_late", late.format(name=name), "G2")


def ship_in_play(sector: Sector, id: str, field: str) -> Ship:
    if id not in SHIP_CARDS:
        raise Malformed(
            f"args.{field}", _("Must be one of: {items}.", items=comma_list(ship.id for ship in sector.ships))
        )
    if not any(ship.id == id and ship.in_play for ship in sector.ships):
        raise Refusal("not_in_play", _("{name} is not in play.", name=SHIP_CARDS[id].name), "G11")
    return sector.ship(id)


def own_ship(sector: Sector, id: str, field: str, rule: str) -> Ship:
    ship = ship_in_play(sector, id, field)
    if ship.owner != sector.mover.seat:
        raise Refusal(
            "not_yours",
            _("{name} is not one of {mover}'s ships.", name=ship.name, mover=sector.mover.name),
            rule,
        )
    return ship


def check_holds(sector: Sector, cards: int) -> None:
    guild = sector.mover
    if cards > guild.cards:
        short = _(
            "That takes {cards}, and {name} has {other}.",
            cards=cards_in_words(cards),
            name=guild.name,
            other=guild.cards or _("none"),
        )
        raise Refusal("too_few", short, "G12")


@dataclass(frozen=True)
class Collect(TurnMove):
    type = "collect"
    part = Phase.COLLECT
    keeps_step = True
    cards: int

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_range("args.cards", self.cards, 1, MOST_CARDS)
        if sector.mover.cards + self.cards > MOST_CARDS:
            raise Refusal(
                "too_many", _("The phone counts up to {most_cards} cards for a guild.", most_cards=MOST_CARDS)
            )

    def play(self, sector: Sector, seat: int) -> Sector:
        said = _("{name} collected {cards}", name=sector.mover.name, cards=cards_in_words(self.cards))
        return sector.gaining(seat, self.cards).saying(said, seat)

    def label(self) -> str:
        return _("Collect {cards}", cards=cards_in_words(self.cards))


@dataclass(frozen=True)
class Discard(TurnMove):
    """For whatever else costs cards at this table, such as a bid."""

    type = "discard"
    keeps_step = True
    cards: int

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_range("args.cards", self.cards, 1, MOST_CARDS)
        check_holds(sector, self.cards)

    def play(self, sector: Sector, seat: int) -> Sector:
        said = _("{name} gave up {cards}", name=sector.mover.name, cards=cards_in_words(self.cards))
        return sector.gaining(seat, -self.cards).saying(said, seat)

    def label(self) -> str:
        return _("Give up {cards}", cards=cards_in_words(self.cards))


@dataclass(frozen=True)
class MeetHazard(TurnMove):
    type = "hazard"
    part = Phase.COLLECT
    ship: str
    card: Hazard

    def check_rules(self, sector: Sector, seat: int) -> None:
        own_ship(sector, self.ship, "ship", "G2")

    def play(self, sector: Sector, seat: int) -> Sector:
        sector = sector.saying(_("{name} drew {card}", name=sector.mover.name, card=self.card.printed), seat)
        return damaged(sector, self.ship, HAZARD_DAMAGE[self.card])

    def label(self) -> str:
        return _("{card} hits {name}", card=self.card.printed, name=SHIP_CARDS[self.ship].name)


@dataclass(frozen=True)
class EndTurn(TurnMove):
    """It includes the discard down to the manifest limit."""

    type = "end_turn"

    def play(self, sector: Sector, seat: int) -> Sector:
        name, excess = sector.mover.name, sector.excess(seat)
        kept = cards_in_words(sector.mover.cards - excess)
        said = _("{name} ended the turn with {kept}", name=name, kept=kept)
        if excess:
            said = _(
                "{name} discarded {excess} and ended the turn with {kept}",
                name=name,
                excess=excess,
                kept=kept,
            )
        return flow.next_turn(sector.gaining(seat, -excess).saying(said, seat))
