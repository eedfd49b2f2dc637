"""Try a round: the table's screen, against bots.

The learner's moves are in the address and nothing is stored, so Back, Reload and a second tab all work.
"""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from assistant.engine.actions import read_action
from assistant.engine.errors import Refusal, Rejection
from assistant.engine.game import Game
from assistant.engine.guide import LEARNER
from assistant.engine.i18n import _
from assistant.engine.practice import Practice
from assistant.engine.timeline import UNDO
from assistant.engine.ui.controls import Button, Tap
from assistant.engine.ui.frame import Viewer, frame
from assistant.engine.words import sentences
from assistant.pages.views.about import guided_game_or_404
from assistant.tables import dialog_content
from assistant.tables.dialog_content import Dialog
from assistant.tables.forms import action_from
from assistant.web.htmx import is_htmx

START = "start"  # In an address, the log with no moves.
LONGEST_LOG = 3000  # Characters. Proxies refuse addresses of 4 or 8 kB.

Moves = tuple[str, ...]  # Each is an action, as JSON.


@require_safe
def practice(request: HttpRequest, game: str, log: str) -> HttpResponse:
    return _render_screen(request, *_read(game, log))


@require_POST
def practice_act(request: HttpRequest, game: str, log: str) -> HttpResponse:
    found, moves = _read(game, log)
    try:
        path = _path(found, _after_tap(found, moves, request.POST))
    except Rejection as rejection:
        return _render_screen(request, found, moves, rejection)
    return HttpResponseRedirect(path, status=303)


@require_safe
def practice_dialog(request: HttpRequest, game: str, log: str, dialog: str) -> HttpResponse:
    found, moves = _read(game, log)
    played = _replay(found, moves)
    if not (content := _dialog(played, dialog, request.GET.get("type", ""))):
        raise Http404
    context = content.full_context(played.position, _viewer(found, moves))
    return render(request, "tables/dialog.html" if is_htmx(request) else "tables/dialog_page.html", context)


def _dialog(played: Practice, name: str, move_type: str) -> Dialog | None:
    match name:
        case "log":
            return Dialog(_("What has happened"), "teaching/log.html", {"lines": played.lines()[::-1]})
        case "details":
            return dialog_content.details(played.position, LEARNER)
        case "move":
            return dialog_content.move(played.position, LEARNER, move_type)
    return None


def _after_tap(game: Game[Any], moves: Moves, form: Any) -> Moves:
    played = _replay(game, moves)
    action = read_action(action_from(form, played.position) | {"id": "practice"})
    if action.type == UNDO:
        if not moves:
            raise Refusal("nothing_to_undo", _("There is nothing to undo."))
        return moves[:-1]
    # Without its step: the address already says which decision it answers.
    longer = (*moves, json.dumps({"type": action.type, "seat": action.seat, "args": action.args}))
    if len(_write(game, longer)) > LONGEST_LOG:
        raise Refusal("too_long", _("This practice round has no room for more moves. Start it again."))
    _replay(game, longer)
    return longer


@lru_cache(maxsize=256)
def _replay(game: Game[Any], moves: Moves) -> Practice:
    if not moves:
        return Practice.start(game)
    action = read_action(json.loads(moves[-1]) | {"id": str(len(moves))})
    return _replay(game, moves[:-1]).after(action)


def _signer(game: Game[Any]) -> signing.Signer:
    return signing.Signer(salt=f"practice/{game.slug}")


def _write(game: Game[Any], moves: Moves) -> str:
    return _signer(game).sign_object(moves, compress=True) if moves else START


def _read(slug: str, log: str) -> tuple[Game[Any], Moves]:
    """A log that was cut short, or that a later release cannot replay, is not found."""
    game = guided_game_or_404(slug)
    try:
        moves = () if log == START else tuple(_signer(game).unsign_object(log))
        _replay(game, moves)
    except (signing.BadSignature, Rejection):
        raise Http404 from None
    return game, moves


def _path(game: Game[Any], moves: Moves) -> str:
    return reverse("practice", args=[game.slug, _write(game, moves)])


def _viewer(game: Game[Any], moves: Moves) -> Viewer:
    return Viewer(_path(game, moves), reverse("rules", args=[game.slug]), seat=LEARNER, has_server=False)


def _render_screen(
    request: HttpRequest, game: Game[Any], moves: Moves, problem: Rejection | None = None
) -> HttpResponse:
    played = _replay(game, moves)
    shown = frame(played.timeline, _viewer(game, moves))
    shown = replace(
        shown,
        chips=tuple(replace(chip, href="") for chip in shown.chips),
        next_up=None,
        news=sentences(played.lines(played.since)),
        undo=Button(_("Undo"), replace(Tap.action(UNDO), legal=bool(moves))),
    )
    context = {"game": game, "frame": shown, "practice": played, "problem": problem}
    return render(request, "teaching/practice.html", context, status=problem.status if problem else 200)
