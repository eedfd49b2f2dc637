"""Grids of boxes, with a column for each side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.engine import Row
from assistant.engine.i18n import format_lazy
from assistant.engine.pads.calculation import CalculatedBox
from assistant.engine.pads.categories import Category, Kind
from assistant.engine.pads.pad import SideKind
from assistant.engine.sums import Figure, show
from assistant.engine.ui import Tap
from assistant.engine.ui.score_grid import in_even_blocks
from assistant.games.scorepad.rules.boxes import Write, shown_in
from assistant.games.scorepad.rules.categories import Categories
from assistant.games.scorepad.rules.rows import Rows
from assistant.games.scorepad.rules.sides import Side, Sides
from assistant.games.scorepad.screen.sides import Heading, heading

# More sides than fit go on in another block below, since nothing scrolls sideways.
CATEGORY_COLUMNS = 5
SMALL_RANGE = 12  # A row that goes no higher has a key for each number.
MOST_KEYS = 26


@dataclass(frozen=True)
class Box:
    side: Heading
    field: str
    label: str
    shown: str
    typed: str = ""
    under: str = ""  # The points that it earns, or the running total.
    is_worked_out: bool = False
    tick: Tap | None = None
    opposite: Tap | None = None  # What a second tap on the tick sends.
    link: str = ""  # It opens this dialog.
    prefix: str = "cell"

    # For the keypad.
    run: str = ""  # Next stays among the boxes of one run.
    wraps: bool = False  # Next goes on from the run's last box to its first.
    is_optional: bool = False  # Next skips it.
    keys: range | None = None  # The numbers that are one tap each.
    choices: str = ""  # The id of the row whose choices are one tap each.
    fills_to: int | None = None

    @property
    def id(self) -> str:
        return f"{self.prefix}-{self.side.number}-{self.field.replace('.', '-')}"


@dataclass(frozen=True)
class Line:
    label: str
    hint: str
    boxes: tuple[Box, ...]  # With none, it is a heading.
    is_current: bool = False
    round: int = 0
    style: str = ""
    follow: str = ""  # The screen scrolls to it when this changes.


@dataclass(frozen=True)
class Column:
    side: Heading
    total: str
    leads: bool
    is_yours: bool
    deals: bool = False


@dataclass(frozen=True)
class Block:
    kind: str
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]
    has_totals: bool = True
    last_round: int = 0


def split(sides: Sides, most: int, seat: int | None) -> list[Sequence[Side]]:
    """A phone's own block comes first, so that nobody scrolls to find their column."""
    parts = in_even_blocks(sides.all, most)
    return sorted(parts, key=lambda part: not (seat and sides.of(seat) in part))


def columns(
    part: Sequence[Side], sides: Sides, result: tuple[Row, ...], seat: int | None, dealing: Side | None = None
) -> tuple[Column, ...]:
    is_contest = sides.kind is not SideKind.TOGETHER and len(sides.all) > 1
    leading, yours = sides.leading(result), sides.of(seat) if seat else None
    return tuple(
        Column(
            heading(side),
            show(result[side.seat - 1].score),
            leads=is_contest and side.number in leading,
            is_yours=is_contest and side == yours,
            deals=side == dealing,
        )
        for side in part
    )


def game_blocks(
    pad: Rows, rows: Sequence[Category], result: tuple[Row, ...], seat: int | None
) -> tuple[Block, ...]:
    """The grid of those `rows` for the whole game. Only on a pad of categories does it have the totals."""
    shown = [row for row in rows if row.is_shown]
    return tuple(
        Block(
            "categories",
            columns(part, pad.sides, result, seat),
            tuple(_line(pad, row, part) for row in shown),
            has_totals=type(pad) is Categories,
        )
        for part in (split(pad.sides, CATEGORY_COLUMNS, seat) if shown else ())
    )


def plain_box(side: Side, field: str, label: str, figure: Figure | None) -> Box:
    return Box(heading(side), field, label, shown_in(None, figure), figure.typed if figure else "")


def row_box(box: Box, row: Category, figure: Figure | None, worked: CalculatedBox, up_to: int | None) -> Box:
    """A `plain_box` as that row shows it."""
    if not row.is_entered:
        value = worked.points if row.scores else worked.figure
        return replace(
            box, shown="?" if worked.trouble else show(value), under=worked.trouble, is_worked_out=True
        )
    if row.is_tick:
        is_ticked = bool(figure and figure.value)
        off, on = (Tap.action(Write.type, box.side.seat, field=box.field, value=value) for value in (0, 1))
        tap, opposite = (off, on) if is_ticked else (on, off)
        under = show(worked.points) if is_ticked and row.scores else ""
        return replace(
            box, tick=tap, opposite=opposite, typed=str(int(is_ticked)) if figure else "", under=under
        )
    is_converted = row.points_formula or row.kind is not Kind.NUMBER
    has_points = figure and worked.points is not None and (row.is_in_total or not row.choices)
    return replace(
        box,
        shown=shown_in(row, figure),
        under=worked.trouble
        or (format_lazy("= {}", show(worked.points)) if has_points and is_converted else ""),
        is_optional=row.optional,
        keys=_keys(row, up_to),
        choices=row.id if row.choices else "",
    )


def _keys(row: Category, up_to: int | None) -> range | None:
    least = row.least or 0
    if up_to is None and row.most is not None and row.most <= SMALL_RANGE:
        up_to = row.most
    if up_to is None or least < 0 or up_to < least:
        return None
    return range(least, min(up_to, least + MOST_KEYS, row.most or up_to) + 1)


def _line(pad: Rows, row: Category, part: Sequence[Side]) -> Line:
    boxes = []
    for side in part:
        figure = pad.figure(side.number, row.id)
        up_to = pad.calculation.whole_value_of(row.up_to, pad.sides.all.index(side)) if row.up_to else None
        box = plain_box(side, row.id, row.label, figure)
        boxes.append(row_box(box, row, figure, pad.columns[side.number][row.id], up_to))
    return Line(row.label, row.hint or row.rule, tuple(boxes))
