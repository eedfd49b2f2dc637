"""The sheets on which the cardboard tells the table what is so: values from the box, and corrections."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from assistant.editions import services as editions
from assistant.engine import amendments
from assistant.engine.amendments import IN_EDITION, Correct, Learn
from assistant.engine.boards import Tap
from assistant.engine.editions import house_notice, value_at
from assistant.engine.errors import Rejection
from assistant.engine.people import person
from assistant.engine.position import PLAYING
from assistant.groups.access import Right
from assistant.tables.setup import edition_of
from assistant.tables.sheets import sheet
from assistant.tables.visits import Visit


@require_safe
def correct(request: HttpRequest, table_id: str) -> HttpResponse:
    """Every tracked value of one seat, or with a `field`, the form for one."""
    visit = Visit.of(request, table_id, Right.PLAY)
    position = visit.timeline.position
    shown_seat = visit.viewer(position).seat  # Nobody's hand is shown until it is asked for.
    seat = shown_seat or 1
    if field := request.GET.get("field"):
        return _form(request, visit, seat, field, Tap.action(Correct.type, seat, field=field))
    values = position.rules.correctable(position.state, seat)
    context = {
        "values": [value for value in values if shown_seat or value.for_table],
        "is_tracked": bool(values),
        "seat": shown_seat,
        "people": [person(each.number, each.name) for each in position.seats],
        "position": position,
        "has_ended": position.status != PLAYING,
    }
    return sheet(request, visit, "Correct", "tables/correct.html", **context)


@require_safe
def box(request: HttpRequest, table_id: str) -> HttpResponse:
    """The table's copy of its edition."""
    visit = Visit.of(request, table_id, Right.PLAY)
    position, ours = visit.timeline.position, edition_of(visit.table)
    parts = [part for part in position.parts if part.in_box]
    unkept = [
        part
        for part in parts
        if ours
        and value_at(position.edition, part.path) is not None
        and value_at(ours.document, part.path) is None
    ]
    context = {
        "parts": parts,
        "notice": house_notice(position.edition),
        "unkept": visit.may(Right.MEMBER) and unkept,
    }
    return sheet(request, visit, "Printed values", "tables/box.html", **context)


@require_safe
def learn(request: HttpRequest, table_id: str) -> HttpResponse:
    """The form for one of the edition's values. If the table already has it, the form corrects it."""
    visit, path = Visit.of(request, table_id, Right.PLAY), request.GET.get("path", "")
    position, field = visit.timeline.position, IN_EDITION + path
    is_known = value_at(position.edition, path) is not None
    tap = Tap.action(Correct.type, field=field) if is_known else Tap.action(Learn.type, path=path)
    is_kept = visit.may(Right.MEMBER) and edition_of(visit.table)
    reach = "It is remembered for next time." if is_kept else "It counts at this table only."
    notice = house_notice(position.edition)
    return _form(request, visit, 0, field, tap, f"{reach} {notice}." if notice else reach)


@require_POST
def keep(request: HttpRequest, table_id: str) -> HttpResponse:
    """A member vouches for what guests entered, so that the group's edition gains it."""
    visit = Visit.of(request, table_id, Right.MEMBER)
    if ours := edition_of(visit.table):
        editions.follow(ours, {}, visit.timeline.position.edition)
    return redirect(visit.table)


def _form(
    request: HttpRequest, visit: Visit, seat: int, field: str, tap: Tap, reach: str = ""
) -> HttpResponse:
    try:
        title, entry = amendments.entry_for(visit.timeline.position, seat, field)
    except Rejection:
        raise Http404 from None
    return sheet(request, visit, title, "tables/amend.html", entry=entry, tap=tap, reach=reach)
