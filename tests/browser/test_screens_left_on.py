"""The big screen, and keeping a screen awake."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.phones import SET_HIDDEN
from tests.browser.racing import caught_up
from tests.sweeps import sweep

TV = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}
TABLET = {"viewport": {"width": 1024, "height": 768}}
# The real lock, with each one that is granted kept in sight.
WATCH_LOCKS = """
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.locks = [];
    navigator.wakeLock.request = (kind) => request(kind).then((lock) => locks.push(lock) && lock);
"""


def scanned(screen):
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(screen.page.screenshot())))
    return code.text


@pytest.mark.parametrize(
    ("display", "players", "least_px"), sweep([(TV, 4, 40), (TV, 6, 40), (TABLET, 2, 28)], [(TV, 6, 40)])
)
def test_the_big_screen_shows_the_whole_table_large_and_follows_it(phone, lay, display, players, least_px):
    table = lay("voyage", [f"Player {n + 1}" for n in range(players)])
    screen = phone(**display).open(phone().open(table.url).link("Watch")).connected()
    with screen.asleep():
        table.let_bots_play(until=lambda position: position.state.round == 2)
    expect(screen("#top p")).to_have_text("Round 2 of 8")
    table.move(1)
    caught_up(screen, table)
    expect(screen(".chart")).to_have_count(players)
    assert screen.needs_scrolling() == []
    for part in screen(".chart, .stocks, .chip, .doorway").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert screen(".port b").first.bounding_box()["height"] >= least_px
    assert screen.faults() == []


def test_only_the_big_screens_own_link_shows_the_code_to_play(phone, lay):
    table = lay("scorepad", pad="tally")
    ana = phone().open(table.url)
    watch = ana.link("Watch")
    assert scanned(phone(**TV).open(watch).connected()) == watch
    screen = phone(**TV).open(ana.link("Big screen")).connected()
    screen.page.reload()
    friend = phone().open(scanned(screen.connected())).connected()
    friend.tap("Ben +5")
    expect(screen("#total-2")).to_have_text("5")


def test_the_wake_lock_is_held_during_play_and_taken_again_on_return(phone, lay, server):
    table = lay("scorepad", pad="tally")
    ana = phone(permissions=["screen-wake-lock"])
    ana.origin = server.url  # Loopback is a secure context, as HTTPS is.
    ana.page.add_init_script(WATCH_LOCKS)

    def expect_released(*states):
        ana.page.wait_for_function(
            "(states) => `${locks.map((lock) => lock.released)}` === `${states}`", arg=states
        )

    ana.open(table.url).connected()
    expect_released(False)
    ana.page.evaluate(SET_HIDDEN, True)
    expect_released(True)
    ana.page.evaluate(SET_HIDDEN, False)
    expect_released(True, False)
    table.act(None, "finish")
    expect_released(True, True)
    expect(ana("#awake")).to_have_count(0)


def test_on_plain_http_a_video_in_view_plays_for_as_long_as_the_game(phone, lay):
    table = lay("scorepad", pad="tally")
    ana = phone().open(table.url).connected()
    assert ana.page.evaluate("navigator.wakeLock") is None
    expect(ana("#awake")).to_have_js_property("videoWidth", 2)
    expect(ana("#awake")).to_be_in_viewport(ratio=1)
    for hidden in (True, False):
        ana.page.evaluate(SET_HIDDEN, hidden)
        expect(ana("#awake")).to_have_js_property("paused", hidden)
    table.act(None, "finish")
    expect(ana("#awake")).to_have_js_property("paused", True)


def test_a_screen_that_has_fallen_behind_skips_to_the_latest(phone, lay):
    table = lay("scorepad", mode="score", pad="tally")
    screen, alerts = phone().open(table.url).connected(), []
    screen.page.on("dialog", lambda alert: alerts.append(alert))
    with screen.page.expect_event("dialog"):  # It stops the page, as a slow drawing would.
        screen.page.evaluate("""() => {
            window.drawn = 0;
            document.getElementById("table").addEventListener("shown", () => window.drawn++);
            setTimeout(alert);
        }""")
    for _ in range(20):
        table.act(1, "add", amount=1)
    alerts[0].accept()
    caught_up(screen, table)
    assert screen.page.evaluate("window.drawn") < 10
