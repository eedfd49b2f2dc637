"""The forms that import and build a score pad. `engine.pads` checks the pad itself."""

from functools import cached_property
from typing import Any

from django.http import QueryDict

from assistant.engine.editions import Document
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.pads.drafts import Draft
from assistant.engine.pads.trials import PLAYER_COUNTS, ROUND_COUNTS, Trial
from assistant.engine.words import shortened
from assistant.web.forms import Form, TextField, UploadField

EXAMPLE = "example."


class ImportPadForm(Form):
    file = UploadField()
    time_zone = TextField()


class BuilderForm(Form):
    """The pad builder. The whole draft is in the form, so nothing is stored until it is saved."""

    data: QueryDict

    do = TextField()  # The button that was pressed: "save", "play", or a command for `Draft.edited`.
    copy_of = TextField()  # A slug.
    time_zone = TextField()

    @cached_property
    def draft(self) -> Draft:
        values: dict[str, Any] = self.data.dict()
        return Draft.from_form(values)

    @property
    def trial(self) -> Trial:
        def chosen(name: str, counts: range) -> int:
            return next((count for count in counts if str(count) == self.data.get(name)), counts[0])

        variants = frozenset(self.data.getlist("trial.variants"))
        return Trial(chosen("trial.players", PLAYER_COUNTS), chosen("trial.rounds", ROUND_COUNTS), variants)

    @property
    def examples(self) -> dict[str, str]:
        """The figures typed in the preview, as `try_out` takes them."""
        typed = {name: str(value).strip() for name, value in self.data.items() if name.startswith(EXAMPLE)}
        by_box = {name.removeprefix(EXAMPLE): value for name, value in typed.items()}
        by_row = {row.id: row.example for row in self.draft.rows}
        return {key: value for key, value in (by_row | by_box).items() if value}


def file_message(problem: Rejection, document: Document) -> str:
    """Says where in the file a mistake is. A list's items count from 1, and have their labels."""
    if not isinstance(problem, Malformed):
        return problem.user_message
    if problem.field in ("", "file"):
        return problem.problem
    places: list[str] = []
    inside: Any = document
    for name in problem.field.split("."):
        if isinstance(inside, list) and name.isdecimal() and int(name) < len(inside):
            inside = inside[int(name)]
            label = inside.get("label") if isinstance(inside, dict) else None
            is_named = isinstance(label, str) and label and label.isprintable()
            places.append(
                _("number {name}", name=int(name) + 1)
                + (format_lazy(" ({})", _("“{text}”", text=shortened(str(label), 30))) if is_named else "")
            )
        else:
            inside = inside.get(name) if isinstance(inside, dict) else None
            places.append(name)
    return _(
        "{problem} In the file, look under {path}.", problem=problem.problem, path=join(_(", then "), places)
    )
