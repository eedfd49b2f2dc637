"""The games that are installed. Each adds itself from its AppConfig."""

from typing import Any

from assistant.engine.errors import Malformed
from assistant.engine.game import Game

_games: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    _games[game.slug] = game


def games() -> list[Game[Any]]:
    return list(_games.values())


def find(slug: object) -> Game[Any]:
    if not isinstance(slug, str) or slug not in _games:
        raise Malformed("game", f"There is no such game. Choose from: {', '.join(_games)}.")
    return _games[slug]
