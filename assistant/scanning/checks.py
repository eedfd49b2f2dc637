"""Catches misreadings with the rules: a box's limits, the pad's checks, and totals worked out by hand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _
from assistant.engine.paper import Entry, EntryBox
from assistant.engine.ranking import Number
from assistant.engine.sums import read_figure
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning import scores
from assistant.scanning.readings import Reading
from assistant.scanning.scores import Draft, Figures

Readings = Mapping[EntryBox, Reading]


@dataclass(frozen=True)
class Mismatch:
    """A total on the paper that is not what the boxes come to."""

    box: EntryBox
    written: str
    calculated: Number


def figures_in(readings: Readings) -> Figures:
    return {box: reading.text for box, reading in readings.items() if box.kind is not Entry.NAME}


def checked(page: SheetPage, raw: list[Reading]) -> dict[EntryBox, Reading]:
    """The readings, with any that the rules contradict corrected or marked as doubtful."""
    readings = dict(zip(page.boxes, raw, strict=True))
    if not any(figures_in(readings).values()):
        return readings
    made = _draft(page, readings)
    for box in made.problems:
        allowed = (text for text in readings[box].others if _tried(made, box, text))
        readings[box] = _doubted(readings[box], next(allowed, None))
    made = _draft(page, readings) if made.problems else made
    for box in _rival_claims(readings):
        readings[box] = _doubted(readings[box])
    if failed_checks(made):
        for box in _fixes_for_checks(made, readings):
            readings[box] = _doubted(readings[box])
    if not scores.has_only_totals(figures_in(readings)):
        for total in _totals(page, figures_in(readings)):
            readings |= _against_total(made, readings, total)
    return readings


def mismatches(page: SheetPage, made: Draft, figures: Figures) -> list[Mismatch]:
    found = []
    for box in _totals(page, figures):
        score = made.score_of(box.seat) if box.seat in made.seats else None
        if score is not None and _value(figures[box]) != score:
            found.append(Mismatch(box, figures[box], score))
    return found


def failed_checks(made: Draft) -> list[str]:
    position = made.position
    failed = position.rules.describe(position.state).get("failed_checks", ())
    return [
        _("Round {round}: {message}", round=it["round"], message=it["message"])
        if it["round"]
        else it["message"]
        for it in failed
    ]


def _totals(page: SheetPage, figures: Figures) -> list[EntryBox]:
    """The players' totals that were written. One that sums up earlier pages too cannot be checked."""
    is_whole = page.is_personal or page.count == 1
    return [
        box
        for box, text in figures.items()
        if text and box.kind is Entry.TOTAL and not box.field and is_whole
    ]


def _draft(page: SheetPage, readings: Readings) -> Draft:
    """With stand-in names, since a blank sheet has none yet."""
    figures = figures_in(readings)
    used = scores.used_columns(page, figures)
    sizes = {column: len(names) for column, names in scores.printed_lineup(page).items()} or dict.fromkeys(
        used, 1
    )
    lineup = {column: tuple(f"{column}.{n}" for n in range(size)) for column, size in sizes.items()}
    chosen = scores.set_up(page, figures, totals_only=scores.has_only_totals(figures))
    made = Draft(chosen.position(scores.in_seat_order(lineup)))
    made.form_teams(page, lineup)
    made.seat_players(lineup)
    made.write_all(page, figures)
    return made


def _against_total(made: Draft, readings: Readings, total: EntryBox) -> Readings:
    """A total that agrees confirms its column. One that does not points to a box, or else to all of them."""
    seat, written = total.seat, readings[total]
    score, value = made.score_of(seat), _value(written.text)
    if score is None:
        return {}
    column = {box: it for box, it in readings.items() if box.seat == seat and box.is_figure and it.has_ink}
    doubtful = [box for box, it in column.items() if not it.sure and box not in made.problems]

    def score_with(box: EntryBox, text: str) -> Number | None:
        changed = _tried(made, box, text)
        return changed.score_of(seat) if changed else None

    def is_confirmed(box: EntryBox) -> bool:
        """Not if the total would be the same whatever the box held."""
        reading = column[box]
        rivals = reading.others or (f"{reading.text}+1",)
        return bool(reading.text) and all(score_with(box, text) != score for text in rivals)

    if value == score:
        # Two errors can cancel out, so several doubts are not settled by one total.
        settled = [box for box in doubtful if len(doubtful) <= 2 and is_confirmed(box)]
        return {box: replace(readings[box], sure=True) for box in (*settled, total)}
    fixes = [
        (box, text) for box, it in column.items() for text in it.others if score_with(box, text) == value
    ]
    fixes += [(total, text) for text in written.others if _value(text) == score]
    likeliest = [fix for fix in fixes if not readings[fix[0]].sure] or fixes
    if len(likeliest) == 1:
        return {box: _doubted(readings[box], None if readings[box].sure else text) for box, text in likeliest}
    is_explained = doubtful or not written.sure
    suspects = [box for box, _ in likeliest] or ([] if is_explained else list(column))
    return {box: _doubted(readings[box]) for box in (*suspects, total)}


def _fixes_for_checks(made: Draft, readings: Readings) -> Iterator[EntryBox]:
    """The sure boxes for which another reading would pass one of the checks that fail."""
    failures = len(failed_checks(made))
    for box, reading in readings.items():
        changes = (_tried(made, box, text) for text in reading.others if reading.sure and box.is_figure)
        if any(changed and len(failed_checks(changed)) < failures for changed in changes):
            yield box


def _rival_claims(readings: Readings) -> list[EntryBox]:
    """Only one player can hold a prize."""
    claims = [box for box, reading in readings.items() if box.kind is Entry.RING and reading.text]
    return [box for box in claims if sum(other.field == box.field for other in claims) > 1]


def _tried(made: Draft, box: EntryBox, text: str) -> Draft | None:
    try:
        return made.with_figure(box, text)
    except Rejection:
        return None


def _doubted(reading: Reading, instead: str | None = None) -> Reading:
    if instead is None:
        return replace(reading, sure=False)
    others = (reading.text, *(text for text in reading.others if text != instead))
    return replace(reading, text=instead, sure=False, others=others)


def _value(text: str) -> Number | None:
    try:
        return read_figure(text, "").value
    except Rejection:
        return None
