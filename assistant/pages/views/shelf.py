"""A group's games: the whole list with its search, and those that fit an evening."""

import datetime
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from assistant.engine import limits
from assistant.engine.i18n import _, ngettext
from assistant.groups.access import Right
from assistant.groups.authentication import group_for, visitor_of
from assistant.groups.models import Group
from assistant.pages import catalogue, recent
from assistant.pages.catalogue import Tile
from assistant.pages.fitting import Fit, fitting
from assistant.pages.forms import WhatToPlayForm
from assistant.pages.player_picker import player_picker
from assistant.plays.shelf import titles_of
from assistant.plays.title_lookup import PadFinder
from assistant.web.htmx import is_htmx
from assistant.web.languages import in_every_language

PAGE_SIZE = 40


@require_safe
@vary_on_headers("HX-Request")
def shelf(request: HttpRequest, group_id: str) -> HttpResponse:
    """The group's games. With `q`, those that match, and the tracked games and pads that do."""
    group = group_for(request, group_id, Right.MEMBER)
    query = " ".join(request.GET.get("q", "").split())[: limits.NAME_LENGTH]
    titles = _likeliest_first(group)
    found = _search(group, titles, query) if query else titles
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    tiles = [each if isinstance(each, Tile) else _played_tile(each) for each in page]
    context = {"group": group, "query": query, "page": page, "tiles": tiles}
    return render(request, "pages/found.html" if is_htmx(request) else "pages/shelf.html", context)


@require_safe
@vary_on_headers("HX-Request")
def what_to_play(request: HttpRequest, group_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    players = list(group.players.filter(retired=False))
    form = WhatToPlayForm(request.GET, players)
    context: dict[str, Any] = {"group": group, "form": form}
    if form.is_valid():
        titles, here = _likeliest_first(group), form.cleaned_data["player"]
        fits = fitting(group, titles, form.head_count, form.cleaned_data["minutes"])
        sure, unsure = [fit for fit in fits if fit.is_sure], [fit for fit in fits if not fit.is_sure]
        context |= {
            "has_games": bool(titles),
            "sure_count": len(sure),
            "sure": [_fit_tile(fit, here) for fit in sure[:PAGE_SIZE]],
            "unsure": [_fit_tile(fit, here) for fit in unsure[:PAGE_SIZE]],
        }
    if is_htmx(request):
        return render(request, "pages/fitting.html", context, status=form.status_code)
    me, busy = visitor_of(request).player_in(group_id), recent.at_running_tables(group.tables.all())
    context["picker"] = player_picker(group, players, request.GET.getlist("player"), me, busy)
    return render(request, "pages/what_to_play.html", context, status=form.status_code)


def _likeliest_first(group: Group) -> list[Any]:
    """The titles, with what `titles_of` adds to each."""
    weights = recent.title_weights(group)
    titles: list[Any] = list(catalogue.on_shelf(titles_of(group.id)).order_by("name"))
    titles.sort(key=lambda it: (weights.get(it.id, 0), it.last_played or datetime.date.min), reverse=True)
    return titles


def _search(group: Group, titles: list[Any], query: str) -> list[Any]:
    """The titles that match, and then the tiles of other games. In each, the closest come first."""
    pads = PadFinder(group.id)
    names = catalogue.other_names(titles, pads)
    ours = [(title, [*in_every_language(title.label), *names.get(title.id, ())]) for title in titles]
    found = []
    for named in (ours, catalogue.unplayed(group, titles, pads)):
        scored = [(catalogue.closeness(query, its_names), each) for each, its_names in named]
        found += [each for score, each in sorted(scored, key=lambda pair: -pair[0]) if score]
    return found


def _played_tile(title: Any) -> Tile:
    plays = (
        ngettext("{count} play", "{count} plays", title.times_played)
        if title.times_played
        else _("Not played yet")
    )
    return catalogue.title_tile(title, title.last_played, [plays])


def _fit_tile(fit: Fit, players: list[str]) -> Tile:
    title: Any = fit.title
    facts = []
    if fit.usual_minutes:
        facts.append(_("You take about {usual_minutes} min", usual_minutes=fit.usual_minutes))
    elif title.minutes:
        facts.append(_("The box says {minutes} min", minutes=title.minutes))
    if not title.times_played:
        facts.append(_("Not played yet"))
    return catalogue.title_tile(title, title.last_played, facts, players)
