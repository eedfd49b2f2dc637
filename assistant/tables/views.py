"""The table's page, its taps and event stream, and taking a seat."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from assistant.engine.actions import read_id
from assistant.engine.common_actions import Join
from assistant.engine.errors import Rejection
from assistant.engine.i18n import format_lazy, language
from assistant.engine.timeline import Timeline
from assistant.groups import name_claims
from assistant.groups.access import Expired, Right
from assistant.groups.authentication import set_device_player
from assistant.groups.links import ShownLink, link_for, link_for_display
from assistant.groups.models import LinkKind, new_secret
from assistant.tables import log_sync, screens, services, streams
from assistant.tables.forms import action_from
from assistant.tables.screen_push import Follower
from assistant.tables.server_forms import JoinForm, PickSeatForm
from assistant.tables.visits import Visit, pick_seat_url
from assistant.web import errors
from assistant.web.htmx import is_htmx


@require_safe
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.WATCH)
    if not (is_htmx(request) and settings.CSRF_COOKIE_NAME in request.COOKIES):
        get_token(request)  # Sets the cookie that taps need.
    return render_table(request, visit, visit.timeline)


@require_POST
def act(request: HttpRequest, table_id: str) -> HttpResponse:
    """The right to play is checked by `services.act`, so that a repeat of the last tap is not refused."""
    visit = Visit.of(request, table_id, Right.REVIEW)
    try:
        # An entry form is parsed against the current position, so a repeat of an applied one might fail.
        action_id = read_id(request.POST.dict()) if "entry" in request.POST else ""
        is_repeat = action_id and services.is_logged(table_id, action_id)
        action = {"id": action_id} if is_repeat else action_from(request.POST, visit.position)
        timeline = services.act(table_id, action, visit.visitor).timeline
    except Expired as expired:
        too_late = Rejection("expired", str(expired))
        # A phone's outbox takes a 403 for a missing cookie, and would keep sending the tap.
        too_late.status = 409 if is_htmx(request) else 403
        return _refuse(request, visit, too_late)
    except Rejection as rejection:
        return _refuse(request, visit, rejection)
    visit.table.status = timeline.position.status  # Ending a game can end a guest's right to play.
    if is_htmx(request):
        return render_table(request, visit, timeline)
    seat = visit.viewer(timeline.position).seat
    return HttpResponseRedirect(
        visit.table.get_absolute_url() + (f"?seat={seat}" if seat else ""), status=303
    )


def _refuse(request: HttpRequest, visit: Visit, rejection: Rejection) -> HttpResponse:
    visit.table.refresh_from_db(fields=["version", "status"])
    return render_table(request, visit, visit.timeline, rejection)


@require_safe
def events(request: HttpRequest, table_id: str) -> HttpResponse:
    """With `?screens`, each later event holds the screen that the table's page would give for this query."""
    visit = Visit.of(request, table_id, Right.WATCH)
    table, follower = visit.table, None
    if "screens" in request.GET:
        follower = Follower(visit.visitor.id, visit.asked_seat[:10], visit.only_watching, language())
    return streams.stream_response(
        table.id, table.version, for_page=True, group_id=table.group_id, follower=follower
    )


def render_table(
    request: HttpRequest, visit: Visit, timeline: Timeline, problem: Rejection | None = None
) -> HttpResponse:
    """The screen alone for a page that is already open, and otherwise the page around it."""
    context = screens.context_for(visit, timeline) | {"problem": problem}
    screen = screens.render_screen(context)
    status = problem.status if problem else 200
    if is_htmx(request):
        return HttpResponse(screen + log_sync.update_for(request, visit, timeline), status=status)
    page = {"screen": screen, "position": timeline.position, "visit": visit, "action_id": new_secret()}
    page["game"] = timeline.position.game
    if not visit.may(Right.REVIEW):
        page["link"] = _big_screen_link(request, visit)
    return render(request, "tables/table.html", context | page, status=status)


def _big_screen_link(request: HttpRequest, visit: Visit) -> ShownLink:
    """The link in the QR code: a guest's if this screen may admit guests, and otherwise a watcher's."""
    group_id, table_id = visit.table.group_id, visit.table.id
    kind = LinkKind.GUEST if visit.has_right(Right.ADMIT_GUESTS) else LinkKind.WATCH
    return link_for_display(request, link_for(group_id, kind, table_id))


@require_http_methods(["GET", "HEAD", "POST"])
def sit(request: HttpRequest, table_id: str) -> HttpResponse:
    """Posting `me` picks a seat. A `name` joins the game, and `join` does so as this phone's player."""
    visit = Visit.of(request, table_id, Right.PLAY)
    try:
        if request.method != "POST":
            return _confirm_taken_name(request, visit)
        if "join" in request.POST:
            return _join_as_known_player(visit)
        return _join_by_name(request, visit) if "name" in request.POST else _pick_seat(request, visit)
    except Rejection as rejection:
        return render_table(request, visit, visit.timeline, rejection)


def _pick_seat(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PickSeatForm(request.POST, visit.position.seats)
    if not form.is_valid():
        return errors.error_response(request, 400, "malformed", format_lazy("me: {}", form.errors["me"][0]))
    seat = form.cleaned_data["me"]
    if name_claims.must_confirm(request, visit.table.group_id, seat.player):
        return name_claims.redirect_to_question(request, {"me": str(seat.number)})
    set_device_player(request, visit.table.group_id, seat.player)
    return redirect(visit.table)


def _join_by_name(request: HttpRequest, visit: Visit) -> HttpResponse:
    form, group_id = JoinForm(request.POST), visit.table.group_id
    form.full_clean()
    name, action_id = form.cleaned_data["name"], form.cleaned_data["id"]
    player = form.unseated_player(visit)
    if player and name_claims.must_confirm(request, group_id, player.id):
        return name_claims.redirect_to_question(request, {"name": player.name, "id": action_id[:100]})
    set_device_player(request, group_id, services.seat_latecomer(visit.table, action_id, name, visit.visitor))
    return redirect(visit.table)


def _join_as_known_player(visit: Visit) -> HttpResponse:
    timeline = visit.timeline
    if player := visit.unseated_player(timeline.position):
        args = {"name": player.name, "player": player.id}
        action = {"id": f"join-{player.id}-{timeline.version}", "type": Join.type, "args": args}
        services.act(visit.table.id, action, visit.visitor)
    return redirect(visit.table)


def _confirm_taken_name(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Asks "Is this you?" about the seat or name in the query, if another phone has claimed it."""
    group_id, back = visit.table.group_id, pick_seat_url(visit.table)
    pick, join = PickSeatForm(request.GET, visit.position.seats), JoinForm(request.GET)
    seat = pick.cleaned_data["me"] if pick.is_valid() else None
    if seat and name_claims.is_taken(request, group_id, seat.player):
        return name_claims.render_question(request, seat.name, {"me": str(seat.number)}, back)
    player = join.unseated_player(visit) if "name" in join.data and join.is_valid() else None
    if player and name_claims.is_taken(request, group_id, player.id):
        fields = {"name": player.name, "id": join.cleaned_data["id"]}
        return name_claims.render_question(request, player.name, fields, back)
    return redirect(visit.table)
