"""Creating, finding and changing groups and their players."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeVar
from zoneinfo import available_timezones

from assistant.engine import limits
from assistant.engine.errors import Malformed, Refusal
from assistant.engine.i18n import _, localize
from assistant.engine.limits import clean_id, clean_name
from assistant.groups.models import Group, Player
from assistant.web.database import write_transaction

Named = TypeVar("Named", Group, Player)


def create_group(name: object = None, time_zone: str = "") -> Group:
    """With no name, the group can be named later. An unknown time zone is left for a browser to supply."""
    name = "" if name is None else clean_name(name, "name")
    with write_transaction():
        return Group.objects.create(name=name, time_zone=time_zone if is_time_zone(time_zone) else "")


def rename_group(group: Group, name: object) -> None:
    group.name = clean_name(name, "name")
    with write_transaction():
        group.save(update_fields=["name"])


def adopt_time_zone(group: Group, time_zone: str) -> None:
    """Sets the group's time zone, if it has none yet and this one is valid."""
    if not group.time_zone and is_time_zone(time_zone):
        group.time_zone = time_zone
        with write_transaction():
            group.save(update_fields=["time_zone"])


def is_time_zone(name: str) -> bool:
    return bool(name) and name in _time_zones()


def clean_time_zone(value: object, field: str) -> str:
    if not isinstance(value, str) or not is_time_zone(value):
        raise Malformed(field, _("Must be a time zone's name, such as Europe/London."))
    return value


def find_group(name_or_id: str) -> Group:
    groups = list(Group.objects.all())
    found = [group for group in groups if group.id == name_or_id] or _with_name(groups, name_or_id)
    if len(found) == 1:
        return found[0]
    listed = ", ".join(f"{group} ({group.id})" for group in found or groups) or "none yet"
    if found:
        raise Malformed("", f"Several groups have that name, so give an id: {listed}.")
    raise Malformed("", f"No group is called {name_or_id}. Groups: {listed}.")


def find_players(group_id: str, wanted: Sequence[object], field: str) -> list[Player]:
    """A player for each name or `{"id": …}`. New names become new players, so call it in a transaction.

    The name or id of a player who has been merged gives the player they were merged into.
    """
    known = _all_players(group_id)
    players: list[Player] = []
    for entry in wanted:
        player = _find_player(known, entry, field)
        if player is None:
            check_room_for_players(len(known) + 1)
            player = Player.objects.create(group_id=group_id, name=clean_name(entry, field))
            known.append(player)
        if player in players:
            raise Malformed(
                field, _("{name} is there twice. Add an initial to tell two people apart.", name=player.name)
            )
        players.append(player)
    return players


def existing_player(group_id: str, wanted: object, field: str) -> Player | None:
    """As `find_players`, but a new name gives None."""
    return _find_player(_all_players(group_id), wanted, field)


def check_room_for_players(total: int) -> None:
    if total > limits.PLAYERS_A_GROUP:
        raise Refusal(
            "too_many",
            _(
                "A group can have at most {players_a_group} players. Pick one that it has, or start another "
                "group.",
                players_a_group=localize(f"{limits.PLAYERS_A_GROUP:,}"),
            ),
        )


def _all_players(group_id: str) -> list[Player]:
    return list(Player.with_merged.filter(group=group_id).select_related("merged_into"))


def _find_player(known: Sequence[Player], entry: object, field: str) -> Player | None:
    if isinstance(entry, Mapping):
        wanted = clean_id(entry.get("id"), field)
        if player := next((player for player in known if player.id == wanted), None):
            return player.merged_into or player
        raise Malformed(field, _("This group has no player with the id {wanted}.", wanted=wanted))
    name = clean_name(entry, field)
    called = _with_name(known, name)
    survivors = dict.fromkeys(player.merged_into for player in called if player.merged_into)
    found = [player for player in called if not player.merged_into] or list(survivors)
    if len(found) > 1:
        raise Malformed(
            field,
            _(
                "This group has {count} players called {name}. Pick the one you mean.",
                count=len(found),
                name=name,
            ),
        )
    return found[0] if found else None


def _with_name(things: Sequence[Named], name: str) -> list[Named]:
    return [thing for thing in things if str(thing).casefold() == name.casefold()]


@cache
def _time_zones() -> set[str]:
    return available_timezones()
