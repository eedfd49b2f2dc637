"""Losing the connection, and getting ready for it, for `make screenshots`."""

from playwright.sync_api import expect

from tests.browser.installing import home_of, make_available, member, warm
from tests.browser.proxy import Proxy
from tests.browser.tables import Laid
from tests.serving import add_offline_pack


def tour(phone, server):
    phone.open("/offline")
    yield "offline-on-plain-http"
    with Proxy(server.port) as link:
        phone.origin = phone.origin.replace(str(server.port), str(link.port))
        table = Laid(server, "scorepad", pad="tally", name="Darts")
        yield from _waiting(member(phone, table), link, table)
        add_offline_pack(server.data)
        yield from _with_the_rules(phone, link, table)


def _waiting(phone, link, table):
    phone.touch("Menu")
    yield "offline-menu"
    phone.touch("#menu [data-close]")
    link.set("cut")
    for tap in ("Ana +5", "Ben +1", "Ana +1"):
        phone.touch(tap)
    expect(phone("#offline")).to_contain_text("3 taps")
    yield "offline-waiting"
    expect(phone.open("/")("#backlog")).to_contain_text("No connection")
    yield "offline-home"
    phone.open("/pads/")
    yield "offline-not-kept"
    table.act(None, "finish")
    link.set("open")
    expect(phone.open(table.path)("#refused")).to_contain_text("3 taps")
    yield "offline-refused"
    phone.touch("#refused")
    yield "offline-redo-or-drop"
    phone.open(f"{home_of(table)}leave")
    expect(phone(".problem")).to_be_visible()
    yield "offline-leave"
    phone.touch("#refused")
    phone.touch("Drop them all")


def _with_the_rules(phone, link, table):
    expect(phone.open("/offline")("#make-available")).to_be_visible()
    yield "offline-offer"
    make_available(phone)
    yield "offline-ready"
    link.set("cut")
    phone.open(f"{home_of(table)}new/shiprace")
    for name in phone("[name=player]").all():
        name.check()
    phone.touch("Start")
    phone("dialog").wait_for(timeout=90_000)
    yield "offline-which-edition"
    phone.touch("House edition")
    warm(phone).tap("#sail-5")
    yield "offline-playing"
