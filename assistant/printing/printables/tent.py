"""A card that stands on the table, folded in half, with the group's invitation on both faces."""

from assistant.engine.i18n import _
from assistant.engine.paper import Box, Pages, Printable, PrintOrder
from assistant.printing.layout.pages import FOOTER
from assistant.printing.links import PaperLink
from assistant.printing.marks import Mark, drawing, qr_code, text


def tent(link: PaperLink) -> Printable:
    def draw(order: PrintOrder) -> Pages:
        width, fold = order.page.width, (order.page.height + FOOTER) / 2
        gap, height = width / 30, order.page.height - fold
        face = _face(link, width, height - gap - 1)
        marks = [
            Mark(Box(0, fold - height + 1, width, height - gap - 1), "upside-down", inner=face),
            Mark(Box(0, fold, width, 0.3), "fold"),
            Mark(Box(0, fold + gap, width, height - gap - 1), inner=face),
        ]
        return Pages((drawing(marks),))

    about = _("Fold it and stand it on the table. Whoever scans it joins the group.")
    return Printable("tent", _("Table tent"), about, draw)


def _face(link: PaperLink, width: float, height: float) -> tuple[Mark, ...]:
    """Measured in hundredths of its width, so that it looks the same on a half or a quarter page."""
    unit = width / 100
    head = Box(0, 0, width, 16 * unit)
    side = min(40 * unit, height - head.height - 8 * unit)
    code = Box(5 * unit, head.bottom + (height - head.height - side) / 2, side, side)
    left = code.right + 6 * unit

    def line(words: str, top: float, share: float, size: float, kind: str = "") -> Mark:
        return text(
            words, Box(left, code.top + top * side, width - left - 3 * unit, share * side), size * unit, kind
        )

    return (
        Mark(Box(0, 0, width, height), "card"),
        Mark(head, "banner"),
        text(link.group, head.centred(90 * unit, 13 * unit), 8 * unit, "on-banner"),
        qr_code(link.url, code),
        line(_("Scan to join the game"), 0, 0.32, 5.2, "title"),
        line(_("Point your phone's camera at the code. No account, nothing to install."), 0.33, 0.27, 2.5),
        line(_("Or type this at {origin}/join", origin=link.origin), 0.63, 0.21, 2.1, "quiet"),
        line(link.code, 0.84, 0.18, 5.6, "bold spelt"),
    )
