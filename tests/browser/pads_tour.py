"""The score pad's screens, for `make screenshots`."""

from playwright.sync_api import expect

from tests.browser.tables import Laid
from tests.browser.test_pad_rounds import choose, write

FOUR = ["Ana", "Ben", "Zoë", "Dev"]


def choosing(phone):
    phone.open("/").tap("Score pad")
    for number, name in enumerate(FOUR[:2]):
        phone("[name=name]").nth(number).fill(name)
    yield "pad-set-up"
    phone("#option-name").fill("s")
    expect(phone(".suggestions .pill:visible")).to_have_count(4)
    yield "pad-suggestions"
    phone("#option-name").fill("hearts")
    phone("#option-target").scroll_into_view_if_needed()
    yield "pad-chosen"
    phone.open("/pads/")
    yield "pad-shelf"
    phone.open("/pads/agricola/")
    yield "pad-page"


def playing(phone, server):
    table = Laid(server, "scorepad", [*FOUR, "Eli", "Flo"], pad="skyjo")
    for number in range(1, 10):
        for seat in range(1, 7 if number < 9 else 3):
            table.act(seat, "score", field=str(number), value=(seat * 7 + number * 5) % 17 - 2)
    phone.open(table.url).connected()
    yield "pad-rounds"
    phone.tap("#cell-3-9")
    yield "pad-rounds-typing"
    table.act(None, "finish")
    phone.open(table.url)
    yield "pad-rounds-result"
    for pad, players in (("yahtzee", FOUR), ("7-wonders", [*FOUR, "Eli"]), ("cascadia", FOUR[:3])):
        table = Laid(server, "scorepad", players, pad=pad)
        table.let_bots_play(lambda at: sum(map(len, at.state.figures.values())) > 24)
        phone.open(table.url).connected()
        yield f"pad-{pad}"
    table = Laid(server, "scorepad", FOUR, pad="spades")
    phone.open(table.url).connected()
    yield "pad-teams"
    phone.tap("Change teams")
    yield "pad-change-teams"
    table.let_bots_play(lambda at: at.state.current == 3)
    table.act(None, "finish")
    phone.open(table.url)
    yield "pad-teams-result"
    phone.open(Laid(server, "scorepad", FOUR, pad="hanabi").url).connected().tap("We won")
    yield "pad-together"
    phone.tap("Finish game")
    yield "pad-together-result"
    phone.open(Laid(server, "scorepad", FOUR, pad="winner", name="Coup").url).connected().tap("#winner-2")
    yield "pad-winner"
    phone.tap("Finish game")
    yield "pad-winner-result"
    phone.open(Laid(server, "scorepad", FOUR[:3], pad="cribbage").url).connected().tap("Ben +6")
    yield "pad-tally"


def rounds_with_rows(phone, server):
    table = Laid(server, "scorepad", [*FOUR, "Eli"], pad="wizard")
    for number in range(1, 7):
        write(table, number, bid=(1, 0, number - 1, 1, 0), tricks=(1, 0, number - 1, 0, 0))
    phone.open(table.url).connected()
    yield "pad-wizard"
    phone.touch("#next-box")
    choose(phone, 2, 0)
    yield "pad-wizard-bidding"
    phone.tap("Save and close")
    phone.touch("#cell-1-2")
    expect(phone("#all-1-2-bid")).to_be_attached()
    yield "pad-every-round"
    write(table, 7, bid=(1, 1, 1, 1, 1), tricks=(2, 2, 2, 2, 2))
    phone.open(table.url).connected()
    yield "pad-failed-check"
    table.act(None, "join", name="Flo")
    expect(phone("#start-0")).to_be_visible()
    yield "pad-latecomer"
    table = Laid(server, "scorepad", FOUR, pad="phase-10")
    write(table, 1, done=(1, 1), points=(0, 15, 55, 80))
    phone.open(table.url).connected()
    yield "pad-phase-10"


def roles_and_counters(phone, server):
    phone.open(Laid(server, "scorepad", FOUR, pad="king-of-tokyo").url).connected()
    yield "pad-counters"
    table = Laid(server, "scorepad", [*FOUR, "Eli", "Flo"], pad="blood-on-the-clocktower")
    phone.open(table.url).connected().tap("Change teams")
    phone.tap("#moderate-1")
    yield "pad-moderator"
    phone.open(Laid(server, "scorepad", FOUR, pad="root").url).connected().touch(".roles .cell")
    phone.tap(".one-tap [data-value]")
    yield "pad-roles"


def building(phone):
    phone.open("/pads/new")
    yield "builder-empty"
    phone("[name=name]").fill("Orchard Lane")
    phone('[name="rows.0.label"]').fill("Apples")
    phone('[name="rows.0.kind"]').select_option("lookup")
    phone('[name="rows.0.points"]').fill("1 3 6 10")
    expect(phone("#title-0")).to_contain_text("3 gives 6")
    yield "builder-look-up"
    phone.tap("Add a row")
    phone('[name="rows.1.label"]').fill("Cider")
    phone('[name="rows.1.kind"]').select_option("formula")
    phone('[name="rows.1.formula"]').fill("a * (2 + c")
    expect(phone("#note-rows-1-formula")).to_contain_text("never closed")
    yield "builder-mistake"
    phone('[name="rows.1.formula"]').fill("floor(a / 2)")
    expect(phone("#live .pad")).to_be_visible()
    phone.touch(phone("#row-1 > summary"))
    phone("#live").scroll_into_view_if_needed()
    yield "builder-preview"
    phone.open("/pads/new")
    phone("#kind").select_option("rounds")
    yield "builder-rounds"
    phone.tap("Start from bids and tricks")
    expect(phone("#title-2")).to_contain_text("Points")
    yield "builder-template"
    phone.touch("#row-2 > summary")
    phone.touch("#rows-2-formula")
    scroll_to(phone, "#row-2")
    yield "builder-formula"
    phone.touch("#row-1 > summary")
    phone.touch("#row-1 details > summary")
    scroll_to(phone, "#row-1 details")
    yield "builder-row-settings"
    phone.touch(phone.page.get_by_text("Checks"))
    scroll_to(phone, "button[value=add]")
    yield "builder-checks"
    phone.touch(phone.page.get_by_text("Try your own figures"))
    phone('[name="example.1.0.tricks"]').fill("2")
    phone('[name="example.1.1.tricks"]').fill("1")
    expect(phone("#live .caution")).to_be_visible()
    scroll_to(phone, "#builder > h2")
    yield "builder-figures"
    phone.open("/pads/new?from=root").touch("#row-0 > summary")
    scroll_to(phone, "#row-0")
    yield "builder-choices"
    phone.touch(phone.page.get_by_text("Who wins"))
    scroll_to(phone, "button[value=add]")
    yield "builder-winning"


def scroll_to(phone, selector):
    phone(selector).first.evaluate("(element) => element.scrollIntoView()")


def tour(phone, server):
    yield from choosing(phone)
    yield from playing(phone, server)
    yield from rounds_with_rows(phone, server)
    yield from roles_and_counters(phone, server)
    yield from building(phone)
