"""The builder's page: a draft's fields, its preview, and its first mistake beside the field at fault."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from assistant.engine.errors import Malformed, Rejection
from assistant.engine.i18n import _, format_lazy, translate
from assistant.engine.pads.categories import Kind
from assistant.engine.pads.draft_rows import ROW_SCOPES, DraftRow, Scope
from assistant.engine.pads.draft_text import SEVERAL_LINES
from assistant.engine.pads.drafts import PAD_SCOPES, Draft
from assistant.engine.pads.pad import FORMAT, read_pad
from assistant.engine.pads.preview import Preview, preview
from assistant.engine.pads.trials import PLAYER_COUNTS, ROUND_COUNTS, Trial
from assistant.engine.pads.wording import worded
from assistant.pads import builder_fields as fields
from assistant.pads.builder_fields import Field
from assistant.pads.forms import BuilderForm
from assistant.pads.services import pad_game

LISTS = {"rows": _("Rows"), "checks": _("Checks"), "variants": _("Options")}


@dataclass(frozen=True)
class Mistake:
    name: str  # Of the form's field at fault, if there is one.
    place: str  # In words.
    problem: str

    def __str__(self) -> str:
        return format_lazy("{}: {}", self.place, self.problem) if self.place else self.problem


@dataclass(frozen=True)
class BoundField:
    field: Field
    name: str
    value: str
    classes: str  # They hide it on the kinds of row and pad that it is not for.
    error: str
    reading: str  # A formula, in the pad's labels.
    has_focus: bool

    @property
    def id(self) -> str:
        return self.name.replace(".", "-")


class Section(list[BoundField]):
    @property
    def is_open(self) -> bool:
        return any(each.has_focus for each in self)


@dataclass(frozen=True)
class RowPanel:
    row: DraftRow
    sections: Mapping[str, Section]
    outcome: str
    is_faulty: bool

    @property
    def has_focus(self) -> bool:
        return any(section.is_open for section in self.sections.values())


@dataclass(frozen=True)
class BuilderPage:
    draft: Draft
    trial: Trial = field(default_factory=Trial)
    examples: Mapping[str, str] = field(default_factory=dict)
    open_row: int | None = None
    focus: str = ""  # The name of a field, or of a list whose button has the focus.
    rejection: Rejection | None = None  # Why it was not saved.

    format = FORMAT
    formula_parts = fields.FORMULA_PARTS
    player_counts = PLAYER_COUNTS
    round_counts = ROUND_COUNTS

    @classmethod
    def after(cls, command: str, form: BuilderForm) -> Self:
        draft, row = form.draft.edited(command)
        match command.split():
            case ["add", "checks"]:
                focus = f"checks.{len(draft.checks) - 1}.formula"
            case ["add", "variants"]:
                focus = f"variants.{len(draft.variants) - 1}.label"
            case ["remove", name, _]:
                focus = name
            case _:
                focus = "" if row is None else f"rows.{row}.label"
        return cls(draft, form.trial, form.examples, row, focus)

    @property
    def preview(self) -> Preview | None:
        return self._tried if isinstance(self._tried, Preview) else None

    @cached_property
    def mistake(self) -> Mistake | None:
        problem = self.rejection or self._tried
        if isinstance(problem, Malformed):
            return _locate(problem, self.draft)
        return Mistake("", "", problem.message) if isinstance(problem, Rejection) else None

    @cached_property
    def sections(self) -> dict[str, Section]:
        return {name: self._section(self.draft, "", its) for name, its in fields.PAD_SECTIONS.items()}

    @cached_property
    def rows(self) -> list[RowPanel]:
        return [self._row_panel(row, f"rows.{at}.") for at, row in enumerate(self.draft.rows)]

    @cached_property
    def checks(self) -> list[Section]:
        checks = enumerate(self.draft.checks)
        return [self._section(check, f"checks.{at}.", fields.CHECK_FIELDS) for at, check in checks]

    @cached_property
    def variants(self) -> list[tuple[str, Section]]:
        variants = enumerate(self.draft.variants)
        return [(it.id, self._section(it, f"variants.{at}.", fields.VARIANT_FIELDS)) for at, it in variants]

    @cached_property
    def rankings(self) -> Section:
        return Section(each for name in fields.RANKINGS for each in self._ranking(name))

    @property
    def all_fields(self) -> list[BoundField]:
        of_rows = (section for panel in self.rows for section in panel.sections.values())
        sections = (*self.sections.values(), *of_rows, *self.checks, *(it for _, it in self.variants))
        return [each for section in sections for each in section]

    @property
    def open_list(self) -> str:
        return self._focus.partition(".")[0]

    @property
    def has_room(self) -> dict[str, bool]:
        return {name: self.draft.has_room(name) for name in LISTS}

    @property
    def formula_names(self) -> Iterator[tuple[str, str]]:
        """The rows, choices and variants that a formula can use, each with its label."""
        for row in self.draft.rows:
            if not (row.role and row.kind == Kind.CHOICE):
                yield row.id, row.title
                for id, label in row.choice_labels.items():
                    yield f"chosen({row.id}, {id})", _("{title} is {label}", title=row.title, label=label)
        yield from self.variant_labels.items()

    @cached_property
    def variant_labels(self) -> dict[str, str]:
        return {variant.id: self._labels[variant.id] for variant in self.draft.variants}

    @cached_property
    def _labels(self) -> dict[str, str]:
        return self.draft.labels

    @cached_property
    def _tried(self) -> Preview | Malformed:
        try:
            return preview(
                pad_game(), read_pad(self.draft.with_stand_ins().document()), self.examples, self.trial
            )
        except Malformed as mistake:
            return mistake

    @property
    def _focus(self) -> str:
        return self.mistake.name if self.mistake and self.rejection else self.focus

    def _row_panel(self, row: DraftRow, prefix: str) -> RowPanel:
        return RowPanel(
            row,
            {name: self._section(row, prefix, its) for name, its in fields.ROW_SECTIONS.items()},
            self.preview.outcomes.get(row.id, "") if self.preview else "",
            is_faulty=bool(self.mistake and self.mistake.name.startswith(prefix)),
        )

    def _section(self, record: object, prefix: str, its_fields: Mapping[str, Field]) -> Section:
        scopes = ROW_SCOPES if isinstance(record, DraftRow) else PAD_SCOPES
        extras = getattr(record, "extras", "").split()
        section = Section()
        for name, each in its_fields.items():
            value, scope = getattr(record, name), None if name in extras else scopes.get(name)
            if name not in ("only_with", "not_with"):
                section.append(self._bind(each, prefix + name, value, scope))
            elif value or self.draft.variants:
                options = {"": _("No matter"), **self.variant_labels}
                options.setdefault(value, _("An option that was removed"))
                section.append(self._bind(replace(each, options=options), prefix + name, value))
        return section

    def _ranking(self, name: str) -> Iterator[BoundField]:
        """A list for each rule, and an empty one for the next."""
        first, others, nothing = fields.RANKINGS[name]
        rules, rows = (
            getattr(self.draft, name),
            [self.draft.rows[at] for at in self.draft.places_in_use("rows")],
        )
        for at, rule in enumerate([*rules, ""] if len(rules) < len(rows) else rules):
            options = {"": nothing}
            for row in rows:
                if row.kind != Kind.CHOICE or rule.endswith(f":{row.id}"):
                    options[f"highest:{row.id}"] = _("Highest {title}", title=row.title)
                    options[f"lowest:{row.id}"] = _("Lowest {title}", title=row.title)
            yield self._bind(
                Field(others if at else first, widget="select", options=options), f"{name}.{at}", rule
            )

    def _bind(self, field: Field, name: str, value: str, scope: Scope | None = None) -> BoundField:
        error = self.mistake.problem if self.mistake and self.mistake.name == name else ""
        reading = worded(value, self._labels) if value and field.widget == "formula" else ""
        return BoundField(field, name, value, _classes(scope or Scope()), error, reading, name == self._focus)


def _classes(scope: Scope) -> str:
    kinds = ["by-kind", *(f"if-{kind}" for kind in scope.kinds)] if scope.kinds else []
    layouts = ["by-layout", *(f"on-{layout}" for layout in scope.layouts)] if scope.layouts else []
    return " ".join(kinds + layouts)


def _locate(error: Malformed, draft: Draft) -> Mistake:
    """From a path in the pad's file to the builder's field, and to its name in words."""
    match error.field.split("."):
        case ["rows", index, name, *rest]:
            row = draft.rows[at := draft.places_in_use("rows")[int(index)]]
            renamed = {"scores": "unscored", "formula": "formula" if row.kind == Kind.FORMULA else "fed_by"}
            name = renamed.get(name, name)
            place = format_lazy("{} · {}", row.title, _label(fields.ROW_SECTIONS, name))
            return Mistake(f"rows.{at}.{name}", place, _with_line(error.problem, name, rest))
        case ["checks" | "variants" as items, index, name]:
            at = draft.places_in_use(items)[int(index)]
            place = _("Check {at}", at=at + 1) if items == "checks" else _("Option {at}", at=at + 1)
            return Mistake(f"{items}.{at}.{name}", place, error.problem)
        case ["tie_breaks" | "ranked_by" as name, *rest]:
            return Mistake(f"{name}.{rest[0] if rest else 0}", fields.RANKINGS[name][0], error.problem)
        case [name, *rest] if name not in LISTS:
            return Mistake(name, _label(fields.PAD_SECTIONS, name), _with_line(error.problem, name, rest))
    return Mistake("", "", error.problem)


def _label(sections: Mapping[str, Mapping[str, Field]], name: str) -> str:
    return next((translate(its[name].label).rstrip("?？") for its in sections.values() if name in its), name)


def _with_line(problem: str, name: str, rest_of_path: list[str]) -> str:
    if name in SEVERAL_LINES and rest_of_path:
        return _("On line {first}: {problem}", first=int(rest_of_path[0]) + 1, problem=problem)
    return problem
