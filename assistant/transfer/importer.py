"""Imports a file, for the import page, the command and the API. An import is all or nothing."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.utils import timezone

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.groups.models import Group, Player, new_id
from assistant.groups.services import is_time_zone
from assistant.plays.models import Alias, FoundPlay, Import, Play, PlaySeat, Title
from assistant.plays.services import changed
from assistant.tables.models import Table
from assistant.transfer.bulk import BulkRows, batches, snapshot
from assistant.transfer.details import OF_A_PLAY
from assistant.transfer.duplicates import StoredPlay
from assistant.transfer.formats import detection, text_values
from assistant.transfer.formats.import_context import Answers, ImportContext, Progress, Unclear
from assistant.transfer.formats.records import PlayRecord
from assistant.transfer.import_plan import ImportPlan, state_of
from assistant.transfer.models import SheetMapping
from assistant.transfer.outcomes import Outcome
from assistant.web.database import write_transaction

SAVING = _("Saving")
TRIES_UNLOCKED = 2
MAPPINGS_TRIED = 20
OVERWRITTEN = (
    *("table_id", "title_id", "date", "quantity", "lowest_wins", "cooperative", "ignored", "withdrawn"),
    *("notes", "location", "minutes", "deleted_at", "modified_at", *OF_A_PLAY),
)


def import_file(
    group: Group,
    content: bytes,
    file_name: str,
    answers: Answers | None = None,
    *,
    dry_run: bool = False,
    progress: Progress | None = None,
    read: detection.Read = detection.read,
) -> Outcome:
    """An unsaved `group` is created with its plays. If a Rejection is raised, nothing was written."""
    plan = plan_import(group, content, answers or Answers(), progress, read)
    _check_answers(plan)
    _check_no_open_questions(plan)
    for offer in plan.context.questions:
        if offer.field == "winners" and not offer.answer:  # The page shows it as a question.
            plan.context.notice(
                _("{text} If so, give --winners scores (winners=scores in the API).", text=offer.text)
            )
    return plan.outcome if dry_run else apply_plan(plan, file_name)


def plan_import(
    group: Group,
    content: bytes,
    answers: Answers,
    progress: Progress | None = None,
    read: detection.Read = detection.read,
) -> ImportPlan:
    context = ImportContext(answers, group.zone if group.time_zone else None, progress)
    mappings = SheetMapping.objects.filter(source__group=group.id, source__undone_at=None)
    context.remembered = [one.document for one in mappings.order_by("-source__created_at")[:MAPPINGS_TRIED]]
    history = read(content, context)
    with snapshot():
        return ImportPlan(group, history, context)


def apply_plan(plan: ImportPlan, file_name: str, phone: str = "") -> Outcome:
    """Prepares rows outside the write lock, and plans again if the group has changed in the meantime."""
    group, history, context = plan.group, plan.history, plan.context
    if plan.writes_nothing and not group._state.adding:
        return plan.outcome
    for __ in range(TRIES_UNLOCKED):
        batch = _PreparedImport(plan, file_name, phone)
        if context.progress:
            context.progress(SAVING, len(plan.written), len(plan.written))
        with write_transaction():
            _lock_tables(plan)
            if state_of(group, history) == plan.state:
                return batch.write()
        with snapshot():
            plan = ImportPlan(group, history, context)
    with write_transaction():
        _lock_tables(plan)
        return _PreparedImport(ImportPlan(group, history, context), file_name, phone).write()


def _lock_tables(plan: ImportPlan) -> None:
    """On PostgreSQL a move locks only its table's row, so `write_transaction` alone does not block it."""
    if plan.history.tables:
        list(Table.objects.select_for_update().filter(group=plan.group.id).values_list("id"))


def _check_no_open_questions(plan: ImportPlan) -> None:
    if questions := [question for question in plan.questions if question.is_open]:
        raise Unclear(questions).after(plan.context)


def _check_answers(plan: ImportPlan) -> None:
    """Rejects an answer about a name that is not in the file, which would otherwise be silently ignored."""
    answers = plan.context.answers
    for field, given, known in (
        ("player", answers.players, [match.label for match in plan.people.matches.values()]),
        ("lowest_wins", answers.lowest_wins, [game.name for game in plan.history.games]),
    ):
        if unknown := set(map(text_values.fold, given)) - set(map(text_values.fold, known)):
            raise Malformed(field, _("The file has no {quoted}.", quoted=text_values.quoted(min(unknown))))


class _PreparedImport:
    """A plan converted to database rows, ready to be written under the lock."""

    def __init__(self, plan: ImportPlan, file_name: str, phone: str) -> None:
        _check_no_open_questions(plan)
        self.plan, self.now, outcome = plan, timezone.now(), plan.outcome
        self.record = Import(
            id=new_id(),
            group_id=plan.group.id,
            file_name=text_values.line_of(file_name[:200], "name"),
            format=plan.context.format,
            phone=phone,
            added=outcome.added,
            updated=outcome.updated,
            unchanged=outcome.unchanged,
        )
        self.added, self.updated, self.seats = BulkRows(Play), BulkRows(Play), BulkRows(PlaySeat)
        self.updated_ids = [update.stored.id for update in plan.updates]
        stored = [*(None for _ in plan.additions), *(update.stored for update in plan.updates)]
        pairs = zip(plan.written, stored, strict=True)
        for index, (play, old) in enumerate(plan.context.with_progress(_("Preparing"), pairs, len(stored))):
            (self.updated if old else self.added).add(**self._fields(play, old))
            self._add_seats(play, index)
        self.found = BulkRows(FoundPlay)
        for play, ours in plan.found:
            self.found.add(source_id=self.record.id, play_id=ours.id, uuid=play.id, modified_at=play.modified)
        stamps = {update.stored.id: update.play.modified or self.now for update in plan.updates}
        self.record.changes = plan.archive.changes | {
            "players": [player.id for player in plan.people.index.made],
            "titles": [title.id for title in plan.titles.index.made],
            "marked": [title.id for title in plan.marked if not title.lowest_wins],
            "plays": plays_before_update(stamps),
            "held": plan.archive.held,
            "checksums": plan.archive.checksums,
            **plan.details.changes,
        }

    def _fields(self, play: PlayRecord, old: StoredPlay | None) -> dict[str, Any]:
        plan = self.plan
        # Only our own export records deletions, so no other format can bring back a deleted play.
        deleted = old.deleted_at if old and not plan.history.is_whole_group else play.deleted
        return {
            "uuid": play.id,
            "group_id": plan.group.id,
            "source_id": self.record.id,
            "table_id": plan.archive.table_ids[play.table] if play.table else None,
            "title_id": plan.titles.of(play.game).id,
            "date": play.date,
            "quantity": play.quantity,
            "lowest_wins": plan.lowest_wins(play),
            "cooperative": play.cooperative,
            "ignored": play.ignored,
            "withdrawn": play.withdrawn,
            "notes": play.notes,
            "location": play.location,
            "minutes": play.minutes,
            "board": play.board,
            "expansions": list(play.expansions),
            "seats_in_order": play.seats_in_order,
            "deleted_at": deleted,
            "recorded_at": play.recorded or self.now,
            "modified_at": play.modified or (self.now if old else None),
        }

    def _add_seats(self, play: PlayRecord, index: int) -> None:
        seated: set[str | None] = set()
        for number, (seat, (place, won)) in enumerate(
            zip(play.seats, self.plan.places(play), strict=True), 1
        ):
            player = self.plan.people.id_of(seat.person)
            noted = {name: value for name, value in (("lines", seat.lines), ("facts", seat.facts)) if value}
            self.seats.add(
                play_id=index,
                number=number,
                player_id=None if player in seated else player,  # The plan warns about this.
                name=seat.name,
                team=seat.team,
                role=seat.role,
                typed=seat.typed,
                score=seat.score,
                place=place,
                winner=won,
                **noted,
            )
            seated.add(player)

    def write(self) -> Outcome:
        plan = self.plan
        self._write_group()
        if plan.writes_nothing:
            return plan.outcome
        self.record.save(force_insert=True)
        if plan.context.to_remember:
            SheetMapping.objects.create(source=self.record, document=plan.context.to_remember)
        self._write_names()
        plan.archive.write()
        self.added.insert()
        self.found.insert()
        self.updated.update(self.updated_ids, OVERWRITTEN)
        for ids in batches(self.updated_ids):
            PlaySeat.objects.filter(play__in=ids).delete()
        added_ids = self.record.plays.order_by("id").values_list("id", flat=True)
        self.seats.replace("play_id", [*added_ids, *self.updated_ids])
        self.seats.insert()
        plan.details.write()
        changed(plan.group.id)
        return replace(plan.outcome, id=self.record.id)

    def _write_group(self) -> None:
        group, history = self.plan.group, self.plan.history
        zone = history.time_zone if is_time_zone(history.time_zone) else ""
        if group._state.adding:
            group.name, group.time_zone = group.name or history.name, zone or group.time_zone
            group.save(force_insert=True)
        elif zone and Group.objects.filter(id=group.id, time_zone="").update(time_zone=zone):
            group.time_zone = self.record.changes["time_zone"] = zone

    def _write_names(self) -> None:
        players, titles = self.plan.people.index, self.plan.titles.index
        Player.with_merged.bulk_create(players.made)
        Title.with_merged.bulk_create(titles.made)
        for ids in batches(self.record.changes["marked"]):
            Title.objects.filter(id__in=ids).update(lowest_wins=True)
        Alias.objects.bulk_create(
            [Alias(source=self.record, key=key, player=row) for key, row in players.new_aliases.items()]
            + [Alias(source=self.record, key=key, title=row) for key, row in titles.new_aliases.items()]
        )


def plays_before_update(stamps: Mapping[int, datetime.datetime]) -> list[dict[str, Any]]:
    """JSON copies, for undo, of the plays about to be overwritten. `stamps` has each new `modified_at`."""
    found = {}
    for ids in batches(list(stamps)):
        for play in Play.objects.filter(id__in=ids).values("id", *OVERWRITTEN):
            pk = play.pop("id")
            found[pk] = {"id": pk, "stamp": stamps[pk].isoformat(), "was": _plain(play), "seats": []}
        for seat in PlaySeat.objects.filter(play__in=ids).values():
            del seat["id"]  # type: ignore[misc]
            found[seat["play_id"]]["seats"].append(_plain(seat))
    return list(found.values())


def _plain(row: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: str(value) if isinstance(value, datetime.date | Decimal) else value
        for name, value in row.items()
    }
