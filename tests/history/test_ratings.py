"""Ratings, against Weng and Lin's full-pair Bradley-Terry update written out here from its formulas."""

from itertools import chain, combinations
from uuid import uuid4

import pytest
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st
from openskill.models import BradleyTerryFull

from assistant.engine import limits
from assistant.history.ratings import NEWCOMER, Skill, rate
from assistant.history.results import StoredSeat, result_of


def contest(places, teams=None):
    entries = [
        StoredSeat(seat, f"p{seat}", teams[seat - 1] if teams else "", None, place, place == min(places))
        for seat, place in enumerate(places, 1)
    ]
    return result_of(1, uuid4(), "t", None, 1, False, False, entries)


skills = st.tuples(st.floats(5, 45), st.floats(1, 25 / 3))


@given(st.integers(1, 3), st.lists(st.integers(1, 5), min_size=2, max_size=8), st.data())
def test_any_table_with_any_ties_and_teams_is_rated_as_openskill_rates_it(size, places, data):
    model = BradleyTerryFull(limit_sigma=True)
    sides = [data.draw(st.lists(skills, min_size=size, max_size=size)) for _ in places]
    expected = model.rate([[model.rating(*skill) for skill in side] for side in sides], ranks=places)
    seats = [(f"team {number}", place) for number, place in enumerate(places) for _ in range(size)]
    before = {f"p{seat}": Skill(*skill) for seat, skill in enumerate(chain(*sides), 1)}
    rated = rate(contest([place for _, place in seats], [team for team, _ in seats]), before)
    assert list(chain(*rated.values())) == pytest.approx(
        [figure for one in chain(*expected) for figure in (one.mu, one.sigma)]
    )


@seed(1)
@settings(max_examples=100, deadline=None)
@given(skills, st.lists(st.integers(1, 8), min_size=2, max_size=limits.PLAYERS))
@example(NEWCOMER, [1, 1, 3, 4])
def test_of_those_who_began_level_a_better_place_never_rates_lower_and_equal_places_rate_equally(
    skill, places
):
    players = {f"p{seat}": place for seat, place in enumerate(places, 1)}
    after = rate(contest(places), dict.fromkeys(players, Skill(*skill)))
    for better, worse in combinations(sorted(players, key=players.get), 2):
        if players[better] == players[worse]:
            assert after[better].rating == after[worse].rating
        else:
            assert after[better].rating >= after[worse].rating


def test_one_party_game_neither_settles_a_rating_nor_outweighs_a_table_of_eight():
    of_eight, of_twenty = (rate(contest(range(1, size + 1)), {})["p1"] for size in (8, 20))
    assert of_twenty.mu == pytest.approx(of_eight.mu)
    assert of_twenty.sigma > NEWCOMER.sigma / 2


def test_a_first_game_for_two():
    """c = 13.177, so means move by 2.635 and deviations by 0.267: 1000 + 20 × (±2.635 + 0.535)."""
    assert [skill.rating for skill in rate(contest([1, 2]), {}).values()] == [1063, 958]


@given(skills, skills)
def test_of_two_the_winner_never_falls_and_the_loser_never_rises(first, second):
    before = {"p1": Skill(*first), "p2": Skill(*second)}
    after = rate(contest([1, 2]), before)
    assert after["p1"].rating >= before["p1"].rating
    assert after["p2"].rating <= before["p2"].rating


def test_team_mates_move_together_and_one_against_three_is_an_even_game():
    """With three a side, c = 21.246 and each mean moves by 69.451 / c / 2."""
    for places in ([1, 2, 2, 2], [2, 1, 1, 1]):
        moves = [skill.mu - 25 for _, skill in sorted(rate(contest(places, "abbb"), {}).items())]
        assert moves == pytest.approx([1.6344 if place == 1 else -1.6344 for place in places], abs=1e-3)
