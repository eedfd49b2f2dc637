"""Choices, ranges, variants, counters, named teams and moderators, on every kind of pad."""

import pytest

from assistant.engine.errors import Malformed
from assistant.engine.pads.pad import read_pad, write_pad
from assistant.engine.ui.outcome import outcome
from tests.engine.sitting import Sitting
from tests.games.scorepad.building import PAD, at_a_table, document, fill, row

BOARDS = [{"id": "north", "label": "The North", "points": 3}, {"id": "south", "label": "Süd"}]
ROLES = [{"id": "seer", "label": "Seer", "team": 1}, {"id": "wolf", "label": "Wolf", "team": 2}]
ROLE = row("part", "choice", role=True, choices=ROLES)
SEA = [{"id": "sea", "label": "The Sea"}]


def sit(*rows, players=2, **more):
    return at_a_table(document(*rows, format=2, **more), players)


def test_a_choice_takes_its_id_and_can_earn_points_or_steer_a_formula():
    bonus = row("bonus", "formula", formula="10 if chosen(board, south) else 0")
    table = fill(sit(row("board", "choice", choices=BOARDS), bonus), "board", "north", "süd")
    assert (table.scores, table.news) == ([3, 10], ["Ben: Board Süd"])
    assert table.position.rules.describe(table.position.state)["figures"][1]["board"] == "south"
    assert [table.refused("score", 1, field="board", value=bad) for bad in ("west", 1)] == ["args.value"] * 2


def test_two_phones_cannot_overwrite_each_others_choice_unseen():
    table = fill(sit(row("board", "choice", choices=BOARDS)), "board", "north")
    assert table.refused("score", 1, field="board", value="south", seen="") == "clash"
    table.do("score", 1, field="board", value="south", seen="north")
    assert table.scores[0] == 0


def test_a_look_up_can_have_ranges():
    ranges = row("size", "lookup", thresholds=[2, 7, 13], points=[1, 4, 9], zero=-2)
    assert fill(sit(ranges, players=6), "size", 1, 2, 6.5, 7, 13, 99).scores == [-2, 1, 1, 4, 9, 9]


def test_a_points_formula_replaces_a_rows_points_and_keeps_its_figure():
    rows = (
        row("big", "tick", worth=50),
        row("extra", "count", worth=100, points_formula="extra if big else 0"),
    )
    table = fill(fill(sit(*rows), "big", 1), "extra", 2, 2)
    assert (table.scores, table.position.result[1].lines[1].detail) == ([250, 0], "with 2")


def test_other_players_values_leave_out_the_boxes_that_are_empty():
    table = sit(row("n", scores=False), row("gap", "formula", formula="n - lowest(n)"), players=3)
    assert fill(table, "n", 7, 4).scores == [3, 0, None]


def test_a_row_applies_only_with_its_variant_and_a_rematch_keeps_the_choice():
    rows = row("land", not_with="sea"), row("fish", only_with="sea", points_formula="fish * (1 + sea)")
    table = fill(sit(*rows, variants=SEA), "land", 5)
    assert table.refused("score", 1, field="fish", value=1) == "args.field"
    table.do("variant", id="sea")
    assert [line.value for line in fill(table, "fish", 4).position.result[0].lines] == [8]
    assert table.position.options_in_play["variants"] == "sea"
    table.do("variant", id="sea", on=False)
    assert table.scores[0] == 5


def test_a_variant_that_the_pad_lacks_is_refused():
    pad = document(row("a"), variants=SEA)
    assert Sitting(PAD, document=pad, pad="x", variants=["sea"]).position.state.variants == {"sea"}
    with pytest.raises(Malformed, match="This pad has: sea"):
        Sitting(PAD, document=pad, pad="x", variants=["sky"])


def test_a_tally_has_several_counters_that_stop_at_their_limits():
    health = row("health", start=10, least=0, most=12, scores=False)
    alive = row("alive", "formula", formula="health > 0", scores=False)
    ending = {"ranked_by": [{"row": "alive"}], "ends_when": "count(alive) == 1"}
    table = sit(row("fame"), health, alive, kind="tally", target=20, **ending)
    table.do("add", 1, amount=7)
    table.do("add", 2, amount=5, field="health")
    table.do("add", 1, amount=-11, field="health")
    figures = table.position.rules.describe(table.position.state)["figures"]
    assert ([it["health"] for it in figures], table.scores, table.winners) == ([0, 12], [7, 0], ["Ben"])
    assert table.position.rules.screen(table.position.state, 1).prompt == "The game is over."
    assert table.refused("add", 1, amount=1, field="alive") == "args.field"


@pytest.mark.parametrize(("kind", "rows"), [("total", []), ("tally", [row("total")])])
def test_every_kind_of_pad_with_points_has_tie_breaks(kind, rows):
    table = sit(*rows, row("coins", scores=False), kind=kind, tie_breaks=[{"row": "coins"}])
    assert fill(fill(table, "total", 9, 9), "coins", 1, 2).winners == ["Ben"]


def test_a_row_can_win_the_game_outright_with_no_points_entered():
    table = sit(row("points"), row("conquest", "tick", scores=False), ranked_by=[{"row": "conquest"}])
    assert fill(fill(table, "points", 30), "conquest", None, 1).winners == ["Ben"]


def test_a_latecomer_to_a_tally_is_asked_for_a_starting_score():
    table = Sitting(PAD, pad="tally")
    table.do("add", 1, amount=9)
    table.do("join", name="Cy")
    assert table.position.rules.screen(table.position.state, 1).prompt == "What does Cy start with?"
    fill(table, "total", None, None, 0)
    assert table.position.rules.screen(table.position.state, 1).view.question is None


def test_roles_put_players_in_named_teams_and_a_moderator_neither_wins_nor_loses():
    table = sit(
        ROLE, kind="winner", sides="teams", teams=["Village", "Wolves"], moderator="Narrator", players=4
    )
    table.do("moderate", 1)
    fill(table, "part", None, "seer", "wolf", "seer")
    table.do("verdict", 2, won=True)
    table.do("finish")
    rows = [(row.name, row.team, row.role, row.winner) for row in table.position.players_result]
    assert rows == [
        ("Ben", "Village", "Seer", True),
        ("Cy", "Wolves", "Wolf", False),
        ("Di", "Village", "Seer", True),
    ]
    ended = outcome(table.timeline, None, may_play=False)
    assert (ended.headline, ended.finishers[1].note) == ("Ben & Di win", "Wolves · Wolf")


@pytest.mark.parametrize("pad", ["rounds", "tally", "winner"])
def test_a_moderator_has_no_score_and_can_come_back(pad):
    table = Sitting(PAD, players=2, pad=pad)
    table.do("moderate", 1)
    move = {"rounds": ("score", {"field": "1", "value": 1}), "tally": ("add", {"amount": 1})}
    kind, args = move.get(pad, ("verdict", {"won": True}))
    assert (table.refused(kind, 1, **args), table.refused("moderate", 2)) == ("moderator", "last_player")
    table.do(kind, 2, **args)
    assert table.position.rules.screen(table.position.state, 1).view.teams.label == "Moderator: Ana"
    table.do("moderate", 1, on=False)
    assert (len(table.position.players_result), table.winners) == (2, ["Ben"])


def test_a_pad_that_names_its_teams_offers_no_other():
    table = sit(kind="winner", sides="teams", teams=["Village", "Wolves"], players=5)
    assert list(table.position.state.sides.teams_on_offer) == [1, 2]


def test_teams_can_be_named_but_not_alike():
    table = Sitting(PAD, players=4, pad="total", sides="teams")
    table.do("name_team", 1, name=" The  Sharks ")
    assert [row.team for row in table.position.result] == ["The Sharks", "2", "The Sharks", "2"]
    assert [table.refused("name_team", 2, name=name) for name in ("the sharks", "1", "")] == ["args.name"] * 3


@pytest.mark.parametrize(
    ("rows", "more", "said"),
    [
        ([row("a", "formula", formula="2 + round"), row("b")], {}, "rows.0.formula: At character 5"),
        ([row("a"), row("b", "formula", formula="previous(a)")], {}, "needs a row that is in every round"),
        ([row("a", up_to="b"), row("b", once=True)], {"kind": "rounds"}, "rows.0.up_to: At character 1"),
        ([row("a", points_formula="total(b)"), row("b", formula="a")], {"kind": "rounds"}, "in a circle"),
        ([row("a", optional=True)], {"kind": "rounds"}, "always filled in"),
        ([row("a")], {"kind": "rounds", "rounds_formula": "a"}, "rounds_formula: At character 1"),
        ([row("a")], {"kind": "rounds", "ends_when": "a >"}, "ends_when: It stops short"),
        (
            [row("a")],
            {"checks": [{"formula": "sum(z)", "message": "No."}]},
            "checks.0.formula: At character 5",
        ),
        ([row("a", only_with="sky")], {"variants": SEA}, "rows.0.only_with: There is no variant"),
        ([row("a", "lookup", points=[1, 2], thresholds=[5, 5])], {}, "rows.0.thresholds"),
        ([row("a", "choice", choices=BOARDS[:1] * 2)], {}, "rows.0.choices.1"),
        (
            [row("a", "choice", choices=BOARDS), row("b", formula="chosen(a, west)")],
            {},
            "no choice called “west”",
        ),
        ([ROLE, row("a", formula="part"), row("b")], {}, "a role cannot be used"),
        ([row("a")], {"kind": "winner"}, "rows.0.scores"),
        ([row("a")], {"teams": ["Red", "red"]}, "teams.1"),
    ],
)
def test_a_bad_pad_names_the_place(rows, more, said):
    with pytest.raises(Malformed) as caught:
        read_pad(document(*rows, format=2, **more))
    assert said in caught.value.message


def test_a_format_1_pad_may_call_its_rows_by_the_new_names_and_is_still_written_as_format_1():
    rows = [row(name) for name in ("total", "rounds", "sum", "count", "previous")]
    old = document(*rows, row("all", "formula", formula="total + rounds + sum + count + previous"))
    assert fill(at_a_table(old), "sum", 2).scores[0] == 4
    assert write_pad(read_pad(old))["format"] == 1
    assert write_pad(read_pad(document(row("a", points_formula="sum(a)"), format=2)))["format"] == 2


def test_a_ranking_by_a_tick_is_said_as_a_tick():
    rows = row("first", "tick", scores=False), row("coins")
    rules = [{"row": "first", "wins": "highest"}, {"row": "coins", "wins": "lowest"}]
    pad = read_pad(document(*rows, format=2, tie_breaks=rules))
    assert pad.ranking_in_words == "Ties: First ticked, then lowest Coins."
