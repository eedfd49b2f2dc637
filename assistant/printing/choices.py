"""Parses print options from a query string or a command's flags. Any option may be missing or empty."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, localize
from assistant.engine.words import comma_list

Choices = Mapping[str, Any]
T = TypeVar("T")

_NUMBER = r"[0-9]{1,4}(?:[.,][0-9]{0,4})?|[.,][0-9]{1,4}"
_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)


def read_text(choices: Choices, field: str) -> str:
    value = choices.get(field)
    return "" if value is None else str(value).strip().lower()


def one_of(known: Mapping[str, T], name: str, field: str) -> T:
    if name not in known:
        raise Malformed(
            field, _("There is no such {field}. Choose from: {items}.", field=field, items=comma_list(known))
        )
    return known[name]


def read_int(choices: Choices, field: str, most: int) -> int:
    """A whole number from 1 to `most`. The default is 1."""
    text = read_text(choices, field) or "1"
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most):
        raise Malformed(field, _("Must be a whole number from 1 to {most}.", most=most))
    return int(text)


def read_bool(choices: Choices, field: str, *, default: bool = False) -> bool:
    if not (text := read_text(choices, field)):
        return default
    if text not in _SWITCH:
        raise Malformed(field, _("Must be on or off."))
    return _SWITCH[text]


def millimetres(choices: Choices, field: str, most: float, default: float) -> float:
    if not (text := read_text(choices, field).replace("−", "-")):
        return default
    if not re.fullmatch(f"[+-]?(?:{_NUMBER})", text) or abs(_number(text)) > most:
        raise Malformed(
            field, _("Must be a number of millimetres from -{most} to {most}.", most=localize(f"{most:g}"))
        )
    return _number(text)


def pair(choices: Choices, field: str, example: str) -> tuple[float, float] | None:
    """Two numbers, horizontal and then vertical, as in `63.5x38.1`."""
    if not (text := read_text(choices, field)):
        return None
    if not (found := re.fullmatch(rf"({_NUMBER})(?: ?[x×*] ?| )({_NUMBER})(?: ?mm)?", text)):
        raise Malformed(
            field, _("Must be two numbers, across and then down, such as {example}.", example=example)
        )
    return _number(found[1]), _number(found[2])


def several(choices: Choices, field: str) -> list[str]:
    """The values of an option that can be repeated, without the blank ones."""
    values = choices.getlist(field) if hasattr(choices, "getlist") else choices.get(field) or []
    return [value for value in ([values] if isinstance(values, str) else values) if value.strip()]


def names(choices: Choices, most: int) -> tuple[str, ...]:
    given = several(choices, "name")
    if len(given) > most:
        raise Malformed("name", _("At most {most} names can be printed at once.", most=most))
    return tuple(limits.clean_name(name, "name") for name in given)


def _number(text: str) -> float:
    return float(text.replace(",", "."))
