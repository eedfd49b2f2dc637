"""The map on the sheet, and the bonuses of its lines."""

from collections.abc import Collection
from math import ceil

from assistant.engine.i18n import _
from assistant.engine.paper import Box, Element, Icon, Shape
from assistant.games.voyage.edition import BASE, COLUMN_NAMES, Line, Side, place_of
from assistant.games.voyage.prints.marks import fits, key_icon, note, stars, strip
from assistant.games.voyage.prints.measures import BONUS_WIDTH, CLEARANCE, HEADING, ROW_NAMES, Section

BONUS_HEIGHT = 10.5
KEY = 5.5  # What a bonus's box needs beside the bonus itself: its margins and the icon that says which it is.
CLEAR = 1.2  # Between the cells and their bonuses.
LISTED_WIDTH = 52
DOT = 1.5  # A cell, in the little map of a listed line.
SEA = "0b6b7a"

Won = Collection[tuple[Line, str]]  # The bonuses that a player has earned, each by its icon.


def cell_box(name: str, side: Side, cell: float, width: float) -> Box:
    grid, _ = _grid(side, cell, width)
    return Box(grid.left, grid.top, cell, cell).tiled(*place_of(name))


def _grid(side: Side, cell: float, width: float) -> tuple[Box, float]:
    """The cells, and the width of a bonus beside them."""
    spare = width - ROW_NAMES - side.columns * cell
    bonus_width = min(max(BONUS_WIDTH, cell), spare) - CLEAR
    left = ROW_NAMES + (spare - bonus_width - CLEAR) / 2
    return Box(left, HEADING + ROW_NAMES, side.columns * cell, side.rows * cell), bonus_width


def sections(
    side: Side, cell: float, width: float, won: Won = (), taken: Collection[str] = ()
) -> list[Section]:
    """Whole rows and columns have their bonuses at the map's edge. Any other line is listed below it."""
    grid, bonus_width = _grid(side, cell, width)
    at_edge: dict[Box, Line] = {}
    listed = []
    is_known = side.known.lines is not None
    for line in side.lines if is_known else side.straight_lines:
        box = _edge_box(line, side, grid, bonus_width)
        if box and box not in at_edge and fits(line.discovery, box.width - KEY):
            at_edge[box] = line
        else:
            listed.append(line)
    marks = _cells(side, grid, cell, taken) + [
        mark for box, line in at_edge.items() for mark in _bonus(line, box, won, is_known)
    ]
    height = max(box.bottom for box in (grid, *at_edge))
    return [Section("voyage/print/map.html", tuple(marks), height), *_listed_lines(listed, side, width, won)]


def _edge_box(line: Line, side: Side, grid: Box, width: float) -> Box | None:
    cell = grid.width / side.columns
    if line.row is not None and len(line.cells) == side.columns:
        return Box(grid.right + CLEAR, grid.top + line.row * cell, width, cell).centred(width, BONUS_HEIGHT)
    if line.column is not None and len(line.cells) == side.rows:
        under = Box(grid.left + line.column * cell, grid.bottom + CLEAR, cell, BONUS_HEIGHT)
        return under.centred(cell - CLEAR, BONUS_HEIGHT)
    return None


def _cells(side: Side, grid: Box, cell: float, taken: Collection[str]) -> list[Element]:
    above = Box(grid.left, grid.top - ROW_NAMES, grid.width, ROW_NAMES).columns(side.columns)
    beside = Box(grid.left - ROW_NAMES, grid.top, ROW_NAMES, grid.height).rows(side.rows)
    marks: list[Element] = [
        *(note(box, "note centre", name) for box, name in zip(above, COLUMN_NAMES, strict=False)),
        *(note(box, "note centre", str(number)) for number, box in enumerate(beside, 1)),
    ]
    special = {
        side.start: ("base", "ship", _("Start: {base}", base=BASE)),
        side.destination: ("destination", "finish", _("Destination")),
    }
    for name in side.cells:
        box = Box(grid.left, grid.top, cell, cell).tiled(*place_of(name))
        kind, icon, words = special.get(name, ("sea", "", "")) if side.known.grid else ("gap", "", "")
        marks.append(Shape(box.inset(CLEARANCE / 4), f"cell {kind}"))
        if icon and name not in taken:
            marks.append(Icon(icon, box.moved(0, -2).square(9), SEA))
            marks.append(Shape(Box(box.left, box.top + cell / 2 + 3.5, cell, 4), "name", words, 2.6))
    if not side.known.grid:
        advice = _("? Mark the start and the destination, and cross out any cells that your map lacks.")
        marks.append(note(Box(grid.left, grid.top + 1, grid.width, 4), "query centre", advice))
    return marks


def _bonus(line: Line, box: Box, won: Won, is_known: bool = True) -> list[Element]:
    half = box.height / 2
    found, invested = (
        Box(box.left + KEY - 1, box.top + y + 0.8, box.width - KEY, half - 1.6) for y in (0, half)
    )
    rings = [
        Shape(Box(box.left + 1.1, box.top + y, 3, half).square(4.4), "pen-ring")
        for y, icon in ((0, "instant"), (half, "flag"))
        if any((other.cells, mark) == (line.cells, icon) for other, mark in won)
    ]
    return [
        Shape(Box(box.left, box.top + half, box.width, half), "stake"),
        Shape(box, "bonus"),
        key_icon("instant", Box(box.left + 1, box.top, 3, half).square(3)),
        *strip(
            line.discovery if is_known else None,
            found,
            _("The discovery bonus of {name}", name=line.name),
            align=0.5,
        ),
        key_icon("flag", Box(box.left + 1, box.top + half, 3, half).square(3)),
        *stars(line.bonus if is_known else None, invested),
        *rings,
    ]


def _listed_lines(lines: list[Line], side: Side, width: float, won: Won) -> list[Section]:
    little = side.columns * DOT + 1.5
    roomy = all(fits(line.discovery, LISTED_WIDTH - little - 3 - KEY) for line in lines)
    across = int(width // LISTED_WIDTH) if roomy else 1
    rows = []
    for row in range(ceil(len(lines) / across)):
        marks: list[Element] = []
        for index, line in enumerate(lines[row * across : (row + 1) * across]):
            left, top = index * width / across, (BONUS_HEIGHT - side.rows * DOT) / 2
            for name in side.cells:
                dot = Box(left, top, DOT, DOT).tiled(*place_of(name)).inset(0.12)
                marks.append(Shape(dot, "dot on" if name in line.cells else "dot"))
            marks += _bonus(line, Box(left + little, 0, width / across - little - 3, BONUS_HEIGHT), won)
        rows.append(Section("printing/items/elements.html", tuple(marks), BONUS_HEIGHT))
    return rows
