"""Views for the dialogs that open over a table. Without JavaScript, most are served as whole pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from assistant.engine.editions import Part
from assistant.engine.i18n import _
from assistant.engine.timeline import Timeline
from assistant.groups.access import Right
from assistant.groups.links import link_for, link_for_display
from assistant.groups.models import LinkKind, new_secret
from assistant.tables import dialog_content, edition_sync
from assistant.tables.dialog_content import Dialog, Logged, LogLine
from assistant.tables.models import Table
from assistant.tables.setup import edition_of
from assistant.tables.visits import Visit
from assistant.web.htmx import is_htmx


@require_safe
def log(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.WATCH)
    return _render(request, visit, dialog_content.log(read_log(visit.table, _shown_seat(visit))))


@require_safe
def players(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.PLAY)
    return _render(request, visit, dialog_content.players(visit.timeline, visit.own_seat(visit.position)))


@require_safe
def newcomer(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.PLAY)
    return _render(request, visit, dialog_content.newcomer(visit.position))


@require_safe
def invite(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.PLAY)
    group_id = visit.table.group_id
    links = [link_for(group_id, kind, table_id) for kind in (LinkKind.GUEST, LinkKind.SCREEN, LinkKind.WATCH)]
    if visit.may(Right.MEMBER):
        links.insert(0, link_for(group_id, LinkKind.INVITATION))
    context = {"links": [link_for_display(request, link, table_id) for link in links]}
    return _render(request, visit, Dialog(_("Invite"), "components/links.html", context))


@require_safe
def details(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.PLAY)
    return _render(request, visit, dialog_content.details(visit.position, _shown_seat(visit)))


@require_safe
def move(request: HttpRequest, table_id: str) -> HttpResponse:
    visit, move_type = Visit.of(request, table_id, Right.PLAY), request.GET.get("type", "")
    return _render(request, visit, dialog_content.move(visit.position, _shown_seat(visit), move_type))


@require_safe
def correct(request: HttpRequest, table_id: str) -> HttpResponse:
    visit, field = Visit.of(request, table_id, Right.PLAY), request.GET.get("field", "")
    return _render(request, visit, dialog_content.correct(visit.position, _shown_seat(visit), field))


@require_safe
def box(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.PLAY)
    return _render(request, visit, dialog_content.box(visit.position, unkept_for(visit, visit.timeline)))


@require_safe
def learn(request: HttpRequest, table_id: str) -> HttpResponse:
    visit, path = Visit.of(request, table_id, Right.PLAY), request.GET.get("path", "")
    is_kept = bool(visit.may(Right.MEMBER) and edition_of(visit.table))
    dialog = dialog_content.learn(visit.position, path, is_kept=is_kept, seat=_shown_seat(visit))
    return _render(request, visit, dialog)


@require_POST
def keep(request: HttpRequest, table_id: str) -> HttpResponse:
    """A member saves the values that guests entered to the group's edition. The post has no fields."""
    visit = Visit.of(request, table_id, Right.MEMBER)
    edition_sync.keep(visit.table, visit.timeline)
    return redirect(visit.table)


@require_safe
def tools(request: HttpRequest, table_id: str) -> HttpResponse:
    """First player, dice and timer. They need the table page's scripts, so they have no page of their own."""
    visit = Visit.of(request, table_id, Right.WATCH)
    return render(request, "tools/dialog.html", dialog_content.tools(visit.timeline))


def read_log(table: Table, seat: int | None) -> list[LogLine]:
    return dialog_content.log_lines(table.starting_position(), logged_actions(table), seat)


def logged_actions(table: Table, after: int = 0, up_to: int | None = None) -> list[Logged]:
    actions = table.actions.filter(number__gt=after).select_related("phone_owner__merged_into")
    found = []
    for action in actions if up_to is None else actions.filter(number__lte=up_to):
        at = action.at.astimezone(table.group.zone).replace(tzinfo=None)
        owner = action.phone_owner and (action.phone_owner.merged_into or action.phone_owner)
        found.append(Logged(action.for_engine(), at, *((owner.id, owner.name) if owner else ())))
    return found


def unkept_for(visit: Visit, timeline: Timeline) -> list[Part]:
    """The values that this visitor could save to the group's edition. Only a member can save any."""
    return edition_sync.unkept(visit.table, timeline) if visit.may(Right.MEMBER) else []


def shareable_for(visit: Visit, timeline: Timeline) -> str:
    """The address of the file of a box that this game added to. Only a member can export it."""
    edition = edition_sync.taught(visit.table, timeline) if visit.may(Right.MEMBER) else None
    return f"{edition.get_absolute_url()}export" if edition else ""


def _shown_seat(visit: Visit) -> int | None:
    return visit.viewer(visit.position).seat


def _render(request: HttpRequest, visit: Visit, dialog: Dialog | None) -> HttpResponse:
    if not dialog:
        raise Http404
    context = dialog.full_context(visit.position, visit.viewer(visit.position))
    context |= {"visit": visit, "action_id": new_secret()}
    return render(request, "tables/dialog.html" if is_htmx(request) else "tables/dialog_page.html", context)
