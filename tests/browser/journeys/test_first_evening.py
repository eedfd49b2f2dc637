"""A first evening: four friends, Era of Voyage, some mistakes, and a rematch."""

from statistics import median

import pytest
from playwright.sync_api import expect

from tests.browser.sailing import CARDS, next_control, play_round, stage, turn_up
from tests.browser.tables import Begun


def invite(ana, phone):
    """Ben and Zoë scan and tap their names. Ana did not list Dev, who types his."""
    ana.touch("Invite phones")
    expect(ana("#sheet .qr").first).to_be_in_viewport(ratio=1)
    link = ana("#sheet .url").first.get_attribute("href")
    ana.touch("#sheet [data-close]")
    ben, zoe, dev = phone(color_scheme="dark").sit(link, "Ben"), phone().sit(link, "Zoë"), phone().open(link)
    dev.connected().touch("Not listed")
    expect(dev("#newcomer")).to_be_focused()
    dev.page.keyboard.type("Dev")
    assert dev.faults() == []
    dev.tap("Sit down")
    expect(dev(".chip[aria-current]")).to_contain_text("Dev")
    expect(ana(".chip")).to_have_count(4)
    assert (ben.taps, zoe.taps, dev.taps) == (1, 1, 2)
    return ben, zoe, dev.connected()


def blunder(ben, ana):
    """He takes the wrong port, is refused a far cell, and takes it all back, while Ana plays on."""
    before = ben("#board").inner_text()
    ben.tap(ben(".port-card").last)
    ben.tap("#square-d2")
    expect(ben("#notice")).to_contain_text("must share an edge")
    ben.tap(ben(".square.lit").last)
    ana.tap(next_control(ana))
    for _ in range(2):
        ben.tap("#undo")
    expect(ben(".ask")).to_contain_text("Pick a port")
    assert ben("#board").inner_text() == before
    expect(ana(".ask")).to_contain_text("Place")


def test_friends_join_play_a_round_with_a_blunder_and_go_on_to_a_rematch(phone):
    ana = phone().start("Era of Voyage", ["Ana", "Ben"], edition="House edition")
    ben = phone().sit(ana.link("Join the group"), "Ben")
    assert play_round(ana, ben) == [1, 1]
    blunder(ben, ana)
    assert max(play_round(ana, ben)) <= 10
    ana.menu("End now")
    ana.tap("Rematch")
    ben.tap("Join the rematch")
    expect(ben(".chip[aria-current]")).to_contain_text("Ben")
    assert ben.page.url == ana.page.url


@pytest.mark.full
def test_a_first_evening(phone, server):
    ana = phone().start("Era of Voyage", ["Ana", "Ben", "Zoë"], "Enter ours", edition="House edition")
    assert ana.taps == 3
    assert ana.page.evaluate("[isSecureContext, location.hostname]") == [False, "table.local"]
    table = Begun(server, ana)
    everybody = (ana, *invite(ana, phone))
    _, ben, zoe, dev = everybody
    examined, taps = set(), []

    def examine(each):
        assert each.needs_scrolling() == []
        kind = (each is ana, each(".ask b").inner_text()[:5])
        if each in (ana, ben) and kind not in examined:
            examined.add(kind)
            assert each.faults() == []

    turn_up(CARDS[0], *everybody)
    expect(ben(".port-card b")).to_have_text(list(CARDS[0]))
    assert play_round(*everybody, each_screen=examine) == [1, 1, 1, 1]
    assert ana.faults() == []
    before = ana.taps
    turn_up(CARDS[1], *everybody)
    taps += play_round(*everybody, each_screen=examine)
    assert ana.taps - before <= 10  # With the three letters.

    ana.tap("#b")
    expect(ana("#notice")).to_contain_text("B has already come up since the last shuffle. Rule V3")
    ana.tap("Rule")
    expect(ana(":target")).to_contain_text("The game lasts 8 rounds")
    ana.page.go_back()
    for away in (zoe, dev):  # They are passed for from here on.
        away.page.goto("about:blank")
    for number, letters in enumerate(CARDS[2:], 2):
        turn_up(letters, ana.connected(), ben)
        assert stage(ana) == stage(ben) == f"Round {number} of 8"
        for seat in (3, 4):
            table.act(seat, "pass")
        if number == 2:
            blunder(ben, ana)
        taps += play_round(ana, ben, each_screen=examine)
        for each in (ana, ben):
            expect(each("#top p")).not_to_contain_text(f"Round {number}")
    assert max(taps) <= 10
    assert median(taps) <= 7  # Which leaves room to enter three letters.

    score = table.scores()[0]
    assert table.scores()[1] == score > table.scores()[2]  # Ben's mistakes have left no trace.
    for each in (ana, ben):
        expect(each(".result-head h2")).to_have_text(f"Ana and Ben share the win with {score}")
        assert each.faults() == []
    ben.tap("History")
    expect(ben(".play")).to_contain_text(["Era of Voyage"])
    expect(ben(".play .won")).to_contain_text([f"Ana\xa0{score}", f"Ben\xa0{score}"])
    assert ben.faults() == []
    ben.page.go_back()

    ana.tap("Rematch")
    expect(ben("#onward")).to_have_text("Join the rematch")
    assert ben.faults() == []
    ben.tap("Join the rematch")
    zoe.open(table.path).tap("Rematch")
    dev.open("/").tap("Era of Voyage")  # The first on his home page is the one under way.
    for each, name in zip(everybody, ("Ana", "Ben", "Zoë", "Dev"), strict=True):
        expect(each("#top p")).to_contain_text("Setting out")
        expect(each(".chip[aria-current]")).to_contain_text(name)
        assert each.page.url == ana.page.url
