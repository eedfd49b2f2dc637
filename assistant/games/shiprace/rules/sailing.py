"""Sail cards, Extra Wind, and meeting another ship (R2 to R7)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Refusal, listed
from assistant.games.shiprace.edition import DOCK
from assistant.games.shiprace.pieces import AttackCard
from assistant.games.shiprace.rules.state import NOT_IN_A_DUET, Race, Ship
from assistant.games.shiprace.rules.turn import Play

EXTRA_WIND = 5


@dataclass(frozen=True)
class Sail(Play):
    type = "sail"
    label_template = "Sail {knots}"
    knots: int

    def check_play(self, race: Race, ship: Ship) -> None:
        if self.knots not in (*race.edition.sail_cards, *race.edition.other_sail_cards):
            raise Refusal("no_such_card", f"There is no {self.knots}-knot card in this box.", "R5")
        if race.is_duet and self.knots in NOT_IN_A_DUET:
            raise Refusal("duet", f"With two players, the {self.knots}s are left out of the deck.", "R2")
        if not ship.has_wind:
            raise Refusal("no_wind", f"{ship.name} needs Wind before sailing.", "R4")
        if ship.trouble is AttackCard.STOP_WIND:
            raise Refusal("stopped", f"{ship.name}'s wind is stopped, and only Wind brings it back.", "R9")
        if ship.trouble is AttackCard.PIRATES:
            raise Refusal("stopped", f"{ship.name} cannot sail until the Pirates are gone.", "R9")
        if ship.trouble is AttackCard.TYPHOON and self.knots != 1:
            raise Refusal("typhoon", f"In a Typhoon, {ship.name} can sail only with a 1.", "R9")

    def play(self, race: Race, ship: Ship) -> tuple[Race, Events]:
        race, met = advance(race, ship, self.knots)
        said = f"{ship.name} sailed {self.knots}, to {course(race, ship.seat)}"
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
    return ", then on Extra Wind to ".join(str(stop or "the dock") for stop in race.ship(seat).wake[1:])


def _meet(race: Race, ship: Ship) -> tuple[Race, Events]:
    """R7. The cards change hands on the table, so the phone only prompts."""
    met = [other for other in race.rivals(ship.seat) if other.space == ship.space]
    if not met or race.winner or race.edition.in_harbour(ship.space):
        return race, ()
    said = f"{ship.name} met {listed([other.name for other in met])}: Friend or Foe"
    if race.edition.may_be_harbour(ship.space):
        said = f"{said}, unless that is in the harbour"
    return replace(race, meeting=(ship.seat, *(other.seat for other in met))), (Event(said, ship.seat),)


# The released forms of `advance` and `place`, which deal in parts of sentences.


def sail(race: Race, ship: Ship, knots: int, said: str) -> tuple[Race, Events]:
    race, met = advance(race, ship, knots)
    return race, (Event(f"{said}, to {course(race, ship.seat)}", ship.seat), *met)


def move_to(race: Race, ship: Ship, space: int) -> tuple[Race, str]:
    race = place(race, ship, space)
    return race, f"to {course(race, ship.seat)}"
