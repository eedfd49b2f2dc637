"""An in-memory cache of each table's timeline. It only saves replaying the log."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction

from assistant.engine import limits
from assistant.engine.timeline import Timeline
from assistant.tables.models import Table
from assistant.web.lru import WeightedLRUCache

# Weight is counted in positions, one for each action and about 2 kB each. An edition weighs up to this.
TABLE_WEIGHT = 20
LONG_TABLE = 2000
MOST_MISSING = 50  # Other workers may have added actions. So few are quick to catch up with.


class _Entry(NamedTuple):
    group_id: str
    seating: object  # It differs once a player is renamed or merged.
    timeline: Timeline


# Each kind of table has its own cache, so that neither a full hall nor one long game evicts the others.
_followed: WeightedLRUCache[str, _Entry] = WeightedLRUCache(100_000)
_long: WeightedLRUCache[str, _Entry] = WeightedLRUCache(limits.ACTIONS_A_TABLE + LONG_TABLE)
_kept: WeightedLRUCache[str, _Entry] = WeightedLRUCache(4000)
_followers: Counter[str] = Counter()


def timeline_of(table: Table) -> Timeline:
    """At least as new as `table`, which may have been read just before a tap."""
    return _up_to_date(table, _cached(table))


def without_replay(table: Table, earlier: tuple[Table, Timeline] | None = None) -> Timeline | None:
    """Like `timeline_of`, but None if that would take long. `earlier` is what that gave a moment ago."""
    if earlier and _seating(earlier[0]) == _seating(table):
        return _up_to_date(table, earlier[1])
    cached = _cached(table)
    missing = table.version - (cached.version if cached else 0)
    return _up_to_date(table, cached) if missing <= MOST_MISSING else None


@contextmanager
def following(table_id: str) -> Iterator[None]:
    """For as long as a stream is open. Call it on the event loop only."""
    _followers[table_id] += 1
    try:
        yield
    finally:
        _followers[table_id] -= 1
        if not _followers[table_id]:
            del _followers[table_id]
            if entry := _followed.pop(table_id):
                _put(table_id, entry)


def replayed(table: Table) -> Timeline:
    return _caught_up(table, Timeline(table.starting_position()))


def store_on_commit(table: Table, timeline: Timeline) -> None:
    """Caches the timeline on commit, so that the cache is never ahead of the database."""
    transaction.on_commit(lambda: _put(table.id, _Entry(table.group_id, _seating(table), timeline)))


def forget(group_id: str) -> None:
    for cache in _caches():
        cache.forget(lambda entry: entry.group_id == group_id)


def forget_all() -> None:
    for cache in _caches():
        cache.forget()


def _caches() -> tuple[WeightedLRUCache[str, _Entry], ...]:
    return _followed, _long, _kept


def _cached(table: Table) -> Timeline | None:
    entry = _followed.get(table.id) or _long.get(table.id) or _kept.get(table.id)
    return entry.timeline if entry and entry.seating == _seating(table) else None


def _up_to_date(table: Table, known: Timeline | None) -> Timeline:
    if known and known.version >= table.version:
        return known
    timeline = _caught_up(table, known) if known else replayed(table)
    store_on_commit(table, timeline)
    return timeline


def _seating(table: Table) -> object:
    return table.seats, table.latecomers


def _caught_up(table: Table, timeline: Timeline) -> Timeline:
    missing = table.actions.filter(number__gt=timeline.version)
    return timeline.replay(action.for_engine() for action in missing)


def _put(table_id: str, entry: _Entry) -> None:
    version = entry.timeline.version
    chosen = _followed if table_id in _followers else _long if version >= LONG_TABLE else _kept
    chosen.put(table_id, entry, TABLE_WEIGHT + version)
    for other in _caches():
        if other is not chosen:
            other.pop(table_id)
