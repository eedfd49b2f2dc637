"""The set-up page for a new table, and the question about which edition to play."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from assistant.editions.services import editions_of
from assistant.engine.editions import HOUSE
from assistant.engine.game import SCORE, TRACK, Game
from assistant.engine.i18n import _
from assistant.engine.options import Choice, Option
from assistant.engine.pads.game import takes_pad
from assistant.groups import services as groups
from assistant.groups.access import Right, authorise
from assistant.groups.authentication import grant_link, group_for, set_device_player, visitor_of
from assistant.groups.creation import allow_new_group, refuse_if_closed
from assistant.groups.links import admit_to_table, link_for
from assistant.groups.models import Group, LinkKind, Player, new_secret
from assistant.pages import recent, suggestions
from assistant.pages.forms import NONCE_DIGITS, NewTableForm
from assistant.pages.player_picker import player_picker
from assistant.pages.views.about import game_or_404
from assistant.tables import setup
from assistant.tables.models import Table
from assistant.tables.seating_plan import FormSeat, seats_in
from assistant.web.database import write_transaction
from assistant.web.form_state import carried_form, redirect_with_form
from assistant.web.forms import render_form


@require_http_methods(["GET", "HEAD", "POST"])
@refuse_if_closed
def new_table(request: HttpRequest, game: str, group_id: str | None = None) -> HttpResponse:
    form = NewTableForm.for_request(request, game=game_or_404(game))
    group = group_for(request, group_id, Right.START_SCORING) if group_id else None
    if not form.is_bound and (carried := carried_form(request)):
        return _ask_edition(request, form.game, group, carried)
    if form.is_valid():
        if form.needs_edition:
            response = redirect_with_form(request, keep_blanks=True)
            return response or _ask_edition(request, form.game, group, form.data)
        with form.catching_rejections(), write_transaction():
            table = _start(request, form, group) if group else _start_in_new_group(request, form)
            return redirect(table)
    return _render_set_up(request, form, group)


def render_edition_question(
    request: HttpRequest,
    game: Game[Any],
    group_id: str | None,
    *,
    back: str,
    is_deleted: bool,
    fields: Sequence[tuple[str, str]] = (),
) -> HttpResponse:
    """The answer is posted to the same URL as `options.edition`, with the hidden `fields`."""
    editions = editions_of(group_id, game) if group_id else []
    others = [(each.key, str(each)) for each in editions if not (each.own or each.is_house)]
    context = {"game": game, "back": back, "is_deleted": is_deleted, "fields": fields, "others": others}
    return render(request, "pages/which_edition.html", context)


def _ask_edition(request: HttpRequest, game: Game[Any], group: Group | None, data: QueryDict) -> HttpResponse:
    fields = [
        (name, value) for name, values in data.lists() for value in values if name != "csrfmiddlewaretoken"
    ]
    group_id = group.id if group and visitor_of(request).may(Right.MEMBER, group.id) else None
    return render_edition_question(
        request, game, group_id, back=request.path, is_deleted="edition_deleted" in data, fields=fields
    )


def _start(request: HttpRequest, form: NewTableForm, group: Group) -> Table:
    visitor = visitor_of(request)
    if form.cleaned_data["mode"] != SCORE:
        authorise(visitor, Right.MEMBER, group.id)
    groups.adopt_time_zone(group, form.cleaned_data["time_zone"])
    asked_for_you = _asks_for_you(request, group)
    table, _ = form.save(group)
    if asked_for_you and (player := form.own_player(table)):
        set_device_player(request, group.id, player)
    if not visitor.may(Right.PLAY, group.id, table.id):
        admit_to_table(request, group.id, table.id)
    return table


def _start_in_new_group(request: HttpRequest, form: NewTableForm) -> Table:
    ours = Table.objects.filter(group__in=visitor_of(request).group_ids)
    if earlier := ours.filter(key__startswith=form.table_key[:NONCE_DIGITS]).first():
        group = earlier.group  # The same page, sent again after Back, must not make a second group.
    else:
        allow_new_group(request)
        group = groups.create_group(time_zone=form.cleaned_data["time_zone"])
    table, is_new = form.save(group)
    if not earlier:
        grant_link(request, link_for(group.id, LinkKind.HOST))
    if is_new and (player := form.own_player(table)):
        set_device_player(request, group.id, player)
    return table


def _asks_for_you(request: HttpRequest, group: Group | None) -> bool:
    """Whether the first input is "Your name": on a first visit, or in a group made by saving a pad."""
    return group is None or (visitor_of(request).may(Right.HOST, group.id) and not group.players.exists())


def _render_set_up(request: HttpRequest, form: NewTableForm, group: Group | None) -> HttpResponse:
    is_member = group is None or visitor_of(request).may(Right.MEMBER, group.id)
    tables, known = _visible_tables_and_players(request, group)
    asks_for_you = _asks_for_you(request, group)
    names = form.typed_names(asks_for_you=asks_for_you)
    fewest_inputs = 3 if asks_for_you or not (is_member or known) else 1
    context: dict[str, Any] = {
        "game": form.game,
        "group": group,
        "names": names + [""] * max(fewest_inputs - len(names), 1),
        "is_member": is_member,
        "asks_for_you": asks_for_you,
        "nonce": new_secret(),
    }
    context |= _options_context(request, form, group, tables, is_member=is_member)
    if not takes_pad(form.game):
        context["roles"] = suggestions.roles_in_game(group, form.game) if group and is_member else []
    name = context["named"]["name"][1] if takes_pad(form.game) else form.game.name
    context |= _seats_context(request, form, group, tables, known, name)
    return render_form(request, "pages/new_table.html", form, context)


def _seats_context(
    request: HttpRequest,
    form: NewTableForm,
    group: Group | None,
    tables: QuerySet[Table],
    known: QuerySet[Player],
    game_name: str,
) -> dict[str, Any]:
    """Seats those that the form or the address names. Failing that, last time's players, if likely."""
    visitor = visitor_of(request)
    ours = group if group and visitor.may(Right.MEMBER, group.id) else None
    me, busy = visitor.player_in(group.id) if group else None, recent.at_running_tables(tables)
    last = recent.last_game(tables, ours, me)
    free = {player.id for player in known} - busy
    last_players = [player for player in last.players if player in free] if last else []
    last_in_order = bool(last and last.in_order and last_players == last.players)
    if form.is_bound:
        seats, in_order = seats_in(form.data), "seats_in_order" in form.data
    elif "player" in request.GET or not (last and last.is_likely_for(game_name)):
        seats, in_order = _seats_of(request.GET.getlist("player")), False
    else:
        seats, in_order = _seats_of(last_players), last_in_order
    picker = player_picker(group, known, {seat.key for seat in seats}, me, busy, is_member=bool(ours))
    labels = {choice.id: choice.label for choice in (*picker.regulars, *picker.others)}
    rows = [(seat, seat.player if isinstance(seat.player, str) else labels.get(seat.key)) for seat in seats]
    return {
        "picker": picker,
        "seats": [(seat, label) for seat, label in rows if label],
        "in_order": in_order,
        "last_players": last_players,
        "last_in_order": last_in_order,
        "me": me if me in free else None,
    }


def _seats_of(player_ids: Sequence[str]) -> list[FormSeat]:
    return [FormSeat(player, {"id": player}) for player in dict.fromkeys(player_ids)]


def _options_context(
    request: HttpRequest, form: NewTableForm, group: Group | None, tables: QuerySet[Table], *, is_member: bool
) -> dict[str, Any]:
    """The modes and options to offer. Defaults come from the last tracked table, or from the chosen pad."""
    game = form.game
    tracked = tables.filter(game=game.slug, mode=TRACK).order_by("created_at")
    last = tracked.last() if game.components else None
    edition = _edition_option(game, last) if last and is_member else None
    offered = [edition, *game.options] if edition else game.options
    defaults = dict(last.options) if last else {}
    defaults.pop("edition", None)  # `edition` has its own default, in case that one has been deleted.
    pad_slug = form.data.get("options.pad", request.GET.get("pad", ""))
    name = form.data.get("options.name", request.GET.get("game", ""))
    pad = None
    if takes_pad(game):
        pad = suggestions.pad_choice_context(game, group, pad_slug, name, is_member=is_member)
    defaults |= pad["defaults"] if pad else {}
    options = [
        (option, form.data.get(f"options.{option.name}", str(defaults.get(option.name, option.default))))
        for option in offered
    ]
    is_score_only = not is_member or request.GET.get("mode") == SCORE
    # When only the scores of a game played on paper are entered, its options hardly matter.
    hides_options = is_score_only and TRACK in game.modes
    return {
        "modes": (SCORE,) if is_score_only else game.modes,
        "usual_options": [pair for pair in options if not (pair[0].rare or hides_options)],
        "rare_options": [pair for pair in options if pair[0].rare or hides_options],
        "named": {option.name: (option, value) for option, value in options},
        "pad": pad,
        "roles": pad["roles"] if pad else [],
        "is_first": bool(game.components) and not last,
        "shows_editions": bool(edition),
        "is_edition_deleted": edition and not edition.default,
    }


def _visible_tables_and_players(
    request: HttpRequest, group: Group | None
) -> tuple[QuerySet[Table], QuerySet[Player]]:
    """Somebody with only a printed sheet's link sees just their own tables, and who started at those."""
    if group is None:
        return Table.objects.none(), Player.objects.none()
    visitor, players = visitor_of(request), group.players.filter(retired=False)
    if visitor.may(Right.MEMBER, group.id):
        return group.tables.all(), players
    tables = group.tables.filter(id__in=visitor.guest_table_ids)
    return tables, players.filter(id__in={seat["player"] for table in tables for seat in table.seats})


def _edition_option(game: Game[Any], last: Table) -> Option:
    """Defaults to the edition of the group's last tracked table, or to none if that has been deleted."""
    choices = tuple(Choice(each.key, str(each)) for each in editions_of(last.group_id, game))
    ours = setup.edition_of(last)
    default = ours.key if ours else "" if setup.has_lost_edition(last) else HOUSE
    return Option("edition", _("Edition"), default, choices)
