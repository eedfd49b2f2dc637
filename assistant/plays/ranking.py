"""Works out the places and winners of a result that was typed in. Does not use Django."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, join
from assistant.engine.sums import show


@dataclass(frozen=True)
class Finish:
    """One seat's result. As input, `place` and `winner` are needed only if the scores do not decide."""

    score: Decimal | None = None
    team: str = ""
    place: int | None = None
    winner: bool = False


def assign_places(
    typed: Sequence[Finish], *, lowest_wins: bool = False, cooperative: bool = False
) -> list[Finish]:
    """Uses the places, if given. Otherwise marked winners come first, then by score, then no score."""
    if cooperative:
        won = any(seat.winner for seat in typed)
        return [replace(seat, score=_shared_score(seat, typed), place=1, winner=won) for seat in typed]
    seats = [_with_team(seat, typed) for seat in typed]
    has_places, has_winner = any(seat.place for seat in seats), any(seat.winner for seat in seats)
    if has_places and not all(seat.place for seat in seats):
        raise Malformed("players", _("Give a place to everybody, or to nobody and let the scores decide."))
    if not has_places and not has_winner and all(seat.score is None for seat in seats):
        return seats  # The result is unknown.
    keys = [_sort_key(seat, lowest_wins) for seat in seats]
    order = sorted(keys)
    places = [order.index(key) + 1 for key in keys]
    return [
        replace(seat, place=place, winner=seat.winner if has_winner else place == 1)
        for seat, place in zip(seats, places, strict=True)
    ]


def minimal_input(placed: Sequence[Finish], *, lowest_wins: bool, cooperative: bool) -> list[Finish]:
    """Drops the places and winners that the scores imply, so that editing a score can change them."""
    with_winners = [replace(seat, place=None) for seat in placed]
    if cooperative:
        return with_winners
    scores_alone = [replace(seat, winner=False) for seat in with_winners]
    for typed in (scores_alone, with_winners):
        try:
            if assign_places(typed, lowest_wins=lowest_wins) == list(placed):
                return typed
        except Malformed:
            break
    last = len(placed) if any(seat.place for seat in placed) else None
    return [replace(seat, place=seat.place or last) for seat in placed]


def without_repeats(typed: Sequence[Finish], *, cooperative: bool) -> list[Finish]:
    """Keeps a team's shared result on its first member only, so that one edit changes it for all."""
    kept = []
    for number, seat in enumerate(typed):
        side = [
            at for at, other in enumerate(typed) if cooperative or (seat.team and other.team == seat.team)
        ]
        is_repeat = side and side[0] < number and all(typed[at] == seat for at in side)
        kept.append(Finish(team=seat.team) if is_repeat else seat)
    return kept


def reverse_ranking(placed: Sequence[Finish], *, lowest_wins: bool) -> list[Finish]:
    """Re-ranks a result after `lowest_wins` has flipped. Keeps places and winners that were set by hand."""
    try:
        typed = minimal_input(placed, lowest_wins=not lowest_wins, cooperative=False)
        if any(seat.place for seat in typed):
            return list(placed)
        by_score = assign_places([replace(seat, winner=False) for seat in typed], lowest_wins=not lowest_wins)
        if all(top.winner for seat, top in zip(typed, by_score, strict=True) if seat.winner):
            typed = [replace(seat, winner=False) for seat in typed]  # They only broke a tie, now for last.
        return assign_places(typed, lowest_wins=lowest_wins)
    except Malformed:
        return list(placed)


def _sort_key(seat: Finish, lowest_wins: bool) -> tuple[int, Decimal]:
    """Lower is better. Those marked as winners share first place, whatever they scored."""
    if seat.place or seat.winner:
        return 0, Decimal(seat.place or 0)
    if seat.score is None:
        return 2, Decimal(0)
    return 1, seat.score if lowest_wins else -seat.score


def _with_team(seat: Finish, seats: Sequence[Finish]) -> Finish:
    """Applies any member's score, place or win to the whole team."""
    if not seat.team:
        return seat
    team = [other for other in seats if other.team.casefold() == seat.team.casefold()]
    scores = sorted({member.score for member in team if member.score is not None})
    places = {member.place for member in team if member.place}
    if len(places) > 1:
        raise Malformed("players", _("Team {team} has more than one place.", team=seat.team))
    if len(scores) > 1 and not places:
        both = join(_(" and "), map(show, scores[:2]))
        raise Malformed(
            "players",
            _("Team {team} has scores of {both}. Give the team's score once.", team=seat.team, both=both),
        )
    winner = any(member.winner for member in team)
    return Finish(_shared_score(seat, team), team[0].team, min(places, default=None), winner)


def _shared_score(seat: Finish, side: Sequence[Finish]) -> Decimal | None:
    scores = {member.score for member in side} - {None}
    return scores.pop() if len(scores) == 1 else seat.score
