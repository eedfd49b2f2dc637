"""ShipRace's screens, for `make screenshots`."""

from playwright.sync_api import expect

from tests.browser.entering import open_whole, save
from tests.browser.racing import CREW, caught_up, crowded, mid_race, put, tick
from tests.browser.tables import Laid


def tour(phone, server):
    yield from _a_race(phone, server)
    yield from _other_tables(phone, server)
    yield from _own_box(phone, server)
    yield from _big_screen(phone, server)


def _a_race(phone, server):
    table = Laid(server, "shiprace", CREW[:3])
    phone.open(table.url).connected()
    yield "shiprace-start"
    phone.tap("#dump")
    phone.touch("#open-mayday")
    yield "shiprace-mayday"
    table = mid_race(Laid(server, "shiprace", CREW[:3]))
    phone.open(table.url).connected()
    yield "shiprace-race"
    phone.touch("#open-attack")
    yield "shiprace-attack"
    phone.touch("#open-typhoon")
    yield "shiprace-target"
    phone.tap("#typhoon-3")
    yield "shiprace-bonus"
    phone.tap("#sail-5")
    yield "shiprace-refusal"
    phone.touch("#notice button")
    phone.touch("#open-protect")
    yield "shiprace-proofs"
    phone.menu("Correct")
    phone.touch(phone("#sheet .pill").first)
    expect(phone("#sheet .values")).to_have_count(2)
    yield "shiprace-correct"
    table = Laid(server, "shiprace", CREW[:3])
    table.let_bots_play()
    phone.open(table.url).connected()
    phone(".recap").scroll_into_view_if_needed()
    yield "shiprace-result"


def _other_tables(phone, server):
    for spaces, ships in ((20, 2), (90, 4), (150, 8)):
        table = crowded(Laid(server, "shiprace", CREW[:ships], friendly=True), spaces)
        phone.open(table.url).connected()
        yield f"shiprace-{spaces}-spaces"
    phone.touch("#open-attack")
    phone.touch("#open-seasick")
    yield "shiprace-seven-targets"
    table = Laid(server, "shiprace", CREW[:3], "score")
    table.act(2, "score", field="place", value=1)
    phone.open(table.url).connected()
    yield "shiprace-score-only"


def _own_box(phone, server):
    table = Laid(server, "shiprace", CREW[:3], edition="own")
    phone.open(table.url).connected()
    yield "shiprace-own-box"
    for seat, space in enumerate((20, 0, 5), 1):
        put(table, seat, space=space, wind="yes")
    caught_up(phone, table)
    for name, keys in {
        "other-sail": "#open-sails",
        "landed": "#sail-9",
        "island": "#mark-island",
        "extra-wind": "#back-island #mark-wind",
        "harbour": "#open-attack #open-shark #shark-3",
        "drift": "#answer-2 #open-attack #open-broken_mast #broken_mast-1",
        "float": "#answer-7",
    }.items():
        for key in keys.split():
            phone.tap(key)
        yield f"shiprace-own-{name}"
    for name, path, numbers in (
        ("The island's space", "spaces", [40]),
        ("The Extra Wind list", "extra_wind", [9, 22]),
        ("The set of sail cards", "sails", [3, 5]),
    ):
        open_whole(phone, name)
        tick(phone, path, numbers)
        yield f"shiprace-enter-{path}"
        save(phone)


def _big_screen(phone, server):
    table = mid_race(Laid(server, "shiprace", CREW[:4]))
    link = phone.open(table.url).link("Big screen")
    phone.page.set_viewport_size({"width": 1280, "height": 720})
    phone.open(link).connected()
    table.act(1, "attack", card="typhoon", target=3)
    caught_up(phone, table)
    yield "shiprace-big-screen"
    table.let_bots_play()
    expect(phone(".recap")).to_be_visible()
    yield "shiprace-big-screen-result"
