"""Checks that the parts of a pad fit together. Each error names the field at fault."""

from graphlib import CycleError
from typing import TYPE_CHECKING

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, format_lazy, join, localize
from assistant.engine.pads.categories import Category, Kind, check_distinct
from assistant.engine.pads.formulas import (
    BEFORE,
    CHOSEN,
    PLAYERS,
    ROUND,
    ROUNDS,
    TOTAL,
    Reference,
    at_character,
    check_formula,
    read_formula,
)

if TYPE_CHECKING:
    from assistant.engine.pads.pad import Pad

START = "start"  # The field of a latecomer's starting score.


def check_rows(pad: "Pad") -> None:
    ids = [row.id for row in pad.rows]
    variants = [variant.id for variant in pad.variants]
    check_distinct(variants, "variants")
    for index, row in enumerate(pad.rows):
        if row.id in ids[:index]:
            raise Malformed(f"rows.{index}.id", _("Another row is already called “{id}”.", id=row.id))
        if row.id in variants:
            raise Malformed(f"rows.{index}.id", _("A variant is already called “{id}”.", id=row.id))
        if (pad.kind, row.id) in (("rounds", START), ("total", TOTAL)):
            raise Malformed(
                f"rows.{index}.id", _("“{id}” has a meaning of its own on this kind of pad.", id=row.id)
            )
        if row.role and any(other.role for other in pad.rows[:index]):
            raise Malformed(f"rows.{index}.role", _("Only one row can be the players' role."))
        if pad.kind == "winner" and row.is_in_total:
            raise Malformed(
                f"rows.{index}.scores", _("A winner-only pad has no total for it to count towards.")
            )
        for field in ("only_with", "not_with"):
            if (variant := getattr(row, field)) and variant not in variants:
                raise Malformed(
                    f"rows.{index}.{field}", _("There is no variant called “{variant}”.", variant=variant)
                )
    _check_something_scores(pad)
    _check_ranking(pad)


def _check_something_scores(pad: "Pad") -> None:
    rows = [row for row in pad.rows if pad.is_per_round(row) or pad.kind in ("categories", "tally")]
    if rows and not any(row.is_entered for row in rows):
        raise Malformed("rows", _("At least one row must be filled in by the players."))
    if rows and not any(row.is_in_total for row in rows):
        raise Malformed("rows", _("At least one row must count towards the total."))
    is_always_required = (row.is_required and not (row.only_with or row.not_with) for row in rows)
    if rows and pad.has_rounds and not any(is_always_required):
        raise Malformed("rows", _("A round needs a row that is always filled in, to show when it is over."))


def _check_ranking(pad: "Pad") -> None:
    for field, rules in (("tie_breaks", pad.tie_breaks), ("ranked_by", pad.ranked_by)):
        if len(rules) > len(pad.rows):
            raise Malformed(field, _("There are more tie-breaks than rows."))
        for index, rule in enumerate(rules):
            if rule.row not in pad.row_named:
                raise Malformed(f"{field}.{index}.row", _("There is no row called “{row}”.", row=rule.row))
            if pad.row_named[rule.row].kind is Kind.CHOICE:
                raise Malformed(f"{field}.{index}.row", _("A choice cannot be higher or lower than another."))


def check_formulas(pad: "Pad") -> None:
    if pad.formulas_length > limits.PAD_FORMULAS_LENGTH:
        raise Malformed(
            "rows",
            _(
                "Its formulas can have {pad_formulas_length} characters in all.",
                pad_formulas_length=localize(f"{limits.PAD_FORMULAS_LENGTH:,}"),
            ),
        )
    if pad.rounds_formula and (pad.rounds or not pad.has_rounds):
        raise Malformed(
            "rounds_formula", _("Only a pad of rounds with no fixed number of them can have this.")
        )
    if pad.ends_when and pad.kind not in ("rounds", "tally"):
        raise Malformed("ends_when", _("Only a pad of rounds or a tally has an ending."))
    for field, formula in pad.formulas():
        check_formula(formula, field)
        for reference in read_formula(formula).all_references:
            if problem := _problem_with(reference, pad, field, formula):
                raise Malformed(field, at_character(reference.position, problem).problem)
    try:
        pad.in_working_order  # noqa: B018 - Raises on a cycle, and caches the order.
    except CycleError as error:
        cycle = [pad.row_named[name] for name in reversed(error.args[1])]
        said = join(_(" needs "), (format_lazy("{} ({})", row.label, row.id) for row in cycle))
        last = max(cycle, key=pad.rows.index)
        field = f"rows.{pad.rows.index(last)}.{'formula' if last.formula else 'points_formula'}"
        raise Malformed(field, _("This goes round in a circle: {said}.", said=said)) from None


def is_per_round(pad: "Pad", check: str) -> bool:
    """Whether a check's formula is for each round. If not, it is for the whole game."""
    return pad.has_rounds and all(map(pad.is_per_round, pad.rows_in(check)))


def _problem_with(reference: Reference, pad: "Pad", field: str, formula: str) -> str:
    name, row = reference.name, pad.row_named.get(reference.name)
    is_setting = not reference.function and name in (PLAYERS, *(variant.id for variant in pad.variants))
    if is_setting:
        return ""
    if field == "rounds_formula":
        return _("the number of rounds can depend only on players and on variants")
    if reference.argument:
        return ""
    if row:
        return _problem_with_row(reference, row, pad, in_a_round=_is_in_a_round(pad, field, formula))
    if reference.function or name not in (ROUND, ROUNDS, TOTAL):
        return _("there is no row called “{name}”", name=name)
    return (
        ""
        if pad.has_rounds
        else _("there is no row called “{name}”, and this is not a pad of rounds", name=name)
    )


def _is_in_a_round(pad: "Pad", field: str, formula: str) -> bool:
    match field.split("."):
        case ["rows", index, _]:
            return pad.is_per_round(pad.rows[int(index)])
        case ["checks", _, _]:
            return is_per_round(pad, formula)
    return False


def _problem_with_row(reference: Reference, row: Category, pad: "Pad", *, in_a_round: bool) -> str:
    function = reference.function
    if row.role:
        return _("a role cannot be used in a formula")
    if function == CHOSEN and reference.choice not in [choice.id for choice in row.choices]:
        return _("“{id}” has no choice called “{choice}”", id=row.id, choice=reference.choice)
    if (reference.looks_back or function == TOTAL) and not pad.is_per_round(row):
        return _("{function} needs a row that is in every round", function=function)
    if in_a_round and not pad.is_per_round(row):
        return _("“{id}” is for the whole game, so a round cannot use it", id=row.id)
    if not in_a_round and pad.is_per_round(row) and function in (BEFORE, CHOSEN):
        return _("{function} can be used only within a round", function=function)
    return ""
