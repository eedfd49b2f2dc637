"""Drawing primitives for `printables`: text, shapes and QR codes at exact positions."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

import segno

from assistant.engine.i18n import translate
from assistant.engine.limits import characters
from assistant.engine.paper import SMALLEST_TYPE, Box, Drawing
from assistant.engine.paper.text_metrics import width_of

LEADING = 1.2


@dataclass(frozen=True)
class Mark:
    """One positioned element. The `marked` template filter renders it."""

    box: Box
    kind: str = ""  # Its classes in marks.css.
    lines: tuple[str, ...] = ()
    size: float = SMALLEST_TYPE
    icon: str = ""
    qr: str = ""  # An SVG path, on a square of `modules`.
    modules: int = 0
    inner: tuple["Mark", ...] = ()


def drawing(marks: Iterable[Mark]) -> Drawing:
    return Drawing("printing/marks.html", tuple(marks))


def fitting(words: str, box: Box, largest: float, kind: str = "") -> Mark | None:
    """The text at the largest size that fits, centred vertically in the box. None if it cannot fit."""
    words = translate(words)
    sizes = [size for step in range(40) if (size := largest * 0.93**step) > SMALLEST_TYPE] + [SMALLEST_TYPE]
    longest = max(map(width_of, words.split()), default=0)
    # A word is broken only where keeping it whole would make the type less than half as large.
    whole = [
        size for size in sizes if longest * size <= box.width and size >= min(largest, box.width / 6) / 2
    ]
    for size in (*whole, *sizes):
        lines = _wrapped(words, box.width / size)
        if len(lines) * size * LEADING <= box.height:
            return Mark(box.centred(box.width, len(lines) * size * LEADING), kind, lines, size)
    return None


def text(words: str, box: Box, largest: float, kind: str = "") -> Mark:
    """Like `fitting`, but text that cannot fit is cut short with an ellipsis."""
    if mark := fitting(words, box, largest, kind):
        return mark
    room, height = box.width / SMALLEST_TYPE, SMALLEST_TYPE * LEADING
    *lines, last = _wrapped(words, room)[: max(1, int(box.height // height))]
    return Mark(
        box.centred(box.width, (len(lines) + 1) * height), kind, (*lines, shortened(f"{last}…", room))
    )


def shortened(words: str, ems: float) -> str:
    words = translate(words)
    if width_of(words) <= ems:
        return words
    return _broken(words.removesuffix("…"), ems - width_of("…"))[0].rstrip() + "…"


def qr_code(url: str, box: Box) -> Mark:
    """Leave a white margin around it. Low error correction gives the largest modules, which scan best."""
    rows = segno.make_qr(url, error="l").matrix
    path = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            path += [f"M{x} {y}h{length}v1h-{length}z"] if is_dark else []
            x += length
    return Mark(box, qr="".join(path), modules=len(rows))


def _wrapped(words: str, ems: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in translate(words).split():
        if lines and width_of(f"{lines[-1]} {word}") <= ems:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, ems)
    return tuple(lines)


def _broken(word: str, ems: float) -> list[str]:
    parts, used = [""], 0.0
    for character in characters(word):
        width = width_of(character)
        if parts[-1] and used + width > ems:
            parts, used = [*parts, ""], 0
        parts[-1] += character
        used += width
    return parts
