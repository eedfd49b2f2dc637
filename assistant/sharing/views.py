"""The pages that share a result, an evening or a year, and their pictures. All are for members only."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from assistant.groups.access import Right
from assistant.groups.authentication import group_for
from assistant.groups.models import Player
from assistant.history.summaries import Summary
from assistant.playlog.lookups import survivor_or_404
from assistant.plays.models import Play
from assistant.printing.views import handle_rejections
from assistant.sharing.evening import Evening
from assistant.sharing.forms import EveningForm, YearForm
from assistant.sharing.pictures import FONT_WARNING, Shareable, file_name, picture_response
from assistant.sharing.result_card import ResultCard
from assistant.sharing.timing import timings
from assistant.sharing.year import Year, latest_year
from assistant.tables.visits import Visit
from assistant.web.forms import Form


@require_safe
def share_table(request: HttpRequest, table_id: str) -> HttpResponse:
    """The result screen is drawn without the database, so it cannot link to its play."""
    table = Visit.of(request, table_id, Right.MEMBER).table
    play = Play.objects.filter(group=table.group_id, table_id=table_id).first()
    return redirect("share_play", table.group_id, play.uuid) if play else redirect(table)


@require_safe
def share_play(request: HttpRequest, group_id: str, play_id: UUID) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    play = get_object_or_404(Play.objects.filter(group=group).in_full(), uuid=play_id)
    if play.withdrawn or play.deleted_at:
        return redirect("play", group_id, play_id)  # Which says why it does not stand.
    [timing] = timings(Play.objects.filter(id=play.id))
    picture = reverse("play_picture", args=[group_id, play_id])
    card = ResultCard(play, Summary(group, {}))
    return _render(
        request, "sharing/result.html", card, picture, group=group, evening=timing.evening(group.zone)
    )


@require_safe
@handle_rejections
def play_picture(request: HttpRequest, group_id: str, play_id: UUID) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    play = get_object_or_404(Play.objects.filter(group=group).standing().in_full(), uuid=play_id)
    return picture_response(ResultCard(play, Summary(group, {})))


@require_safe
@handle_rejections
def tonight(request: HttpRequest, group_id: str) -> HttpResponse:
    evening = _evening(request, group_id)
    picture = reverse("evening_picture", args=[group_id], query={"date": evening.date.isoformat()})
    return _render(request, "sharing/evening.html", evening, picture, group=evening.group)


@require_safe
@handle_rejections
def evening_picture(request: HttpRequest, group_id: str) -> HttpResponse:
    if not (evening := _evening(request, group_id)).entries:
        raise Http404
    return picture_response(evening)


@require_safe
@handle_rejections
def year(request: HttpRequest, group_id: str) -> HttpResponse:
    it = _year(request, group_id)
    whose = {"player": it.player.id} if it.player else {}
    picture = reverse("year_picture", args=[group_id], query={"year": it.number, **whose})
    numbers = sorted({it.number, *it.summary.history.years}, reverse=True)
    years = [(number, urlencode({"year": number, **whose})) for number in numbers]
    return _render(request, "sharing/year.html", it, picture, group=it.group, years=years)


@require_safe
@handle_rejections
def year_picture(request: HttpRequest, group_id: str) -> HttpResponse:
    if not (it := _year(request, group_id)).plays:
        raise Http404
    return picture_response(it)


def _evening(request: HttpRequest, group_id: str) -> Evening:
    group = group_for(request, group_id, Right.MEMBER)
    return Evening(group, _cleaned(EveningForm(request.GET))["date"])


def _year(request: HttpRequest, group_id: str) -> Year:
    group, asked = group_for(request, group_id, Right.MEMBER), _cleaned(YearForm(request.GET))
    player = survivor_or_404(Player.with_merged, group, asked["player"]) if asked["player"] else None
    return Year(group, asked["year"] or latest_year(group, player), player)


def _cleaned(form: Form) -> dict[str, Any]:
    form.full_clean()
    if form.rejection:
        raise form.rejection
    return form.cleaned_data


def _render(request: HttpRequest, template: str, it: Shareable, picture: str, **context: Any) -> HttpResponse:
    context |= {"it": it, "picture": picture, "file_name": file_name(it), "font_warning": FONT_WARNING}
    return render(request, template, context)
