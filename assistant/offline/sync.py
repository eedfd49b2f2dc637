"""Gives a phone the group data (its "kit") for starting tables offline, and receives those tables."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from django.urls import reverse
from django.utils import timezone

from assistant.editions.services import editions_of
from assistant.engine import limits, registry
from assistant.engine.editions import Document
from assistant.engine.errors import Malformed
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.engine.pads.pad import read_pad
from assistant.groups.models import Group, Player
from assistant.pads import services as pads
from assistant.tables.models import Table
from assistant.tables.seating_plan import Seating
from assistant.tables.setup import existing_rematch, rematch_key, start_table
from assistant.web.database import write_transaction

MAX_TIME_OFFLINE = timedelta(days=366)
TABLE_ID = re.compile("[0-9a-f]{16}")


def kit_for(group_id: str, player_id: str | None) -> dict[str, Any]:
    """The group's players, pads and editions. The bundle already has house editions and ready-made pads."""
    games = registry.games()
    return {
        "id": reverse("home", args=[group_id]),
        "group": group_id,
        "player": player_id,
        "players": list(Player.objects.filter(group=group_id).values("id", "name")),
        "pads": {pad.slug: pad.document for pad in pads.pads_of(group_id) if not pad.is_ready_made},
        "editions": {
            game.slug: {each.key: each.document for each in editions_of(group_id, game) if not each.is_house}
            for game in games
        },
        "paths": {
            game.slug: {f"{page}_path": reverse(page, args=[game.slug]) for page in ("rules", "print")}
            for game in games
        },
    }


def receive_table(group: Group, table_id: str, set_up: Document) -> Table:
    """Creates a table that was started offline. The phone chose the id, so a repeat returns that table."""
    if not TABLE_ID.fullmatch(table_id):
        raise Malformed("id", _("Must be 16 hexadecimal digits."))
    with write_transaction():
        if existing := Table.objects.filter(id=table_id).first():
            if existing.group_id != group.id:
                raise Malformed("id", _("Is already taken."))
            return existing
        game = registry.find(set_up.get("game"))
        players, copy = _players(group, set_up.get("seats")), _checked_edition(game, set_up.get("edition"))
        mode, options = set_up.get("mode"), set_up.get("options")
        key = _rematch_key(group, set_up.get("rematch_of")) or table_id
        seating = Seating.read(set_up, len(players))
        table, is_new = start_table(
            group, game.slug, mode, players, options, key, table_id=table_id, copy=copy, seating=seating
        )
        if not is_new:
            raise Malformed("id", _("Is already taken."))
        Table.objects.filter(id=table_id).update(created_at=_start_time(set_up.get("began")))
    return table


def _rematch_key(group: Group, last_id: object) -> str:
    """The key that offers this table to the other phones as the rematch. Empty if they already have one."""
    is_id = isinstance(last_id, str) and TABLE_ID.fullmatch(last_id)
    last = group.tables.filter(id=last_id).first() if is_id else None
    return rematch_key(last) if last and not existing_rematch(last) else ""


def _players(group: Group, seats: object) -> list[object]:
    """By id where the group still has that player, and otherwise by name."""
    if not (isinstance(seats, list) and all(isinstance(seat, dict) for seat in seats)):
        raise Malformed("seats", _("Must be a list of names and players."))
    known = {each.id: each.merged_into_id or each.id for each in Player.with_merged.filter(group=group)}
    found = [known.get(str(seat.get("player"))) for seat in seats[: limits.PLAYERS + 1]]
    return [
        {"id": player} if player else seat.get("name") for player, seat in zip(found, seats, strict=False)
    ]


def _checked_edition(game: Game[Any], copy: object) -> Document:
    """Validates the phone's copy of the edition or pad. It is used because the group's may have changed."""
    if not isinstance(copy, dict):
        raise Malformed("edition", _("Must be an object."))
    if copy and game.components:
        game.components.check(copy)
    elif copy:
        read_pad(copy)
    return copy


def _start_time(milliseconds: object) -> datetime:
    """When the phone started the table, which dates the play. Now, if the phone's clock is implausible."""
    now = timezone.now()
    if isinstance(milliseconds, int):
        with suppress(OverflowError, ValueError, OSError):
            if now - MAX_TIME_OFFLINE < (began := datetime.fromtimestamp(milliseconds / 1000, UTC)) < now:
                return began
    return now
