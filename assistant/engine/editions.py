"""An edition: one game's printed values, as a versioned JSON document that may be incomplete.

Each value has a path, such as `ports.B`. It is entered as a whole, or one piece at a time, such as
`ports.B.income`. Pieces are kept under `partial`, in format 2, until together they make the whole value.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, TypeVar

from assistant.engine import limits
from assistant.engine.actions import Action
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, join
from assistant.engine.paper import Drawing
from assistant.engine.serialization import from_json
from assistant.engine.ui.forms import EntryForm
from assistant.engine.words import comma_list

T = TypeVar("T")
Document = Mapping[str, Any]

HOUSE, OWN = "house", "own"
PARTIAL, PARTIAL_FORMAT = "partial", 2
HOUSE_NOTICE = _("House edition: our own numbers, not the published ones")
# With "ascii" listed, charset_normalizer accepts plausible UTF-8 without weighing it against the others.
FILE_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


@dataclass(frozen=True)
class Heading:
    """The fields that every edition has, whatever its game."""

    format: int
    game: str
    name: str
    house: bool = False
    samples: tuple[str, ...] = ()  # The paths of values that a bot copied from the house edition.


@dataclass(frozen=True)
class Part:
    """One value in the list of an edition's values. It has a `summary` only if it is known."""

    path: str
    title: str
    chapter: str
    summary: str = ""
    picture: Drawing | None = None  # Shown in place of the summary.
    is_small: bool = False  # A card, of which several go side by side.
    in_box: bool = True  # False for a card that this box is known not to have.
    is_optional: bool = False  # Play never waits for it, and an edition is complete without it.

    @property
    def is_missing(self) -> bool:
        return self.in_box and not self.is_optional and not self.summary


class Components(ABC):
    """How a game's editions are listed, entered and checked. Most games subclass `ListedComponents`."""

    house: Document
    empty: Document  # The values of a blank edition.
    options: Mapping[str, Any] = {}  # The table options that suit somebody who has the box.

    @abstractmethod
    def check_values(self, document: Document) -> object:
        """Raise Malformed, with the path, for a bad value. Missing values are allowed."""

    @abstractmethod
    def parts(self, document: Document) -> Sequence[Part]:
        """Every value that can be entered now."""

    @abstractmethod
    def entry(self, document: Document, path: str) -> EntryForm:
        """The form for one of the parts, filled in if it is known."""

    def sample(self, document: Document, path: str) -> Any:
        """A valid value for that path, which a bot enters when play waits for it."""
        return self.read(self.house, path)

    def is_piece(self, path: str) -> bool:
        """Whether the path names a piece of a value: that value's path, a dot and a name."""
        return False

    def joined(self, document: Document, path: str) -> Any:
        """The whole value that its pieces make, or None while some are unknown. It may raise Malformed."""
        return None

    def read(self, document: Document, path: str) -> Any:
        """A value or a piece, or None if it is unknown. Override it if a piece is not a key of its value."""
        return partial_of(document).get(path, value_at(document, path))

    def stored(self, document: Document, path: str) -> Any:
        """Like `read`, but a piece is None once it has become part of a whole value."""
        return partial_of(document).get(path) if self.is_piece(path) else value_at(document, path)

    def outdated(self, document: Document, path: str, value: Any) -> Sequence[str]:
        """The paths of other values, or pieces, that this change makes invalid. They are removed."""
        return ()

    def trimmed(self, document: Document, path: str, value: Any) -> Mapping[str, Any]:
        """Other values that this change makes partly invalid: what is left of each, by path."""
        return {}

    def revealed(self, document: Document, action: Action) -> tuple[str, Any] | None:
        """The path and value of a component that a move shows for the first time, to add to the edition."""
        return None

    def blank(self, name: str) -> Document:
        return {"format": self.house["format"], "game": self.house["game"], "name": name, **self.empty}

    def check(self, document: Document) -> None:
        read_heading(document, self.house)
        for path, piece in partial_of(document).items():
            if not self.is_piece(path) or piece is None:
                raise Malformed(f"{PARTIAL}.{path[:60]}", _("There is no such field."))
            if value_at(document, whole_of(path)) is not None:
                raise Malformed(
                    path, _("It is part of a value that is already known. Change the whole value.")
                )
        self.check_values(document)

    def part(self, document: Document, path: str, field: str) -> Part:
        for part in self.parts(document):
            if part.path == path:
                return part
        raise Malformed(field, _("This edition has no such value."))

    def missing(self, document: Document) -> list[str]:
        return [part.path for part in self.parts(document) if part.is_missing]

    def changed(self, document: Document, path: str, value: Any, *, is_sample: bool = False) -> Document:
        """A copy with that value, or without it if it is None. Nothing is checked."""
        outdated = self.outdated(document, path, value)
        for other, left in {**self.trimmed(document, path, value), **dict.fromkeys(outdated)}.items():
            document = document if self.is_piece(other) else with_value(document, other, left)
        gone = {path, *outdated}
        gone |= {piece for piece in partial_of(document) if whole_of(piece) in gone}
        samples = [other for other in document.get("samples", ()) if other not in gone] + [path] * is_sample
        pieces = {piece: known for piece, known in partial_of(document).items() if piece not in gone}
        document = with_value(document, "samples", samples or None)
        if not self.is_piece(path):
            return self.with_pieces(with_value(document, path, value), pieces)
        document = self.with_pieces(document, pieces if value is None else {**pieces, path: value})
        return self._joining(document, whole_of(path))

    def with_pieces(self, document: Document, pieces: Document) -> Document:
        """An edition with no pieces keeps the older format, so that earlier releases can read it."""
        if pieces:
            return {**document, "format": PARTIAL_FORMAT, PARTIAL: pieces}
        if document["format"] == self.house["format"]:
            return document
        return {**with_value(document, PARTIAL, None), "format": self.house["format"]}

    def _joining(self, document: Document, path: str) -> Document:
        with suppress(Malformed):  # A bad piece stays, for `check` to report.
            self.check(document)
            if (whole := self.joined(document, path)) is not None:
                is_sample = any(whole_of(other) == path for other in document.get("samples", ()))
                return self.changed(document, path, whole, is_sample=is_sample)
        return document

    def merged(self, document: Document, copies: Sequence[Document]) -> tuple[Document, list[Part]]:
        """Merge in the values that changed over a table's `copies` of the edition, which come oldest first.

        A value that was also edited in `document` is kept. Returns the result and the parts that were taken.
        """
        taken = []
        for part in self.parts(copies[-1]):
            values, ours = [self.stored(each, part.path) for each in copies], self.stored(document, part.path)
            if values[-1] not in (None, values[0], ours) and ours in (None, *values):
                with suppress(Malformed):
                    document = self.with_value_from(copies[-1], part.path, document)
                    taken.append(part)
        return document, taken

    def with_value_from(self, source: Document, path: str, document: Document) -> Document:
        """`document` with one value copied from `source`. Raises Malformed if the result is invalid."""
        is_sample = path in source.get("samples", ())
        document = self.changed(document, path, self.stored(source, path), is_sample=is_sample)
        self.check(document)
        return document


def load_house(package: str) -> Document:
    """The house.json in a game's package. Call it on import, so that the rules themselves do no I/O."""
    house: Document = json.loads(files(package).joinpath("house.json").read_text(encoding="utf-8"))
    return house


def read_values(shape: type[T], document: Document, house: Document) -> T:
    """An edition's values as a dataclass, once its heading is seen to match the house edition's."""
    read_heading(document, house)
    return from_json(shape, values_of(document))


def check_number(path: str, number: int | None, allowed: range) -> None:
    """None passes, since a value may not have been entered yet."""
    if number is not None:
        limits.check_range(path, number, allowed[0], allowed[-1])


def check_keys(path: str, given: Mapping[str, object], allowed: Collection[str], problem: str = "") -> None:
    if unknown := given.keys() - set(allowed):
        raise Malformed(
            f"{path}.{min(unknown)[:40]}", problem or _("Must be one of: {items}.", items=comma_list(allowed))
        )


def read_heading(document: object, like: Document) -> Heading:
    """Game and format are checked first, so that another game's file is not reported as unknown fields."""
    if not isinstance(document, Mapping):
        raise Malformed("", _("Must be an object."))
    if document.get("game") != like["game"]:
        raise Malformed("game", _("Must be {game}, so this is not one of its editions.", game=like["game"]))
    if document.get("format") != like["format"]:
        check_format(document, max(like["format"], PARTIAL_FORMAT))
    if not isinstance(partial_of(document), Mapping):
        raise Malformed(PARTIAL, _("Must be an object."))
    heading = from_json(Heading, {key: value for key, value in document.items() if _is_heading(key)})
    limits.clean_name(heading.name, "name")
    return heading


def check_format(document: Document, ours: int) -> None:
    if (given := document.get("format")) != ours:
        is_newer = type(given) is int and given > ours
        advice = join(" ", ("", _("This file is newer: upgrade Tableside to open it."))) if is_newer else ""
        raise Malformed("format", _("This release reads format {ours}.", ours=ours) + advice)


def values_of(document: Document) -> dict[str, Any]:
    """The whole values."""
    apart = PARTIAL if document.get("format") == PARTIAL_FORMAT else None
    return {key: value for key, value in document.items() if not _is_heading(key) and key != apart}


def partial_of(document: Document) -> Document:
    """The known pieces of values that are not yet whole, by path."""
    pieces: Document = document.get(PARTIAL, {}) if document.get("format") == PARTIAL_FORMAT else {}
    return pieces


def pieces_of(document: Document, path: str) -> dict[str, Any]:
    """The known pieces of one value, by name."""
    pieces = partial_of(document).items()
    return {piece.rpartition(".")[2]: known for piece, known in pieces if whole_of(piece) == path}


def whole_of(piece: str) -> str:
    return piece.rpartition(".")[0]


def _is_heading(key: str) -> bool:
    return key in Heading.__dataclass_fields__


def house_notice(document: Document) -> str:
    """The notice to show with an edition that has any of the house's values, or else nothing."""
    return HOUSE_NOTICE if document.get("house") or document.get("samples") else ""


def value_at(document: Any, path: str) -> Any:
    for key in path.split("."):
        document = document.get(key) if isinstance(document, Mapping) else None
    return document


def with_value(document: Document, path: str, value: Any) -> Document:
    key, _, rest = path.partition(".")
    changed = {**document, key: with_value(document.get(key) or {}, rest, value) if rest else value}
    if changed[key] is None:
        del changed[key]
    return changed


def read_file(content: bytes, what: str = _("An edition")) -> dict[str, Any]:
    """The JSON object in an uploaded file. Pass one byte more than the limit, so that it can be enforced."""
    if len(content) > limits.BODY_BYTES:
        raise Malformed(
            "", _("{what} can hold at most {body_bytes} kB.", what=what, body_bytes=limits.BODY_BYTES // 1024)
        )
    try:
        document = json.loads(_decoded(content))
    except json.JSONDecodeError as error:
        where = _("line {lineno}, column {colno}", lineno=error.lineno, colno=error.colno)
        raise Malformed("", _("This is not JSON ({msg}: {where}).", msg=error.msg, where=where)) from None
    except (ValueError, RecursionError):
        raise Malformed("", _("This is not JSON text.")) from None
    if not isinstance(document, dict):
        raise Malformed("", _("{what} must be a JSON object.", what=what))
    return document


def _decoded(content: bytes) -> str:
    import charset_normalizer  # Imported here because the phone loads this module, but never reads a file.

    # The whole file must decode, but only its opening is scored for plausibility. With the defaults, a name
    # such as "Azul™" counts as noise, and valid UTF-8 is refused or loses to Windows-1252.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=FILE_ENCODINGS, steps=1, chunk_size=32, threshold=1.0
    ).best()
    if match is None:
        raise Malformed("", _("This is not JSON text."))
    return str(match)


def write_file(document: Document) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
