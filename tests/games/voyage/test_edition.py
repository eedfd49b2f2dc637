"""A bad edition is refused with the name of the field at fault."""

import pytest

from assistant.engine.errors import Malformed
from assistant.games.voyage.edition import read_edition
from tests.games.voyage import sample

MISSING = object()


def spoilt(path, value):
    document = part = sample.edition()
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        part = part[key]
    if value is MISSING:
        del part[last]
    else:
        part[last] = value
    return document


def fault_in(document):
    with pytest.raises(Malformed) as caught:
        read_edition(document)
    return caught.value


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("format", 3),
        ("format", "1"),
        ("format", MISSING),
        ("game", "saturn"),
        ("name", 7),
        ("colour", "blue"),
        ("sides", []),
        ("sides.front.grid.columns", 0),
        ("sides.front.grid.rows", 8),
        ("sides.front.grid.start", "e1"),
        ("sides.front.grid.start", MISSING),
        ("sides.front.grid.destination", "a3"),
        ("sides.front.lines.1.cells", ["b1", "b4"]),
        ("sides.front.lines.1.cells", ["b1", "b2", "b1"]),
        ("sides.front.lines.1.cells", ["b1"]),
        ("sides.front.lines.1.cells", "b1"),
        ("sides.front.lines.2.bonus", -1),
        ("sides.front.tracks.gold.length", 0),
        ("sides.front.tracks.gold.milestones.1.box", 7),
        ("sides.front.tracks.gold.milestones.1.box", 2),
        ("sides.front.tracks.gold.milestones.0.points", -1),
        ("sides.back.goods.any", 1),
        ("sides.back.goods.petan", -1),
        ("ports.B.cost.petan", -1),
        ("ports.B.cost.petan", 1.5),
        ("ports.B.cost.any", 5),
        ("ports.B.cost.silver", 1),
        ("ports.B.cost", MISSING),
        ("ports.B.points", True),
        ("ports.B.points", 100),
        ("ports.B.income.gain.fruit", -2),
        ("ports.G.income.pay.petan", -1),
        ("ports.G.income.gain", {}),
        ("ports.B.effect.special", "slot"),
        ("ports.J.effect.special", "teleport"),
        ("ports.J.income.special", "free_route"),
        ("ports.J.instant.special", "invest_anywhere"),
        ("ports.AA", {"cost": {}, "points": 1}),
        ("ports.B", None),
        ("ports", MISSING),
        ("name", " "),
        ("sides.edge", {}),
        ("sides.front.tracks.silver", {"length": 3}),
        ("sides.front.lines", [{"cells": ["a1", "a2"]}] * 31),
        ("cards", list("ABCDEFGHIJKLMNUVW")),
    ],
)
def test_the_error_names_the_field(path, value):
    assert fault_in(spoilt(path, value)).field == path


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("sides.front.grid", MISSING, "sides.front.grid"),
        ("sides.front.lines.0.discovery", {"special": "free_route"}, "sides.front.lines.0.discovery.special"),
    ],
)
def test_the_error_names_the_part_that_falls_short(path, value, field):
    assert fault_in(spoilt(path, value)).field == field


@pytest.mark.parametrize("letters", ["UV", "BCDE"])
def test_there_must_be_enough_cards_to_deal(letters):
    document = sample.edition()
    document["cards"] = [letter for letter in document["cards"] if letter not in letters]
    assert fault_in(document).field == "cards"


def test_a_newer_format_is_named_as_such_whatever_fields_it_has():
    assert fault_in({"format": 3, "game": "voyage", "sheets": []}).field == "format"


@pytest.mark.parametrize("document", [None, [], "voyage", 1])
def test_an_edition_is_an_object(document):
    assert fault_in(document).problem == "Must be an object."
