"""How to play, Try a round, and what a tap on an icon explains."""

import pytest
from playwright.sync_api import expect

from tests.browser.installing import keeps, member
from tests.browser.teaching_tour import GAMES, hold, make_move, obey, practise

UNEXPLAINED = """async () => {
    const rules = await (await fetch(document.getElementById("table").dataset.legend)).text();
    const terms = [...new DOMParser().parseFromString(rules, "text/html").querySelectorAll(".legend dt")];
    const drawn = (term) => [...term.querySelectorAll("use")].map((use) => `[href="${use.href.baseVal}"]`);
    const known = terms.flatMap((term) => term.dataset.for ?? drawn(term)).join();
    const icons = [...document.querySelectorAll("#board use, #prompt .ui-key use")];
    return icons.filter((icon) => !icon.matches(known)).map((icon) => icon.getAttribute("href"));
}"""
FURNITURE = {"#i-back", "#i-arrow", "#i-check"}  # Parts of buttons, which say what they do.


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_reads_how_to_play_and_follows_the_guidance_to_a_real_game(phone, game):
    ana = phone().open(f"/new/{game}")
    ana.tap("How to play")
    assert ana.faults() == []
    assert min(picture.bounding_box()["height"] for picture in ana(".illustration").all()) > 44
    ana.tap("Try a round")
    expect(ana("#guidance")).to_be_focused()
    assert ana.faults() == []
    said = set()
    for line in practise(ana, game):
        said.add(line)
        assert ana.layout_faults() == []
        assert set(ana.page.evaluate(UNEXPLAINED)) <= FURNITURE
    assert len(said) >= 4
    ana.tap("Start a game")
    expect(ana.page.get_by_text("Who is playing?")).to_be_visible()
    assert ana.page.url.endswith(f"/new/{game}")


def test_back_undo_and_reload_work_in_a_practice_round_even_after_a_refusal(phone):
    ana = phone().open("/practice/shiprace/start/")
    obey(ana)
    obey(ana)
    expect(ana(".chip").first).to_contain_text("53 to go")
    ana.page.go_back()
    expect(ana(".chip").first).to_contain_text("60 to go")
    ana.touch("#save-card")
    expect(ana("#notice")).to_contain_text("Rule")
    ana.page.reload()
    expect(ana("#notice p")).to_have_count(0)
    expect(ana("#guidance")).to_contain_text("Now you can sail")
    make_move(ana, ana("#undo"))
    expect(ana("#guidance")).to_contain_text("needs Wind")


def test_a_practice_round_has_the_tables_dialogs_and_forms(phone):
    ana = phone().open("/practice/guilds/start/")
    ana.touch("#bids")
    expect(ana("#sheet [data-entry]:not([inert])")).to_be_visible()
    for seat, bid in enumerate("931", 1):
        ana(f"[name='entry.bid{seat}'][value='{bid}']").tap()
    make_move(ana, ana("#save"))
    expect(ana("#guidance")).to_contain_text("tap +3")
    ana.touch("#hold")
    expect(ana("#sheet .fleet")).to_have_count(3)


def test_the_first_tap_on_an_icon_explains_it_and_the_next_tap_still_makes_its_move(phone, lay):
    table = lay("shiprace")
    ana = phone().open(table.url).connected()
    ana(".gust").first.tap(force=True)
    expect(ana("#meaning")).to_contain_text("Extra Wind")
    expect(ana("#announcer")).to_contain_text("Extra Wind")
    assert ana.faults() == []
    ana.tap("#save-card")
    expect(ana("#meaning")).to_have_count(0)
    assert [action["type"] for action in table.log()] == ["save"]


def test_holding_a_card_explains_it_and_makes_no_move(phone, lay):
    table = lay("voyage")
    ana = phone().open(f"{table.url}?seat=1").connected()
    hold(ana, "#prompt .port-card")
    expect(ana("#meaning > div > b")).to_contain_text("11 points · Now 2 fruit and 3 petan · Visit nothing")
    expect(ana("#meaning")).to_contain_text("The price of investing")
    ana.settle()
    assert table.log() == []
    ana.tap("#prompt .port-card")
    assert len(table.log()) == 1


def test_explain_in_the_menu_works_with_a_keyboard_until_it_is_closed(phone, lay):
    table = lay("shiprace")
    ana = phone().open(table.url).connected()
    for control in ("#open-menu", "#explain", "#dump"):
        ana(control).press("Enter")
    expect(ana("#meaning")).to_contain_text("Throw a card away")
    ana("#board").press("Enter")
    expect(ana("#meaning")).to_contain_text("The island")
    assert table.log() == []
    ana.page.keyboard.press("Escape")
    ana("#dump").press("Enter")
    expect(ana("#news")).to_contain_text("dump")


def test_icons_in_a_dialog_are_explained_after_the_connection_has_gone(phone, lay):
    ana = phone().open(f"{lay('guilds').url}?seat=1").connected()
    ana.touch("#hold")
    expect(ana("#sheet .supply")).to_be_visible()
    expect(ana("#explain")).to_be_attached()
    ana.context.set_offline(True)
    ana("#sheet .supply .i").first.tap()
    expect(ana("#sheet #meaning")).to_contain_text("adds 1 to green fire")


def test_a_watcher_can_tap_a_card_that_is_a_button_for_players(phone, lay):
    table = lay("carrrds", ["Ana", "Ben", "Cy"])
    watcher = phone().open(f"{table.url}?watch").connected()
    expect(watcher("#map-red")).to_be_disabled()
    watcher("#map-red").tap(force=True)
    expect(watcher("#meaning")).to_contain_text("Red map, 3 coins")


def test_the_tables_menu_leads_to_how_to_play_and_back(phone, lay):
    ana = phone().open(lay("shiprace").url).connected()
    ana.menu("How to play")
    expect(ana("h1")).to_have_text("How to play ShipRace")
    ana.tap("Back")
    expect(ana("#dump")).to_be_visible()


def test_the_installed_app_explains_icons_and_shows_how_to_play_with_no_server(phone, link, lay):
    table = lay("shiprace")
    ana = member(phone(link.port), table)
    keeps(ana, "/how-to-play/shiprace")
    link.set("cut")
    ana.open(table.path)(".gust").first.tap(force=True)
    expect(ana("#meaning")).to_contain_text("Extra Wind")
    expect(ana.open("/how-to-play/shiprace")(".lesson > li")).to_have_count(6)
