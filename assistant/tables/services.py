"""The one writer of the log: `act` for a tap, `act_all` for a sheet, and `return_to` for a restored play."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.utils import timezone

from assistant.editions import services as editions
from assistant.engine import actions, limits
from assistant.engine.common_actions import Join
from assistant.engine.edit_actions import Correct
from assistant.engine.errors import Refusal
from assistant.engine.i18n import _, localize
from assistant.engine.position import FINISHED, Position
from assistant.engine.timeline import ENDINGS, Timeline
from assistant.groups.access import Right, Visitor, authorise
from assistant.groups.models import Player, new_secret
from assistant.groups.services import find_players
from assistant.plays import services as plays
from assistant.tables import pubsub, timeline_cache
from assistant.tables.models import Action, Table
from assistant.tables.setup import edition_of
from assistant.web.database import is_postgresql, write_transaction
from assistant.web.prepared_queries import PreparedQuery

NOBODY = Visitor(is_program=True)

_locked_table = PreparedQuery(lambda table: Table.objects.select_for_update().filter(id=table))
_logged = PreparedQuery(
    lambda table, action: Action.objects.filter(table=table, client_id=action).values("number")
)


@dataclass(frozen=True)
class Acted:
    timeline: Timeline
    applied: bool  # False if an action with that id was already in the log.


def act(table_id: str, data: Any, visitor: Visitor = NOBODY) -> Acted:
    """Locks the table, checks and appends the action, commits, and only then notifies the other phones.

    `data` is the action as JSON. If this raises a Rejection, or Expired for a guest whose access has ended,
    nothing has been written.
    """
    tap = _Tap(table_id, actions.read_id(data), data, visitor)
    while True:
        try:
            return _act_with_lock(tap)
        except _NeedsReplay as unready:
            tap = replace(tap, replayed=(unready.table, timeline_cache.timeline_of(unready.table)))


def act_all(table_id: str, steps: Sequence[actions.Action], visitor: Visitor) -> None:
    """Appends all of the `steps`, or none. They must not change the edition."""
    with write_transaction():
        if not (table := _locked_table.first(table_id)):
            raise Table.DoesNotExist
        if not steps:
            return
        timeline = before = timeline_cache.timeline_of(table)
        for step in steps:
            _check_room(timeline, step)
            action = replace(
                _with_player(table, step) if step.type == Join.type else step, phone=_phone_of(visitor)
            )
            timeline = timeline.after(timeline.admit(action))
            _append(table, action, timeline, visitor)
        _sync_play(table, before.position, timeline)
        timeline_cache.store_on_commit(table, timeline)
        pubsub.table_changed(table.id, timeline.version)


def seat_latecomer(table: Table, action_id: object, name: str, visitor: Visitor) -> str | None:
    """Seats a latecomer and returns their player's id. Repeating `action_id` returns the same id."""
    acted = act(table.id, {"id": action_id, "type": Join.type, "args": {"name": name}}, visitor)
    joins = (entry.action for entry in acted.timeline.entries() if entry.action.type == Join.type)
    return next((join.args.get("player") for join in joins if join.id == action_id), None)


def return_to(table: Table, result: Position, steps: Sequence[actions.Action], visitor: Visitor) -> None:
    """Appends all the `steps` if they lead to that earlier `result`, and otherwise none.

    Call this inside `write_transaction`, with the table's row locked. The caller updates the table's play.
    """
    timeline = timeline_cache.timeline_of(table)
    with transaction.atomic():
        for step in steps:
            _check_room(timeline, step)
            action = replace(step, id=new_secret(), phone=_phone_of(visitor))
            timeline = timeline.after(timeline.admit(action, is_new=False))
            _append(table, action, timeline, visitor)
        if (timeline.position.status, timeline.position.result) != (FINISHED, result.result):
            raise Refusal("changed", _("This table cannot go back to that result."))
    timeline_cache.store_on_commit(table, timeline)
    pubsub.table_changed(table.id, timeline.version)


@dataclass(frozen=True)
class _Tap:
    table_id: str
    action_id: str
    data: Any
    visitor: Visitor
    replayed: tuple[Table, Timeline] | None = None


@dataclass
class _NeedsReplay(Exception):
    """The table's state is not cached. Replaying its log under the lock would hold up every other tap."""

    table: Table


class _NeedsWriteLock(Exception):
    """The action changes players, plays or editions, so locking its table's row is not enough.

    It is retried in `write_transaction`, because taking that lock after the row's could deadlock.
    """


def _act_with_lock(tap: _Tap) -> Acted:
    if is_postgresql():
        with suppress(_NeedsWriteLock), transaction.atomic():
            return _act(tap, has_write_lock=False)
    with write_transaction():
        return _act(tap, has_write_lock=True)


def _act(tap: _Tap, *, has_write_lock: bool) -> Acted:
    if not (table := _locked_table.first(tap.table_id)):
        raise Table.DoesNotExist
    if not (before := timeline_cache.without_replay(table, tap.replayed)):
        raise _NeedsReplay(table)
    visitor = tap.visitor
    if is_logged(table.id, tap.action_id):
        return Acted(before, applied=False)
    if table.id in visitor.guest_table_ids:  # Under the lock, since another phone may just have ended it.
        authorise(visitor, Right.PLAY, table.group_id, table.id, table.stage)
    action = actions.read_action(tap.data, phone=_phone_of(visitor))
    _check_room(before, action)
    if action.type == Join.type and not has_write_lock:
        raise _NeedsWriteLock
    action = before.admit(_with_player(table, action) if action.type == Join.type else action)
    after = before.after(action)
    was, now = before.position, after.position
    updates_edition = was.edition is not now.edition and visitor.may(Right.MEMBER, table.group_id)
    if (updates_edition or FINISHED in (was.status, now.status)) and not has_write_lock:
        raise _NeedsWriteLock
    _append(table, action, after, visitor)
    _sync_play(table, was, after)
    if updates_edition:
        _update_group_edition(table, action, was, now)
    timeline_cache.store_on_commit(table, after)
    pubsub.table_changed(table.id, after.version)
    return Acted(after, applied=True)


def is_logged(table_id: str, action_id: str) -> bool:
    return bool(_logged.rows(table_id, action_id))


def _phone_of(visitor: Visitor) -> str:
    return "" if visitor.is_program else visitor.id


def _check_room(timeline: Timeline, action: actions.Action) -> None:
    """A full log still accepts endings. They cannot be undone or reopened, so only a few can follow."""
    if timeline.version >= limits.ACTIONS_A_TABLE and action.type not in ENDINGS:
        raise Refusal(
            "too_many",
            _(
                "A table can take at most {actions_a_table} taps. It can still be ended as it stands, or "
                "abandoned, from its menu.",
                actions_a_table=localize(f"{limits.ACTIONS_A_TABLE:,}"),
            ),
        )


def _with_player(table: Table, join: actions.Action) -> actions.Action:
    """Links a join to one of the group's players. Another group's id, as in a copied log, is ignored."""
    given = join.args.get("player")
    ours = Player.with_merged.filter(group=table.group_id)
    is_ours = isinstance(given, str) and given.isalnum() and ours.filter(id=given)
    [player] = find_players(
        table.group_id, [{"id": given} if is_ours else join.args.get("name")], "args.name"
    )
    return replace(join, args={**join.args, "name": player.name, "player": player.id})


def _append(table: Table, action: actions.Action, after: Timeline, visitor: Visitor) -> None:
    now = timezone.now()
    Action.objects.create(
        table=table,
        number=after.version,
        client_id=action.id,
        seat=action.seat,
        type=action.type,
        args=action.args,
        phone=action.phone,
        phone_owner_id=visitor.player_in(table.group_id),
        at=now,
    )
    Table.objects.filter(id=table.id).update(
        version=after.version, status=after.position.status, updated_at=now
    )


def _sync_play(table: Table, before: Position, after: Timeline) -> None:
    if after.position.status == FINISHED:
        # The day that it began, so that a game which runs past midnight stays with its evening.
        date = table.created_at.astimezone(table.group.zone).date()
        in_order = table.has_in_order(after.position.seats)
        plays.record(table.group_id, table.id, date, after.position, after, in_order=in_order)
    elif before.status == FINISHED:
        plays.withdraw(table.id)


def _update_group_edition(table: Table, action: actions.Action, before: Position, after: Position) -> None:
    """A new value fills a gap, a correction overwrites, and undoing a correction restores the old value."""
    if ours := edition_of(table):
        editions.apply_table_change(ours, before.edition, after.edition, insist=action.type == Correct.type)
