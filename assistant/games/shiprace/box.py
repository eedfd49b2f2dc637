"""A group's own box: the values to be read off it, listed and asked for."""

from collections.abc import Sequence
from typing import Any

from assistant.engine.editions import Components, Document, Part
from assistant.engine.entries import Cells, Choices, Entry, Number, Section
from assistant.games.shiprace.edition import (
    DOCK,
    FLEETS,
    HOUSE,
    KNOTS,
    LENGTHS,
    MARKINGS,
    NAMED_SAIL_CARDS,
    Edition,
    Numbers,
    read_edition,
)

COLUMNS = 7  # The stylesheet winds a grid of this width into a track.
TITLES = {
    "spaces": "The island's space",
    "harbour": "The harbour",
    "extra_wind": "The Extra Wind list",
    "floats": "The log float list",
    "sails": "The set of sail cards",
    "ships": "The number of ships",
}
ASKS = {
    "harbour": "Tap each space inside the harbour",
    "extra_wind": "Tap each Extra Wind space",
    "floats": "Tap each space with a log float",
}
COUNTING = "The dock is 0, and the first space after it is 1."


class ShipRaceComponents(Components):
    house = HOUSE
    empty: Document = {}

    def check_values(self, document: Document) -> Edition:
        return read_edition(document)

    def parts(self, document: Document) -> list[Part]:
        edition = read_edition(document)
        board = ("spaces", *(MARKINGS if edition.spaces else ()))
        return [
            Part(path, TITLES[path], "The board" if path in board else "The pieces", _summary(edition, path))
            for path in (*board, "sails", "ships")
        ]

    def entry(self, document: Document, path: str) -> Entry:
        edition = read_edition(document)
        if path in MARKINGS:
            spaces = _numbered(range(DOCK + 1, edition.island))
            ticked = _texts(getattr(edition, path) or ())
            track = Cells(path, ASKS[path], spaces, ticked, many=True, columns=COLUMNS)
            return _several(track, f"{COUNTING} If there are none, just save.")
        if path == "sails":
            ticked = _texts(edition.sails or NAMED_SAIL_CARDS)
            cards = Choices(path, "Tap each number that is on a sail card", _numbered(KNOTS), ticked, True)
            return _several(cards, "The manual names 1, 7, 10 and 12. Look through the deck for the rest.")
        if path == "ships":
            ships = Number(path, "How many ships are in the box?", FLEETS, edition.ships)
            return Entry((Section((ships,)),), ships.read)
        ticked = _texts((edition.spaces,) if edition.spaces else ())
        island = Cells(path, "Which space is the island?", _numbered(LENGTHS), ticked, columns=COLUMNS)
        return Entry((Section((island,)),), lambda answers: int(island.read(answers)), COUNTING)

    def sample(self, document: Document, path: str) -> Any:
        if path in MARKINGS:
            return [space for space in HOUSE[path] if space < read_edition(document).island]
        return HOUSE[path]

    def outdated(self, document: Document, path: str, value: Any) -> Sequence[str]:
        """A shorter track may have no room for what was marked on it."""
        if path != "spaces" or type(value) is not int:
            return ()
        return [marking for marking in MARKINGS if max(document.get(marking) or [DOCK]) >= value]


def _summary(edition: Edition, path: str) -> str:
    value = getattr(edition, path)
    if not isinstance(value, tuple):
        return str(value or "")
    if path == "harbour":
        return ", ".join(("the dock", *_texts(tuple(space for space in value if space != DOCK))))
    return ", ".join(_texts(value)) or "none"


def _texts(numbers: Numbers) -> tuple[str, ...]:
    return tuple(map(str, sorted(numbers)))


def _numbered(numbers: range) -> tuple[tuple[str, str], ...]:
    return tuple((str(number), str(number)) for number in numbers)


def _several(field: Choices, hint: str) -> Entry:
    return Entry((Section((field,)),), lambda answers: [int(each) for each in field.chosen(answers)], hint)
