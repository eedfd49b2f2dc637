"""The `Game` class, with what every game must supply. Its optional parts are in `hooks.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.engine import chance, limits
from assistant.engine.actions import Move, S, Seat
from assistant.engine.chance import Seed
from assistant.engine.editions import Document
from assistant.engine.hooks import EditHooks, MoveHooks, OutputHooks, ScoringHooks, ScreenHooks, SeatingHooks
from assistant.engine.options import Option, Options
from assistant.engine.paper import REFERENCE, SHEET, Entry, Printable, ScoreLabel, score_sheet
from assistant.engine.paper.player_aid import rules_aid
from assistant.engine.ranking import Number, Row, ScoreLine
from assistant.engine.ui.boards import Board

TRACK = "track"
SCORE = "score"
MODES = (TRACK, SCORE)


@dataclass(frozen=True)
class ScoreField:
    """A figure that Score only asks of each player."""

    name: str
    label: str
    allowed: range | None = None  # The whole numbers that it can be. With none, any figure will do.
    optional: bool = False
    instead_of: str = ""  # The name of a field that need not be entered once this one is.
    one_holder: bool = False  # A prize: 1 for whoever has it, which takes it from anybody else.
    worth: int = 1  # Its score line is the figure times this.

    @classmethod
    def prize(cls, name: str, label: str, worth: int = 1, *, optional: bool = False) -> "ScoreField":
        return cls(name, label, range(2), optional, one_holder=True, worth=worth)

    def line(self, value: Number | None, detail: str = "") -> ScoreLine:
        """This field's line in a `Row`."""
        return ScoreLine(self.name, self.label, value, detail)

    def value_in(self, row: Row) -> Number | None:
        return next((line.value for line in row.lines if line.field == self.name), None)


@dataclass(frozen=True)
class Rule:
    """A rule in our own words. `reading` is what we decided where the rulebook is silent or unclear."""

    id: str
    text: str
    reading: str = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    rules: tuple[Rule, ...]


class Game(MoveHooks[S], SeatingHooks[S], EditHooks[S], ScreenHooks[S], ScoringHooks[S], OutputHooks[S], ABC):
    """A game whose state is the immutable S. No method may read a clock or do I/O."""

    slug: str
    name: str
    blurb: str
    move_types: tuple[type[Move[S]], ...]
    score_fields: tuple[ScoreField, ...]
    reference: tuple[Chapter, ...] = ()
    options: tuple[Option, ...] = ()
    min_players = 1
    max_players = limits.PLAYERS
    modes: tuple[str, ...] = MODES  # Those that set-up offers. A table may have either.
    credit = ""
    accent = "teal"  # One of the accent colours in static/app.css.
    rules_version = 1

    @abstractmethod
    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> S:
        """The state before the first move. It may refuse the set-up."""

    @abstractmethod
    def moves(self, state: S, seat: int) -> Sequence[Move[S]]:
        """What `seat` may do now; where the choices are open-ended, representative ones."""

    @abstractmethod
    def result(self, state: S) -> tuple[Row, ...]:
        """The scores so far: one row for each seat, in seat order."""

    @abstractmethod
    def screen(self, state: S, seat: int | None) -> Board:
        """What `seat` sees; with no seat, the public view."""

    def is_over(self, state: S) -> bool:
        return False

    def players_declare_end(self, state: S) -> bool:
        """Whether `finish` belongs among the moves."""
        return self.is_over(state)

    def bot(self, state: S, seat: int, seed: Seed) -> Move[S] | None:
        """A sensible move for `seat`, or None to wait. `seed` differs from call to call."""
        moves = self.moves(state, seat)
        return chance.choose(moves, seed) if moves else None

    def demo_options(self) -> tuple[Options, ...]:
        """The options of each table that `tableside demo` plays."""
        return ({},)

    @cached_property
    def printables(self) -> Mapping[str, Printable]:
        """Its `prints` by name, with a plain `sheet` and `reference` unless it draws its own."""
        scoring = [field.label for field in self.score_fields]
        rows = [ScoreLabel(field.label, field=field.name, entry=Entry.NUMBER) for field in self.score_fields]
        items = {SHEET: score_sheet(self.name, self.slug, rows)}
        items |= {item.name: item for item in self.prints}
        rules = [(part.title, [(it.id, it.text, it.reading) for it in part.rules]) for part in self.reference]
        items.setdefault(REFERENCE, rules_aid(self.name, self.slug, self.blurb, rules, scoring))
        return items
