"""The bot plays legally, repeatably and well, and the simulation holds an edition to its targets."""

from dataclasses import replace

import pytest

from assistant.engine import bots
from assistant.games.voyage import bot
from assistant.games.voyage.edition import HOUSE, read_edition
from benchmarks import voyage_balance
from tests.games.voyage import sample
from tests.games.voyage.table import Table, in_round, sailing

pytestmark = pytest.mark.slow


def played(table, seed=1):
    """Each of the bot's moves goes through the table's checks."""
    for action, _ in bots.play_out(table.position, bots.sensible, seed):
        table.post(action)
    return table


@pytest.mark.parametrize("edition", [HOUSE, sample.edition()], ids=["house", "sample"])
@pytest.mark.parametrize(("side", "cards"), [("front", "dealt"), ("back", "entered")])
def test_bots_play_a_legal_game_to_the_last_round(edition, side, cards):
    table = played(Table(2, edition=edition, side=side, cards=cards))
    assert table.voyage.over
    assert table.voyage.sheets[0].ports != table.voyage.sheets[1].ports


def test_the_same_seed_gives_the_same_game():
    assert played(Table(edition=HOUSE)).log == played(Table(edition=HOUSE)).log


def test_it_cannot_see_the_cards_to_come():
    voyage = replace(in_round().voyage, dealt=True)
    assert len({bot.choose(replace(voyage, seed=deck), 1, "same") for deck in range(10)}) == 1


def test_it_waits_once_its_round_is_done():
    table = in_round(players=2)
    table.players[0].passes()
    assert bot.choose(table.voyage, 1, 0) is None


def test_it_sails_through_a_market_to_afford_an_investment():
    ana = sailing(
        """
        . . . W
        K . . .
        A C J .
        """,
        number=8,
    )
    played(ana.table)
    assert ana.sheet.route == tuple("ACJ")
    assert "J" in ana.sheet.invested


def test_it_beats_random_play_by_far():
    sensible, aimless = (
        voyage_balance.simulate(read_edition(HOUSE), "front", player, games=5)
        for player in (bot.choose, voyage_balance.at_random)
    )
    assert sensible.median > 2 * aimless.median


def test_the_simulation_fails_an_edition_that_pays_too_much(capsys):
    ports = {letter: port | {"points": 50} for letter, port in HOUSE["ports"].items()}
    assert not voyage_balance.judge({**HOUSE, "ports": ports}, games=2)
    assert "MISSED sensible median" in capsys.readouterr().out
