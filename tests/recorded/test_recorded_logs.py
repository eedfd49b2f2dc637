"""Logs that every release must replay to the same result. Add to them; never change one."""

import json
from pathlib import Path

import pytest

from assistant.engine import registry
from assistant.engine.actions import Seat, read_action
from assistant.engine.position import Position
from assistant.engine.sums import as_json
from assistant.engine.timeline import Timeline

RECORDS = {path.stem: json.loads(path.read_text("utf-8")) for path in Path(__file__).parent.glob("*.json")}


def test_every_game_has_one():
    assert {record["game"] for record in RECORDS.values()} == {game.slug for game in registry.games()}


@pytest.mark.parametrize("name", sorted(RECORDS))
def test_it_replays_to_its_result(name):
    record = RECORDS[name]
    seats = tuple(Seat(number, player) for number, player in enumerate(record["players"], 1))
    game = registry.find(record["game"])
    start = Position.start(game, record["mode"], seats, record["options"], record["edition"])
    end = Timeline(start).replay(map(read_action, record["actions"])).position
    assert end.status == "finished"
    assert [[as_json(row.score), row.place, row.winner] for row in end.result] == record["result"]
