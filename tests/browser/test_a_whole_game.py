from playwright.sync_api import expect

from tests.browser.sailing import play_round


def test_one_phone_plays_for_everybody_and_passes_for_the_absent(phone):
    only = phone().start("Era of Voyage", ["Ana", "Ben", "Cy"], edition="House edition")
    play_round(only)
    only.tap("Play for Ben")
    expect(only(".chip[aria-current]")).to_contain_text("Ben")
    play_round(only)
    only.touch("Pass…")
    only.tap("Pass for Cy")
    expect(only("#top p")).to_have_text("Round 1 of 8")
    only.menu("Log")
    expect(only(".log li").filter(has_text="Ben is bound for")).to_contain_text("from Ana's phone")


def test_a_first_visit_reaches_its_first_score_in_four_taps(phone):
    new = phone(timezone_id="Pacific/Auckland").start("Score pad", ["Ana"])
    new.tap(".cell")
    new.type("21")
    new.tap("Done")
    expect(new(".cell")).to_have_text("21")
    expect(new("#news")).to_have_text("Ana: Total 21")
    assert new.taps == 4


def test_a_friend_joins_by_typing_the_code_and_a_watcher_can_only_look(phone):
    host = phone().start("Score pad", ["Ana", "Ben"], "Running tally")
    watcher = phone().open(host.link("Watch")).connected()
    host.touch("Invite phones")
    code = host("#sheet .code").first.inner_text()
    assert host.faults() == []
    host.touch("#sheet [data-close]")

    friend = phone().open("/")
    friend.tap("Join a table")
    friend("#code").fill(code.lower())
    friend.tap("Join")
    friend.tap("Ben")
    friend.tap("Ben +5")
    expect(watcher("#total-2")).to_have_text("5")
    expect(watcher("#add-2-2")).to_be_disabled()


def test_the_game_can_be_played_with_scripts_off(phone, lay):
    table = lay("voyage", ["Ana"])
    plain = phone(java_script_enabled=False).open(table.url)
    for control in (".port-card", ".port-card", ".square.lit", "#undo", ".square.lit"):
        with plain.page.expect_navigation():
            plain(control).first.tap()
    assert [action["type"] for action in table.log()] == ["destination", "pick", "place", "undo", "place"]


def test_a_table_page_first_loads_in_fifty_kilobytes(phone, lay):
    table = lay("voyage", ["Ana", "Ben", "Cy", "Di"], side="back")
    table.let_bots_play(until=lambda position: position.state.round == 8)
    sizes = phone().first_load(f"{table.url}?seat=1")
    assert len(sizes) > 10
    assert sum(sizes) <= 50_000
