"""Undoes an import: removes what it added and reverts what it overwrote, following an `UndoPlan`."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from assistant.editions.models import Edition
from assistant.engine.common_actions import Join
from assistant.engine.errors import Refusal
from assistant.engine.i18n import _
from assistant.groups.models import Grant, Group, Link, Player, new_id
from assistant.pads.models import SavedPad
from assistant.plays.models import Import, Play, PlaySeat, Title, UndoArchive
from assistant.plays.services import changed
from assistant.tables import pubsub, timeline_cache
from assistant.tables.models import Action, Table
from assistant.transfer.bulk import BulkRows, batches, delete_rows, snapshot
from assistant.transfer.details import empty_again
from assistant.transfer.import_plan import revision_of
from assistant.transfer.importer import OVERWRITTEN
from assistant.transfer.restore import archive_of
from assistant.transfer.undo_plan import UndoPlan, UndoSummary
from assistant.web.database import write_transaction


def preview_undo(record: Import) -> UndoSummary:
    """Raises the same Refusal that the undo would."""
    with snapshot():
        record = Import.objects.get(id=record.id)
        if record.undone_at:
            return UndoSummary()
        plan = UndoPlan(record)
        _check_untouched(record.changes["tables"], Table.objects.all())
        return plan.summary


def undo_import(record: Import) -> None:
    """Idempotent. The work is prepared before the write lock is taken, so other writes are not held up."""
    with snapshot():
        prepared = _prepare(record.id)
    with write_transaction():
        if prepared and prepared[0].revision != revision_of(record.group_id):
            prepared = _prepare(record.id)
        if prepared:
            _apply(*prepared)


def _prepare(import_id: str) -> tuple[UndoPlan, UndoArchive | None] | None:
    record = Import.objects.get(id=import_id)
    if record.undone_at:
        return None
    plan = UndoPlan(record)
    return plan, archive_of(plan)


def _apply(plan: UndoPlan, archive: UndoArchive | None) -> None:
    record, changes = plan.record, plan.record.changes
    _check_untouched(changes["tables"], Table.objects.select_for_update())
    if archive:
        archive.save(force_insert=True)
    _hand_over(plan)
    record.found_plays.all().delete()
    for ids in batches([play.id for play in plan.removed]):
        PlaySeat.objects.filter(play__in=ids).delete()
        delete_rows(Play, ids)
    _revert_plays(record.group_id, plan.reverted)
    empty_again(plan.emptied_titles, plan.emptied_plays)
    _revert_tables(plan.tables)
    Edition.objects.filter(id__in=plan.editions).delete()
    SavedPad.objects.filter(group=record.group_id, slug__in=plan.pads).delete()
    for title_ids in batches(changes["marked"]):
        Title.with_merged.filter(id__in=title_ids).update(lowest_wins=False)
    _remove_names(record)
    if zone := changes.get("time_zone"):
        Group.objects.filter(id=record.group_id, time_zone=zone).update(time_zone="")
    record.undone_at, record.changes = timezone.now(), {}
    record.save()
    changed(record.group_id)
    if plan.tables:
        pubsub.access_changed(record.group_id)


def _hand_over(plan: UndoPlan) -> None:
    """Transfers what another import also holds to that import, so that undoing it removes them."""
    for other, play_ids in plan.passed_plays.items():
        for ids in batches(play_ids):
            Play.objects.filter(id__in=ids).update(source=other)
    for other, key, entries in plan.passed_changes:
        if isinstance(entries, list):
            other.changes[key] += entries
        else:
            other.changes.setdefault(key, {}).update(entries)
    for other, key, row_id, values in plan.passed_details:
        other.changes[key].setdefault(row_id, {}).update(values)
    heirs = {*plan.passed_plays, *(other for other, *__ in plan.passed_changes)}
    for other in heirs | {other for other, *__ in plan.passed_details}:
        for key in ("players", "titles"):
            other.changes[key] += plan.record.changes[key]
        other.save(update_fields=["changes"])


def _check_untouched(tables: Mapping[str, list[Any]], stored: QuerySet[Table]) -> None:
    for ids in batches(list(tables)):
        now = dict(stored.filter(id__in=ids).values_list("id", "version"))
        if any(now.get(table_id) != tables[table_id][1] for table_id in ids):
            raise Refusal(
                "played_since",
                _(
                    "One of its tables has gone on since, and those moves would be lost. "
                    "Undo any later import first, or delete plays one by one."
                ),
            )


def _revert_plays(group_id: str, before: list[dict[str, Any]]) -> None:
    players = _survivors(Player.with_merged.filter(group=group_id).values_list("id", "merged_into"))
    titles = _survivors(Title.with_merged.filter(group=group_id).values_list("id", "merged_into"))
    plays, seats, ids = BulkRows(Play), BulkRows(PlaySeat), []
    for old in before:
        if old["was"]["title_id"] in titles:
            ids.append(old["id"])
            plays.add(**old["was"] | {"title_id": titles[old["was"]["title_id"]]})
            seated: set[str | None] = set()
            for seat in old["seats"]:
                player = players.get(seat["player_id"])
                seats.add(**seat | {"player_id": None if player in seated else player})
                seated.add(player)
    plays.update(ids, OVERWRITTEN)
    for some in batches(ids):
        PlaySeat.objects.filter(play__in=some).delete()
    seats.insert()


def _survivors(rows: Any) -> dict[str, str]:
    return {pk: merged_into or pk for pk, merged_into in rows}


def _revert_tables(tables: Mapping[str, list[Any]]) -> None:
    for table_id, (old_version, __) in tables.items():
        if old_version is not None:
            _truncate_log(table_id, old_version)
    for ids in batches([table_id for table_id, (old_version, __) in tables.items() if old_version is None]):
        Link.objects.filter(table_id__in=ids).delete()
        Table.objects.filter(id__in=ids).delete()


def _truncate_log(table_id: str, version: int) -> None:
    """Servers and phones assume that a log only grows, so the truncated log moves to a new table id."""
    table = Table.objects.defer(None).get(id=table_id)
    key, table.id, table.version = table.key, new_id(), version
    table.key = table.id
    table.save(force_insert=True)
    Action.objects.filter(table=table_id, number__lte=version).update(table=table)
    Play.objects.filter(table_id=table_id).update(table_id=table.id)
    Link.objects.filter(table_id=table_id).update(table_id=table.id)
    Table.objects.filter(id=table_id).delete()
    Table.objects.filter(id=table.id).update(key=key, status=timeline_cache.replayed(table).position.status)
    for earlier in Import.objects.filter(group=table.group_id, changes__icontains=table_id):
        if table_id in earlier.changes["tables"]:
            earlier.changes["tables"][table.id] = earlier.changes["tables"].pop(table_id)
        if table_id in (held := earlier.changes.get("held", {}).get("tables", [])):
            held[held.index(table_id)] = table.id
        for old in earlier.changes["plays"]:
            if old["was"]["table_id"] == table_id:
                old["was"]["table_id"] = table.id
        earlier.save()


def _remove_names(record: Import) -> None:
    group_id, changes = record.group_id, record.changes
    titles = set(Play.objects.filter(group=group_id).order_by().values_list("title", flat=True).distinct())
    _delete_unused(Title.with_merged.filter(group=group_id), set(changes["titles"]), titles)
    _delete_unused(
        Player.with_merged.filter(group=group_id), set(changes["players"]), _players_in_use(group_id)
    )
    # Keep the aliases of rows that it created. Drop the rest: a wrong match may be why it is undone.
    made = {*changes["players"], *changes["titles"]}
    aliases = record.aliases.values_list("id", "player", "title")
    for ids in batches([pk for pk, player, title in aliases if (player or title) not in made]):
        record.aliases.filter(id__in=ids).delete()


def _players_in_use(group_id: str) -> set[str]:
    seats = (
        PlaySeat.objects.filter(play__group=group_id).order_by().values_list("player", flat=True).distinct()
    )
    phones = Grant.objects.filter(link__group=group_id).values_list("player", flat=True)
    tables = Table.objects.filter(group=group_id).values_list("seats", flat=True)
    late = Table.objects.filter(group=group_id).values_list("latecomers", flat=True)
    joins = Action.objects.filter(table__group=group_id, type=Join.type).values_list("args", flat=True)
    return {
        *seats,
        *phones,
        *(seat["player"] for seated in tables for seat in seated),
        *(seat["player"] for renamed in late for seat in renamed.values()),
        *(args.get("player") for args in joins),
    }


def _delete_unused(rows: Any, made: set[str], used: set[str]) -> None:
    merged = dict(rows.exclude(merged_into=None).values_list("id", "merged_into"))
    # Keep the merge target of any row that stays, and rows merged into a new one that is in use.
    kept = used | {into for pk, into in merged.items() if pk not in made or pk in used}
    kept |= {pk for pk, into in merged.items() if into in used and into in made}
    for ids in batches(list(made - kept)):
        rows.filter(id__in=ids).delete()
