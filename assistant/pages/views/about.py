"""Public pages: a game's rules and How to play, the choice of language, and the web app manifest."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from assistant.engine import registry
from assistant.engine.editions import house_notice
from assistant.engine.errors import Malformed
from assistant.engine.game import Game
from assistant.engine.i18n import _, language, translate
from assistant.engine.practice import illustrated
from assistant.pages.rule_search import LONGEST_QUESTION, search

PAPER_COLOUR = "#f7f2e9"
SHORTCUTS = {_("Score pad"): "/go/new/scorepad", _("Join a table"): "/join", _("History"): "/go/history"}


def game_or_404(slug: str) -> Game[Any]:
    try:
        return registry.find(slug)
    except Malformed:
        raise Http404 from None


def guided_game_or_404(slug: str) -> Game[Any]:
    if not (game := game_or_404(slug)).guide:
        raise Http404
    return game


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    found, question = game_or_404(game), request.GET.get("q", "").strip()[:LONGEST_QUESTION]
    asked = {"question": question, "longest_question": LONGEST_QUESTION, "answers": search(found, question)}
    return render(request, "pages/rules.html", {"game": found, **asked})


@require_safe
def how_to_play(request: HttpRequest, game: str) -> HttpResponse:
    found = guided_game_or_404(game)
    context = {
        "game": found,
        "steps": illustrated(found),
        "house_notice": house_notice(found.house_edition()),
    }
    return render(request, "teaching/how_to_play.html", context)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"app/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": "Tableside",
        "short_name": "Tableside",
        "description": translate(_("Tracks, scores and remembers the games on your table.")),
        "lang": language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": PAPER_COLOUR,
        "theme_color": PAPER_COLOUR,
        "icons": icons,
        "shortcuts": [
            {"name": translate(name), "url": url, "icons": icons[:1]} for name, url in SHORTCUTS.items()
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
def choose_language(request: HttpRequest) -> HttpResponse:
    back = request.GET.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return render(request, "pages/language.html", {"next": back if is_ours else "/"})
