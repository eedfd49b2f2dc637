"""What players report against other companion apps."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SET_HIDDEN
from tests.browser.sailing import next_control
from tests.browser.tables import Laid
from tests.serving import Server

BOXES = (
    "(selectors) => selectors.map((each) => document.querySelector(each).getBoundingClientRect().toJSON())"
)


@pytest.fixture
def tally(lay):
    return lay("scorepad", pad="tally")


def test_taps_made_at_once_on_two_phones_all_count(phone, tally):
    phones = [phone().open(tally.url).connected() for _ in range(2)]
    for each in phones:
        each.page.evaluate("""() => { for (let n = 0; n < 15; n++) {
            setTimeout(() => document.getElementById("add-1-2").click(), n * 20) } }""")
    for each in phones:
        expect(each("#total-1")).to_have_text("30")
    assert tally.scores() == [30, 0]


def test_a_move_that_arrives_while_a_finger_is_down_does_not_lose_the_tap(phone, tally):
    ana = phone().open(tally.url).connected()
    ben = phone().open(tally.url).connected()
    ana("#add-1-2").hover()
    ana.page.mouse.down()
    tally.act(1, "add", amount=10)
    expect(ben("#total-1")).to_have_text("10")  # Both screens are pushed together.
    ana.page.wait_for_timeout(100)
    ana.page.mouse.up()
    expect(ana("#total-1")).to_have_text("11")


def test_a_move_comes_with_no_request_and_after_a_change_of_seat_it_is_that_seats_screen(phone, lay):
    table, fetched = lay("saturn"), []
    ana = phone().open(f"{table.url}?seat=1").connected()
    with ana.page.expect_response(lambda response: response.url.endswith("events?screens&seat=2")):
        ana.tap("#chip-2")
    expect(ana(".chip[aria-current]")).to_contain_text("Ben")
    ana.page.on("request", lambda request: table.path in request.url and fetched.append(request.url))
    table.act(2, "correct", field="cards.red", value=17)
    expect(ana("#news")).to_contain_text("to 17")
    assert fetched == []


def test_a_phone_that_was_asleep_catches_up(phone, tally):
    ana = phone().open(tally.url).connected()
    ana.page.evaluate(SET_HIDDEN, True)
    tally.act(1, "add", amount=40)
    ana.page.wait_for_timeout(300)
    assert ana("#total-1").inner_text() == "0"  # Its stream is closed.
    ana.page.evaluate(SET_HIDDEN, False)
    expect(ana("#total-1")).to_have_text("40")


def test_a_tap_on_an_old_screen_does_not_overwrite_newer_play(phone, lay):
    table = lay("voyage")
    ana = phone().sit(table.url, "Ana")
    ana.page.evaluate(SET_HIDDEN, True)
    for seat in (1, 2):
        table.move(seat)
    ana.tap(ana(".port-card").last)
    expect(ana("#notice")).to_contain_text("already moved on")
    expect(ana("#top p")).to_have_text("Round 1 of 8")
    assert table.now()["version"] == 2


def test_another_phones_move_keeps_a_half_typed_number_an_open_sheet_focus_and_scroll(phone, lay):
    table = lay("scorepad", [f"Player {n}" for n in range(1, 21)])
    ana = phone().open(table.url).connected()
    ana.tap("#cell-15-total")
    ana.type("12+")
    scrolled = ana("#board").evaluate("(board) => board.scrollTop")
    table.act(16, "score", field="total", value=9)
    expect(ana("#cell-16-total")).to_have_text("9")
    assert ana("#board").evaluate("(board) => board.scrollTop") == scrolled > 0
    expect(ana("#cell-15-total")).to_contain_class("editing")
    ana.type(["3", "Close"])
    ana.settle()
    assert table.scores()[14] == 15

    ana("#cell-14-total").focus()
    table.act(16, "score", field="total", value=8)
    expect(ana("#announcer")).to_have_text("Player 16: Total 8")
    expect(ana("#cell-14-total")).to_be_focused()

    ana.menu("Players")
    ana("#latecomer").fill("Zo")
    table.act(16, "score", field="total", value=7)
    expect(ana("#cell-16-total")).to_have_text("7")
    expect(ana("#latecomer")).to_be_focused()
    ana.page.keyboard.type("e\n")
    expect(ana("#cell-21-total")).to_have_attribute("data-label", "Zoe · Total")


def test_a_lost_connection_is_shown_and_its_taps_are_sent_later_once_each(phone, tally):
    ana = phone().open(tally.url).connected()
    ana.context.set_offline(True)
    expect(ana("#offline")).to_contain_text("No connection")
    for control in ("#add-1-2", "#add-1-3", "#add-2-1"):
        ana.touch(control)
    expect(ana("#offline")).to_contain_text("3 taps are kept")
    assert ana.faults() == []
    ana.context.set_offline(False)
    expect(ana("#offline")).to_be_hidden()
    expect(ana("#total-2")).to_have_text("-1")
    assert [action["args"]["amount"] for action in tally.log()] == [1, 5, -1]


def test_a_tap_whose_answer_was_lost_is_retried_and_applied_once(phone, server, tally):
    ana, sent = phone().open(tally.url).connected(), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        if len(sent) > 1:
            return route.continue_()
        headers = route.request.all_headers() | {"origin": server.url}
        assert route.fetch(url=route.request.url.replace(ana.origin, server.url), headers=headers).ok
        return route.abort()

    ana.page.route("**/act", lose_the_first_answer)
    ana.tap("#add-1-3")
    assert len(sent) == 2
    assert tally.scores() == [5, 0]


@pytest.mark.parametrize("gap_ms", [0, 120])
def test_a_double_tap_makes_one_move(phone, lay, gap_ms):
    table = lay("voyage", ["Ana"])
    ana = phone().open(table.url).connected()
    box = ana(".port-card").first.bounding_box()
    ana.double_tap(box["x"] + 20, box["y"] + 40, gap_ms)
    expect(ana("#top p")).to_have_text("Round 1 of 8")
    ana.settle()
    assert [action["type"] for action in table.log()] == ["destination"]


def test_back_and_reload_repeat_nothing(phone):
    ana = phone().start("Score pad", ["Ana"], "Running tally")
    ana.tap("#add-1-3")
    ana.menu("Rules")
    ana.page.go_back()
    ana.page.reload()
    expect(ana("#total-1")).to_have_text("5")
    assert ana("#version").input_value() == "1"


def test_undo_takes_back_only_ones_own_move_and_all_of_it(phone, lay):
    table = lay("voyage", ["Ana", "Ben", "Cy"])
    ana, ben = phone().sit(table.url, "Ana"), phone().sit(table.url, "Ben")
    before = table.now()["state"]["sheets"][0]
    for each in (ana, ben):
        each.tap(next_control(each))
    bens = table.now()["state"]["sheets"][1]
    ana.tap("Undo")
    expect(ana(".ask")).to_contain_text("Pick your destination")
    assert table.now()["state"]["sheets"][:2] == [before, bens]
    expect(ana("#undo")).to_be_disabled()


def test_undo_on_a_shared_pad_takes_back_this_phones_entry(phone, tally):
    one, other = phone().open(tally.url).connected(), phone().open(tally.url).connected()
    one.tap("Ana +5")
    other.tap("Ana +1")
    expect(one("#total-1")).to_have_text("6")
    one.tap("Undo")
    assert tally.scores() == [1, 0]


def test_a_killed_server_and_a_closed_tab_lose_neither_the_game_nor_a_waiting_tap(phone, tmp_path):
    with Server(tmp_path / "data") as server:
        table = Laid(server, "scorepad", pad="tally")
        ana, ben = (phone(server.port).open(table.url).connected() for _ in range(2))
        ana.tap("Ana +5")
        address = ana.page.url
        server.kill()
        ana.touch("Ana +1")
        expect(ana("#offline")).to_contain_text("1 tap is kept")
        expect(ben("#offline")).to_contain_text("No connection")
        ana.page.close()
        server.start()
        ana.new_tab()
        ana.open(address)
        expect(ben("#total-1")).to_have_text("6")
        expect(ben("#offline")).to_be_hidden()
        assert table.scores() == [6, 0]


def test_our_keypad_has_a_minus_and_never_covers_the_box(phone, lay):
    table = lay("scorepad", [f"Player {n}" for n in range(1, 9)])
    ana = phone().open(table.url).connected()
    ana.tap("#cell-7-total")
    assert ana.page.evaluate("document.activeElement.tagName") != "INPUT"
    for keys, shown in (("−4", "−4"), (".1+.2", "0.1+0.2 = 0.3")):
        # At one instant, since the answer to the last entry may redraw the box at any time.
        cell, keypad = ana.page.evaluate(BOXES, [".editing", "#keypad"])
        assert 0 < cell["y"] < cell["y"] + cell["height"] <= keypad["y"] + 1
        ana.type(keys)
        expect(ana("#keypad-sum")).to_have_text(shown)
        assert ana.faults() == []
        ana.type(["Enter"])
    ana.settle()
    assert table.scores()[6:] == [-4, 0.3]


def test_ties_are_placed_1_1_3_and_a_tie_break_can_be_recorded(phone, lay):
    table = lay("voyage", ["Ana", "Ben", "Cy"], "score")
    ana = phone().open(table.url).connected()
    ana.tap(".cell")
    for figure in ["20+6", "0", "0", "0", "10", "10", "3x2", "0", "25", "0", "0", "0"]:
        ana.page.keyboard.type(f"{figure}\n")
    ana.settle()
    assert ana.faults() == []
    ana.tap("Finish game")
    expect(ana(".place")).to_have_text(["Place 1", "Place 1", "Place 3"])
    expect(ana(".finisher-head small")).to_have_text(
        ["Captain just set sail"] * 2 + ["Captain with big mouth"]
    )
    ana.tap("Break the tie for Ben")
    expect(ana(".result-head h2")).to_have_text("Ben wins with 26")
    assert [row["place"] for row in table.now()["result"]] == [2, 1, 3]
    ana.tap("Undo the tie-break")
    expect(ana(".result-head h2")).to_have_text("Ana and Ben share the win with 26")
