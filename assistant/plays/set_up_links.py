"""Where a table of one of a group's games is set up."""

from collections.abc import Sequence
from typing import Any

from django.urls import reverse

from assistant.engine import registry
from assistant.engine.game import Game
from assistant.engine.pads.game import takes_pad
from assistant.engine.pads.pad import GAME
from assistant.plays.models import Title
from assistant.plays.title_lookup import short_name


def tracked_game(title: Title) -> Game[Any] | None:
    """The game whose own rules keep this title's tables. None if it is scored on a pad."""
    tracked = (game for game in registry.games() if not takes_pad(game))
    name = title.name.casefold()
    return next((game for game in tracked if game.slug == title.game or game.name.casefold() == name), None)


def set_up_url(title: Title, players: Sequence[str] = ()) -> str:
    """`players` are the ids of those to seat."""
    game = tracked_game(title)
    query: dict[str, Any] = {} if game else {"game": short_name(title.name)}
    query["player"] = players
    return reverse("new_table", args=[title.group_id, game.slug if game else GAME], query=query)
