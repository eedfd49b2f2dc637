"""The geometry of handwriting. The model is confidently wrong about some shapes, so they are measured too."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.scanning.reader.locate import Array

INKED = 0.2  # Of the darkest stroke.


@dataclass(frozen=True)
class Part:
    """A digit or a sign, or several that touch."""

    mask: Array
    left: int
    top: int

    @property
    def width(self) -> int:
        return int(self.mask.shape[1])

    @property
    def height(self) -> int:
        return len(self.mask)


def parts_of(ink: Array) -> list[Part]:
    """From left to right. Strokes above one another, as in a hasty 5, are one part."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats((ink > INKED).astype(np.uint8))
    groups: list[tuple[int, int, list[int]]] = []
    for label in sorted(range(1, count), key=lambda label: stats[label][0]):
        left, _, width, _, area = stats[label]
        if area < 8:
            continue
        if groups and groups[-1][1] - left > 0.55 * min(width, groups[-1][1] - groups[-1][0]):
            start, end, members = groups.pop()
            groups.append((start, max(end, left + width), [*members, label]))
        else:
            groups.append((left, left + width, [label]))
    parts = []
    for _, _, members in groups:
        mask = np.isin(labels, members).astype(np.uint8)
        left, top, width, height = cv2.boundingRect(mask)
        parts.append(Part(mask[top : top + height, left : left + width], left, top))
    return parts


def spaced(ink: Array) -> Array:
    """The digits at one height and evenly apart. Ink with a sign or a broken stroke is left as it is."""
    parts, height = parts_of(ink), len(ink)
    if not parts or any(part.height < height / 2 for part in parts):
        return ink
    pieces = []
    for part in parts:
        own = ink[part.top :, part.left :][: part.height, : part.width] * cv2.dilate(
            part.mask, np.ones((3, 3), np.uint8)
        )
        shape = part.width / part.height
        if 0.35 < shape < 1.25:  # Neither a 1, nor several that touch.
            shape = (shape + 0.66) / 2
        pieces += [
            cv2.resize(own, (max(1, int(height * shape)), height)),
            np.zeros((height, height // 6), np.float32),
        ]
    return np.hstack(pieces[:-1])


def without_minus(ink: Array) -> Array | None:
    """What follows a minus sign, if it begins with one."""
    parts = parts_of(ink)
    if len(parts) < 2:
        return None
    sign, height = parts[0], len(ink)
    is_flat = sign.height < 0.33 * height and sign.width > max(1.3 * sign.height, 0.18 * height)
    if not (is_flat and 0.15 < (sign.top + sign.height / 2) / height < 0.85):
        return None
    rest = ink[:, parts[1].left :]
    rows = np.flatnonzero((rest > INKED).any(axis=1))
    return rest[rows[0] : rows[-1] + 1]


def has_point(parts: list[Part], height: int) -> bool:
    """A decimal point or comma."""
    return any(part.top > 0.65 * height and part.width < 0.3 * height for part in parts[1:-1])


def is_dash(ink: Array) -> bool:
    """One straight stroke that is too flat to be a 1: a dash for nothing, or a line through the box."""
    points = np.argwhere(ink > INKED)
    if len(points) < 4:
        return True
    (thickness, length), axes = np.linalg.eigh(np.cov(points.T))
    return bool(length > 9 * thickness and thickness < 12 and abs(axes[0, 1]) < 0.68)


def ends_of_strike(ink: Array) -> int | None:
    """If a straight line runs through it from side to side, at how many ends that sticks out."""
    mask = (ink > INKED).astype(np.uint8)
    left, top, width, height = cv2.boundingRect(mask)
    if width < 0.9 * height:
        return None
    mask, columns = mask[top : top + height, left : left + width], np.arange(width)
    ends = np.linspace(0, height - 1, height // 2 + 2)
    starts, stops = (each.reshape(-1, 1) for each in np.meshgrid(ends, ends))
    rows = np.rint(starts + (stops - starts) * columns / width).astype(int)
    covered = cv2.dilate(mask, np.ones((2, 1), np.uint8))[rows, columns].mean(axis=1)
    is_through = (np.abs(rows.mean(axis=1) / height - 0.5) < 0.25) & (np.ptp(rows, axis=1) < 0.6 * width)
    if not (is_through & (covered > 0.95)).any():
        return None
    tip = max(3, height // 7)
    return sum(bool(end.any(axis=1).sum() < max(9, 0.25 * height)) for end in (mask[:, :tip], mask[:, -tip:]))


def is_scribble(part: Part) -> bool:
    """A blot, or more strokes than any digit has."""
    crossings = (np.diff(part.mask.astype(int), axis=0, prepend=0) == 1).sum(axis=0)
    depth = cv2.distanceTransform(np.pad(part.mask, 1), cv2.DIST_L2, 3).max()
    return bool(np.mean(crossings > 4) > 0.15 or depth > max(7, 0.24 * part.height))


def has_upstroke(part: Part) -> bool:
    """A continental 1: from a point at the top, one straight stroke falls to the left and one to the foot."""
    rows, columns = np.nonzero(part.mask)
    height = part.height
    if np.ptp(columns[rows < 0.14 * height]) > 0.33 * height:
        return False
    apex = np.array([columns[rows < 0.08 * height].mean(), 0.04 * height])
    foot = np.array([columns[rows >= 0.9 * (height - 1)].mean(), 0.96 * height])
    points = np.c_[columns, rows] - apex
    stem = (foot - apex) / np.hypot(*(foot - apex))
    aside = points @ (-stem[1], stem[0])
    tip = points[aside.argmax()]
    if aside.max() < 0.2 * height or tip[1] < 0.5 * abs(tip[0]):
        return False
    off_upstroke = np.abs(points @ (-tip[1], tip[0])) / np.hypot(*tip)
    return bool(np.mean(np.minimum(np.abs(aside), off_upstroke) < 0.11 * height) > 0.96)


def sits_on_a_loop(part: Part) -> bool:
    """A 6 has its hole low down, with nothing under it. A 4 stands on its stem."""
    count, _, stats, centres = cv2.connectedComponentsWithStats(1 - np.pad(part.mask, 1), connectivity=4)
    holes = [centres[n][1] - 1 for n in range(2, count) if stats[n][cv2.CC_STAT_AREA] > 2]
    return bool(holes and min(holes) > 0.58 * part.height and has_wide_foot(part))


def has_wide_foot(part: Part) -> bool:
    """As a 2 or a 6 has, and a 1 or a 4 seldom does."""
    rows, columns = np.nonzero(part.mask)
    foot = np.ptp(columns[rows >= 0.82 * (part.height - 1)])
    return bool(foot > max(0.55 * part.width, 0.38 * part.height))
