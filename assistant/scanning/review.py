"""The view models of the page on which a photo's figures are checked before they are saved."""

from dataclasses import dataclass, replace

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.categories import RowChoice
from assistant.engine.paper import Entry, EntryBox
from assistant.engine.position import FINISHED
from assistant.engine.sums import show
from assistant.engine.timeline import Timeline
from assistant.engine.ui.outcome import Outcome, outcome
from assistant.engine.words import team_name
from assistant.scanning import checks, scores, services
from assistant.scanning.forms import ReviewForm
from assistant.scanning.readings import Reading


@dataclass(frozen=True)
class Line:
    """A box, beside its piece of the photo."""

    number: int
    entry: EntryBox
    who: str
    label: str
    text: str
    choices: tuple[RowChoice, ...]
    is_doubtful: bool

    @property
    def is_tick(self) -> bool:
        return self.entry.kind in (Entry.TICK, Entry.RING, Entry.WON)


@dataclass(frozen=True)
class Summary:
    """What would be saved."""

    outcome: Outcome | None = None
    is_complete: bool = True
    warnings: tuple[str, ...] = ()
    refused: tuple[EntryBox, ...] = ()


def summary(form: ReviewForm) -> Summary:
    page, table, figures = form.page, form.chosen_table, form.figures
    if not scores.used_columns(page, figures):
        return Summary()
    try:
        made = services.draft(form.preview(form.lineup), table)
    except Rejection as rejection:
        return Summary(warnings=(rejection.user_message,))
    warnings = [
        format_lazy("{}, {}: {}", _who(form, box), _label(form, box), said)
        for box, said in made.problems.items()
    ]
    warnings += [
        _(
            "The paper gives {who} a total of {written}, but the boxes come to {calculated}.",
            who=_who(form, it.box),
            written=it.written,
            calculated=show(it.calculated),
        )
        for it in checks.mismatches(page, made, figures)
    ]
    is_alone = form.asks_if_alone and len(made.position.seats) == 1 and not form.data.get("alone")
    return Summary(
        outcome(Timeline(replace(made.position, status=FINISHED)), None, may_play=False),
        services.is_complete(page, table, made) and not is_alone,
        (*warnings, *checks.failed_checks(made)),
        tuple(made.problems),
    )


def lines(form: ReviewForm, refused: tuple[EntryBox, ...]) -> list[Line]:
    """Column by column. A round's own score is left out where the rules work it out from its boxes."""
    read = checks.figures_in(form.readings)
    with_rows = {scores.round_of(box) for box, text in read.items() if text and box.kind is not Entry.TOTAL}
    found = []
    for number, box in sorted(enumerate(form.page.boxes), key=lambda pair: pair[1].seat):
        if box not in form.figures:
            continue
        row, reading = scores.row_of(form.page, box), form.readings.get(box, Reading())
        is_round_score = box.kind is Entry.TOTAL and bool(box.field)
        if is_round_score and scores.round_of(box) in with_rows:
            continue
        # Without its boxes, it may be the round's score or a running total.
        is_doubtful = not reading.sure or box in refused or (is_round_score and reading.has_ink)
        who, label = _who(form, box), _label(form, box)
        found.append(
            Line(number, box, who, label, form.figures[box], row.choices if row else (), is_doubtful)
        )
    return found


def _who(form: ReviewForm, box: EntryBox) -> str:
    return team_name(form.lineup.get(box.seat, ())) or form.column_label(box.seat)


def _label(form: ReviewForm, box: EntryBox) -> str:
    number, row = scores.round_of(box), scores.row_of(form.page, box)
    if number:
        return (
            _("Round {number} · {label}", number=number, label=row.label)
            if row
            else _("Round {number}", number=number)
        )
    if row:
        return row.label
    labels = {field.name: field.label for field in form.page.game.score_fields}
    return _("Won") if box.kind is Entry.WON else labels.get(box.field, _("Total"))
