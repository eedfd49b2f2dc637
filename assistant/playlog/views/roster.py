"""The pages that list, edit and merge a group's players and titles, and set its time zone."""

from collections.abc import Mapping
from typing import Any
from zoneinfo import available_timezones

from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from assistant.engine import registry
from assistant.engine.errors import Rejection
from assistant.engine.i18n import translate
from assistant.engine.pads.game import takes_pad
from assistant.engine.pads.pad import PLAIN
from assistant.groups.access import Right
from assistant.groups.authentication import group_for, visitor_of
from assistant.groups.models import Group, Player
from assistant.pads import services as pads
from assistant.playlog import services
from assistant.playlog.forms import MergePlayersForm, PlayerForm, RenamePlayerForm, TimeZoneForm, TitleForm
from assistant.playlog.lookups import merge_target, row_or_404, survivor_or_404
from assistant.plays import titles
from assistant.plays.manual_entry import today_in
from assistant.plays.models import Play, Title
from assistant.plays.shelf import scoring_options

MAX_SHARED_PLAYS = 5
require_safe_or_post = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
def roster(request: HttpRequest, group_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    plays = Play.objects.filter(group=group).standing().order_by()
    by_player = dict(plays.values_list("seats__player").annotate(Sum("quantity")))
    by_title = dict(plays.values_list("title").annotate(Sum("quantity")))
    players = group.players.in_bulk()
    rows = [
        (players[id], name, by_player.get(id, 0))
        for id, name in services.player_labels(players.values()).items()
    ]
    games = [(title, title.label, by_title.get(title.id, 0)) for title in _titles(group)]
    by_id = {row[0].id: row for row in rows} | {row[0].id: row for row in games}
    context = {
        "tab": "roster",
        "merged": by_id.get(request.GET.get("merged", "")),
        "players": sorted(rows, key=lambda row: row[0].retired),
        "titles": sorted(games, key=lambda row: row[0].retired),
        "is_host": visitor_of(request).may(Right.HOST, group.id),
    }
    return _page(request, "roster", group, context)


@require_safe_or_post
def time_zone(request: HttpRequest, group_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    form = TimeZoneForm.for_request(request)
    if form.is_valid():
        with form.catching_rejections():
            services.set_time_zone(group, form.cleaned_data["zone"])
            return redirect(reverse("roster", args=[group_id], fragment="zone"))
    zones = {zone for zone in available_timezones() if "/" in zone} | {"UTC", group.zone.key}
    context = {"zones": sorted(zones), "today": today_in(group)}
    return _page(request, "time_zone", group, context, form.rejection)


@require_safe_or_post
def edit_player(request: HttpRequest, group_id: str, player_id: str) -> HttpResponse:
    form = PlayerForm.for_request(request)
    return _change_player(request, group_id, player_id, form)


@require_POST
def rename_player(request: HttpRequest, group_id: str, player_id: str) -> HttpResponse:
    return _change_player(request, group_id, player_id, RenamePlayerForm(request.POST))


def _change_player(
    request: HttpRequest, group_id: str, player_id: str, form: RenamePlayerForm
) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    player = survivor_or_404(Player.with_merged, group, player_id)
    if form.is_valid():
        with form.catching_rejections():
            services.change_player(player, form.cleaned_data)
            return redirect("roster", group_id)
    return _player_page(request, group, player, form.data, form.rejection)


@require_safe_or_post
def merge_players(request: HttpRequest, group_id: str, player_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    player = row_or_404(Player.with_merged, group, player_id)
    if player.merged_into and request.method != "POST":
        return redirect("edit_player", group_id, player.merged_into_id)
    try:
        into = merge_target(Player.with_merged, group, request.GET.get("into"))
        merge = services.preview_merge(player, into)
    except Rejection as rejection:
        return _player_page(request, group, player.merged_into or player, {}, rejection)
    form = MergePlayersForm.for_request(request)
    if form.is_valid():
        with form.catching_rejections():
            services.merge_players(player, into, leave_guests=form.cleaned_data["leave_guests"])
            return redirect(reverse("roster", args=[group_id], query={"merged": into.id}))
    labels = services.player_labels(group.players.all())
    context = {
        "merge": merge,
        "old": labels.get(player.id, player.name),
        "new": labels[into.id],
        "shared": merge.shared.in_full()[:MAX_SHARED_PLAYS],
    }
    return _page(request, "merge_players", group, context, form.rejection)


@require_safe_or_post
def edit_title(request: HttpRequest, group_id: str, title_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    title = survivor_or_404(Title.with_merged, group, title_id)
    form = TitleForm.for_request(request)
    if form.is_valid():
        if (old_name_id := form.cleaned_data["forget"]) is not None:
            titles.forget_name(title, old_name_id)
            return redirect("edit_title", group_id, title.id)
        with form.catching_rejections():
            titles.change_title(title, form.changes(title))
            return redirect(reverse("roster", args=[group_id], fragment="games"))
    return _title_page(request, group, title, form.data, form.problem)


@require_safe_or_post
def merge_titles(request: HttpRequest, group_id: str, title_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    title = row_or_404(Title.with_merged, group, title_id)
    if title.merged_into and request.method != "POST":
        return redirect("edit_title", group_id, title.merged_into_id)
    try:
        into = merge_target(Title.with_merged, group, request.GET.get("into"))
        if request.method != "POST":
            return _page(request, "merge_titles", group, {"merge": titles.preview_merge(title, into)})
        titles.merge_titles(title, into)
    except Rejection as problem:
        return _title_page(request, group, title.merged_into or title, {}, problem)
    return redirect(reverse("roster", args=[group_id], query={"merged": into.id}))


def _player_page(
    request: HttpRequest, group: Group, player: Player, posted: Mapping[str, str], problem: Rejection | None
) -> HttpResponse:
    labels = services.player_labels(group.players.all())
    context = {
        "player": player,
        "label": labels.pop(player.id),
        "name": posted.get("name", player.name),
        "others": labels.items(),
        "other_names": Player.with_merged.filter(merged_into=player).exclude(name=player.name),
    }
    return _page(request, "edit_player", group, context, problem)


def _title_page(
    request: HttpRequest, group: Group, title: Title, posted: Mapping[str, str], problem: Rejection | None
) -> HttpResponse:
    stored = {
        **scoring_options(title),
        **{name: getattr(title, name) or "" for name in ("name", *titles.NUMBERS)},
    }
    offered = {option.name: option.choices for option in pads.pad_game().options}
    context = {
        "title": title,
        "values": {name: posted.get(name, value) for name, value in stored.items()},
        "has_own_rules": any(game.slug == title.game and not takes_pad(game) for game in registry.games()),
        "plain_pads": [choice for choice in offered["pad"] if choice.value in PLAIN],
        "pads": pads.pads_of(group.id),
        "sides": offered["sides"],
        "duplicates": titles.likely_duplicates(title),
        "typed_plays": titles.typed_plays(title).standing().times_played(),
        "others": [(other.id, other.label) for other in _titles(group) if other != title],
        "other_names": titles.other_names(title),
    }
    return _page(request, "edit_title", group, context, problem)


def _titles(group: Group) -> list[Title]:
    return sorted(group.titles.all(), key=lambda title: translate(title.label).casefold())


def _page(
    request: HttpRequest, name: str, group: Group, context: dict[str, Any], problem: Rejection | None = None
) -> HttpResponse:
    context |= {"group": group, "problem": problem}
    return render(request, f"playlog/{name}.html", context, status=problem.status if problem else 200)
