"""Paper sizes and label stock (sheets of sticky labels). Lengths are in millimetres."""

from dataclasses import dataclass

from assistant.engine.errors import Malformed, Refusal
from assistant.engine.i18n import _
from assistant.engine.paper import Box, Size
from assistant.printing.choices import Choices, one_of, pair, read_text

PLAIN = "plain"
CUSTOM = "custom"
MEASUREMENTS = ("grid", "label", "corner", "pitch")  # Of a custom stock.
UNPRINTABLE = 5  # The margin that a home printer cannot reach.
SMALLEST_LABEL = 8


@dataclass(frozen=True)
class Paper:
    name: str
    title: str
    size: Size


A4 = Paper("a4", "A4", Size(210, 297))
LETTER = Paper("letter", "Letter", Size(215.9, 279.4))
PAPERS = {paper.name: paper for paper in (A4, LETTER)}


@dataclass(frozen=True)
class Stock:
    name: str
    paper: Paper
    columns: int
    rows: int
    label: Size
    left: float  # With `top`, the first label's corner.
    top: float
    pitch: Size  # From corner to corner.

    @property
    def places(self) -> list[Box]:
        """Row by row, from the top left."""
        return [
            Box(
                self.left + column * self.pitch.width,
                self.top + row * self.pitch.height,
                self.label.width,
                self.label.height,
            )
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    @property
    def extent(self) -> Box:
        """The box around all the labels."""
        width = (self.columns - 1) * self.pitch.width + self.label.width
        return Box(self.left, self.top, width, (self.rows - 1) * self.pitch.height + self.label.height)

    @property
    def printable(self) -> Size:
        """The usable middle of a label. It shrinks if the outer labels reach the unprintable margin."""
        extent, paper = self.extent, self.paper.size
        across = max(0, UNPRINTABLE - extent.left, UNPRINTABLE - (paper.width - extent.right))
        down = max(0, UNPRINTABLE - extent.top, UNPRINTABLE - (paper.height - extent.bottom))
        return Size(round(self.label.width - 2 * across, 4), round(self.label.height - 2 * down, 4))


STOCKS = {
    stock.name: stock
    for stock in (
        Stock("avery-l7651", A4, 5, 13, Size(38.1, 21.2), 4.7, 10.9, Size(40.6, 21.2)),
        Stock("avery-l7160", A4, 3, 7, Size(63.5, 38.1), 7.2, 15.15, Size(66.04, 38.1)),
        Stock("avery-5160", LETTER, 3, 10, Size(66.675, 25.4), 4.76, 12.7, Size(69.85, 25.4)),
        Stock("avery-5167", LETTER, 4, 20, Size(44.45, 12.7), 7.14, 12.7, Size(52.39, 12.7)),
        Stock("herma-8831", A4, 6, 11, Size(25.4, 25.4), 16.1, 8.8, Size(30.48, 25.4)),
        Stock("ol5425", LETTER, 8, 10, Size(25.4, 25.4), 6.35, 12.7, Size(25.4, 25.4)),
        Stock("square-20", A4, 9, 14, Size(20, 20), 15, 8.5, Size(20, 20)),
    )
}


def read_stock(choices: Choices, paper: Paper) -> Stock | None:
    """The chosen stock, or None for plain paper."""
    name = read_text(choices, "stock") or (
        CUSTOM if any(read_text(choices, m) for m in MEASUREMENTS) else PLAIN
    )
    stock = one_of({PLAIN: None, **STOCKS, CUSTOM: None}, name, "stock")
    return _custom_stock(choices, paper) if name == CUSTOM else stock


def _custom_stock(choices: Choices, paper: Paper) -> Stock:
    """Unless the measurements say otherwise, the labels touch and are centred on the paper."""
    grid, label = pair(choices, "grid", "3x7"), pair(choices, "label", "63.5x38.1")
    if not grid or not all(count.is_integer() and count >= 1 for count in grid):
        raise Malformed("grid", _("Say how many labels there are across and down, such as 3x7."))
    if not label:
        raise Malformed("label", _("Give a label's width and height in millimetres, such as 63.5x38.1."))
    size, pitch = Size(*label), Size(*(pair(choices, "pitch", "66x38.1") or label))
    if not pitch.holds(size):
        raise Malformed(
            "pitch", _("It runs from corner to corner, so it is at least a label: {size}.", size=size)
        )
    columns, rows = map(int, grid)
    block = Stock(CUSTOM, paper, columns, rows, size, 0, 0, pitch).extent
    centred = Box(0, 0, paper.size.width, paper.size.height).centred(block.width, block.height)
    left, top = pair(choices, "corner", "7.2x15.1") or (max(0, centred.left), max(0, centred.top))
    stock = Stock(CUSTOM, paper, columns, rows, size, left, top, pitch)
    needed = Size(round(stock.extent.right, 1), round(stock.extent.bottom, 1))
    if not paper.size.holds(needed):
        raise Refusal(
            "does_not_fit",
            "stock: "
            + _(
                "These labels take {needed}, and {title} is {size}.",
                needed=needed,
                title=paper.title,
                size=paper.size,
            ),
        )
    if not stock.printable.holds(least := Size(SMALLEST_LABEL, SMALLEST_LABEL)):
        raise Malformed(
            "label",
            _(
                "At least {least} of each must lie {unprintable} mm or more inside the paper.",
                least=least,
                unprintable=UNPRINTABLE,
            ),
        )
    return stock
