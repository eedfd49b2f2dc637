"""The page that asks which edition a new table is to play."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from assistant.editions.services import editions_of
from assistant.engine.game import Game


def ask_edition(
    request: HttpRequest,
    game: Game[Any],
    group_id: str | None,
    *,
    back: str,
    is_deleted: bool,
    fields: Sequence[tuple[str, str]] = (),
) -> HttpResponse:
    """The answer is posted to the same address as `options.edition`, with the `fields`."""
    editions = editions_of(group_id, game) if group_id else []
    others = [(each.key, str(each)) for each in editions if not (each.own or each.is_house)]
    context = {"game": game, "back": back, "is_deleted": is_deleted, "fields": fields, "others": others}
    return render(request, "pages/which_edition.html", context)
