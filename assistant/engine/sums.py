"""Scores as people type them: exact decimals, negatives, and sums such as 3+6+2."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, format_lazy, localize

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "x": "*", "X": "*"})
_NUMBER = r"\s*(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)\s*"
_PRODUCT = rf"-?{_NUMBER}(?:\*\s*-?{_NUMBER})*"
_TERM = re.compile(rf"\s*([+-]?)\s*({_PRODUCT})")
_THOUSANDS = re.compile(r"(?<![0-9])[1-9][0-9]{0,2},[0-9]{3}(?![0-9])")


@dataclass(frozen=True)
class Figure:
    """A score as it was typed, with its exact value."""

    typed: str
    value: Decimal

    @classmethod
    def of(cls, value: int | Decimal) -> "Figure":
        return cls(digits(value), Decimal(value))

    @property
    def is_sum(self) -> bool:
        return any(sign in self.typed.translate(_SPELLINGS)[1:] for sign in "+-*")


def read_figure(value: object, field: str) -> Figure:
    """Read a JSON number, or text holding a number or a sum."""
    if isinstance(value, str):
        return Figure(value.strip(), _exact(_add_up(value, field), field))
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Malformed(field, _("Must be a number, or a sum such as 3+6+2."))
    if isinstance(value, float) and not math.isfinite(value):
        raise Malformed(field, _("Must be a finite number."))
    # A float's shortest spelling is what its sender wrote: 0.1, not 0.1000000000000000055.
    return Figure.of(_exact(Fraction(repr(value) if isinstance(value, float) else value), field))


def _add_up(typed: str, field: str) -> Fraction:
    if len(typed) > limits.SUM_LENGTH:
        raise Malformed(
            field, _("A sum can have at most {sum_length} characters.", sum_length=limits.SUM_LENGTH)
        )
    text = typed.strip().translate(_SPELLINGS)
    limits.check_storable(text, field)
    if unclear := _THOUSANDS.search(text):
        whole, decimal = unclear[0].replace(",", ""), unclear[0].replace(",", ".")
        raise Malformed(
            field,
            _(
                "{first} could be {whole} or {decimal}. Type one of those.",
                first=unclear[0],
                whole=whole,
                decimal=decimal,
            ),
        )
    total, at = Fraction(0), 0
    while at == 0 or at < len(text):
        term = _TERM.match(text, at)
        if not term or (at > 0 and not term[1]):
            raise Malformed(field, _("“{typed}” is not a number, or a sum such as 3+6+2.", typed=typed))
        factors = ["".join(factor.split()).replace(",", ".") for factor in term[2].split("*")]
        total += math.prod(map(Fraction, factors)) * (-1 if term[1] == "-" else 1)
        at = term.end()
    return total


def _exact(value: Fraction, field: str) -> Decimal:
    if abs(value) > limits.LARGEST_NUMBER:
        raise Malformed(
            field,
            _(
                "Must be within {largest_number} either side of zero.",
                largest_number=localize(f"{limits.LARGEST_NUMBER:,}"),
            ),
        )
    if 10**limits.DECIMAL_PLACES % value.denominator:
        raise Malformed(
            field,
            _("Can have at most {decimal_places} decimal places.", decimal_places=limits.DECIMAL_PLACES),
        )
    return Decimal(value.numerator) / value.denominator


def show(value: int | Decimal | None) -> str:
    """A score for people to read: no exponent or trailing zeros, and a dash for none."""
    if value is None:
        return "–"
    return localize(digits(value))


def digits(value: int | Decimal) -> str:
    """A score for a form or a script to read back: always with a decimal point."""
    return str(value) if isinstance(value, int) else f"{value.normalize() + 0:f}"


def as_json(value: int | Decimal | None) -> int | float | None:
    """A score as a JSON number. The limits keep it within the 15 digits that a float holds exactly."""
    if value is None:
        return None
    return int(value) if value == int(value) else float(value)


def spelt_out(figure: Figure | None) -> str:
    """An entry as the log gives it: "7", "3+4 = 7" or "cleared"."""
    if figure is None:
        return _("cleared")
    typed = localize(figure.typed) if "," not in figure.typed else figure.typed
    return format_lazy("{} = {}", typed, show(figure.value)) if figure.is_sum else typed
