"""Taps made with the connection really cut, on plain HTTP. Each is applied once, or shown as refused."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.installing import until
from tests.browser.racing import CREW

STORED = """() => new Promise((resolve) => {
    indexedDB.open("tableside").onsuccess = ({ target }) => {
        const taps = target.result.transaction("taps").objectStore("taps");
        taps.count().onsuccess = ({ target }) => resolve(target.result);
    };
})"""
KEEP = """(tap) => new Promise((oncomplete) => {
    indexedDB.open("tableside").onsuccess = ({ target }) => {
        const writing = Object.assign(target.result.transaction("taps", "readwrite"), { oncomplete });
        writing.objectStore("taps").put(tap);
    };
})"""
WATCH_BUZZES = "window.buzzes = 0; navigator.vibrate = () => buzzes++"


@pytest.fixture
def tally(lay):
    return lay("scorepad", pad="tally")


def amounts(table):
    return [action["args"].get("amount") for action in table.log()]


def test_two_phones_cut_off_in_mid_game_lose_nothing(phone, link, tally):
    ana, ben = (phone(link.port).open(tally.url).connected() for _ in range(2))
    ana.tap("Ana +5")
    link.set("cut")
    for each, taps in ((ana, ["Ana +1", "Ana +5"]), (ben, ["Ben +5", "Ana +1", "Ben −1"])):
        for tap in taps:
            each.touch(tap)
        expect(each("#offline")).to_have_text(f"No connection. {len(taps)} taps are kept for later.")
    expect(ana("#total-1")).to_have_attribute("data-waiting", "+6")
    expect(ben("#total-2")).to_have_attribute("data-waiting", "+4")
    link.set("open")
    for each in (ana, ben):
        expect(each(".stepper .cell")).to_have_text(["12", "4"])
        expect(each("#offline, [data-waiting]").locator("visible=true")).to_have_count(0)
        assert each.page.evaluate(STORED) == 0
    assert len(tally.log()) == 6


@pytest.mark.parametrize(("mode", "arrived"), [("deaf", [5]), ("busy", [])])
def test_a_write_that_is_not_answered_or_gets_a_503_is_kept_and_applied_once(
    phone, link, tally, mode, arrived
):
    ana = phone(link.port).open(tally.url).connected()
    link.set(mode)
    ana.touch("Ana +5")
    ana.touch("Ana +1")
    expect(ana("#offline")).to_contain_text("2 taps are kept")
    ana.page.reload()
    expect(ana("#offline")).to_contain_text("2 taps are kept")
    assert amounts(tally) == arrived
    link.set("open")
    expect(ana("#total-1")).to_have_text("6")
    assert amounts(tally) == [5, 1]
    assert link.writes > 2


def test_two_tabs_share_one_outbox_in_the_order_of_their_taps(phone, link, tally):
    ana = phone(link.port).open(tally.url).connected()
    first = ana.page
    ana.new_tab()
    tabs = [first, ana.open(first.url).connected().page]
    link.set("cut")
    for count, control in enumerate(["#add-1-2", "#add-1-3", "#add-1-1", "#add-1-3"], 1):
        tabs[count % 2].locator(control).tap()
        for tab in tabs:
            expect(tab.locator("#offline")).to_contain_text(f"{count} tap")
    link.set("open")
    for tab in tabs:
        expect(tab.locator("#total-1")).to_have_text("10")
        expect(tab.locator("#offline")).to_be_hidden()
    assert amounts(tally) == [1, 5, -1, 5]


@pytest.mark.parametrize("elsewhere", ["the rules", "another table"])
def test_any_page_sends_what_a_closed_tab_left(phone, link, lay, tally, elsewhere):
    ana, watcher = phone(link.port).open(tally.url).connected(), phone().open(tally.url)
    link.set("busy")
    ana.touch("Ana +5")
    expect(ana("#offline")).to_contain_text("1 tap is kept")
    ana.page.close()
    ana.new_tab()
    if elsewhere == "the rules":
        expect(ana.open("/rules/voyage")("#backlog")).to_contain_text("1 tap waits")
    else:
        ana.open(lay("voyage").url).connected()
    link.set("open")
    expect(watcher("#total-1")).to_have_text("5")
    expect(ana("#backlog")).to_be_hidden()
    assert amounts(tally) == [5]


def test_taps_that_the_first_release_kept_are_taken_over(phone, tally):
    ana = phone().open(tally.url).connected()
    path = ana("#table").get_attribute("data-path")
    for order, amount in ((2, 30), (1, 7)):
        move = json.dumps({"type": "add", "seat": 1, "args": {"amount": amount}})
        kept = {"fields": {"move": move, "id": f"old{amount}"}, "order": order, "control": "add-1-2"}
        ana.page.evaluate(
            "([key, tap]) => { localStorage[key] = tap }", [f"tap:{path}:old{amount}", json.dumps(kept)]
        )
    ana.page.reload()
    expect(ana("#total-1")).to_have_text("37")
    assert amounts(tally) == [7, 30]
    assert ana.page.evaluate("localStorage.length") == 0


def test_a_tap_that_release_7f27974_kept_is_sent(phone, lay):
    table = lay("scorepad")
    ana = phone().open(table.url).connected()
    action = '{"type":"score","seat":1,"args":{"field":"total","value":"12"}}'
    tap = {"id": "old", "path": table.path, "group": table.group["id"], "title": "Score pad", "order": 1}
    shown = {"control": "cell-1-total", "text": "12", "label": "Ana · Total: 12"}
    ana.page.evaluate(KEEP, tap | shown | {"fields": {"action": action, "id": "old"}})
    ana.page.reload()
    expect(ana("#version")).to_have_value("1")
    assert table.scores() == [12, None]


def test_with_no_storage_at_all_taps_still_wait_in_memory(phone, link, tally):
    ana = phone(link.port)
    ana.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('forbidden') }")
    ana.open(tally.url).connected()
    link.set("cut")
    ana.touch("Ana +5")
    expect(ana("#offline")).to_contain_text("1 tap is kept")
    link.set("open")
    expect(ana("#total-1")).to_have_text("5")
    assert amounts(tally) == [5]


def test_a_pad_goes_on_for_round_after_round_and_undo_takes_back_the_last_entry(phone, link, lay):
    table = lay("scorepad", pad="rounds")
    ana = phone(link.port).open(table.url).connected()
    link.set("cut")
    for number in range(1, 6):
        ana.touch(f"#cell-1-{number}")
        ana.page.keyboard.type(f"{number}+1\n10\n")
    expect(ana(".cell.pending")).to_have_text([text for n in range(2, 7) for text in (str(n), "10")])
    ana.touch("Undo")
    expect(ana("#cell-2-5")).to_have_text("–")
    assert ana.faults() == []
    link.set("open")
    until(ana, f"async () => await ({STORED})() === 0")
    expect(ana("tfoot b")).to_contain_text(["20", "40"])
    expect(ana("#offline")).to_be_hidden()
    assert table.scores() == [20, 40]
    expect(ana("#refused")).to_be_hidden()


def test_refused_taps_are_shown_through_a_reload_until_they_are_redone_or_dropped(phone, link, lay):
    table = lay("scorepad")
    ana = phone(link.port).open(table.url).connected()
    link.set("cut")
    ana.touch("#cell-1-total")
    ana.page.keyboard.type("12\n34\n")
    table.act(None, "abandon")
    link.set("open")
    expect(ana("#refused")).to_contain_text("2 taps were not used")
    for page in ("/rules/scorepad", table.url):
        ana.open(page).touch("#refused")
        expect(ana("#refusals b")).to_have_text(["Ana · Total: 12", "Ben · Total: 34"])
        expect(ana("#refusals p")).to_have_text(["This game has ended. Reopen it to go on."] * 2)
        assert ana.faults() == []
    ana.touch("Redo: Ana")
    expect(ana("#refusals b")).to_have_text(["Ben · Total: 34", "Ana · Total: 12"])
    table.act(None, "reopen")
    ana.touch("Redo: Ben")
    expect(ana("#refusals li")).to_have_count(1)
    ana.touch("Drop: Ana")
    expect(ana("#refused")).to_be_hidden()
    expect(ana(".cell")).to_have_text(["–", "34"])
    assert table.scores() == [None, 34]
    assert ana.page.evaluate(STORED) == 0


def test_a_move_that_went_stale_while_it_waited_can_be_redone_on_the_game_as_it_is(phone, link, lay):
    table = lay("shiprace", CREW[:2])
    ana = phone(link.port).open(table.url).connected()
    link.set("cut")
    ana.touch("#dump")
    table.act(1, "pass")
    table.act(2, "pass")
    link.set("open")
    ana.touch("#refused")
    expect(ana("#refusals p")).to_contain_text("already moved on")
    ana.touch("Redo")
    expect(ana("#version")).to_have_value("3")
    assert [(action["seat"], action["type"]) for action in table.log()][-1] == (1, "dump")


def test_the_nudge_comes_only_if_asked_for_and_only_on_ones_own_turn(phone, lay):
    table = lay("shiprace", CREW[:3])
    ben = phone()
    ben.page.add_init_script(WATCH_BUZZES)
    ben.open(f"{table.url}?seat=2").connected()

    def play(*seats):
        for seat in seats:
            table.act(seat, "pass")
            expect(ben("#version")).to_have_value(str(table.now()["version"]))
        return ben.page.evaluate("buzzes")

    assert play(1, 2) == 0
    ben.menu("Nudge me")
    expect(ben("[data-nudge]")).to_have_attribute("aria-pressed", "true")
    ben.page.reload()
    expect(ben("[data-nudge]")).to_have_attribute("aria-pressed", "true")
    ben.touch("#top")
    assert play(3) == 0
    assert play(1) == 1
    expect(ben.page).to_have_title("Your turn · ShipRace · Tableside")
    assert play(2) == 1
    expect(ben.page).to_have_title("ShipRace · Tableside")
