"""The table's page, and the taps made on it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template import Context, Engine
from django.views.decorators.http import require_POST, require_safe

from assistant.engine.actions import read_id
from assistant.engine.errors import Rejection
from assistant.engine.frame import frame
from assistant.engine.timeline import Timeline
from assistant.groups.access import Right
from assistant.groups.links import ShownLink, link_for, shown
from assistant.groups.models import LinkKind, new_secret
from assistant.groups.visitors import identify
from assistant.tables import amending, copies, services, streams
from assistant.tables.forms import action_from
from assistant.tables.visits import Visit
from assistant.web import errors
from assistant.web.htmx import is_htmx


@require_safe
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.WATCH)
    if not (is_htmx(request) and settings.CSRF_COOKIE_NAME in request.COOKIES):
        get_token(request)  # Sets the cookie that taps need.
    return show(request, visit, visit.timeline)


@require_POST
def act(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.PLAY)
    try:
        # A form is read against the table as it is now, which one that has been applied may no longer fit.
        action_id = read_id(request.POST.dict()) if "entry" in request.POST else ""
        is_repeat = action_id and services.is_logged(table_id, action_id)
        action = {"id": action_id} if is_repeat else action_from(request.POST, visit.timeline.position)
        timeline = services.act(table_id, action, visit.visitor).timeline
    except Rejection as rejection:
        visit.table.refresh_from_db(fields=["version"])
        return show(request, visit, visit.timeline, rejection)
    if is_htmx(request):
        return show(request, visit, timeline)
    seat = visit.viewer(timeline.position).seat
    return HttpResponseRedirect(
        visit.table.get_absolute_url() + (f"?seat={seat}" if seat else ""), status=303
    )


@require_POST
def sit(request: HttpRequest, table_id: str) -> HttpResponse:
    """ "That is me": the phone remembers its player. With a `name`, they join the game first."""
    visit = Visit.of(request, table_id, Right.PLAY)
    if "name" in request.POST:
        return _sit_down(request, visit)
    seats = {str(seat.number): seat for seat in visit.timeline.position.seats}
    if not (seat := seats.get(request.POST.get("me", ""))):
        return errors.answer(request, 400, "malformed", "me: Must be one of this table's seats.")
    identify(request, visit.table.group_id, seat.player)
    return redirect(visit.table)


@require_safe
def events(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.WATCH)
    return streams.opening(table_id, visit.table.version, for_page=True, group_id=visit.table.group_id)


def show(
    request: HttpRequest, visit: Visit, timeline: Timeline, problem: Rejection | None = None
) -> HttpResponse:
    """The screen alone for a page that is already open, and otherwise the page around it."""
    context = {"frame": frame(timeline, visit.viewer(timeline.position)), "problem": problem}
    offer = {"unkept": amending.offer_at_the_end(visit, timeline)}
    screen = (
        Engine.get_default()
        .get_template("tables/screen.html")
        .render(Context(context | offer, use_l10n=False))
    )
    status = problem.status if problem else 200
    if is_htmx(request):
        return HttpResponse(screen + copies.news_for(request, visit, timeline), status=status)
    page = {"screen": screen, "position": timeline.position, "visit": visit, "action_id": new_secret()}
    page["game"] = timeline.position.game
    if not visit.may(Right.PLAY):
        page["link"] = _link_to_show(request, visit)
    return render(request, "tables/table.html", context | page, status=status)


def _sit_down(request: HttpRequest, visit: Visit) -> HttpResponse:
    try:
        player = services.arrive(visit.table, request.POST.get("id"), request.POST["name"], visit.visitor)
    except Rejection as rejection:
        return show(request, visit, visit.timeline, rejection)
    identify(request, visit.table.group_id, player)
    return redirect(visit.table)


def _link_to_show(request: HttpRequest, visit: Visit) -> ShownLink:
    """A big screen lets people in only if it was itself given that right."""
    group_id, table_id = visit.table.group_id, visit.table.id
    kind = LinkKind.GUEST if visit.visitor.may(Right.ADMIT_GUESTS, group_id, table_id) else LinkKind.WATCH
    return shown(request, link_for(group_id, kind, table_id))
