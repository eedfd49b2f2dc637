"""Opens an uploaded picture, within the limits."""

import io
import warnings

from PIL import Image

from assistant.engine import limits
from assistant.scanning.readings import BadPhoto

BROWSER_FORMATS = ("JPEG", "PNG", "WEBP")
MARGIN = 4  # Millimetres that are kept round a page when it is straightened.


def open_picture(content: bytes, formats: tuple[str, ...] = BROWSER_FORMATS) -> Image.Image:
    """Reads only the header, so a picture that is too large is never decoded."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(io.BytesIO(content), formats=formats)
    except Image.DecompressionBombError:
        raise BadPhoto("too_large") from None
    except (OSError, ValueError, EOFError, RuntimeError):
        raise BadPhoto("not_a_picture") from None
    if picture.width * picture.height > limits.PHOTO_PIXELS:
        raise BadPhoto("too_large")
    return picture


def content_type_of(content: bytes) -> str:
    """For a photo that is shown as it came, because nothing here can read it."""
    if content[4:8] == b"ftyp":
        raise BadPhoto("needs_jpeg")
    kind = open_picture(content).format or ""
    return (
        f"image/{kind.lower()}" if kind in BROWSER_FORMATS else "image/jpeg"
    )  # Some phones' JPEGs are MPOs.
