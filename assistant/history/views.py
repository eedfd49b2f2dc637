"""A group's history page, and what its host can change there."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from assistant.engine.errors import Rejection
from assistant.groups.access import Right
from assistant.groups.models import Group
from assistant.groups.requests import group_for
from assistant.groups.visitors import visitor_of
from assistant.history.standings import plays_of, standings
from assistant.plays import services as plays
from assistant.tables import setup

PLAYS_A_PAGE = 30
DELETED_SHOWN = 5


@require_safe
def history(request: HttpRequest, group_id: str) -> HttpResponse:
    return _page(request, group_for(request, group_id, Right.MEMBER))


@require_POST
def rename_player(request: HttpRequest, group_id: str, player_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    player = get_object_or_404(group.players, id=player_id)
    try:
        setup.rename_player(player, request.POST.get("name"))
    except Rejection as problem:
        return _page(
            request,
            group,
            problem.status,
            problem=problem,
            renaming=player_id,
            typed=request.POST.get("name"),
        )
    return redirect("history", group_id)


@require_POST
def set_deleted(request: HttpRequest, group_id: str, play_id: UUID, deleted: bool) -> HttpResponse:
    play = get_object_or_404(group_for(request, group_id, Right.HOST).plays, uuid=play_id)
    plays.set_deleted(play, deleted=deleted)
    return redirect(reverse("history", args=[group_id]) + ("#deleted" if deleted else ""))


def _page(request: HttpRequest, group: Group, status: int = 200, **extra: Any) -> HttpResponse:
    game, is_host = request.GET.get("game", ""), visitor_of(request).may(Right.HOST, group.id)
    table = standings(group, game)
    deleted = group.plays.filter(withdrawn=False, deleted_at__isnull=False).select_related("title")
    context = {
        "group": group,
        "game": game,
        "titles": group.titles.filter(plays__in=plays_of(group)).distinct().order_by("name"),
        "standings": table,
        "most_plays": max((row.plays for row in table), default=1),
        "page": Paginator(plays_of(group, game).in_full(), PLAYS_A_PAGE).get_page(request.GET.get("page")),
        "is_host": is_host,
        "players": group.players.all(),
        "deleted": deleted.order_by("-deleted_at")[:DELETED_SHOWN] if is_host else [],
    }
    return render(request, "history/history.html", context | extra, status=status)
