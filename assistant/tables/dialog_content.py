"""The contents of a table's dialogs: log, players, details, corrections and printed values.

Phones run this module too, so it uses no request, database or django.forms. Its forms are the engine's
`EntryForm`s.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile
from typing import Any

from assistant.engine import edit_actions
from assistant.engine.actions import Action, Events
from assistant.engine.common_actions import COMMON, Leave, Pass, Rejoin
from assistant.engine.edit_actions import IN_EDITION, Correct, Learn
from assistant.engine.editions import Part, house_notice
from assistant.engine.errors import Rejection
from assistant.engine.i18n import _, format_lazy
from assistant.engine.people import Person
from assistant.engine.position import PLAYING, Position
from assistant.engine.timeline import UNDO, Timeline
from assistant.engine.ui.controls import Tap
from assistant.engine.ui.frame import Viewer

EVERYBODY = "turn"  # A `?seat=` value for one phone that serves the table: it shows whoever is to act.


@dataclass(frozen=True)
class Dialog:
    title: str
    template: str
    context: Mapping[str, Any]

    def full_context(self, position: Position, viewer: Viewer) -> dict[str, Any]:
        """The context for tables/dialog.html, which includes `template` under the title."""
        frame = {"title": self.title, "template": self.template, "game": position.game, "viewer": viewer}
        return {**self.context, **frame}


@dataclass(frozen=True)
class Logged:
    action: Action
    at: datetime  # In the group's time zone.
    owner_id: str | None = None  # The player whose phone sent it.
    owner_name: str = ""


@dataclass(frozen=True)
class LogLine:
    text: str
    at: datetime
    who: Person | None
    sent_by: str
    undone: bool
    undo: Tap | None = None
    correction: int = 0  # Its number, where another correction reads the same.


@dataclass(frozen=True)
class PlayerRow:
    who: Person
    is_me: bool
    left: bool
    passes: Tap | None
    leaves: Tap | None
    returns: Tap | None


def seat_of(position: Position, player: str | None) -> int | None:
    return next((seat.number for seat in position.seats if player and seat.player == player), None)


def seat_on_show(position: Position, asked_seat: str, own_seat: int | None) -> int | None:
    asked = next((seat.number for seat in position.seats if str(seat.number) == asked_seat), None)
    if asked_seat == EVERYBODY:
        asked = position.rules.awaited(position.state)
    return asked or own_seat or (1 if len(position.seats) == 1 else None)


def log(lines: Sequence[LogLine]) -> Dialog:
    return Dialog(_("Log"), "tables/log.html", {"lines": lines[::-1]})


def log_lines(start: Position, logged: Sequence[Logged], seat: int | None) -> list[LogLine]:
    """The log as `seat` may read it, oldest first. Undone events stay, marked as undone."""
    timeline, replayed = Timeline(start), []
    for each in logged:
        timeline = timeline.after(each.action)
        replayed.append((each, timeline))
    current_events = {entry.action.id: entry.events for entry in timeline.entries()}
    lines: list[LogLine] = []
    corrections = []  # The index of each one's line.
    for each, then in replayed:
        action = each.action
        in_effect = then.news if action.type == UNDO else current_events.get(action.id, ())
        new_lines = list(_lines_for(each, then, in_effect, seat))
        if action.type == Correct.type and new_lines:
            corrections.append(len(lines))
            # The Undo button may never reach a correction, so the log offers to undo it.
            if action.id in current_events:
                new_lines[0] = replace(new_lines[0], undo=Tap.action(UNDO, action.seat, action=action.id))
        lines += new_lines
    wordings = Counter(lines[index].text for index in corrections)
    for number, index in enumerate(corrections, 1):
        if wordings[lines[index].text] > 1:
            lines[index] = replace(lines[index], correction=number)
    return lines


def _lines_for(logged: Logged, then: Timeline, in_effect: Events, seat: int | None) -> Iterator[LogLine]:
    """The events that an action caused at the time, then any that it causes instead since an undo."""
    position = then.position
    for index, event in enumerate((*then.news, *(event for event in in_effect if event not in then.news))):
        who = position.who(event.seat) if event.seat else None
        sent_by = "" if index else _sender(logged, position)
        yield LogLine(event.told_to(seat), logged.at, who, sent_by, undone=event not in in_effect)


def players(timeline: Timeline, own_seat: int | None) -> Dialog:
    position = timeline.position
    rows = [_player_row(timeline, seat.number, own_seat) for seat in position.seats]
    return Dialog(_("Players"), "tables/players.html", {"rows": rows, "has_room": _has_room(position)})


def newcomer(position: Position) -> Dialog:
    return Dialog(_("Join this game"), "tables/newcomer.html", {"has_room": _has_room(position)})


def details(position: Position, seat: int | None) -> Dialog | None:
    found = position.rules.details(position.state, seat) if seat else None
    return Dialog(found.title, found.template, {"view": found.view}) if found else None


def move(position: Position, seat: int | None, move_type: str) -> Dialog | None:
    """The form for one of the game's open-ended moves."""
    if not (seat and (found := position.rules.entry(position.state, seat, move_type))):
        return None
    tap = Tap.action(move_type, seat, position.rules.step(position.state, seat))
    return Dialog(found[0], "tables/entry_form.html", {"entry": found[1], "tap": tap})


def tools(timeline: Timeline) -> dict[str, Any]:
    position = timeline.position
    seated = [who for who in position.people if who.seat not in position.left]
    return {"seated": seated, "version": timeline.version}


def correct(position: Position, shown_seat: int | None, field: str) -> Dialog | None:
    """Lists one seat's tracked values. With a `field`, gives the form that corrects that value."""
    seat = shown_seat or 1  # Nobody's hand is shown until it is asked for.
    values = position.rules.correctable(position.state, seat)
    if field:
        goes_stale = any(value.name == field and value.goes_stale for value in values)
        step = position.rules.step(position.state, seat) if goes_stale else None
        return _form(position, seat, field, Tap.action(Correct.type, seat, step, field=field))
    context = {
        "values": [value for value in values if value.listed and (shown_seat or value.for_table)],
        "is_tracked": bool(values),
        "seat": shown_seat,
        "people": position.people,
        "position": position,
        "has_ended": position.status != PLAYING,
    }
    return Dialog(_("Correct"), "tables/correct.html", context)


def box(position: Position, unkept: Sequence[Part] = ()) -> Dialog:
    """The values in the table's copy of its edition. `unkept` are those that the group's edition lacks."""
    parts = [part for part in position.parts if part.in_box]
    context = {"parts": parts, "notice": house_notice(position.edition), "unkept": unkept}
    return Dialog(_("Printed values"), "tables/box.html", context)


def learn(position: Position, path: str, *, is_kept: bool, seat: int | None = None) -> Dialog | None:
    """The form for one of the edition's values. If the table already has it, the form corrects it."""
    field = IN_EDITION + path
    components = position.rules.components
    is_known = components and components.read(position.edition, path) is not None
    tap = Tap.action(Correct.type, field=field) if is_known else Tap.action(Learn.type, path=path)
    if path in position.asks(seat):
        tap = Tap.action(Learn.type, seat, path=path, answer=True)
    note = _("It is remembered for next time.") if is_kept else _("It counts at this table only.")
    notice = house_notice(position.edition)
    return _form(position, 0, field, tap, format_lazy("{} {}.", note, notice) if notice else note)


def _form(position: Position, seat: int, field: str, tap: Tap, note: str = "") -> Dialog | None:
    try:
        title, entry = edit_actions.entry_for(position, seat, field)
    except Rejection:
        return None
    return Dialog(title, "tables/entry_form.html", {"entry": entry, "tap": tap, "note": note})


def _has_room(position: Position) -> bool:
    return position.status == PLAYING and len(position.seats) < position.game.max_players


def _sender(logged: Logged, position: Position) -> str:
    """Describes who sent the action. Empty if it was the seat's own phone."""
    if not logged.action.phone:
        return _("a program")
    if logged.owner_id is None:
        return _("a guest's phone")
    is_own = logged.action.seat and position.seats[logged.action.seat - 1].player == logged.owner_id
    return "" if is_own else _("{owner_name}'s phone", owner_name=logged.owner_name)


def _return_tap(timeline: Timeline, seat: int) -> Tap:
    """Brings back a player who left. Undo restores everything, so it is preferred until play moves on."""
    actions = [entry.action for entry in timeline.entries()]
    since = list(takewhile(lambda action: (action.type, action.seat) != (Leave.type, seat), actions))
    undo, rejoin = Action(UNDO, seat, {"action": actions[len(since)].id}), Action(Rejoin.type, seat)
    has_moved_on = any(action.type not in COMMON or action.type == Pass.type for action in since)
    ways = (rejoin, undo) if has_moved_on else (undo, rejoin)
    way = next((way for way in ways if _is_allowed(timeline, way)), None)
    return (
        Tap.action(way.type, seat, **way.args) if way else replace(Tap.action(rejoin.type, seat), legal=False)
    )


def _is_allowed(timeline: Timeline, action: Action) -> bool:
    try:
        timeline.admit(action)
    except Rejection:
        return False
    return True


def _player_row(timeline: Timeline, seat: int, own_seat: int | None) -> PlayerRow:
    position = timeline.position
    active = position.status == PLAYING and seat not in position.left
    step = position.rules.step(position.state, seat)
    can_pass = active and position.rules.can_pass(position.state, seat)
    return PlayerRow(
        position.who(seat),
        is_me=seat == own_seat,
        left=seat in position.left,
        passes=Tap.action("pass", seat, step=step) if can_pass else None,
        leaves=Tap.action("leave", seat) if active and len(position.seats) > 1 else None,
        returns=_return_tap(timeline, seat) if seat in position.left else None,
    )
