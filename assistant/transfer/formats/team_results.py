"""Infers co-operative games and team results where a file gives them only in part."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, join
from assistant.engine.sums import show
from assistant.transfer.formats import text_values
from assistant.transfer.formats.records import Game, PlayRecord, Seat


def find_cooperative(plays: Sequence[PlayRecord], contested: Collection[Game] = ()) -> None:
    """Marks games in which everybody always wins or loses together. Unmarked, they are rated as draws."""
    shared = [play for play in plays if len(play.seats) > 1]
    apart = {play.game for play in shared if _tells_players_apart(play)}.union(contested)
    won_by_all = {play.game for play in shared if play.seats[0].winner} - apart
    for play in shared:
        if play.game in won_by_all and not play.cooperative:
            play.cooperative = play.seems_cooperative = True


def _tells_players_apart(play: PlayRecord) -> bool:
    outcomes = {(bool(seat.winner), seat.place, seat.team) for seat in play.seats}
    marks = {text_values.fold(seat.typed) for seat in play.seats if seat.typed}
    return len(outcomes) > 1 or not marks <= text_values.TOOK_PART


def share_results(play: PlayRecord) -> None:
    """Copies one member's score, place or win to the whole team, as happens when a play is typed in."""
    sides: dict[str, list[Seat]] = defaultdict(list)
    for seat in play.seats:
        if play.cooperative or seat.team:
            sides["" if play.cooperative else text_values.fold(seat.team)].append(seat)
    is_decided = play.cooperative or any(seat.place or seat.winner is not None for seat in play.seats)
    for side in sides.values():
        scores = sorted({seat.score for seat in side if seat.score is not None})
        if len(scores) > 1 and len(sides) > 1 and not is_decided:
            both = join(_(" and "), map(show, scores[:2]))
            raise Malformed(
                "",
                _(
                    "Team {team} has scores of {both}. Give the team's score, or a Winner column.",
                    team=side[0].team,
                    both=both,
                ),
            )
        places, marks = {seat.place for seat in side} - {None}, {seat.winner for seat in side} - {None}
        for seat in side:
            if len(scores) == 1 and seat.score is None:
                seat.score, seat.typed = scores[0], show(scores[0])
            seat.place = seat.place or (next(iter(places)) if len(places) == 1 else None)
            seat.winner = any(marks) if marks else None
            seat.team = seat.team if play.cooperative else side[0].team
