"""Saves what an undo removes as an export, and restores it later as a new import of the same name."""

import datetime
import json
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar
from uuid import UUID

from assistant.plays.models import FoundPlay, Import, Play, UndoArchive
from assistant.transfer.bulk import snapshot
from assistant.transfer.exporter import history_of
from assistant.transfer.formats import archive_reader, archive_writer
from assistant.transfer.formats.import_context import ImportContext
from assistant.transfer.formats.records import Game, History, Person, key_of
from assistant.transfer.formats.text_values import fold
from assistant.transfer.import_plan import ImportPlan
from assistant.transfer.importer import apply_plan
from assistant.transfer.matching import NEW
from assistant.transfer.outcomes import Outcome
from assistant.transfer.undo_plan import UndoPlan
from assistant.web.database import write_transaction

Named = TypeVar("Named", Person, Game)


def archive_of(plan: UndoPlan) -> UndoArchive | None:
    """Returns an unsaved archive, or None if the undo would remove nothing."""
    emptied = plan.emptied_titles or plan.emptied_plays
    if not (plan.removed or plan.reverted or emptied or plan.tables or plan.editions or plan.pads):
        return None
    history = _removed_history(plan)
    return UndoArchive(
        source=plan.record,
        document="".join(archive_writer.write(history)),
        plays=sum(play.is_active for play in history.plays),
        found_plays=_found_plays(plan),
        last_play_id=max(plan.plays, default=0),
    )


def _found_plays(plan: UndoPlan) -> list[list[str | None]]:
    """Rows of (our id, the file's id, modified) for the file's plays that stay. The export omits them."""
    record = plan.record
    found = list(record.found_plays.order_by("id").values_list("play__uuid", "uuid", "modified_at"))
    staying = [play for play in (*plan.shared, *plan.changed) if play.source_id == record.id]
    rows = [*((play.uuid, play.uuid, None) for play in staying), *found]
    return [[str(ours), str(theirs), at.isoformat() if at else None] for ours, theirs, at in rows]


def _removed_history(plan: UndoPlan) -> History:
    whole, changes = history_of(plan.record.group, is_whole=True), plan.record.changes
    uuids = {play.uuid for play in plan.removed} | {plan.plays[old["id"]].uuid for old in plan.reverted}
    uuids |= {plan.plays[int(play_id)].uuid for play_id in plan.emptied_plays}
    plays = [play for play in whole.plays if play.id in uuids]
    unstamped = {plan.plays[old["id"]].uuid for old in plan.reverted if not old["was"]["modified_at"]}
    for play in plays:
        if play.id in unstamped and play.modified and play.recorded:
            # Only a newer copy replaces a play, and an unmodified play dates from when it was recorded.
            play.modified = max(play.modified, play.recorded + datetime.timedelta(microseconds=1))
    with_plays = {play.table for play in plays}
    tables = [log for log in whole.tables if log.id in plan.tables or log in with_plays]
    people = [
        *(seat.person for play in plays for seat in play.seats),
        *(person for log in tables for _, person in log.seats),
        *(
            person
            for log in tables
            for action in log.actions
            for person in (action.joiner, action.phone_owner)
        ),
    ]
    return History(
        plays,
        _needed(whole.people, people, changes["players"]),
        _needed(whole.games, (play.game for play in plays), [*changes["titles"], *plan.emptied_titles]),
        time_zone=changes.get("time_zone", ""),
        tables=tables,
        editions=[one for one in whole.editions if one.id in plan.editions],
        pads=[one for one in whole.pads if one.id in plan.pads],
    )


def _needed(every: list[Named], used: Iterable[Named | None], made: Iterable[str]) -> list[Named]:
    """The people or games that are used or that the import created, and those they were merged into."""
    keys = {one.key for one in used if one} | set(map(key_of, made))
    keys |= {one.merged_into.key for one in every if one.key in keys and one.merged_into}
    return [one for one in every if one.key in keys]


def restore_import(record: Import, phone: str = "") -> Outcome:
    """Idempotent. Plays that have been imported again in the meantime are not duplicated."""
    if not (archive := UndoArchive.objects.filter(source=record).first()):
        return Outcome(record.group_id)
    context = ImportContext(format=record.format)
    history = archive_reader.read(json.loads(archive.document), context)
    history.distinct_up_to, history.is_restored = archive.last_play_id, True
    lowest_wins = [game.name for game in history.games if game.lowest_wins]
    context.answers = replace(context.answers, lowest_wins=lowest_wins)
    with snapshot():
        plan = ImportPlan(record.group, history, context)
        # An ambiguous person is restored as a new player, who can be merged later.
        if unclear := {fold(question.about): NEW for question in plan.questions}:
            context.answers = replace(context.answers, players=unclear)
            plan = ImportPlan(record.group, history, context)
    outcome = apply_plan(plan, record.file_name, phone)
    with write_transaction():
        if outcome.id:
            _restore_found_plays(archive, outcome.id)
        if not plan.archive.notices:  # Otherwise it holds moves that could not be restored.
            archive.delete()
    return outcome


def _restore_found_plays(archive: UndoArchive, import_id: str) -> None:
    """Links the new import to the plays that stayed, so that it recognises the same file again."""
    ids = dict(Play.objects.filter(group=archive.source.group_id).order_by().values_list("uuid", "id"))
    FoundPlay.objects.bulk_create(
        FoundPlay(source_id=import_id, play_id=ids[UUID(ours)], uuid=theirs, modified_at=modified)
        for ours, theirs, modified in archive.found_plays
        if UUID(ours) in ids
    )
