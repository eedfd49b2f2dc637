"""Lays stickers, tokens and cards out on label stock, or on plain paper with cut marks."""

from math import ceil

from assistant.engine.errors import Refusal
from assistant.engine.i18n import _
from assistant.engine.paper import Box, Labels, Size
from assistant.printing.layout.sheet import PaperSheet, Placed
from assistant.printing.stock import PLAIN, Paper, Stock

CUT_MARK = 3  # How far a cutting line runs past the pieces.
AROUND_PIECES = Size(9, 12)  # Leaves room for cut marks, and for small print above and below.
HEADING = 18
SMALL_PRINT = 8.4  # From the paper's edge to the far side of a line of small print.


def place_labels(labels: Labels, paper: Paper, stock: Stock | None, start: int) -> list[PaperSheet]:
    """Pieces that are not sticky go on plain paper, whatever the stock."""
    if stock and labels.sticky:
        above, below = stock.top >= SMALL_PRINT, paper.size.height - stock.extent.bottom >= SMALL_PRINT
        return [
            PaperSheet(each, clear_above=above, clear_below=below) for each in _fill(stock, labels, start)
        ]
    plain = _plain_stock(paper, labels)
    has_room = plain.top >= AROUND_PIECES.height + HEADING
    left = min(plain.left, 2 * AROUND_PIECES.width)
    heading = Box(left, AROUND_PIECES.height, paper.size.width - 2 * left, HEADING - CUT_MARK)
    return [
        PaperSheet(pieces, _cut_marks(pieces), heading if has_room else None)
        for pieces in _fill(plain, labels)
    ]


def _fill(stock: Stock, labels: Labels, start: int = 1) -> list[tuple[Placed, ...]]:
    size = labels.size
    if not stock.label.holds(size):
        raise Refusal(
            "does_not_fit",
            "stock: "
            + _(
                "These labels are {size}, and {name} has {label}.",
                size=size,
                name=stock.name,
                label=stock.label,
            ),
        )
    boxes = [place.centred(size.width, size.height) for place in stock.places]
    trimmed = not size.holds(stock.printable)
    sheets: dict[int, list[Placed]] = {}
    for at, drawing in enumerate(labels.drawings, start - 1):
        sheets.setdefault(at // len(boxes), []).append(Placed(boxes[at % len(boxes)], drawing, trimmed))
    return [tuple(pieces) for pieces in sheets.values()]


def _plain_stock(paper: Paper, labels: Labels) -> Stock:
    """A grid for plain paper, on the fewest sheets and then with the fullest rows. Pieces share cuts."""
    size, count = labels.size, len(labels.drawings)
    room = Size(paper.size.width - 2 * AROUND_PIECES.width, paper.size.height - 2 * AROUND_PIECES.height)
    if not room.holds(size):
        raise Refusal(
            "does_not_fit",
            "paper: "
            + _(
                "These pieces are {size}, and {title} holds {room}.", size=size, title=paper.title, room=room
            ),
        )
    most_rows = int(room.height // size.height)
    columns = min(
        range(int(room.width // size.width), 0, -1),
        key=lambda across: (ceil(count / (across * most_rows)), -count % across),
    )
    rows = min(most_rows, ceil(count / columns))
    spare = room.height - rows * size.height
    top = AROUND_PIECES.height + (HEADING if spare >= HEADING else spare / 2)
    return Stock(PLAIN, paper, columns, rows, size, (paper.size.width - columns * size.width) / 2, top, size)


def _cut_marks(pieces: tuple[Placed, ...]) -> tuple[Box, ...]:
    """Cutting lines across the whole grid. They extend past it, so that a ruler can be lined up."""
    xs = sorted({round(x, 3) for piece in pieces for x in (piece.box.left, piece.box.right)})
    ys = sorted({round(y, 3) for piece in pieces for y in (piece.box.top, piece.box.bottom)})
    reach = Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]).inset(-CUT_MARK)
    down = [Box(x, reach.top, 0, reach.height) for x in xs]
    across = [Box(reach.left, y, reach.width, 0) for y in ys]
    return tuple(line.inset(-0.06) for line in down + across)
