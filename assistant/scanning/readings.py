"""What the reader says about a photo. The server and the worker process both import this."""

from dataclasses import dataclass
from decimal import Decimal

from assistant.engine import limits
from assistant.engine.errors import Rejection
from assistant.engine.i18n import _
from assistant.engine.sums import read_figure

PROBLEMS = {
    "not_a_picture": _("That file is not a picture that can be read. Send a JPEG, PNG, WebP or HEIC photo."),
    "needs_jpeg": _("This server cannot open HEIC photos. Send a JPEG, or a screenshot of the photo."),
    "too_large": _(
        "That photo is too large. The limits are {photo_bytes} MB and {photo_pixels} million pixels. Take "
        "it again at the camera's usual size.",
        photo_bytes=limits.PHOTO_BYTES // 1024**2,
        photo_pixels=limits.PHOTO_PIXELS // 10**6,
    ),
    "blurred": _("The photo is blurred. Hold the phone still, in better light, and take it again."),
    "no_code": _(
        "No Tableside QR code can be read in the photo. Use a sheet that was printed with its code, "
        "and get the whole sheet in, as large and sharp as you can."
    ),
    "other_group": _("That sheet is not one of this group's. Scan its QR code to open its own group."),
    "older_sheet": _(
        "That sheet was printed before photos could be read. Scan its QR code to type the scores."
    ),
    "no_boxes": _("That page has no boxes for scores. Photograph the page with the final score."),
    "cut_off": _(
        "A corner of the sheet is cut off or covered. Get all four black squares in, and try again."
    ),
    "not_flat": _("The boxes are not where they were printed. Lay the sheet flat, and try again from above."),
    "several": _("The photo has more than one filled-in sheet. Photograph them one at a time."),
}


class BadPhoto(Rejection):
    """The photo cannot be read, and the message says what to do."""

    def __init__(self, code: str) -> None:
        super().__init__(code, PROBLEMS[code])
        self.status = 413 if code == "too_large" else 400


@dataclass(frozen=True)
class Reading:
    """One box."""

    text: str = ""  # As it would be typed. Empty also for a dash, or what has been struck through.
    sure: bool = True
    others: tuple[str, ...] = ()  # What else it could be, likeliest first.
    has_ink: bool = False

    @property
    def value(self) -> Decimal | None:
        return read_figure(self.text, "text").value if self.text else None
