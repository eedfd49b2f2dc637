"""Going on from a finished table: to a rematch, or to another game that somebody has started."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from assistant.engine import registry
from assistant.engine.editions import HOUSE
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.i18n import _
from assistant.engine.position import PLAYING
from assistant.groups.access import AN_EVENING, Right
from assistant.groups.links import admit_to_table
from assistant.groups.models import LinkKind
from assistant.pages.forms import RematchForm
from assistant.pages.views.new_table import render_edition_question
from assistant.tables import edition_sync, setup, timeline_cache
from assistant.tables.dialogs import unkept_for
from assistant.tables.models import Table
from assistant.tables.visits import Visit
from assistant.web import errors

NOT_YET, NEVER = 204, 205  # Status codes that tell a finished table's page whether to go on polling.


@require_http_methods(["GET", "HEAD", "POST"])
def rematch(request: HttpRequest, table_id: str) -> HttpResponse:
    """A POST starts the rematch, or redirects to a GET that shows a question to answer first."""
    visit, form = Visit.of(request, table_id, Right.REMATCH), RematchForm.for_request(request)
    if not form.is_valid():
        return _render_question(request, visit)
    try:
        return _start_rematch(request, visit, form)
    except Malformed as problem:  # Two of its players have been merged, and too few are left.
        return errors.error_response(
            request, 400, problem.code, _("{problem} Start a new game instead.", problem=problem.problem)
        )
    except Rejection as problem:
        return errors.error_response(request, problem.status, problem.code, problem.message)


@require_http_methods(["GET", "HEAD", "POST"])
def next_table(request: HttpRequest, table_id: str) -> HttpResponse:
    """A finished table's page polls this for a button that leads to the next table. A POST goes there."""
    visit = Visit.of(request, table_id, Right.WATCH)
    may_follow = _may_follow(visit)
    following = _following(visit) if may_follow else None
    watch = "?watch" if visit.only_watching else ""
    if request.method == "POST":
        if following and not visit.visitor.may(Right.MEMBER, following.group_id):
            kind = LinkKind.GUEST if visit.may(Right.PLAY) else LinkKind.SCREEN
            admit_to_table(request, following.group_id, following.id, kind)
        return redirect((following or visit.table).get_absolute_url() + watch)
    if not following:
        return HttpResponse(status=NOT_YET if may_follow else NEVER)
    context = {
        "address": request.path + watch,
        "title": timeline_cache.timeline_of(following).position.title,
        "is_rematch": following.key == setup.rematch_key(visit.table),
    }
    return render(request, "pages/next_table.html", context)


def _start_rematch(request: HttpRequest, visit: Visit, form: RematchForm) -> HttpResponse:
    table, edition, keep = _latest(visit), form.cleaned_data["edition"], form.cleaned_data["keep"]
    if edition is None and _needs_edition(visit, table):
        return redirect(request.path)
    if unkept_for(visit, visit.timeline):
        if keep is None:
            return redirect(request.path)
        if keep == "yes":
            edition_sync.keep(visit.table, visit.timeline)
    is_member = visit.may(Right.MEMBER)
    if table.status != PLAYING or not is_member:
        table = setup.rematch(table, HOUSE if edition is None else edition)
    if not is_member:
        admit_to_table(request, table.group_id, table.id)
    return redirect(table)


def _render_question(request: HttpRequest, visit: Visit) -> HttpResponse:
    """With nothing left to ask, redirects to the old table, so that Back from the new table still works."""
    table, back = _latest(visit), visit.table.get_absolute_url()
    game = registry.find(table.game)
    if _needs_edition(visit, table):
        ours = table.group_id if visit.may(Right.MEMBER) else None
        return render_edition_question(request, game, ours, back=back, is_deleted=True)
    if parts := unkept_for(visit, visit.timeline):
        context = {"game": game, "parts": parts, "edition": setup.edition_of(visit.table), "back": back}
        return render(request, "pages/keep_values.html", context)
    return redirect(back)


def _latest(visit: Visit) -> Table:
    """The table to go on from. A member skips rematches that have also ended, and a guest does not."""
    table = visit.table
    while visit.may(Right.MEMBER) and table.status != PLAYING and (again := setup.existing_rematch(table)):
        table = again
    return table


def _needs_edition(visit: Visit, table: Table) -> bool:
    has_rematch = table.status == PLAYING if visit.may(Right.MEMBER) else setup.existing_rematch(table)
    return not has_rematch and setup.has_lost_edition(table)


def _may_follow(visit: Visit) -> bool:
    """A big screen may follow wherever guests may. A watch link may not, since it is shared widely."""
    table, visitor = visit.table, visit.visitor
    if visitor.may(Right.MEMBER, table.group_id):
        return timezone.now() - table.updated_at <= AN_EVENING
    return visit.has_right(Right.FOLLOW)


def _following(visit: Visit) -> Table | None:
    """The rematch under way. For a member, it may instead be a later table at which they have a seat."""
    table, visitor = visit.table, visit.visitor
    if table.status == PLAYING:
        return None
    under_way = Table.objects.filter(group=table.group_id, status=PLAYING)
    again = under_way.filter(key=setup.rematch_key(table)).first()
    if again or not visitor.may(Right.MEMBER, table.group_id):
        return again
    player = visitor.player_in(table.group_id) or table.seats[0]["player"]
    later = under_way.filter(created_at__gt=table.updated_at).order_by("created_at")
    return later.filter(seats__icontains=player).last() if player else None
