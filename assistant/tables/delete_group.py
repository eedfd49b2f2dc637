"""Deleting a group and all of its data."""

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.limits import clean_name
from assistant.groups.models import Device, Grant, Group
from assistant.tables import pubsub
from assistant.web.database import write_transaction


def delete_group(group: Group, confirmation: object) -> None:
    """`confirmation` is what the user typed, and must be the group's name."""
    if not _is_name_of(group, confirmation):
        raise Malformed(
            "confirm", _("Type the group's name, {group}, to delete it. Nothing was deleted.", group=group)
        )
    with write_transaction():
        # On PostgreSQL a tap holds only its table's row, and could add to a log that is being deleted.
        list(group.tables.select_for_update().values_list("id"))
        elsewhere = Grant.objects.exclude(link__group=group).values("device")
        Device.objects.filter(grants__link__group=group).exclude(id__in=elsewhere).delete()
        Group.objects.filter(id=group.id).delete()
        pubsub.deleted(group.id)


def _is_name_of(group: Group, typed: object) -> bool:
    try:
        return clean_name(typed, "confirm").casefold() == str(group).casefold()
    except Malformed:
        return False
