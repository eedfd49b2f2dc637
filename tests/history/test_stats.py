"""Each case is small enough to be worked out in the head."""

from decimal import Decimal

import pytest

from assistant.history.careers import career
from assistant.history.results import Kind
from assistant.history.scores import role_records, seat_records, spreads
from tests.history.diary import march

FIRST_WIN, FIRST_LOSS = 1063, 958


def test_chance_follows_the_size_of_each_table_its_teams_and_its_ties(diary):
    diary.write("Ana* Ben")
    diary.write("Ana Ben* Cy Di")
    diary.write("Ana* Ben* Cy ?")  # Two winners of four.
    diary.write("Ana/x* Ben/y Cy/y Di/y")  # One side of two.
    assert diary.column("wins", "expected_wins") == {
        "Ana": (3, 0.5 + 0.25 + 0.5 + 0.5),
        "Ben": (2, 0.5 + 0.25 + 0.5 + 0.5),
        "Cy": (0, 0.25 + 0.5 + 0.5),
        "Di": (0, 0.25 + 0.5),
    }


def test_cooperative_and_solo_plays_count_without_distorting_anything(diary):
    diary.write("Ana* Ben")
    diary.write("Ana* Ben*", cooperative=True)
    diary.write("Ana Ben", cooperative=True)
    diary.write("Ana/us* Ben/us*")
    diary.write("Ben*")
    assert diary.column("plays", "wins") == {"Ana": (4, 3), "Ben": (5, 3)}
    assert diary.column("contests", "contest_wins", "expected_wins", "rating") == {
        "Ana": (1, 1, 0.5, FIRST_WIN),
        "Ben": (1, 0, 0.5, FIRST_LOSS),
    }
    assert diary.column("cooperative_plays", "cooperative_wins", "solo_plays", "solo_wins")["Ben"] == (
        3,
        2,
        1,
        1,
    )
    assert diary.column("plays", "wins", "rating", kind=Kind.SOLO) == {"Ben": (1, 1, None)}
    assert diary.column("plays", kind=Kind.COOPERATIVE) == {"Ana": 3, "Ben": 3}


def test_a_quantity_multiplies_plays_and_wins_but_is_rated_once(diary):
    diary.write("Ana* Ben", quantity=3)
    diary.write("", quantity=4)
    assert diary.column("plays", "wins", "expected_wins", "rated_plays", "rating")["Ana"] == (
        3,
        3,
        1.5,
        1,
        FIRST_WIN,
    )
    assert diary.stats.plays == 7


def test_a_play_without_a_winner_is_no_contest_and_an_ignored_one_is_no_play(diary):
    diary.write("Ana=3 Ben=2")
    diary.write("Ana* Ben", ignored=True)
    assert diary.column("plays", "wins", "contests", "rating")["Ana"] == (1, 0, 0, None)


@pytest.mark.parametrize("seats", ["Ana Ben*", "Ana=9 Ben=2*", "Ana=9#1 Ben=2#2*", "?=9 Ben*"])
def test_the_winner_flag_is_the_truth(diary, seats):
    diary.write(seats)
    ratings = diary.column("rating")
    assert (ratings.pop("Ben"), ratings.pop("Ana", FIRST_LOSS), ratings) == (FIRST_WIN, FIRST_LOSS, {})


@pytest.mark.parametrize(("lowest_wins", "ranks"), [(False, [0, 2, 1, 3]), (True, [0, 1, 2, 3])])
def test_the_losers_are_ordered_by_score_and_0_is_a_score(diary, lowest_wins, ranks):
    diary.write("Ana* Ben=-3 Cy=0 Di", lowest_wins=lowest_wins)
    assert [one.rank for one in diary.history.results[0].entrants] == ranks


def test_somebody_with_two_seats_has_played_once(diary):
    diary.write("Ana=1 Ana=5* Ben=3")
    assert diary.column("plays", "wins", "rated_plays")["Ana"] == (1, 1, 1)


def test_a_period_takes_in_both_its_ends_and_no_unknown_date(diary):
    diary.write_all("Ana* Ben", "Ana Ben*", "Ana Ben*", "Ana* Ben")
    diary.write("Ana* Ben", date=None)
    diary.write("Ana* Ben", date=march(1, 2019))
    assert diary.column("wins") == {"Ana": 4, "Ben": 2}
    assert diary.column("wins", first_day=march(2), last_day=march(3)) == {"Ben": 2, "Ana": 0}
    assert diary.column("rating", first_day=march(4)) == {"Ana": FIRST_WIN, "Ben": FIRST_LOSS}
    assert [result.date for result in diary.history.results][:2] == [None, march(1, 2019)]
    assert diary.history.years == [2025, 2019]


def test_a_rating_is_provisional_until_the_tenth_contest(diary):
    diary.write_all(*["Ana* Ben"] * 9, "Ana* Cy", "Ben*")
    assert diary.column("provisional") == {"Ana": False, "Ben": True, "Cy": True}


def test_form_streaks_and_rivals(diary):
    diary.write_all(
        "Ana=9* Ben=5 Cy=1",
        "Ana=9* Ben=1 Cy=5",
        "Ana=9* Ben=9* Cy=1",
        "Ana=5 Ben=9* Cy=1",
        "Ana=1 Ben=9* Cy=5",
        "Ana*",
        "Ana/x Cy/x Ben/y* Di/y*",
        "Ana=1 Ben=9*",
        "Ana=9* Di=1",
    )
    ana = career(diary.stats.players[diary.id("Ana")])
    assert [step.entrant.winner for step in ana.form] == [1, 1, 1, 0, 0, 0, 0, 1]
    runs = [(run.length, run.first.date, run.last.date) for run in (ana.longest_streak, ana.longest_drought)]
    assert runs == [(3, march(1), march(3)), (4, march(4), march(8))]
    met = [(it.rival, it.ahead, it.level, it.behind) for it in ana.rivalries]
    assert met == [(diary.id("Ben"), 2, 1, 4), (diary.id("Cy"), 4, 0, 1), (diary.id("Di"), 1, 0, 1)]
    assert ana.nemesis().rival == diary.id("Ben")
    assert career(diary.stats.players[diary.id("Ben")]).nemesis() is None


def test_records_the_spread_and_a_winning_score(diary):
    diary.write_all("Ana=40* Ben=12", "Ana=21.5 Ben=30*", "Ana=0 Ben=20*", "Ana=-3 Ben=50*", "Ana=45* Ben")
    [spread] = spreads(diary.history.results)
    assert (spread.plays, spread.scores, spread.median) == (5, 9, Decimal("21.5"))
    assert [it.score for it in spread.top] == [50, 45, 40, 30, Decimal("21.5")]
    assert (spread.winning.median, spread.winning.usual, spread.winning.weakest) == (40, (30, 45), 20)
    assert (spread.widest_win.score, spread.widest_win.result.date) == (53, march(4))
    bins = [(it.start, it.scores, it.winning) for it in spread.bins]
    assert bins == [(-10, 1, 0), (0, 1, 0), (10, 1, 0), (20, 2, 1), (30, 1, 1), (40, 2, 2), (50, 1, 1)]


def test_where_the_lowest_wins_it_is_also_the_record_unless_its_player_left_early(diary):
    diary.write_all("Ana=30* Ben=90", "Ana=70 Ben=25* Cy=4#3", "Ana=60* Ben=61", lowest_wins=True)
    [spread], [record] = spreads(diary.history.results), diary.stats.records.values()
    assert [best.score for best in record.backwards()] == [25, 30]
    assert (spread.top[0].score, spread.winning.weakest, spread.widest_win.score) == (25, 60, 60)


def test_solo_scores_have_their_own_record_and_a_team_scores_once(diary):
    diary.write_all("Ana/x=8* Ben/y=5 Cy/x=8* Di/y=5", "Ana/x=7* Ben/y=6", "Ana=99*")
    found = [(it.kind, it.scores, it.top[0].score) for it in spreads(diary.history.results)]
    assert found == [(Kind.COMPETITIVE, 4, 8), (Kind.SOLO, 1, 99)]


def test_wins_by_seat(diary):
    diary.write_all("Ana* Ben", "Ben* Ana", "Ana Ben Cy Di*", "Ana*", seats_in_order=True)
    diary.write("Ana Ben*")
    seats = [(it.seat, it.plays, it.wins, it.expected_wins) for it in seat_records(diary.history.results)]
    assert seats == [(1, 3, 2, 1.25), (2, 3, 0, 1.25), (3, 1, 0, 0.25), (4, 1, 1, 0.25)]


def test_a_role_counts_once_in_a_play_and_chance_follows_the_sides_that_had_it(diary):
    for seats, roles in (
        ("Ana* Ben Cy Di", ["Cats", "Birds", "birds", ""]),
        ("Ana/x Ben/y* Cy/y*", ["cats", "Birds", "Birds"]),
    ):
        play = diary.write(seats)
        for number, role in enumerate(roles, 1):
            play.seats.filter(number=number).update(role=role)
    found = [(it.role, it.plays, it.wins, it.expected_wins) for it in role_records(diary.history.results)]
    assert found == [("Birds", 2, 1, 1.0), ("Cats", 2, 1, 0.75)]
