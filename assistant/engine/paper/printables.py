"""Printable items, the order that one is drawn from, the pages or labels that result, and geometry."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import Any, TypeVar

from assistant.engine.errors import Refusal
from assistant.engine.i18n import _, localize
from assistant.engine.paper import text_metrics

T = TypeVar("T")

SHEET = "sheet"
REFERENCE = "reference"
STICKERS = "stickers"
TICK_SIDE = 4
SMALLEST_TYPE = text_metrics.SMALLEST_TYPE
FULL_WIDTH, HALF_WIDTH = 180, 115  # A page that is narrower gets a more compact layout.


@dataclass(frozen=True)
class Size:
    width: float
    height: float

    def __str__(self) -> str:
        return _(
            "{width} × {height} mm", width=localize(f"{self.width:g}"), height=localize(f"{self.height:g}")
        )

    def holds(self, other: "Size") -> bool:
        return other.width <= self.width and other.height <= self.height


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def centred(self, width: float, height: float) -> "Box":
        return Box(self.left + (self.width - width) / 2, self.top + (self.height - height) / 2, width, height)

    def square(self, side: float) -> "Box":
        """A square with the same centre."""
        return self.centred(side, side)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.left + right, self.top + down, self.width, self.height)

    def tiled(self, column: int, row: int) -> "Box":
        """The cell at that place in a grid whose top left cell is this box."""
        return self.moved(column * self.width, row * self.height)

    def inset(self, margin: float) -> "Box":
        return self.centred(self.width - 2 * margin, self.height - 2 * margin)

    def columns(self, count: int) -> tuple["Box", ...]:
        width = self.width / max(1, count)
        return tuple(Box(self.left + n * width, self.top, width, self.height) for n in range(count))

    def rows(self, count: int) -> tuple["Box", ...]:
        height = self.height / max(1, count)
        return tuple(Box(self.left, self.top + n * height, self.width, height) for n in range(count))

    def grid(self, across: int, down: int, gap: float) -> tuple["Box", ...]:
        """Equal cells that fill it, row by row, with `gap` between them."""
        padded = Box(self.left, self.top, self.width + gap, self.height + gap)
        cells = (cell for row in padded.rows(down) for cell in row.columns(across))
        return tuple(Box(cell.left, cell.top, cell.width - gap, cell.height - gap) for cell in cells)


class Entry(StrEnum):
    """What players write in a box."""

    NUMBER = "number"
    TICK = "tick"  # On a square of TICK_SIDE in the middle of the box.
    RING = "ring"  # Round a figure that is printed in the middle of the box.
    CHOICE = "choice"  # In words.
    WON = "won"  # A tick for the `verdict` action.
    TOTAL = "total"  # Worked out by hand: a player's total, or with a field, that round's score.
    NAME = "name"


@dataclass(frozen=True)
class EntryBox:
    """A ruled box that players write in, so that a photo of the page can be read."""

    box: Box
    seat: int
    field: str = ""  # As in the `score` action.
    kind: Entry = Entry.NUMBER

    @property
    def is_figure(self) -> bool:
        return self.kind in (Entry.NUMBER, Entry.TICK, Entry.RING)

    def within(self, outer: Box) -> "EntryBox":
        """Turns a position relative to `outer` into one relative to what holds `outer`."""
        return replace(self, box=self.box.moved(outer.left, outer.top))


@dataclass(frozen=True)
class PrintOrder:
    """The input for drawing an item: the edition, the players and the space available."""

    edition: Mapping[str, Any]
    page: Size  # Inside the margins.
    label: Size | None = None  # None on plain paper, where a sticker can be any size.
    names: tuple[str, ...] = ()  # The players, for an item that can carry them.
    ink_saver: bool = False  # Black on white. The page's body then has the class `ink-saver`.
    date: str = ""  # For a filled sheet: when its table began.
    past: tuple[Any, ...] = ()  # For a filled sheet: the state before each move not undone, earliest first.
    one_game: bool = False  # The sheet has a code, which saves one game, so it must not hold several.

    def by_width(self, full: T, half: T, quarter: T) -> T:
        """The choice for this page's width: one, two or four pages to a piece of paper."""
        return full if self.page.width >= FULL_WIDTH else half if self.page.width >= HALF_WIDTH else quarter

    def check_room(self, what: str, width: float, height: float) -> None:
        """Raise Refusal if the page is smaller than that."""
        if width > self.page.width or height > self.page.height:
            room = Size(round(self.page.width, 1), round(self.page.height, 1))
            raise Refusal(
                "does_not_fit",
                _(
                    "{what} needs {size}, and has {room}. Put fewer on a page.",
                    what=what,
                    size=Size(ceil(width), ceil(height)),
                    room=room,
                ),
            )


@dataclass(frozen=True)
class Drawing:
    """A template, and the view model that it sees as `it`."""

    template: str
    it: object
    entry_boxes: tuple[EntryBox, ...] = ()


@dataclass(frozen=True)
class Pages:
    drawings: tuple[Drawing, ...]
    notice: str = ""  # Which edition the numbers come from. It goes on every page.

    @classmethod
    def of(cls, template: str, views: Iterable[object], notice: str = "") -> "Pages":
        """A page for each view model, all drawn by one template. A view model may have `entry_boxes`."""
        drawings = (Drawing(template, view, tuple(getattr(view, "entry_boxes", ()))) for view in views)
        return cls(tuple(drawings), notice)


@dataclass(frozen=True)
class Labels:
    """Pieces of one size. Those that are not `sticky`, such as cards, are always cut from plain paper."""

    drawings: tuple[Drawing, ...]
    size: Size
    notice: str = ""
    advice: str = ""
    sticky: bool = True


@dataclass(frozen=True)
class Printable:
    """`draw` raises Malformed for a bad edition, and Refusal, with the sizes, for what cannot fit."""

    name: str
    title: str
    description: str
    draw: Callable[[PrintOrder], Pages | Labels]
    takes_names: bool = False
    for_each_player: bool = False  # It carries no names, but is printed once for each.


def sheet_for_players(
    title: str, description: str, draw: Callable[[PrintOrder], Pages], name: str = SHEET
) -> Printable:
    """A sheet to play on, which can carry the players' names."""
    return Printable(name, title, description, draw, takes_names=True)
