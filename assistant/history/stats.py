"""Running totals over a series of plays: wins, ratings, streaks and record scores."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from assistant.history.ratings import PROVISIONAL_UNDER, START, Skill, rate
from assistant.history.results import Entrant, Kind, Result
from assistant.web.lru import WeightedLRUCache

T = TypeVar("T")
Pool = tuple[str, Kind, bool]  # A title's id and a `Result.pool`. Scores are comparable within a pool.
MAX_DERIVED = 16


@dataclass(slots=True, eq=False, repr=False)  # Never changed, but a frozen one is slow to make.
class Snapshot:
    """A player's result in one contest, and their totals after it. Linked to their previous one."""

    number: int  # The contest's position among all those in the `Stats`, from 1.
    result: Result
    entrant: Entrant
    plays: int  # Their contests so far, this one included.
    wins: int
    rating: int
    streak: int  # Wins in a row, or as a negative number, contests without one.
    longest_streak: int
    earlier: "Snapshot | None"

    @property
    def change(self) -> int:
        return self.rating - (self.earlier.rating if self.earlier else START)

    def backwards(self) -> Iterator["Snapshot"]:
        snapshot: Snapshot | None = self
        while snapshot:
            yield snapshot
            snapshot = snapshot.earlier


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class BestScore:
    """A score that was the best so far, linked to the one that it beat. A tie does not beat it."""

    score: Decimal
    result: Result
    holders: tuple[Entrant, ...]
    earlier: "BestScore | None"

    def backwards(self) -> Iterator["BestScore"]:
        best: BestScore | None = self
        while best:
            yield best
            best = best.earlier


class Count(NamedTuple):
    plays: int = 0
    wins: int = 0

    @property
    def win_rate(self) -> float:
        return self.wins / (self.plays or 1)

    def after(self, quantity: int, won: bool) -> "Count":
        return Count(self.plays + quantity, self.wins + quantity * won)


@dataclass(slots=True)
class PlayerStats:
    """One player's totals."""

    cooperative: Count = Count()  # noqa: RUF009 (a tuple)
    undecided: Count = Count()  # noqa: RUF009 (competitive, with no winner)
    solo: Count = Count()  # noqa: RUF009
    expected_wins: float = 0
    rated_plays: int = 0
    latest: Snapshot | None = None

    @property
    def contests(self) -> Count:
        return Count(self.latest.plays, self.latest.wins) if self.latest else Count()

    @property
    def all(self) -> Count:
        return Count(*map(sum, zip(self.contests, self.cooperative, self.undecided, self.solo, strict=True)))

    @property
    def rating(self) -> int | None:
        return self.latest.rating if self.latest else None

    @property
    def is_provisional(self) -> bool:
        return self.rated_plays < PROVISIONAL_UNDER

    def snapshots(self) -> Iterator[Snapshot]:
        """The newest first."""
        return self.latest.backwards() if self.latest else iter(())


class Stats:
    """Immutable, so that it can be cached and extended by `after`. Record scores are optional."""

    def __init__(self, *, has_records: bool = True) -> None:
        self.has_records = has_records
        self.plays = 0
        self.entries = 0  # Plays, with each counted once whatever its quantity.
        self.contests = 0  # Counted in the same way.
        self.last: Result | None = None
        self.plays_by_title: dict[str, int] = {}
        # By title and player: contests played, and contests won.
        self._played: Counter[tuple[str, str]] = Counter()
        self._won: Counter[tuple[str, str]] = Counter()
        self.players: dict[str, PlayerStats] = {}
        self.records: dict[Pool, BestScore] = {}
        self.personal_bests: dict[tuple[str, Pool], BestScore] = {}
        self._skills: dict[str, Skill] = {}
        self._derived: WeightedLRUCache[Hashable, Any] = WeightedLRUCache(MAX_DERIVED)

    def after(self, results: Iterable[Result]) -> "Stats":
        """A copy with later results added. They must be in order, oldest first."""
        stats = copy(self)
        stats.plays_by_title, stats._skills = dict(self.plays_by_title), dict(self._skills)
        stats.records, stats.personal_bests = dict(self.records), dict(self.personal_bests)
        stats._played, stats._won = self._played.copy(), self._won.copy()
        stats.players = {player: copy(totals) for player, totals in self.players.items()}
        stats._derived = WeightedLRUCache(MAX_DERIVED)
        for result in results:
            stats._add(result)
        return stats

    def contests_by_title(self) -> dict[str, dict[str, Count]]:
        """Enough to name each title's champion, without calculating that title's own `Stats`."""
        counts: dict[str, dict[str, Count]] = {title: {} for title in self.plays_by_title}
        for (title, player), plays in self._played.items():
            counts[title][player] = Count(plays, self._won[title, player])
        return counts

    def derived(self, key: Hashable, calculate: Callable[[], T]) -> T:
        """Memoises a value that depends only on these plays and `key`."""
        cached: tuple[T] | None = self._derived.get(key)
        if cached is None:
            self._derived.put(key, cached := (calculate(),))
        return cached[0]

    def _add(self, result: Result) -> None:
        self.plays += result.quantity
        self.entries += 1
        self.last = result
        self.plays_by_title[result.title] = self.plays_by_title.get(result.title, 0) + result.quantity
        if result.is_contest:
            self._add_contest(result)
        else:
            self._add_unrated(result)
        if self.has_records:
            self._add_scores(result)

    def _totals_of(self, player: str) -> PlayerStats:
        return self.players.get(player) or self.players.setdefault(player, PlayerStats())

    def _add_unrated(self, result: Result) -> None:
        for entrant in result.entrants:
            if entrant.player:
                totals = self._totals_of(entrant.player)
                if result.kind is Kind.SOLO:
                    totals.solo = totals.solo.after(result.quantity, entrant.winner)
                elif result.kind is Kind.COOPERATIVE:
                    totals.cooperative = totals.cooperative.after(result.quantity, entrant.winner)
                else:
                    totals.undecided = totals.undecided.after(result.quantity, entrant.winner)

    def _add_contest(self, result: Result) -> None:
        self.contests += 1
        self._skills |= rate(result, self._skills)
        for entrant in result.entrants:
            if player := entrant.player:
                totals = self._totals_of(player)
                totals.expected_wins += result.quantity * result.win_probability
                totals.rated_plays += 1
                totals.latest = self._snapshot(result, entrant, self._skills[player], totals.latest)
                self._played[result.title, player] += result.quantity
                if entrant.winner:
                    self._won[result.title, player] += result.quantity

    def _snapshot(self, result: Result, entrant: Entrant, skill: Skill, earlier: Snapshot | None) -> Snapshot:
        plays, wins, streak, longest = (
            (earlier.plays, earlier.wins, earlier.streak, earlier.longest_streak) if earlier else (0, 0, 0, 0)
        )
        if entrant.winner:
            wins, streak = wins + result.quantity, streak + 1 if streak > 0 else 1
            longest = max(longest, streak)
        else:
            streak = streak - 1 if streak < 0 else -1
        plays += result.quantity
        return Snapshot(self.contests, result, entrant, plays, wins, skill.rating, streak, longest, earlier)

    def _add_scores(self, result: Result) -> None:
        if not (scorers := result.scorers()):
            return
        pool = (result.title, *result.pool)
        top = max((score for _, score in scorers), key=result.merit)
        if _beats(top, record := self.records.get(pool)):
            holders = tuple(one for one, score in scorers if score == top)
            self.records[pool] = BestScore(top, result, holders, record)
        for one, score in scorers:
            if one.player and _beats(score, best := self.personal_bests.get((one.player, pool))):
                self.personal_bests[one.player, pool] = BestScore(score, result, (one,), best)


def _beats(score: Decimal, best: BestScore | None) -> bool:
    return not best or (score < best.score if best.result.lowest_wins else score > best.score)
