"""The view models: the track's shape, the ships on it, the controls and the chart."""

from itertools import combinations, pairwise
from math import dist

import pytest

from assistant.engine.ui import Panel
from assistant.engine.ui.frame import Viewer, frame
from assistant.games.shiprace.edition import LENGTHS, Edition
from assistant.games.shiprace.rules.state import LINES_A_PAGE
from assistant.games.shiprace.screen import chart
from assistant.games.shiprace.screen.track import HEIGHT, WIDTH
from assistant.games.shiprace.screen.track import track as draw_track
from tests.games.shiprace.table import ANA, BEN, CY, DI, GAME, Table, racing


def panels(table):
    return {it.name: it for it in GAME.screen(table.race, None).controls if isinstance(it, Panel)}


def view(table):
    return GAME.screen(table.race, None).view


def test_on_a_board_of_any_length_the_spaces_are_in_the_sea_in_order_and_apart():
    for spaces in LENGTHS:
        track = draw_track(Edition(spaces), spaces)
        points, edge = [(spot.x, spot.y) for spot in track.spots], track.stone / 2
        assert len(points) == spaces + 1
        assert all(edge <= x <= WIDTH - edge and edge <= y <= HEIGHT - edge for x, y in points)
        assert min(dist(*pair) for pair in combinations(points, 2)) >= track.stone >= 10
        assert max(dist(*pair) for pair in pairwise(points[1:-1])) < 3 * track.stone


def test_a_ship_glides_through_every_space_of_its_move():
    table = racing(3, 12).attack("shark", BEN)
    spots = view(table).track.spots
    passed = [12, 11, 10, 9, 10, 11, 12, 13, 14]
    assert view(table).boats[1].glides.split() == [f"{spots[n].x},{spots[n].y}" for n in passed]


def test_the_bonus_glides_from_where_the_attack_had_put_the_ship():
    table = racing(3, 18).attack("broken_mast", BEN)
    stood = view(table).boats[1].at
    table.do("ship_race", BEN)
    trail = view(table).boats[1].glides.split()
    assert (trail[0], len(trail)) == (stood, len(range(15, 29)))


def test_targets_who_cannot_be_attacked_are_dimmed_with_the_reason():
    table = racing(1, 0, 5, 6, 7).put(CY, trouble="pirates").put(DI, proofs=["shark_proof"])
    assert [(key.is_available, key.note) for key in panels(table)["shark"].keys] == [
        (False, "In harbour"),
        (False, "Pirates"),
        (False, "Has proof"),
        (True, ""),
    ]


def test_with_one_rival_the_card_is_the_attack():
    shown = panels(racing(1, 2))
    assert list(shown) == ["attack", "protect"]
    assert all(key.tap.legal for key in shown["attack"].keys)


def test_mayday_is_one_tap_unless_several_could_call_it():
    assert view(Table(2).play("dump")).call.tap.legal
    assert view(Table(3).play("dump")).call.opens == "mayday"
    assert view(racing(1, 2).play("dump")).call is None


def test_each_deck_shows_wind_or_trouble_then_what_is_owed_then_proofs():
    table = Table(3).put(BEN, wind="yes").put(CY, wind="yes", trouble="typhoon", missed_turns=1)
    table.put(CY, proofs=["shark_proof"])
    assert [[picture.name for picture in deck.pictures] for deck in view(table).decks] == [
        ["Waiting for Wind"],
        ["Wind"],
        ["Typhoon", "Misses a turn", "Shark Proof"],
    ]


def test_the_chart_follows_each_ship_turn_by_turn():
    table = Table(2, {"spaces": 20, "extra_wind": [], "floats": []})
    table.play("save", card="wind").play("dump").sail(7).attack("shark", ANA).sail(7).play("dump")
    table.sail(7).play("dump").sail(7)
    drawn = frame(table.timeline, Viewer()).outcome.recap.it
    ana, ben = drawn.lines
    assert ana.story.startswith("Turn 3: space 7. Turn 4: Shark, space 4. Turn 5: space 11.")
    assert ben.story == "Stayed at the dock."
    corners = ana.points.split()
    assert (corners[0], corners[-1]) == (f"{chart.LEFT},{chart.BOTTOM}", f"{chart.RIGHT},{chart.TOP}")
    assert [mark.icon for mark in drawn.attacks] == ["sea-shark"]
    assert "over 9 turns" in drawn.words


@pytest.mark.parametrize("space", [0, 20, 39])
def test_the_charts_letters_never_touch_or_leave_it(space):
    flags = sorted(line.flag for line in chart.chart(racing(*[space] * 6).race).lines)
    assert chart.TOP <= flags[0] <= flags[-1] <= chart.BOTTOM
    assert min(below - above for above, below in pairwise(flags)) >= chart.FLAG


def test_a_race_in_which_nobody_moved_has_no_chart():
    table = Table(2)
    table.do("finish")
    assert frame(table.timeline, Viewer()).outcome.recap is None


def test_a_long_race_keeps_its_whole_history_without_copying_it():
    table = racing(1, 2, board={"spaces": 150, "extra_wind": []})
    for _ in range(3 * LINES_A_PAGE):
        before = table.race.logbook
        table.sail(1)
    log = table.race.logbook
    assert [sighting.turn for sighting in log] == [0, 0, *range(1, 3 * LINES_A_PAGE + 1)]
    assert log.full_pages is before.full_pages
    assert "logbook" not in GAME.describe(table.race)
