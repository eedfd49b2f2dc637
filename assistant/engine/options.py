"""The choices made when a table is set up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from assistant.engine import limits
from assistant.engine.chance import Seed
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.words import comma_list

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Choice:
    value: str | bool
    label: str


@dataclass(frozen=True)
class Option:
    """One of `choices`, or a name where there are none. Set-up folds away the `rare` ones."""

    name: str
    label: str
    default: str | bool
    choices: tuple[Choice, ...] = ()
    rare: bool = False

    @classmethod
    def one_of(cls, name: str, label: str, labels: Mapping[Any, str], *, rare: bool = False) -> "Option":
        """An option from the label of each value. The first value is the default."""
        choices = tuple(Choice(*item) for item in labels.items())
        return cls(name, label, choices[0].value, choices, rare)

    def typed(self, text: str) -> str | bool:
        """The value that a form's text stands for."""
        return next((choice.value for choice in self.choices if str(choice.value) == text), text.strip())

    def read(self, value: object) -> str | bool | float:
        field = f"options.{self.name}"
        if not self.choices:
            return self.default if value == "" else limits.clean_name(value, field)
        value = str(value) if type(value) is int and value.bit_length() < 64 else value  # 5 for "5"
        for choice in self.choices:
            if type(choice.value) is type(value) and choice.value == value:
                return choice.value
        allowed = ", ".join(str(choice.value).lower() for choice in self.choices)
        raise Malformed(field, _("Must be one of: {allowed}.", allowed=allowed))


def read_options(offered: Iterable[Option], given: object, fresh_seed: int) -> dict[str, Any]:
    """Every option with its value, then the two that all games take: `edition` and `seed`."""
    if not isinstance(given, Mapping):
        raise Malformed("options", _("Must be an object."))
    given = {name: value for name, value in given.items() if value is not None}
    options: dict[str, Any] = {
        option.name: option.read(given.get(option.name, option.default)) for option in offered
    }
    options["edition"] = limits.clean_id(given.get("edition", "house"), "options.edition")
    options["seed"] = _read_seed(given.get("seed", fresh_seed))
    if unknown := given.keys() - options.keys():
        name = ascii(min(unknown))[1:-1][:40]
        raise Malformed(
            f"options.{name}",
            _("There is no such option. This game has: {items}.", items=comma_list(options)),
        )
    return options


def _read_seed(seed: object) -> Seed:
    if isinstance(seed, str):
        return limits.clean_id(seed, "options.seed")
    if type(seed) is not int or seed.bit_length() > 64:
        raise Malformed("options.seed", _("Must be a whole number of up to 64 bits, or text."))
    return seed
