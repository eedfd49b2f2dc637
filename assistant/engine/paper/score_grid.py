"""A blank grid of scores: the sheet for a score pad, and for a game that has no sheet of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from assistant.engine.i18n import _, translate
from assistant.engine.paper import text_metrics
from assistant.engine.paper.headings import (
    Masthead,
    TextBlock,
    masthead,
    name_in,
    names_height,
    numbered_columns,
)
from assistant.engine.paper.printables import (
    SMALLEST_TYPE,
    Box,
    Entry,
    EntryBox,
    Pages,
    Printable,
    PrintOrder,
    sheet_for_players,
)

PLAYER_COLUMNS = 6
_ROUNDS = 20
_NARROWEST_PART, _PARTS_HEAD = 9.5, 6.5
_NARROWEST_COLUMN, _LOWEST_ROW, _TALLEST_ROW, _HINT_LINE = 14, 5.2, 16, 2.4


@dataclass(frozen=True)
class ScoreLabel:
    text: str
    kind: str = "figure"
    hint: str = ""
    field: str = ""
    entry: Entry | None = None  # What is read from its boxes in a photo.
    round: int = 0

    def crossed_with(self, part: "ScoreLabel") -> "ScoreLabel":
        """For a box where a round meets a category, whichever of them runs down the side."""
        category = self if part.round or not (part.field or self.round) else part
        return replace(
            category, entry=self.entry and part.entry and category.entry, round=self.round or part.round
        )


@dataclass(frozen=True)
class ScorePart:
    """One of several boxes in a player's cell, or its heading."""

    box: Box
    kind: str
    label: str = ""
    type_size: float = SMALLEST_TYPE


@dataclass(frozen=True)
class ScoreRow:
    label: str
    box: Box
    kind: str = "figure"
    hint: str = ""
    label_box: Box | None = None
    type_size: float = 3.3
    cells: tuple[Box, ...] = ()
    names: tuple[TextBlock, ...] = ()
    parts: tuple[ScorePart, ...] = ()
    entry_boxes: tuple[EntryBox, ...] = ()  # With seats counted from this page's first column.


@dataclass(frozen=True)
class BlankScores:
    game: str
    slug: str
    rows: tuple[ScoreRow, ...]
    players: range = range(PLAYER_COLUMNS)
    masthead: Masthead | None = None
    note: str = ""
    note_box: Box | None = None
    first_seat: int = 1

    @property
    def entry_boxes(self) -> list[EntryBox]:
        """Of the first grid, if the page repeats it."""
        grid = (self.rows[0], *takewhile(lambda row: row.kind != "names", self.rows[1:]))
        return [replace(it, seat=it.seat + self.first_seat - 1) for row in grid for it in row.entry_boxes]


@dataclass(frozen=True)
class ScoreGrid:
    """Rows down the side and a column for each player. A short grid is repeated down the page, and a long
    or a wide one goes on to more pages."""

    title: str
    slug: str
    rows: tuple[ScoreLabel, ...]
    rounds: int = 0  # Numbered rows above the others: as many as fit on one page, up to this.
    head: str = _("Player")
    occasion: str = _("Occasion")
    columns: int = PLAYER_COLUMNS  # Where there are no names.
    note: str = ""
    parts: tuple[ScoreLabel, ...] = ()  # The boxes, side by side, in each cell of a row of the kind "round".
    reads_rounds: bool = False  # The numbered rows are fields, and not only room for working.

    def draw(self, order: PrintOrder) -> Pages:
        width = order.page.width
        top = masthead(order, self.slug, self.title, who=self.occasion)
        note = _HINT_LINE * 1.25 * text_metrics.lines_of(self.note, width, _HINT_LINE) + 1.5 * bool(self.note)
        area = Box(0, top.height + 1, width, order.page.height - top.height - 1 - note)
        labels = self._labels_width(order)
        narrowest = max(order.by_width(16, _NARROWEST_COLUMN, 12), _NARROWEST_PART * len(self.parts))
        most = max(int((width - labels) // narrowest), 1)
        pages = (
            BlankScores(
                self.title,
                self.slug,
                rows,
                range(len(names)),
                top,
                self.note,
                Box(0, rows[-1].box.bottom + 1.5, width, note),
                first_seat,
            )
            for first_seat, names in numbered_columns(order.names, min(self.columns, most), most)
            for rows in self._pages(order, names, area, labels)
        )
        return Pages.of("printing/scores.html", pages)

    def _labels_width(self, order: PrintOrder) -> float:
        longest = max(text_metrics.width_of(row.text) for row in (ScoreLabel(self.head), *self.rows))
        widest = order.by_width(62, 48, 38)
        has_hints = any(row.hint for row in self.rows)
        return widest if has_hints else min(widest, longest * order.by_width(3.3, 3, 2.6) + 6)

    def _pages(
        self, order: PrintOrder, names: tuple[str, ...], area: Box, labels: float
    ) -> list[tuple[ScoreRow, ...]]:
        usual, least = order.by_width(9.5, 7.5, 6), order.by_width(8, 6.4, _LOWEST_ROW)
        column = (area.width - labels) / len(names)
        head = [(ScoreLabel(self.head, "names", entry=Entry.NAME), max(least, names_height(names, column)))]
        head += [(ScoreLabel("", "parts"), _PARTS_HEAD)] if self.parts else []
        head_height = sum(height for _, height in head)
        needed = [_label_height(row, labels - 3.5) for row in self.rows]
        roomy, tight = (head_height + sum(max(low, it) for it in needed) for low in (least, _LOWEST_ROW))
        if tight <= area.height < roomy:  # Lower rows save a second page.
            least = _LOWEST_ROW
        rows = [(row, max(least, height)) for row, height in zip(self.rows, needed, strict=True)]
        tallest = max(height for _, height in rows)
        order.check_room(_("This sheet"), area.width, order.page.height - area.height + head_height + tallest)
        spare = area.height - head_height - sum(height for _, height in rows)
        rounds = min(self.rounds, max(1, int(spare // least)))
        grids = [[*head]]
        for row in (*((round_label(n + 1, is_read=self.reads_rounds), least) for n in range(rounds)), *rows):
            if sum(height for _, height in (*grids[-1], row)) > area.height:
                grids.append([*head])
            grids[-1].append(row)
        if len(grids) > 1 and len(grids[-1]) == len(head) + 1 and len(grids[-2]) > len(head) + 2:
            grids[-1][len(head) : len(head)] = [grids[-2].pop(), grids[-2].pop()][::-1]  # No lone last row.
        gap = usual * 0.7
        once = sum(max(usual, height) for _, height in grids[0]) + gap
        games = max(1, int((area.height + gap) // once)) if len(grids) == 1 and not order.one_game else 1
        pitch = (area.height + gap) / games
        boxes = [Box(0, area.top + played * pitch, area.width, pitch - gap) for played in range(games)]
        return [
            tuple(row for box in boxes for row in _layout_rows(grid, box, labels, names, self.parts))
            for grid in grids
        ]


def round_label(number: int, *, is_read: bool = True) -> ScoreLabel:
    return ScoreLabel(str(number), "figure round", entry=Entry.NUMBER if is_read else None, round=number)


def _label_height(row: ScoreLabel, width: float) -> float:
    label = text_metrics.lines_of(row.text, width + 1, SMALLEST_TYPE)
    return 2.4 + _HINT_LINE * (label + text_metrics.lines_of(row.hint, width, SMALLEST_TYPE * 0.9))


def _layout_rows(
    grid: Sequence[tuple[ScoreLabel, float]],
    box: Box,
    labels: float,
    names: Sequence[str],
    parts: Sequence[ScoreLabel],
) -> list[ScoreRow]:
    """Spare height goes to the lowest rows first, so that they come out as even as they can."""
    heights = [height for _, height in grid]
    tallest_first = sorted(heights, reverse=True)
    even = min((box.height - sum(tallest_first[:n])) / (len(grid) - n) for n in range(len(grid)))
    rows, top = [], box.top
    for row, least in grid:
        height = least if row.kind == "parts" else max(least, min(even, _TALLEST_ROW))
        cells = Box(labels, 0, box.width - labels, height).columns(len(names))
        rows.append(
            ScoreRow(
                row.text,
                Box(0, top, box.width, height),
                row.kind,
                row.hint,
                Box(2, 0, labels - 3.5, height),
                text_metrics.fitted(row.text, labels - 3.5, min(3.3, height / 2)),
                cells,
                tuple(map(name_in, names, cells)) if row.kind == "names" else (),
                _parts_of(row, cells, parts),
                tuple(_entry_boxes(row, [cell.moved(0, top) for cell in cells], parts)),
            )
        )
        top += height
    return rows


def _parts_of(row: ScoreLabel, cells: Sequence[Box], parts: Sequence[ScoreLabel]) -> tuple[ScorePart, ...]:
    boxes = [pair for cell in cells for pair in zip(cell.columns(len(parts)), parts, strict=True)]
    if row.kind != "parts":
        return tuple(ScorePart(box, part.kind) for box, part in boxes if "round" in row.kind)
    return tuple(ScorePart(box, "", _shortened(part.text, box.width - 0.8)) for box, part in boxes)


def _entry_boxes(row: ScoreLabel, cells: Sequence[Box], parts: Sequence[ScoreLabel]) -> Iterator[EntryBox]:
    labels = [row.crossed_with(part) for part in parts] if parts and "round" in row.kind else [row]
    for seat, cell in enumerate(cells, 1):
        for box, label in zip(cell.columns(len(labels)), labels, strict=True):
            if label.entry:
                field = ".".join(str(it) for it in (label.round, label.field) if it)
                yield EntryBox(box, seat, field, label.entry)


def _shortened(label: str, room: float) -> str:
    """To two lines at most, with no word wider than the `room`."""
    label = translate(label)

    def fits(text: str) -> bool:
        widest = max(map(text_metrics.width_of, text.split()), default=0) * SMALLEST_TYPE
        return widest <= room and text_metrics.lines_of(text, room + 1, SMALLEST_TYPE) <= 2

    shorter = (label[:length].rstrip() + "." for length in range(len(label) - 2, 0, -1))
    return next(filter(fits, (label, *shorter)), label[:1])


def score_sheet(
    game: str, slug: str, fields: Sequence[str | ScoreLabel], *, reads_rounds: bool = False
) -> Printable:
    """A grid of players by `fields`. A lone total gets rows for rounds."""
    figures = [ScoreLabel(field) if isinstance(field, str) else field for field in fields]
    total = ScoreLabel(_("Total"), "total", entry=Entry.TOTAL)
    if len(figures) == 1 and not reads_rounds:
        total = replace(total, field=figures[0].field, entry=figures[0].entry)
    figures = figures if len(figures) > 1 else []
    rows = (*figures, total, ScoreLabel(_("Place"), "place"))
    grid = ScoreGrid(
        game, slug, rows, 0 if figures else _ROUNDS, occasion=_("Game"), reads_rounds=reads_rounds
    )
    description = _(
        "Blank for {player_columns} players, or a column for each name.", player_columns=PLAYER_COLUMNS
    )
    return sheet_for_players(_("Score sheet"), description, grid.draw)
