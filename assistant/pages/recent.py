"""What a group has played lately, and with whom. Only its latest plays are read, however many it has."""

import datetime
from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from assistant.engine.position import PLAYING
from assistant.groups.access import AN_EVENING
from assistant.groups.models import Group
from assistant.pages.catalogue import on_shelf
from assistant.plays.models import Play, PlaySeat, Title
from assistant.plays.set_up_links import tracked_game
from assistant.plays.title_lookup import short_name
from assistant.tables import timeline_cache
from assistant.tables.models import Table

PLAYS_READ = 300
HALF_LIFE = 30  # A play counts half as much once this many others have followed it.
RUNNING_TABLES_READ = 100


@dataclass(frozen=True)
class LastGame:
    """The latest table, or a later play that was typed in or imported."""

    name: str
    players: list[str]  # Their ids, in seat order.
    in_order: bool
    table: Table | None = None
    title: Title | None = None  # Only without a table.

    def is_likely_for(self, game_name: str) -> bool:
        """Whether the same people will probably play. Another game on another day may have any of them."""
        is_tonight = self.table is not None and timezone.now() - self.table.updated_at <= AN_EVENING
        return is_tonight or game_name.casefold() in ("", self.name.casefold())


def last_game(tables: QuerySet[Table], group: Group | None, me: str | None) -> LastGame | None:
    """Of tonight's tables, `me`'s own comes first. Plays are read only if a `group` is given."""
    newest = tables.order_by("-created_at")
    mine = _tonight(newest).filter(seats__icontains=me).first() if me else None
    table = mine or newest.first()
    play = group.plays.standing().select_related("title").first() if group and not mine else None
    if play and not play.table_id and (not table or _is_later(play, table)):
        game = tracked_game(play.title)
        players = [seat.player_id for seat in play.seats.all() if seat.player_id]
        name = game.name if game else short_name(play.title.name)
        return LastGame(name, players, play.seats_in_order, title=play.title)
    if not table:
        return None
    position = timeline_cache.timeline_of(table).position
    stayed = [seat for seat in position.seats if seat.number not in position.left]
    players = [seat.player for seat in stayed if seat.player]
    return LastGame(position.title, players, table.has_in_order(stayed), table)


def at_running_tables(tables: QuerySet[Table]) -> set[str]:
    """The ids of those who are playing now. A table that was left open on another day holds nobody."""
    running = _tonight(tables).filter(status=PLAYING).order_by("-updated_at")[:RUNNING_TABLES_READ]
    positions = [timeline_cache.timeline_of(table).position for table in running]
    return {
        seat.player for at in positions for seat in at.seats if seat.player and seat.number not in at.left
    }


def title_weights(group: Group) -> dict[str, float]:
    """How likely each game is to be played next, by id. One that has not been played lately has none."""
    return _weights(list(enumerate(group.plays.standing().values_list("title", flat=True)[:PLAYS_READ])))


def player_weights(group: Group) -> dict[str, float]:
    """How likely each player is to be here, by id."""
    plays = group.plays.standing().values_list("id", flat=True)[:PLAYS_READ]
    ages = {play: age for age, play in enumerate(plays)}
    seats = PlaySeat.objects.filter(play__in=list(ages)).order_by().values_list("play", "player")
    return _weights([(ages[play], player) for play, player in seats if player])


def likeliest_titles(group: Group, most: int) -> list[tuple[Title, datetime.date | None]]:
    """Each with the date of its last play. Others make up the number if few have been played lately."""
    latest = list(group.plays.standing().values_list("title", "date")[:PLAYS_READ])
    weights, dates = _weights(list(enumerate(title for title, _ in latest))), dict(reversed(latest))
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    titles = on_shelf(group.titles.all())
    offered = set(titles.filter(id__in=ranked).values_list("id", flat=True))
    ids = [title for title in ranked if title in offered][:most]
    found = sorted(titles.filter(id__in=ids), key=lambda title: ids.index(title.id))
    found += titles.exclude(id__in=ids).order_by("name")[: most - len(ids)]
    return [(title, dates.get(title.id)) for title in found]


def _weights(appearances: list[tuple[int, str]]) -> dict[str, float]:
    """Each appearance is the number of plays since, and an id."""
    weights: dict[str, float] = defaultdict(float)
    for age, key in appearances:
        weights[key] += 0.5 ** (age / HALF_LIFE)
    return dict(weights)


def _tonight(tables: QuerySet[Table]) -> QuerySet[Table]:
    return tables.filter(updated_at__gte=timezone.now() - AN_EVENING)


def _is_later(play: Play, table: Table) -> bool:
    began = table.created_at.astimezone(table.group.zone)
    return play.date is not None and (play.date, play.recorded_at) > (began.date(), began)
