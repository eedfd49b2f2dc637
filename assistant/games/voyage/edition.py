"""The values printed on the sheets and cards, as validated data."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from assistant.engine import shapes
from assistant.engine.errors import Malformed
from assistant.games.voyage.goods import GOODS, MOST_IN_A_BUNDLE, NO_EFFECT, NOTHING, Bundle, Effect

FORMAT = 1
BASE = "A"
OTHER_PORTS = tuple("BCDEFGHIJKLMNOPQRST")
DESTINATIONS = tuple("UVWXYZ")
SIDES = ("front", "back")
COLUMN_NAMES = "abcdefg"
LONGEST_SIDE = len(COLUMN_NAMES)
LONGEST_TRACK = 60
FEWEST_OTHER_PORTS = 12  # Four rounds of three cards, between shuffles.

Cell = str  # A column's letter and a row's number, from "a1" at the top left.


def cell_at(column: int, row: int) -> Cell:
    return f"{COLUMN_NAMES[column]}{row + 1}"


def place_of(cell: Cell) -> tuple[int, int]:
    """Its column and row, counted from 0."""
    return COLUMN_NAMES.index(cell[0]), int(cell[1:]) - 1


def _check_range(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Malformed(field, f"Must be from {least} to {most}.")


def _check_immediate(field: str, effect: Effect) -> None:
    if effect.is_lasting:
        raise Malformed(f"{field}.special", "Only an investment can have this effect.")


@dataclass(frozen=True)
class Port:
    points: int
    cost: Bundle
    instant: Effect = NO_EFFECT
    income: Effect = NO_EFFECT
    effect: Effect = NO_EFFECT

    def __post_init__(self) -> None:
        _check_range("points", self.points, 0, MOST_IN_A_BUNDLE)
        self.cost.check_printable("cost")
        _check_immediate("instant", self.instant)
        _check_immediate("income", self.income)


@dataclass(frozen=True)
class Line:
    cells: tuple[Cell, ...]
    discovery: Effect = NO_EFFECT
    bonus: int = 0

    def __post_init__(self) -> None:
        if len(self.cells) < 2 or len(set(self.cells)) < len(self.cells):
            raise Malformed("cells", "A line needs two or more different cells.")
        _check_range("bonus", self.bonus, 0, MOST_IN_A_BUNDLE)
        _check_immediate("discovery", self.discovery)

    @cached_property
    def row(self) -> int | None:
        rows = {place_of(cell)[1] for cell in self.cells}
        return rows.pop() if len(rows) == 1 else None

    @cached_property
    def column(self) -> int | None:
        columns = {place_of(cell)[0] for cell in self.cells}
        return columns.pop() if len(columns) == 1 else None

    @cached_property
    def name(self) -> str:
        if self.row is not None:
            return f"row {self.row + 1}"
        if self.column is not None:
            return f"column {COLUMN_NAMES[self.column]}"
        return f"line {self.cells[0]}–{self.cells[-1]}"


@dataclass(frozen=True)
class Milestone:
    box: int
    points: int


@dataclass(frozen=True)
class Track:
    length: int
    milestones: tuple[Milestone, ...] = ()

    def __post_init__(self) -> None:
        _check_range("length", self.length, 1, LONGEST_TRACK)
        after = 0
        for index, milestone in enumerate(self.milestones):
            if not after < milestone.box <= self.length:
                raise Malformed(
                    f"milestones.{index}.box", "Must be on the track, after the milestone before it."
                )
            _check_range(f"milestones.{index}.points", milestone.points, 0, MOST_IN_A_BUNDLE)
            after = milestone.box


@dataclass(frozen=True)
class Side:
    columns: int
    rows: int
    start: Cell
    destination: Cell
    lines: tuple[Line, ...]
    tracks: dict[str, Track]
    goods: Bundle = NOTHING

    def __post_init__(self) -> None:
        _check_range("columns", self.columns, 1, LONGEST_SIDE)
        _check_range("rows", self.rows, 1, LONGEST_SIDE)
        named = {"start": [self.start], "destination": [self.destination]}
        named |= {f"lines.{index}.cells": list(line.cells) for index, line in enumerate(self.lines)}
        for field, cells in named.items():
            if outside := [cell for cell in cells if cell not in self.cells]:
                raise Malformed(
                    field, f"{outside[0]} is off the grid, which runs from a1 to {self.cells[-1]}."
                )
        if self.start == self.destination:
            raise Malformed("destination", "Cannot be the start cell.")
        if set(self.tracks) != set(GOODS):
            raise Malformed("tracks", f"Needs one track for each of {', '.join(GOODS)}, and no other.")
        self.goods.check_printable("goods")
        if self.goods.any:
            raise Malformed("goods.any", "Starting goods must be named.")

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Row by row, from the top left."""
        return tuple(_neighbours(self.columns, self.rows))

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that share an edge with it."""
        return _neighbours(self.columns, self.rows)[cell]


@cache
def _neighbours(columns: int, rows: int) -> dict[Cell, tuple[Cell, ...]]:
    places = [(column, row) for row in range(rows) for column in range(columns)]
    return {
        cell_at(x, y): tuple(cell_at(*near) for near in places if abs(near[0] - x) + abs(near[1] - y) == 1)
        for x, y in places
    }


@dataclass(frozen=True)
class Edition:
    format: int
    game: str
    name: str
    sides: dict[str, Side]
    ports: dict[str, Port]
    house: bool = False

    def __post_init__(self) -> None:
        if self.game != "voyage":
            raise Malformed("game", "This is not an edition of Era of Voyage.")
        if set(self.sides) != set(SIDES):
            raise Malformed("sides", "Needs a front and a back.")
        if unknown := self.ports.keys() - {BASE, *OTHER_PORTS, *DESTINATIONS}:
            raise Malformed(f"ports.{min(unknown)}", "A port's name is one capital letter.")
        if BASE not in self.ports or len(self.deck) < FEWEST_OTHER_PORTS or len(self.destinations) < 3:
            raise Malformed("ports", f"Needs port A, {FEWEST_OTHER_PORTS} of B to T, and 3 of U to Z.")

    @property
    def deck(self) -> tuple[str, ...]:
        return tuple(letter for letter in OTHER_PORTS if letter in self.ports)

    @property
    def destinations(self) -> tuple[str, ...]:
        return tuple(letter for letter in DESTINATIONS if letter in self.ports)


def read_edition(document: Mapping[str, Any]) -> Edition:
    # Checked first, since another format would otherwise be blamed for the fields that it differs in.
    if isinstance(document, Mapping) and document.get("format") != FORMAT:
        raise Malformed("format", f"This release reads format {FORMAT}.")
    return shapes.read(Edition, document)


# Read once, on import, so that the rules themselves do no I/O.
HOUSE: Mapping[str, Any] = json.loads(files(__package__).joinpath("house.json").read_text(encoding="utf-8"))
