"""S23 to S25: who wins, and the places. Tracked and score-only races are ranked in the same way."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine import Number, Row, ScoreField, listed, rank_by
from assistant.engine.i18n import _
from assistant.games.saturn.rules import contest
from assistant.games.saturn.rules.state import Captain, Race, Ring

MOST_CAPTAINS = 6
MOST_ROCKETS = 999

JOURNEYS = ScoreField("journeys", _("Journeys"), range(len(Ring)))
ROCKETS = ScoreField("rockets", _("Rockets lost"), range(MOST_ROCKETS + 1))
CONTEST = ScoreField("contest", _("Contest place"), range(MOST_CAPTAINS + 1), optional=True)
FIELDS = (JOURNEYS, ROCKETS, CONTEST)


def result(race: Race) -> tuple[Row, ...]:
    return rank_figures([_row(race, captain) for captain in race.captains])


def _row(race: Race, captain: Captain) -> Row:
    figures = (int(captain.ring), captain.rockets_lost, contest.place(race, captain))
    lines = map(ScoreField.line, FIELDS, figures)
    return Row(captain.seat, captain.name, None, tuple(line for line in lines if line.value is not None))


def _standing(row: Row) -> tuple[Number, ...]:
    """Rockets and the contest count only on Saturn. No place in the contest, or 0, comes after any other."""
    if row.score != Ring.SATURN:
        return (1 if row.score is None else -row.score,)
    return -row.score, ROCKETS.value_in(row) or 0, CONTEST.value_in(row) or MOST_CAPTAINS + 1


def rank_figures(rows: Sequence[Row]) -> tuple[Row, ...]:
    placed = rank_by((replace(row, score=JOURNEYS.value_in(row)) for row in rows), _standing)
    arrived = (replace(row, wins_in_any_place=row.score == Ring.SATURN) for row in placed)
    return tuple(
        replace(row, winner=row.winner or row.wins_in_any_place, note=_whereabouts(row)) for row in arrived
    )


def _whereabouts(row: Row) -> str:
    if row.score is None:
        return ""
    return (
        _("Reached Saturn") if row.score == Ring.SATURN else _("On {ring}", ring=Ring(int(row.score)).words)
    )


def headline(rows: Sequence[Row]) -> str:
    first = [row for row in rows if row.place == 1]
    names = listed([row.name for row in first])
    if first[0].score != Ring.SATURN:
        return _("{names} got closest to Saturn", names=names)
    if len(first) > 1:
        return _("{names} share first place", names=names)
    arrivals = sum(row.winner for row in rows)
    return (
        _("{names} is the ultimate winner", names=names)
        if arrivals > 1
        else _("{names} wins the race", names=names)
    )
