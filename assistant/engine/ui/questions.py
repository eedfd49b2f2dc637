"""Keys that answer a question about the box in place, for a game's `question` or any other prompt."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from assistant.engine.editions import with_value
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.ui.controls import Key, KeyRow, Tap

CHOICE = "choice"  # The start of a radio button's name, and the key in a tap that says which to add.


def answer_key(key: Key, seat: int, path: str, value: Any, choices: str = "") -> Key:
    """`key`, made to send `value`. The `answer_choice`s ticked in the group `choices` are added to it."""
    args = {"path": path, "value": value, "answer": True}
    action = {"type": "learn", "seat": seat, "args": args} | ({CHOICE: choices} if choices else {})
    return replace(key, tap=Tap("action", json.dumps(action, separators=(",", ":"))), locks=True)


def answer_choice(key: Key, choices: str, at: str, value: Any) -> Key:
    """`key` as a radio button, which puts `value` at the dotted path `at` within the answer."""
    return replace(key, field=(f"{CHOICE}.{choices}.{at}", json.dumps(value)))


def number_row(seat: int, path: str, numbers: Iterable[int], *more: Key) -> KeyRow:
    keys = (answer_key(Key(f"answer-{it}", str(it), style="figure"), seat, path, it) for it in numbers)
    return KeyRow((*keys, *more), 7)


def form_key(seat: int, path: str, text: str = _("Other…")) -> Key:
    """Opens the value's form, for an answer that has no key."""
    address = f"learn?path={path}&seat={seat}"
    return Key(f"form-{path.replace('.', '-')}", text, dialog=address, style="plain")


def other_number_key(seat: int, path: str) -> Key:
    """A `form_key` that is narrow enough to end a row of numbers."""
    return replace(form_key(seat, path, "…"), label=_("Another number"))


def with_choices(action: dict[str, Any], form: Mapping[str, Any]) -> dict[str, Any]:
    """The action of an `answer_key`, with the ticked radio buttons in its value."""
    prefix = f"{CHOICE}.{action[CHOICE]}."
    if not (ticked := [name for name in form if name.startswith(prefix)]):
        raise Malformed("", _("Nothing is marked yet. Tap what is printed first."))
    try:
        for name in ticked:
            action = dict(
                with_value(action, f"args.value.{name.removeprefix(prefix)}", json.loads(form[name]))
            )
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise Malformed("value", _("Has the wrong form.")) from None
    return action
