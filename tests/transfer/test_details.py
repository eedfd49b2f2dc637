"""Games' ids, player counts and times, and plays' roles, boards, expansions and seat order."""

import csv
import io
import json

import pytest

from assistant.groups.models import Group
from assistant.plays.manual_entry import add_play, correct_play
from assistant.plays.models import PlaySeat
from assistant.plays.shelf import scoring_options
from assistant.plays.titles import change_title
from assistant.transfer.restore import restore_import
from assistant.transfer.undo import preview_undo, undo_import
from tests.transfer.files import PAGE, bgstats, copied, counts, exported, play, seat, take
from tests.transfer.test_undo import as_released, imported

WINGSPAN = 266192
BOX = {"bggId": 4711, "minPlayerCount": 2, "maxPlayerCount": 5, "minPlayTime": 30, "maxPlayTime": 45}
FULL = play(
    1,
    1,
    seat(2, "3", role="=Baker", seatOrder=2),
    seat(1, "9", True, role="Smith", seatOrder=1),
    seat(3, "1", role="Thief", seatOrder=3),
    board="Night side",
    expansionPlays=[{"gameRefId": 2}],
)
BARE = play(2, 1, seat(1, "4"), seat(2, "5", True), at="2023-06-03 19:00:00")
GAME = (4711, 2, 5, 45)
NO_GAME = (None, None, None, None)
PLAY = ("Night side", [{"name": "Short Walk", "bgg_id": 815}], True, ["Smith", "=Baker", "Thief"])
NO_PLAY = ("", [], False, ["", "", ""])


def with_games(*plays, games=(BOX, {"bggId": 815})):
    document = json.loads(bgstats(*plays))
    for game, more in zip(document["games"], games, strict=False):
        game.update(more)
    return json.dumps(document)


FILE = with_games(FULL, BARE)


def details(group):
    game = group.titles.values_list("bgg_id", "min_players", "max_players", "minutes").get()
    first = group.plays.last()
    return game, (first.board, first.expansions, first.seats_in_order, [s.role for s in first.seats.all()])


@pytest.fixture
def earlier(group):
    """The import of `FILE` by a release that dropped the details."""
    as_released(record := imported(group, FILE))
    group.titles.update(bgg_id=None, min_players=None, max_players=None, minutes=None)
    group.plays.update(board="", expansions=[], seats_in_order=False)
    PlaySeat.objects.update(role="")
    return record


@pytest.mark.parametrize("format", ["json", "bgstats"])
def test_bg_stats_details_are_kept_and_exported(group, format):
    take(group, FILE)
    for each in (group, copied(group, format)):
        assert details(each) == (GAME, PLAY)
        assert not each.plays.first().seats_in_order
    assert take(group, exported(group, format)).id is None


def test_the_csv_has_roles_boards_and_expansions_as_text_once_there_are_some(group):
    take(group, with_games(BARE))
    assert b"Role" not in exported(group, "csv")
    take(group, FILE)
    row = list(csv.DictReader(io.StringIO(exported(group, "csv").decode("utf-8-sig"))))[1]
    assert (row["Role"], row["Board"], row["Expansions"]) == ("'=Baker", "Night side", "Short Walk")
    board, expansions, _, roles = details(copied(group, "csv"))[1]
    assert (board, expansions, roles) == (PLAY[0], [{"name": "Short Walk", "bgg_id": None}], PLAY[3])


def test_the_seat_numbers_in_our_earlier_exports_say_nothing_about_the_order(group):
    take(group, with_games(FULL | {"tableside": {"quantity": 1}}))
    assert not group.plays.get().seats_in_order


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ({"bggId": 0, "minPlayerCount": 0, "minPlayTime": 90, "maxPlayTime": 0}, (None, None, None, 90)),
        ({"bggId": 10**12, "minPlayerCount": "few", "maxPlayerCount": -1, "maxPlayTime": [1]}, NO_GAME),
        ({"minPlayerCount": 5, "maxPlayerCount": 2}, NO_GAME),
    ],
)
def test_nonsense_on_the_box_is_unknown(group, box, expected):
    take(group, with_games(BARE, games=[box]))
    assert details(group)[0] == expected


def bgg(*plays):
    return PAGE.format(
        total=len(plays),
        plays="".join(
            f'<play id="{number}" date="2023-06-0{number}"><item name="{name}" objectid="{bgg_id}"/><players>'
            f'<player name="Otto" color="Red" startposition="{second}" win="1"/>'
            '<player name="Mira" color="Cats" startposition="1"/></players></play>'
            for number, name, bgg_id, second in plays
        ),
    )


def test_boardgamegeek_gives_ids_roles_and_order_and_a_renamed_game_stays_one(group):
    take(group, bgg((1, "Woods", 12, 2), (2, "The Woods", 12, 1)))
    assert details(group) == ((12, None, None, None), ("", [], True, ["Cats", "Red"]))
    assert not group.plays.first().seats_in_order


def test_an_import_finds_the_groups_game_by_id_or_by_a_pads_name(group):
    add_play(group, {"game": "Wingspan", "players": ["Mira"]})
    take(group, "Date,Game,Mira,Otto\n2023-05-19,Flügelschlag,80,70\n")
    take(group, bgg((1, "Na křídlech", WINGSPAN, 2)))
    assert [(title.name, title.plays.count()) for title in group.titles.all()] == [("Wingspan", 3)]


@pytest.mark.parametrize("format", ["json", "bgstats"])
def test_games_that_a_file_lists_apart_stay_apart(group, format):
    take(group, with_games(BARE, games=[BOX, BOX]))
    take(group, with_games(BARE, play(3, 2, seat(1, "1")), games=[BOX, BOX]))
    assert group.titles.count() == copied(group, format).titles.count() == 2


def test_an_imported_co_operative_game_is_set_up_as_one(group):
    take(group, bgstats(play(1, 3, seat(1, "", True), seat(2, "", True))))
    assert scoring_options(group.titles.get())["sides"] == "together"


def test_the_json_carries_how_a_game_is_scored(group):
    take(group, FILE)
    change_title(group.titles.get(), {"pad": "rounds", "sides": "teams", "lowest_wins": True})
    assert scoring_options(copied(group, "json").titles.get()) == scoring_options(group.titles.get())


def test_importing_again_fills_in_the_details_once(group, earlier):
    stamps = list(group.plays.values_list("id", "modified_at"))
    outcome = take(group, FILE)
    assert (counts(outcome), details(group)) == ((0, 1, 1), (GAME, PLAY))
    assert "details of 1 game" in outcome.problems[0].message
    assert list(group.plays.values_list("id", "modified_at")) == stamps
    again = take(group, FILE)
    assert (counts(again), again.id) == ((0, 0, 2), None)


def test_what_the_group_has_entered_is_not_overwritten(group, earlier):
    change_title(group.titles.get(), {"name": "Lanterns", "minutes": 90})
    players = [{"name": "Otto", "score": 30}, {"name": "Mira", "score": 9, "role": "Queen"}]
    correct_play(group.plays.last(), {"board": "Day side", "players": players})
    take(group, FILE)
    assert details(group) == ((4711, 2, 5, 90), ("Day side", PLAY[1], False, ["=Baker", "Queen"]))
    assert group.plays.last().seats.first().score == 30


def test_what_the_group_has_emptied_stays_empty(group):
    take(group, FILE)
    change_title(group.titles.get(), {"minutes": None})
    correct_play(group.plays.last(), {"board": "", "roles": ["", "", ""], "seats_in_order": False})
    assert take(group, FILE).id is None


def test_a_fuller_copy_of_a_play_keeps_the_roles_that_it_lacks(group):
    take(group, bgg((2, "Lantern Row", 4711, 2)))
    assert counts(take(group, bgstats(play(1, 1, seat(2, "", True), seat(1, ""))))) == (0, 1, 0)
    assert details(group)[1] == ("", [], False, ["Red", "Cats"])


def test_undo_empties_the_details_again_and_restore_brings_them_back(group, earlier):
    record = imported(group, FILE)
    summary = preview_undo(record)
    assert (summary.removed, summary.reverted, summary.titles_reverted) == (0, 1, 1)
    undo_import(record)
    assert (details(group), group.plays.count()) == ((NO_GAME, NO_PLAY), 2)
    restore_import(record)
    assert (details(group), group.plays.count()) == ((GAME, PLAY), 2)


def test_undo_leaves_details_that_were_changed_since(group, earlier):
    record = imported(group, FILE)
    change_title(group.titles.get(), {"minutes": 90})
    correct_play(group.plays.last(), {"board": "Day side", "roles": ["Smith", "Queen", "Thief"]})
    undo_import(record)
    assert details(group) == ((None, None, None, 90), ("Day side", [], False, ["", "Queen", ""]))


def test_details_stay_until_the_last_import_that_has_them_is_undone(group, earlier):
    first = imported(group, FILE)
    later = imported(group, with_games(FULL, BARE, play(3, 1, at="2023-07-01 19:00:00")))
    undo_import(first)
    assert details(group) == (GAME, PLAY)
    undo_import(later)
    assert details(group) == (NO_GAME, NO_PLAY)


def test_undoing_both_imports_of_a_file_removes_its_plays_and_a_restore_has_the_details(group, earlier):
    again = imported(group, FILE)
    for record in (earlier, again):
        undo_import(record)
    assert (group.plays.count(), group.titles.count()) == (0, 0)
    restore_import(again)
    assert details(group) == (GAME, PLAY)


def test_undoing_an_update_brings_back_the_earlier_details(group):
    take(group, FILE)
    newer = FULL | {"board": "Day side", "expansionPlays": [], "modificationDate": "2023-07-01 10:00:00"}
    record = imported(group, with_games(newer))
    assert details(group)[1][:2] == ("Day side", [])
    undo_import(record)
    assert details(group) == (GAME, PLAY)


def test_a_spreadsheet_with_two_names_of_a_game_makes_one_title(db):
    take(group := Group(name="New"), "Date,Game,Mira\n2023-05-19,Flügelschlag,80\n2023-05-20,Wingspan,70\n")
    assert group.titles.get().plays.count() == 2
