"""The controls that screens are built from, and the taps that they send.

A game describes what it asks of a player as a `Prompt`: a sentence, rows of `Key`s, and `Button`s beside
Undo. templates/controls/ draws them and static/app.css styles them, so the game needs neither.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar

from assistant.engine.actions import Move
from assistant.engine.errors import Rejection
from assistant.engine.i18n import _, ngettext
from assistant.engine.paper import Drawing
from assistant.engine.people import Person
from assistant.engine.serialization import to_json

HOME = ""  # The name of the keys that show when no panel is open. Opening it closes the open panel.


@dataclass(frozen=True)
class Tap:
    """The form field that a control submits: a `move`, or an `action`.

    A move is sent with the screen's seat and step, and an action exactly as it is. A tap that is not `legal`
    is drawn dimmed but can still be sent, so that the refusal tells the player which rule forbids it.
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
    """Makes taps from a seat's legal moves, so that the screen cannot disagree with the rules."""

    def __init__(self, moves: Iterable[Move[Any]], seat: int | None = None) -> None:
        """Give the `seat` on a shared board, which has none of its own."""
        self.moves, self.seat = tuple(moves), seat
        self._legal = frozenset(self.moves)

    def __call__(self, move: Move[Any]) -> Tap:
        return Tap("move", _encode(move, self.seat), move in self._legal)


@lru_cache(maxsize=2048)
def _encode(move: Move[Any], seat: int | None) -> str:
    return _compact({"type": move.type, "args": to_json(move)} | ({"seat": seat} if seat else {}))


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


@dataclass(frozen=True)
class Confirmation:
    """A dialog shown before a tap is sent. `text` says what will happen, and `verb` labels its button."""

    title: str
    text: str
    verb: str


@dataclass(frozen=True)
class Button:
    """A button beside Undo.

    With an `icon`, it shows that and its `short` text, and `label` is for screen readers.
    With `confirm` it asks first, unless its tap is illegal anyway.
    """

    label: str
    tap: Tap
    primary: bool = False
    icon: str = ""
    short: str = ""
    confirm: Confirmation | None = None


FINISH = Button(_("Finish game"), Tap.action("finish"), primary=True)


@dataclass(frozen=True)
class DialogLink:
    """A link that opens a dialog. `address` is relative to the table's."""

    label: str
    address: str


class Unconfirmed(Rejection):
    """Raised by an entry's `read`. The screen shows the message, with a button that sends the move anyway."""

    status = 409

    def __init__(self, message: str, button: Button) -> None:
        super().__init__("unconfirmed", message)
        self.button = button


def finish_button(unfinished: str = "") -> Button:
    """Finish game. Given a sentence that says what is `unfinished`, it asks for confirmation."""
    if not unfinished:
        return FINISH
    text = _(
        "{unfinished} The game will end for everybody, and be scored as it stands.", unfinished=unfinished
    )
    return replace(FINISH, primary=False, confirm=Confirmation(_("Finish now?"), text, _("Finish anyway")))


def empty_boxes(count: int) -> str:
    """A sentence for `finish_button`, or nothing if no box is empty."""
    return ngettext("{count} box is still empty.", "{count} boxes are still empty.", count) if count else ""


@dataclass(frozen=True)
class Key:
    """A button in a row of keys. It sends its `tap`, `opens` a panel, does both, or opens a `dialog`."""

    id: str
    text: str = ""
    tap: Tap | None = None
    __: KW_ONLY

    # What it shows. An avatar, an icon or a picture goes before the text, and the note goes under it.
    who: Person | None = None
    icon: str = ""
    picture: Drawing | None = None
    note: str = ""
    note_picture: Drawing | None = None
    label: str = ""  # For screen readers, if what it shows does not say enough.
    style: str = ""  # CSS classes: "primary", "lit", "plain", "figure", or the game's own.

    # What else it does.
    opens: str | None = None  # A panel's name, or HOME.
    dialog: str = ""  # An address relative to the table's, such as an `entry_address`.
    confirm: Confirmation | None = None
    queues: bool = False  # It is sent without a step, so it need not wait for the last tap's answer.
    locks: bool = False  # No other move can be sent until it is answered.
    box: str = ""  # In Score only, the id of the box to whose sum it adds `term`. With no term, it erases.
    term: str = ""
    field: tuple[str, str] | None = None  # A name and a value make it a radio button: see `answer_choice`.

    # Its state.
    dimmed: bool = False  # For a key without a tap. One with a tap is dimmed if that is illegal.
    current: bool = False  # It is the choice now in force.
    pressed: bool | None = None  # For a toggle.
    opposite: Tap | None = None  # What a toggle's second tap sends, so that it works with no connection.

    @property
    def is_available(self) -> bool:
        return self.tap.legal if self.tap else not self.dimmed

    def opening(self, panel: "Panel") -> "Key":
        """This key as the one that opens `panel`. It is dimmed if all the keys there are."""
        return replace(self, opens=panel.name, dimmed=not any(key.is_available for key in panel.keys))


@dataclass(frozen=True)
class KeyRow:
    """Keys of equal width, which wrap after `columns` (at most 7). The default suits keys with words."""

    template: ClassVar[str] = "controls/row.html"
    keys: tuple[Key, ...]
    columns: int = 0
    __: KW_ONLY
    title: str = ""
    label: str = ""  # Names the keys as a group for screen readers, in place of the title.
    style: str = ""  # The game's own CSS classes.

    @property
    def column_count(self) -> int:
        return self.columns or (2 if len(self.keys) == 4 else max(1, min(3, len(self.keys))))


@dataclass(frozen=True)
class Panel:
    """Rows that replace the prompt's own while a choice of several taps is made. Opening one sends nothing.

    With a `title`, it has a header, with `back` before the title and `aside` after it: see `question_panel`.
    Without one, end its rows with a `back_row`.
    """

    template: ClassVar[str] = "controls/panel.html"
    name: str
    rows: tuple[KeyRow, ...]
    __: KW_ONLY
    title: str = ""
    back: Key | None = None
    aside: Key | None = None
    id: str = ""

    @property
    def keys(self) -> tuple[Key, ...]:
        return tuple(key for row in self.rows for key in row.keys)


@dataclass(frozen=True)
class Prompt:
    """What a player is asked to do now, and the controls for it. `Board.asking` puts it on the screen."""

    text: str
    hint: str = ""
    controls: Sequence[KeyRow | Panel] = ()
    buttons: Sequence[Button] = ()


@lru_cache(maxsize=2048)
def player_key(prefix: str, who: Person, tap: Tap | None = None, note: str = "") -> Key:
    """A key with a player's avatar and name. Its id is `prefix` and their seat."""
    return Key(f"{prefix}-{who.seat}", who.name, tap, who=who, note=note)


def question_panel(name: str, title: str, *rows: KeyRow, back: str = HOME) -> Panel:
    """A panel headed by its question and a Back key, which opens the panel named `back`."""
    return Panel(name, rows, title=title, back=Key(f"back-{name}", _("Back"), icon="back", opens=back))


def back_row(panel: str, *beside: Key, title: str = "") -> KeyRow:
    """A row with a Back key that closes the panel of that name."""
    return KeyRow((Key(f"back-{panel}", _("Back"), opens=HOME, style="plain"), *beside), title=title)


def entry_address(move: type[Move[Any]], seat: int) -> str:
    """The address of the dialog with the form that the game's `entry` gives for this kind of move."""
    return f"move?seat={seat}&type={move.type}"
