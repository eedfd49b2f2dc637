"""A pad's formulas: exact arithmetic over its other rows, in a small subset of Python's syntax."""

import ast
import keyword
import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

from simpleeval import SimpleEval

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.words import comma_list

PLAYERS = "players"
# These names and functions are not reserved, because a format 1 pad may have rows with the same ids.
ROUND, ROUNDS, TOTAL = "round", "rounds", "total"
FIGURE, EMPTY, CHOSEN = "figure", "empty", "chosen"
PREVIOUS, BEFORE = "previous", "before"
ROW_FUNCTIONS = (FIGURE, EMPTY, CHOSEN, PREVIOUS, BEFORE, TOTAL)  # Their argument is a row's id.
# Their argument is a formula, which is calculated for every player.
AGGREGATES: Mapping[str, Callable[[list[Fraction]], Fraction | int]] = {
    "sum": sum,
    "highest": lambda values: max(values, default=0),
    "lowest": lambda values: min(values, default=0),
    "count": lambda values: sum(map(bool, values)),
}
LARGEST_POWER = 10
LARGEST_BITS = 256  # Of any intermediate numerator or denominator.

_SPELLINGS = {"−": "-", "–": "-", "×": "*", "÷": "/", "^": "**", "≥": ">=", "≤": "<=", "≠": "!="}
_TOKEN = re.compile(r" +|[a-z][a-z0-9_]*|[0-9]+\.?[0-9]*|\.[0-9]+|[<>=!]=|[-+*/%(),<>]")


class Incalculable(Exception):
    """A valid formula that has no answer for these figures. The message is for a player."""


def _bounded(operation: Callable[[Fraction, Fraction], Any]) -> Callable[[Any, Any], Fraction]:
    def calculate(left: Any, right: Any) -> Fraction:
        answer = Fraction(operation(Fraction(left), Fraction(right)))
        if max(answer.numerator.bit_length(), answer.denominator.bit_length()) > LARGEST_BITS:
            raise Incalculable(_("too large"))
        return answer

    return calculate


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or abs(exponent) > LARGEST_POWER:
        raise Incalculable(
            _("a power must be a whole number up to {largest_power}", largest_power=LARGEST_POWER)
        )
    return base**exponent.numerator


def nearest(value: Fraction) -> int:
    """Round halves away from zero, as people do. Python's `round` takes them to the even number."""
    return math.floor(abs(value) + Fraction(1, 2)) * (1 if value > 0 else -1)


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _bounded(operator.add),
    ast.Sub: _bounded(operator.sub),
    ast.Mult: _bounded(operator.mul),
    ast.Div: _bounded(operator.truediv),
    ast.FloorDiv: _bounded(operator.floordiv),
    ast.Mod: _bounded(operator.mod),
    ast.Pow: _bounded(_power),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_UNARY_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": nearest,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {"min": min, "max": max, **_UNARY_FUNCTIONS}
_PAD_FUNCTIONS = (*ROW_FUNCTIONS, *AGGREGATES)
_KEYWORDS = ("if", "else", "and", "or", "not")
_NODES = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.Name, ast.Constant)


def is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or name in _FUNCTIONS or name == PLAYERS


@dataclass(frozen=True, eq=False)
class Reference:
    """A value that a formula takes from the pad: a name, a function of a row, or an aggregate."""

    position: int
    name: str = ""
    function: str = ""
    choice: str = ""
    argument: "Formula | None" = None  # Of an aggregate.

    @property
    def looks_back(self) -> bool:
        return self.function in (PREVIOUS, BEFORE)


@dataclass(frozen=True)
class Formula:
    tree: ast.expr
    names: Mapping[str, int]  # Each name that it uses, and the position of its first use.
    references: Mapping[str, Reference] = field(default_factory=dict, compare=False)

    @cached_property
    def all_references(self) -> tuple[Reference, ...]:
        """Including those inside its aggregates."""
        inner = (each.argument.all_references for each in self.references.values() if each.argument)
        return tuple(chain(self.references.values(), *inner))

    def work_out(self, values: Mapping[str, Fraction]) -> Fraction:
        """`values` has the same keys as `references`. The key of a plain name is that name."""
        evaluator = SimpleEval(_OPERATORS, _FUNCTIONS, values, allowed_attrs={})
        call = evaluator.nodes[ast.Call]
        evaluator.nodes[ast.Call] = lambda node: values[key] if (key := _key_of(node)) else call(node)
        evaluator.nodes[ast.Constant] = lambda node: Fraction(repr(node.value))  # So 0.1 is a tenth.
        try:
            return Fraction(evaluator.eval("", self.tree))
        except ZeroDivisionError:
            raise Incalculable(_("divides by zero")) from None


@lru_cache(maxsize=1024)
def read_formula(typed: str) -> Formula:
    """Raises Malformed, which names the character at fault, counting from 1."""
    if len(typed) > limits.FORMULA_LENGTH:
        raise Malformed(
            "",
            _(
                "A formula can have at most {formula_length} characters.",
                formula_length=limits.FORMULA_LENGTH,
            ),
        )
    text, origins = _as_python(typed)
    _check_tokens(text, origins)
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        at = (error.offset or 0) - 1
        if not 0 <= at < len(text):
            raise Malformed("", _("It stops short: something is missing at the end.")) from None
        problem = _("a number, a name or a sign is missing or out of place here")
        raise at_character(origins[at], problem) from None
    except (RecursionError, MemoryError):
        raise Malformed("", _("It is nested too deeply.")) from None
    _check_nodes(tree, origins)
    return _formula(tree, origins)


def check_formula(typed: str, field: str) -> None:
    """Raise Malformed for that field, unless it is empty or holds a well-formed formula."""
    try:
        if typed:
            read_formula(typed)
    except Malformed as error:
        raise Malformed(field, error.problem) from None


def at_character(number: int, problem: str) -> Malformed:
    return Malformed("", _("At character {number}: {problem}.", number=number, problem=problem))


def _as_python(typed: str) -> tuple[str, list[int]]:
    """The text in Python's syntax, and each character's position in what was typed."""
    start = len(typed) - len(typed.lstrip())
    spelt = [
        (letter, number)
        for number, character in enumerate(typed.strip(), start + 1)
        for letter in _SPELLINGS.get(character, " " if character.isspace() else character.lower())
    ]
    return "".join(letter for letter, _ in spelt), [number for _, number in spelt]


def _check_tokens(text: str, origins: list[int]) -> None:
    """Runs before parsing, so that strings, attributes and numbers such as 0x10 never reach Python."""
    at, opened, previous = 0, [], ""
    while at < len(text):
        if not (match := _TOKEN.match(text, at)):
            advice = (
                _("write == to compare")
                if text[at] == "="
                else _("“{text}” cannot be used in a formula", text=text[at])
            )
            raise at_character(origins[at], advice)
        token = match[0]
        if _is_operand(token) and _is_operand(previous):
            raise at_character(
                origins[at], _("a sign such as + or * is missing before “{token}”", token=token)
            )
        if token in _KEYWORDS and text[at - 1 : at].isdigit():
            raise at_character(origins[at], _("a space is missing before “{token}”", token=token))
        if keyword.iskeyword(token) and token not in _KEYWORDS:
            raise at_character(origins[at], _("“{token}” cannot be used in a formula", token=token))
        if token == "(":
            opened.append(origins[at])
        elif token == ")" and not (opened and opened.pop()):
            raise at_character(origins[at], _("this bracket was never opened"))
        at, previous = match.end(), token.strip() or previous
    if opened:
        raise at_character(opened[-1], _("this bracket is never closed"))


def _is_operand(token: str) -> bool:
    return bool(token) and (token[0].isalnum() or token[0] == ".") and token not in _KEYWORDS


def _check_nodes(tree: ast.expr, origins: list[int]) -> None:
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.expr))
    called: list[ast.expr] = []
    for node in sorted(nodes, key=operator.attrgetter("col_offset")):
        where = origins[node.col_offset]
        if isinstance(node, ast.Tuple):
            raise at_character(where, _("a comma belongs only in min or max; write decimals as 0.5"))
        if not isinstance(node, _NODES) or type(getattr(node, "op", None)) in (ast.LShift, ast.RShift):
            raise at_character(where, _("this is not arithmetic that a pad can do"))
        if isinstance(node, ast.Call):
            _check_call(node, where)
            called.append(node.func)
        if isinstance(node, ast.Name) and node not in called and node.id in _FUNCTIONS and node.id != ROUND:
            raise at_character(where, _("{id} needs brackets, as in {id}(…)", id=node.id))


def _check_call(call: ast.Call, where: int) -> None:
    name, count = getattr(call.func, "id", ""), len(call.args)
    are_ids = all(isinstance(argument, ast.Name) for argument in call.args)
    if name in (*_UNARY_FUNCTIONS, *AGGREGATES):
        fits, takes = count == 1, _("one number")
    elif name in _FUNCTIONS:
        fits, takes = count >= 2, _("two numbers or more")
    elif name == CHOSEN:
        fits, takes = count == 2 and are_ids, _("a row and one of its choices")
    elif name in ROW_FUNCTIONS:
        fits, takes = count == 1 and are_ids, _("one row")
    else:
        known = comma_list((*_FUNCTIONS, *_PAD_FUNCTIONS))
        raise at_character(where, _("write * to multiply; the functions are {known}", known=known))
    if call.keywords or not fits:
        raise at_character(where, _("{name} takes {takes}", name=name, takes=takes))


def _formula(tree: ast.expr, origins: list[int]) -> Formula:
    references: dict[str, Reference] = {}
    for key, reference in sorted(_references_in(tree, origins), key=lambda pair: pair[1].position):
        references.setdefault(key, reference)
    names: dict[str, int] = {}
    for each in references.values():
        for name, where in (each.argument.names if each.argument else {each.name: each.position}).items():
            names.setdefault(name, where)
    return Formula(tree, names, references)


def _references_in(tree: ast.expr, origins: list[int]) -> Iterator[tuple[str, Reference]]:
    pending: list[ast.AST] = [tree]
    while pending:
        match node := pending.pop():
            case ast.Name(id=name):
                yield name, Reference(origins[node.col_offset], name)
            case ast.Call(func=ast.Name(id=function), args=[argument]) if function in AGGREGATES:
                inner = _formula(argument, origins)
                yield _key_of(node), Reference(origins[node.col_offset], function=function, argument=inner)
            case ast.Call(func=ast.Name(id=function), args=[row, *rest]) if function in ROW_FUNCTIONS:
                choice = "".join(map(ast.unparse, rest))
                yield _key_of(node), Reference(origins[row.col_offset], ast.unparse(row), function, choice)
            case ast.Call():
                pending += node.args
            case _:
                pending += ast.iter_child_nodes(node)


def _key_of(call: ast.Call) -> str:
    """Its key in `Formula.references`, or nothing if it is plain arithmetic."""
    name = getattr(call.func, "id", "")
    return f"{name}@{call.col_offset}" if name in _PAD_FUNCTIONS else ""
