"""A game that has no pad: build one, and score it on four phones while the connection comes and goes."""

from playwright.sync_api import expect

FOUR = ["Ana", "Ben", "Cy", "Di"]


def test_a_pad_is_built_and_then_scored_on_four_phones_over_bad_wifi(phone, link):
    ana = phone(link.port).open("/")
    ana.tap("Score pad")
    ana.page.keyboard.type("\n".join(FOUR))
    ana("#option-name").fill("Orchard Lane")
    ana.tap("Build a pad")
    build(ana, link)

    expect(ana.page.get_by_label("Orchard Lane pad")).to_be_checked()
    expect(ana("[name=name]").nth(3)).to_have_value("Di")
    ana.tap("Start")
    expect(ana.connected()(".grid .yours bdi")).to_have_text("Ana")
    assert ana.taps == 7  # One of them came to nothing, for want of a connection.

    guests = ana.link("Play as a guest")
    phones = [ana, *(phone(link.port, color_scheme="dark").open(guests).connected() for _ in FOUR[1:])]
    score(phones, link)
    ana.tap("Finish game")
    for each in phones:
        expect(each(".result-head h2")).to_have_text("Di wins with 27")
    assert phones[3].faults() == []
    ana.tap("History")
    expect(ana("main")).to_contain_text("Orchard Lane")


def build(ana, link):
    expect(ana.page.get_by_label("Which game?")).to_have_value("Orchard Lane")
    ana('[name="rows.0.label"]').fill("Apples")
    expect(ana('[name="rows.0.points"]')).to_be_hidden()
    ana('[name="rows.0.kind"]').select_option("lookup")
    ana('[name="rows.0.points"]').fill("1 3 6 10")
    expect(ana("#live tfoot")).to_contain_text("6")

    link.set("cut")
    ana.tap("Add a row")
    expect(ana("#not-sent")).to_be_in_viewport()
    expect(ana('[name="rows.0.points"]')).to_have_value("1 3 6 10")
    link.set("open")
    ana.touch("Add a row")
    expect(ana('[name="rows.1.label"]')).to_be_focused()
    ana.page.keyboard.type("Cider")
    ana('[name="rows.1.kind"]').select_option("formula")
    ana('[name="rows.1.formula"]').fill("a + b")
    expect(ana("#note-rows-1-formula")).to_contain_text("circle")
    ana.page.keyboard.press("Backspace")
    ana.page.keyboard.type("1")
    expect(ana("#title-1")).to_contain_text("The examples give 7")
    assert ana.faults() == []
    ana.touch("Add a row")
    expect(ana('[name="rows.2.label"]')).to_be_focused()
    ana.page.keyboard.type("Coins")
    ana.touch("Save and play")


def score(phones, link):
    for seat, each in enumerate(phones, 1):
        each.touch(f"#cell-{seat}-a")
    # Each is one key behind the one before, so that somebody always saves while the others are typing.
    keys = [[""] * seat + [str(seat), "Enter", str(seat), "+", "2", "Enter"] for seat in range(1, 5)]
    weather = {2: "deaf", 3: "open", 4: "cut", 5: "open", 7: "cut"}
    for beat in range(max(map(len, keys))):
        link.set(weather.get(beat, link.mode))
        if beat == 6:  # Ana is at the foot of her column, and is not led on into Ben's.
            expect(phones[0]("#keypad-enter")).to_have_text("Done")
        for each, own in zip(phones, keys, strict=True):
            each.type([key for key in own[beat : beat + 1] if key])
        for seat, each in enumerate(phones, 1):
            if beat < seat + 5:
                expect(each(".editing")).to_have_attribute("data-seat", str(seat))
    expect(phones[3]("#offline")).to_contain_text("kept")
    expect(phones[3]("#cell-4-c")).to_have_text("6")
    link.set("open")
    for each in phones:
        expect(each("#version")).to_have_value("8")
        expect(each(".grid tfoot td")).to_have_text(["6", "11", "18", "Leading: 27"])
        expect(each("#offline")).to_be_hidden()
        each.type(["Close"] * each("#keypad").is_visible())
