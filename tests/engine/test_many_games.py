"""Seeded games of every game, by random and by sensible bots. `make conformance` plays 1,000 of each."""

import json
import os
from itertools import islice

import pytest

from assistant.engine import bots, registry
from assistant.engine.actions import Action, read_action
from assistant.engine.game import TRACK
from tests.engine.sitting import NAMES, Sitting
from tests.sweeps import FULL

GAMES = int(os.environ.get("TABLESIDE_GAMES", 6 if FULL else 2))
BATCH = 50
MOST_ACTIONS = 20_000
UNDO_EVERY = 7


def seated(game, seed):
    """Every table size up to six, with every one of the demo's set-ups."""
    sizes, set_ups = range(game.min_players, min(game.max_players, len(NAMES)) + 1), game.demo_options()
    return Sitting(
        game, TRACK, sizes[seed % len(sizes)], **set_ups[seed // len(sizes) % len(set_ups)], seed=seed
    )


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
@pytest.mark.parametrize("bot", [bots.aimless, bots.sensible], ids=["random", "sensible"])
@pytest.mark.parametrize("game", registry.games(), ids=lambda game: game.slug)
def test_games_reach_the_end_undo_exactly_and_replay_alike(game, bot, first):
    for seed in range(first, min(GAMES, first + BATCH)):
        table = seated(game, seed)
        for number, (action, _) in enumerate(
            islice(bots.play_out(table.position, bot, seed), MOST_ACTIONS), seed
        ):
            before, made = table.position, table.make(action)
            if number % UNDO_EVERY == 0:
                undo = table.timeline.admit(Action("undo", args={"action": made}))
                assert table.timeline.after(undo).position == before, seed
        assert table.position.status == "finished", seed
        stored = (read_action(json.loads(json.dumps(action.as_json()))) for action in table.log)
        again = seated(game, seed).start.replay(stored).position
        assert (again.state, again.result) == (table.position.state, table.position.result), seed
        # A bot with nothing to do declares the end, which only a game without one of its own may need.
        assert table.position.rules.players_declare_end(table.position.state), seed
