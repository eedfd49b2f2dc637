"""Phones in different languages, with the server and without it."""

from playwright.sync_api import expect

from tests.browser.installing import STARTING_MS, member, reopen, warm
from tests.browser.phones import Phone
from tests.browser.tables import Laid
from tests.serving import Server, add_offline_pack


def test_each_phone_follows_the_table_in_its_own_language(phone, lay):
    table = lay("voyage", ["Ana", "Ben"], "score")
    ana = phone(locale="de-DE").open(table.url).connected()
    ben = phone(locale="ja-JP").open(table.url).connected()
    ana.tap("#cell-1-investment")
    ana.type("2.5")
    expect(ana('[data-key="."]')).to_have_text(",")
    ana.tap("#keypad-enter")
    expect(ana("#cell-1-investment")).to_have_text("2,5")
    expect(ben("#cell-1-investment")).to_have_text("2.5")
    expect(ana("#board")).to_contain_text("Investition")
    expect(ben("#board")).to_contain_text("投資")
    assert ana.faults() == ben.faults() == []
    ana.touch("#keypad [data-key=Close]")
    ana.touch("Menü")
    ana.tap("Sprache")
    ana.tap("English")
    expect(ana("#board")).to_contain_text("Investment")


def test_translations_add_at_most_three_kilobytes_to_a_first_load(phone, lay):
    url = f"{lay('voyage').url}?seat=1"
    english, *others = (sum(phone(locale=code).first_load(url)) for code in ("en", "de", "ja"))
    assert max(others) - english <= 3000


def test_a_phone_with_no_server_plays_in_its_language(browser, tmp_path):
    with Server(add_offline_pack(tmp_path / "data")) as server:
        table = Laid(server, "shiprace")
        ana = member(Phone(browser, server.port, locale="de-DE"), table)
        ana.open("/offline").touch("Offline verfügbar machen")
        expect(ana("#remove-rules")).to_be_visible(timeout=STARTING_MS)
        online = ana.open(table.path).connected()("#prompt").inner_text()
        server.stop()
        warm(reopen(ana, table.path)).tap("Wind")
        expect(ana("#offline")).to_contain_text("Keine Verbindung")
        expect(ana("#version")).to_have_value("1")
        ana.tap("#undo")
        expect(ana("#version")).to_have_value("2")
        assert ana("#prompt").inner_text() == online
        assert ana.errors == []
        ana.context.close()
