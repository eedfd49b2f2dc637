import pytest

from assistant.engine import registry

# A game that is added is tested in each of the set-ups that it gives the demo, with no change here.
SET_UPS = [
    pytest.param(game, options, id="-".join([game.slug, *map(str, options.values())]))
    for game in registry.games()
    for options in game.demo_options()
]
FIRST_SET_UPS = [each for each in SET_UPS if each.values[1] == each.values[0].demo_options()[0]]
