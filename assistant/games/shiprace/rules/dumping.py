"""Dumping a card, New Tide, and Mayday (R1, R16, R17)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Move, Refusal, ReplyChance
from assistant.engine.i18n import _
from assistant.games.shiprace.rules import turn
from assistant.games.shiprace.rules.state import Race, Rest, Ship


@dataclass(frozen=True)
class Dump(turn.Play):
    """The card is not entered, so Mayday is offered to every ship that needs a save card."""

    type = "dump"
    label_template = _("Dump a card")

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        chances = (ReplyChance(other.seat, Mayday.type) for other in race.rivals(ship.seat) if other.needs)
        return turn.offering(race, *chances), (Event(_("{name} dumped a card", name=ship.name), ship.seat),)


@dataclass(frozen=True)
class NewTide(turn.Play):
    type = "new_tide"
    label_template = _("Call New Tide")

    def check_play(self, race: Race, ship: Ship) -> None:
        if ship.used_new_tide:
            raise Refusal("tide_used", _("{name} has had their one New Tide.", name=ship.name), "R16")

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        said = _(
            "New Tide: {name} draws {hand} new cards, and will miss a turn", name=ship.name, hand=race.hand
        )
        race = race.with_ship(replace(ship, used_new_tide=True)).resting(ship.seat, Rest.NEW_TIDE)
        return race, (Event(said, ship.seat),)


@dataclass(frozen=True)
class Mayday(Move[Race]):
    type = "mayday"
    label_template = _("Call Mayday")

    def check(self, state: Race, seat: int) -> None:
        turn.check_not_over(state)
        if not state.ship(seat).needs:
            raise Refusal("not_needed", _("{name} needs no save card.", name=state.ship(seat).name), "R17")
        if not state.turns.may_reply(seat, self.type):
            raise Refusal("no_mayday", _("Mayday is called just after somebody else dumps your card."), "R17")

    def apply(self, state: Race, seat: int) -> tuple[Race, Events]:
        ship = state.ship(seat)
        assert ship.needs
        said = Event(
            _(
                "Mayday! {name} took the {needs}, at the cost of a turn",
                name=ship.name,
                needs=ship.needs.printed,
            ),
            seat,
        )
        race = turn.moved(state).with_ship(ship.saved()).resting(seat, Rest.MAYDAY)
        if race.turns.seat != seat:
            # The player on turn faces the same decision, so a tap that they have just made still counts.
            return replace(race, turns=replace(race.turns, moves=state.turns.moves)), (said,)
        # The dump had just passed play to them, so they miss this turn, and it is not counted.
        unplayed = replace(race.turns, number=race.turns.number - 1)
        race, missed = turn.give_turn(replace(race, turns=unplayed), seat)
        return race, (said, *missed)
