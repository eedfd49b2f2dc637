"""What is typed on the keypad is never lost, and never replaces a figure that its typist had not seen."""

from playwright.sync_api import expect


def test_next_does_not_lead_to_typing_over_what_another_phone_has_entered(phone, lay):
    table = lay("scorepad", pad="rounds")
    ana = phone().open(table.url).connected()
    ana.touch("#cell-1-1")
    ana.type(["5", "Enter"])
    table.act(2, "score", field="1", value=20)
    expect(ana("#cell-2-1")).to_have_text("20")
    ana.type(["7", "Enter"])
    expect(ana("#notice")).to_contain_text("Ben · Round 1 is already 20, so 7 was not written.")
    assert table.scores() == [5, 20]
    assert ana.layout_faults() == []
    ana.tap("Replace it")
    expect(ana("#cell-2-1:not(.pending)")).to_have_text("7")
    assert table.scores() == [5, 7]
    expect(ana("#notice")).to_be_empty()


def test_a_figure_that_waited_replaces_ones_own_but_asks_about_a_newer_one(phone, link, lay):
    table = lay("scorepad", ["Ana", "Ben", "Cy"])
    ana = phone(link.port).open(table.url).connected()
    link.set("cut")
    for seat, keys in ((1, "4"), (2, "12"), (1, "5")):
        ana.touch(f"#cell-{seat}-total")
        ana.type([*keys, "Close"])
    table.act(2, "score", field="total", value=20)
    link.set("open")
    ana.touch("#refused")
    expect(ana("#refusals p")).to_have_text(["Ben · Total is already 20, so 12 was not written."])
    ana.settle()
    assert table.scores() == [5, 20, None]
    ana.touch("Replace: Ben")
    expect(ana("#cell-2-total:not(.pending)")).to_have_text("12")
    assert table.scores() == [5, 12, None]


def test_of_two_clashes_on_a_slow_connection_neither_hides_the_other(phone, lay):
    table = lay("scorepad", pad="rounds")
    ana, held = phone().open(table.url).connected(), []
    ana.page.route("**/act", lambda route: route.continue_() if held else held.append(route))
    ana.touch("#cell-1-1")
    ana.type(["5", "Enter", "7", "Enter"])
    for seat in (1, 2):
        table.act(seat, "score", field="1", value=20)
    held[0].continue_()
    expect(ana("#notice")).to_contain_text("7 was not written")
    expect(ana("#refusals")).to_contain_text("5 was not written")


def test_cards_that_waited_do_not_wipe_a_manifest(phone, link, lay):
    table = lay("guilds", mode="score")
    ana = phone(link.port).open(table.url).connected()
    ana.tap("#guild-1")
    link.set("cut")
    ana.touch("#guild-1-5")
    table.act(1, "score", field="manifest", value="25+7")
    link.set("open")
    expect(ana("#refused")).to_contain_text("1 tap was not used")
    assert table.scores() == [32, None]


def test_a_half_typed_figure_outlives_a_reload_and_the_end_of_the_game(phone, lay):
    table = lay("scorepad")
    ana = phone().open(table.url).connected()
    ana.touch("#cell-2-total")
    ana.type("3+")
    ana.page.reload()
    expect(ana("#keypad-sum")).to_have_text("3+")
    ana.type("6")
    table.act(None, "finish")
    expect(ana("#reopen")).to_be_visible()
    expect(ana("#keypad")).to_be_hidden()
    ana.tap("#reopen")
    ana.touch("#refused")
    ana.touch("Redo: Ben · Total: 3+6")
    expect(ana("#cell-2-total:not(.pending)")).to_have_text("9")
    assert table.scores() == [None, 9]
    ana.page.reload()
    expect(ana.connected()("#keypad")).to_be_hidden()


def test_a_keypad_that_could_not_be_fetched_comes_once_the_connection_is_back(phone, lay):
    table = lay("shiprace")
    ana = phone().open(table.url).connected()
    ana.page.route("**/keypad.*.js", lambda route: route.abort(), times=1)
    with ana.page.expect_navigation():
        table.act(None, "switch_mode")
    ana.connected().touch("#cell-1-space")
    expect(ana("#keypad")).to_be_visible()
