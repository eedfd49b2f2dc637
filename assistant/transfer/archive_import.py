"""Imports the tables, editions and pads in Tableside's own export, beside those that the group has.

They get new ids, since the original group may be on the same server. They are matched to existing
ones by creation time, which every copy keeps.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from itertools import count
from typing import Any

from django.utils.text import slugify

from assistant.editions.models import Edition
from assistant.engine import limits
from assistant.engine.errors import Refusal
from assistant.engine.i18n import _
from assistant.engine.pads.pad import Layout
from assistant.groups.models import Group, new_id
from assistant.pads.models import SavedPad
from assistant.pads.services import SLUG_LENGTH
from assistant.tables import pubsub
from assistant.tables.models import Action, Table
from assistant.tables.setup import check_room_for_tables
from assistant.transfer.bulk import BulkRows
from assistant.transfer.formats.import_context import Problem
from assistant.transfer.formats.records import History, SavedDocument, TableRecord
from assistant.transfer.matching import PlayerMatcher

REMATCH = "rematch-"


class ArchiveImport:
    """Prepares the rows when it is constructed. Nothing is saved until `write`."""

    def __init__(self, group: Group, history: History, people: PlayerMatcher) -> None:
        self.group, self.people = group, people
        self.editions, self.pads, self.tables, self.actions = map(
            BulkRows, (Edition, SavedPad, Table, Action)
        )
        self.new_editions: list[str] = []
        self.new_pads: list[str] = []
        self.table_ids: dict[TableRecord, str] = {}
        self.advanced: dict[
            TableRecord, int | None
        ] = {}  # Tables that are new (None) or gain moves (old version).
        self.in_sync: set[TableRecord] = set()  # Tables whose log will equal the file's after the import.
        self.edition_ids: dict[str, str] = {}
        self.slugs: dict[str, str] = {}
        self.checksums: dict[str, str] = {}  # Of new editions and pads, so that undo can detect edits.
        self.notices: list[Problem] = []
        if history.is_whole_group:
            self.edition_ids = self._match_editions(history.editions)
            self.slugs = self._match_pads(history.pads)
            self._match_tables(history.tables)

    @property
    def changes(self) -> dict[str, Any]:
        tables = {
            self.table_ids[log]: [old_version, len(log.actions)] for log, old_version in self.advanced.items()
        }
        return {"editions": self.new_editions, "pads": self.new_pads, "tables": tables}

    @property
    def held(self) -> dict[str, list[str]]:
        """Everything in the file, new or not. Undoing another import leaves these alone."""
        return {
            "editions": list(self.edition_ids.values()),
            "pads": list(self.slugs.values()),
            "tables": [self.table_ids[log] for log in self.in_sync],
        }

    def write(self) -> None:
        for rows in (self.editions, self.pads, self.tables, self.actions):
            rows.insert()
        for log, old_version in self.advanced.items():
            if old_version is not None:
                table_id, version = self.table_ids[log], len(log.actions)
                Table.objects.filter(id=table_id).update(
                    version=version, status=log.status, updated_at=_last_action_at(log)
                )
                pubsub.table_changed(table_id, version)

    def _match_editions(self, editions: Sequence[SavedDocument]) -> dict[str, str]:
        ours = list(Edition.objects.filter(group=self.group.id))
        ids = {}
        for saved in editions:
            game = saved.document["game"]
            if not (same := next((one for one in ours if _is_same(one, saved)), None)):
                # If the group already has its own edition, the file's is added as an ordinary one.
                own = saved.own and not any(one.own and one.game == game for one in ours)
                ours.append(same := Edition(game=game, own=own, document={}))
                self.new_editions.append(same.id)
                self.checksums[same.id] = checksum(saved.document)
                self.editions.add(id=same.id, game=game, own=own, **self._row_fields(saved))
            ids[saved.id] = same.id
        _check_room(self.new_editions, sum(not one.own for one in ours), limits.EDITIONS, "editions")
        return ids

    def _match_pads(self, given: Sequence[SavedDocument]) -> dict[str, str]:
        ours = list(SavedPad.objects.filter(group=self.group.id))
        taken = {*Layout, "new", "preview", *(pad.slug for pad in ours)}
        slugs = {}
        for saved in given:
            if same := next((one for one in ours if _is_same(one, saved)), None):
                slugs[saved.id] = same.slug
                continue
            stem = slugify(saved.id)[: SLUG_LENGTH + 4] or "pad"
            slug = next(slug for n in count(1) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)
            taken.add(slug)
            slugs[saved.id] = slug
            self.new_pads.append(slug)
            self.checksums[slug] = checksum(saved.document)
            self.pads.add(slug=slug, **self._row_fields(saved))
            _check_room(self.new_pads, len(ours) + len(self.new_pads), limits.PADS, "pads")
        return slugs

    def _row_fields(self, saved: SavedDocument) -> dict[str, Any]:
        return {"group_id": self.group.id, "document": saved.document, "created_at": saved.created}

    def _match_tables(self, logs: Sequence[TableRecord]) -> None:
        tables = Table.objects.filter(group=self.group.id).values_list("id", "key", "game", "created_at")
        ours = {(game, created): table_id for table_id, _, game, created in tables}
        self.keys = {key for _, key, _, _ in tables}
        logged: dict[str, list[str]] = defaultdict(list)
        actions = Action.objects.filter(table__group=self.group.id)
        for table_id, action in actions.values_list("table", "client_id"):
            logged[table_id].append(action)
        known = {log: table_id for log in logs if (table_id := ours.pop((log.game, log.created), ""))}
        if len(logs) > len(known):
            check_room_for_tables(len(tables) + len(logs) - len(known))
        self.table_ids = {log: known.get(log) or new_id() for log in logs}
        self.rematches = {REMATCH + log.id: REMATCH + table_id for log, table_id in self.table_ids.items()}
        for number, log in enumerate(logs, 1):
            here, there = logged[self.table_ids[log]], [action.id for action in log.actions]
            if there[: len(here)] == here:
                self.in_sync.add(log)
                if log not in known:
                    self._add_table(log)
                if log not in known or len(there) > len(here):
                    self.advanced[log] = len(here) if log in known else None
                    self._add_actions(log, len(here))
            elif here[: len(there)] != there:
                message = _(
                    "It has been played on differently here, so this group's log and result are kept."
                )
                self.notices.append(Problem(_("table {number}", number=number), message))

    def _add_table(self, log: TableRecord) -> None:
        table_id, key = self.table_ids[log], self.rematches.get(log.key, log.key)
        self.keys.add(key := table_id if key in self.keys else key)
        options = dict(log.options)
        for name, renamed in (("edition", self.edition_ids), ("pad", self.slugs)):
            if options.get(name) in renamed and (name == "edition" or log.edition):
                options[name] = renamed[options[name]]
        self.tables.add(
            id=table_id,
            group_id=self.group.id,
            key=key,
            game=log.game,
            rules_version=log.rules_version,
            mode=log.mode,
            options=options,
            seats=[{"name": name, "player": self.people.use(person)} for name, person in log.seats],
            roles=list(log.roles),
            seats_in_order=log.seats_in_order,
            edition=log.edition,
            created_at=log.created,
            status=log.status,
            version=len(log.actions),
            updated_at=_last_action_at(log),
        )

    def _add_actions(self, log: TableRecord, old_version: int) -> None:
        for number, action in enumerate(log.actions[old_version:], old_version + 1):
            self.actions.add(
                table_id=self.table_ids[log],
                number=number,
                client_id=action.id,
                seat=action.seat,
                type=action.type,
                args=action.args | ({"player": self.people.use(action.joiner)} if action.joiner else {}),
                phone=action.phone,
                phone_owner_id=self.people.use(action.phone_owner),
                at=action.at,
            )


def checksum(document: dict[str, Any]) -> str:
    return sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()


def _is_same(ours: Edition | SavedPad, saved: SavedDocument) -> bool:
    return ours.created_at == saved.created or ours.document == saved.document


def _check_room(new: Sequence[str], total: int, most: int, what: str) -> None:
    if new and total > most:
        raise Refusal(
            "too_many",
            _(
                "With this file the group would have more than {most} {what}. Delete some first.",
                most=most,
                what=what,
            ),
        )


def _last_action_at(log: TableRecord) -> datetime:
    return log.actions[-1].at if log.actions else log.created
