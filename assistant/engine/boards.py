"""What a game hands to the table's frame to be shown."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from assistant.engine import shapes
from assistant.engine.actions import Move
from assistant.engine.people import Person


@dataclass(frozen=True)
class Tap:
    """A control. A `move` goes with the screen's seat and step; an `action` is sent exactly as it is.

    One that is not `legal` is drawn dimmed, and tapping it brings back the rule that forbids it.
    """

    name: str
    value: str
    legal: bool = True

    @classmethod
    def action(cls, type: str, seat: int | None = None, step: str | None = None, **args: object) -> "Tap":
        return cls(
            "action", _compact({"type": type, "seat": seat, "args": args} | ({"step": step} if step else {}))
        )


class Taps:
    """Makes controls from a seat's list of moves, so that the screen cannot disagree with the rules."""

    def __init__(self, moves: Iterable[Move[Any]], seat: int | None = None) -> None:
        """Give the `seat` on a shared board, which has none of its own."""
        self.moves, self.seat = tuple(moves), seat
        self._legal = frozenset(self.moves)

    def __call__(self, move: Move[Any]) -> Tap:
        return Tap("move", _encode(move, self.seat), move in self._legal)


@lru_cache(maxsize=2048)
def _encode(move: Move[Any], seat: int | None) -> str:
    return _compact({"type": move.type, "args": shapes.write(move)} | ({"seat": seat} if seat else {}))


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


@dataclass(frozen=True)
class Confirmation:
    """What a control asks before it sends its tap. `text` says what will happen, and `verb` goes ahead."""

    title: str
    text: str
    verb: str


@dataclass(frozen=True)
class Button:
    """With an `icon`, it shows that and its `short` text, and `label` is for screen readers.

    With `confirm` it asks first, unless its tap is ruled out anyway.
    """

    label: str
    tap: Tap
    primary: bool = False
    icon: str = ""
    short: str = ""
    confirm: Confirmation | None = None


FINISH = Button("Finish game", Tap.action("finish"), primary=True)


@dataclass(frozen=True)
class SheetLink:
    """Opens one of the sheets that slide up. `address` is relative to the table's."""

    label: str
    address: str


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
    buttons: tuple[Button, ...] = ()  # Beside Undo.
    sheet: SheetLink | None = None  # Beside them.
    badges: Mapping[int, Badge] = field(default_factory=dict)
    speaker: Person | None = None  # Whom the prompt addresses, on a shared board.
    shared: bool = False  # Everybody is on one board, so a phone needs no seat of its own.


@dataclass(frozen=True)
class Details:
    """What has no room on a seat's screen. It slides up when asked for."""

    title: str
    template: str
    view: object
