"""The chart of a finished race: a line for each ship, from the dock up to the island, turn by turn."""

from dataclasses import dataclass

from assistant.engine import Person
from assistant.engine.i18n import _, join
from assistant.engine.paper import Drawing
from assistant.engine.words import comma_list
from assistant.games.shiprace.edition import DOCK
from assistant.games.shiprace.rules.state import Race, Ship, Sighting
from assistant.games.shiprace.screen.cards import PICTURES
from assistant.games.shiprace.screen.track import horizon

LEFT, RIGHT, TOP, BOTTOM = 28, 284, 16, 190  # The plot, in a picture of 320 × 222.
FLAG = 21  # Between the letters at the ends of the lines.
MOST_TICKS = 6
MOST_PICTURES = 24  # More would hide the lines. The text version still lists every attack.


@dataclass(frozen=True)
class Tick:
    at: int
    label: int


@dataclass(frozen=True)
class AttackMark:
    x: int
    y: int
    icon: str


@dataclass(frozen=True)
class Line:
    who: Person
    points: str
    end: int
    flag: int  # The height of its letter, which may have to make room for another's.
    story: str


@dataclass(frozen=True)
class Chart:
    lines: tuple[Line, ...]
    attacks: tuple[AttackMark, ...]
    turns: tuple[Tick, ...]
    spaces: tuple[Tick, ...]
    words: str
    has_island: bool


@dataclass(frozen=True)
class _Axes:
    turns: int
    island: int

    def x(self, turn: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * turn / self.turns)

    def y(self, space: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * min(space, self.island) / self.island)


def recap(race: Race) -> Drawing | None:
    return Drawing("shiprace/chart.html", chart(race)) if race.logbook.page else None


def chart(race: Race) -> Chart:
    axes, log = _Axes(max(1, race.turns.number - 1), horizon(race)), list(race.logbook)
    flags = _flags(race, axes)
    attacks = [
        AttackMark(axes.x(it.turn), axes.y(it.space), PICTURES[it.attack].icon) for it in log if it.attack
    ]
    ends = comma_list(_("{name} on {space}", name=ship.name, space=ship.space) for ship in race.ships)
    island = _(", with the island at {spaces}", spaces=race.edition.spaces) if race.edition.spaces else ""
    return Chart(
        tuple(
            _line(race, ship, [it for it in log if it.seat == ship.seat], axes, flags[ship.seat])
            for ship in race.ships
        ),
        tuple(attacks) if len(attacks) <= MOST_PICTURES else (),
        tuple(Tick(axes.x(turn), turn) for turn in _ticks(axes.turns)),
        tuple(Tick(axes.y(space), space) for space in _ticks(axes.island) if axes.y(space) > TOP + FLAG / 2),
        _(
            "Each ship's space over {turns} turns{island}. At the end: {ends}.",
            turns=axes.turns,
            island=island,
            ends=ends,
        ),
        has_island=bool(island),
    )


def _line(race: Race, ship: Ship, log: list[Sighting], axes: _Axes, flag: int) -> Line:
    """The line is level while the others play, and slopes over the turn in which it moved."""
    corners = [(0, DOCK)]
    for sighting in log:
        turn, space = corners[-1]
        corners += [(max(turn, sighting.turn - 1), space), (sighting.turn, sighting.space)]
    corners.append((axes.turns, ship.space))
    points = " ".join(f"{axes.x(turn)},{axes.y(space)}" for turn, space in corners)
    story = join(
        " ",
        (
            _("Turn {turn}: {attack}, space {space}.", turn=it.turn, attack=it.attack.printed, space=it.space)
            if it.attack
            else _("Turn {turn}: space {space}.", turn=it.turn, space=it.space)
            for it in log
        ),
    )
    return Line(
        race.turns.who(ship.seat), points, axes.y(ship.space), flag, story or _("Stayed at the dock.")
    )


def _flags(race: Race, axes: _Axes) -> dict[int, int]:
    """The height of each ship's letter: near the end of its line, within the plot, and not overlapping."""
    flags, above = {}, TOP - FLAG
    order = sorted(race.ships, key=lambda ship: -ship.space)
    for behind, ship in zip(reversed(range(len(order))), order, strict=True):
        above = flags[ship.seat] = min(max(axes.y(ship.space), above + FLAG), BOTTOM - behind * FLAG)
    return flags


def _ticks(most: int) -> range:
    steps = (digit * 10**power for power in range(len(str(most)) + 1) for digit in (1, 2, 5))
    return range(0, most + 1, next(step for step in steps if most <= step * MOST_TICKS))
