"""Sail cards, Extra Wind, and meeting another ship (R2 to R7)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Refusal, listed
from assistant.engine.i18n import _, join
from assistant.games.shiprace.edition import DOCK
from assistant.games.shiprace.pieces import AttackCard
from assistant.games.shiprace.rules.state import NOT_IN_A_DUET, Race, Ship
from assistant.games.shiprace.rules.turn import Play

EXTRA_WIND = 5


@dataclass(frozen=True)
class Sail(Play):
    type = "sail"
    label_template = _("Sail {knots}")
    knots: int

    def check_play(self, race: Race, ship: Ship) -> None:
        if self.knots not in (*race.edition.sail_cards, *race.edition.other_sail_cards):
            raise Refusal(
                "no_such_card", _("There is no {knots}-knot card in this box.", knots=self.knots), "R5"
            )
        if race.is_duet and self.knots in NOT_IN_A_DUET:
            raise Refusal(
                "duet", _("With two players, the {knots}s are left out of the deck.", knots=self.knots), "R2"
            )
        if not ship.has_wind:
            raise Refusal("no_wind", _("{name} needs Wind before sailing.", name=ship.name), "R4")
        if ship.trouble is AttackCard.STOP_WIND:
            raise Refusal(
                "stopped", _("{name}'s wind is stopped, and only Wind brings it back.", name=ship.name), "R9"
            )
        if ship.trouble is AttackCard.PIRATES:
            raise Refusal(
                "stopped", _("{name} cannot sail until the Pirates are gone.", name=ship.name), "R9"
            )
        if ship.trouble is AttackCard.TYPHOON and self.knots != 1:
            raise Refusal("typhoon", _("In a Typhoon, {name} can sail only with a 1.", name=ship.name), "R9")

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        race, met = advance(race, ship, self.knots)
        said = _(
            "{name} sailed {knots}, to {course}",
            name=ship.name,
            knots=self.knots,
            course=course(race, ship.seat),
        )
        return race, (Event(said, ship.seat), *met)


def advance(race: Race, ship: Ship, knots: int) -> tuple[Race, Events]:
    """A ship's own move, which can end in a meeting. The caller logs the move itself."""
    race = place(race, ship, ship.space + knots)
    return _meet(race.logged(ship.seat, race.turns.number), race.ship(ship.seat))


def place(race: Race, ship: Ship, space: int) -> Race:
    """Any move, forwards or back, with its Extra Wind (R6)."""
    island = race.edition.island
    stops = [max(DOCK, min(space, island))]
    while race.edition.has_extra_wind(stops[-1]):
        stops.append(min(stops[-1] + EXTRA_WIND, island))
    return race.with_ship(replace(ship, space=stops[-1], wake=(ship.space, *stops)))


def course(race: Race, seat: int) -> str:
    """The stops of a ship's last move: "12", or "12, then on Extra Wind to 17"."""
    stops = (str(stop or _("the dock")) for stop in race.ship(seat).wake[1:])
    return join(_(", then on Extra Wind to "), stops)


def _meet(race: Race, ship: Ship) -> tuple[Race, Events]:
    """R7. The cards change hands on the table, so the phone only prompts."""
    met = [other for other in race.rivals(ship.seat) if other.space == ship.space]
    if not met or race.winner or race.edition.in_harbour(ship.space):
        return race, ()
    said = _("{name} met {items}: Friend or Foe", name=ship.name, items=listed([other.name for other in met]))
    if race.edition.may_be_harbour(ship.space):
        said = _("{said}, unless that is in the harbour", said=said)
    return replace(race, meeting=(ship.seat, *(other.seat for other in met))), (Event(said, ship.seat),)


# The released forms of `advance` and `place`, which deal in parts of sentences.


def sail(race: Race, ship: Ship, knots: int, said: str) -> tuple[Race, Events]:
    race, met = advance(race, ship, knots)
    return race, (Event(f"{said}, to {course(race, ship.seat)}", ship.seat), *met)


def move_to(race: Race, ship: Ship, space: int) -> tuple[Race, str]:
    race = place(race, ship, space)
    return race, f"to {course(race, ship.seat)}"
