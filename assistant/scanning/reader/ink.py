"""Separates handwriting from a straightened page's printing, and gives each stroke to its box."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from assistant.engine.paper import Box
from assistant.scanning.pictures import MARGIN
from assistant.scanning.reader.locate import SCALE, Array

Rectangle = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels.

# In pixels
LINE = 10 * SCALE + 1  # Anything as long and straight as this, along a box's edge, is printed.
DRIFT = 20  # How far curled paper may move a box.
BAND = 6  # On each side of an edge.
SPECK = 14  # An area.

FAINTEST = 13  # Of 255. Anything fainter is not ink, however clean the photo.
HAIRLINE = 0.6  # Of the faintest ink, if it is joined to a darker stroke.
SHARED = 0.3  # A stroke with this much of itself in a second box may belong to either.


@dataclass
class Writing:
    """The handwriting in one box."""

    ink: Array = field(default_factory=lambda: np.zeros((0, 0), np.float32))  # From 0 to 1, cropped to it.
    is_unclear: bool = False  # It is very faint, or it runs into another box.


class Page:
    def __init__(self, picture: Array, boxes: Sequence[Box]) -> None:
        edges = np.array([(it.left, it.top, it.right, it.bottom) for it in boxes])
        places = np.rint((edges + MARGIN) * SCALE).astype(int)
        left, top = np.maximum(places.min(axis=0)[:2] - 12 * SCALE, 0)
        right, bottom = places.max(axis=0)[2:] + 12 * SCALE
        self.darkness = _darkness(picture[top:bottom, left:right])
        upright = min(LINE, int(0.8 * np.ptp(places[:, 1::2])) | 1)  # A lone row's sides are short.
        self._across, self._down = _lines(self.darkness, LINE), _lines(self.darkness.T.copy(), upright).T
        self.places, self.is_aligned = self._aligned(places - (left, top, left, top))
        self.floor = max(FAINTEST, 4.5 * self._noise())

    def writings(self, wanted: Sequence[int]) -> dict[int, Writing]:
        """By the index of each wanted box. The other boxes still claim their own strokes."""
        ink = self._without_lines()
        count, labels, stats, _ = cv2.connectedComponentsWithStats(self._inked(ink))
        owners, inner = np.full(ink.shape, -1, np.int16), np.zeros(ink.shape, bool)
        for index, (left, top, right, bottom) in enumerate(self.places):
            owners[top:bottom, left:right] = index
            inner[top + BAND : bottom - BAND, left + BAND : right - BAND] = True
        strokes: dict[int, list[tuple[Array, Array]]] = defaultdict(list)
        unclear = set()
        for label in range(1, count):
            x, y, width, height, area = stats[label]
            if area < SPECK:
                continue
            rows, columns = np.nonzero(labels[y : y + height, x : x + width] == label)
            rows, columns = rows + y, columns + x
            if inner[rows, columns].sum() < SPECK / 2:  # What is left of a line.
                continue
            owned = owners[rows, columns]
            shares = np.bincount(owned + 1) / area
            best = int(shares[1:].argmax())
            if shares[best + 1] < SHARED and shares[0] > 0.5:  # Printing or writing beside the boxes.
                continue
            reached = np.unique(owned[inner[rows, columns]])
            is_whole = shares[best + 1] > 1 - SHARED and height < 1.5 * np.diff(self.places[best][1::2])[0]
            for index in [best] if is_whole else reached:
                keep = slice(None) if is_whole or len(reached) == 1 else owned == index
                strokes[index].append((rows[keep], columns[keep]))
                unclear |= set() if is_whole else {index}
        unclear |= _crowded(strokes)
        return {index: self._writing(ink, strokes[index], is_unclear=index in unclear) for index in wanted}

    def middle(self, index: int) -> Array:
        """A box's darkness without its edges, with anything that is printed in it."""
        left, top, right, bottom = self.places[index]
        return self.darkness[top + BAND - 2 : bottom - BAND + 2, left + BAND - 2 : right - BAND + 2]

    def _inked(self, ink: Array) -> Array:
        """With the hairlines that lead out of a clear stroke, where the pen was pressed lightly."""
        inked, faint = (ink > self.floor).astype(np.uint8), (ink > HAIRLINE * self.floor).astype(np.uint8)
        clear = cv2.morphologyEx(inked, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
        for _ in range(SCALE):
            clear = np.minimum(cv2.dilate(clear, np.ones((3, 3), np.uint8)), faint)
        return np.asarray(np.maximum(inked, clear))

    def _writing(self, ink: Array, strokes: list[tuple[Array, Array]], *, is_unclear: bool) -> Writing:
        peaks = [float(np.percentile(ink[stroke], 90)) for stroke in strokes]
        if not peaks:
            return Writing()
        darkest = max(peaks)
        # Much fainter strokes have been rubbed out, or show through from the back.
        kept = [stroke for stroke, peak in zip(strokes, peaks, strict=True) if peak > 0.35 * darkest]
        rows, columns = (np.concatenate(each) for each in zip(*kept, strict=True))
        if max(np.ptp(rows), np.ptp(columns)) < 1.2 * SCALE:
            return Writing()
        crop = np.zeros((np.ptp(rows) + 1, np.ptp(columns) + 1), np.float32)
        crop[rows - rows.min(), columns - columns.min()] = ink[rows, columns]
        # Against the ink close by, so that a light stroke is not lost beside a heavy one.
        nearby = np.maximum(cv2.blur(cv2.dilate(crop, np.ones((5, 5), np.uint8)), (3, 3)), 0.45 * darkest)
        evened = np.clip((crop / nearby - 0.25) / 0.65, 0, 1)
        rows, columns = np.nonzero(evened)
        evened = evened[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        return Writing(evened, is_unclear or darkest < 1.7 * self.floor)

    def _aligned(self, places: Array) -> tuple[Array, bool]:
        """Moves each box onto its printed lines. Neighbours move together, so writing cannot mislead it."""
        centres = (places[:, :2] + places[:, 2:]) / 2 / SCALE
        weights = np.exp(-((centres[:, None] - centres) ** 2).sum(axis=2) / (2 * 22**2))
        moves, is_found = [], []
        for lines, order in ((self._down.T, [1, 0, 3, 2]), (self._across, [0, 1, 2, 3])):
            profiles = weights @ np.array([_edge_profile(lines, *place[order]) for place in places])
            moves.append(profiles.argmax(axis=1) - DRIFT)
            is_found.append(profiles.max(axis=1) - np.median(profiles, axis=1) > 2.5 * weights.sum(axis=1))
        moved = np.maximum(places + np.array(moves * 2).T, 0)
        return moved, bool(np.mean(is_found[0]) > 0.7 and np.mean(is_found[1]) > 0.9)

    def _noise(self) -> float:
        """The paper's grain, from the half of the boxes' pixels that are lightest."""
        sample = np.concatenate([self.middle(index)[::3, ::3].ravel() for index in range(len(self.places))])
        return float(np.percentile(sample, 65) - np.percentile(sample, 20)) / 1.2

    def _without_lines(self) -> Array:
        ink, mends = self.darkness, []
        for lines, is_across in ((self._across, True), (self._down, False)):
            printed = np.zeros_like(lines)
            for left, top, right, bottom in self.places:
                for edge in (top, bottom) if is_across else (left, right):
                    near = _around(edge, edge)
                    area = (near, _around(left, right)) if is_across else (_around(top, bottom), near)
                    printed[area] = lines[area]
            ink = cv2.subtract(ink, cv2.convertScaleAbs(printed, alpha=1.3))
            mends.append((printed > self.floor, np.ones((9, 1) if is_across else (1, 9), np.uint8)))
        for on_line, kernel in mends:  # A stroke that crosses a line has just been cut in two.
            bridged = np.minimum(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, kernel), self.darkness)
            ink = np.where(on_line, bridged, ink)
        return ink


def _darkness(picture: Array) -> Array:
    """From 0 to 255, against the paper within a few millimetres, so that shadows and tints do not count."""
    smooth = cv2.GaussianBlur(picture, (0, 0), 0.7)
    paper = cv2.morphologyEx(
        cv2.blur(smooth, (3, 3)), cv2.MORPH_CLOSE, np.ones((3 * SCALE + 1,) * 2, np.uint8)
    )
    darkness = 255 - cv2.divide(smooth, np.maximum(paper, 1), scale=255)
    return cv2.subtract(darkness, np.full_like(darkness, np.median(darkness[::5, ::5])))


def _lines(darkness: Array, length: int) -> Array:
    """Only the long horizontal lines, slightly thickened to allow for a slope."""
    thick = cv2.dilate(cv2.blur(darkness, (5, 1)), np.ones((3, 1), np.uint8))
    return cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones((1, length), np.uint8))


def _edge_profile(lines: Array, left: int, top: int, right: int, bottom: int) -> Array:
    """How well the box's top and bottom lie on lines, for each move down."""
    rows = np.arange(-DRIFT, DRIFT + 1)
    first, second = (
        lines[np.clip(rows + edge, 0, len(lines) - 1), left:right].mean(axis=1) for edge in (top, bottom)
    )
    return np.asarray(np.minimum(first, second) + 0.1 * np.minimum(first + second, 60))


def _around(start: int, end: int) -> slice:
    return slice(max(start - BAND - 2, 0), end + BAND + 2)


def _crowded(strokes: dict[int, list[tuple[Array, Array]]]) -> set[int]:
    """Boxes whose writing is so close to that beside it that a digit may have strayed."""
    extents = {}
    for index, each in strokes.items():
        rows, columns = (np.concatenate(it) for it in zip(*each, strict=True))
        extents[index] = (columns.min(), columns.max(), rows.mean())
    return {
        index
        for one, (left, right, middle) in extents.items()
        for other, (start, _, level) in extents.items()
        if left < start < right + 0.7 * SCALE and abs(level - middle) < 2.5 * SCALE
        for index in (one, other)
    }
