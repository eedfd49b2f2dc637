"""A row of a pad. Its figure is entered, or comes from a formula; its kind turns the figure into points."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.pads.formulas import check_formula, is_reserved
from assistant.engine.sums import Figure, read_figure, show
from assistant.engine.words import comma_list

LABEL_LENGTH = 30
HINT_LENGTH = 80
MOST_STEPS = 40  # In a look-up or a majority.
MOST_CHOICES = 100
MOST_QUICK_STEPS = 4
MOST_ROUND_STEPS = 9
MOST_TEAMS = 6
ZERO = Figure.of(0)


class Kind(StrEnum):
    NUMBER = "number"
    COUNT = "count"
    LOOKUP = "lookup"
    TICK = "tick"
    MAJORITY = "majority"
    FORMULA = "formula"
    CHOICE = "choice"


class Ties(StrEnum):
    """What those who tie for a majority get. The places that they fill are not awarded again."""

    POOL = "pool"  # The awards for all those places, shared.
    SPLIT = "split"  # The best of those awards, shared.
    FULL = "full"  # The best of those awards, each.


@dataclass(frozen=True)
class RowChoice:
    """One answer to a choice row."""

    id: str
    label: str
    points: Figure = ZERO
    team: int | None = None  # For a role, the team that its player joins.

    def __post_init__(self) -> None:
        check_id_and_label(self.id, self.label)
        if self.team is not None:
            limits.check_range("team", self.team, 1, MOST_TEAMS)


@dataclass(frozen=True)
class Category:
    id: str
    label: str
    kind: Kind = Kind.NUMBER
    hint: str = ""
    formula: str = ""
    worth: Figure | None = None  # Points for each one counted, for a tick, or for each past a look-up's end.
    points: tuple[Figure, ...] = ()  # For 1, 2, 3… in a look-up; for first, second… in a majority.
    zero: Figure = ZERO  # For none, in a look-up.
    fewest: bool = False
    ties: Ties = Ties.POOL
    round_down: bool = False
    most: int | None = None  # The highest figure that can be entered.
    scores: bool = True  # If not, it only serves formulas and tie-breaks.

    # The rest are new in format 2.
    least: int | None = None
    thresholds: tuple[Figure, ...] = ()  # In a look-up, the least figure that earns each of its `points`.
    choices: tuple[RowChoice, ...] = ()
    role: bool = False  # A choice that each player makes, even in a team, and that the history keeps.
    points_formula: str = ""  # Replaces its points. In it, the row's own id stands for its usual points.
    optional: bool = False
    shown: bool = False  # For a calculated row that is not in the total, and would be hidden.
    only_with: str = ""  # A variant's id.
    not_with: str = ""
    up_to: str = ""  # A formula. The keypad has a key for each number from 0 to this.
    fills_to: str = (
        ""  # A formula for what the players' figures add up to, so the last ones can be filled in.
    )
    step: int = 1  # In a round, everybody fills in the rows of one step before the next.
    once: bool = False  # On a pad of rounds, a row for the whole game.
    start: Figure = ZERO  # Of a counter on a tally.
    steps: tuple[Figure, ...] = ()  # Of a counter, in place of the pad's.

    def __post_init__(self) -> None:
        check_id_and_label(self.id, self.label)
        check_length(self.hint, HINT_LENGTH, "hint")
        if self.worth is None and (self.kind is Kind.COUNT or (self.kind is Kind.TICK and self.scores)):
            raise Malformed("worth", _("Say how many points it is worth."))
        if self.kind in (Kind.LOOKUP, Kind.MAJORITY) and not 1 <= len(self.points) <= MOST_STEPS:
            raise Malformed(
                "points", _("List from 1 to {most_steps} numbers, such as 1 3 6 10.", most_steps=MOST_STEPS)
            )
        if self.most is not None:
            limits.check_range("most", self.most, 1, limits.LARGEST_NUMBER)
        if self.least is not None and self.most is not None and self.least >= self.most:
            raise Malformed("least", _("Must be less than the most that can be entered."))
        if self.kind is Kind.FORMULA and not self.formula.strip():
            raise Malformed("formula", _("Write the formula."))
        for field, formula in self.formulas.items():
            check_formula(formula, field)
        limits.check_range("step", self.step, 1, MOST_ROUND_STEPS)
        if self.steps:
            check_steps(self.steps)
        self._check_thresholds()
        self._check_choices()

    def _check_thresholds(self) -> None:
        if self.thresholds and (self.kind is not Kind.LOOKUP or len(self.thresholds) != len(self.points)):
            raise Malformed("thresholds", _("List one figure for each of a look-up's points."))
        if any(low.value >= high.value for low, high in pairwise(self.thresholds)):
            raise Malformed("thresholds", _("List them from the lowest to the highest."))

    def _check_choices(self) -> None:
        if self.kind is not Kind.CHOICE:
            if self.choices or self.role:
                raise Malformed("kind", _("Only a row of the kind “choice” has choices or is a role."))
            return
        if not 2 <= len(self.choices) <= MOST_CHOICES:
            raise Malformed("choices", _("List from 2 to {most_choices} choices.", most_choices=MOST_CHOICES))
        check_distinct([choice.id for choice in self.choices], "choices")
        if self.formula:
            raise Malformed("formula", _("A choice is made by the players, so it has no formula."))
        if self.role and (self.points_formula or any(choice.points.value for choice in self.choices)):
            raise Malformed("role", _("A role earns no points. Use an ordinary choice for that."))

    @property
    def formulas(self) -> dict[str, str]:
        """Those that it has, by field."""
        fields = ("formula", "points_formula", "up_to", "fills_to")
        return {field: formula for field in fields if (formula := getattr(self, field))}

    @property
    def is_entered(self) -> bool:
        return not self.formula

    @property
    def is_required(self) -> bool:
        return self.is_entered and not (self.optional or self.is_tick or self.role)

    @property
    def is_in_total(self) -> bool:
        """A choice is in the total only if it can earn points."""
        earns = self.points_formula or any(choice.points.value for choice in self.choices)
        return self.scores and (self.kind is not Kind.CHOICE or bool(earns))

    @property
    def is_shown(self) -> bool:
        """Rows that only hold an intermediate result for another formula are hidden."""
        return self.is_entered or self.scores or self.shown

    @property
    def is_tick(self) -> bool:
        return self.kind is Kind.TICK and self.is_entered

    @property
    def rule(self) -> str:
        """A short description of how it scores, such as "× 3"."""
        if self.points_formula:
            return ""
        steps = [show(step.value) for step in self.points]
        if self.thresholds:
            steps = [
                format_lazy("{}+: {}", show(low.value), step)
                for low, step in zip(self.thresholds, steps, strict=True)
            ]
        listed = join(" · ", steps)
        worth = show(self.worth.value) if self.worth else ""
        return {
            Kind.COUNT: format_lazy("× {}", worth),
            Kind.TICK: _("{worth} if so", worth=worth) if worth else "",
            Kind.LOOKUP: _("{listed}, then {worth} each", listed=listed, worth=worth) if worth else listed,
            Kind.MAJORITY: _("Fewest: {listed}", listed=listed)
            if self.fewest
            else _("Most: {listed}", listed=listed),
        }.get(self.kind, "")

    def applies_with(self, variants: frozenset[str]) -> bool:
        return (not self.only_with or self.only_with in variants) and self.not_with not in variants

    def read(self, value: Figure | str) -> Figure:
        """An entry as it is stored. For a choice, that is its id, with its position from 1 as the value."""
        if self.kind is not Kind.CHOICE:
            return value if isinstance(value, Figure) else read_figure(value, "args.value")
        if choice := self.choice_called(value.typed if isinstance(value, Figure) else value):
            return replace(Figure.of(self.choices.index(choice) + 1), typed=choice.id)
        raise Malformed(
            "args.value", _("Must be one of: {items}.", items=comma_list(each.id for each in self.choices))
        )

    def choice_called(self, name: str) -> RowChoice | None:
        """By its id, or else by its label in any letter case."""
        given = name.casefold()
        by_label = (each for each in self.choices if each.label.casefold() == given)
        return next((each for each in self.choices if each.id == given), next(by_label, None))

    def choice_at(self, position: Decimal | Fraction) -> RowChoice:
        return self.choices[int(position) - 1]

    def check_figure(self, figure: Figure) -> None:
        value = figure.value
        if self.kind is Kind.CHOICE:
            return
        if self.most is not None and value > self.most:
            raise Malformed(
                "args.value", _("{label} can be at most {most}.", label=self.label, most=self.most)
            )
        if self.least is not None and value < self.least:
            raise Malformed(
                "args.value", _("{label} must be at least {least}.", label=self.label, least=self.least)
            )
        if self.kind is Kind.TICK and value not in (0, 1):
            raise Malformed("args.value", _("{label} is a tick: 1 for yes, and 0 for no.", label=self.label))
        is_count = self.up_to or (self.kind is Kind.LOOKUP and not self.thresholds)
        if is_count and (value < 0 or value != int(value)):
            raise Malformed(
                "args.value", _("{label} is a count, so it must be a whole number from 0.", label=self.label)
            )

    def points_for(self, figure: Fraction, everybodys: Sequence[Fraction]) -> Fraction:
        worth = Fraction(self.worth.value) if self.worth else Fraction(0)
        match self.kind:
            case Kind.COUNT:
                return figure * worth
            case Kind.TICK:
                return (worth if self.worth else Fraction(1)) if figure else Fraction(0)
            case Kind.LOOKUP:
                lows = [Fraction(low.value) for low in self.thresholds] or range(1, len(self.points) + 1)
                listed = (self.zero, *self.points)[bisect_right(lows, figure)]
                return Fraction(listed.value) + worth * max(math.floor(figure - lows[-1]), 0)
            case Kind.MAJORITY:
                return self._award(figure, everybodys)
            case Kind.CHOICE:
                return Fraction(self.choice_at(figure).points.value)
        return figure

    def _award(self, figure: Fraction, everybodys: Sequence[Fraction]) -> Fraction:
        """The points for a majority, given every player's figure."""
        if not self.fewest and figure <= 0:  # A player with none cannot have the most.
            return Fraction(0)
        ahead = sum(other < figure if self.fewest else other > figure for other in everybodys)
        tied = everybodys.count(figure)
        places = tied if self.ties is Ties.POOL else 1
        award = sum((Fraction(step.value) for step in self.points[ahead : ahead + places]), Fraction(0))
        share = award if self.ties is Ties.FULL else award / tied
        return Fraction(math.trunc(share)) if self.round_down else share


def check_length(text: str, most: int, field: str) -> None:
    if len(limits.characters(text)) > most:
        raise Malformed(field, _("Can have at most {most} characters.", most=most))


def check_id_and_label(id: str, label: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_]{0,23}", id):
        raise Malformed("id", _("Must be up to 24 small letters, digits and _, beginning with a letter."))
    if is_reserved(id):
        raise Malformed("id", _("“{id}” has a meaning of its own in formulas.", id=id))
    check_length(limits.clean_name(label, "label"), LABEL_LENGTH, "label")


def check_distinct(names: Sequence[str], field: str) -> None:
    for index, name in enumerate(names):
        if name in names[:index]:
            raise Malformed(f"{field}.{index}", _("“{name}” is there twice.", name=name))


def check_steps(steps: Sequence[Figure]) -> None:
    if not 1 <= len({step.value for step in steps} - {0}) == len(steps) <= MOST_QUICK_STEPS:
        raise Malformed(
            "steps",
            _(
                "List 1 to {most_quick_steps} different amounts, such as -1 1 5.",
                most_quick_steps=MOST_QUICK_STEPS,
            ),
        )
