"""Puts a game's pages and labels on paper."""

from dataclasses import dataclass
from math import ceil

from assistant.engine.errors import Refusal
from assistant.engine.printables import Box, Drawing, Labels, Pages, Size
from assistant.printing.stock import PLAIN, Paper, Stock

MARGIN = 8
FOOTER = 6  # Two lines of small print, under a page.
CUT_MARK = 3  # How far a cutting line runs past the pieces.
AROUND_PIECES = Size(9, 12)  # Leaves room for cut marks, and for small print above and below.
HEADING = 18


@dataclass(frozen=True)
class Placed:
    box: Box
    drawing: Drawing
    trimmed: bool = False  # It is smaller than its label, which has to be cut down.


@dataclass(frozen=True)
class Leaf:
    """One sheet of paper."""

    pieces: tuple[Placed, ...]
    cuts: tuple[Box, ...] = ()
    heading: Box | None = None


def page_area(paper: Paper) -> Size:
    return Size(paper.size.width - 2 * MARGIN, paper.size.height - 2 * MARGIN - FOOTER)


def impose(artwork: Pages | Labels, paper: Paper, stock: Stock | None) -> list[Leaf]:
    if isinstance(artwork, Pages):
        area = page_area(paper)
        box = Box(MARGIN, MARGIN, area.width, area.height)
        return [Leaf((Placed(box, drawing),)) for drawing in artwork.drawings]
    if stock and artwork.sticky:
        return [Leaf(pieces) for pieces in _fill(stock, artwork)]
    plain = _plain_stock(paper, artwork)
    has_room = plain.top >= AROUND_PIECES.height + HEADING
    heading = Box(plain.left, AROUND_PIECES.height, paper.size.width - 2 * plain.left, HEADING - CUT_MARK)
    return [Leaf(pieces, _cuts(pieces), heading if has_room else None) for pieces in _fill(plain, artwork)]


def _fill(stock: Stock, labels: Labels) -> list[tuple[Placed, ...]]:
    size, places = labels.size, stock.places
    if not stock.label.holds(size):
        raise Refusal("does_not_fit", f"stock: These labels are {size}, and {stock.name} has {stock.label}.")
    boxes = [place.centred(size.width, size.height) for place in places]
    return [
        tuple(
            Placed(box, drawing, trimmed=size != stock.label)
            for box, drawing in zip(boxes, labels.drawings[first:], strict=False)
        )
        for first in range(0, len(labels.drawings), len(places))
    ]


def _plain_stock(paper: Paper, labels: Labels) -> Stock:
    """Pieces edge to edge, so that one cut serves two: on the fewest pages, then in the fullest rectangle."""
    size, count = labels.size, len(labels.drawings)
    room = Size(paper.size.width - 2 * AROUND_PIECES.width, paper.size.height - 2 * AROUND_PIECES.height)
    if not room.holds(size):
        raise Refusal("does_not_fit", f"paper: These pieces are {size}, and {paper.title} holds {room}.")
    most_rows = int(room.height // size.height)
    columns = min(
        range(int(room.width // size.width), 0, -1),
        key=lambda across: (ceil(count / (across * most_rows)), -count % across),
    )
    rows = min(most_rows, ceil(count / columns))
    spare = room.height - rows * size.height
    top = AROUND_PIECES.height + (HEADING if spare >= HEADING else spare / 2)
    return Stock(PLAIN, paper, columns, rows, size, (paper.size.width - columns * size.width) / 2, top, size)


def _cuts(pieces: tuple[Placed, ...]) -> tuple[Box, ...]:
    """Lines right across, for scissors, whose ends stand clear of the pieces, for a ruler."""
    xs = sorted({round(x, 3) for piece in pieces for x in (piece.box.left, piece.box.right)})
    ys = sorted({round(y, 3) for piece in pieces for y in (piece.box.top, piece.box.bottom)})
    reach = Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]).inset(-CUT_MARK)
    down = [Box(x, reach.top, 0, reach.height) for x in xs]
    across = [Box(reach.left, y, reach.width, 0) for y in ys]
    return tuple(line.inset(-0.06) for line in down + across)
