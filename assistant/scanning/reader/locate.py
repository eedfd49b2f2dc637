"""Finds a sheet in a photo, by its QR code and corner marks, and straightens it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray
from pillow_heif import register_heif_opener

from assistant.engine.paper import Box
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning.pictures import BROWSER_FORMATS, MARGIN, open_picture
from assistant.scanning.readings import BadPhoto

Array = NDArray[Any]

SCALE = 8  # Pixels to a millimetre, once straightened.
LONGEST_SIDE = 4200  # A larger photo is reduced.
MARK_PIXELS = 11  # The size at which corner marks are looked for.
WORST_FIT = 2.5  # Millimetres between where the marks put the QR code and where it is.
BLURRED = 0.2  # Fine contrast as a share of coarse contrast.

register_heif_opener()


@dataclass(frozen=True)
class Code:
    text: str
    corners: Array  # In the photo, clockwise from the code's own top left.


def decode(content: bytes) -> Array:
    """In greys. EXIF rotation is ignored, since the QR code shows which way is up."""
    picture = open_picture(content, (*BROWSER_FORMATS, "HEIF"))
    try:
        picture.draft("L", picture.size)
        photo = np.asarray(picture.convert("L"))
    except (OSError, ValueError, EOFError, RuntimeError, SyntaxError):
        raise BadPhoto("not_a_picture") from None
    if min(photo.shape) < 100:
        raise BadPhoto("no_code")
    return _resized(photo, min(1, LONGEST_SIDE / max(photo.shape)))


def find_codes(photo: Array) -> list[Code]:
    """A small or soft code is tried again, enlarged and sharpened."""
    if codes := _codes_in(photo):
        return codes
    for left, top, side in _dense_squares(photo):
        crop = photo[top : top + side, left : left + side]
        for pixels, softness, strength in product((480, 340), (4, 2.5), (1.5, 3.5)):
            large = _resized(crop, pixels / side)
            blurred = cv2.GaussianBlur(large, (0, 0), softness * pixels / 480)
            if found := _codes_in(cv2.addWeighted(large, 1 + strength, blurred, -strength, 0)):
                codes += [Code(it.text, it.corners * side / pixels + (left, top)) for it in found]
                break
    return codes


def is_blurred(photo: Array) -> bool:
    small = cv2.GaussianBlur(_resized(photo, 1400 / max(photo.shape)), (0, 0), 0.6)
    fine, coarse = (
        np.percentile(cv2.subtract(cv2.GaussianBlur(small, (0, 0), sigma), small), 99.9) for sigma in (1.5, 8)
    )
    return bool(coarse > 8 and fine < BLURRED * coarse)


def straightened(photo: Array, code: Code, page: SheetPage) -> Iterator[Array]:
    """The page as seen from above, for each set of marks that could be its corners, likeliest first."""
    size = [
        round(SCALE * (length + 2 * MARGIN)) for length in (page.corners[2].right, page.corners[2].bottom)
    ]
    to_millimetres = np.array([[1 / SCALE, 0, -MARGIN], [0, 1 / SCALE, -MARGIN], [0, 0, 1]])
    shrink = min(
        1, 1.3 * SCALE / _pixels_a_millimetre(code, page)
    )  # Or thin strokes would fall between samples.
    source = _resized(photo, shrink)
    for fit in _fits(photo, code, page)[:3]:
        matrix = np.diag([shrink, shrink, 1]) @ fit @ to_millimetres
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        yield cv2.warpPerspective(source, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def evenly_lit(page: Array) -> Array:
    """A straightened page without its shadows, for people to read."""
    paper = cv2.morphologyEx(_resized(page, 1 / SCALE), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    return cv2.divide(page, np.maximum(cv2.resize(paper, page.shape[::-1]), 1), scale=240)


def _codes_in(picture: Array) -> list[Code]:
    codes = []
    for found in zxingcpp.read_barcodes(
        picture, formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    ):
        at = found.position
        corners = [(it.x, it.y) for it in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
        codes.append(Code(found.text, np.array(corners, float)))
    return codes


def _dense_squares(photo: Array) -> list[tuple[int, int, int]]:
    """The squarish patches with the most ink, each with a margin: its left, top and side."""
    shrink = min(1, 1400 / max(photo.shape))
    small = _resized(photo, shrink)
    density = cv2.blur(_darkness(small, 21), (9, 9))
    dense = cv2.morphologyEx((density > 45).astype(np.uint8), cv2.MORPH_OPEN, _disc(15))
    patches = cv2.connectedComponentsWithStats(dense)[2][1:]
    squares = [(x, y, w, h) for x, y, w, h, area in patches if area > 600 and 0.5 < w / h < 2 and w < 250]
    found = []
    for x, y, w, h in sorted(squares, key=lambda it: -int(density[it[1] :, it[0] :][: it[3], : it[2]].sum()))[
        :5
    ]:
        side = 1.5 * max(w, h)
        left, top = max(0, x + (w - side) / 2), max(0, y + (h - side) / 2)
        found.append((int(left / shrink), int(top / shrink), int(side / shrink)))
    return found


def _fits(photo: Array, code: Code, page: SheetPage) -> list[Array]:
    """Homographies from the page to the photo. The code alone is too small to give one, but can judge one."""
    qr, marks = _corners_of(page.qr), np.array([_corners_of(box).mean(axis=0) for box in page.corners])
    side = page.corners[0].width
    spots, areas = _dark_spots(photo, side * _pixels_a_millimetre(code, page))
    roughly = np.linalg.lstsq(np.c_[code.corners, np.ones(4)], qr, rcond=None)[0]
    placed = np.c_[spots, np.ones(len(spots))] @ roughly - qr.mean(axis=0)
    scored = []
    for chosen in product(*(_near(placed, mark - qr.mean(axis=0), n) for n, mark in enumerate(marks))):
        corners = spots[list(chosen)].astype(np.float32)
        if len(set(chosen)) < 4 or not cv2.isContourConvex(corners):
            continue
        fit = cv2.getPerspectiveTransform(marks.astype(np.float32), corners)
        miss = np.abs(cv2.perspectiveTransform(code.corners[None], np.linalg.pinv(fit))[0] - qr).max()
        expected = side**2 * abs(np.linalg.det(fit)) / np.abs(np.c_[marks, np.ones(4)] @ fit[2]) ** 3
        misfit = np.abs(np.log(areas[list(chosen)] / expected)).max()
        if miss < WORST_FIT and misfit < 0.7:
            scored.append((miss + 2 * misfit, fit))
    return [fit for _, fit in sorted(scored, key=lambda pair: pair[0])]


def _near(spots: Array, expected: Array, corner: int) -> list[int]:
    """Both are measured from the code. Perspective keeps the directions along its edges nearly true."""
    reach, distances = np.hypot(*expected), np.hypot(*(spots - expected).T)
    aside = np.abs(spots @ (expected[1], -expected[0])) / reach
    is_near = (distances < 0.8 * reach) & (aside < (0.35 if corner == 0 else 0.15) * reach + 1.5)
    return [int(n) for n in np.argsort(distances + 2 * aside) if is_near[n]][: (14, 6, 2, 5)[corner]]


def _dark_spots(photo: Array, side: float) -> tuple[Array, Array]:
    """The centres and areas of solid squares of about that side, in pixels."""
    shrink = min(1, MARK_PIXELS / side)
    darkness = _darkness(_resized(photo, shrink), int(3 * side * shrink) | 1)
    contours = cv2.findContours((darkness > 95).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    found = []
    for contour in contours:
        area = cv2.contourArea(contour)
        if not 0.12 < area / (side * shrink) ** 2 < 4:
            continue
        (x, y), (width, height), _ = cv2.minAreaRect(contour)
        is_square = area > 0.68 * width * height and max(width, height) < 2.2 * min(width, height)
        if (
            is_square
            and darkness[min(round(y), len(darkness) - 1), min(round(x), darkness.shape[1] - 1)] > 120
        ):
            found.append((x + 0.5, y + 0.5, area + (width + height) / 2))
    table = np.array(found).reshape(-1, 3)
    return table[:, :2] / shrink, table[:, 2] / shrink**2


def _darkness(picture: Array, reach: int) -> Array:
    """From 0 to 255, against the paper nearby, so that shadows do not count."""
    paper = cv2.morphologyEx(picture, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return 255 - cv2.divide(picture, np.maximum(paper, 1), scale=255)


def _pixels_a_millimetre(code: Code, page: SheetPage) -> float:
    return max(cv2.contourArea(code.corners.astype(np.float32)), 1) ** 0.5 / page.qr.width  # type: ignore[no-any-return]


def _corners_of(box: Box) -> Array:
    return np.array(
        [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]
    )


def _disc(size: int) -> Array:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (size, size))


def _resized(picture: Array, factor: float) -> Array:
    while factor <= 0.5:
        picture, factor = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), 2 * factor
    if factor == 1:
        return picture
    method = cv2.INTER_LINEAR if factor < 1 else cv2.INTER_CUBIC
    return cv2.resize(picture, None, fx=factor, fy=factor, interpolation=method)
