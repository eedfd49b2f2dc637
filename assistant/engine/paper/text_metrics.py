"""Estimates the size of printed text without loading a font. It errs on the wide side: bold DejaVu Sans."""

import unicodedata
from collections.abc import Sequence

from assistant.engine.i18n import translate
from assistant.engine.limits import characters

SMALLEST_TYPE = 2.15  # Just over 6 pt.
LEADING = 1.15  # From one line of a name or a label to the next, in ems.
BOLD = 1.16  # How much wider bold text is than regular.
TIDY_LINES = 4  # Text that needs more is broken anywhere, to save room.


def width_of(text: str) -> float:
    """The width of bold text, in ems."""
    return sum(_width(character) for character in characters(translate(text)))


def fitted(text: str, room: float, largest: float) -> float:
    """The size of type at which `text` fits on a line of that length, but never too small to read."""
    return max(SMALLEST_TYPE, min(largest, room / max(width_of(text), 1)))


def lines_of(text: str, room: float, size: float) -> int:
    """How many lines of that length it takes, at most, when it breaks between words where it can."""
    lines, used = 0, room
    for word in translate(text).split():
        width = width_of(f"{word} ") * size
        if used + width > room:
            lines, used = lines + 1 + int(width // room), width % room
        else:
            used += width
    return lines


def set_in(text: str, width: float, height: float, largest: float) -> tuple[tuple[str, ...], float]:
    """Wrap text to a box, as its lines and type size. Words are broken only if no size fits them whole."""
    text = translate(text)
    sizes = [*(largest - step / 5 for step in range(int((largest - SMALLEST_TYPE) * 5) + 1)), SMALLEST_TYPE]
    longest = max(map(width_of, text.split()), default=0)
    for size in (*(size for size in sizes if longest * size <= width), *sizes):
        lines = _wrap_words(text, width / size)
        if len(lines) * size * LEADING <= height + 0.001:
            return tuple(lines), size
    return tuple(_wrap_anywhere(text, width / SMALLEST_TYPE)), SMALLEST_TYPE


def height_for(texts: Sequence[str], width: float) -> float:
    """The least height in which `set_in` can fit each of the texts."""
    ems, texts = width / SMALLEST_TYPE, [translate(text) for text in texts]
    lines = (min(len(_wrap_words(it, ems)), max(TIDY_LINES, len(_wrap_anywhere(it, ems)))) for it in texts)
    return max(lines, default=0) * SMALLEST_TYPE * LEADING


def prose_width(text: str) -> float:
    """The width of regular text, in ems. It is tighter than `width_of`, so that prose can fill a page."""
    return sum(_plain_width(character) for character in characters(translate(text)))


def _wrap_words(text: str, ems: float) -> list[str]:
    if "\n" in text:
        return [line for part in text.split("\n") for line in _wrap_words(part, ems)]
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(joined := f"{lines[-1]} {word}") <= ems + 0.001:
            lines[-1] = joined
        else:
            pieces = _wrap_anywhere(word, ems)
            evener = _wrap_anywhere(word, min(ems, width_of(word) / len(pieces) + 1))
            lines += evener if len(evener) == len(pieces) else pieces
    return lines


def _wrap_anywhere(text: str, ems: float) -> list[str]:
    lines: list[str] = []
    used = 0.0
    for character in characters(text):
        used += (width := _width(character))
        if not lines or used > ems + 0.001:
            lines.append("")
            used = width
        lines[-1] += character
    return [line.strip() for line in lines]


def _plain_width(character: str) -> float:
    if character in "äöüß":
        return 0.65
    if character in " .,:;'’|iljI·":
        return 0.32
    if character in "frt()-!":
        return 0.41
    if character in "csz“”–":
        return 0.55
    return _width(character) * (0.9 if character.isascii() else 1)


def _width(character: str) -> float:
    first = character[0]
    if first == "\N{SOFT HYPHEN}":
        return 0
    if "À" <= first <= "ž":  # An accent adds no width.
        first = unicodedata.normalize("NFD", first)[0].replace("ß", "b")
    if first in " .,:;'!|iljI":
        return 0.42
    if first in "frt":
        return 0.5
    if first in "mwMW@%" or not first.isascii():
        return 1.3 if unicodedata.category(first) == "So" else 1.11
    return 0.86 if first.isupper() or not first.isalnum() else 0.72
