"""The map: its ports, the route, and each line's bonuses in the margin."""

from dataclasses import dataclass
from itertools import pairwise

from assistant.engine.ui import Tap, Taps
from assistant.games.voyage.edition import Cell, Line, place_of
from assistant.games.voyage.rules import chart as rules
from assistant.games.voyage.rules import sailing
from assistant.games.voyage.rules.adventure import Place
from assistant.games.voyage.rules.investing import Invest
from assistant.games.voyage.rules.sailing import Visit
from assistant.games.voyage.rules.state import Phase, Sheet, Voyage
from assistant.games.voyage.screen.glyphs import UNKNOWN, Picture, picture, piece_figure, piece_picture

HEADINGS = {(1, 0): "east", (-1, 0): "west", (0, 1): "south", (0, -1): "north"}


@dataclass(frozen=True)
class Sticker:
    letter: str
    points: str
    income: Picture
    cost: Picture
    invested: bool
    connected: bool


@dataclass(frozen=True)
class Gain:
    """What a cell brought to the final score."""

    investment: int | None
    points: int
    in_row: bool  # It is part of a line that won its investment bonus.
    in_column: bool


@dataclass(frozen=True)
class Square:
    cell: Cell
    sticker: Sticker | None
    tap: Tap | None
    is_destination: bool
    stop: int = 0  # Its place on the route, from 1.
    heading: str = ""  # Where the route goes from here.
    has_ship: bool = False
    gain: Gain | None = None

    @property
    def looks(self) -> str:
        classes = {
            "lit": self.tap and self.tap.legal,
            "port": self.sticker,
            "adrift": self.sticker and not self.sticker.connected,
            "in-row": self.gain and self.gain.in_row,
            "in-column": self.gain and self.gain.in_column,
            f"on-route {self.heading}": self.stop,
        }
        return " ".join(name for name, applies in classes.items() if applies)


@dataclass(frozen=True)
class Margin:
    """A line's two bonuses. Each is "won", "near" (one port short) or "open"."""

    name: str
    discovery: Picture
    discovery_state: str
    bonus: str
    bonus_state: str


@dataclass(frozen=True)
class Chart:
    columns: int
    rows: tuple[tuple[tuple[Square, ...], Margin | None], ...]
    feet: tuple[Margin | None, ...]
    others: tuple[Margin, ...]  # Diagonals, and any second line in a row or column.


def chart(voyage: Voyage, sheet: Sheet, taps: Taps | None) -> Chart:
    side, squares = voyage.side, _squares(voyage, sheet, taps)
    beside: dict[int, Margin] = {}
    below: dict[int, Margin] = {}
    others = []
    for line in side.lines:
        row, column = line.row, line.column
        if row is not None and row not in beside:
            beside[row] = margin(line, sheet)
        elif column is not None and column not in below:
            below[column] = margin(line, sheet)
        else:
            others.append(margin(line, sheet))
    rows = tuple((squares[y * side.columns :][: side.columns], beside.get(y)) for y in range(side.rows))
    return Chart(side.columns, rows, tuple(below.get(x) for x in range(side.columns)), tuple(others))


def margin(line: Line, sheet: Sheet) -> Margin:
    states = {0: "won", 1: "near"}
    discovery, bonus = (
        states.get(short, "open") for short in (rules.gaps(line, sheet), rules.uninvested(line, sheet))
    )
    return Margin(line.name, piece_picture(line, "discovery"), discovery, piece_figure(line, "bonus"), bonus)


def _squares(voyage: Voyage, sheet: Sheet, taps: Taps | None) -> tuple[Square, ...]:
    route = [sheet.cell_of(letter) for letter in sheet.route]
    headings = {here: _heading(here, there) for here, there in pairwise(route)}
    connected = rules.network(voyage.side, sheet)
    return tuple(
        Square(
            cell,
            _sticker(voyage, sheet, sheet.ports[cell], cell in connected) if cell in sheet.ports else None,
            _tap(voyage, sheet, cell, taps) if taps else None,
            is_destination=cell == voyage.side.destination,
            stop=route.index(cell) + 1 if cell in route else 0,
            heading=headings.get(cell, ""),
            has_ship=cell == route[-1],
        )
        for cell in voyage.side.cells
    )


def _heading(here: Cell, there: Cell) -> str:
    (x, y), (next_x, next_y) = place_of(here), place_of(there)
    return HEADINGS.get((next_x - x, next_y - y), "")


def _sticker(voyage: Voyage, sheet: Sheet, letter: str, connected: bool) -> Sticker:
    port = voyage.port(letter)
    income = UNKNOWN if port.needs("income") else picture(sailing.income(voyage, sheet, letter))
    points, cost = piece_figure(port, "points"), piece_picture(port, "cost")
    return Sticker(letter, points, income, cost, letter in sheet.invested, connected)


def _tap(voyage: Voyage, sheet: Sheet, cell: Cell, taps: Taps) -> Tap | None:
    letter = sheet.ports.get(cell)
    if sheet.is_done or voyage.awaits_cards:
        return None
    if sheet.phase is Phase.PLACE:
        return None if letter else taps(Place(sheet.unplaced[0], cell))
    if sheet.offers or not letter:
        return None
    if sheet.phase is Phase.ROUTE:
        return taps(Visit(letter))
    return taps(Invest(letter)) if sheet.phase is Phase.INVEST else None
