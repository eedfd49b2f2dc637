"""Decides what each box holds, and whether that is sure."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from assistant.engine.paper import Entry, EntryBox
from assistant.engine.paper.printables import TICK_SIDE
from assistant.scanning.reader import shapes
from assistant.scanning.reader.digits import CROSS, Guesses, Recogniser
from assistant.scanning.reader.ink import Page, Writing
from assistant.scanning.reader.locate import SCALE, Array
from assistant.scanning.reader.shapes import Part
from assistant.scanning.readings import Reading

SURE = 0.95  # The least probability that is not doubtful.
POSSIBLE = 0.0005  # The least that is worth trying against a total.
RING_FIGURE = 2.1  # Millimetres from the middle of a box, within which its figure is printed.
_NUMBER = re.compile(r"\+?[0-9]{1,6}(\.[0-9]{1,2})?(\+[0-9]{1,4})*")


def read_boxes(page: Page, boxes: Sequence[EntryBox], recogniser: Recogniser) -> list[Reading]:
    ticks = [n for n, box in enumerate(boxes) if box.kind in (Entry.TICK, Entry.WON, Entry.RING)]
    found = {n: _tick(page.middle(n), page.floor, boxes[n].kind) for n in ticks}
    numbers = {}
    for n, writing in page.writings([n for n in range(len(boxes)) if n not in found]).items():
        if not writing.ink.size:
            found[n] = Reading()
        elif boxes[n].kind in (Entry.CHOICE, Entry.NAME):
            found[n] = Reading(sure=False, has_ink=True)
        elif shapes.is_dash(writing.ink):
            found[n] = Reading(sure=not writing.is_unclear, has_ink=True)
        else:
            numbers[n] = writing
    unsigned = {n: shapes.without_minus(writing.ink) for n, writing in numbers.items()}
    inks = [numbers[n].ink if ink is None else ink for n, ink in unsigned.items()]
    for n, ink, guesses in zip(numbers, inks, recogniser.read(inks), strict=True):
        found[n] = _number(replace(numbers[n], ink=ink), guesses, "" if unsigned[n] is None else "-")
    return [found[n] for n in range(len(boxes))]


def _number(writing: Writing, guesses: Guesses, sign: str) -> Reading:
    height, parts = len(writing.ink), shapes.parts_of(writing.ink)
    digits = [part for part in parts if part.height > 0.45 * height]
    chances = _chances(guesses, has_point=shapes.has_point(parts, height))
    if guesses[0][0] == CROSS or not chances:
        return Reading(sure=guesses[0][0] == CROSS and guesses[0][1] > SURE, has_ink=True)
    ranked = sorted(
        chances, key=lambda text: -chances[text] * (1 if _could_be(text, digits, parts) else 0.02)
    )
    best, strike = ranked[0], shapes.ends_of_strike(writing.ink)
    others = [text for text in ranked[1:5] if chances[text] > POSSIBLE]
    sure = (
        chances[best] >= SURE
        and bool(re.fullmatch("0|[1-9][0-9]*", best))
        and _could_be(best, digits, parts)
        and not (writing.is_unclear or strike or any(map(shapes.is_scribble, digits)))
        and not any(part.width > 0.3 * height for part in parts if part.height <= 0.45 * height)
    )
    if (shaped := _by_shape(best, digits)) != best:
        best, others, sure = shaped, [best, *others], False
    elif (footed := _by_foot(best, digits)) != best:
        others, sure = list(dict.fromkeys([footed, *others])), False
    best, *others = (_tidied(sign + text.lstrip("+")) for text in (best, *others))
    if strike == 2:
        return Reading("", False, (best, *others), has_ink=True)
    return Reading(best, sure, tuple(others), has_ink=True)


def _chances(guesses: Guesses, *, has_point: bool) -> dict[str, float]:
    """Those that are numbers. The model also sees a point in any speck."""
    chances: dict[str, float] = defaultdict(float)
    for guess, chance in guesses:
        if _NUMBER.fullmatch(text := guess if has_point else guess.replace(".", "")):
            chances[text] += chance
        elif _NUMBER.fullmatch(text.removeprefix("-")):  # A minus that touches its number, or a stray stroke.
            chances[text] += chance / 2
    return chances


def _tidied(text: str) -> str:
    return str(int(text)) if re.fullmatch("-?[0-9]+", text) else text.replace("--", "-")


def _could_be(text: str, digits: list[Part], parts: list[Part]) -> bool:
    """Whether the ink has about as many digits as the text."""
    fewest = sum(1 + (part.width > 1.7 * part.height) for part in digits)
    most = sum(1 + int(part.width / (0.62 * part.height)) for part in parts)
    is_slash = text == "1" and any(part.width > 0.75 * part.height for part in digits)
    return fewest <= len(re.sub("[-.]", "", text)) <= most and not is_slash


def _by_shape(text: str, digits: list[Part]) -> str:
    """The model takes a continental 1 for a 7 or a 4, and a 6 with a small loop for a 4."""

    def corrected(digit: str, part: Part) -> str:
        if digit in "47" and shapes.has_upstroke(part):
            return "1"
        return "6" if digit == "4" and shapes.sits_on_a_loop(part) else digit

    return "".join(map(corrected, text, digits)) if text.isdecimal() and len(text) == len(digits) else text


def _by_foot(text: str, digits: list[Part]) -> str:
    """What else it may be: the model takes a narrow 2 for a 1, and a 6 with a closed-up loop for a 4."""
    if not (text.isdecimal() and len(text) == len(digits)):
        return text
    return "".join(
        {"1": "2", "4": "6"}.get(digit, digit) if shapes.has_wide_foot(part) else digit
        for digit, part in zip(text, digits, strict=True)
    )


def _tick(darkness: Array, floor: float, kind: Entry) -> Reading:
    """By the length of the ink that is clear of the printed square or figure."""
    rows, columns = np.indices(darkness.shape)
    out = np.maximum(abs(rows - len(darkness) / 2), abs(columns - darkness.shape[1] / 2)) / SCALE
    is_ring = kind is Entry.RING
    written = np.where(out < RING_FIGURE if is_ring else abs(out - TICK_SIDE / 2) < 0.8, 0, darkness)
    inked = (written > max(1.4 * floor, 0.4 * float(written.max()))).astype(np.uint8)
    _, _, stats, centres = cv2.connectedComponentsWithStats(inked)
    # What only hugs an edge is a line, or a neighbour's.
    is_inside = np.minimum(centres, darkness.shape[::-1] - centres).min(axis=1) > 0.6 * SCALE
    strokes = stats[1:][is_inside[1:] & (stats[1:, 2:4].max(axis=1, initial=0) > 0.7 * SCALE)]
    if not len(strokes):
        return Reading()
    length = np.hypot(strokes[:, 2], strokes[:, 3]).sum() / SCALE
    width, height = (strokes[:, :2] + strokes[:, 2:4]).max(axis=0) - strokes[:, :2].min(axis=0)
    if width > 2.5 * height or length < (4 if is_ring else 1.5):  # A dash, a line through the box, or a slip.
        return Reading(sure=False, others=("1",), has_ink=True)
    # A square that has been blacked out may be a tick that was taken back.
    is_clear = length > 7 if is_ring else 0 < inked[out < 1.2].mean() < 0.9
    return Reading("1", bool(is_clear and width < 18 * SCALE), ("",), has_ink=True)
