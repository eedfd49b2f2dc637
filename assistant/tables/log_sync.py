"""Appends new log entries to a screen, for phones that play offline, so that the two always agree."""

import json
from typing import Any

from django.http import HttpRequest

from assistant.engine.timeline import Timeline
from assistant.groups.access import Right
from assistant.tables.dialog_content import Logged
from assistant.tables.dialogs import logged_actions
from assistant.tables.visits import Visit

HAS = "Tableside-Log"  # Request header: the length of the phone's log, or a non-number if it has none.
MARK = "<!--log-->"


def update_for(request: HttpRequest, visit: Visit, timeline: Timeline) -> str:
    """The entries that the phone lacks. Watchers get none, since the log reveals every hand."""
    if HAS not in request.headers or not visit.may(Right.REVIEW):
        return ""
    table, has = visit.table, request.headers[HAS]
    after = int(has) if has.isdecimal() and len(has) < 10 else None
    is_ahead = after is not None and after > timeline.version  # The server was restored from a backup.
    viewer = visit.viewer(timeline.position)
    copy = {
        "group": table.group_id,
        "game": table.game,
        "mode": table.mode,
        "options": table.options,
        "seats": table.seats,
        "roles": table.roles,
        "seats_in_order": table.seats_in_order,
        "player": visit.visitor.player_in(table.group_id),
        "is_member": visit.may(Right.MEMBER),
        "rules_path": viewer.rules_path,
        "print_path": viewer.print_path,
    }
    if after is None or is_ahead:
        after, copy["edition"] = 0, table.edition
    actions = [_as_json(each, visit) for each in logged_actions(table, after, timeline.version)]
    update = {"after": after, "actions": actions, "copy": copy, "replaces": is_ahead}
    return MARK + json.dumps(update, separators=(",", ":")).replace("<", "\\u003c")


def _as_json(each: Logged, visit: Visit) -> dict[str, Any]:
    """Device ids are private, so a sender is only "this" phone or "another"."""
    phone = each.action.phone and ("this" if each.action.phone == visit.visitor.id else "another")
    sent = {"phone": phone, "at": f"{each.at:%Y-%m-%dT%H:%M}", "owner": [each.owner_id, each.owner_name]}
    return each.action.as_json() | sent
