"""The lengths that the sheet and its stickers must agree on, in millimetres."""

from dataclasses import dataclass
from math import floor

from assistant.engine import Refusal
from assistant.engine.editions import HOUSE_NOTICE
from assistant.engine.i18n import _
from assistant.engine.paper import PrintOrder
from assistant.games.voyage.edition import Edition

SMALLEST_STICKER, LARGEST_STICKER = 20, 25.4
CLEARANCE = 1  # A cell is this much larger than its sticker.
ROW_NAMES, BONUS_WIDTH, GUTTER = 3.5, 19, 3  # Across the page, beside the cells and the income slots.
HEADING = 5


@dataclass(frozen=True)
class Section:
    """A part of the sheet. One that is `narrow` leaves room for the income slots beside it."""

    template: str
    it: object
    height: float
    narrow: bool = True


def sticker_side(edition: Edition, order: PrintOrder) -> float:
    """The largest square that the label holds, and that the wider of the two maps has room for."""
    label = min(order.label.width, order.label.height) if order.label else LARGEST_STICKER
    if label < SMALLEST_STICKER:
        raise Refusal(
            "does_not_fit",
            "stock: "
            + _(
                "Its labels are {label}, and a port's sticker needs {smallest_sticker} × {smallest_sticker} "
                "mm or more.",
                label=order.label,
                smallest_sticker=SMALLEST_STICKER,
            ),
        )
    across = max(side.columns for side in edition.sides.values()) + 1
    room = (order.page.width - ROW_NAMES - BONUS_WIDTH - GUTTER) / across - CLEARANCE
    return min(label, LARGEST_STICKER, floor(room * 10) / 10)


def notice(edition: Edition) -> str:
    return HOUSE_NOTICE if edition.house else edition.name
