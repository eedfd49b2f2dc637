"""What a game hands to the table's frame to be shown."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from assistant.engine import shapes
from assistant.engine.actions import Move


@dataclass(frozen=True)
class Tap:
    """A control. A `move` goes with the screen's seat and step; an `action` is sent exactly as it is.

    One that is not `legal` is drawn dimmed, and tapping it brings back the rule that forbids it.
    """

    name: str
    value: str
    legal: bool = True

    @classmethod
    def action(cls, type: str, seat: int | None = None, **args: object) -> "Tap":
        return cls("action", _compact({"type": type, "seat": seat, "args": args}))


class Taps:
    """Makes controls from a seat's list of moves, so that the screen cannot disagree with the rules."""

    def __init__(self, moves: Iterable[Move[Any]]) -> None:
        self.moves = tuple(moves)

    def __call__(self, move: Move[Any]) -> Tap:
        return Tap("move", _encode(move), move in self.moves)


@lru_cache(maxsize=2048)
def _encode(move: Move[Any]) -> str:
    return _compact({"type": move.type, "args": shapes.write(move)})


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


@dataclass(frozen=True)
class Button:
    label: str
    tap: Tap


@dataclass(frozen=True)
class Badge:
    """A player's key figure on their chip."""

    figure: str
    done: bool = False
    awaited: bool = False


@dataclass(frozen=True)
class Board:
    """A game's part of the screen. The templates get `view`, and the frame draws the rest."""

    template: str
    view: object
    subtitle: str
    prompt: str = ""
    hint: str = ""
    choices_template: str = ""  # Drawn under the prompt, within reach of the thumb.
    main: Button | None = None  # Beside Undo.
    details_template: str = ""  # A sheet that slides up, for what has no room on the screen.
    details_title: str = ""
    details_button: str = ""
    badges: Mapping[int, Badge] = field(default_factory=dict)
    shared: bool = False  # Everybody is on one board, so a phone needs no seat of its own.
