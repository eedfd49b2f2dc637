"""Decides what each box holds, and whether that is sure.

The model reads lines of text, and is confidently wrong about some shapes. So their geometry is checked too.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from assistant.engine.paper import Entry, EntryBox
from assistant.engine.paper.printables import TICK_SIDE
from assistant.scanning.reader.digits import CROSS, Guesses, Recogniser
from assistant.scanning.reader.ink import Page, Writing
from assistant.scanning.reader.locate import SCALE, Array
from assistant.scanning.readings import Reading

SURE = 0.9  # The least probability that is not doubtful.
RING_FIGURE = 2.1  # Millimetres from the middle of a box, within which its figure is printed.
_NUMBER = re.compile(r"[-+]?[0-9]{1,6}(\.[0-9]{1,2})?([-+][0-9]{1,4})*")


def read_boxes(page: Page, boxes: Sequence[EntryBox], recogniser: Recogniser) -> list[Reading]:
    ticks = [n for n, box in enumerate(boxes) if box.kind in (Entry.TICK, Entry.WON, Entry.RING)]
    found = {n: _tick(page.middle(n), page.floor, boxes[n].kind) for n in ticks}
    numbers = {}
    for n, writing in page.writings([n for n in range(len(boxes)) if n not in found]).items():
        if not writing.ink.size:
            found[n] = Reading()
        elif boxes[n].kind in (Entry.CHOICE, Entry.NAME):
            found[n] = Reading(sure=False, has_ink=True)
        elif _is_dash(writing.ink):
            found[n] = Reading(sure=not writing.is_unclear, has_ink=True)
        else:
            numbers[n] = writing
    guesses = recogniser.read([writing.ink for writing in numbers.values()])
    found |= {n: _number(numbers[n], each) for n, each in zip(numbers, guesses, strict=True)}
    return [found[n] for n in range(len(boxes))]


def _number(writing: Writing, guesses: Guesses) -> Reading:
    ink = writing.ink
    if guesses[0][0] == CROSS:
        return Reading(sure=guesses[0][1] > SURE and not writing.is_unclear, has_ink=True)
    parts = _parts(ink)
    has_minus = len(parts) > 1 and _is_minus(parts[0], len(ink))
    digits = [part for part in parts[has_minus:] if len(part) > 0.45 * len(ink)]
    chances: dict[str, float] = {}
    for guess, chance in guesses:
        text = "-" + guess.lstrip("-") if has_minus else guess
        if _NUMBER.fullmatch(text):
            count = sum(map(str.isdecimal, text))
            chances[text] = chances.get(text, 0) + chance * (1 if count >= len(digits) else 0.1)
    ranked = sorted(chances, key=lambda text: -chances[text])
    if not ranked:
        return Reading(sure=False, has_ink=True)
    best, others = ranked[0], [text for text in ranked[1:4] if chances[text] > 0.002]
    figures = re.sub("[^0-9]", "", best)
    is_plain = re.fullmatch("-?(0|[1-9][0-9]*)", best) and best.startswith("-") == has_minus
    sure = bool(
        is_plain
        and chances[best] >= SURE
        and not writing.is_unclear
        and _suits(figures, digits, parts[has_minus:], len(ink))
    )
    if len(figures) == len(digits) and (ones := _with_ones(best, digits)) != best:
        best, others, sure = ones, [best, *others], False
    reading = Reading(_tidied(best), sure, tuple(map(_tidied, others)), has_ink=True)
    if _is_struck_through(ink):
        return replace(reading, text="", sure=False, others=(reading.text, *reading.others))
    return reading


def _tidied(text: str) -> str:
    return str(int(text)) if re.fullmatch("[-+]?[0-9]+", text) else text


def _suits(figures: str, digits: list[Array], parts: list[Array], height: int) -> bool:
    """Whether the ink has about as many digits as were read, on one line, and none is a scribble."""
    fewest = sum(1 + (part.shape[1] > 1.45 * height) for part in digits)
    most = sum(1 + int(part.shape[1] / (0.62 * len(part))) for part in parts)
    is_slash = figures == "1" and digits and digits[0].shape[1] > 0.75 * height
    return fewest <= len(figures) <= most and not is_slash and not any(map(_is_scribble, digits))


def _with_ones(text: str, digits: list[Array]) -> str:
    """A continental 1 begins with a long upstroke, and the model takes it for a 7 or a 4."""
    parts = iter(digits)
    return re.sub("[0-9]", lambda it: "1" if _has_upstroke(next(parts)) and it[0] in "47" else it[0], text)


def _has_upstroke(digit: Array) -> bool:
    """It is pointed at the top, from where one straight stroke falls to the left and one to the foot."""
    rows, columns = np.nonzero(digit)
    height = len(digit)
    if np.ptp(columns[rows < 0.14 * height]) > 0.3 * height:
        return False
    apex = np.array([columns[rows < 0.08 * height].mean(), 0.04 * height])
    foot = np.array([columns[rows > 0.93 * height].max(), height])
    points = np.c_[columns, rows] - apex
    stem = (foot - apex) / np.hypot(*(foot - apex))
    aside = points @ (-stem[1], stem[0])
    tip = points[aside.argmax()]
    if aside.max() < 0.2 * height or tip[1] < 0.55 * abs(tip[0]):
        return False
    off_upstroke = np.abs(points @ (-tip[1], tip[0])) / np.hypot(*tip)
    return bool(np.mean(np.minimum(np.abs(aside), off_upstroke) < 0.1 * height) > 0.96)


def _parts(ink: Array) -> list[Array]:
    """From left to right, each cropped. Strokes above one another, as in a hasty 5, are one part."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats((ink > 0.2).astype(np.uint8))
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
    masks = (np.isin(labels, members)[:, left:right] for left, right, members in groups)
    return [
        mask[np.flatnonzero(mask.any(axis=1))[0] : np.flatnonzero(mask.any(axis=1))[-1] + 1] for mask in masks
    ]


def _is_minus(part: Array, height: int) -> bool:
    return len(part) < 0.33 * height and part.shape[1] > max(1.4 * len(part), 0.18 * height)


def _is_dash(ink: Array) -> bool:
    """One straight stroke that is too flat to be a 1: a dash for nothing, or a line through the box."""
    points = np.argwhere(ink > 0.2)
    if len(points) < 4:
        return True
    (thickness, length), axes = np.linalg.eigh(np.cov(points.T))
    return bool(length > 9 * thickness and thickness < 12 and abs(axes[0, 1]) < 0.68)


def _is_struck_through(ink: Array) -> bool:
    """A straight line runs from side to side, with writing both above and below it."""
    height, width = ink.shape
    if width < 0.95 * height:
        return False
    inked, columns = cv2.dilate((ink > 0.2).astype(np.uint8), np.ones((3, 1), np.uint8)), np.arange(width)
    ends = np.linspace(0.08, 0.92, max(height // 2, 2)) * (height - 1)
    starts, stops = (each.reshape(-1, 1) for each in np.meshgrid(ends, ends))
    rows = np.rint(starts + (stops - starts) * columns / width).astype(int)
    covered = inked[rows, columns]
    is_central = np.abs(rows.mean(axis=1) / height - 0.5) < 0.22
    return bool((is_central & (covered.mean(axis=1) > 0.96)).any())


def _is_scribble(part: Array) -> bool:
    """No digit is crossed more than four times by a line down it."""
    crossings = (np.diff(part.astype(int), axis=0, prepend=0) == 1).sum(axis=0)
    return bool(np.mean(crossings > 4) > 0.15 or (part.mean() > 0.72 and part.shape[1] > 0.5 * len(part)))


def _tick(darkness: Array, floor: float, kind: Entry) -> Reading:
    """By the length of the ink that is clear of the printed square or figure."""
    rows, columns = np.indices(darkness.shape)
    out = np.maximum(abs(rows - darkness.shape[0] / 2), abs(columns - darkness.shape[1] / 2)) / SCALE
    is_printed = out < RING_FIGURE if kind is Entry.RING else abs(out - TICK_SIDE / 2) < 0.75
    written = np.where(is_printed, 0, darkness)
    inked = (written > max(1.5 * floor, 0.4 * float(written.max()))).astype(np.uint8)
    outlines = cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
    strokes = [
        it for it in outlines if len(it) > SCALE and out[it[:, 0, 1], it[:, 0, 0]].min() < _reach(darkness)
    ]
    length = sum(map(len, strokes)) / 2 / SCALE
    if length < 1:
        return Reading()
    _, _, width, height = cv2.boundingRect(np.concatenate(strokes))
    if width > 2.5 * height:  # A dash, or a line through the box.
        return Reading(sure=False, others=("1",), has_ink=True)
    is_central = bool(inked[out < 1.2].any()) or kind is Entry.RING
    is_clear = length > (7 if kind is Entry.RING else 2) and is_central and width < 14 * SCALE
    is_filled_in = kind is not Entry.RING and inked[out < 1.2].mean() > 0.85  # Perhaps to cancel a tick.
    return Reading("1", is_clear and not is_filled_in, ("",), has_ink=True)


def _reach(darkness: Array) -> float:
    """Millimetres from the middle. A stroke that stays further out belongs to a neighbour."""
    return float(
        max(min(darkness.shape) / 2 / SCALE - 0.6, 3)
        if darkness.shape[1] < 14 * SCALE
        else darkness.shape[1] / 2 / SCALE - 1
    )
