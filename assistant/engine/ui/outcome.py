"""The view model of an ended game: who won, and how every score arose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from assistant.engine.common_actions import BreakTie
from assistant.engine.i18n import _, join
from assistant.engine.paper import Drawing
from assistant.engine.people import Person
from assistant.engine.position import FINISHED, Position
from assistant.engine.ranking import Row, ScoreLine
from assistant.engine.sums import show
from assistant.engine.timeline import UNDO, Timeline
from assistant.engine.ui.controls import Button, Tap
from assistant.engine.words import comma_list, listed, team_name

SHADES = 16
LONG_LIST = 6
MOST_LINES = 40
GROUPED_LINES = 20


@dataclass(frozen=True)
class ScoreSegment:
    """A score line, and its share of the bar in per cent."""

    label: str
    value: str
    detail: str
    shade: int
    start: str
    width: str


@dataclass(frozen=True)
class Finisher:
    who: Person
    place: int
    score: str
    note: str
    winner: bool
    slices: tuple[ScoreSegment, ...]
    tie_break: Button | None = None
    picture: Drawing | None = None  # How the score arose, for the seat on show.

    @property
    def is_explained(self) -> bool:
        return any(part.detail for part in self.slices)

    @property
    def is_long(self) -> bool:
        """A long list of lines with no details, such as rounds, starts collapsed."""
        return len(self.slices) > LONG_LIST and not self.is_explained


@dataclass(frozen=True)
class Outcome:
    headline: str
    remark: str
    has_winner: bool = False
    finishers: tuple[Finisher, ...] = ()
    has_pictures: bool = False
    has_meters: bool = False
    recap: Drawing | None = None
    records_path: str = ""  # Records and ratings need the history, so the page fetches them afterwards.


def outcome(timeline: Timeline, seat: int | None, *, may_play: bool) -> Outcome:
    position = timeline.position
    if position.status != FINISHED:
        return Outcome(_("Game abandoned"), _("It has no result, and is not in the history."))
    rows = _by_side(sorted(position.players_result, key=lambda row: row.place))
    longest = max(sum(_lengths(row)) for row in rows) or 1
    finishers = tuple(
        _finisher(position, row, longest, _tie_break(timeline, row) if may_play else None) for row in rows
    )
    explained = seat or rows[0].seat
    if picture := position.rules.explain(position.state, explained):
        finishers = tuple(
            replace(one, picture=picture) if one.who.seat == explained else one for one in finishers
        )
    if any(row.waiting for row in rows):
        return Outcome(
            _("The totals are not final"), _("They are waiting for values from the box."), False, finishers
        )
    winners = [row for row in rows if row.winner]
    headline = position.rules.verdict(position.state)
    if not winners and not headline:
        return Outcome(_("No scores were entered"), _("Reopen the game to enter them."), False, finishers)
    return Outcome(
        headline or position.game.headline(rows) or _headline(winners, len(rows)),
        finishers[0].note,
        bool(winners),
        finishers,
        may_play and bool(picture),
        position.game.lines_add_up,
        position.rules.recap(position.state),
    )


def _by_side(rows: Sequence[Row]) -> list[Row]:
    """A team is one row, and takes up one place."""
    teams: dict[object, list[Row]] = {}
    for row in rows:
        teams.setdefault((row.side, row.left), []).append(row)
    places = [first.place for first, *_ in teams.values()]
    return [
        replace(
            team[0],
            name=team_name([row.name for row in team]),
            place=places.index(team[0].place) + 1,
            role=comma_list(row.role for row in team if row.role),
            lines=_grouped(team[0].lines),
        )
        for team in teams.values()
    ]


def _grouped(lines: tuple[ScoreLine, ...]) -> tuple[ScoreLine, ...]:
    """A very long game's rounds are shown as a few subtotals."""
    if len(lines) <= MOST_LINES:
        return lines
    size = math.ceil(len(lines) / GROUPED_LINES)
    groups = (lines[start : start + size] for start in range(0, len(lines), size))
    return tuple(
        ScoreLine(
            group[0].field,
            _("{label} to {last}", label=group[0].label, last=group[-1].label)
            if len(group) > 1
            else group[0].label,
            sum(line.value or 0 for line in group),
        )
        for group in groups
    )


def _headline(winners: Sequence[Row], sides: int) -> str:
    first, names = winners[0], listed([row.name for row in winners])
    if sides == 1 and first.score is not None:
        return _("{names} scores {score}", names=names, score=show(first.score))
    if len(winners) > 1:
        unscored, scored = _("{names} share the win"), _("{names} share the win with {score}")
    elif first.team and " & " in first.name:
        unscored, scored = _("{names} win"), _("{names} win with {score}")
    else:
        unscored, scored = _("{names} wins"), _("{names} wins with {score}")
    return (unscored if first.score is None else scored).format(names=names, score=show(first.score))


def _lengths(row: Row) -> list[float]:
    return [max(float(line.value or 0), 0) for line in row.lines]


def _finisher(position: Position, row: Row, longest: float, tie_break: Button | None) -> Finisher:
    widths = [100 * length / longest for length in _lengths(row)]
    slices = tuple(
        ScoreSegment(
            line.label,
            show(line.value),
            line.detail,
            index % SHADES + 1,
            f"{end - width:.1f}",
            f"{width:.1f}",
        )
        for index, (line, width, end) in enumerate(zip(row.lines, widths, accumulate(widths), strict=True))
    )
    earned = row.note or ("" if row.score is None else position.game.accolade(row.score))
    earned = _("Waiting for a value") if row.waiting else earned
    note = _("Left early") if row.left else join(" · ", filter(None, (earned, row.role)))
    if any(position.result[seat - 1].side == row.side for seat in position.tie_breaks):
        note = join(" · ", filter(None, (note, _("Won the tie-break"))))
    who = replace(position.who(row.seat), name=row.name)  # Which may be a team's.
    is_scored = any(other.score is not None for other in position.result)
    score, slices = (show(row.score), slices) if is_scored else ("", ())
    score = f"{score}+?" if row.waiting else score
    return Finisher(who, row.place, score, note, row.winner, slices, tie_break)


def _tie_break(timeline: Timeline, row: Row) -> Button | None:
    if timeline.position.is_tied(row.seat):
        return Button(_("Break the tie for {name}", name=row.name), Tap.action(BreakTie.type, row.seat))
    last = timeline.latest and timeline.latest.action
    if last and (last.type, last.seat) == (BreakTie.type, row.seat):
        return Button(_("Undo the tie-break"), Tap.action(UNDO, row.seat, action=last.id))
    return None
