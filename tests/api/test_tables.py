import pytest

from assistant.groups.models import Link, Player
from assistant.plays.models import Play
from tests.api.client import at, everything_stored, failure

TALLY = {"pad": "tally"}


def test_a_new_table(api):
    table = api.start("voyage", "score", ["Ana", "Ben"], options={"seed": 7})
    assert (table["game"], table["mode"], table["status"], table["version"]) == (
        "voyage",
        "score",
        "playing",
        0,
    )
    assert (table["options"]["seed"], table["options"]["edition"]) == (7, "house")
    assert table["seats"] == [{"seat": 1, "name": "Ana"}, {"seat": 2, "name": "Ben"}]
    assert table["result"][1] == {"seat": 2, "name": "Ben", "score": None, "place": 1, "winner": False}
    assert table["url"] == "http://localhost" + Link.objects.get(kind="guest").path
    assert api.get(at(table)).json() == table
    assert api.every(f"/groups/{api.group}/tables") == [table]


@pytest.mark.parametrize(("more", "in_order"), [({}, True), ({"seats_in_order": False}, False)])
def test_a_tables_roles_and_order_reach_its_play(api, more, in_order):
    api.act(api.start(roles=["", "Pilot"], **more), "finish")
    play = Play.objects.get()
    assert ([seat.role for seat in play.seats.all()], play.seats_in_order) == (["", "Pilot"], in_order)


@pytest.mark.parametrize("more", [{"roles": ["Pilot"]}, {"roles": [1, 2]}, {"seats_in_order": "yes"}])
def test_roles_or_an_order_that_cannot_be_read_are_refused(api, more):
    answer = api.try_start(**more)
    assert (answer.status_code, list(answer.json()["fields"])) == (400, list(more))


def test_a_seed_is_chosen_where_none_is_given(api):
    assert api.start()["options"]["seed"] != api.start()["options"]["seed"]


def test_a_choice_that_is_a_number_may_be_sent_as_one(api):
    assert (
        api.start("guilds", "track", ["Ana", "Ben", "Cy"], options={"rounds": 5})["options"]["rounds"] == "5"
    )


@pytest.mark.parametrize("key", ["round-1", "events", "a b?#%é🎲", "x" * 64])
def test_starting_again_with_the_same_id_gives_the_same_table(api, key):
    table = api.start(id=key)
    again = api.try_start(id=key, players=["Cy"])
    assert (table["id"], again.status_code, again.json()) == (key, 200, table)
    assert api.get(at(table)).json() == table
    assert Player.objects.count() == 2


@pytest.mark.parametrize("mode", ["track", "score"])
@pytest.mark.parametrize("pad", ["total", "tally"])
def test_a_pad_takes_either_mode(api, mode, pad):
    table = api.act(api.start(mode=mode, options={"pad": pad}), "score", 1, field="total", value=4)
    assert (table["mode"], table["result"][0]["score"]) == (mode, 4)


def test_two_players_of_one_name_are_told_apart_by_id(api):
    sams = [Player.objects.create(group_id=api.group, name="Sam") for _ in range(2)]
    assert failure(api.try_start(players=["Sam"])) == (400, "malformed", "players")
    table = api.start(players=[{"id": sam.id} for sam in sams])
    assert [seat["name"] for seat in table["seats"]] == ["Sam", "Sam"]


@pytest.mark.parametrize("name", ["<b>", "=1+1", "🎲" * 40, "👨‍👩‍👧‍👦" * 40, "مريم"])
def test_names_stay_as_they_were_typed(api, name):
    assert api.start(players=[name])["seats"][0]["name"] == name


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"mode": "watch"}, "mode"),
        ({"players": []}, "players"),
        ({"players": "Ana"}, "players"),
        ({"players": ["Ana", ""]}, "players"),
        ({"players": ["Ana", "ANA"]}, "players"),
        ({"players": ["Ana", {"id": "nobody"}]}, "players"),
        ({"players": [f"P{n}" for n in range(51)]}, "players"),
        ({"options": []}, "options"),
        ({"options": {"pad": "abacus"}}, "options.pad"),
        ({"options": {"colour": "red"}}, "options.colour"),
        ({"options": {"seed": 1.5}}, "options.seed"),
        ({"options": {"edition": "deluxe"}}, "options.edition"),
        ({"id": "a/b"}, "id"),
        ({"id": "x" * 65}, "id"),
    ],
)
def test_a_bad_table_is_refused_by_field_and_nothing_is_written(api, given, field):
    before = everything_stored()
    assert failure(api.try_start(**given)) == (400, "malformed", field)
    assert everything_stored() == before


def test_an_action_is_applied_once_however_often_it_is_sent(api):
    table = api.start(options=TALLY)
    action = {"id": "x" * 64, "seat": 1, "type": "add", "args": {"amount": 5}}
    first, second = api.try_act(table, action), api.try_act(table, action)
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json() == second.json()
    assert (second.json()["version"], second.json()["result"][0]["score"]) == (1, 5)


@pytest.mark.parametrize(
    ("value", "score"), [(12, 12), (-0.25, -0.25), ("3+6+2", 11), ("21,7", 21.7), (0, 0)]
)
def test_scores_are_json_numbers(api, value, score):
    scored = api.act(api.start(), "score", 1, field="total", value=value)["result"][0]["score"]
    assert (scored, type(scored)) == (score, type(score))


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({"id": None}, "id"),
        ({"id": 7}, "id"),
        ({"id": "x" * 65}, "id"),
        ({"type": "fly"}, "type"),
        ({"seat": None}, "seat"),
        ({"seat": 0}, "seat"),
        ({"seat": 3}, "seat"),
        ({"seat": True}, "seat"),
        ({"step": 4}, "step"),
        ({"args": []}, "args"),
        ({"args": {}}, "args.amount"),
        ({"args": {"amount": "lots"}}, "args.amount"),
        ({"args": {"amount": 1, "extra": 1}}, "args.extra"),
    ],
)
def test_a_malformed_action_names_its_field(api, action, field):
    table = api.start(options=TALLY)
    answer = api.try_act(table, {"seat": 1, "type": "add", "args": {"amount": 1}} | action)
    assert failure(answer) == (400, "malformed", field)


def test_a_move_for_an_earlier_step_is_stale_and_without_its_step_a_rule_refuses_it(api):
    table = api.start("voyage", "track", options={"seed": 1})
    move = api.moves(table, 1)[0]
    api.make(table, move)
    assert failure(api.try_act(table, move)) == (409, "stale")
    refused = api.try_act(table, move | {"step": None})
    assert refused.status_code == 422
    assert refused.json()["rule"].startswith("V")


def test_a_refusal_by_no_rule_of_the_game_names_none(api):
    answer = api.try_act(api.start(), {"type": "undo"})
    assert (answer.status_code, set(answer.json())) == (422, {"code", "message"})


@pytest.mark.parametrize("query", ["", "?seat=", "?seat=0", "?seat=3", "?seat=one", "?seat=²", "?seat=-1"])
def test_moves_need_a_seat_at_the_table(api, query):
    assert failure(api.get(f"{at(api.start())}/moves{query}")) == (400, "malformed", "seat")


def test_the_log_lists_everything_oldest_first(api):
    table = api.start(options=TALLY)
    api.make(table, {"id": "one", "seat": 2, "type": "add", "args": {"amount": "2+3"}})
    api.make(table, {"id": "two", "seat": 2, "type": "undo"})
    log = api.every(f"{at(table)}/actions?page_size=1")
    assert log[0].pop("at") <= log[1].pop("at")
    assert log == [
        {"id": "one", "number": 1, "seat": 2, "type": "add", "args": {"amount": "2+3"}},
        {"id": "two", "number": 2, "seat": 2, "type": "undo", "args": {"action": "one"}},
    ]


def test_a_table_shows_its_present_mode_and_seats_and_how_it_started(api):
    table = api.start("voyage", "track")
    api.act(table, "switch_mode")
    table = api.act(table, "join", name="Cy")
    assert (table["mode"], table["seats"][-1]) == ("score", {"seat": 3, "name": "Cy"})
    assert table["start"] == {"mode": "track", "players": ["Ana", "Ben"]}


def test_events_open_with_the_version(api):
    table = api.act(api.start(), "abandon")
    answer = api.get(f"{at(table)}/events", Accept="text/event-stream")
    assert "\nid: 1\n" in answer.content.decode()
