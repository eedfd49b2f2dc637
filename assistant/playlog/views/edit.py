"""The page that adds a past play, or corrects any play."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from assistant.engine import limits, registry
from assistant.engine.i18n import translate
from assistant.engine.pads.game import takes_pad
from assistant.groups.access import Right
from assistant.groups.authentication import group_for
from assistant.groups.models import Group, new_secret
from assistant.groups.services import adopt_time_zone
from assistant.playlog.forms import OUTCOMES, PlayForm, SeatForm
from assistant.playlog.services import player_labels
from assistant.plays.manual_entry import EditConflict, add_play
from assistant.plays.shelf import roles_by_title
from assistant.web.form_state import carried_form, redirect_with_form

SPARE_ROWS = 6


@dataclass(frozen=True)
class GameChoice:
    name: str
    lowest_wins: bool = False
    roles: Sequence[str] = ()
    retired: bool = False


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, group_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    if request.method != "POST":
        carried = carried_form(request)
        form = PlayForm(carried) if carried else PlayForm.for_new_play(group, request.GET.get("game", ""))
        return _render(request, group, form)
    form = PlayForm(request.POST)
    if form.cleaned_data["more"]:
        return redirect_with_form(request) or _render(request, group, form)
    adopt_time_zone(group, form.cleaned_data["time_zone"])
    with form.catching_rejections():
        play, _ = add_play(group, form.details | form.result() | {"id": form.play_uuid(request.POST)})
        return redirect("play", group_id, play.uuid)
    return _render(request, group, form)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, group_id: str, play_id: UUID) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    play = get_object_or_404(group.plays, uuid=play_id)
    if request.method != "POST":
        carried = carried_form(request)
        return _render(request, group, PlayForm(carried, play) if carried else PlayForm.for_play(play))
    form = PlayForm(request.POST, play)
    if form.cleaned_data["more"]:
        return redirect_with_form(request) or _render(request, group, form)
    with form.catching_rejections():
        form.save_changes(play)
        return redirect("play", group_id, play_id)
    if isinstance(form.rejection, EditConflict):
        play.refresh_from_db()
        form = form.rebased_on(play)
    return _render(request, group, form)


def _render(request: HttpRequest, group: Group, form: PlayForm) -> HttpResponse:
    values, seats, games = form.data, form.seats, _game_choices(group)
    typed = values.get("game", "").strip().casefold()
    roles = next(
        (game.roles for game in games if typed in (game.name.casefold(), translate(game.name).casefold())), []
    )
    more = ("notes", "location", "minutes", "ignored", "board", "expansions")
    context = {
        "group": group,
        "play": form.play,
        "values": values,
        "rows": (seats + [dict.fromkeys(SeatForm.base_fields, "")] * SPARE_ROWS)[: limits.PLAYERS],
        "table_seats": zip(form.play.seats.all(), seats, strict=False) if form.play else (),
        "has_room": len(seats) + SPARE_ROWS < limits.PLAYERS,
        "has_sides": any(seat["team"] or seat["place"] for seat in seats),
        "has_more": any(values.get(name) for name in more) or values.get("quantity") not in (None, "", "1"),
        "players": _player_choices(group, seated={seat["who"] for seat in seats}),
        "games": games,
        "roles": roles,
        "has_roles": bool(roles) or any(seat["role"] for seat in seats),
        "outcomes": OUTCOMES.items(),
        "guesses_today": not (group.time_zone or form.play or request.POST or "nonce" in values),
        "nonce": values.get("nonce") or new_secret(),
        "problem": form.problem,
    }
    return render(request, "playlog/play_form.html", context, status=form.status_code)


def _player_choices(group: Group, seated: set[str]) -> list[tuple[str, str]]:
    """Ids and labels. A retired player is listed only if they are already in the form."""
    players = list(group.players.all())
    hidden = {player.id for player in players if player.retired} - seated
    return [(id, label) for id, label in player_labels(players).items() if id not in hidden]


def _game_choices(group: Group) -> list[GameChoice]:
    roles = roles_by_title(group.id)
    games = {game.name: GameChoice(game.name) for game in registry.games() if not takes_pad(game)}
    for title in group.titles.all():
        games[title.name] = GameChoice(
            title.label,
            title.lowest_wins,
            [title.term(role) for role in roles.get(title.id, ())],
            title.retired,
        )
    return [games[name] for name in sorted(games)]
