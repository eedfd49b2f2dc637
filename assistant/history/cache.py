"""An in-memory cache of each group's plays and their statistics, validated against the group's revision."""

import threading
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from itertools import islice
from operator import attrgetter
from sys import intern

from django.db import transaction
from django.db.models import TextField
from django.db.models.functions import Cast

from assistant.engine import limits
from assistant.history.models import Change
from assistant.history.results import Result, Scope, StoredSeat, result_of
from assistant.history.stats import Stats
from assistant.plays.models import Play, PlayQuerySet, PlaySeat, Revision
from assistant.web.lru import WeightedLRUCache

MAX_CACHED_PLAYS = 15_000  # Over all groups: about 35 MB.
HISTORY_WEIGHT, STATS_WEIGHT = 50, 3  # The cache weight of each when empty, in plays.
SCOPES_PER_PLAY = 5  # Its own game and all games, each for all time and for a period, plus one.
MAX_CHANGES = 200  # Beyond this, an incremental update is no faster than a rebuild.
# Recent plays are the likeliest to be reopened or edited, so a checkpoint is kept from before this many.
CHECKPOINT_LAG = 8

_PLAY_FIELDS = ("id", "uuid", "title", "date", "quantity", "lowest_wins", "cooperative", "seats_in_order")
_SEAT_FIELDS = ("number", "player", "team", Cast("score", TextField()), "place", "winner", "role")
_order = attrgetter("order")


@dataclass(frozen=True)
class _CachedStats:
    checkpoint: Stats
    current: Stats | None = None  # None once a play after the checkpoint has changed.


class GroupHistory:
    """A group's counted plays at one revision, with cached `Stats` for each scope."""

    def __init__(self, revision: int, results: list[Result], by_title: dict[str, list[Result]]) -> None:
        self.revision = revision
        self.results = results  # Oldest first.
        self._by_title = by_title
        self._highest_id = 0
        self._stats: WeightedLRUCache[Scope, _CachedStats] = WeightedLRUCache(
            SCOPES_PER_PLAY * (len(results) + STATS_WEIGHT * len(by_title)) + HISTORY_WEIGHT
        )
        self._lock = threading.Lock()

    @classmethod
    def of(cls, revision: int, results: Collection[Result]) -> "GroupHistory":
        ordered, by_title = sorted(results, key=_order), defaultdict(list)
        for result in ordered:
            by_title[result.title].append(result)
        history = cls(revision, ordered, dict(by_title))
        history._highest_id = max((result.id for result in results), default=0)
        return history

    @cached_property
    def years(self) -> list[int]:
        """The years that have a play, latest first."""
        years, end = [], len(self.results)
        while end and (date := self.results[end - 1].date):
            years.append(date.year)
            end = bisect_left(
                self.results, date.year, hi=end, key=lambda result: result.date.year if result.date else 0
            )
        return years

    @property
    def titles(self) -> Collection[str]:
        return self._by_title.keys()

    def find(self, play_id: int) -> Result | None:
        newest_first = reversed(self.results) if play_id <= self._highest_id else ()
        return next((result for result in newest_first if result.id == play_id), None)

    def within(self, scope: Scope, after: Result | None = None) -> list[Result]:
        results = self.results
        if scope.titles is not None and len(scope.titles) == 1:
            results = self._by_title.get(min(scope.titles), [])
        start = bisect_right(results, after.order, key=_order) if after else 0
        return [result for result in results[start:] if scope.contains(result)]

    def latest(self, scope: Scope, limit: int) -> list[Result]:
        return list(islice(filter(scope.contains, reversed(self.results)), limit))

    def stats(self, scope: Scope) -> Stats:
        """Record scores are shown only for chosen titles, so only those scopes have them."""
        with self._lock:  # All the phones at a table ask at once. Only the first calculates.
            cached = self._stats.get(scope) or _CachedStats(Stats(has_records=scope.titles is not None))
            if cached.current:
                return cached.current
            rest = self.within(scope, cached.checkpoint.last)
            checkpoint = cached.checkpoint.after(rest[:-CHECKPOINT_LAG])
            current = checkpoint.after(rest[-CHECKPOINT_LAG:])
            self._cache_stats(scope, _CachedStats(checkpoint, current))
            return current

    def with_changes(
        self, revision: int, play_ids: Collection[int], fresh: Sequence[Result]
    ) -> "GroupHistory":
        """A copy with those plays replaced by `fresh`. Keeps the stats and checkpoints that still hold."""
        stale = [result for play_id in play_ids if (result := self.find(play_id))]
        touched, by_title = [*stale, *fresh], dict(self._by_title)
        for title in {result.title for result in touched}:
            removed, added = ([one for one in some if one.title == title] for some in (stale, fresh))
            if theirs := _replaced(by_title.pop(title, []), removed, added):
                by_title[title] = theirs
        history = GroupHistory(revision, _replaced(self.results, stale, fresh), by_title)
        history._highest_id = max([self._highest_id, *play_ids])
        for scope, cached in self._stats.items():
            orders = [result.order for result in touched if scope.contains(result)]
            last = cached.checkpoint.last
            if not orders:
                history._cache_stats(scope, cached)
            elif last and last.order < min(orders):
                history._cache_stats(scope, _CachedStats(cached.checkpoint))
        return history

    def with_results(self, revision: int, results: Sequence[Result]) -> "GroupHistory":
        """A copy with all its plays replaced. Usually few differ, so most cached stats are kept."""
        old = {result.id: result for result in self.results}
        fresh = [result for result in results if old.pop(result.id, None) != result]
        changed = {*old, *(result.id for result in fresh)}
        if len(changed) > MAX_CHANGES:
            return GroupHistory.of(revision, results)
        return self.with_changes(revision, changed, fresh)

    def _cache_stats(self, scope: Scope, cached: _CachedStats) -> None:
        self._stats.put(scope, cached, STATS_WEIGHT + (cached.current or cached.checkpoint).entries)


def _replaced(results: list[Result], stale: Sequence[Result], fresh: Sequence[Result]) -> list[Result]:
    results = results.copy()
    for result in stale:
        del results[bisect_left(results, result.order, key=_order)]
    for result in fresh:
        insort(results, result, key=_order)
    return results


_histories: WeightedLRUCache[str, GroupHistory] = WeightedLRUCache(MAX_CACHED_PLAYS)
_load_locks = [threading.Lock() for _ in range(16)]  # Striped, so loading one group blocks few others.


def history_of(group_id: str) -> GroupHistory:
    with _load_locks[hash(group_id) % len(_load_locks)]:
        # Read before the plays. If they change in between, the next request reads them again.
        revision = Revision.objects.filter(group=group_id).values_list("number", flat=True).first() or 0
        cached = _histories.get(group_id)
        if cached and cached.revision == revision:
            return cached
        plays = Play.objects.counted()
        if cached and (changed := _changed_since(group_id, cached.revision, revision)):
            history = cached.with_changes(revision, changed, _read(plays.filter(id__in=changed)))
        else:
            results = _read(plays.filter(group=group_id))
            history = cached.with_results(revision, results) if cached else GroupHistory.of(revision, results)
        # Cache only after the commit, because the number of a rolled-back revision is reused.
        weight = HISTORY_WEIGHT + len(history.results)
        transaction.on_commit(lambda: _histories.put(group_id, history, weight))
        return history


def _changed_since(group_id: str, old: int, new: int) -> set[int]:
    """The ids of the plays that changed. Empty if some revision in between has no `Change` row."""
    if not 0 < new - old <= MAX_CHANGES:
        return set()
    changes = Change.objects.filter(group=group_id, revision__gt=old, revision__lte=new)
    plays = list(changes.values_list("play_id", flat=True))
    return set(plays) if len(plays) == new - old else set()


def _read(plays: PlayQuerySet) -> list[Result]:
    """A play that changes between the two queries has a newer revision, so it is read again."""
    seats: dict[int, list[StoredSeat]] = defaultdict(list)
    rows = PlaySeat.objects.filter(play__in=plays.values("id")).order_by("play", "number")
    # As text, each distinct score is made a Decimal once. Django would do it for every row.
    score_of = cache(lambda text: text and round(Decimal(text), limits.DECIMAL_PLACES))
    for play, number, player, team, score, *rest in rows.values_list("play", *_SEAT_FIELDS).iterator():
        seats[play].append(StoredSeat(number, player and intern(player), team, score_of(score), *rest))
    results = []
    for row in plays.order_by().values_list(*_PLAY_FIELDS).iterator():
        id, uuid, title, date, quantity, lowest_wins, cooperative, in_order = row
        about = (id, uuid, intern(title), date, quantity, lowest_wins, cooperative)
        results.append(result_of(*about, seats.pop(id, []), seats_in_order=in_order))
    return results
