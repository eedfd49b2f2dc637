"""Recognises handwritten numbers with the text recognition model that comes with rapidocr."""

from collections import defaultdict
from collections.abc import Sequence
from importlib.metadata import distribution

import cv2
import numpy as np
import onnxruntime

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
# Each is a way to draw the ink for the model: its height in pixels, its stretch, and its slant.
VIEWS = ((34, 1.0, 0.0), (28, 1.3, 0.15), (40, 0.9, -0.12), (24, 1.1, 0.0))
CERTAIN = 0.998  # A first view as sure as this needs no others.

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
        views = [[first] for first in self._run([_drawn(ink, *VIEWS[0]) for ink in inks])]
        for view in VIEWS[1:]:
            open_ = [n for n, seen in enumerate(views) if not _is_settled(seen)]
            for n, guesses in zip(open_, self._run([_drawn(inks[n], *view) for n in open_]), strict=True):
                views[n].append(guesses)
        return [_averaged(seen) for seen in views]

    def _run(self, pictures: Sequence[Array]) -> list[Guesses]:
        by_width, found = defaultdict(list), {}
        for n, picture in enumerate(pictures):
            by_width[picture.shape[1]].append(n)
        for same in by_width.values():
            for first in range(0, len(same), 16):
                chosen = same[first : first + 16]
                batch = np.stack([pictures[n] for n in chosen])[:, None].repeat(3, axis=1)
                frames = self._session.run(None, {"x": batch})[0][:, :, self._known] @ self._merge
                frames[:, :, -1] = np.maximum(1 - frames.sum(axis=2), 0)
                found |= dict(zip(chosen, map(_beam_search, frames), strict=True))
        return [found[n] for n in range(len(pictures))]


def _is_settled(views: list[Guesses]) -> bool:
    return _averaged(views)[0][1] >= (CERTAIN if len(views) == 1 else 0.97)


def _averaged(views: list[Guesses]) -> Guesses:
    chances: dict[str, float] = defaultdict(float)
    for guesses in views:
        for text, chance in guesses:
            chances[text.strip(".")] += chance / len(views)
    return sorted(chances.items(), key=lambda pair: -pair[1])


def _drawn(ink: Array, height: int, stretch: float, slant: float) -> Array:
    """Dark on light, from -1 to 1, in the middle of a line of the model's height."""
    scale = min(height / ink.shape[0], (WIDEST - 32) / stretch / ink.shape[1])
    size = max(round(ink.shape[1] * scale * stretch), 1), max(round(ink.shape[0] * scale), 1)
    small = cv2.resize(ink, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
    width = max(HEIGHT, 16 * ((size[0] + 31) // 16))
    matrix = np.array([[1, slant, (width - size[0] - slant * size[1]) / 2], [0, 1, (HEIGHT - size[1]) // 2]])
    return np.asarray(0.9 - 1.7 * cv2.warpAffine(small, matrix, (width, HEIGHT)), np.float32)


def _beam_search(frames: Array) -> Guesses:
    """CTC decoding. A path is the text so far with the last frame's symbol, since a repeat is not a new one."""
    paths = {("", ""): 1.0}
    for frame in frames:
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for index in np.flatnonzero(frame > 1e-4):
            symbol = SYMBOLS[index]
            for (text, last), chance in paths.items():
                longer[text if symbol == last else text + symbol, symbol] += chance * float(frame[index])
        paths = dict(sorted(longer.items(), key=lambda pair: -pair[1])[: 2 * BEAM])
    return [(text, chance) for (text, _), chance in paths.items()]
