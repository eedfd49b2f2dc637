"""Try a round, through its pages. No test here has a database, so none of it can be stored."""

import json
from secrets import token_hex

import pytest

from assistant.engine.practice import MOST_MOVES

RACE, GUILDS = "/practice/shiprace/start/", "/practice/guilds/start/"


def post(client, path, type, seat=1, **args):
    return client.post(f"{path}act", {"action": json.dumps({"type": type, "seat": seat, "args": args})})


def move(client, path, type, **args):
    response = post(client, path, type, **args)
    assert response.status_code == 303, response.context["problem"]
    return response.url


def test_a_move_leads_to_an_address_that_shows_it_and_the_bots_replies(client):
    path = move(client, RACE, "save", card="wind")
    page = client.get(path).text
    assert "Rookie played Wind. Bolt played Wind" in page
    assert "Now you can sail" in page
    assert "House edition: our own numbers" in page
    assert "Cog played Wind" in client.get(f"{path}log").text


def test_undo_takes_back_the_move_with_the_replies_and_the_same_move_gets_the_same_ones(client):
    first = move(client, RACE, "save", card="wind")
    second = move(client, first, "sail", knots=7)
    assert move(client, second, "undo") == first
    assert move(client, first, "sail", knots=7) == second
    assert move(client, first, "undo") == RACE
    assert "nothing to undo" in post(client, RACE, "undo").text


def test_an_illegal_move_is_refused_with_its_rule(client):
    response = post(client, RACE, "sail", knots=7)
    assert response.status_code == 422
    assert 'href="/rules/shiprace#R4"' in response.text


@pytest.mark.parametrize("kind", ["finish", "join", "correct", "switch_mode", "nonsense"])
def test_only_the_games_own_moves_are_taken(client, kind):
    assert "only the game&#x27;s own moves" in post(client, RACE, kind).text


@pytest.mark.parametrize("form", [{}, {"move": "["}, {"move": "{}"}, {"move": '{"type":"sail","seat":99}'}])
def test_a_malformed_tap_changes_nothing(client, form):
    response = client.post(f"{RACE}act", form)
    assert response.status_code == 400
    assert f'data-path="{RACE}"' in response.text


def test_a_move_too_long_for_an_address_is_refused(client):
    assert "no room for more moves" in post(client, RACE, "dump", note=token_hex(4000)).text


def test_an_address_that_was_cut_short_or_is_another_games_is_not_found(client):
    path = move(client, RACE, "dump")
    for wrong in (f"{path[:-5]}/", path.replace("shiprace", "carrrds"), f"{path}correct", f"{path}details"):
        assert client.get(wrong).status_code == 404


def test_a_round_that_goes_nowhere_is_ended_and_can_still_be_undone(client):
    path = move(client, move(client, GUILDS, "keep_order"), "collect", cards=1)
    target = client.get(path).context["practice"].position.state.fleet(2)[0].id
    for number in range(MOST_MOVES - 2):
        path = move(client, path, "call_off") if number % 2 else move(client, path, "aim", target=target)
    assert len(path) < 1000
    assert "The practice is over" in client.get(path).text
    assert post(client, path, "end_turn").status_code == 422
    assert "The practice is over" not in client.get(move(client, path, "undo")).text


def test_a_move_with_a_form_is_a_page_of_its_own_without_scripts(client):
    assert f'action="{GUILDS}act' in client.get(f"{GUILDS}move?seat=1&type=bids").text
