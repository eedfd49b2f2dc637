"""Works out what undoing an import would remove, and what must stay. Nothing is written here."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from assistant.editions.models import Edition
from assistant.pads.models import SavedPad
from assistant.plays.models import FoundPlay, Import, Play
from assistant.tables.models import Table
from assistant.transfer.archive_import import checksum
from assistant.transfer.details import FILLED_PLAYS, FILLED_TITLES, GIVEN_TITLES, Values
from assistant.transfer.import_plan import revision_of


@dataclass(frozen=True)
class UndoSummary:
    removed: int = 0
    reverted: int = 0
    kept_changed: int = 0
    kept_shared: int = 0
    tables: int = 0
    tables_reverted: int = 0
    editions: int = 0
    pads: int = 0
    may_be_shared: bool = False  # A later import predates the recording of shared plays.
    titles_reverted: int = 0


class PlayRow(NamedTuple):
    id: int
    uuid: UUID
    source_id: str | None
    table_id: str | None
    modified_at: datetime.datetime | None
    deleted_at: datetime.datetime | None
    withdrawn: bool


class UndoPlan:
    """Anything that another import also holds is handed to it, and is removed when that one is undone."""

    def __init__(self, record: Import) -> None:
        self.record, self.revision = record, revision_of(record.group_id)
        live = Import.objects.filter(group=record.group_id, undone_at=None)
        self.others = list(live.exclude(id=record.id).order_by("created_at"))
        rows = Play.objects.filter(group=record.group_id).order_by().values_list(*PlayRow._fields)
        self.plays = {row[0]: PlayRow(*row) for row in rows}
        self.removed: list[PlayRow] = []
        self.changed: list[PlayRow] = []
        self.shared: list[PlayRow] = []
        self.reverted: list[dict[str, Any]] = []  # Entries from `importer.plays_before_update`.
        self.passed_plays: dict[Import, list[int]] = defaultdict(list)
        self.passed_changes: list[tuple[Import, str, Any]] = []  # The import, a key of `changes`, an entry.
        self.passed_details: list[tuple[Import, str, str, Values]] = []  # The same, with a row's id.
        self._read_other_imports()
        added = [play for play in self.plays.values() if play.source_id == record.id]
        self.tables = self._classify_tables()
        for play in added:
            self._classify_added(play)
        for old in record.changes["plays"]:
            if (updated := self.plays.get(old["id"])) and updated.source_id != record.id:
                self._classify_updated(updated, old)
        self.emptied_titles = self._titles_to_empty()
        self.emptied_plays = self._plays_to_empty()
        options = Table.objects.filter(group=record.group_id).values_list("id", "game", "options")
        self._staying = [
            (game, chosen) for pk, game, chosen in options if self.tables.get(pk, [0])[0] is not None
        ]
        self.editions = self._editions_to_remove()
        self.pads = self._pads_to_remove()

    @property
    def summary(self) -> UndoSummary:
        gone = sum(old_version is None for old_version, _ in self.tables.values())
        is_unknown = any(o.unchanged is None and o.created_at > self.record.created_at for o in self.others)
        return UndoSummary(
            _count_active(self.removed),
            len(self.reverted) + len(self.emptied_plays),
            _count_active(self.changed),
            _count_active(self.shared),
            gone,
            len(self.tables) - gone,
            len(self.editions),
            len(self.pads),
            is_unknown and bool(self.removed),
            len(self.emptied_titles),
        )

    def _read_other_imports(self) -> None:
        others = {other.id: other for other in self.others}
        # For each play, the imports that hold it, with the time of each one's copy.
        self._holders: dict[int, dict[Import, datetime.datetime | None]] = defaultdict(dict)
        found = FoundPlay.objects.filter(source__group=self.record.group_id).exclude(source=self.record)
        for play_id, source, modified in found.order_by("id").values_list("play", "source", "modified_at"):
            self._holders[play_id][others[source]] = modified
        self._updates: dict[int, dict[Import, dict[str, Any]]] = defaultdict(dict)
        for record in (self.record, *self.others):
            for old in record.changes["plays"]:
                self._updates[old["id"]][record] = old
                if record != self.record:  # Older imports recorded only the plays that they updated.
                    self._holders[old["id"]].setdefault(record, None)
        self._held = {
            (kind, key): other
            for other in reversed(self.others)
            if other.created_at > self.record.created_at
            for kind, keys in other.changes.get("held", {}).items()
            for key in keys
        }

    def _is_changed(self, play: PlayRow) -> bool:
        """Whether somebody has changed it since the import, even if a file then overwrote the change."""
        updates = self._updates.get(play.id, {}).values()
        versions = {play.modified_at, *(_moment(old["was"]["modified_at"]) for old in updates)}
        versions -= {_moment(old["stamp"]) for old in updates}
        # BG Stats' times are local, so they can be ahead of ours. Unlike ours, they are whole seconds.
        return any(at and at > self.record.created_at and at.microsecond for at in versions)

    def _holder(self, play: PlayRow) -> Import | None:
        return self._held.get(("tables", play.table_id)) or next(iter(self._holders.get(play.id, ())), None)

    def _classify_tables(self) -> dict[str, list[Any]]:
        """The tables to remove or truncate. A table and its play are kept or removed together."""
        plays = {play.table_id: play for play in self.plays.values() if play.table_id}
        going = {}
        for table_id, versions in self.record.changes["tables"].items():
            play, holder = plays.get(table_id), self._held.get(("tables", table_id))
            if play and self._is_changed(play):
                continue
            if play and play.source_id == self.record.id:
                holder = self._holder(play)
            if holder:
                self.passed_changes.append((holder, "tables", {table_id: versions}))
            else:
                going[table_id] = versions
        return going

    def _classify_added(self, play: PlayRow) -> None:
        if self._is_changed(play):
            self.changed.append(play)
        elif holder := self._holder(play):
            self.shared.append(play)
            self.passed_plays[holder].append(play.id)
        else:
            self.removed.append(play)

    def _classify_updated(self, play: PlayRow, old: dict[str, Any]) -> None:
        stamp = datetime.datetime.fromisoformat(old["stamp"])
        if play.table_id in self.record.changes["tables"]:
            holder = self._held.get(("tables", play.table_id))
        else:
            copies = self._holders.get(play.id, {})
            holder = next((other for other, at in copies.items() if at and at >= stamp), None)
        if play.table_id in self.tables:
            self.reverted.append(old)
        elif self._is_changed(play):
            self.changed.append(play)
        elif play.modified_at != stamp:  # Another import has updated it again.
            self.shared.append(play)
        elif holder:
            self.shared.append(play)
            if holder not in self._updates[play.id]:
                self.passed_changes.append((holder, "plays", [old]))
        else:
            self.reverted.append(old)

    def _titles_to_empty(self) -> dict[str, Values]:
        """The details that it filled in, apart from those that another import also gives."""
        emptied: dict[str, Values] = defaultdict(dict)
        for title_id, values in self.record.changes.get(FILLED_TITLES, {}).items():
            for name, value in values.items():
                given = ((o, o.changes.get(GIVEN_TITLES, {}).get(title_id, {})) for o in self.others)
                if holder := next((other for other, theirs in given if theirs.get(name) == value), None):
                    self.passed_details.append((holder, FILLED_TITLES, title_id, {name: value}))
                else:
                    emptied[title_id][name] = value
        return emptied

    def _plays_to_empty(self) -> dict[str, Values]:
        """Likewise. A later file of the same format is taken to give a play the same details."""
        gone, emptied = {play.id for play in self.removed}, {}
        later = [
            o for o in self.others if o.format == self.record.format and o.created_at > self.record.created_at
        ]
        for key, values in self.record.changes.get(FILLED_PLAYS, {}).items():
            if int(key) in self.plays and int(key) not in gone:
                if holder := next(
                    (other for other in later if other in self._holders.get(int(key), ())), None
                ):
                    self.passed_details.append((holder, FILLED_PLAYS, key, values))
                else:
                    emptied[key] = values
        return emptied

    def _editions_to_remove(self) -> list[str]:
        used = {(game, options.get("edition")) for game, options in self._staying}
        editions = Edition.objects.filter(id__in=self.record.changes["editions"])
        return [
            e.id for e in editions if self._is_removed("editions", e.id, e.document, (e.game, e.key) in used)
        ]

    def _pads_to_remove(self) -> list[str]:
        used = {options.get("pad") for _, options in self._staying}
        pads = SavedPad.objects.filter(group=self.record.group_id, slug__in=self.record.changes["pads"])
        return [
            pad.slug for pad in pads if self._is_removed("pads", pad.slug, pad.document, pad.slug in used)
        ]

    def _is_removed(self, kind: str, key: str, document: dict[str, Any], is_used: bool) -> bool:
        now = checksum(document)
        if self.record.changes.get("checksums", {}).get(key, now) != now:
            return False
        if holder := self._held.get((kind, key)):
            self.passed_changes += [(holder, kind, [key]), (holder, "checksums", {key: now})]
        return not holder and not is_used


def _moment(text: str | None) -> datetime.datetime | None:
    return datetime.datetime.fromisoformat(text) if text else None


def _count_active(plays: Iterable[PlayRow]) -> int:
    return sum(not play.deleted_at and not play.withdrawn for play in plays)
