"""Joining: opening a link or typing its code, and choosing which player you are."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.position import PLAYING
from assistant.groups import name_claims
from assistant.groups.access import AN_EVENING, Right
from assistant.groups.authentication import grant_link, group_for, set_device_player
from assistant.groups.links import link_with_code
from assistant.groups.models import Group, Link, LinkKind, Player
from assistant.groups.services import find_players
from assistant.pages.forms import ChoosePlayerForm, JoinCodeForm
from assistant.pages.views.home import TABLES_SHOWN
from assistant.printing import links as paper
from assistant.tables import timeline_cache
from assistant.tables import views as tables
from assistant.tables.dialog_content import seat_of
from assistant.tables.visits import Visit, may_join, pick_seat_url
from assistant.web import errors
from assistant.web.database import write_transaction
from assistant.web.forms import render_form
from assistant.web.ratelimit import address_of


@require_safe
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    if not (link := Link.objects.filter(secret=secret).first()):
        message = _("This link has been replaced, or was not copied whole. Ask for the new one.")
        return errors.error_response(request, 404, "not_found", message)
    visitor = grant_link(request, link)
    if link.table_id:  # Shown at once, with no redirect to wait for.
        visit = Visit.of(request, link.table_id, Right.WATCH)
        return tables.render_table(
            request, visit if link.kind == LinkKind.GUEST else visit.watching(), visit.timeline
        )
    if link.kind == LinkKind.SHEET:
        return redirect(paper.destination(link.group_id, request.GET.get("s", "")))
    table_id = request.GET.get("t", "")
    if table_id.isalnum() and (table := link.group.tables.filter(id=table_id).first()):
        is_seated = seat_of(timeline_cache.timeline_of(table).position, visitor.player_in(link.group_id))
        return redirect(table if is_seated or link.kind != LinkKind.INVITATION else pick_seat_url(table))
    if link.kind == LinkKind.INVITATION and not visitor.player_in(link.group_id):
        return _ask_who(request, link.group, ChoosePlayerForm())
    return redirect("home", link.group_id)


@require_http_methods(["GET", "HEAD", "POST"])
def type_code(request: HttpRequest) -> HttpResponse:
    form = JoinCodeForm.for_request(request)
    if form.is_valid():
        with form.catching_rejections():
            code, tail = paper.split_code(form.cleaned_data["code"])
            if link := link_with_code(code, address_of(request), _phone_id(request)):
                return redirect(f"{link.path}?s={tail}" if tail else link.path)
            raise Malformed("code", _("No link has that code. It is the letters and digits by the QR code."))
    return render_form(request, "pages/join.html", form, {})


@require_http_methods(["GET", "HEAD", "POST"])
def who_are_you(request: HttpRequest, group_id: str) -> HttpResponse:
    """With `?player=`, asks to confirm a player whom another phone has already picked."""
    group, form = group_for(request, group_id, Right.MEMBER), ChoosePlayerForm.for_request(request)
    if not form.is_bound:
        wanted = request.GET.get("player", "")
        picked = group.players.filter(id=wanted).first() if wanted.isalnum() else None
        if picked and name_claims.is_taken(request, group_id, picked.id):
            return name_claims.render_question(request, picked.name, {"player": picked.id}, request.path)
    elif form.is_valid():
        with form.catching_rejections():
            with write_transaction():
                [me] = find_players(group_id, [form.choice], "name")
                if name_claims.must_confirm(request, group_id, me.id):
                    return name_claims.redirect_to_question(request, {"player": me.id})
                set_device_player(request, group_id, me.id)
            return redirect(_table_url_for(group, me) or reverse("home", args=[group_id]))
    return _ask_who(request, group, form)


def _table_url_for(group: Group, player: Player) -> str:
    """The player's table under way, or else this evening's table if there is just one that they can join."""
    under_way = group.tables.filter(status=PLAYING).order_by("-created_at")
    if table := under_way.filter(seats__icontains=player.id).first():
        return table.get_absolute_url()
    tonight = under_way.filter(updated_at__gte=timezone.now() - AN_EVENING)[:TABLES_SHOWN]
    positions = {table: timeline_cache.timeline_of(table).position for table in tonight}
    if table := next((table for table, at in positions.items() if seat_of(at, player.id)), None):
        return table.get_absolute_url()  # They joined after it began.
    joinable = [table for table, at in positions.items() if may_join(at, player)]
    return pick_seat_url(joinable[0]) if len(joinable) == 1 else ""


def _phone_id(request: HttpRequest) -> str:
    """For rate limiting. The CSRF cookie is the only one that a phone has before it has opened a link."""
    get_token(request)
    return str(request.META["CSRF_COOKIE"])


def _ask_who(request: HttpRequest, group: Group, form: ChoosePlayerForm) -> HttpResponse:
    context = {"group": group, "players": group.players.filter(retired=False)}
    return render_form(request, "pages/who.html", form, context)
