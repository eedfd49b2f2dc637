"""Playing on a board that is only partly known. What a move shows of the board can change that move."""

from dataclasses import replace

from assistant.engine import Event, Events, Refusal
from assistant.engine.i18n import _
from assistant.games.shiprace.edition import DOCK, LENGTHS, Edition
from assistant.games.shiprace.rules import seating
from assistant.games.shiprace.rules.attacks import BONUS, ShipRaceBonus
from assistant.games.shiprace.rules.state import Race, Ship


def asked(race: Race, seat: int) -> list[str]:
    """What the attacker must say before the attack can be made."""
    last = race.last_move
    return [last.needs] if last and last.needs and last.seat == seat else []


def just_moved(race: Race) -> Ship | None:
    """The ship that the last move took to a space which may yet be marked."""
    if not (last := race.last_move) or race.winner:
        return None
    moved = (ship for ship in race.ships if ship.space not in (DOCK, last.before.ship(ship.seat).space))
    return next(moved, None)


def possible_islands(race: Race, ship: Ship) -> dict[int, int]:
    """The spaces of that ship's last leg that could be the island, by how far along the leg they are."""
    start = ship.wake[-2]
    if race.last_move and isinstance(race.last_move.move, ShipRaceBonus) and start == ship.wake[0]:
        start = ship.space - BONUS  # Its wake begins where the cancelled attack had pushed it.
    others = (other.space for other in race.ships if other is not ship)
    passed = max(start, LENGTHS[0] - 1, race.edition.furthest_mark, *others)
    return {space - start: space for space in range(passed + 1, ship.space + 1)}


def with_edition(race: Race, edition: Edition) -> tuple[Race, Events]:
    return _last_move_again(race, edition) or (seating.with_edition(race, edition), ())


def _last_move_again(race: Race, edition: Edition) -> tuple[Race, Events] | None:
    """The last move on the new board, if it was waiting for a value or now ends elsewhere."""
    if not (last := race.last_move):
        return None
    before = seating.with_edition(last.before, edition)
    try:
        last.move.check(before, last.seat)
    except Refusal as refusal:
        said = Event(
            _(
                "{message} {name} plays something else",
                message=refusal.message,
                name=race.ship(last.seat).name,
            ),
            last.seat,
        )
        return (replace(before, turns=race.turns.moved()), (said,)) if last.needs else None
    again, events = last.move.apply(before, last.seat)
    if again.last_move and again.last_move.needs:
        return (again, ()) if last.needs else None
    is_changed = last.needs or again.ships != race.ships or again.winner != race.winner
    return (again, events) if is_changed else None
