"""A client that knows nothing of the rules: it only chooses among the moves that it is offered."""

import random

import pytest

from assistant.engine.game import MODES
from tests.api.client import Api, at
from tests.engine.every_game import FIRST_SET_UPS, SET_UPS
from tests.sweeps import sweep

# With real commits, or no state is kept in memory and every request replays the whole log.
pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

MOST_ACTIONS = 2000


def is_usual(set_up):
    """The two longest games are played through in tests/engine."""
    return set_up in FIRST_SET_UPS and set_up.values[0].slug not in ("saturn", "guilds")


def play(api, table, dice, actions=MOST_ACTIONS):
    for _ in range(actions):
        if table["status"] != "playing":
            break
        moves = [move for seat in table["seats"] for move in api.moves(table, seat["seat"])]
        table = api.make(table, dice.choice(moves))
    return table


def copy(source, table, target):
    made = target.start(table["game"], **table["start"], options=table["options"])
    for action in source.every(f"{at(table)}/actions"):
        made = target.make(made, action)
    return made


def without_names(table):
    return {key: value for key, value in table.items() if key not in ("id", "url")}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("game", "options"), sweep(SET_UPS, is_usual))
def test_random_moves_reach_the_end_and_a_copy_of_the_log_reaches_the_same_one(api, game, options, mode):
    players = [f"Player {n + 1}" for n in range(max(game.min_players, 2))]
    table = play(api, api.start(game.slug, mode, players, options={**options, "seed": 3}), random.Random(3))
    assert table["status"] == "finished"
    assert api.moves(table, 1) == []
    [recorded] = api.every(f"/groups/{api.group}/plays")
    assert recorded["players"] == [{k: v for k, v in row.items() if k != "seat"} for row in table["result"]]
    assert without_names(copy(api, table, api)) == without_names(table)


def test_an_eventful_log_can_be_copied_to_another_group(api):
    dice = random.Random(5)
    table = play(api, api.start("voyage", "track", options={"seed": 5}), dice, 12)
    api.act(table, "undo")
    table = play(api, api.act(table, "join", name="Cy"), dice, 12)
    api.act(table, "leave", 2)
    api.act(table, "abandon")
    api.act(table, "reopen")
    api.act(table, "switch_mode")
    api.act(table, "score", 3, field="bonus", value="3+4")
    table = api.act(table, "finish")
    assert without_names(copy(api, table, Api.for_new_group("Others"))) == without_names(table)
