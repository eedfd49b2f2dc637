"""Edits and merges players, and sets a group's time zone. These affect both plays and tables."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db.models import Q

from assistant.engine.errors import Malformed, Refusal
from assistant.engine.i18n import _, format_lazy
from assistant.engine.position import PLAYING
from assistant.groups.models import Grant, Group, Player
from assistant.groups.services import is_time_zone
from assistant.plays import validators
from assistant.plays.models import Play, PlayQuerySet, PlaySeat
from assistant.plays.services import changed
from assistant.tables import timeline_cache
from assistant.tables.models import Table
from assistant.tables.seats import reseat
from assistant.tables.setup import rename_player
from assistant.web.database import write_transaction


@dataclass(frozen=True)
class PlayerMerge:
    """What merging `player` into `into` will do."""

    player: Player
    into: Player
    plays: int  # The number that move to `into`.
    plays_after: int
    phones: int
    shared: PlayQuerySet  # Plays that have both players, including deleted plays.
    shared_tables: int  # Unfinished games that have both players.

    @property
    def clashes(self) -> int:
        return self.shared.count() + self.shared_tables


def player_labels(players: Iterable[Player]) -> dict[str, str]:
    """Names by id, in alphabetical order. People who share a name are numbered, oldest first."""
    ordered = sorted(players, key=lambda player: (player.name.casefold(), player.created_at, player.id))
    namesakes, seen = Counter(player.name.casefold() for player in ordered), Counter[str]()
    labels = {}
    for player in ordered:
        seen[name := player.name.casefold()] += 1
        labels[player.id] = (
            format_lazy("{} ({})", player.name, seen[name]) if namesakes[name] > 1 else player.name
        )
    return labels


def change_player(player: Player, data: Mapping[str, object]) -> None:
    validators.check_fields(data, ("name", "retired"))
    with write_transaction():
        if "retired" in data:
            player.retired = validators.read_flag(data["retired"], "retired")
            player.save(update_fields=["retired"])
            changed(player.group_id)
        if data.get("name", player.name) != player.name:
            rename_player(player, data["name"])


def preview_merge(player: Player, into: Player) -> PlayerMerge:
    if player == into:
        raise Malformed("into", _("Choose another player to merge them into."))
    theirs, others = (Q(id__in=each.seats.values("play")) for each in (player, into))
    plays = Play.objects.filter(group=player.group_id)
    under_way = Table.objects.filter(group=player.group_id, status=PLAYING)
    seated = (
        {seat.player for seat in timeline_cache.timeline_of(table).position.seats} for table in under_way
    )
    return PlayerMerge(
        player,
        into,
        plays=plays.standing().filter(theirs & ~others).times_played(),
        plays_after=plays.standing().filter(theirs | others).times_played(),
        phones=Grant.objects.filter(player=player).values("device").distinct().count(),
        shared=plays.filter(theirs & others, withdrawn=False),
        shared_tables=sum({player.id, into.id} <= seats for seats in seated),
    )


def merge_players(player: Player, into: Player, *, leave_guests: bool = False) -> None:
    """Moves `player`'s plays, seats and phones to `into`. Idempotent.

    If they have played together they may be two people, so the merge is refused without `leave_guests`.
    With it, `player`'s seat in those games becomes a guest's.
    """
    with write_transaction():
        player.refresh_from_db()
        into.refresh_from_db()
        if player.merged_into_id == into.id:
            return
        if gone := next((each for each in (player, into) if each.merged_into), None):
            raise Refusal(
                "merged",
                _(
                    "{gone} has already been merged into {merged_into}.",
                    gone=gone,
                    merged_into=gone.merged_into,
                ),
            )
        if preview_merge(player, into).clashes and not leave_guests:
            raise Refusal(
                "played_together",
                _(
                    "{player} and {into} have sat in the same game, so they may be two people. To merge "
                    "them anyway, agree to leave {player}'s seat there as a guest's.",
                    player=player,
                    into=into,
                ),
            )
        seats = PlaySeat.objects.filter(player=player)
        seats.filter(play__in=into.seats.values("play")).update(player=None, name=player.name)
        seats.update(player=into)
        reseat(player, into)
        Grant.objects.filter(player=player).update(player=into)
        Player.with_merged.filter(Q(id=player.id) | Q(merged_into=player)).update(merged_into=into)
        into.retired = into.retired and player.retired
        into.save(update_fields=["retired"])
        changed(player.group_id)


def set_time_zone(group: Group, name: object) -> None:
    """Also recalculates the dates of plays from tables, except dates that somebody has edited."""
    if not isinstance(name, str) or not is_time_zone(name):
        raise Malformed("time_zone", _("Must be a time zone's name, such as Europe/London."))
    with write_transaction():
        group.refresh_from_db()
        old_zone, group.time_zone = group.zone, name
        group.save(update_fields=["time_zone"])
        for table_id, began in group.tables.values_list("id", "created_at"):
            old, new = began.astimezone(old_zone).date(), began.astimezone(group.zone).date()
            if old != new:
                Play.objects.filter(table_id=table_id, date=old).correct(date=new)
        changed(group.id)
