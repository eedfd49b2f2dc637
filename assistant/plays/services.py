"""Recording, withdrawing and deleting plays."""

import datetime

from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from assistant.engine.facts import facts_of
from assistant.engine.pads.game import ready_made_pads, takes_pad
from assistant.engine.position import Position
from assistant.engine.ranking import Row
from assistant.engine.sums import show
from assistant.engine.timeline import Timeline
from assistant.groups.models import Player
from assistant.plays.models import Play, PlaySeat, Revision, Title
from assistant.plays.title_lookup import TitleFinder
from assistant.web.database import write_transaction

# Sent with `play`, inside the transaction, when a new revision changed only that play.
one_play_changed = Signal()


def record(
    group_id: str,
    table_id: str,
    date: datetime.date,
    position: Position,
    timeline: Timeline | None = None,
    *,
    in_order: bool = False,
) -> Play:
    """Write a table's result. A table has at most one play, so finishing again updates it.

    A play that the host has deleted stays deleted.
    """
    first_time = {
        "group_id": group_id,
        "title": _title(group_id, position),
        "date": date,
        "lowest_wins": position.game.lowest_wins(position.options),
        "cooperative": position.game.is_cooperative(position.options),
        "seats_in_order": in_order,
    }
    play, is_new = Play.objects.update_or_create(
        table_id=table_id,
        defaults={"withdrawn": False, "seats_in_order": in_order},
        create_defaults=first_time,
    )
    if is_new:  # Correcting an old table says nothing about how the group plays now.
        _remember_scoring(play, position)
    earlier = {} if is_new else dict(play.seats.exclude(role="").values_list("number", "role"))
    play.seats.all().delete()
    players = [seat.player for seat in position.seats]
    merged = dict(Player.with_merged.filter(id__in=players).values_list("id", "merged_into"))
    players = [merged.get(player or "") or player for player in players]
    seats = [_seat(play, row, players[row.seat - 1]) for row in position.players_result]
    facts = facts_of(timeline) if timeline else {}
    for seat in seats:
        seat.facts = facts.get(seat.number, {})
        seat.role = earlier.get(seat.number, seat.role)  # It may have been corrected on the play's page.
    PlaySeat.objects.bulk_create(seats)
    changed(group_id, only=play)
    return play


def withdraw(table_id: str) -> None:
    for play in Play.objects.filter(table_id=table_id):
        play.withdrawn = True
        play.save(update_fields=["withdrawn"])
        changed(play.group_id, only=play)


def changed(group_id: str, *, only: Play | None = None) -> None:
    """Advances the group's revision. Call it in any transaction that changes plays or their players.

    Pass `only` if just one play changed, so that the statistics need not reload the others.
    """
    if not Revision.objects.filter(group=group_id).update(number=F("number") + 1):
        Revision.objects.create(group_id=group_id, number=1)
    if only:
        one_play_changed.send(Play, play=only)


def set_deleted(play: Play, *, deleted: bool) -> None:
    """Deleting only hides a play, so that it can be restored."""
    play.deleted_at = timezone.now() if deleted else None
    with write_transaction():
        play.save(update_fields=["deleted_at"])
        changed(play.group_id, only=play)


def restore(play: Play) -> None:
    """Restores a deleted or withdrawn play. Call it in a write transaction, once its table matches it."""
    play.deleted_at, play.withdrawn = None, False
    play.save(update_fields=["deleted_at", "withdrawn", "table_id"])
    changed(play.group_id, only=play)


def _title(group_id: str, position: Position) -> Title:
    titles, game, name = TitleFinder(group_id), position.game, position.title
    return titles.find(name) or Title.objects.create(
        group_id=group_id,
        name=name,
        game=game.slug,
        starter=next((slug for slug, pad in ready_made_pads(game).items() if pad.name is name), ""),
        lowest_wins=game.lowest_wins(position.options),
        bgg_id=titles.pads.bgg_id_of(name),
    )


def _remember_scoring(play: Play, position: Position) -> None:
    title, options = play.title, position.options
    if not takes_pad(position.game):
        return
    title.pad, title.sides = options["pad"], options.get("sides", "")
    # "Highest" may be only a table's default, so it overrules an earlier table but not the group's own mark.
    earlier = title.plays.exclude(table_id=None).exclude(id=play.id).order_by("-id")
    if play.lowest_wins or (title.lowest_wins and earlier.values_list("lowest_wins", flat=True).first()):
        title.lowest_wins = play.lowest_wins
    title.save(update_fields=["pad", "sides", "lowest_wins"])


def _seat(play: Play, row: Row, player_id: str | None) -> PlaySeat:
    lines = [vars(line) | {"value": None if line.value is None else show(line.value)} for line in row.lines]
    return PlaySeat(
        play=play,
        number=row.seat,
        player_id=player_id,
        name=row.name,
        team=row.team,
        role=row.role,
        typed=row.typed or ("" if row.score is None else show(row.score)),
        score=row.score,
        lines=lines,
        place=row.place,
        winner=row.winner,
    )
