"""The strip at the foot of a score sheet, with the QR code and short code that save its scores."""

from assistant.engine.i18n import _
from assistant.engine.paper import Box, Drawing
from assistant.printing.layout.pages import CORNER_MARK, LINK_STRIP, corner_marks
from assistant.printing.links import PaperLink
from assistant.printing.marks import Mark, drawing, qr_code, text

GAP = 1.8  # The white margin around the QR code, which a camera needs.


def qr_box(page: Box) -> Box:
    side = LINK_STRIP - GAP
    return Box(page.right - CORNER_MARK - GAP - side, page.bottom + GAP, side, side)


def link_strip(link: PaperLink, page: Box) -> Drawing:
    """With the page's corner marks. It is positioned on the paper, as `page` is."""
    qr, left = qr_box(page), page.left + CORNER_MARK + GAP
    first, second, third = Box(left, qr.top, qr.left - left - 3, qr.height).rows(3)
    return drawing(
        [
            *(Mark(box, "ink") for box in corner_marks(page)),
            qr_code(link.url, qr),
            text(_("Scan to save these scores with {group}", group=link.group), first, 3.2, "title right"),
            text(_("Or type this at {origin}/join", origin=link.origin), second, 2.6, "quiet right"),
            text(link.code, third, 4, "bold spelt right"),
        ]
    )
