"""The first visit, and a group's home."""

from dataclasses import dataclass

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from assistant.engine import registry
from assistant.engine.position import PLAYING
from assistant.engine.words import listed
from assistant.groups.access import Right
from assistant.groups.authentication import group_for, visitor_of
from assistant.groups.models import Group, Player
from assistant.history.standings import plays_of
from assistant.pages import catalogue, recent
from assistant.plays.set_up_links import set_up_url
from assistant.tables import timeline_cache
from assistant.tables.models import Table

TABLES_SHOWN = 12
GAMES_SHOWN = 6
RESULTS_SHOWN = 3


@dataclass(frozen=True)
class Listing:
    """A table in a list."""

    table: Table
    title: str
    players: str


@require_safe
def front_door(request: HttpRequest) -> HttpResponse:
    """Redirects to the phone's latest group, or shows the first visit's page."""
    groups = visitor_of(request).group_ids
    return redirect("home", groups[0]) if groups else games(request)


@require_safe
def shortcut(request: HttpRequest, page: str) -> HttpResponse:
    """Redirects a shortcut on the installed app's icon to that page in the phone's latest group."""
    if groups := visitor_of(request).group_ids:
        return redirect(reverse("home", args=groups[:1]) + page)
    return redirect(f"/{page}" if page.startswith("new/") else "front_door")


@require_safe
def set_up_shortcut(request: HttpRequest, game: str) -> HttpResponse:
    return shortcut(request, f"new/{game}")


@require_safe
def games(request: HttpRequest, group_id: str | None = None) -> HttpResponse:
    """The list of games. With no group, starting one also creates a group."""
    group = group_for(request, group_id, Right.START_SCORING) if group_id else None
    visited = [permit.table_id for permit in visitor_of(request).permits if permit.table_id]
    tables = under_way(Table.objects.filter(id__in=visited[:TABLES_SHOWN]))
    context = {"games": registry.games(), "group": group, "tables": tables}
    is_closed = not (group or settings.TAKES_NEW_GROUPS)
    return render(request, "pages/first_visit.html", context | {"is_closed": is_closed})


@require_safe
def home(request: HttpRequest, group_id: str) -> HttpResponse:
    group, visitor = group_for(request, group_id, Right.MEMBER), visitor_of(request)
    last = recent.last_game(group.tables.all(), group, visitor.player_in(group_id))
    ours = [catalogue.title_tile(*each) for each in recent.likeliest_titles(group, GAMES_SHOWN)]
    context = {
        "group": group,
        "me": Player.objects.filter(id=visitor.player_in(group_id)).first(),
        "tables": under_way(group.tables.all()),
        "again": _listing(last.table) if last and last.table and last.table.status != PLAYING else None,
        "logged": _logged(group, last) if last else None,
        "ours": ours,
        "title_count": catalogue.on_shelf(group.titles.all()).count(),
        "plays": plays_of(group).in_full()[:RESULTS_SHOWN],
        "games": [game for game in registry.games() if game not in [tile.tracked for tile in ours]],
        "other_groups": Group.objects.filter(id__in=visitor.group_ids).exclude(id=group_id),
        "takes_new_groups": settings.TAKES_NEW_GROUPS,
    }
    return render(request, "pages/home.html", context)


def under_way(tables: QuerySet[Table]) -> list[Listing]:
    """Those of the tables that are being played, most recently active first."""
    return [_listing(table) for table in tables.filter(status=PLAYING).order_by("-updated_at")[:TABLES_SHOWN]]


def _logged(group: Group, last: recent.LastGame) -> dict[str, str] | None:
    """A play that had no table cannot have a rematch, so it leads to its game's set-up."""
    if not last.title or last.title.retired:
        return None
    players = group.players.filter(retired=False).in_bulk(last.players)
    names = [players[player].name for player in last.players if player in players]
    return {"title": last.title.label, "players": listed(names, most=4), "url": set_up_url(last.title)}


def _listing(table: Table) -> Listing:
    position = timeline_cache.timeline_of(table).position
    names = [seat.name for seat in position.seats if seat.number not in position.left]
    return Listing(table, position.title, listed(names, most=4))
