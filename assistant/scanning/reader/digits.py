"""Recognises handwritten numbers with the text recognition model that comes with rapidocr."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution

import cv2
import numpy as np
import onnxruntime

from assistant.scanning.reader import shapes
from assistant.scanning.reader.locate import Array

MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
HEIGHT = 48  # Of the model's input.
WIDEST = 320
BEAM = 8
CROSS, OTHER = "x", "?"
# The model knows 18,000 characters. These are the ones that it takes each of ours for.
LOOKALIKES = {
    "0": "0OoØø∅θΘ〇○°D。ΦφОо０",
    "1": "1lI|/\\!i丨()[]Λ∧^１丿",
    "2": "2Zz２",
    "3": "3３Зз",
    "4": "4４чЧ",
    "5": "5Ss５",
    "6": "6bб６",
    "7": "7７フ",
    "8": "8８&",
    "9": "9gq９",
    "-": "-−–—_一~ー",
    "+": "+十",
    ".": ".,·，、",
    CROSS: "xX×✗",
}
SYMBOLS = ("", *LOOKALIKES, OTHER)
CERTAIN = 0.997  # A first view as sure as this needs no others.
AGREED = 0.99  # Nor do several that are this sure on average.
OTHER_WEIGHT = 0.1  # A box for a score is unlikely to hold a letter.


@dataclass(frozen=True)
class View:
    """A way to show ink to the model. Printed digits beside it make the model expect digits."""

    height: int
    stretch: float | None  # With None, whatever gives digits their usual width.
    before: str = ""
    after: str = ""
    is_spaced: bool = False  # Each digit is set apart, at the same height, as in print.


VIEWS = (
    View(35, 0.8, "2"),
    View(32, 0.9, "2", is_spaced=True),
    View(30, 0.7, "2"),
    View(30, 0.85, "3", "3"),
    View(30, None, "", "3"),
)

Guesses = list[tuple[str, float]]  # With their probabilities, likeliest first.


class Recogniser:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 2
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        model = str(distribution("rapidocr").locate_file(MODEL))
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        characters = ["", *self._session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
        symbol_of = {it: symbol for symbol, alike in LOOKALIKES.items() for it in alike} | {"": "", " ": ""}
        self._known = [index for index, character in enumerate(characters) if character in symbol_of]
        self._merge = np.eye(len(SYMBOLS))[[SYMBOLS.index(symbol_of[characters[n]]) for n in self._known]]

    def read(self, inks: Sequence[Array]) -> list[Guesses]:
        """Unless the first view is certain, the views are averaged, so that disagreement shows as doubt."""
        views = [[first] for first in self._run(inks, VIEWS[0])]
        for view in VIEWS[1:]:
            open_ = [n for n, seen in enumerate(views) if not _is_settled(seen)]
            for n, guesses in zip(open_, self._run([inks[n] for n in open_], view), strict=True):
                views[n].append(guesses)
        return [_averaged(seen) for seen in views]

    def _run(self, inks: Sequence[Array], view: View) -> list[Guesses]:
        pictures = [_drawn(ink, view) for ink in inks]
        by_width = defaultdict(list)
        found: dict[int, Guesses] = {}
        for n, picture in enumerate(pictures):
            by_width[picture.shape[1]].append(n)
        for same in by_width.values():
            for first in range(0, len(same), 16):
                chosen = same[first : first + 16]
                batch = np.stack([pictures[n] for n in chosen])[:, None].repeat(3, axis=1)
                frames = self._session.run(None, {"x": batch})[0][:, :, self._known] @ self._merge
                frames[:, :, -1] = OTHER_WEIGHT * np.maximum(1 - frames.sum(axis=2), 0)
                frames /= frames.sum(axis=2, keepdims=True)
                found |= dict(zip(chosen, map(_beam_search, frames), strict=True))
        return [_unwrapped(found[n], view) for n in range(len(pictures))]


def _is_settled(views: list[Guesses]) -> bool:
    return _averaged(views)[0][1] >= (CERTAIN if len(views) == 1 else AGREED)


def _unwrapped(guesses: Guesses, view: View) -> Guesses:
    """Without the printed digits. A guess that lacks them is worthless."""
    pattern = re.compile(rf"{view.before}(.+){view.after}")
    matches = ((pattern.fullmatch(text), chance) for text, chance in guesses)
    return [(match[1] if match else OTHER, chance) for match, chance in matches] or [(OTHER, 1.0)]


def _averaged(views: list[Guesses]) -> Guesses:
    chances: dict[str, float] = defaultdict(float)
    for guesses in views:
        for text, chance in guesses:
            chances[text.strip(".")] += chance / len(views)
    return sorted(chances.items(), key=lambda pair: -pair[1])


def _drawn(ink: Array, view: View) -> Array:
    """Dark on light, from -1 to 1, in the middle of a line of the model's height."""
    ink = shapes.spaced(ink) if view.is_spaced else ink
    shape = ink.shape[1] / len(ink)
    stretch = view.stretch or np.clip(0.62 * max(1, round(shape / 0.8)) / shape, 0.65, 1.15)
    size = int(np.clip(round(view.height * shape * stretch), 1, WIDEST)), view.height
    small = cv2.resize(
        ink, size, interpolation=cv2.INTER_AREA if view.height < len(ink) else cv2.INTER_LINEAR
    )
    gap = np.zeros((view.height, 6))
    line = np.hstack([_printed(view.before, view.height), gap, small, gap, _printed(view.after, view.height)])
    picture = np.zeros((HEIGHT, max(HEIGHT, 8 * ((line.shape[1] + 15) // 8))), np.float32)
    top, left = (np.array(picture.shape) - line.shape) // 2
    picture[top : top + view.height, left : left + line.shape[1]] = line
    return 0.9 - 1.7 * picture


@cache
def _printed(digit: str, height: int) -> Array:
    if not digit:
        return np.zeros((height, 0))
    large = np.zeros((120, 100), np.uint8)
    cv2.putText(large, digit, (10, 100), cv2.FONT_HERSHEY_SIMPLEX, 3, (255,), 7, cv2.LINE_AA)
    left, top, width, tall = cv2.boundingRect(large)
    size = int(0.55 * height), height
    return cv2.resize(large[top : top + tall, left : left + width], size, interpolation=cv2.INTER_AREA) / 255


def _beam_search(frames: Array) -> Guesses:
    """CTC decoding. A path is its text and its last frame's symbol, since a repeat is not a new one."""
    paths = {("", ""): 1.0}
    for frame in frames:
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for index in np.flatnonzero(frame > 1e-4):
            symbol = SYMBOLS[index]
            for (text, last), chance in paths.items():
                longer[text if symbol == last else text + symbol, symbol] += chance * float(frame[index])
        paths = dict(sorted(longer.items(), key=lambda pair: -pair[1])[: 2 * BEAM])
    return [(text, chance) for (text, _), chance in paths.items()]
