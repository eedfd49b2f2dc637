"""The page that measures a printer's offset. Folding it finds the paper's middle without a ruler."""

from collections.abc import Iterator

from assistant.engine.i18n import _
from assistant.engine.paper import Box, Pages, Printable, PrintOrder
from assistant.printing.layout.pages import FOOTER
from assistant.printing.marks import Mark, drawing, text
from assistant.printing.offset import MAX_OFFSET

STEPS = [half / 2 for half in range(-2 * MAX_OFFSET, 2 * MAX_OFFSET + 1)]
LINE = 0.15
ROW_HEIGHT, COLUMN_WIDTH = 3.9, 8.8  # Of each step, on the left scale and on the top scale.
RULER = 100

FOLDS = (
    (
        _("1  Left"),
        _("Fold the page in half, left edge to right. Note the number where the line meets the crease."),
    ),
    (_("2  Top"), _("Open it, and fold it top to bottom. Note the number where this crease meets its line.")),
)
USE = _(
    "Type the two numbers under Printer offset on the print page, which remembers them. In a terminal, add "
    "--offset-left, --offset-top and --remember-offset to tableside print. This page itself is never moved."
)
SCALE = _("If this is not 100 mm long, the printer is shrinking pages. Choose Actual size, and start again.")


def _draw(order: PrintOrder) -> Pages:
    width = order.page.width
    x, y = width / 2, (order.page.height + FOOTER) / 2  # The middle of the paper.
    marks = [
        text(_("Line up your printer"), Box(0, 0, width, 10), 6.4, "title"),
        text(
            _("Print this at 100%, from the tray that will hold your labels."),
            Box(0, 10, width, 6),
            3.2,
            "quiet",
        ),
        *_step(*FOLDS[0], Box(0, 48, x - 30, 24)),
        *_left_scale(x, 24),
        *_step(*FOLDS[1], Box(0, y + 16, x - 30, 24)),
        *_top_scale(x, y),
        *_step(_("3  Tell Tableside"), USE, Box(0, y + 48, x - 10, 34)),
        *_answer_boxes(Box(x + 14, y + 54, 70, 12)),
        *_step(_("Is it the right size?"), SCALE, Box(0, y + 92, width, 13)),
        *_ruler(0, y + 108),
    ]
    return Pages((drawing(marks),))


def _step(title: str, words: str, box: Box) -> Iterator[Mark]:
    yield text(title, Box(box.left, box.top, box.width, 7), 4.4, "title")
    yield text(words, Box(box.left, box.top + 7, box.width, box.height - 7), 3.2)


def _figure(step: float) -> str:
    return f"{step:+g}".replace("-", "−") if step else "0"


def _left_scale(x: float, top: float) -> Iterator[Mark]:
    """Each line has its own row, because lines half a millimetre apart leave no room for numbers."""
    for row, step in enumerate(STEPS):
        band = Box(x - 22, top + row * ROW_HEIGHT, 44, ROW_HEIGHT)
        yield Mark(band, "band" if row % 2 == 0 else "")
        yield Mark(Box(x + step - LINE / 2, band.top, LINE, ROW_HEIGHT), "ink")
        yield text(
            _figure(step), Box(band.left, band.top, 12, ROW_HEIGHT), 2.7, "right" if step else "right bold"
        )


def _top_scale(x: float, y: float) -> Iterator[Mark]:
    for column, step in enumerate(STEPS):
        band = Box(x + (column - len(STEPS) / 2) * COLUMN_WIDTH, y - 12, COLUMN_WIDTH, 20)
        yield Mark(band, "band" if column % 2 == 0 else "")
        yield Mark(Box(band.left, y + step - LINE / 2, COLUMN_WIDTH, LINE), "ink")
        yield text(
            _figure(step), Box(band.left, band.top, COLUMN_WIDTH, 5), 2.7, "centre" if step else "centre bold"
        )


def _answer_boxes(box: Box) -> Iterator[Mark]:
    for row, name in enumerate((_("Left"), _("Top"))):
        top = box.top + row * (box.height + 3)
        yield text(name, Box(box.left, top, 16, box.height), 4, "bold")
        yield Mark(Box(box.left + 16, top, 34, box.height), "frame")
        yield text("mm", Box(box.left + 53, top, 12, box.height), 3.2, "quiet")


def _ruler(left: float, top: float) -> Iterator[Mark]:
    left += 4
    yield Mark(Box(left, top, RULER, LINE), "ink")
    for at in range(RULER + 1):
        yield Mark(Box(left + at - LINE / 2, top, LINE, 2 + (at % 5 == 0) + 1.5 * (at % 10 == 0)), "ink")
        if at % 10 == 0:
            yield text(str(at), Box(left + at - 4, top + 5, 8, 4), 2.7, "centre")


CALIBRATION = Printable(
    "calibration", _("Calibration page"), _("Fold it twice to find how far your printer drifts."), _draw
)
