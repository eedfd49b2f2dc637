"""Things drawn at exact places on a page. The template printing/items/elements.html draws a list of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from assistant.engine.paper.headings import TextBlock, name_in, names_height
from assistant.engine.paper.printables import Box, Entry, EntryBox

INK, WHITE = "1f2a37", "ffffff"
PEN = "14398f"  # The colour of what a filled sheet adds, as if by hand.


@dataclass(frozen=True)
class Shape:
    """A box that the stylesheet draws, with at most one line of text. `kind` is its CSS classes."""

    element: ClassVar[str] = "shape"
    box: Box
    kind: str
    text: str = ""
    size: float | None = None  # Of the text, which is then centred vertically.


@dataclass(frozen=True)
class Icon:
    element: ClassVar[str] = "icon"
    name: str
    box: Box
    colour: str = INK  # For an icon that has no colours of its own.


@dataclass(frozen=True)
class Group:
    """A box whose elements are placed relative to its top left corner. `kind` is its CSS classes."""

    element: ClassVar[str] = "group"
    box: Box
    kind: str
    elements: "Sequence[Element]"


Element = Shape | Icon | TextBlock | Group


def cross(box: Box) -> Icon:
    """Crosses something out on a filled sheet."""
    return Icon("close", box, PEN)


class PlayerTable:
    """Builds a table from the top down, with a column for labels and one for each player."""

    def __init__(self, box: Box, label_width: float, names: Sequence[str], first_seat: int = 1) -> None:
        self.box, self.label_width, self.names, self.first_seat = box, label_width, names, first_seat
        self.entry_boxes: list[EntryBox] = []
        self.rows: list[Group] = []

    @property
    def names_height(self) -> float:
        """The least height of a row that shows every name in full."""
        return names_height(self.names, self.cells(0)[0].width)

    def cells(self, height: float) -> tuple[Box, ...]:
        """Each player's cell, relative to its row."""
        return Box(self.label_width, 0, self.box.width - self.label_width, height).columns(len(self.names))

    def name_blocks(self, height: float) -> list[TextBlock]:
        return list(map(name_in, self.names, self.cells(height)))

    def add_row(self, kind: str, height: float, elements: Iterable[Element]) -> None:
        """CSS classes: the row is `band`, and each cell `cell`. The outer two add `start` and `end`."""
        cells = [
            Shape(cell, "cell" + " start" * (number == 1) + " end" * (number == len(self.names)))
            for number, cell in enumerate(self.cells(height), 1)
        ]
        top = self.rows[-1].box.bottom if self.rows else self.box.top
        self.rows.append(
            Group(Box(self.box.left, top, self.box.width, height), f"band {kind}", (*cells, *elements))
        )

    def read_last_row(self, field: str = "", kind: Entry = Entry.NUMBER) -> None:
        """Adds the cells of the row just added to `entry_boxes`."""
        row = self.rows[-1].box
        cells = enumerate(self.cells(row.height), self.first_seat)
        self.entry_boxes += [EntryBox(cell, seat, field, kind).within(row) for seat, cell in cells]
