"""Who is first in the standings, and since when."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from assistant.history.results import Result
from assistant.history.standings import RankKey, minimum_plays, rank_key
from assistant.history.stats import Count, Snapshot, Stats

WINS_NEEDED = 3


@dataclass(frozen=True)
class Reign:
    players: tuple[str, ...]  # More than one if they are tied.
    since: Result  # From this contest on, they have had enough wins and have never been behind.


def reign(stats: Stats, retired: frozenset[str] = frozenset()) -> Reign | None:
    return stats.derived(("reign", retired), lambda: _reign(stats, retired))


def _reign(stats: Stats, retired: frozenset[str]) -> Reign | None:
    latest = {id: it.latest for id, it in stats.players.items() if it.latest and id not in retired}
    champions = champions_among(latest)
    return Reign(champions, _start_of_reign(champions, latest)) if champions else None


def champions_among(records: Mapping[str, Count | Snapshot]) -> tuple[str, ...]:
    """There are none if everybody is level."""
    champions = _champions(records)
    return () if len(champions) == len(records) > 1 else champions


def _start_of_reign(champions: tuple[str, ...], latest: Mapping[str, Snapshot]) -> Result:
    """Walks back through the contests. A reign can be long, so it recalculates only keys that change."""
    by_contest: dict[int, dict[str, Snapshot]] = defaultdict(dict)
    for id, snapshot in latest.items():
        by_contest[snapshot.number][id] = snapshot
    plays, wins = {id: it.plays for id, it in latest.items()}, {id: it.wins for id, it in latest.items()}
    minimum, keys = minimum_plays(plays.values()), _keys(latest)
    while True:
        undone = by_contest.pop(max(by_contest))
        for id, snapshot in undone.items():
            if earlier := snapshot.earlier:
                by_contest[earlier.number][id] = earlier
            plays[id], wins[id] = (earlier.plays, earlier.wins) if earlier else (0, 0)
        before, minimum = minimum, minimum_plays(plays.values())
        for id in undone if minimum == before else latest:
            keys[id] = rank_key(plays[id], wins[id], minimum)
        top = max(keys.values())
        if any(keys[id] != top or wins[id] < WINS_NEEDED for id in champions):
            return snapshot.result


def champions_around(stats: Stats, result: Result, retired: frozenset[str]) -> tuple[set[str], set[str]]:
    """The champions just before a play, and just after. Reads only the later snapshots."""
    before, after = {}, {}
    for id, totals in stats.players.items():
        snapshot = next((it for it in totals.snapshots() if it.result.order <= result.order), None)
        if snapshot and id not in retired:
            after[id] = snapshot
            if earlier := snapshot.earlier if snapshot.result.id == result.id else snapshot:
                before[id] = earlier
    return set(_champions(before)), set(_champions(after))


def _champions(snapshots: Mapping[str, Count | Snapshot]) -> tuple[str, ...]:
    keys = _keys(snapshots)
    top = max(keys.values(), default=None)
    return tuple(id for id, key in keys.items() if key == top and snapshots[id].wins >= WINS_NEEDED)


def _keys(snapshots: Mapping[str, Count | Snapshot]) -> dict[str, RankKey]:
    minimum = minimum_plays(snapshot.plays for snapshot in snapshots.values())
    return {id: rank_key(snapshot.plays, snapshot.wins, minimum) for id, snapshot in snapshots.items()}
