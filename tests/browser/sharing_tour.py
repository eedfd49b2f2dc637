"""Sharing a result, Tonight and The year, for `make screenshots`."""

import datetime
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.history_tour import NAMES, Evenings


def drawn(phone):
    expect(phone("#picture")).to_have_js_property("naturalWidth", 1080)
    return phone


def tour(phone, server):
    group = Evenings(server, "scorepad", NAMES)
    phone.open(group.group["url"]).open(f"/g/{group.group['id']}/").tap("Tonight")
    yield "tonight-empty"
    for night in range(14):
        play = {
            "game": ("Orchard Lane", "Orchard Lane", "Hot Potato")[night % 3],
            "date": str(datetime.date(2024, 11, 5) + datetime.timedelta(days=night**2 + night)),
            "minutes": 40 + 5 * night if night % 4 else None,
            "players": [{"name": it, "score": 20 + night * (7 + at * 4) % 41} for at, it in enumerate(NAMES)],
        }
        group.api(f"/groups/{group.group['id']}/plays", play)
    group.scored("Hot Potato", {"Ana": 4, NAMES[3]: 12})
    group.scored("Orchard Lane", {"Ana": 55, "Ben": 31, "Zoë": 72})
    phone.open(urlsplit(group.url).path).connected()
    expect(phone("#records summary")).to_contain_text("New record")
    yield "result-to-share"
    phone.tap("Share")
    drawn(phone)
    yield "share"
    phone.tap("That evening")
    expect(phone("h1")).to_have_text("Tonight")
    drawn(phone)
    yield "tonight"
    phone.open(f"/g/{group.group['id']}/history").tap("The year")
    phone.tap("2025")
    drawn(phone)
    yield "year"
    phone.tap(phone("a[href*='player=']").filter(has_text="Maximiliana"))
    expect(phone("h1")).to_contain_text("Maximiliana")
    drawn(phone)
    yield "year-of-a-player"
