"""The page behind a sheet's code."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from assistant.groups.access import Right, authorise
from assistant.groups.authentication import group_for, visitor_of
from assistant.groups.links import admit_to_table
from assistant.groups.models import Group
from assistant.printing.links import find_page
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning import scores, services
from assistant.scanning.forms import SheetForm
from assistant.tables.models import Table
from assistant.web.database import write_transaction
from assistant.web.forms import render_form

MOST_KNOWN_PLAYERS = 200


@require_http_methods(["GET", "HEAD", "POST"])
def sheet(request: HttpRequest, group_id: str, code: str) -> HttpResponse:
    group = group_for(request, group_id, Right.START_SCORING)
    form = SheetForm.for_request(request, group=group, page=_page_or_404(group, code))
    if form.is_valid():
        with form.catching_rejections(), write_transaction():
            return redirect(_save(request, form))
    context = {"code": code, "offers_totals": scores.can_be_totals_only(form.page)}
    return render_form(request, "scanning/sheet.html", form, _context(request, form) | context)


def _page_or_404(group: Group, code: str) -> SheetPage:
    if not (printed := find_page(group.id, code)):
        raise Http404
    return printed.page


def _save(request: HttpRequest, form: SheetForm, *, finish: bool = False) -> str:
    """Returns the table's URL, which for one player's sheet shows their seat."""
    filled = form.sheet()
    if table := form.chosen_table:
        _admit(request, table)
        authorise(visitor_of(request), Right.PLAY, table.group_id, table.id, table.stage)
    table, made = services.save(filled, table, visitor_of(request), finish=finish)
    _admit(request, table)
    seat = made.seats.get(form.page.seats[0]) if form.page.is_personal and form.page.seats else None
    return table.get_absolute_url() + (f"?seat={seat}" if seat else "")


def _admit(request: HttpRequest, table: Table) -> None:
    if not visitor_of(request).may(Right.PLAY, table.group_id, table.id):
        admit_to_table(request, table.group_id, table.id)


def _context(request: HttpRequest, form: SheetForm) -> dict[str, Any]:
    """Somebody with only the sheet's link is not shown the group's other players."""
    group, known = form.group, list(form.tonights_names)
    if visitor_of(request).may(Right.MEMBER, group.id):
        last = group.tables.order_by("created_at").last()
        known += [seat["name"] for seat in last.seats] if last else []
        known += group.players.filter(retired=False).values_list("name", flat=True)[:MOST_KNOWN_PLAYERS]
    page = form.page
    about = {"group": group, "page": page, "game": page.game, "shares_columns": scores.shares_columns(page)}
    return about | {"known": list(dict.fromkeys(known))}
