"""Text that is translated only when it is shown, so that phones in different languages can share a table.

A message is a string of English that remembers its gettext id and parameters. Templates show it in the active
language. An f-string, `str.join` or a slice keeps only the English, so combine messages with the functions
here, with `+`, or with a message's own `format`.
"""

import html
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from string import Formatter
from typing import Any, Protocol, Self, SupportsIndex

ENGLISH = "en"


class Backend(Protocol):
    """What the engine needs of `django.utils.translation`, which it may not import."""

    def get_language(self) -> str | None: ...
    def gettext(self, message: str) -> str: ...
    def pgettext(self, context: str, message: str) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int) -> str: ...


_backend: Backend
_is_installed = False


def install(backend: Backend) -> None:
    """Until this is called, everything is English."""
    global _backend, _is_installed
    _backend, _is_installed = backend, True


def language() -> str:
    return (_is_installed and _backend.get_language()) or ENGLISH


class Message(str):
    """English text, with the function and arguments that write it in another language."""

    __slots__ = ("args", "render")
    render: Callable[..., str]
    args: tuple[Any, ...]

    def __str__(self) -> str:
        return self

    def __html__(self) -> str:
        """Django's templates call this in place of escaping."""
        return html.escape(translate(self))

    def __add__(self, other: str) -> str:
        return join("", (self, other)) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return join("", (other, self)) if isinstance(other, str) else NotImplemented

    def __mul__(self, times: SupportsIndex) -> str:
        return join("", [self] * int(times)) if times else ""

    def __deepcopy__(self, memo: object) -> str:
        return self

    def format(self, /, *args: object, **params: object) -> str:
        return format_lazy(self, *args, **params)

    def format_map(self, params: Any, /) -> str:
        return format_lazy(self, **params)

    def capitalize(self) -> str:
        return message(str.capitalize(self), _capfirst, self)


class TextChoices(StrEnum):
    """As in Django: `RED = "red", _("red")`. A member that is a message's parameter is shown by its label."""

    _value_: str
    label: str

    def __new__(cls, value: str, label: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.label = value, label
        return member


def message(english: str, render: Callable[..., str], *args: Any) -> str:
    """Text that reads `render(*args)` in any language but English."""
    made = Message(english)
    made.render, made.args = render, args
    return made


def translate(text: str) -> str:
    """A message in the active language. Other text, such as a name, is returned as it is."""
    if not isinstance(text, Message):
        return text
    return str.__str__(text) if language() == ENGLISH else text.render(*text.args)


def _(text: str, /, **params: object) -> str:
    """As in `_("{name} passed", name=name)`. A parameter may itself be a message."""
    return message(text.format_map(params) if params else text, _gettext, text, params)


def pgettext(context: str, text: str, /, **params: object) -> str:
    """For English that needs different translations in different places."""
    return message(text.format_map(params) if params else text, _pgettext, context, text, params)


def ngettext(singular: str, plural: str, count: int, /, **params: object) -> str:
    """Either form may use `{count}`."""
    params.setdefault("count", count)
    english = (singular if count == 1 else plural).format_map(params)
    return message(english, _ngettext, singular, plural, count, params)


def format_lazy(template: str, /, *args: object, **params: object) -> str:
    """`str.format` for messages. The template is translated only if it is a message itself."""
    return message(str.format(template, *args, **params), _format, template, args, params)


def join(separator: str, parts: Iterable[str]) -> str:
    """`str.join` for messages."""
    parts = tuple(parts)
    return parts[0] if len(parts) == 1 else message(separator.join(parts), _join, separator, parts)


def lowercase(text: str) -> str:
    """A label as English writes it inside a sentence. Other languages keep its case, as German must."""
    return message(text.lower(), translate, text)


def lowerfirst(text: str) -> str:
    """Like `lowercase`, for a label that may have names in it."""
    return message(text[:1].lower() + text[1:], translate, text)


def localize(number: str) -> str:
    """Digits that were formatted the English way, as in "1,234.5"."""
    return message(number, _localize, number) if "." in number or "," in number else number


class _Translator(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return format(value, format_spec) if format_spec else _translate_value(value)


def _translate_value(value: object) -> str:
    return translate(value.label if isinstance(value, TextChoices) else str(value))


def _gettext(text: str, params: Mapping[str, Any]) -> str:
    return _fill(_backend.gettext(text), params)


def _pgettext(context: str, text: str, params: Mapping[str, Any]) -> str:
    return _fill(_backend.pgettext(context, text), params)


def _ngettext(singular: str, plural: str, count: int, params: Mapping[str, Any]) -> str:
    return _fill(_backend.ngettext(singular, plural, count), params)


def _fill(text: str, params: Mapping[str, Any]) -> str:
    return _format(text, (), params) if params else text


def _format(template: str, args: Sequence[Any], params: Mapping[str, Any]) -> str:
    return _Translator().vformat(translate(template), args, params)


def _join(separator: str, parts: Iterable[str]) -> str:
    return translate(separator).join(map(_translate_value, parts))


def _capfirst(text: str) -> str:
    shown = translate(text)
    return shown[:1].upper() + shown[1:]


def _localize(number: str) -> str:
    marks = translate(pgettext("decimal mark", ".")) + translate(pgettext("thousands separator", ","))
    return number.translate(str.maketrans(".,", marks))
