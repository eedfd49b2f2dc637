"""Who is racing, and on which board: setting up, arriving late, passing and leaving (R1)."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine import Event, Events, Options, Refusal, Seat, Turns, TurnSeating
from assistant.engine.i18n import _
from assistant.games.shiprace.edition import Edition
from assistant.games.shiprace.rules import turn
from assistant.games.shiprace.rules.state import HAND, Race, Ship

DEFAULTS = TurnSeating(turn.moved, turn.pass_on)


def set_up(seats: Sequence[Seat], options: Options, edition: Edition) -> Race:
    _check_enough_ships(edition, len(seats))
    ships = tuple(Ship(seat.number, seat.name) for seat in seats)
    turns = Turns.among(seats)
    return Race(edition, ships, turns, options["bonus_turn"], options["friendly"], options["windy"])


def join(race: Race, seat: Seat) -> tuple[Race, Events]:
    """A latecomer starts at the dock, and plays after the last seat."""
    turn.check_not_over(race)
    _check_enough_ships(race.edition, seat.number)
    said = _("The Duet is over: hands are {hand} cards, and the 10s and 12s go back in", hand=HAND)
    events = (Event(said),) if race.is_duet else ()
    race, __ = DEFAULTS.join(race, seat)
    return replace(race, ships=(*race.ships, Ship(seat.number, seat.name))), events


def leave(race: Race, seat: int) -> tuple[Race, Events]:
    return DEFAULTS.leave(race, seat)


def rejoin(race: Race, seat: int) -> tuple[Race, Events]:
    """The ship sails on from where it was, when its turn comes round."""
    return DEFAULTS.rejoin(race, seat)


def pass_for(race: Race, seat: int = 0) -> tuple[Race, Events]:
    """No card is dumped, so there is no Mayday."""
    return DEFAULTS.pass_for(race, seat)


def with_edition(race: Race, edition: Edition) -> Race:
    """The same race, once a printed value has been entered or corrected. No ship moves."""
    _check_enough_ships(edition, len(race.ships))
    leader = max(race.ships, key=lambda ship: ship.space)
    if edition.island != race.edition.island and leader.space > edition.island:
        beyond = _(
            "{name} is on {space}, beyond that island. Correct the ship's space first.",
            name=leader.name,
            space=leader.space,
        )
        raise Refusal("beyond_island", beyond, "R3")
    return replace(race, edition=edition)


def _check_enough_ships(edition: Edition, players: int) -> None:
    if edition.ships and players > edition.ships:
        raise Refusal(
            "too_few_ships",
            _("This box has {ships} ships, too few for {players}.", ships=edition.ships, players=players),
            "R1",
        )
