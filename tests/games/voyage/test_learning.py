"""A table that starts from an empty edition asks for each value when it needs it."""

from dataclasses import replace
from statistics import median

import pytest

from assistant.engine import bots
from assistant.engine.editions import house_notice, with_value
from assistant.engine.errors import Malformed, NeedsValue
from assistant.engine.ui.frame import Viewer, frame
from assistant.games.voyage.rules import advisor
from tests.games.voyage import sample
from tests.games.voyage.sample import goods
from tests.games.voyage.table import GAME, Table, drawn, in_round, refused
from tests.games.voyage.teaching import taught
from tests.sweeps import seeds

BOX = sample.edition()


def empty(players=1, **options):
    return Table(players, edition=GAME.components.blank("Our box"), **options)


def lacking(*paths, picture="B . . W \n . . . . \n A . . .", **given):
    """A table in round 1, whose box lacks those values."""
    table, edition = in_round(picture, **given), BOX
    for path in paths:
        edition = with_value(edition, path, None)
    state, _ = GAME.with_edition(table.voyage, edition)
    table.timeline = replace(table.timeline, position=replace(table.position, state=state, edition=edition))
    return table


def asks(player):
    return player.table.position.needs or player.table.position.asks(player.seat)


def teach(player):
    """Answers all that the player is asked, and gives the paths."""
    asked = []
    while paths := asks(player):
        asked.append(paths[0])
        player.does("learn", path=paths[0], value=GAME.components.read(BOX, paths[0]), answer=True)
    return asked


def test_it_starts_with_the_map_and_the_goods_and_asks_for_each_piece_when_it_matters():
    table = empty()
    [ana] = table.players
    assert teach(ana) == ["sides.front.grid", "sides.front.goods"]
    table.turns_up("UVW")
    assert teach(ana) == []
    ana.heads_for("U")
    assert (teach(ana), ana.held) == (["ports.U.instant"], goods("2 petan"))
    table.turns_up("JBC")
    ana.picks("J", on="a2")
    assert teach(ana) == ["ports.J.instant"]
    ana.sails("AJ")
    assert teach(ana) == ["ports.A.income", "ports.J.income"]
    ana.does("correct", field="fruit", value=1)
    ana.invests("A")
    assert teach(ana) == ["ports.A.investment", "ports.A.effect"]
    assert ana.sheet.invested == ("A",)
    ana.does("end_round")
    table.turns_up("KLM")
    ana.picks("K", on="a1")
    assert teach(ana) == ["ports.K.instant", "sides.front.lines.a1-a3-discovery"]


def test_a_question_holds_up_only_whoever_caused_it_and_one_answer_serves_all_who_wait():
    table = lacking("ports.A", players=3)
    ana, ben, cy = table.players
    for player in table.players:
        player.takes_instead("gold")
    ana.sails("A")
    with pytest.raises(NeedsValue) as caught:
        ana.does("end_round")
    assert caught.value.path == "ports.A.income"
    assert (asks(ben), {move.type for move in cy.moves}) == ((), {"sail"})
    ben.sails("A")
    teach(ben)
    assert [player.held.petan for player in table.players] == [1, 1, 0]


def test_a_port_that_turns_out_too_dear_is_not_invested_in():
    table = lacking("ports.J", picture="J . . W \n . . . . \n A . . .", at="J", players=2)
    ana = table.players[0]
    ana.takes_instead("gold")
    ana.sails("J")
    teach(ana)
    ana.invests("J")
    assert teach(ana) == ["ports.J.investment"]
    assert (ana.sheet.invested, ana.held) == ((), goods("1 gold"))
    assert table.news[1] == "Ana cannot afford J, so has not invested"


def test_goods_that_may_not_fit_are_not_spent_before_the_tracks_length_is_known():
    [ana] = lacking("sides.front.tracks.fruit", holding="6 fruit").players
    ana.does("correct", field="held.fruit", value=7)
    assert asks(ana) == ()
    ana.takes_instead("fruit")
    assert asks(ana) == ("sides.front.tracks.fruit.length",)
    ana.does("learn", path=asks(ana)[0], value=7)
    assert ana.held == goods("7 fruit, 1 points")


def test_the_game_ends_once_the_milestones_that_were_reached_are_known():
    table = lacking("sides.front.tracks.fruit", number=8, spent="4 fruit")
    [ana] = table.players
    ana.takes_instead("gold")
    ana.sails("A")
    if not ana.sheet.is_done:
        ana.does("end_round")
    assert (table.position.status, ana.row.waiting) == ("playing", True)
    assert [path.rpartition(".")[2] for path in teach(ana)] == ["box-1", "points-1", "box-2"]
    assert (table.position.status, ana.row.waiting, ana.lines["goods"]) == ("finished", False, 1)


def test_passing_for_somebody_who_does_not_answer_puts_off_their_income_without_losing_it():
    table = lacking("ports.A")
    [ana] = table.players
    ana.takes_instead("gold")
    ana.sails("A")
    ana.passes()
    assert (table.voyage.round, ana.row.waiting) == (2, True)
    assert (teach(ana), ana.held.petan) == (["ports.A.income"], 1)


def test_a_slip_is_undone_with_what_it_paid_until_somebody_else_has_used_it():
    table = lacking("ports.A", players=2)
    ana, ben = table.players
    for player in table.players:
        player.takes_instead("gold")
    ana.sails("A")
    slip = {"path": "ports.A.income", "value": sample.effect("2 spice"), "answer": True}
    ana.undoes(ana.does("learn", **slip))
    assert (ana.held, asks(ana)) == (goods("1 gold"), ("ports.A.income",))
    again = ana.does("learn", **slip)
    ben.sails("A")
    with refused("built_on"):
        ana.undoes(again)
    table.does("correct", field="edition.ports.A.income", value=sample.effect("1 petan"))
    assert table.voyage.port("A").income.gain == goods("1 petan")


def test_a_whole_card_answers_a_question_about_one_piece():
    [ana] = lacking("ports.A").players
    ana.takes_instead("gold")
    ana.sails("A")
    ana.does("learn", path="ports.A", value=BOX["ports"]["A"])
    assert (asks(ana), ana.held.petan) == ((), 1)


def test_what_is_unknown_is_shown_as_unknown_and_left_out_of_advice():
    table = lacking("ports.B", "sides.front.lines", "sides.front.tracks.gold", picture="B . . W \n A . . .")
    [ana] = table.players
    ana.takes_instead("gold")
    board = frame(table.timeline, Viewer(seat=1)).board
    (square, *_), margin = board.view.chart.rows[0]
    assert (square.sticker.points, square.sticker.income.words, square.sticker.cost.words) == (
        "?",
        "unknown",
        "unknown",
    )
    assert (margin.discovery.words, margin.bonus) == ("unknown", "?")
    assert (board.view.holdings.stocks[2].length, board.badges[1].figure) == (None, "0+?")
    assert [tip.route for tip in advisor.every_route(table.voyage, ana.sheet)] == [("A",)]


def test_a_table_that_deals_first_asks_which_letters_there_are_and_then_deals_as_usual():
    table = empty(cards="dealt", side="back")
    assert "cards" in teach(table.players[0])
    assert table.voyage.sheets == Table(cards="dealt", side="back").voyage.sheets
    assert table.voyage.cards == Table(cards="dealt").voyage.cards


@pytest.mark.slow
@pytest.mark.parametrize("side", ["front", "back"])
def test_a_first_game_for_three_keeps_to_its_budget_of_taps_and_scores_as_with_the_full_edition(side):
    games = [taught(seed, side=side).play() for seed in seeds(41, 5)]
    assert max(game.taps_before("place") for game in games) <= 30
    assert median(game.taps for game in games) <= 150


@pytest.mark.parametrize("seed", seeds(60, 4))
def test_random_moves_score_as_with_the_full_edition_and_a_second_game_asks_only_what_is_new(seed):
    options = {"players": 1 + seed % 4, "side": ("front", "back")[seed % 2]}
    first = taught(seed, **options).play(bots.aimless)
    box = first.table.position.edition
    assert taught(seed, edition=box, **options).play(bots.aimless).asked == []
    second = taught(seed + 100, edition=box, **options).play(bots.aimless)
    assert len({*first.asked, *second.asked}) == len(first.asked) + len(second.asked) > len(first.asked)


@pytest.mark.parametrize("seed", seeds(40, 3))
def test_a_game_ends_however_often_questions_are_passed_over(seed):
    table = empty(players=2)
    for number in range(3000):
        if table.position.status != "playing":
            break
        action = bots.aimless(table.position, f"{seed}/{number}")
        if number % 3 == 0 and not table.position.needs and GAME.can_pass(table.voyage, action.seat):
            action = replace(action, type="pass", args={})
        table.post(action)
        assert frame(table.timeline, Viewer(seat=1))
    while paths := table.position.asks(None):
        table.does("learn", path=paths[0], value=GAME.components.sample(table.position.edition, paths[0]))
    assert (table.position.status, [row.waiting for row in table.position.result]) == (
        "finished",
        [False] * 2,
    )


def test_every_piece_of_the_house_edition_joins_up_into_its_format_1_values():
    house, edition = GAME.house_edition(), GAME.components.blank("Our box")
    side = "sides.front"
    ends = [f"{line['cells'][0]}-{line['cells'][-1]}" for line in house["sides"]["front"]["lines"]]
    paths = [f"{side}.grid", f"{side}.tracks.gold.length"]
    paths += [f"{side}.tracks.gold.{name}-{number}" for number in (1, 2, 3) for name in ("box", "points")]
    paths += [f"{side}.lines.{line}-{name}" for line in ends for name in ("discovery", "bonus")]
    paths += [f"ports.J.{name}" for name in ("instant", "income", "investment", "effect")]
    for path in paths:
        edition = GAME.components.changed(edition, path, GAME.components.read(house, path))
    assert edition["format"] == 1
    for path in (f"{side}.tracks.gold", f"{side}.lines", "ports.J"):
        assert GAME.components.read(edition, path) == GAME.components.read(house, path)


def test_seventeen_known_ports_are_the_whole_deck():
    assert "cards" not in GAME.house_edition()
    assert GAME.components.missing(GAME.house_edition()) == []


def test_two_phones_may_enter_the_same_card_but_not_two_different_ones():
    table = empty()
    for _ in range(2):
        table.does("learn", path="ports.A", value=BOX["ports"]["A"])
    with refused("already_known"):
        table.does("learn", path="ports.A", value=BOX["ports"]["B"])


def test_what_was_learnt_stays_through_undo():
    table = empty()
    teach(table.players[0])
    table.turns_up("UVW")
    learnt = table.does("learn", path="ports.W", value=BOX["ports"]["W"])
    with refused("learnt"):
        table.does("undo", action=learnt)
    table.does("undo")
    assert (table.voyage.cards, list(table.position.edition["ports"])) == (("U", "V"), ["W"])


def test_a_sample_is_marked_as_the_houses_until_it_is_corrected():
    table = empty()
    table.post(table.players[0].moves[-1])
    assert table.position.edition["samples"] == ["sides.front.grid"]
    assert house_notice(table.position.edition)
    table.does("correct", field="edition.sides.front.grid", value=BOX["sides"]["front"]["grid"])
    assert not house_notice(table.position.edition)


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("name", "Mine", "args.path"),
        ("ports", {}, "args.path"),
        ("ports.A.points", 3, "args.path"),
        ("sides.front.lines", [], "args.path"),
        ("ports.A.income", {"special": "free_route"}, "ports.A.income.special"),
        ("ports.A.investment", {"cost": {}}, "ports.A.investment.points"),
        ("ports.A.effect", 3, "ports.A.effect"),
        ("sides.front.lines.a1-d1-bonus", 3, "sides.front.lines.a1-d1-bonus"),
        ("sides.front.tracks.gold.length", 0, "sides.front.tracks.gold.length"),
        ("sides.front.tracks.gold.box-1", "5", "sides.front.tracks.gold.box-1"),
        ("sides.front.tracks.gold.points-4", -1, "sides.front.tracks.gold.points-4"),
        ("ports.A", None, "args.value"),
        ("ports.A", {"points": 1}, "ports.A.cost"),
        ("ports.A", {"points": 1, "cost": {"gold": -1}}, "ports.A.cost.gold"),
        ("sides.front.grid", 7, "sides.front.grid"),
    ],
)
def test_a_bad_value_is_refused_with_its_field(path, value, field):
    with pytest.raises(Malformed) as caught:
        empty().does("learn", path=path, value=value)
    assert caught.value.field == field


def test_a_corrected_card_counts_from_then_on_and_for_a_round_that_is_undone_and_sailed_again():
    table = in_round("B . . W \n . . . . \n A . . .", players=2)
    ana = table.players[0]
    ana.takes_instead("gold")
    ana.sails("A")
    table.does(
        "correct", field="edition.ports.A", value=BOX["ports"]["A"] | {"income": sample.effect("4 petan")}
    )
    assert ana.held == goods("1 gold, 1 petan")
    ana.undoes()
    ana.sails("A")
    assert ana.held == goods("1 gold, 4 petan")


def test_a_corrected_map_moves_a_and_the_destination_and_forgets_its_lines():
    table = in_round(". . . W \n B . . . \n A C . .")
    table.does(
        "correct",
        field="edition.sides.front.grid",
        value={"columns": 3, "rows": 3, "start": "a2", "destination": "c1"},
    )
    assert table.players[0].sheet.ports == drawn(". . W \n A . . \n B C .")
    assert all(line.needs("bonus") for line in table.voyage.side.lines)
    with refused("off_the_map"):
        table.does(
            "correct",
            field="edition.sides.front.grid",
            value={"columns": 3, "rows": 2, "start": "a2", "destination": "c1"},
        )


def test_a_track_corrected_to_be_shorter_turns_the_rest_into_points():
    table = in_round(holding="5 gold")
    table.does("correct", field="edition.sides.front.tracks.gold", value={"length": 3})
    assert table.players[0].held == goods("3 gold, 4 points")
