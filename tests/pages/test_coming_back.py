"""A player who left comes back."""

import pytest

from assistant.engine import bots
from tests.pages.playing import TRACKED, news_on, now, play
from tests.tables.tapping import tap

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "mode", "options"),
    [
        *((game, "track", {}) for game in TRACKED),
        ("voyage", "score", {}),
        *(("scorepad", "score", {"pad": pad}) for pad in ("tally", "rounds", "wingspan")),
    ],
)
def test_a_leaver_comes_back_after_play_has_moved_on(lay, phone, game, mode, options):
    table = lay(game, mode, **options)
    host = phone(table)
    tap(table, "leave", 2)
    play(table, 3 if game == "carrrds" else 8)
    scores = [row.score for row in now(table).result]
    assert news_on(host.press("Ben comes back", "players")).startswith("Ben came back")
    assert (now(table).left, [row.score for row in now(table).result]) == (frozenset(), scores)
    assert 2 in (action.seat for action, _ in bots.play_out(now(table), bots.sensible, 1))


def test_coming_back_at_once_keeps_the_turn(lay, phone):
    table = lay("shiprace")
    before = now(table)
    tap(table, "leave", 1)
    phone(table).press("Ana comes back", "players")
    assert now(table) == before
