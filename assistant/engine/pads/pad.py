"""A pad, and the versioned JSON document that holds one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import takewhile
from typing import Any

from assistant.engine import limits
from assistant.engine.editions import Document, check_format
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, join, ngettext
from assistant.engine.pads import validation
from assistant.engine.pads.categories import (
    HINT_LENGTH,
    LABEL_LENGTH,
    MOST_TEAMS,
    ZERO,
    Category,
    Kind,
    check_distinct,
    check_id_and_label,
    check_length,
    check_steps,
)
from assistant.engine.pads.formulas import check_formula, read_formula
from assistant.engine.pads.wording import worded
from assistant.engine.serialization import from_json, to_json
from assistant.engine.sums import Figure, as_json

FORMAT = 2
GAME = "scorepad"
NOTE_LENGTH = 300
QUICK_STEPS = (-1, 1, 5)
MOST_ITEMS = {"aliases": 20, "checks": 20, "teams": MOST_TEAMS, "variants": 10}


class Layout(StrEnum):
    """How scores are entered."""

    TOTAL = "total"
    ROUNDS = "rounds"
    TALLY = "tally"
    WINNER = "winner"
    CATEGORIES = "categories"


class Wins(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"


class SideKind(StrEnum):
    """Who gets a score: each player, each team, or everybody together."""

    PLAYERS = "players"
    TEAMS = "teams"
    TOGETHER = "together"


# These can be played without building a pad.
PLAIN = (Layout.TOTAL, Layout.ROUNDS, Layout.TALLY, Layout.WINNER)


@dataclass(frozen=True)
class TieBreak:
    row: str
    wins: Wins = Wins.HIGHEST


@dataclass(frozen=True)
class Variant:
    """An option or expansion that a table can switch on."""

    id: str
    label: str

    def __post_init__(self) -> None:
        check_id_and_label(self.id, self.label)


@dataclass(frozen=True)
class Check:
    """A formula that should be true for every player, and what to say when it is not."""

    formula: str
    message: str

    def __post_init__(self) -> None:
        for field in ("formula", "message"):
            if not getattr(self, field).strip():
                raise Malformed(field, _("A check needs a formula and a message."))
        check_formula(self.formula, "formula")
        check_length(self.message, HINT_LENGTH, "message")


@dataclass(frozen=True)
class Pad:
    name: str
    kind: Layout
    wins: Wins = Wins.HIGHEST
    sides: SideKind = SideKind.PLAYERS
    note: str = ""
    source: str = ""  # Where its scoring was taken from.
    rounds: int | None = None
    target: Figure | None = None
    start: Figure = ZERO  # Of a tally.
    steps: tuple[Figure, ...] = tuple(map(Figure.of, QUICK_STEPS))
    rows: tuple[Category, ...] = ()
    tie_breaks: tuple[TieBreak, ...] = ()

    # The rest are new in format 2.
    bgg_id: int | None = None  # At BoardGameGeek.
    aliases: tuple[str, ...] = ()  # The game's other names.
    rounds_formula: str = ""  # The number of rounds, where it depends on the players.
    ends_when: str = ""  # A formula. The game ends once it is true for anybody.
    ranked_by: tuple[TieBreak, ...] = ()  # Rows that are compared before the total.
    checks: tuple[Check, ...] = ()
    variants: tuple[Variant, ...] = ()
    teams: tuple[str, ...] = ()  # Their names.
    moderator: str = ""  # What the game calls somebody who runs it without playing.

    def __post_init__(self) -> None:
        limits.clean_name(self.name, "name")
        check_length(self.note, NOTE_LENGTH, "note")
        check_length(self.source, NOTE_LENGTH, "source")
        check_length(self.moderator, LABEL_LENGTH, "moderator")
        if self.rounds is not None:
            limits.check_range("rounds", self.rounds, 1, limits.ROUNDS)
        if self.bgg_id is not None:
            limits.check_range("bgg_id", self.bgg_id, 1, limits.LARGEST_NUMBER)
        check_steps(self.steps)
        _check_list_lengths(vars(self))
        for index, alias in enumerate(self.aliases):
            limits.clean_name(alias, f"aliases.{index}")
        for index, team in enumerate(self.teams):
            check_length(limits.clean_name(team, f"teams.{index}"), LABEL_LENGTH, f"teams.{index}")
        check_distinct([team.casefold() for team in self.teams], "teams")
        if self.kind is Layout.CATEGORIES and not self.rows:
            raise Malformed("rows", _("A pad has from 1 to {pad_rows} rows.", pad_rows=limits.PAD_ROWS))
        validation.check_rows(self)
        validation.check_formulas(self)

    @property
    def has_rounds(self) -> bool:
        return self.kind is Layout.ROUNDS

    @cached_property
    def row_named(self) -> Mapping[str, Category]:
        return {row.id: row for row in self.rows}

    @property
    def role_row(self) -> Category | None:
        return next((row for row in self.rows if row.role), None)

    @cached_property
    def in_working_order(self) -> tuple[Category, ...]:
        """Each row after those that its formulas use."""
        order = TopologicalSorter({row.id: self._needed_by(row) for row in self.rows}).static_order()
        return tuple(self.row_named[name] for name in order)

    @property
    def used_rows(self) -> set[str]:
        """The ids of the rows that some formula uses."""
        return {name for row in self.rows for name in self._needed_by(row)}

    def is_per_round(self, row: Category) -> bool:
        return self.has_rounds and not (row.once or row.role)

    def columns_for(self, names: Sequence[str]) -> list[tuple[str, ...]]:
        """Who shares each column on paper. Partners sit opposite, unless roles decide the teams."""
        count = len(names)
        if self.sides is not SideKind.PLAYERS and not self.role_row:
            count = min(count, max(2, len(self.teams)) if self.sides is SideKind.TEAMS else 1)
        return [tuple(names[first::count]) for first in range(count)]

    def rows_in(self, formula: str) -> list[Category]:
        """The rows that a formula reads, apart from their values in earlier rounds."""
        references = read_formula(formula).all_references if formula else ()
        names = (each.name for each in references if not each.looks_back)
        return [self.row_named[name] for name in names if name in self.row_named]

    def formulas(self) -> Iterator[tuple[str, str]]:
        """Every formula, after the path of its field."""
        for index, row in enumerate(self.rows):
            yield from ((f"rows.{index}.{field}", formula) for field, formula in row.formulas.items())
        yield from ((f"checks.{index}.formula", check.formula) for index, check in enumerate(self.checks))
        yield from ((name, text) for name in ("rounds_formula", "ends_when") if (text := getattr(self, name)))

    @cached_property
    def formulas_length(self) -> int:
        return sum(len(formula) for _, formula in self.formulas())

    @property
    def small_print(self) -> str:
        return join(" ", filter(None, (self.note, self.ranking_in_words)))

    @property
    def ranking_in_words(self) -> str:
        def in_words(rule: TieBreak) -> str:
            row = self.row_named[rule.row]
            if row.is_tick and not self.is_per_round(row):
                return (
                    _("{label} ticked", label=row.label)
                    if rule.wins is Wins.HIGHEST
                    else _("{label} not ticked", label=row.label)
                )
            return (
                _("highest {label}", label=row.label)
                if rule.wins is Wins.HIGHEST
                else _("lowest {label}", label=row.label)
            )

        rules_by_use = (self.ranked_by, self.tie_breaks)
        first, ties = (join(_(", then "), map(in_words, rules)) for rules in rules_by_use)
        return join(
            " ",
            filter(
                None,
                (
                    first and _("Before the total: {first}.", first=first),
                    ties and _("Ties: {ties}.", ties=ties),
                ),
            ),
        )

    @property
    def options(self) -> dict[str, Any]:
        """The default table options for this pad."""
        target = "" if self.target is None else as_json(self.target.value)
        ending = {"rounds": self.rounds or "", "target": target}
        return {"name": self.name, "wins": self.wins.value, "sides": self.sides.value, **ending}

    @property
    def summary(self) -> str:
        count = sum(row.is_shown for row in self.rows)
        layout = {
            Layout.TOTAL: _("One total"),
            Layout.ROUNDS: _("{count} rounds", count=self.rounds) if self.rounds else _("Rounds"),
            Layout.TALLY: _("Tally"),
            Layout.WINNER: _("Winner only"),
            Layout.CATEGORIES: ngettext("{count} row", "{count} rows", count),
        }[self.kind]
        if self.target and self.kind in (Layout.ROUNDS, Layout.TALLY):
            layout = _("{layout} to {target}", layout=layout, target=self.target.typed)
        wins = _("lowest wins") if self.wins is Wins.LOWEST else ""
        sides = {SideKind.TEAMS: _("teams"), SideKind.TOGETHER: _("against the game")}.get(self.sides, "")
        return join(" · ", filter(None, (layout, wins, sides)))

    def worded_formula(self, row: str) -> str:
        """A row's formula, with labels in place of ids."""
        return worded(self.row_named[row].formula, self.labels)

    @cached_property
    def labels(self) -> Mapping[str, str]:
        """As `worded` takes them."""
        choices = {f"{row.id}.{each.id}": each.label for row in self.rows for each in row.choices}
        return {each.id: each.label for each in self.rows + self.variants} | choices

    def _needed_by(self, row: Category) -> list[str]:
        others = [each for each in self.rows_in(row.points_formula) if each is not row]
        return [each.id for each in (*self.rows_in(row.formula), *others)]


def read_pad(document: Document) -> Pad:
    if document.get("game") != GAME:
        raise Malformed("game", _("Must be {game}, so this is not a score pad's file.", game=GAME))
    if not isinstance(document.get("format"), int | float):
        raise Malformed(
            "format", _("Must be a number from 1 to {format}, with no quotation marks.", format=FORMAT)
        )
    if document["format"] != 1:
        check_format(document, FORMAT)
    _check_list_lengths(document)  # Checked early, to parse no formulas.
    return from_json(Pad, {key: value for key, value in document.items() if key not in ("format", "game")})


def write_pad(pad: Pad) -> dict[str, Any]:
    """In format 1 if that can hold it, so that an older release can still open the file."""
    document = to_json(pad)
    return {"format": 1 if _fits_format_1(pad, document) else FORMAT, "game": GAME, **document}


def _check_list_lengths(document: Document) -> None:
    if isinstance(rows := document.get("rows"), list | tuple) and len(rows) > limits.PAD_ROWS:
        raise Malformed("rows", _("A pad has from 1 to {pad_rows} rows.", pad_rows=limits.PAD_ROWS))
    for name, most in MOST_ITEMS.items():
        if isinstance(items := document.get(name), list | tuple) and len(items) > most:
            raise Malformed(name, _("A pad can have at most {most}.", most=most))


def _fits_format_1(pad: Pad, document: Document) -> bool:
    references = [each for _, formula in pad.formulas() for each in read_formula(formula).all_references]
    return (
        document.keys() <= _fields_before(Pad, "bgg_id")
        and all(row.keys() <= _fields_before(Category, "least") for row in document.get("rows", ()))
        and (pad.kind is Layout.CATEGORIES or not pad.rows)
        and not any(each.function for each in references)
        and not any(row.kind is Kind.TICK and row.worth is None for row in pad.rows)
    )


def _fields_before(record: Any, first_new: str) -> set[str]:
    return set(takewhile(first_new.__ne__, (field.name for field in fields(record))))
