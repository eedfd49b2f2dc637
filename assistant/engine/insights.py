"""Game-specific statistics: the facts that a game stores with each play, and the charts made from them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from statistics import fmean
from typing import Any, Generic, TypeVar

from assistant.engine.actions import Action, S
from assistant.engine.i18n import _, format_lazy, localize

K = TypeVar("K", bound=Hashable)
Facts = Mapping[str, Any]  # JSON. Another player is named by the number of their seat.
MOST_BARS = 12


@dataclass(frozen=True)
class Transition(Generic[S]):
    """An action that has not been undone, with the states before and after it."""

    action: Action
    before: S
    after: S


@dataclass(frozen=True)
class Who:
    """A player on the group's roster."""

    name: str
    id: str


@dataclass(frozen=True)
class SeatResult:
    """How one seat did in one play."""

    play: int  # The same for every seat of the play.
    seat: int
    who: Who | None  # None for an anonymous seat.
    winner: bool
    score: float | None = None
    lines: Mapping[str, float] = field(default_factory=dict)  # By field, those that have a value.
    labels: Mapping[str, str] = field(default_factory=dict)
    facts: Facts = field(default_factory=dict)  # Empty unless the play was tracked.


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    plays: int  # How many plays the value is based on.
    shown: str = ""  # In place of the value.
    note: str = ""
    mark: float | None = None  # A value to compare it with.
    parts: tuple[float, ...] = ()  # Stacked segments, named by the chart's `legend`.


@dataclass(frozen=True)
class BarChart:
    """A bar chart. One with no bars is not shown."""

    title: str
    about: str
    bars: Sequence[Bar]
    legend: tuple[str, ...] = ()
    folded: bool = False


class Insights(Generic[S]):
    def extract_facts(self, end: S, deeds: Sequence[Transition[S]]) -> Mapping[int, Facts]:
        """The facts to store for each seat of a tracked game, from its last state and its transitions."""
        return {}

    def charts(self, showings: Sequence[SeatResult]) -> Iterable[BarChart]:
        """Charts made from the result of each seat in a group's plays, which come oldest first."""
        return ()


def grouped(
    results: Iterable[SeatResult], key: Callable[[SeatResult], K | None]
) -> dict[K, list[SeatResult]]:
    """The results by their keys, in order of first appearance. Those whose key is None are left out."""
    groups: dict[K, list[SeatResult]] = defaultdict(list)
    for result in results:
        if (group := key(result)) is not None:
            groups[group].append(result)
    return groups


def by_player(showings: Iterable[SeatResult]) -> dict[Who, list[SeatResult]]:
    return grouped(showings, lambda result: result.who)


def plays_in(showings: Iterable[SeatResult]) -> int:
    return len({result.play for result in showings})


def rounded(value: float) -> str:
    """To one decimal place, and none where that is 0."""
    return localize(f"{round(value, 1) + 0.0:.1f}".removesuffix(".0"))  # Adding 0.0 turns -0.0 into 0.0.


def longest_first(bars: Iterable[Bar]) -> list[Bar]:
    return sorted(bars, key=lambda bar: (-bar.value, -bar.plays, bar.label))[:MOST_BARS]


def share_bar(label: str, some: int, whole: int, plays: int) -> Bar:
    """A percentage, with both counts in its note."""
    return Bar(
        label, some / whole, plays, f"{some / whole:.0%}", _("{some} of {whole}", some=some, whole=whole)
    )


def mean_bar(label: str, values: Sequence[float], plays: int, others: Sequence[float], whose: str) -> Bar:
    """The mean of `values`, with a mark at the mean of any `others`. `whose` names them in the note."""
    if not others:
        return Bar(label, fmean(values), plays)
    return Bar(
        label,
        fmean(values),
        plays,
        note=format_lazy("{} {}", whose, rounded(fmean(others))),
        mark=fmean(others),
    )


def averages(showings: Iterable[SeatResult], figure: Callable[[SeatResult], float | None]) -> list[Bar]:
    """Each player's mean of a figure, over the plays that have it."""
    figures = {
        who: [value for result in theirs if (value := figure(result)) is not None]
        for who, theirs in by_player(showings).items()
    }
    return [Bar(who.name, fmean(values), len(values)) for who, values in figures.items() if values]


def targeting_bars(showings: Sequence[SeatResult], fact: str) -> list[Bar]:
    """How often each player targets each other in a play that they share. `fact` lists target seats."""
    plays = grouped((one for one in showings if one.who and fact in one.facts), lambda one: one.play)
    counts: dict[tuple[Who, Who], list[int]] = defaultdict(list)
    for seats in plays.values():
        for one, other in permutations(seats, 2):
            assert one.who
            assert other.who
            counts[one.who, other.who].append(one.facts[fact].count(other.seat))
    return longest_first(
        Bar(
            _("{attacker} on {target}", attacker=one.name, target=other.name),
            fmean(times),
            len(times),
            note=_("{count} in all", count=sum(times)),
        )
        for (one, other), times in counts.items()
        if any(times)
    )
