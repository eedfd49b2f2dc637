"""A game's printed player aid: panels of points and tables, laid out in the largest type that fits a page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from assistant.engine.i18n import _, translate
from assistant.engine.paper import (
    REFERENCE,
    SMALLEST_TYPE,
    Box,
    Masthead,
    Pages,
    Printable,
    PrintOrder,
    masthead,
)
from assistant.engine.paper.text_metrics import BOLD, prose_width

LARGEST_TYPE = 4.35
SPLIT_TYPE = 3.2  # A panel is split between columns rather than set smaller than this.
# The rest are in ems.
LINE, PADDING, SIDE, TITLE, GAP, ICON = 1.25, 0.5, 0.55, 2.1, 1.0, 1.75
MOST_STRETCH = 1.3  # What a row may gain, to fill its column.


@dataclass(frozen=True)
class Cell:
    text: str = ""
    lead: str = ""  # In bold, before the text.
    icons: tuple[str, ...] = ()  # Before both.
    step: str = ""  # A number in a ring, in place of icons.

    @property
    def indent(self) -> float:
        return (ICON + 0.3) * (len(self.icons) + bool(self.step)) + 0.2 * bool(self.icons or self.step)


@dataclass(frozen=True)
class Line:
    cells: tuple[Cell, ...]
    shares: tuple[float, ...] = (1,)  # Of the width.
    kind: str = "point"


@dataclass(frozen=True)
class Panel:
    title: str
    lines: tuple[Line, ...]

    def adding(self, *lines: Line) -> "Panel":
        return replace(self, lines=(*self.lines, *lines))


@dataclass(frozen=True)
class PlayerAid:
    slug: str
    title: str
    note: str
    panels: tuple[Panel, ...]
    colour: str = ""
    notice: str = ""


def point(icons: str, lead: str, text: str = "") -> Line:
    """`icons` is their names, with spaces between."""
    return Line((Cell(text, lead, tuple(icons.split())),))


def step(number: int, lead: str, text: str = "") -> Line:
    return Line((Cell(text, lead, step=str(number)),))


def panel(title: str, *lines: Line) -> Panel:
    return Panel(title, lines)


def table(title: str, shares: tuple[float, ...], heads: Sequence[str], *rows: Sequence[str | Cell]) -> Panel:
    """`shares` are the columns' relative widths, and `heads` their headings, if any."""
    head = [Line(tuple(Cell(lead=text) for text in heads), shares, "heads")] if heads else []
    body = (tuple(Cell(it) if isinstance(it, str) else it for it in row) for row in rows)
    return Panel(title, (*head, *(Line(cells, shares, "ruled") for cells in body)))


def reference(
    aid: Callable[[PrintOrder], PlayerAid], description: str = _("The rules on one page, for the box.")
) -> Printable:
    return Printable(REFERENCE, _("Reference"), description, lambda order: draw(aid(order), order))


def rules_aid(
    game: str,
    slug: str,
    blurb: str,
    chapters: Sequence[tuple[str, Sequence[tuple[str, str, str]]]],
    scoring: Sequence[str],
) -> Printable:
    """The default aid: each chapter's rules, given as (number, text, reading), and the score lines."""
    panels = [
        Panel(
            title,
            tuple(
                point(
                    "",
                    number,
                    _("{text} Our reading: {reading}", text=text, reading=reading) if reading else text,
                )
                for number, text, reading in rules
            ),
        )
        for title, rules in chapters
    ]
    panels.append(Panel(_("Score lines"), tuple(point("", label) for label in scoring)))
    return reference(lambda order: PlayerAid(slug, game, blurb, tuple(panels)))


# Layout


@dataclass(frozen=True)
class PlacedCell:
    cell: Cell
    text: Box
    icons: tuple[tuple[str, Box], ...]
    ring: Box


@dataclass(frozen=True)
class PlacedPanel:
    title: str
    box: Box
    title_box: Box
    title_size: float
    lines: tuple[tuple[str, Box, tuple[PlacedCell, ...]], ...]


@dataclass(frozen=True)
class AidPage:
    masthead: Masthead
    size: float
    panels: tuple[PlacedPanel, ...]


def draw(aid: PlayerAid, order: PrintOrder) -> Pages:
    """It goes on to more pages only where the smallest type does not fit one."""
    aid = replace(aid, panels=tuple(map(_translated, aid.panels)))
    top = masthead(order, aid.slug, aid.title, aid.colour, note=aid.note, dated=False)
    area = Box(0, top.height + 1, order.page.width, order.page.height - top.height - 1)
    across = order.by_width(2, 2, 1)
    for size in (
        *(LARGEST_TYPE - n / 20 for n in range(int((LARGEST_TYPE - SMALLEST_TYPE) * 20))),
        SMALLEST_TYPE,
    ):
        width, room = ((area.width / size + GAP) / across - GAP), area.height / size
        panels = [piece for panel in aid.panels for piece in _pieces(panel, width, room)]
        columns = _columns(panels, width, room)
        if len(columns) <= across and (len(panels) == len(aid.panels) or size <= SPLIT_TYPE):
            break
    tallest = max(_height(panel, width) for panel in panels)
    order.check_room(_("This reference"), area.width, area.top + tallest * size)
    most = ceil(len(columns) / across) * across
    while room - 1 >= tallest and len(evener := _columns(panels, width, room - 1)) <= most:
        room, columns = room - 1, evener
    boxes = [Box(n * (width + GAP) * size, area.top, width * size, area.height) for n in range(across)]
    pages = (
        tuple(
            panel
            for column, box in zip(columns[first:], boxes, strict=False)
            for panel in _placed(column, box, size)
        )
        for first in range(0, len(columns), across)
    )
    return Pages.of("printing/reference.html", (AidPage(top, size, it) for it in pages), aid.notice)


def _translated(panel: Panel) -> Panel:
    """The layout's caches go by the text, so it must be the text that is printed."""

    def cells(line: Line) -> tuple[Cell, ...]:
        return tuple(replace(it, text=translate(it.text), lead=translate(it.lead)) for it in line.cells)

    return Panel(translate(panel.title), tuple(replace(line, cells=cells(line)) for line in panel.lines))


def _pieces(panel: Panel, width: float, room: float) -> Iterator[Panel]:
    """The panel, split into several if it is taller than a column."""
    piece = replace(panel, lines=())
    for line in panel.lines:
        if piece.lines and _height(piece.adding(line), width) > room:
            yield piece
            piece = replace(panel, lines=())
        piece = piece.adding(line)
    yield piece


def _columns(panels: Sequence[Panel], width: float, room: float) -> list[list[Panel]]:
    columns: list[list[Panel]] = []
    used = room
    for panel in panels:
        used += GAP + (height := _height(panel, width))
        if used > room:
            columns.append([])
            used = height
        columns[-1].append(panel)
    return columns


def _height(panel: Panel, width: float) -> float:
    return TITLE + PADDING + sum(_line_height(line, width) for line in panel.lines)


@lru_cache(maxsize=1024)
def _line_height(line: Line, width: float) -> float:
    heights = (
        max(_lines(cell, room - cell.indent - SIDE) * LINE, ICON * bool(cell.indent))
        for cell, room in zip(line.cells, _widths(line, width), strict=True)
    )
    return max(heights) + PADDING


def _widths(line: Line, width: float) -> list[float]:
    return [(width - SIDE) * share / sum(line.shares) for share in line.shares]


def _lines(cell: Cell, room: float) -> int:
    lines, used = 0, room
    for width in _words(cell):
        used += prose_width(" ") * BOLD + width
        if used > room:
            # A word that is broken loses up to a character's width at the end of each line.
            lines, used = lines + (1 if width <= room else ceil(width / (room - 1))), min(width, room)
    return lines


@lru_cache(maxsize=1024)
def _words(cell: Cell) -> tuple[float, ...]:
    return (*(prose_width(word) * BOLD for word in cell.lead.split()), *map(prose_width, cell.text.split()))


def _placed(panels: Sequence[Panel], box: Box, size: float) -> Iterator[PlacedPanel]:
    width = box.width / size
    spare = box.height / size - sum(_height(panel, width) + GAP for panel in panels) + GAP
    stretch = min(MOST_STRETCH, spare / max(1, sum(len(panel.lines) for panel in panels)))
    top = box.top
    for panel in panels:
        lines, y = [], top + (TITLE + PADDING / 2) * size
        for line in panel.lines:
            row = Box(box.left, y, box.width, (_line_height(line, width) + stretch) * size)
            lines.append((line.kind, row, tuple(_cells(line, row, size))))
            y = row.bottom
        frame = Box(box.left, top, box.width, y + PADDING / 2 * size - top)
        title_size = max(SMALLEST_TYPE, size * min(1.1, (width - 1) / (prose_width(panel.title) * BOLD or 1)))
        yield PlacedPanel(panel.title, frame, replace(frame, height=TITLE * size), title_size, tuple(lines))
        top = frame.bottom + GAP * size


def _cells(line: Line, row: Box, size: float) -> Iterator[PlacedCell]:
    left, icon = row.left + SIDE * size, ICON * size
    for cell, width in zip(line.cells, _widths(line, row.width / size), strict=True):
        places = [
            Box(left + n * (ICON + 0.3) * size, row.top, icon, row.height).square(icon)
            for n in range(max(1, len(cell.icons)))
        ]
        text = Box(left + cell.indent * size, row.top, (width - cell.indent - SIDE) * size, row.height)
        yield PlacedCell(cell, text, tuple(zip(cell.icons, places, strict=False)), places[0])
        left += width * size
