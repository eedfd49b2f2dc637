"""The games that are installed. Each adds itself from its AppConfig."""

from typing import Any

from assistant.engine.errors import Malformed
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.engine.words import comma_list

_games: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    _games[game.slug] = game


def games() -> list[Game[Any]]:
    return list(_games.values())


def find(slug: object) -> Game[Any]:
    if not isinstance(slug, str) or slug not in _games:
        raise Malformed("game", _("There is no such game. Choose from: {items}.", items=comma_list(_games)))
    return _games[slug]
