"""What is true of every starter pad. Each game's own rules are tested by its worked examples."""

import re
from collections import Counter
from pathlib import Path

import pytest

from assistant.engine.pads.pad import Layout, write_pad
from assistant.games.scorepad.starter_pads import starters
from tests.engine.sitting import Sitting
from tests.games.scorepad.building import PAD, fill
from tests.games.scorepad.examples import family_games, final_scoring, roles, rounds, upgraded

PADS = starters()
MODULES = (family_games, final_scoring, roles, rounds, upgraded)
EXAMPLES = {slug: examples for module in MODULES for slug, examples in module.EXAMPLES.items()}
CASES = {f"{slug}-{n}": (slug, each) for slug in EXAMPLES for n, each in enumerate(EXAMPLES[slug], 1)}
MANUAL = Path(__file__).parents[3] / "docs/games/starter-pads.md"


def sit(slug, players, options):
    pad = PADS[slug]
    return Sitting(PAD, players=players, document=write_pad(pad), pad=slug, **pad.options | options)


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_there_are_at_least_60():
    assert len(PADS) >= 60


def test_no_two_share_a_name_or_an_id_and_no_slug_is_reserved():
    assert repeated(name.casefold() for pad in PADS.values() for name in (pad.name, *pad.aliases)) == []
    assert repeated(pad.bgg_id for pad in PADS.values() if pad.bgg_id) == []
    assert not set(PADS) & {*Layout, "new"}


@pytest.mark.parametrize("slug", PADS)
def test_it_has_an_example_a_note_and_a_source_that_the_manual_gives(slug):
    assert EXAMPLES.get(slug)
    assert PADS[slug].note
    addresses = re.findall(r"\S: (https?://[^\s;]+)", PADS[slug].source)
    assert addresses
    (line,) = [line for line in MANUAL.read_text("utf-8").splitlines() if line.startswith(f"| `{slug}` |")]
    assert re.findall(r"\]\((\S+)\)", line) == addresses


@pytest.mark.parametrize("slug", PADS)
def test_its_examples_fill_in_every_row(slug):
    filled = {str(field).rpartition(".")[2] for each in EXAMPLES[slug] for field in each.boxes}
    filled |= {args.get("field") for each in EXAMPLES[slug] for _, _, args in each.actions}
    assert {row.id for row in PADS[slug].rows if row.is_entered} <= filled


@pytest.mark.parametrize("slug", [slug for slug, pad in PADS.items() if pad.kind is not Layout.TALLY])
def test_nobody_has_a_score_at_first_unless_it_is_a_tally(slug):
    assert sit(slug, 4, {}).scores == [None] * 4


@pytest.mark.parametrize(("slug", "example"), CASES.values(), ids=CASES)
def test_a_worked_example(slug, example):
    table = sit(slug, len(example.scores), example.options)
    for field, values in example.boxes.items():
        fill(table, field, *values)
    for kind, seat, args in example.actions:
        table.do(kind, seat, **args)
    rules, state = table.position.rules, table.position.state
    assert table.scores == example.scores
    assert example.winners in (None, [row.seat for row in table.position.result if row.winner])
    assert len(rules.describe(state).get("failed_checks", ())) == example.failed_checks
    assert example.is_over is None or example.is_over == state.is_over
    assert rules.screen(state, 1).prompt
