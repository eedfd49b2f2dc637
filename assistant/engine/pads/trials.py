"""Trying a pad out: example figures for a few players and rounds, and what the pad makes of them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.pads.calculation import CalculatedBox, Calculation, Entries, RunningTotals, Setting
from assistant.engine.pads.categories import Category, Kind
from assistant.engine.pads.pad import Layout, Pad, SideKind
from assistant.engine.pads.rounds import NO_TOTALS, ScoredRound, rounds_for
from assistant.engine.sums import Figure

USUAL_FIGURES = (3, 2, 1, 4)  # By column.
PLAYER_COUNTS = range(2, len(USUAL_FIGURES) + 1)
ROUND_COUNTS = range(1, 4)
# A pad of plain rounds, or of one total, has a box that is none of its rows.
_SCORE = Category("total", _("Score"))


@dataclass(frozen=True)
class Trial:
    """The table that a pad is tried at."""

    players: int = 2
    rounds: int = 1
    variants: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Example:
    """One box."""

    key: str  # "ROUND.COLUMN.ROW", where round 0 is the whole game.
    typed: str
    usual: Figure | None  # What it holds until something is typed.
    figure: Figure | None
    mistake: str = ""


@dataclass(frozen=True)
class ExampleRow:
    round: int
    row: Category
    boxes: tuple[Example, ...]

    @property
    def title(self) -> str:
        return (
            _("Round {round}: {label}", round=self.round, label=self.row.label)
            if self.round
            else self.row.label
        )

    @property
    def options(self) -> dict[str, str]:
        """For a tick or a choice, the label of each value."""
        return (
            {"1": _("Yes"), "0": _("No")}
            if self.row.is_tick
            else {it.id: it.label for it in self.row.choices}
        )

    @property
    def field(self) -> str:
        """As the `score` action takes it."""
        if not self.round:
            return self.row.id
        return str(self.round) if self.row is _SCORE else f"{self.round}.{self.row.id}"


@dataclass(frozen=True)
class TrialResult:
    rows: tuple[ExampleRow, ...]
    first_column: Mapping[str, CalculatedBox]  # For a round's rows, in the first round.
    failed_checks: tuple[tuple[int, int, Sequence[int]], ...]  # Each a round, a check and its columns.


def column_count(pad: Pad, trial: Trial) -> int:
    return {SideKind.TOGETHER: 1, SideKind.TEAMS: 2}.get(pad.sides, trial.players)


def try_out(pad: Pad, trial: Trial, typed: Mapping[str, str]) -> TrialResult:
    """`typed` is by `Example.key`. A row's id alone stands for its first box."""
    sides = tuple(range(column_count(pad, trial)))
    planned = (rounds_for(pad, len(sides), trial.variants) or 0) if pad.has_rounds else 0
    played = min(trial.rounds, planned or trial.rounds) if pad.has_rounds else 0
    rows: list[ExampleRow] = []
    first_column: dict[str, CalculatedBox] = {}
    failed: list[tuple[int, int, Sequence[int]]] = []
    totals: Mapping[int, RunningTotals] = {}
    for number in (*range(1, played + 1), 0):
        setting = Setting(pad, trial.variants, number or played, planned, in_a_round=bool(number))
        earlier = [totals.get(side, NO_TOTALS) for side in sides]
        ours = list(_example_rows(Calculation(setting, [Entries({}, each) for each in earlier]), typed))
        figures = [{it.row.id: figure for it in ours if (figure := it.boxes[at].figure)} for at in sides]
        calculation = Calculation(setting, list(map(Entries, figures, earlier)))
        if number:
            scores = {} if setting.rows else {at: it[_SCORE.id] for at, it in enumerate(figures)}
            scored = ScoredRound(setting, sides, scores, dict(enumerate(figures)), totals)
            calculation, totals = scored.calculation, scored.after
        rows += ours
        first_column = {row.id: calculation.columns[0][row.id] for row in setting.rows} | first_column
        failed += [(number, check, columns) for check, columns in calculation.failed_checks()]
    return TrialResult(tuple(rows), first_column, tuple(failed))


def _example_rows(blank: Calculation, typed: Mapping[str, str]) -> Iterator[ExampleRow]:
    setting = blank.setting
    number = setting.round if setting.in_a_round else 0
    has_score = (number and not setting.rows) or (setting.pad.kind is Layout.TOTAL and setting.pad.rows)
    for row in ((_SCORE,) if has_score else ()) + setting.rows:
        if row.is_entered:
            yield ExampleRow(number, row, tuple(_examples(row, number, blank, typed)))


def _examples(row: Category, number: int, blank: Calculation, typed: Mapping[str, str]) -> Iterator[Example]:
    left = blank.whole_value_of(row.fills_to, 0) if row.fills_to else None
    for column in range(len(blank.entries)):
        key, usual = f"{number}.{column}.{row.id}", _usual(row, column, blank, left)
        text = typed.get(key) or (typed.get(row.id, "") if number <= 1 and not column else "")
        example = Example(key, text, usual, usual)
        try:
            if text:
                row.check_figure(figure := row.read(text))
                example = replace(example, figure=figure)
        except Malformed as mistake:
            example = replace(example, mistake=mistake.problem)
        if left is not None and example.figure:
            left = max(left - int(example.figure.value), 0)
        yield example


def _usual(row: Category, column: int, blank: Calculation, left: int | None) -> Figure | None:
    """A figure within the row's limits. `left` is what remains of the sum that it fills to."""
    if row.optional or (row.is_tick and blank.setting.in_a_round):
        return None
    if row.kind is Kind.CHOICE:
        return row.read(row.choices[column % len(row.choices)].id)
    if row.is_tick:
        return Figure.of(int(column == 0))
    if row.start.value:
        return row.start
    usual = USUAL_FIGURES[column]
    if row.thresholds:
        usual = math.ceil(row.thresholds[min(usual, len(row.thresholds)) - 1].value)
    if left is not None and column == len(blank.entries) - 1:
        usual = left
    up_to = blank.whole_value_of(row.up_to, column) if row.up_to else None
    usual = min(limit for limit in (usual, row.most, up_to, left) if limit is not None)
    return Figure.of(max(usual, row.least or 0, 0))
