"""Detects which of a file's plays the group already has: by id, or else by result."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F

from assistant.plays.models import FoundPlay, Play, PlaySeat
from assistant.transfer.bulk import batches
from assistant.transfer.formats.records import PlayRecord

# Values of `Import.format`. In these, plays with different ids are different, however alike.
FORMATS_WITH_IDS = frozenset({"BG Stats export", "BoardGameGeek plays", "Tableside export"})

SeatResult = tuple[str | None, Decimal | None, bool]  # The player, the score, and whether they won.


class StoredPlay(NamedTuple):
    id: int
    uuid: UUID
    table_id: str | None
    modified_at: datetime.datetime | None
    recorded_at: datetime.datetime
    deleted_at: datetime.datetime | None
    withdrawn: bool
    title_id: str
    date: datetime.date | None
    quantity: int
    notes: str
    location: str
    minutes: int | None
    board: str
    expansions: list[dict[str, Any]]
    seats_in_order: bool


class Fingerprint(NamedTuple):
    """The facts about a play that every format records, for matching plays that share no id."""

    title_id: str
    date: datetime.date | None
    players: frozenset[str | None]
    results: frozenset[tuple[SeatResult, int]]


def fingerprint_of(title_id: str, date: datetime.date | None, seats: Iterable[SeatResult]) -> Fingerprint:
    """The winner counts only if there is no score, since a spreadsheet may not say whether lowest wins."""
    results = Counter((player, score, score is None and won) for player, score, won in seats)
    return Fingerprint(
        title_id, date, frozenset(player for player, _, _ in results), frozenset(results.items())
    )


class Candidates:
    """Stored plays by fingerprint. Each can be matched to only one of the file's plays."""

    def __init__(self, plays: Iterable[tuple[Fingerprint, StoredPlay]], distinct: Collection[int]) -> None:
        self._plays: dict[Fingerprint, list[StoredPlay]] = defaultdict(list)
        self._distinct: set[Fingerprint] = set()
        self._left = Counter[object]()  # How many are unmatched, by game, date and players.
        for fingerprint, stored in plays:
            if stored.id in distinct:
                self._distinct.add(fingerprint)
            else:
                self._plays[fingerprint].append(stored)
                self._left[fingerprint[:3]] += 1

    def __bool__(self) -> bool:
        return bool(self._plays or self._distinct)

    def take(self, fingerprint: Fingerprint, play: PlayRecord) -> StoredPlay | None:
        alike = self._plays.get(fingerprint, []) if fingerprint.date or fingerprint.players else []
        for index, stored in enumerate(alike):
            if not (play.table and stored.table_id):  # Plays from different tables are never duplicates.
                self._left[fingerprint[:3]] -= 1
                return alike.pop(index)
        return None

    def has_same_result(self, fingerprint: Fingerprint) -> bool:
        return fingerprint in self._distinct

    def has_same_players(self, fingerprint: Fingerprint) -> bool:
        return self._left[fingerprint[:3]] > 0


class StoredPlays:
    """The group's plays, indexed by table and by every id that an import has known them under."""

    def __init__(self, group_id: str) -> None:
        self._plays = Play.objects.filter(group=group_id).order_by("id")
        self._found = FoundPlay.objects.filter(source__group=group_id)
        self._unclaimed = {row[0]: StoredPlay(*row) for row in self._plays.values_list(*StoredPlay._fields)}
        self.by_table = {one.table_id: one for one in self._unclaimed.values() if one.table_id}
        self.by_uuid: dict[UUID, StoredPlay] = {}
        self._seen: dict[UUID, datetime.datetime | None] = {}
        under_other_ids = self._found.exclude(uuid=F("play__uuid")).order_by("id")
        for uuid, play_id, modified in under_other_ids.values_list("uuid", "play", "modified_at"):
            self.by_uuid[uuid] = self._unclaimed[play_id]
            self._seen.setdefault(uuid, modified)
        self.by_uuid |= {one.uuid: one for one in self._unclaimed.values()}

    @cached_property
    def roles(self) -> dict[tuple[int, str | None], str]:
        """By play and player."""
        seats = PlaySeat.objects.filter(play__in=self._plays, player__isnull=False).exclude(role="")
        return {(play, player): role for play, player, role in seats.values_list("play", "player", "role")}

    def claim(self, stored: StoredPlay) -> bool:
        """Marks the play as matched by id. Returns False if it already was."""
        return self._unclaimed.pop(stored.id, None) is not None

    def last_change(self, stored: StoredPlay, uuid: UUID) -> datetime.datetime:
        """The time that a file's copy must be newer than to replace the play or a copy matched earlier."""
        ours = stored.modified_at or stored.recorded_at
        return max(ours, self._seen.get(uuid) or ours)

    def candidates(
        self, days: Collection[tuple[str, datetime.date | None]], format: str, after_id: int
    ) -> Candidates:
        """The unmatched plays with those (title id, date) pairs."""
        near = [
            one
            for one in self._unclaimed.values()
            if (one.title_id, one.date) in days and not one.withdrawn and one.id > after_id
        ]
        seats: dict[int, list[SeatResult]] = defaultdict(list)
        for ids in batches([one.id for one in near]):
            rows = PlaySeat.objects.filter(play__in=ids).order_by()
            for play_id, player, score, won in rows.values_list("play", "player", "score", "winner"):
                seats[play_id].append((player, score, won))
        distinct: set[int] = set()
        if near and format in FORMATS_WITH_IDS:
            distinct.update(self._plays.filter(source__format=format).values_list("id", flat=True))
            distinct.update(self._found.filter(source__format=format).values_list("play", flat=True))
        return Candidates(
            ((fingerprint_of(one.title_id, one.date, seats[one.id]), one) for one in near), distinct
        )
