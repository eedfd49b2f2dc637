"""The question before a slip, in a browser: with no connection, with no scripts, and under a double tap."""

from playwright.sync_api import expect

from tests.browser.holding import faults_each_way
from tests.browser.saturn_tour import put


def half_filled(lay):
    table = lay("scorepad")
    table.act(1, "score", field="total", value=5)
    return table


def types(table):
    return [action["type"] for action in table.log()]


def test_it_asks_with_no_connection_and_a_double_tap_is_no_answer(phone, lay, link):
    table = half_filled(lay)
    ana = phone(link.port).open(table.url).connected()
    box = ana("#finish-game").bounding_box()
    ana.double_tap(box["x"] + 20, box["y"] + 20, 120)
    question = ana.page.get_by_role("alertdialog")
    expect(question).to_contain_text("1 box is still empty.")
    assert (ana.faults(), faults_each_way(ana)) == ([], {})
    ana.page.keyboard.press("Escape")
    expect(ana("#finish-game")).to_be_focused()
    link.set("cut")
    ana.touch("Finish game")
    expect(question.locator(".when-offline")).to_be_visible()
    ana.touch("Finish anyway")
    expect(question).to_be_hidden()
    assert types(table) == ["score"]
    link.set("open")
    expect(ana(".result-head h2")).to_have_text("Ana wins with 5")


def test_the_question_goes_when_another_phone_fills_the_last_box(phone, lay):
    table = half_filled(lay)
    ana = phone().open(table.url).connected()
    ana.touch("Finish game")
    expect(ana("dialog[open]")).to_be_visible()
    table.act(2, "score", field="total", value=7)
    expect(ana("dialog[open]")).to_have_count(0)
    ana.tap("Finish game")
    expect(ana(".result-head h2")).to_have_text("Ben wins with 7")


def test_it_asks_with_scripts_off_even_from_the_menu(phone, lay):
    table = lay("voyage")
    plain = phone(java_script_enabled=False).open(f"{table.url}?seat=1")

    def tap(*names):
        for name in names:
            with plain.page.expect_navigation():
                plain.named(name).tap()

    tap("Menu", "Switch to Score only", "Cancel")
    expect(plain("dialog:visible")).to_have_count(0)
    tap("Menu", "Switch to Score only")
    with plain.page.expect_navigation():
        plain("#confirm-switch-yes").tap()
    tap("Menu", "Players", "Ben leaves")
    assert types(table) == ["switch_mode"]
    tap("Leave the game")
    assert types(table) == ["switch_mode", "leave"]


def test_a_form_that_offers_all_ones_crew_asks(phone, lay):
    table = lay("saturn")
    table.act(1, "draw_tokens")
    table.act(1, "first", captain=1)
    put(table, 1, crew=1, step="trade")
    ana = phone().open(f"{table.url}?seat=1").connected()
    for control in ("#trade", "#offer", "#sheet form:not([inert]) [data-icon=astronaut]", "#save"):
        ana.tap(control)
    expect(ana("#notice")).to_contain_text("would crash")
    assert "offer" not in types(table)
    ana.tap("Offer all my crew anyway")
    assert types(table)[-1] == "offer"
