"""Statistics for one title: the distribution of scores, winning scores, and wins by seat and by role."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from math import comb, floor
from statistics import median, quantiles

from assistant.history.results import Entrant, Kind, Result

MAX_BINS = 10
TOP_SCORES = 5
MIN_SCORES_FOR_QUARTILES = 4


@dataclass(frozen=True)
class Bin:
    start: Decimal
    end: Decimal  # Not included.
    scores: int
    winning: int


@dataclass(frozen=True)
class Score:
    score: Decimal
    result: Result
    entrant: Entrant


@dataclass(frozen=True)
class WinningScores:
    plays: int
    median: Decimal
    weakest: Decimal
    usual: tuple[Decimal, Decimal] | None  # The interquartile range.


@dataclass(frozen=True)
class Spread:
    kind: Kind
    lowest_wins: bool
    plays: int
    scores: int
    median: Decimal
    top: tuple[Score, ...]
    bins: tuple[Bin, ...]
    winning: WinningScores | None
    widest_win: Score | None  # Its `score` is the margin.


@dataclass
class RoleRecord:
    role: str
    plays: int = 0
    wins: int = 0
    expected_wins: float = 0


@dataclass(frozen=True)
class SeatRecord:
    seat: int
    plays: int
    wins: int
    expected_wins: float


def spreads(results: Sequence[Result]) -> list[Spread]:
    """One for each set of scores that can be compared, the largest first."""
    pools: dict[tuple[Kind, bool], list[Result]] = defaultdict(list)
    for result in results:
        if result.scorers():
            pools[result.pool].append(result)
    return sorted(map(_spread, pools.values()), key=lambda spread: -spread.plays)


def _spread(results: list[Result]) -> Spread:
    by_play = [_by_side(result) for result in results]
    scores, merit = [score for play in by_play for score in play], results[0].merit
    won = ([it.score for it in play if it.entrant.winner] for play in by_play)
    return Spread(
        *results[0].pool,
        len(results),
        len(scores),
        median(it.score for it in scores),
        tuple(sorted(scores, key=lambda it: -merit(it.score))[:TOP_SCORES]),
        _bins(scores),
        _winning([max(winning, key=merit) for winning in won if winning], results[0]),
        max(filter(None, map(_margin, by_play)), key=lambda it: it.score, default=None),
    )


def _by_side(result: Result) -> list[Score]:
    """A score that team-mates share is counted once."""
    together = result.kind is Kind.COOPERATIVE
    scores: dict[tuple[int, Decimal], Score] = {}
    for one, score in result.scorers():
        scores.setdefault((0 if together else one.side, score), Score(score, result, one))
    return list(scores.values())


def _winning(scores: list[Decimal], like: Result) -> WinningScores | None:
    if not scores:
        return None
    quartiles = quantiles(scores, method="inclusive") if len(scores) >= MIN_SCORES_FOR_QUARTILES else None
    usual = (quartiles[0], quartiles[2]) if quartiles else None
    return WinningScores(len(scores), median(scores), min(scores, key=like.merit), usual)


def _margin(scores: list[Score]) -> Score | None:
    result = scores[0].result
    first = max(scores, key=lambda it: result.merit(it.score))
    others = [result.merit(it.score) for it in scores if it.entrant.side != first.entrant.side]
    if not (result.is_contest and first.entrant.winner and others):
        return None
    margin = result.merit(first.score) - max(others)
    return Score(margin, result, first.entrant) if margin else None


def _bins(scores: list[Score]) -> tuple[Bin, ...]:
    """The narrowest bins that fit in `MAX_BINS`, with edges at round numbers."""
    low, high = min(it.score for it in scores), max(it.score for it in scores)
    is_whole = all(it.score == int(it.score) for it in scores)
    widths = (factor * Decimal(10) ** power for power in count(0 if is_whole else -1) for factor in (1, 2, 5))
    width = next(width for width in widths if floor(high / width) - floor(low / width) < MAX_BINS)
    starts = [width * at for at in range(floor(low / width), floor(high / width) + 1)]
    held = Counter((bisect_right(starts, it.score) - 1, it.entrant.winner) for it in scores)
    return tuple(
        Bin(start, start + width, held[at, True] + held[at, False], held[at, True])
        for at, start in enumerate(starts)
    )


def seat_records(results: Sequence[Result]) -> list[SeatRecord]:
    """Only from plays whose order is known. In the others, it is just how the names were listed."""
    plays: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    expected: dict[int, float] = defaultdict(float)
    for result in results:
        for seat, entrant in enumerate(
            result.entrants if result.is_contest and result.seats_in_order else (), 1
        ):
            plays[seat] += result.quantity
            wins[seat] += result.quantity * entrant.winner
            expected[seat] += result.quantity * result.win_probability
    return [SeatRecord(seat, plays[seat], wins[seat], expected[seat]) for seat in sorted(plays)]


def role_records(results: Iterable[Result]) -> list[RoleRecord]:
    """The most played first. A role counts once in a play, and wins it if anybody who had it won."""
    records: dict[str, RoleRecord] = {}
    for result in results:
        holders: dict[str, list[Entrant]] = defaultdict(list)
        for entrant in result.entrants:
            if entrant.role:
                holders[entrant.role.casefold()].append(entrant)
        for key, theirs in holders.items():
            record = records.setdefault(key, RoleRecord(theirs[0].role))
            record.plays += result.quantity
            record.wins += result.quantity * any(one.winner for one in theirs)
            record.expected_wins += result.quantity * _chance(result, len({one.side for one in theirs}))
    return sorted(records.values(), key=lambda record: (-record.plays, record.role.casefold()))


def _chance(result: Result, sides: int) -> float:
    """That at least one of so many sides is among the winners."""
    winners = round(result.win_probability * result.sides)
    return 1 - comb(result.sides - sides, winners) / comb(result.sides, winners)
