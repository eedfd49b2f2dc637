"""A club imports its history, runs three tables of different games at once, and shares a result."""

from contextlib import contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import shelf_tour
from tests.browser.sharing_tour import drawn
from tests.browser.shelf_tour import LAST_TIME, at_set_up, person


@contextmanager
def within(taps, phone):
    """From Home to a running table. Typing is free, but the tap that reaches a text box is not."""
    before = phone.open("/").taps
    yield
    phone.connected()
    assert phone.taps - before <= taps


def find(phone, typed, game):
    phone.touch(phone.page.get_by_label("Find a game"))
    phone.page.keyboard.type(typed)
    phone.tap(phone("#found .tile").filter(has_text=game))


def finish(phone, url, scores):
    phone.open(url).connected().tap(phone(".cell").first)
    for score in scores:
        phone.type([*score, "Enter"])
    phone.settle()
    phone.tap("Finish game")
    expect(phone(".result-head")).to_be_visible()


def test_a_club_runs_three_tables_at_once_within_the_tap_budgets_and_shares_a_result(phone):
    host = shelf_tour.move_in(phone())
    expect(host(".tile b").first).to_have_text("Lantern Row")
    assert host.faults() == []

    with within(2, host):
        host.tap("Play again")
        host.tap("Start")
    expect(host("#top h1")).to_have_text("Lantern Row")
    expect(host(".scorer bdi")).to_have_text(LAST_TIME)

    five = ["Yusuf", "Lu", "Wen", "Noé", "Sam"]
    with within(8, host):
        find(host, "short w", "Short Walk")
        expect(at_set_up(host)("[name=player]:checked")).to_have_count(0)
        for name in five:
            host.touch(person(host, name))
        host.tap("Start")
    expect(host(".scorer bdi")).to_have_text(five)
    short_walk = host.page.url

    four = ["Vic", "Priya", "Uma", "Tove"]
    with within(8, host):
        host.tap("Flood Watch")
        expect(at_set_up(host).named("Final scores · Co-op or solo")).to_be_in_viewport()
        for name in four:
            host.touch(person(host, name))
        expect(host("#roles option")).to_have_count(len(shelf_tour.ROLES))
        host.touch(host.page.get_by_label("Role or faction of Priya"))
        host.page.keyboard.type("Medic")
        assert host.faults() == []
        host.tap("Start")
    flood_watch = host.page.url

    host.open("/")
    expect(host("h2:text('Under way') + ul b")).to_have_text(["Flood Watch", "Short Walk", "Lantern Row"])
    finish(host, short_walk, ["9", "4", "7", "8", "6"])
    expect(host(".result-head h2")).to_have_text("Lu wins with 4")  # The import said that the lowest wins.

    host.tap("Share")
    expect(drawn(host)("main")).to_contain_text("Lu wins with 4. 1st Lu (4), 2nd Sam (6)")
    with host.page.expect_download() as download:
        host.touch("Save picture")
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
    host.open("/").tap("Tonight")
    expect(host("main")).to_contain_text("Short Walk")

    # The worst case: the game is not on Home, and the people from another table are ticked already.
    host.open(flood_watch).connected().tap("We won")
    host.tap("Finish game")
    with within(8, host):
        find(host, "oddity 77", "Oddity 77")
        expect(at_set_up(host)("[name=player]:checked")).to_have_count(4)
        host.touch("Clear")
        for name in five[:4]:
            host.touch(person(host, name))
        host.tap("Start")
    expect(host(".scorer bdi")).to_have_text(five[:4])


@pytest.mark.full
def test_the_shelf_and_set_up_have_no_faults(phone, server):
    host = phone()
    assert {name: faults for name in shelf_tour.tour(host, server) if (faults := host.faults())} == {}
