"""Text fitted to a box, players' names as column headings, and a page's masthead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil
from typing import ClassVar

from assistant.engine.i18n import _
from assistant.engine.paper import text_metrics
from assistant.engine.paper.printables import FULL_WIDTH, SMALLEST_TYPE, Box, PrintOrder

MASTHEAD = 11
_PADDING = 0.6  # Round a name in its cell.


@dataclass(frozen=True)
class TextBlock:
    """Text that has been broken into lines and sized, so that it fits its box whatever the font."""

    element: ClassVar[str] = "text"
    box: Box
    lines: tuple[str, ...]
    size: float
    kind: str = ""  # Its CSS classes.

    @property
    def placed(self) -> list[tuple[Box, str]]:
        pitch = self.size * text_metrics.LEADING
        top = self.box.top + (self.box.height - pitch * len(self.lines)) / 2
        return [
            (Box(self.box.left, top + n * pitch, self.box.width, pitch), line)
            for n, line in enumerate(self.lines)
        ]


def fit_text(text: str, box: Box, largest: float, kind: str = "") -> TextBlock:
    return TextBlock(box, *text_metrics.set_in(text, box.width, box.height, largest), kind)


def name_in(name: str, cell: Box) -> TextBlock:
    return fit_text(name, cell.inset(_PADDING), 3.8, "bold middle")


def names_height(names: Sequence[str], column: float) -> float:
    """The height of a row that shows every name in full, in columns of that width."""
    return text_metrics.height_for(names, column - 2 * _PADDING) + 2 * _PADDING


def name_columns(names: Sequence[str], usual: int, most: int) -> list[tuple[str, ...]]:
    """The names for each page, spread evenly with at most `most` on one. With none, `usual` blanks."""
    if not names:
        return [("",) * usual]
    pages = ceil(len(names) / most)
    ends = [ceil(page * len(names) / pages) for page in range(pages + 1)]
    return [tuple(names[ends[page] : ends[page + 1]]) for page in range(pages)]


def numbered_columns(names: Sequence[str], usual: int, most: int) -> list[tuple[int, tuple[str, ...]]]:
    """As `name_columns`, with the seat of each page's first column."""
    pages = name_columns(names, usual, most)
    return list(zip(accumulate(map(len, pages), initial=1), pages, strict=False))


@dataclass(frozen=True)
class Masthead:
    """A page's icon and title, and the lines on which to write a name and the date."""

    slug: str
    colour: str  # Of the game's icon, if not the usual one.
    icon: Box
    writings: tuple[TextBlock, ...]
    rules: tuple[Box, ...]
    height: float


def masthead(
    order: PrintOrder,
    slug: str,
    title: str,
    colour: str = "",
    *,
    note: str = "",
    who: str = "",
    name: str = "",
    dated: bool = True,
) -> Masthead:
    """`who` labels a line that holds the `name`. It goes beside the title if it fits, or else under it."""
    width, size = order.page.width, order.by_width(6.4, 5.2, 4.4)
    icon = Box(0, 0, size * 1.25, size * 1.4)
    left, date = icon.right + 2, order.by_width(26, 24, 0 if who else 20) * dated
    beside = Box(width - date - 72, 0, 70, MASTHEAD - 1)
    is_stacked = bool(who) and (
        width < FULL_WIDTH or left + text_metrics.width_of(title) * size > beside.left
    )
    room = (width if is_stacked else beside.left if who else width - date) - left - 1
    line = Box(left, 0, room, max(icon.height, text_metrics.height_for([title], room)))
    writings = [fit_text(title, line, size, "headline")]
    after = left + text_metrics.prose_width(title) * text_metrics.BOLD * size + 1.5
    if note and text_metrics.prose_width(note) * size / 2.2 <= line.right - after:
        aside = Box(after, size / 5, line.right - after, line.height)
        writings.append(TextBlock(aside, (note,), max(SMALLEST_TYPE, size / 2.2), "soft"))
    row = Box(0, line.bottom, width - date - 2 * bool(date), 6) if is_stacked else beside
    row = row if who else replace(line, height=icon.height)
    when = (_("Date") if date else "", order.date, Box(width - date, row.top, date, row.height))
    rules = []
    for label, text, box in ((who, name, row), when):
        if label:
            indent = text_metrics.prose_width(label) * 2.5 + 1.5
            writings.append(TextBlock(Box(box.left, box.bottom - 3.8, indent, 3.6), (label,), 2.5, "soft"))
            tall = max(5.2, text_metrics.height_for([text], box.width - indent))
            writings.append(
                fit_text(text, Box(box.left + indent, box.bottom - tall, box.width - indent, tall), 4, "bold")
            )
            rules.append(Box(box.left, box.bottom, box.width, 0))
    height = max(row.bottom, line.bottom) + 2 if is_stacked or width < FULL_WIDTH else MASTHEAD
    return Masthead(slug, colour, icon.square(icon.width), tuple(writings), tuple(rules), height)
