"""The sheets on which the cardboard tells the table what is so: values from the box, and corrections."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from assistant.engine.editions import Part
from assistant.engine.position import PLAYING
from assistant.engine.timeline import Timeline
from assistant.groups.access import Right
from assistant.tables import contents, edition_sync
from assistant.tables.setup import edition_of
from assistant.tables.sheets import slide_up
from assistant.tables.visits import Visit


@require_safe
def correct(request: HttpRequest, table_id: str) -> HttpResponse:
    visit, field = Visit.of(request, table_id, Right.PLAY), request.GET.get("field", "")
    position = visit.timeline.position
    return slide_up(request, visit, contents.correct(position, visit.viewer(position).seat, field))


@require_safe
def box(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = Visit.of(request, table_id, Right.PLAY)
    timeline = visit.timeline
    return slide_up(request, visit, contents.box(timeline.position, unkept_for(visit, timeline)))


@require_safe
def learn(request: HttpRequest, table_id: str) -> HttpResponse:
    visit, path = Visit.of(request, table_id, Right.PLAY), request.GET.get("path", "")
    is_kept = bool(visit.may(Right.MEMBER) and edition_of(visit.table))
    return slide_up(request, visit, contents.learn(visit.timeline.position, path, is_kept=is_kept))


@require_POST
def keep(request: HttpRequest, table_id: str) -> HttpResponse:
    """A member vouches for what guests entered, so that the group's edition gains it."""
    visit = Visit.of(request, table_id, Right.MEMBER)
    edition_sync.keep(visit.table, visit.timeline)
    return redirect(visit.table)


def offer_at_the_end(visit: Visit, timeline: Timeline) -> list[Part]:
    """What the result page offers to `keep`."""
    return [] if timeline.position.status == PLAYING else unkept_for(visit, timeline)


def unkept_for(visit: Visit, timeline: Timeline) -> list[Part]:
    """Only a member can keep anything."""
    return edition_sync.unkept(visit.table, timeline) if visit.may(Right.MEMBER) else []
