from statistics import median

from playwright.sync_api import expect

from tests.browser.sailing import play_round, stage


def test_two_phones_play_all_eight_rounds_at_once(phone, lay):
    table = lay("voyage", ["Ana", "Ben"])
    ana = phone().sit(table.url, "Ana")
    ben = phone(color_scheme="dark").open(table.group["url"])
    ben.tap("Ben")
    assert ana.page.evaluate("[isSecureContext, location.hostname]") == [False, "table.local"]
    examined = set()

    def examine(phone):
        assert phone.needs_scrolling() == []
        kind = (phone is ana, phone(".ask b").inner_text()[:5])
        if kind not in examined:
            examined.add(kind)
            assert phone.faults() == []

    assert play_round(ana, ben, each_screen=examine) == [1, 1]
    taps = []
    for number in range(1, 9):
        assert stage(ana) == stage(ben) == f"Round {number} of 8"
        taps += play_round(ana, ben, each_screen=examine)
    assert max(taps) <= 10
    assert median(taps) <= 7  # Which leaves room to enter three letters.

    score = table.scores()[0]
    assert table.scores() == [score, score] > [0, 0]
    for each in (ana, ben):
        expect(each(".result-head h2")).to_have_text(f"Ana and Ben share the win with {score}")
        assert each.faults() == []
    ben.tap("History")
    expect(ben(".play")).to_contain_text(["Era of Voyage"])
    expect(ben(".play .won")).to_contain_text([f"Ana\xa0{score}", f"Ben\xa0{score}"])
    assert ben.faults() == []

    ben.page.go_back()
    for each in (ana, ben):
        each.tap("Rematch")
        expect(each("#top p")).to_have_text("Setting out")
    assert ana.page.url == ben.page.url
    expect(ana(".chip[aria-current]")).to_contain_text("Ana")


def test_a_round_with_its_three_letters_entered_takes_at_most_ten_taps(phone, lay):
    table = lay("voyage", cards="entered")
    ana, ben = phone().sit(table.url, "Ana"), phone().sit(table.url, "Ben")
    for letter in "UWZ":
        ana.tap(f"#{letter.lower()}")
    expect(ben(".port-card b")).to_have_text(["U", "W", "Z"])
    play_round(ana, ben)
    assert ana.faults() == []
    before = ana.taps
    for letter in "BGS":
        ana.tap(f"#{letter.lower()}")
    expect(ben(".port-card b")).to_have_text(["B", "G", "S"])
    play_round(ana, ben)
    assert ana.taps - before <= 10

    ana.tap("#b")
    expect(ana("#notice")).to_contain_text("B has already come up since the last shuffle. Rule V3")
    ana.tap("Rule")
    expect(ana(":target")).to_contain_text("The game lasts 8 rounds")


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


def test_a_table_page_first_loads_in_sixty_kilobytes(phone, lay):
    table = lay("voyage", ["Ana", "Ben", "Cy", "Di"], side="back")
    table.let_bots_play(until=lambda position: position.state.round == 8)
    sizes = phone().first_load(f"{table.url}?seat=1")
    assert len(sizes) > 10
    assert sum(sizes) <= 60_000
