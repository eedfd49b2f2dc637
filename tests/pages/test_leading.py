"""The star marks whoever would win now, which somebody who has left cannot."""

import re

import pytest

from assistant.tables.setup import start_table
from tests.tables.tapping import tap


def starred(phone, table):
    """The scores that stand by a star."""
    html = phone.get(table.get_absolute_url()).content.decode()
    return re.findall(r"Leading(?:: </span>|</span>.*?data-typed=\")(\d+)", html, re.S)


@pytest.mark.parametrize(
    ("game", "field"), [("scorepad", "total"), ("guilds", "manifest"), ("shiprace", "space")]
)
def test_the_star_passes_from_a_leaver_to_the_best_who_stays(host, group, game, field):
    table = start_table(group, game, "score", ["Ana", "Ben", "Cy"], {})[0]
    for seat, value in enumerate((30, 20, 10), 1):
        tap(table, "score", seat, field=field, value=value)
    assert starred(host, table) == ["30"]
    tap(table, "leave", 1)
    assert starred(host, table) == ["20"]


def test_somebody_who_left_before_the_switch_to_score_only_is_not_starred(host, group):
    table = start_table(group, "guilds", "track", ["Ana", "Ben", "Cy"], {})[0]
    tap(table, "leave", 1)
    tap(table, "switch_mode")
    for seat, value in enumerate((30, 20, 10), 1):
        tap(table, "score", seat, field="manifest", value=value)
    assert starred(host, table) == ["20"]
