"""The list of plays, a play's page and log, and the buttons that ignore, delete and restore a play."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from assistant.engine.i18n import ENGLISH, _, join, language, localize, translate
from assistant.engine.people import Person, person
from assistant.engine.sums import Figure
from assistant.groups.access import Right
from assistant.groups.authentication import group_for, visitor_of
from assistant.playlog.forms import PlayFilterForm
from assistant.playlog.lookups import table_of
from assistant.playlog.services import player_labels
from assistant.plays import search, services
from assistant.plays.manual_entry import correct_play
from assistant.plays.models import GUEST, Play, PlaySeat
from assistant.tables import timeline_cache
from assistant.tables.dialogs import read_log
from assistant.tables.models import Table
from assistant.tables.restore import restore_play

PAGE_SIZE = 30


@dataclass(frozen=True)
class ResultRow:
    seat: PlaySeat
    who: Person
    place: int | None  # A team takes up one place.
    note: str


@require_safe
def play_list(request: HttpRequest, group_id: str) -> HttpResponse:
    """Does not use Django's Paginator, whose count of all rows gets slower as the history grows."""
    form = PlayFilterForm(request.GET)
    filters, page, deleted = form.filters, form.cleaned_data["page"], form.cleaned_data["deleted"]
    group = group_for(request, group_id, Right.HOST if deleted else Right.MEMBER)
    plays = []
    with form.catching_rejections():
        matching = search.find_plays(group.id, filters, deleted=deleted)
        plays = list(matching.in_full()[(page - 1) * PAGE_SIZE : page * PAGE_SIZE + 1])
    query = filters | ({"deleted": 1} if deleted else {})
    context = {
        "group": group,
        "tab": "plays",
        "problem": form.rejection,
        "plays": plays[:PAGE_SIZE],
        "newer": urlencode(query | {"page": page - 1}) if page > 1 else "",
        "older": urlencode(query | {"page": page + 1}) if len(plays) > PAGE_SIZE else "",
        "filters": filters,
        "titles": sorted(
            ((it.id, translate(it.label)) for it in group.titles.all()), key=lambda title: title[1].casefold()
        ),
        "players": player_labels(group.players.all()).items(),
        "chosen_titles": search.match_titles(group.id, filters["game"]) if "game" in filters else (),
        "chosen_players": search.match_players(group.id, filters["player"]) if "player" in filters else (),
        "is_host": visitor_of(request).may(Right.HOST, group.id),
    }
    template = "playlog/deleted.html" if deleted else "playlog/list.html"
    return render(request, template, context, status=form.status_code)


@require_safe
def play_detail(request: HttpRequest, group_id: str, play_id: UUID) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    play = get_object_or_404(Play.objects.filter(group=group).in_full(), uuid=play_id)
    seats, table = play.seats_by_place, table_of(play)
    _translate_lines(seats, table)
    context = {
        "group": group,
        "play": play,
        "table": table,
        "rows": [_result_row(play, seat, seats) for seat in seats],
        "is_won": any(seat.winner for seat in seats),
        "is_host": visitor_of(request).may(Right.HOST, group.id),
    }
    return render(request, "playlog/play.html", context)


@require_safe
def log(request: HttpRequest, group_id: str, play_id: UUID) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    play = get_object_or_404(group.plays, uuid=play_id)
    if not (table := table_of(play)):
        raise Http404
    context = {"group": group, "play": play, "lines": read_log(table, None)}
    return render(request, "playlog/log.html", context)


@require_POST
def set_ignored(request: HttpRequest, group_id: str, play_id: UUID, ignored: bool) -> HttpResponse:
    play = get_object_or_404(group_for(request, group_id, Right.MEMBER).plays, uuid=play_id)
    correct_play(play, {"ignored": ignored})
    return redirect("play", group_id, play_id)


@require_POST
def set_deleted(request: HttpRequest, group_id: str, play_id: UUID, deleted: bool) -> HttpResponse:
    play = get_object_or_404(group_for(request, group_id, Right.HOST).plays, uuid=play_id)
    if deleted:
        services.set_deleted(play, deleted=True)
        return redirect(reverse("plays", args=[group_id]) + "?deleted=1")
    restore_play(play, visitor_of(request))
    return redirect("play", group_id, play_id)


def _result_row(play: Play, seat: PlaySeat, seats: Sequence[PlaySeat]) -> ResultRow:
    who, place = person(seat.number, str(seat) or GUEST), None if play.cooperative else seat.place
    notes = [_("Guest") if not seat.player and who.name != GUEST else "", play.title.term(seat.role)]
    if seat.team and not play.cooperative:
        notes.append(_("Team {team}", team=play.title.term(seat.team)))
    if place:
        ahead = [other for other in seats if other.place and other.place < place]
        behind = [other for other in seats if other.place and other.place > place]
        place = len({other.team or other.number for other in ahead}) + 1
        if seat.score is not None and any(other.score == seat.score for other in behind):
            notes.append(_("Ahead on a tie-break"))
    if seat.score is not None and len(seat.lines) < 2 and Figure(seat.typed, seat.score).is_sum:
        notes.append(seat.typed)
    return ResultRow(seat, who, place, join(" · ", filter(None, notes)))


def _translate_lines(seats: Sequence[PlaySeat], table: Table | None) -> None:
    """Plays store their lines in English. The table's own result has the same lines as messages."""
    if language() == ENGLISH:
        return
    rows = timeline_cache.timeline_of(table).position.result if table else ()
    messages = {text: text for row in rows for line in row.lines for text in (line.label, line.detail)}
    for line in (line for seat in seats for line in seat.lines):
        line.update({key: messages.get(line[key], line[key]) for key in ("label", "detail") if key in line})
        line["value"] = line["value"] and localize(line["value"])
