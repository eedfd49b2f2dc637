"""Syncs values between a group's edition and the copies that its tables hold."""

from collections.abc import Sequence
from contextlib import suppress

from assistant.editions import services as editions
from assistant.editions.models import Edition
from assistant.engine.edit_actions import Learn
from assistant.engine.editions import Document, Part
from assistant.engine.errors import Rejection
from assistant.engine.position import PLAYING
from assistant.engine.timeline import Timeline
from assistant.groups.access import Visitor
from assistant.groups.models import new_secret
from assistant.tables import services, timeline_cache
from assistant.tables.models import Table
from assistant.tables.setup import edition_of

LATEST_TABLES = 20  # Games that were never ended pile up, and saving a value must stay quick.


def update_open_tables(edition: Edition, paths: Sequence[str], visitor: Visitor | None, **_: object) -> None:
    """Gives games in progress the new values that they lack, as `learn` actions in their logs."""
    playing = Table.objects.filter(group=edition.group_id, game=edition.game, status=PLAYING)
    for table in playing.order_by("-updated_at")[:LATEST_TABLES]:
        if table.options["edition"] in (edition.key, edition.id):
            _add_missing_values(table, edition, paths, visitor or services.NOBODY)


def _add_missing_values(table: Table, edition: Edition, paths: Sequence[str], visitor: Visitor) -> None:
    document, copy = edition.document, timeline_cache.timeline_of(table).position.edition
    for path in paths:
        value = edition.components.read(document, path)
        if value is not None and edition.components.read(copy, path) is None:
            learn = Learn(path, value, sample=path in document.get("samples", ())).as_action(None)
            with suppress(Rejection):  # The table cannot take it, and will ask if it needs it.
                services.act(table.id, learn.as_json() | {"id": new_secret()}, visitor)


def unkept(table: Table, timeline: Timeline) -> list[Part]:
    """Values entered at this table, usually by guests, that the group's edition does not have."""
    copies = _edition_history(timeline)
    ours = edition_of(table) if len(copies) > 1 else None
    return editions.unsaved_parts(ours, copies) if ours else []


def taught(table: Table, timeline: Timeline) -> Edition | None:
    """The group's edition, if this table entered values and it holds some, with none of the house's."""
    ours = edition_of(table) if len(_edition_history(timeline)) > 1 else None
    return ours if ours and not ours.notice and not ours.is_empty else None


def keep(table: Table, timeline: Timeline) -> None:
    """Saves the `unkept` values to the group's edition."""
    if ours := edition_of(table):
        editions.save_table_values(ours, _edition_history(timeline))


def _edition_history(timeline: Timeline) -> list[Document]:
    copies = [timeline.position.edition]
    for entry in timeline.entries():
        if entry.before.edition is not copies[-1]:
            copies.append(entry.before.edition)
    return copies[::-1]
