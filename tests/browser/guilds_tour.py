"""Every kind of screen in Space Guilds, for `make screenshots` and for the layout test."""

from playwright.sync_api import expect

from tests.browser.entering import choose, confirm, open_form, save
from tests.browser.tables import Laid

SIX = ["Ana", "Ben", "Zoë", "Dev", "Bartholomew", "Flo"]


def put(table, seat, ship, *mods, damage):
    table.act(seat, "correct", field=f"{ship}.damage", value=damage)
    for slot, mod in enumerate(mods, 1):
        table.act(seat, "correct", field=f"{ship}.mod{slot}", value=mod)


def caught_up(phone, table):
    expect(phone("#version")).to_have_value(str(table.now()["version"]))


def bidding(phone, table):
    phone.sit(table.url, "Ana")
    yield "order"
    phone.touch("#fleets")
    yield "fleets"
    phone.touch("#back-fleets")
    open_form(phone, "#bids")
    for seat, bid in enumerate((5, 5, 4, 3, 2, 0), 1):
        choose(phone, f"bid{seat}", bid)
    yield "bids-sheet"
    save(phone)
    yield "tie"
    phone.tap("#place-1")


def a_turn(phone, table):
    put(table, 1, "whistlers_luck", "fore_gun", "merc_bots", damage=6)
    put(table, 1, "money_pit", "cargo_space", damage=1)
    put(table, 2, "dreamers_way", "aft_gun", "repel_bots", damage=2)
    put(table, 3, "nebula_russian", damage=4)
    table.act(1, "correct", field="cards", value=12)
    table.act(2, "correct", field="cards", value=6)
    caught_up(phone, table)
    phone.tap("#collect-3")
    yield "turn"
    phone.touch("#ship-whistlers_luck")
    yield "ship"
    phone.touch("#back-whistlers_luck")
    phone.touch("#combat")
    yield "targets"
    phone.tap("#aim-dreamers_way")
    yield "aimed"
    for control in ("#by-red", "#join-fear_n_faith", "#join-money_pit", "#join-inside_out"):
        phone.tap(control)
    phone.touch("#attack-extra")
    yield "extra"
    phone.tap("#attack-extra-8")
    yield "attack"
    phone.tap("#fire")
    phone.touch("#combat")
    for control in ("#aim-dreamers_way", "#by-boarding", "#attack-extra", "#attack-extra-7"):
        phone.tap(control)
    yield "boarding"
    phone.tap("#take-cards")
    yield "over-the-limit"
    phone.tap("Discard 3 and end turn")


def out_of_turn(phone, table):
    yield "waiting"
    table.act(2, "aim", target="whistlers_luck")
    table.act(2, "commit", ship="dreamers_way")
    caught_up(phone, table)
    yield "defending"
    table.act(2, "call_off")
    phone.touch("#hold")
    expect(phone("#sheet .fleets")).to_be_visible()
    yield "fleets-sheet"
    phone.touch("#sheet [data-close]")
    phone.menu("End play")


def the_end(phone, table):
    for seat in range(2, 7):
        table.act(seat, "show_card", value=seat + 5 if seat < 5 else 20)
        table.act(seat, "close_manifest")
    caught_up(phone, table)
    for value in (25, 13, 7, 7, 3):
        phone.tap(f"#card-{value}")
    yield "manifest"
    phone.tap("That is all")
    phone.tap("Score it as it is")
    yield "result"


def at_the_table(phone, server):
    table = Laid(server, "guilds", SIX)
    for part in (bidding, a_turn, out_of_turn, the_end):
        yield from part(phone, table)


def own_box(phone, server):
    table = Laid(server, "guilds", SIX[:3], edition="own", rounds="5")
    phone.sit(table.url, "Ana")
    yield "own-ship"
    open_form(phone, "#form-sizes-large")
    yield "ship-sheet"
    confirm(phone)
    save(phone)
    for _ in ("first small", "second small"):
        phone.tap("#answer-yes")
    table.act(1, "keep_order")
    table.act(1, "collect", cards=9)
    caught_up(phone, table)
    phone.touch("#ship-money_pit")
    phone.tap("#money_pit-fore_gun")
    yield "pay"
    phone.tap("#pay-3")
    yield "own-price"
    phone.menu("Correct")
    expect(phone("#sheet .values").first).to_be_visible()
    yield "correct-sheet"


def score_only(phone, server):
    phone.open(Laid(server, "guilds", SIX[:4], "score").url).connected()
    yield "score-only"
    for control in ("#guild-1", "#guild-1-20", "#guild-1-7", "#guild-1-next", "#guild-2-15", "#guild-2-3"):
        phone.tap(control)
    yield "score-only-cards"


def big_screen(phone, server, players):
    table = Laid(server, "guilds", SIX[:players], seed=5)
    link = phone.open(table.url).link("Big screen")
    table.let_bots_play(lambda at: at.state.round == 2 and at.state.is_in_turn)
    phone.page.set_viewport_size({"width": 1280, "height": 720})
    phone.open(link).connected()
    yield f"big-screen-{players}"


def tour(phone, server):
    parts = (at_the_table(phone, server), own_box(phone, server), score_only(phone, server))
    for part in (*parts, big_screen(phone, server, 3), big_screen(phone, server, 6)):
        yield from (f"guilds-{name}" for name in part)
