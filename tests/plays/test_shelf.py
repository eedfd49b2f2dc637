import datetime

import pytest

from assistant.pads import services as pads
from assistant.plays import titles
from assistant.plays.manual_entry import add_play
from assistant.plays.services import set_deleted
from assistant.plays.shelf import scoring_options, titles_of
from assistant.plays.title_lookup import PadFinder
from assistant.tables.setup import start_table
from tests.history.diary import Diary, march
from tests.tables.tapping import tap

WINGSPAN = 266192
PLAIN = {"pad": "total", "wins": "highest", "sides": "players"}


@pytest.fixture
def diary(group):
    return Diary(group)


def finished(group, **options):
    table, _ = start_table(group, "scorepad", "score", ["Ana", "Ben"], options)
    tap(table, "finish")
    return table


def options_of(group, name):
    return scoring_options(group.titles.get(name=name))


def own_pad(group, name, **more):
    return pads.add(group.id, {"format": 1, "game": "scorepad", "name": name, "kind": "tally"} | more)


@pytest.mark.parametrize(
    ("seats", "fields", "expected"),
    [
        ("Ana=3* Ben=2", {}, {}),
        ("Ana=1* Ben=2", {"lowest_wins": True}, {"wins": "lowest"}),
        ("Ana* Ben*", {"cooperative": True}, {"pad": "winner", "sides": "together"}),
        ("Ana/a=3* Ben/a=3* Cy/b=1", {}, {"sides": "teams"}),
    ],
)
def test_a_game_with_no_pad_is_set_up_as_most_of_its_plays_were_scored(diary, seats, fields, expected):
    diary.write_all(seats, seats, game="Reef", **fields)
    diary.write("Ana Ben", "Reef", date=march(9))
    assert options_of(diary.group, "Reef") == {"name": "Reef"} | PLAIN | expected


def test_a_game_finds_its_pad_by_id_by_any_name_or_by_a_name_that_it_once_had(
    group, django_assert_num_queries
):
    group.titles.create(name="Birds", bgg_id=WINGSPAN)
    group.titles.create(name="FLÜGELSCHLAG")
    group.titles.create(name="Reef")
    titles.change_title(group.titles.create(name="Hearts"), {"name": "Black Lady"})
    rows = list(group.titles.all())
    with django_assert_num_queries(2):
        finder = PadFinder(group.id)
        found = {title.name: finder.slug_of(title) for title in rows}
    assert found == {"Birds": "wingspan", "FLÜGELSCHLAG": "wingspan", "Reef": None, "Black Lady": "hearts"}
    assert options_of(group, "Black Lady")["wins"] == "lowest"


def test_the_groups_own_pad_comes_before_a_ready_made_one_until_it_is_deleted(group):
    group.titles.create(name="Wingspan", bgg_id=WINGSPAN)
    ours = own_pad(group, "Wingspan")
    assert options_of(group, "Wingspan")["pad"] == ours.slug != "wingspan"
    finished(group, pad=ours.slug)
    pads.delete(ours)
    assert options_of(group, "Wingspan")["pad"] == "wingspan"


def test_a_game_remembers_its_latest_table_and_not_a_correction_of_an_older_one(group):
    older = finished(group, name="Reef", pad="tally", target=50)
    chosen = {"name": "Reef", "pad": "rounds", "wins": "lowest", "sides": "teams", "rounds": 4}
    finished(group, **chosen)
    tap(older, "reopen")
    tap(older, "finish")
    assert options_of(group, "Reef") == chosen


def test_a_table_of_highest_wins_overrules_an_earlier_table_but_not_the_groups_mark(group):
    finished(group, name="Reef", wins="lowest")
    titles.change_title(group.titles.create(name="Golf"), {"lowest_wins": True})
    for name in ("Reef", "Golf"):
        finished(group, name=name)
    assert [options_of(group, name)["wins"] for name in ("Reef", "Golf")] == ["highest", "lowest"]


def test_a_game_can_be_told_that_highest_wins_against_its_pad_and_its_plays(diary):
    diary.write("Ana=1* Ben=2", "Hearts", lowest_wins=True)
    titles.change_title(diary.title("Hearts"), {"lowest_wins": False})
    assert options_of(diary.group, "Hearts").items() >= {"pad": "hearts", "wins": "highest"}.items()


def test_a_merge_keeps_what_either_title_knows(group):
    known = {"bgg_id": 7, "min_players": 2, "pad": "tally", "sides": "teams", "lowest_wins": True}
    into = group.titles.create(name="Reef", max_players=4, minutes=20)
    titles.merge_titles(group.titles.create(name="Riff", minutes=45, **known), into)
    assert group.titles.values().get().items() >= (known | {"max_players": 4, "minutes": 20}).items()


def test_a_target_that_the_group_dropped_stays_dropped(group):
    slug = own_pad(group, "Reef", target=50).slug
    assert scoring_options(group.titles.create(name="Reef"))["target"] == 50
    finished(group, pad=slug, target="")
    assert options_of(group, "Reef")["target"] == ""


def test_tables_from_before_games_remembered_them_still_count(group):
    finished(group, name="Reef", pad="rounds", rounds=3)
    group.titles.update(pad="", sides="")
    assert options_of(group, "Reef") == PLAIN | {"name": "Reef", "pad": "rounds", "rounds": 3}


def test_a_name_too_long_for_a_table_still_leads_to_its_title(group):
    names = [f"The Very Long Saga of the Northern Seas: The Card Game, Chapter {n}" for n in (1, 2)]
    _, second = (group.titles.create(name=name) for name in names)
    finished(group, **scoring_options(second))
    add_play(group, {"game": second.name, "players": ["Ana"]})
    assert (second.plays.count(), group.titles.count()) == (2, 2)


@pytest.mark.parametrize("first", [{"name": "Flügelschlag"}, {"name": "Birds", "bgg_id": WINGSPAN}])
def test_a_game_has_one_history_under_all_its_names(group, first):
    title = group.titles.create(**first)
    finished(group, pad="wingspan")
    add_play(group, {"game": "wingspan", "players": ["Ana"]})
    assert (group.titles.get(), title.plays.count()) == (title, 2)


def test_two_titles_that_a_group_has_stay_apart(group):
    for name in ("Wingspan", "Flügelschlag"):
        group.titles.create(name=name, bgg_id=WINGSPAN)
    for name in ("Wingspan", "Flügelschlag"):
        finished(group, name=name, pad="wingspan")
    assert [title.times_played for title in titles_of(group.id)] == [1, 1]


def test_borrowing_a_pad_or_a_name_does_not_make_it_the_same_game(group):
    finished(group, name="Wingspan Asia", pad="wingspan")
    group.titles.create(name="Flügelschlag", bgg_id=7)
    finished(group, pad="wingspan")
    assert dict(group.titles.values_list("name", "bgg_id")) == {
        "Wingspan Asia": None,
        "Flügelschlag": 7,
        "Wingspan": WINGSPAN,
    }


def test_titles_count_their_standing_plays(diary):
    diary.write("Ana", date=march(2), quantity=3)
    diary.write("Ana", date=None)
    set_deleted(diary.write("Ana", date=march(9)), deleted=True)
    diary.title("Unplayed")
    found = {title.name: (title.times_played, title.last_played) for title in titles_of(diary.group.id)}
    assert found == {"Rummy": (4, datetime.date(2025, 3, 2)), "Unplayed": (0, None)}


@pytest.mark.parametrize(
    ("asked", "names"),
    [
        ({"players": 2}, {"Duel", "Epic"}),
        ({"players": 5}, {"Epic", "Party"}),
        ({"minutes": 30}, {"Duel"}),
        ({"players": 5, "minutes": 179}, set()),
    ],
)
def test_only_games_that_are_known_to_fit_are_kept(group, asked, names):
    group.titles.create(name="Duel", min_players=2, max_players=2, minutes=30)
    group.titles.create(name="Epic", min_players=2, max_players=5, minutes=180)
    group.titles.create(name="Party", min_players=4, max_players=10)
    group.titles.create(name="Unknown")
    assert {title.name for title in titles_of(group.id, **asked)} == names
