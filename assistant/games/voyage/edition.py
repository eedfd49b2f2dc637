"""The values printed on the sheets and cards, as validated data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache

from assistant.engine import (
    Document,
    Malformed,
    from_json,
    house_notice,
    load_house,
    pieces_of,
    read_values,
    to_json,
)
from assistant.engine.editions import check_keys, partial_of, whole_of
from assistant.engine.i18n import _, pgettext
from assistant.engine.limits import check_range
from assistant.games.voyage.pieces import GOODS, MOST_IN_A_BUNDLE, NO_EFFECT, NOTHING, Bundle, Effect

BASE = "A"
OTHER_PORTS = tuple("BCDEFGHIJKLMNOPQRST")
DESTINATIONS = tuple("UVWXYZ")
CARDS = (*OTHER_PORTS, *DESTINATIONS)
OTHER_PORTS_IN_BOX = 17
SIDES = ("front", "back")
COLUMN_NAMES = "abcdefg"
LONGEST_SIDE = len(COLUMN_NAMES)
LONGEST_TRACK = 60
MOST_LINES = 30
FEWEST_OTHER_PORTS = 12  # Four rounds of three cards, between shuffles.
PORT_PIECES = ("instant", "income", "investment", "effect")
LINE_PIECES = ("discovery", "bonus")

Cell = str  # A column's letter and a row's number, from "a1" at the top left.


def cell_at(column: int, row: int) -> Cell:
    return f"{COLUMN_NAMES[column]}{row + 1}"


def place_of(cell: Cell) -> tuple[int, int]:
    """Its column and row, counted from 0."""
    return COLUMN_NAMES.index(cell[0]), int(cell[1:]) - 1


def _check_immediate(field: str, effect: Effect) -> None:
    if effect.is_lasting:
        raise Malformed(f"{field}.special", _("Only an investment can have this effect."))


class Printed:
    """A port, line or track, which can be learnt one piece at a time."""

    def needs(self, piece: str) -> str:
        """The path of that piece while it is unknown, and otherwise nothing."""
        return ""


@dataclass(frozen=True, kw_only=True)
class Partial(Printed):
    """Its `unknown` pieces hold placeholders, which must never be paid, scored or shown."""

    prefix: str = ""  # Of its pieces' paths.
    unknown: frozenset[str] = frozenset()

    def needs(self, piece: str) -> str:
        return self.prefix + piece if piece in self.unknown else ""


@dataclass(frozen=True)
class Port(Printed):
    points: int
    cost: Bundle
    instant: Effect = NO_EFFECT
    income: Effect = NO_EFFECT
    effect: Effect = NO_EFFECT

    def __post_init__(self) -> None:
        check_range("points", self.points, 0, MOST_IN_A_BUNDLE)
        self.cost.check_printable("cost")
        _check_immediate("instant", self.instant)
        _check_immediate("income", self.income)


@dataclass(frozen=True)
class Investment:
    """A port's cost and points, which are learnt together."""

    cost: Bundle
    points: int

    def __post_init__(self) -> None:
        Port(self.points, self.cost)


@dataclass(frozen=True)
class PartialPort(Partial, Port):
    @classmethod
    def of(cls, letter: str, pieces: Document) -> "PartialPort":
        path, effects = f"ports.{letter}", dict(pieces)
        terms = from_json(
            Investment, effects.pop("investment", {"cost": {}, "points": 0}), f"{path}.investment"
        )
        port = from_json(Port, to_json(terms) | effects, path)
        return cls(**vars(port), prefix=f"{path}.", unknown=frozenset(PORT_PIECES - pieces.keys()))

    def needs(self, piece: str) -> str:
        return super().needs("investment" if piece in ("cost", "points") else piece)


@dataclass(frozen=True)
class Line(Printed):
    cells: tuple[Cell, ...]
    discovery: Effect = NO_EFFECT
    bonus: int = 0

    def __post_init__(self) -> None:
        if len(self.cells) < 2 or len(set(self.cells)) < len(self.cells):
            raise Malformed("cells", _("A line needs two or more different cells."))
        check_range("bonus", self.bonus, 0, MOST_IN_A_BUNDLE)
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
            return pgettext("map", "row {number}", number=self.row + 1)
        if self.column is not None:
            return pgettext("map", "column {letter}", letter=COLUMN_NAMES[self.column])
        return _("line {first}–{last}", first=self.cells[0], last=self.cells[-1])


@dataclass(frozen=True)
class PartialLine(Partial, Line):
    @classmethod
    def of(cls, cells: tuple[Cell, ...], path: str, pieces: Document) -> "PartialLine":
        """A line's pieces are named after its ends, as in `a1-d1-bonus`."""
        ends = f"{cells[0]}-{cells[-1]}"
        known = {name: pieces[f"{ends}-{name}"] for name in LINE_PIECES if f"{ends}-{name}" in pieces}
        line = from_json(Line, {"cells": list(cells), **known}, f"{path}.{ends}")
        return cls(**vars(line), prefix=f"{path}.{ends}-", unknown=frozenset(LINE_PIECES - known.keys()))


@dataclass(frozen=True)
class Milestone:
    box: int
    points: int


@dataclass(frozen=True)
class Track(Printed):
    length: int
    milestones: tuple[Milestone, ...] = ()

    def __post_init__(self) -> None:
        check_range("length", self.length, 1, LONGEST_TRACK)
        after = 0
        for index, milestone in enumerate(self.milestones):
            if not after < milestone.box <= self.length:
                raise Malformed(
                    f"milestones.{index}.box", _("Must be on the track, after the milestone before it.")
                )
            check_range(f"milestones.{index}.points", milestone.points, 0, MOST_IN_A_BUNDLE)
            after = milestone.box

    def score_needs(self, circled: int) -> str:
        """The path of the next piece that is needed to score that many circles, if there is one."""
        return ""


@dataclass(frozen=True)
class PartialTrack(Partial, Track):
    """Its pieces are `length`, `box-1`, `points-1`, `box-2` and so on. A box of 0 ends the milestones."""

    next_piece: str = ""
    matters_from: int = 0  # The first box whose score depends on `next_piece`.

    @classmethod
    def of(cls, path: str, pieces: Document) -> "PartialTrack":
        numbers = from_json(dict[str, int], dict(pieces), path)
        stones: list[dict[str, int]] = []
        while (box := numbers.get(f"box-{len(stones) + 1}")) and f"points-{len(stones) + 1}" in numbers:
            stones.append({"box": box, "points": numbers[f"points-{len(stones) + 1}"]})
        unscored = [{"box": box, "points": 0}] if box else []
        length = numbers.get("length", LONGEST_TRACK)
        checked = from_json(Track, {"length": length, "milestones": stones + unscored}, path)
        unknown = frozenset({"length"} - numbers.keys())
        track = cls(length, checked.milestones[: len(stones)], prefix=f"{path}.", unknown=unknown)
        if box:
            return replace(track, next_piece=f"points-{len(stones) + 1}", matters_from=box)
        last = stones[-1]["box"] if stones else 0
        if box is None and last < length:
            return replace(track, next_piece=f"box-{len(stones) + 1}", matters_from=last + 1)
        return track

    def score_needs(self, circled: int) -> str:
        return self.prefix + self.next_piece if self.next_piece and circled >= self.matters_from else ""


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    start: Cell
    destination: Cell

    def __post_init__(self) -> None:
        check_range("columns", self.columns, 1, LONGEST_SIDE)
        check_range("rows", self.rows, 1, LONGEST_SIDE)
        self.check_holds("start", (self.start,))
        self.check_holds("destination", (self.destination,))
        if self.start == self.destination:
            raise Malformed("destination", _("Cannot be the start cell."))

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Row by row, from the top left."""
        return tuple(_neighbours(self.columns, self.rows))

    @property
    def straight_lines(self) -> list[Line]:
        """Every whole row, then every whole column, with no bonuses."""
        rows = [tuple(cell_at(x, y) for x in range(self.columns)) for y in range(self.rows)]
        return [Line(cells) for cells in (*rows, *zip(*rows, strict=True)) if len(cells) > 1]

    @property
    def likely_lines(self) -> list[Line]:
        """Those that are asked about when they are completed: the straight ones, and a square's diagonals."""
        steps = range(self.rows) if self.rows == self.columns else ()
        diagonals = [tuple(cell_at(x, y) for x, y in enumerate(rows)) for rows in (steps, steps[::-1])]
        return self.straight_lines + [Line(cells) for cells in diagonals if cells]

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that share an edge with it."""
        return _neighbours(self.columns, self.rows)[cell]

    def check_holds(self, field: str, cells: tuple[Cell, ...]) -> None:
        if outside := [cell for cell in cells if cell not in self.cells]:
            raise Malformed(
                field,
                _(
                    "{first} is off the grid, which runs from a1 to {last}.",
                    first=outside[0],
                    last=self.cells[-1],
                ),
            )


@cache
def _neighbours(columns: int, rows: int) -> dict[Cell, tuple[Cell, ...]]:
    places = [(column, row) for row in range(rows) for column in range(columns)]
    return {
        cell_at(x, y): tuple(cell_at(*near) for near in places if abs(near[0] - x) + abs(near[1] - y) == 1)
        for x, y in places
    }


@dataclass(frozen=True)
class KnownSide:
    """A side of the sheet, as far as it has been entered."""

    grid: Grid | None = None
    lines: tuple[Line, ...] | None = None
    tracks: dict[str, Track] = field(default_factory=dict)
    goods: Bundle | None = None

    def __post_init__(self) -> None:
        if self.lines is not None:
            if not self.grid:
                raise Malformed("grid", _("This field is missing, and the lines need it."))
            if len(self.lines) > MOST_LINES:
                raise Malformed("lines", _("A side can have at most {most_lines}.", most_lines=MOST_LINES))
            for index, line in enumerate(self.lines):
                self.grid.check_holds(f"lines.{index}.cells", line.cells)
        check_keys("tracks", self.tracks, GOODS, _("The tracks are {items}.", items=", ".join(GOODS)))
        if self.goods:
            self.goods.check_printable("goods")
            if self.goods.any:
                raise Malformed("goods.any", _("Starting goods must be named."))


@dataclass(frozen=True)
class Side(Grid):
    """A side as the rules use it, with placeholders for missing values."""

    lines: tuple[Line, ...]
    tracks: Mapping[str, Track]
    goods: Bundle
    known: KnownSide

    @classmethod
    def of(cls, known: KnownSide, path: str = "", document: Document | None = None) -> "Side":
        """What is not `known` is filled in from the pieces under `path` in the `document`."""
        grid, document = vars(known.grid or Grid(5, 4, "a4", "e1")), document or {}
        at = {good: f"{path}.tracks.{good}" for good in GOODS}
        tracks = {
            good: known.tracks.get(good) or PartialTrack.of(at[good], pieces_of(document, at[good]))
            for good in GOODS
        }
        lines = known.lines
        if lines is None:
            lines = _partial_lines(known.grid, f"{path}.lines", pieces_of(document, f"{path}.lines"))
        return cls(**grid, lines=lines, tracks=tracks, goods=known.goods or NOTHING, known=known)


def _partial_lines(grid: Grid | None, path: str, pieces: Document) -> tuple[Line, ...]:
    likely = [line.cells for line in grid.likely_lines] if grid else []
    names = [f"{cells[0]}-{cells[-1]}-{name}" for cells in likely for name in LINE_PIECES]
    check_keys(path, pieces, names, _("The map has no such line."))
    return tuple(PartialLine.of(cells, path, pieces) for cells in likely)


@dataclass(frozen=True)
class Values:
    sides: dict[str, KnownSide]
    ports: dict[str, Port]
    cards: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        check_keys("sides", self.sides, SIDES, _("The sides are front and back."))
        check_keys("ports", self.ports, (BASE, *CARDS), _("A port's name is one capital letter."))
        if self.cards is None:
            return
        if len(set(self.cards)) < len(self.cards) or not set(self.cards) <= set(CARDS):
            raise Malformed("cards", _("Must be different letters from B to Z."))
        others = len(set(self.cards) & set(OTHER_PORTS))
        if others < FEWEST_OTHER_PORTS or len(self.cards) - others < 3:
            raise Malformed(
                "cards",
                _(
                    "Dealing needs {fewest_other_ports} of B to T, and 3 of U to Z.",
                    fewest_other_ports=FEWEST_OTHER_PORTS,
                ),
            )


@dataclass(frozen=True)
class Edition:
    name: str
    house: bool  # Some or all of its values are our own.
    sides: Mapping[str, Side]
    ports: Mapping[str, Port]  # Those that are wholly known.
    cards: tuple[str, ...] | None  # The letters in the box, if they are known.
    is_inferred: bool = False  # `cards` are only those entered so far, and one may be under a wrong letter.
    partial_ports: Mapping[str, PartialPort] = field(default_factory=dict)

    def port(self, letter: str) -> Port:
        return self.ports.get(letter) or self.partial_ports.get(letter) or _unknown_port(letter)

    @property
    def deck(self) -> tuple[str, ...]:
        return tuple(letter for letter in OTHER_PORTS if letter in (self.cards or CARDS))

    @property
    def possible_ports(self) -> tuple[str, ...]:
        """The letters that a real deck may turn up."""
        return OTHER_PORTS if self.is_inferred else self.deck

    @property
    def destinations(self) -> tuple[str, ...]:
        return tuple(letter for letter in DESTINATIONS if letter in (self.cards or CARDS))


@lru_cache(maxsize=64)
def _unknown_port(letter: str) -> Port:
    return PartialPort.of(letter, {})


def read_edition(document: Document) -> Edition:
    values = read_values(Values, document, HOUSE)
    seen = tuple(letter for letter in OTHER_PORTS if letter in values.ports)
    is_house = bool(house_notice(document))
    inferred = seen + DESTINATIONS if len(seen) == OTHER_PORTS_IN_BOX else None
    begun = {path.split(".")[1]: whole_of(path) for path in partial_of(document) if path.startswith("ports.")}
    return Edition(
        document["name"],
        is_house,
        {name: Side.of(values.sides.get(name, KnownSide()), f"sides.{name}", document) for name in SIDES},
        values.ports,
        values.cards or inferred,
        is_inferred=bool(inferred) and not values.cards and not is_house,
        partial_ports={
            letter: PartialPort.of(letter, pieces_of(document, at)) for letter, at in begun.items()
        },
    )


HOUSE = load_house(__package__)
