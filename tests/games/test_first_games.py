"""A first game from an empty edition. Era of Voyage, which has its own budgets, is tested in its folder."""

import pytest

from assistant.engine import bots
from tests.games.guilds import teaching as guilds
from tests.games.saturn import teaching as saturn
from tests.games.shiprace import teaching as shiprace
from tests.sweeps import seeds

GAMES = {"shiprace": shiprace.taught, "saturn": saturn.taught, "guilds": guilds.taught}
TAPS_BEFORE_THE_FIRST_MOVE = {"shiprace": 0, "saturn": 15, "guilds": 15}


@pytest.mark.slow
@pytest.mark.parametrize("seed", seeds(40, 2))
@pytest.mark.parametrize("game", GAMES)
def test_it_scores_as_with_the_full_edition_and_the_next_game_asks_only_what_is_new(game, seed):
    """`play` compares the scores."""
    taught, players = GAMES[game], 2 + seed % 4
    first = taught(seed, players=players).play(bots.aimless_at_first(150))
    assert first.taps_before() <= TAPS_BEFORE_THE_FIRST_MOVE[game]
    box = first.table.position.edition
    assert taught(seed, players=players, edition=box).play(bots.aimless_at_first(150)).asked == []
    second = taught(seed + 100, players=players, edition=box).play()
    assert first.asked
    assert set(first.asked).isdisjoint(second.asked)
