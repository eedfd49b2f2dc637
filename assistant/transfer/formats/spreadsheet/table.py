"""Finds the table in a grid: its headings, and the rows under them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice, zip_longest

from assistant.transfer.formats.dates import is_date
from assistant.transfer.formats.scores import value_of
from assistant.transfer.formats.spreadsheet import headings
from assistant.transfer.formats.spreadsheet.grids import Grid, Row, transposed
from assistant.transfer.formats.text_values import BLANK, fold

HEADER_WITHIN = 50
SAMPLE_ROWS = 1000

_A_PLAY = re.compile(r"(?:game|play|match|g|spiel|partie|partida) ?[0-9]+")


@dataclass(eq=False)
class Column:
    at: int
    heading: str
    rows: list[Row]

    @cached_property
    def cells(self) -> list[str]:
        """The first rows' cells, folded, and empty where they are blank."""
        return [word_in(row, self.at) for row in self.rows[:SAMPLE_ROWS]]

    @cached_property
    def words(self) -> Counter[str]:
        """The first cells that are not blank, however far down they are."""
        return Counter(islice(filter(None, (word_in(row, self.at) for row in self.rows)), SAMPLE_ROWS))

    @cached_property
    def numbers(self) -> list[float | None]:
        values = {word: value_of(word) for word in set(self.cells)}
        return [None if (value := values[word]) is None else float(value) for word in self.cells]

    def mostly(self, is_one: Callable[[str], object], share: float = 0.9) -> bool:
        found = sum(count for word, count in self.words.items() if is_one(word))
        return bool(found) and found >= share * self.words.total()


@dataclass
class Table:
    grid: Grid
    headings: list[str]
    rows: list[Row]
    header_row: int  # 0 if there is none.
    is_sideways: bool

    @cached_property
    def columns(self) -> list[Column]:
        return [Column(at, heading, self.rows) for at, heading in enumerate(self.headings)]

    def label(self, at: int) -> str:
        """How `--column` names a column."""
        heading = self.headings[at]
        is_unique = heading[:1] not in ("", "#") and list(map(fold, self.headings)).count(fold(heading)) == 1
        return heading if is_unique else f"#{at + 1}"


def word_in(row: Row, column: int | None) -> str:
    return "" if (word := fold(row.cell(column))) in BLANK else word


def filled_on(cells: Iterable[str]) -> list[str]:
    """Each empty cell repeats the one before, as merged cells do."""
    return list(accumulate(cells, lambda before, cell: cell or before, initial=""))[1:]


def is_plainly_a_date(word: str) -> bool:
    """Not a sum such as 10+3+12, nor a score that could be a spreadsheet's count of days."""
    return (value_of(word) is None or bool(re.fullmatch(r"\d+-\d+-\d+", word))) and is_date(word)


def find(grid: Grid, plays_in: str = "", header_row: int | None = None) -> Table:
    if is_sideways := plays_in == "columns" or (not plays_in and _lies_on_its_side(grid)):
        grid = _stood_up(grid)
    rows = [row for row in grid.rows if not all(fold(cell) in BLANK for cell in row.cells)]
    top = rows[:HEADER_WITHIN]
    if header_row is None:
        likely = [at for at, row in enumerate(top) if not _has_data(row) or _known(row) > 1]
        best = max(likely, key=lambda at: _likeness(top, at), default=None)
        header_row = 0 if best is None else top[best].number
    start = sum(row.number <= header_row for row in rows)
    header = rows[start - 1].cells if start else [""] * max((len(row.cells) for row in top), default=0)
    for upper in (start - 2, start - 1):
        if upper >= 0 and rows[upper + 2 :] and _is_header_of_two(*rows[upper : upper + 3]):
            header, start = _joined(rows[upper], rows[upper + 1]), upper + 2
            break
    rows = [row for row in rows[start:] if row.cells != header]
    if not grid.is_ragged:
        header = header + [""] * (max((len(row.cells) for row in rows), default=0) - len(header))
    if edge := _side_table(header, rows):
        header, rows = header[:edge], [Row(row.number, row.cells[:edge]) for row in rows]
        rows = [row for row in rows if any(row.cells)]
    return Table(grid, header, rows, header_row, is_sideways)


def _known(row: Row) -> int:
    return len({headings.plain(cell) for cell in row.cells if headings.role_of(cell) not in ("", "ignore")})


def _likeness(top: list[Row], at: int) -> tuple[int, int, bool]:
    return _known(top[at]), sum(map(bool, top[at].cells)), any(map(_has_data, top[at + 1 : at + 2]))


def _has_data(row: Row) -> bool:
    return any(value_of(cell) is not None or is_date(cell) for cell in row.cells)


def _is_header_of_two(upper: Row, lower: Row, first: Row) -> bool:
    """Whether the upper row's headings each span several of the lower row's, which repeat."""
    above, below = (list(filter(None, row.cells)) for row in (upper, lower))
    spans = 1 < len(set(above)) < len(lower.cells) and len(set(below)) < len(below)
    return spans and _has_data(first) and not _has_data(upper) and not _has_data(lower)


def _joined(upper: Row, lower: Row) -> list[str]:
    repeats = Counter(lower.cells)
    spread = filled_on(map(upper.cell, range(len(lower.cells))))
    return [
        f"{over} {cell}".strip() if cell and repeats[cell] > 1 else cell or upper.cell(at)
        for at, (over, cell, _) in enumerate(zip_longest(spread, lower.cells, upper.cells, fillvalue=""))
    ]


def _side_table(header: list[str], rows: list[Row]) -> int | None:
    """The column at which standings begin: after a gap, it lists the players who head the other columns."""
    for at in range(3, len(header)):
        if not header[at - 1] and (not header[at] or headings.role_of(header[at]) in ("player", "ignore")):
            listed = [fold(row.cell(at)) for row in rows if row.cell(at)]
            if len(set(listed)) == len(listed) and len(set(map(fold, header[:at])) & set(listed)) > 1:
                return at
    return None


def _lies_on_its_side(grid: Grid) -> bool:
    """Whether the first wide row is a list of dates or numbered plays, over a list of different names."""
    rows = [row for row in grid.rows[:HEADER_WITHIN] if len(row.cells) > 2]
    labels = [fold(row.cells[0]) for row in rows[1:]]
    if len(set(labels)) < max(2, len(labels)) or any(_has_data(Row(0, [label])) for label in labels):
        return False
    for row in rows[:2] if headings.role_of(rows[1].cells[0]) == "date" else rows[:1]:
        plays = [is_plainly_a_date(cell) or _A_PLAY.fullmatch(fold(cell)) for cell in row.cells[1:] if cell]
        if all(plays[:-1]) and sum(map(bool, plays)) > 1 and "total" not in map(headings.role_of, labels):
            return True
    return False


def _stood_up(grid: Grid) -> Grid:
    """Drops any title. The corner said what the names are, and must now say what is under it."""
    rows = [row for row in grid.rows if len(row.cells) > 1]
    if rows and headings.role_of(rows[0].cells[0]) in ("", "player", "players"):
        first = rows[0].cells[1]
        corner = "Date" if is_plainly_a_date(first) else "Play" if re.search("[0-9]$", first) else "Game"
        rows[0] = Row(rows[0].number, [corner, *rows[0].cells[1:]])
    return transposed(Grid(grid.name, rows))
