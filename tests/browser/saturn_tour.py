"""Every kind of screen in Captain's Log, for `make screenshots` and for the layout test."""

from playwright.sync_api import expect

from tests.browser.entering import open_form
from tests.browser.tables import Laid

SIX = ["Ana", "Ben", "Zoë", "Dev", "Bartholomew", "Flo"]


def put(table, seat, **values):
    """Corrections, with `_` for the dot in a field's name."""
    for field, value in values.items():
        table.act(seat, "correct", field=field.replace("_", "."), value=value)


def caught_up(phone, table):
    expect(phone("#version")).to_have_value(str(table.now()["version"]))


def close_sheet(phone):
    phone.touch("#sheet [data-close]")


def a_turn(phone, table):
    """Ana's, on the middle ring, in a race of six."""
    phone.sit(table.url, "Ana")
    phone.tap("#token-red")
    yield "tokens"
    phone.tap("Draw for us")
    yield "first"
    phone.tap("#first-1")
    put(table, 1, ring="middle", cards_red=6, cards_blue=4, cards_green=1, generators_red=2, shields_blue=1)
    put(table, 2, ring="middle", cards_green=3, generators_blue=1, generators_green=1, shields_red=2)
    put(table, 3, ring="inner", crew=11, rockets=1, shields_yellow=3)
    put(table, 4, ring="middle", cards_yellow=2)
    caught_up(phone, table)
    yield "land"
    phone.tap("#land-blue")
    yield "event"
    phone.touch("#both")
    yield "event-and-piracy"
    phone.touch("#both-take-crew")
    yield "event-target"
    phone.tap("#both-take-crew-3")
    yield "piracy"
    phone.tap("#steal-2")
    yield "shop"
    phone.touch("#trade")
    yield "bank"
    open_form(phone, "#offer")
    yield "offer-sheet"
    close_sheet(phone)
    phone.touch("#back-trades")
    open_form(phone, "#sabotage")
    yield "sabotage-sheet"
    close_sheet(phone)
    phone.tap("#shield-red")
    yield "shop-again"
    phone.tap("Done buying")
    yield "anomaly"
    phone.touch("#anomaly-blue")
    yield "anomaly-amount"
    phone.tap("#anomaly-blue-4")
    yield "pay"
    phone.tap("#pay-4")
    phone.touch("#anomaly-red")
    phone.tap("#anomaly-red-1")
    yield "discard"
    phone.tap("#discard-all")
    yield "waiting"
    phone.touch("#console")
    expect(phone("#sheet .fleet")).to_be_visible()
    yield "fleet-sheet"
    close_sheet(phone)


def out_of_turn(phone, table):
    """What Ben's turn can ask of Ana."""
    table.act(2, "land", colour="red")
    table.act(2, "carry_on")
    table.act(2, "offer", partner=1, give={"crew": 1, "shields": {"red": 1}}, get={"cards": {"red": 2}})
    caught_up(phone, table)
    yield "answer"
    phone.tap("Decline")
    put(table, 2, cards_green=5)
    put(table, 1, crew=1)
    table.act(2, "sabotage", target=1, cards={"green": 5})
    table.act(1, "anomaly", card={"colours": {"yellow": 4}})
    caught_up(phone, table)
    yield "crash"
    phone.tap("#forfeit-shield-red")


def the_end(phone, table):
    put(table, 1, rockets=0, ring="saturn")
    put(table, 2, ring="saturn")
    for seat in (3, 4, 5, 6):
        table.act(seat, "pass")
    table.act(2, "anomaly", card={"colours": {"red": 1}})
    caught_up(phone, table)
    yield "contest"
    phone.tap("Agree to share")
    phone.tap("Share first place")
    yield "result"


def own_box(phone, server):
    table = Laid(server, "saturn", SIX[:3], edition="own")
    phone.sit(table.url, "Ana")
    yield "own-resources"
    open_form(phone, "#form-resources")
    yield "resources-sheet"
    close_sheet(phone)
    for hue in ("purple", "orange", "grey", "pink"):
        phone.tap(f"#answer-{hue}")
    yield "own-journeys"
    for key in ("#answer-3", "#answer-4", "#answer-5", "Draw for us", "#first-1"):
        phone.tap(key)
    put(table, 1, cards_blue=2, cards_green=1, cards_yellow=1)
    caught_up(phone, table)
    phone.tap("#land-red")
    phone.tap("#give-card")
    yield "own-gift"
    phone.tap("#give-card-red-2")
    phone.tap("Buy nothing")
    yield "own-hire"
    phone.menu("Correct")
    expect(phone("#sheet .values").first).to_be_visible()
    yield "correct-sheet"


def big_screen(phone, server, players):
    table = Laid(server, "saturn", SIX[:players], seed=5)
    link = phone.open(table.url).link("Big screen")
    table.let_bots_play(lambda at: any(captain.ring == 2 for captain in at.state.captains))
    phone.page.set_viewport_size({"width": 1280, "height": 720})
    phone.open(link).connected()
    yield f"big-screen-{players}"


def at_the_table(phone, server):
    table = Laid(server, "saturn", SIX)
    for part in (a_turn, out_of_turn, the_end):
        yield from part(phone, table)


def tour(phone, server):
    parts = (at_the_table(phone, server), own_box(phone, server))
    for part in (*parts, big_screen(phone, server, 3), big_screen(phone, server, 6)):
        yield from (f"saturn-{name}" for name in part)
