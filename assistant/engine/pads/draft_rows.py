"""A row in the pad builder, as typed, and the settings that each kind of row and pad has."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from assistant.engine.i18n import _
from assistant.engine.pads.categories import Category, Kind, Ties
from assistant.engine.pads.draft_text import filled_from_json, read_choices, read_numbers, read_whole_number
from assistant.engine.pads.pad import Layout
from assistant.engine.serialization import to_json


@dataclass(frozen=True)
class Scope:
    """Where a setting applies. Elsewhere the builder hides it, and leaves it out of the pad."""

    kinds: Collection[str] = ()  # Of row. With none, it is for all of them.
    layouts: Collection[str] = ()

    def has(self, layout: str, kind: str = "") -> bool:
        return (not self.kinds or kind in self.kinds) and (not self.layouts or layout in self.layouts)


_NUMERIC = (Kind.NUMBER, Kind.COUNT, Kind.LOOKUP, Kind.MAJORITY)
_ENTERED = (*_NUMERIC, Kind.TICK, Kind.CHOICE)
ROW_SCOPES = {
    "formula": Scope([Kind.FORMULA]),
    "fed_by": Scope([*_NUMERIC, Kind.TICK]),
    "points_formula": Scope(_ENTERED),
    "worth": Scope([Kind.COUNT, Kind.LOOKUP, Kind.TICK]),
    "points": Scope([Kind.LOOKUP, Kind.MAJORITY]),
    **dict.fromkeys(("thresholds", "zero"), Scope([Kind.LOOKUP])),
    **dict.fromkeys(("ties", "fewest", "round_down"), Scope([Kind.MAJORITY])),
    **dict.fromkeys(("choices", "role"), Scope([Kind.CHOICE])),
    **dict.fromkeys(("least", "most", "up_to"), Scope(_NUMERIC)),
    "optional": Scope([*_NUMERIC, Kind.CHOICE]),
    "unscored": Scope(layouts=[layout for layout in Layout if layout is not Layout.WINNER]),
    "shown": Scope([*_NUMERIC, Kind.TICK, Kind.FORMULA]),
    "step": Scope(_ENTERED, [Layout.ROUNDS]),
    "fills_to": Scope(_NUMERIC, [Layout.ROUNDS]),
    "once": Scope(layouts=[Layout.ROUNDS]),
    **dict.fromkeys(("start", "steps"), Scope(_NUMERIC, [Layout.TALLY])),
}
ROW_FORMULAS = ("formula", "fed_by", "points_formula", "up_to", "fills_to")


@dataclass(frozen=True)
class DraftRow:
    id: str = ""
    label: str = ""
    kind: str = Kind.NUMBER
    hint: str = ""
    formula: str = ""  # Of a row of that kind.
    fed_by: str = ""  # The formula that gives any other kind of row its figure.
    worth: str = ""
    points: str = ""
    zero: str = ""
    most: str = ""
    ties: str = Ties.POOL
    fewest: str = ""
    round_down: str = ""
    unscored: str = ""
    example: str = ""  # A figure to try it with, as the builder of format 1 sent it.
    least: str = ""
    thresholds: str = ""
    choices: str = ""
    role: str = ""
    points_formula: str = ""
    optional: str = ""
    shown: str = ""
    only_with: str = ""
    not_with: str = ""
    up_to: str = ""
    fills_to: str = ""
    step: str = ""
    once: str = ""
    start: str = ""
    steps: str = ""
    extras: str = ""  # Settings out of their scope that the row came with. They are shown and kept.

    @classmethod
    def of(cls, row: Category, layout: str = Layout.CATEGORIES) -> "DraftRow":
        draft = replace(filled_from_json(cls(), to_json(row)), unscored="on" * (not row.scores))
        if row.kind is not Kind.FORMULA:
            draft = replace(draft, formula="", fed_by=row.formula)
        changed = (name for name in ROW_SCOPES if getattr(draft, name) != getattr(cls, name))
        return replace(draft, extras=" ".join(name for name in changed if not draft.uses(name, layout)))

    @property
    def is_untouched(self) -> bool:
        return replace(self, example="") == DraftRow(self.id)

    @property
    def title(self) -> str:
        return self.label or _("Row {id}", id=self.id)

    @property
    def choice_labels(self) -> dict[str, str]:
        choices = read_choices(self.choices) if self.kind == Kind.CHOICE else []
        return {choice["id"]: choice["label"] for choice in choices}

    def uses(self, setting: str, layout: str) -> bool:
        return setting in self.extras.split() or ROW_SCOPES.get(setting, Scope()).has(layout, self.kind)

    def document(self, layout: str = Layout.CATEGORIES) -> dict[str, Any]:
        """The row as JSON, without the settings that belong to other kinds of row or pad."""
        typed = {name: text for name, text in vars(self).items() if text and self.uses(name, layout)}
        has_total = layout != Layout.WINNER or self.kind == Kind.CHOICE
        document = {
            "id": self.id,
            "label": self.label,
            "kind": self.kind,
            "hint": self.hint,
            "formula": self.formula if self.kind == Kind.FORMULA else typed.get("fed_by", ""),
            "scores": has_total and "unscored" not in typed,
        }
        apart = (*document, "fed_by", "unscored", "example", "extras")
        return document | {name: _read(name, text) for name, text in typed.items() if name not in apart}


def _read(name: str, typed: str) -> object:
    match name:
        case "points" | "thresholds" | "steps":
            return read_numbers(typed, name)
        case "least" | "most" | "step":
            return read_whole_number(typed)
        case "fewest" | "round_down" | "role" | "optional" | "shown" | "once":
            return True
        case "choices":
            return read_choices(typed)
    return typed
