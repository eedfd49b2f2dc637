import pytest

from tests.api.client import failure
from tests.api.test_plays import add, at

BOX = {"bgg_id": 4711, "min_players": 2, "max_players": 5, "minutes": 60}


def test_a_title_has_its_details_its_pad_and_its_plays(api):
    add(api, "Flügelschlag", date="2024-03-01", quantity=2)
    reef = at(api, "titles", add(api, "Reef", date=None)["title"])
    assert api.patch(reef, BOX).json().items() >= BOX.items()
    birds, second = api.every(at(api, "titles"))
    assert (birds["pad"], birds["plays"], birds["last_played"]) == ("wingspan", 2, "2024-03-01")
    assert (second["pad"], second["plays"], second["last_played"]) == (None, 1, None)
    for query, names in (("players=5&minutes=60", ["Reef"]), ("players=6", []), ("minutes=59", [])):
        assert [title["name"] for title in api.every(at(api, f"titles?{query}"))] == names
    assert failure(api.get(at(api, "titles?players=many"))) == (400, "malformed", "players")
    assert api.patch(reef, {"minutes": None}).json().items() >= (BOX | {"minutes": None}).items()


def test_a_new_pad_brings_its_direction_and_sides_unless_they_are_given(api):
    reef = at(api, "titles", add(api, "Reef")["title"])
    for change, expected in (
        ({"pad": "hearts"}, ["hearts", True, "players"]),
        ({"pad": "hanabi", "lowest_wins": True}, ["hanabi", True, "together"]),
        ({"pad": None, "sides": None}, [None, True, None]),
    ):
        title = api.patch(reef, change).json()
        assert [title[name] for name in ("pad", "lowest_wins", "sides")] == expected


@pytest.mark.parametrize(
    "change",
    [{"bgg_id": 0}, {"bgg_id": "7"}, {"minutes": True}, {"min_players": 6}, {"pad": "nope"}, {"sides": []}],
)
def test_a_bad_detail_is_named_and_nothing_is_saved(api, change):
    reef = at(api, "titles", add(api, "Reef")["title"])
    before = api.patch(reef, BOX).json()
    assert failure(api.patch(reef, {"name": "Riff"} | change)) == (400, "malformed", *change)
    assert api.get(reef).json() == before


def roles(play):
    return [seat["role"] for seat in play["seats"]]


def test_a_player_keeps_their_role_unless_another_is_given(api):
    more = {"board": "Winter", "expansions": [{"name": "Rivers", "bgg_id": 7}], "seats_in_order": True}
    players = [{"name": "Ana", "role": " Cats "}, {"name": "Ben", "role": "Birds"}, "Cy"]
    play = add(api, players=players, **more)
    assert roles(play) == ["Cats", "Birds", ""]
    assert play.items() >= more.items()
    change = {"players": ["Cy", "Ana", {"name": "Ben", "role": None}]}
    assert roles(api.patch(at(api, "plays", play["id"]), change).json()) == ["", "Cats", ""]
    for change, field in (
        ({"players": [{"name": "Ana", "role": 5}]}, "players.1.role"),
        ({"roles": ["Cats"]}, "roles"),
        ({"expansions": [{}]}, "expansions"),
    ):
        assert failure(api.patch(at(api, "plays", play["id"]), change)) == (400, "malformed", field)
