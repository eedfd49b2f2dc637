"""JSON to frozen dataclasses and back, strictly, with errors that name the field."""

from collections.abc import Callable
from decimal import Decimal
from enum import Enum, StrEnum
from typing import Any, TypeVar

import cattrs
from cattrs.cols import homogenous_tuple_structure_factory
from cattrs.errors import ClassValidationError, ForbiddenExtraKeysError, IterableValidationError

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.sums import Figure, as_json, read_figure
from assistant.engine.words import comma_list

T = TypeVar("T")

_converter = cattrs.Converter(
    forbid_extra_keys=True, omit_if_default=True, unstruct_collection_overrides={tuple: list}
)
_complete = cattrs.Converter(unstruct_collection_overrides={tuple: list, frozenset: sorted})


def from_json(shape: type[T], data: object, at: str = "") -> T:
    """Build `shape` from JSON. A dataclass may raise Malformed from `__post_init__` to add its own checks."""
    try:
        return _converter.structure(data, shape)
    except (ExceptionGroup, Malformed) as error:
        raise _first_problem(error, at) from None


def to_json(value: object) -> Any:
    """JSON that `from_json` reads back, without the fields that hold their defaults."""
    return _converter.unstructure(value)


def to_full_json(value: object) -> Any:
    """JSON with every field, for programs to read."""
    return _complete.unstructure(value)


def json_object(source: object, /, *attributes: str, **others: object) -> dict[str, Any]:
    """Those attributes of `source`, then the `others`, each as `to_full_json` writes it."""
    values = {name: getattr(source, name) for name in attributes} | others
    return {name: to_full_json(value) for name, value in values.items()}


def _first_problem(error: BaseException, path: str) -> Malformed:
    if isinstance(error, ClassValidationError):
        named, others = error.group_exceptions()
        if others:
            return _first_problem(others[0], path)
        return _first_problem(named[0][0], _join(path, named[0][1].name))
    if isinstance(error, IterableValidationError):
        numbered, others = error.group_exceptions()
        if others:
            return _first_problem(others[0], path)
        return _first_problem(numbered[0][0], _join(path, str(numbered[0][1].index)))
    if isinstance(error, Malformed):
        return Malformed(_join(path, error.field), error.problem)
    if isinstance(error, ForbiddenExtraKeysError):
        return Malformed(_join(path, ascii(min(error.extra_fields))[1:-1][:40]), _("There is no such field."))
    if isinstance(error, KeyError):
        return Malformed(path, _("This field is missing."))
    return Malformed(path, _("Has the wrong form."))


def _join(path: str, field: str) -> str:
    return f"{path}.{field}" if path and field else path or field


def _whole_number(value: object, __: type) -> int:
    if type(value) is not int or abs(value) > limits.LARGEST_NUMBER:
        raise Malformed("", _("Must be a whole number."))
    return value


def _text(value: object, __: type) -> str:
    if not isinstance(value, str):
        raise Malformed("", _("Must be text."))
    if len(value) > limits.NAME_CODE_POINTS:
        raise Malformed("", _("Is too long."))
    limits.check_storable(value, "")
    return value


def _flag(value: object, __: type) -> bool:
    if not isinstance(value, bool):
        raise Malformed("", _("Must be true or false."))
    return value


def _figure_or_word(value: object, shape: type) -> Figure | str | None:
    if isinstance(value, str) and value.strip()[:1].isalpha():
        return _text(value, shape).strip()
    return None if value is None else read_figure(value, "")


def _choice(value: object, choices: type[Enum]) -> Enum:
    for choice in choices:
        if choice.value == value:
            return choice
    raise Malformed(
        "", _("Must be one of: {items}.", items=comma_list(str(choice.value) for choice in choices))
    )


def _only(kind: type, words: str, structure: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """cattrs would take a string for a list of its letters, and a list for an empty object."""

    def strictly(value: Any, shape: Any) -> Any:
        if not isinstance(value, kind):
            raise Malformed("", _("Must be {words}.", words=words))
        return structure(value, shape)

    return strictly


def _is_generic(origin: type) -> Callable[[Any], bool]:
    return lambda shape: getattr(shape, "__origin__", None) is origin


def _is_record(shape: Any) -> bool:
    return hasattr(shape, "__dataclass_fields__") and shape is not Figure


_converter.register_structure_hook(int, _whole_number)
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(bool, _flag)
_converter.register_structure_hook(Enum, _choice)
_converter.register_structure_hook(StrEnum, _choice)  # Or it would be read as any text.
_converter.register_structure_hook(Figure, lambda value, _: read_figure(value, ""))
_converter.register_structure_hook(Figure | str | None, _figure_or_word)
_converter.register_structure_hook_factory(
    _is_generic(tuple),
    lambda shape: _only(list, _("a list"), homogenous_tuple_structure_factory(shape, _converter)),
)
_converter.register_structure_hook_factory(
    _is_generic(dict), lambda shape: _only(dict, _("an object"), _converter.gen_structure_mapping(shape))
)
_converter.register_structure_hook_factory(
    _is_record, lambda shape: _only(dict, _("an object"), _converter.gen_structure_attrs_fromdict(shape))
)
_converter.register_unstructure_hook(
    Figure, lambda figure: figure.typed if figure.is_sum else as_json(figure.value)
)
_complete.register_unstructure_hook(Decimal, as_json)
