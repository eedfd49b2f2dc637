"""Finds the player, title or table that a request refers to."""

from typing import TypeVar

from django.db.models import Manager
from django.http import Http404

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.limits import clean_id
from assistant.groups.models import Group, Player
from assistant.plays.models import Play, Title
from assistant.tables.models import Table

Mergeable = TypeVar("Mergeable", Player, Title)


def row_or_404(rows: Manager[Mergeable], group: Group, wanted: str) -> Mergeable:
    """The player or title with that id, even if it has been merged."""
    if not (row := rows.filter(group=group, id=wanted).first() if wanted.isalnum() else None):
        raise Http404
    return row


def survivor_or_404(rows: Manager[Mergeable], group: Group, wanted: str) -> Mergeable:
    """The player or title with that id, or the one that it was merged into."""
    row = row_or_404(rows, group, wanted)
    return row.merged_into or row


def merge_target(rows: Manager[Mergeable], group: Group, wanted: object) -> Mergeable:
    try:
        return survivor_or_404(rows, group, clean_id(wanted, "into"))
    except Http404:
        raise Malformed("into", _("This group has nothing with that id to merge into.")) from None


def table_of(play: Play) -> Table | None:
    return Table.objects.filter(group=play.group_id, id=play.table_id).first() if play.table_id else None
