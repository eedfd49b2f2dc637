"""The pad builder's form state. Fields are kept as typed, so that a validation error loses nothing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count, product
from string import ascii_lowercase
from typing import Any

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.pads.categories import LABEL_LENGTH, Kind
from assistant.engine.pads.draft_rows import ROW_FORMULAS, DraftRow, Scope
from assistant.engine.pads.draft_text import (
    T,
    filled_from_form,
    filled_from_json,
    read_lines,
    read_numbers,
    read_whole_number,
)
from assistant.engine.pads.formulas import is_reserved
from assistant.engine.pads.pad import FORMAT, GAME, MOST_ITEMS, Layout, Pad, SideKind, Wins
from assistant.engine.serialization import to_json

__all__ = ["PAD_SCOPES", "Draft", "DraftCheck", "DraftRow", "DraftVariant", "T", "row_at_fault"]

PAD_SCOPES = {
    **dict.fromkeys(("rounds", "rounds_formula"), Scope(layouts=[Layout.ROUNDS])),
    **dict.fromkeys(("target", "ends_when"), Scope(layouts=[Layout.ROUNDS, Layout.TALLY])),
    **dict.fromkeys(("start", "steps"), Scope(layouts=[Layout.TALLY])),
}


@dataclass(frozen=True)
class DraftCheck:
    formula: str = ""
    message: str = ""

    @property
    def is_untouched(self) -> bool:
        return self == DraftCheck()


@dataclass(frozen=True)
class DraftVariant:
    id: str = ""
    label: str = ""

    @property
    def is_untouched(self) -> bool:
        return not self.label


_BID_AND_TRICKS = (
    DraftRow("bid", _("Bid"), unscored="on", up_to="round"),
    DraftRow("tricks", _("Tricks"), unscored="on", up_to="round", fills_to="round", step="2"),
    DraftRow("points", _("Points"), Kind.FORMULA, formula="tricks + (10 if tricks == bid else 0)"),
)
_TRICKS_CHECK = DraftCheck("sum(tricks) == round", _("The tricks should add up to the cards dealt."))


@dataclass(frozen=True)
class Draft:
    name: str = ""
    kind: str = Layout.CATEGORIES
    wins: str = Wins.HIGHEST
    sides: str = SideKind.PLAYERS
    note: str = ""
    source: str = ""
    rounds: str = ""
    target: str = ""
    start: str = ""
    steps: str = ""
    rows: tuple[DraftRow, ...] = (DraftRow("a"),)
    tie_breaks: tuple[str, ...] = ()  # Each as "highest:ROW".
    bgg_id: str = ""
    aliases: str = ""  # One a line, as are the teams.
    rounds_formula: str = ""
    ends_when: str = ""
    ranked_by: tuple[str, ...] = ()
    checks: tuple[DraftCheck, ...] = ()
    variants: tuple[DraftVariant, ...] = ()
    teams: str = ""
    moderator: str = ""
    extras: str = ""  # Settings out of their scope that the pad came with. They are shown and kept.

    @classmethod
    def of(cls, pad: Pad) -> "Draft":
        document = to_json(pad)
        draft = filled_from_json(cls(), document | {"steps": [step.typed for step in pad.steps]})
        return replace(
            draft,
            rows=tuple(DraftRow.of(row, pad.kind) for row in pad.rows) or cls.rows,
            tie_breaks=tuple(f"{rule.wins}:{rule.row}" for rule in pad.tie_breaks),
            ranked_by=tuple(f"{rule.wins}:{rule.row}" for rule in pad.ranked_by),
            checks=tuple(DraftCheck(check.formula, check.message) for check in pad.checks),
            variants=tuple(DraftVariant(variant.id, variant.label) for variant in pad.variants),
            extras=" ".join(name for name in PAD_SCOPES if name in document and not draft.uses(name)),
        )

    @classmethod
    def from_form(cls, form: Mapping[str, str]) -> "Draft":
        groups = {name.rpartition(".")[0] for name in form}

        def items(name: str, blank: T) -> tuple[T, ...]:
            places = (f"{name}.{at}" for at in range(MOST_ITEMS.get(name, limits.PAD_ROWS)))
            return tuple(filled_from_form(blank, form, f"{place}.") for place in places if place in groups)

        def rules(name: str) -> tuple[str, ...]:
            return tuple(filter(None, (form.get(f"{name}.{at}", "") for at in range(limits.PAD_ROWS))))

        draft = filled_from_form(cls(), form, "")
        if "format" not in form and draft.kind != Layout.CATEGORIES:
            return draft  # The builder of format 1 hid the rows on these kinds of pad, but still sent them.
        return replace(
            draft,
            rows=items("rows", DraftRow()),
            tie_breaks=rules("tie_breaks"),
            ranked_by=rules("ranked_by"),
            checks=items("checks", DraftCheck()),
            variants=items("variants", DraftVariant()),
        )

    @property
    def has_only_a_blank_row(self) -> bool:
        return len(self.rows) == 1 and self.rows[0].is_untouched

    @property
    def has_rows(self) -> bool:
        return not all(row.is_untouched for row in self.rows)

    @property
    def labels(self) -> dict[str, str]:
        """As `Pad.labels`, for a pad that may have mistakes."""
        choices = {f"{row.id}.{id}": label for row in self.rows for id, label in row.choice_labels.items()}
        variants = {variant.id: variant.label or _("Unnamed option") for variant in self.variants}
        return {row.id: row.title for row in self.rows} | variants | choices

    def uses(self, setting: str) -> bool:
        return setting in self.extras.split() or PAD_SCOPES.get(setting, Scope()).has(self.kind)

    def has_room(self, name: str) -> bool:
        """For another of its "rows", "checks" or "variants"."""
        return len(getattr(self, name)) < MOST_ITEMS.get(name, limits.PAD_ROWS)

    def places_in_use(self, name: str) -> list[int]:
        """Of the "rows", "checks" or "variants" that `document` has. A blank one is usually left out."""
        keeps_blanks = name == "rows" and self.kind == Layout.CATEGORIES
        return [at for at, item in enumerate(getattr(self, name)) if keeps_blanks or not item.is_untouched]

    def edited(self, command: str) -> tuple["Draft", int | None]:
        """Apply a button's command. Returns the new draft and the row to show.

        For rows: "add", "up N", "down N", "copy N" and "remove N". For checks, and likewise for variants:
        "add checks" and "remove checks N". "template" starts a pad of bids and tricks.
        """
        match command.split():
            case ["add"] if self.has_only_a_blank_row and self.kind != Layout.CATEGORIES:
                return self, 0  # It was hidden until now.
            case ["add"] if self.has_room("rows"):
                return replace(self, rows=(*self.rows, DraftRow(self._free_id()))), len(self.rows)
            case ["add", "checks"] if self.has_room("checks"):
                return replace(self, checks=(*self.checks, DraftCheck())), None
            case ["add", "variants"] if self.has_room("variants"):
                return replace(self, variants=(*self.variants, DraftVariant(self._free_id("with_")))), None
            case ["remove", "checks", place]:
                return replace(self, checks=_without(self.checks, place)), None
            case ["remove", "variants", place]:
                return replace(self, variants=_without(self.variants, place)), None
            case ["template"] if not self.has_rows:
                checks = (_TRICKS_CHECK, *self.checks)[: MOST_ITEMS["checks"]]
                blank = replace(self, tie_breaks=(), ranked_by=())
                return replace(blank, kind=Layout.ROUNDS, rows=_BID_AND_TRICKS, checks=checks), None
            case [verb, place] if place in map(str, range(len(self.rows))):
                return self._with_row_edited(verb, int(place))
        return self, None

    def _with_row_edited(self, verb: str, at: int) -> tuple["Draft", int | None]:
        row, others = self.rows[at], _without(self.rows, str(at))
        if verb == "remove":
            tie_breaks, ranked_by = (
                tuple(rule for rule in rules if rule.partition(":")[2] != row.id)
                for rules in (self.tie_breaks, self.ranked_by)
            )
            return replace(self, rows=others, tie_breaks=tie_breaks, ranked_by=ranked_by), None
        if verb == "copy" and self.has_room("rows"):
            return replace(self, rows=(*others[:at], row, self._copy_of(row), *others[at:])), at + 1
        to = min(max(at + {"up": -1, "down": 1}.get(verb, 0), 0), len(others))
        return replace(self, rows=(*others[:to], row, *others[to:])), to

    def _copy_of(self, row: DraftRow) -> DraftRow:
        """Where the row's formulas name the row itself, the copy's name the copy."""
        id, taken = self._free_id(), {each.label for each in self.rows}
        stem = re.sub(" [0-9]+$", "", row.label)[: LABEL_LENGTH - len(f" {limits.PAD_ROWS}")]
        label = stem and next(name for number in count(2) if (name := f"{stem} {number}") not in taken)
        own_id = re.compile(rf"\b{re.escape(row.id)}\b(?! *\()", re.IGNORECASE)
        formulas = {name: own_id.sub(id, getattr(row, name)) for name in ROW_FORMULAS}
        return replace(row, id=id, label=label, role="", **formulas)

    def tidied(self) -> "Draft":
        """Without the rows that were added and never filled in."""
        return replace(self, rows=tuple(row for row in self.rows if not row.is_untouched) or self.rows[:1])

    def with_stand_ins(self) -> "Draft":
        """With placeholder names for the pad and rows that have none yet, so that it can be previewed."""
        used = self.places_in_use("rows")
        rows = tuple(replace(row, label=row.title) if at in used else row for at, row in enumerate(self.rows))
        return replace(self, name=self.name or _("New pad"), rows=rows)

    def as_copy_of(self, original: Pad) -> "Draft":
        """Once renamed, it drops the original's other names and id, which would join the two histories."""
        if self.name.casefold().split() == original.name.casefold().split():
            return self
        aliases = (alias for alias in read_lines(self.aliases) if alias not in original.aliases)
        bgg_id = "" if self.bgg_id == str(original.bgg_id) else self.bgg_id
        return replace(self, aliases="\n".join(aliases), bgg_id=bgg_id)

    def document(self) -> dict[str, Any]:
        """Raises Malformed for a list of numbers that could be read in two ways."""
        settings = {name: text for name, text in vars(self).items() if text and self.uses(name)}
        common = {name: getattr(self, name) for name in ("name", "kind", "wins", "sides", "note", "source")}
        settings.pop("extras", None)
        return {"format": FORMAT, "game": GAME, **common} | {name: self._read(name) for name in settings}

    def _read(self, name: str) -> object:
        value = getattr(self, name)
        match name:
            case "rounds" | "bgg_id":
                return read_whole_number(value)
            case "steps":
                return read_numbers(value, name)
            case "aliases" | "teams":
                return read_lines(value)
            case "tie_breaks" | "ranked_by":
                return [{"row": row, "wins": wins} for wins, _, row in (it.partition(":") for it in value)]
            case "checks" | "variants":
                return [dict(vars(value[at])) for at in self.places_in_use(name)]
            case "rows":
                return list(self._row_documents())
        return value

    def _row_documents(self) -> Iterator[dict[str, Any]]:
        for index, at in enumerate(self.places_in_use("rows")):
            try:
                yield self.rows[at].document(self.kind)
            except Malformed as error:
                raise Malformed(f"rows.{index}.{error.field}", error.problem) from None

    def _free_id(self, prefix: str = "") -> str:
        """An unused id. One that is still mentioned is skipped, or the new row would feed that formula."""
        texts = [self.rounds_formula, self.ends_when, *(check.formula for check in self.checks)]
        texts += [variant.id for variant in self.variants]
        texts += [getattr(row, name) for row in self.rows for name in ("id", "only_with", "not_with")]
        texts += [getattr(row, name) for row in self.rows for name in ROW_FORMULAS]
        taken = set(re.findall(r"\w+", " ".join(texts).lower()))
        return next(id for id in _candidate_ids(prefix) if id not in taken and not is_reserved(id))


def row_at_fault(problem: Malformed) -> int | None:
    match = re.match(r"rows\.(\d+)", problem.field)
    return int(match[1]) if match else None


def _candidate_ids(prefix: str) -> Iterator[str]:
    return (prefix + "".join(name) for length in count(1) for name in product(ascii_lowercase, repeat=length))


def _without(items: tuple[T, ...], place: str) -> tuple[T, ...]:
    return tuple(item for at, item in enumerate(items) if str(at) != place)
