"""Playing from the real box: its values are learnt during play, and anything can be corrected."""

import pytest
from playwright.sync_api import expect

from tests.browser.entering import choose, fill_in, open_form, open_whole, press, save, tap_icons
from tests.browser.sailing import next_control


@pytest.mark.full
def test_the_larger_side_takes_at_most_forty_taps_and_every_form_fits(phone, lay):
    ana = phone().open(lay("voyage", ["Ana"], edition="own", side="back").url).connected()
    for name in ("The list of letters", "The gold track", "What you start with", "Port A", "The map"):
        open_whole(ana, name)
        assert ana.faults() == [], name
        ana.touch("#sheet [data-close]")
    taps = 0
    for path in ("sides.back.grid", "sides.back.lines"):
        open_whole(ana, f"#{path.replace('.', '')}")
        began = ana.taps - 1
        fill_in(ana, path)
        assert ana.faults() == []
        save(ana)
        taps += ana.taps - began
    assert taps <= 40


def test_a_card_with_a_mistake_keeps_its_form_and_another_phones_card_does_not_close_it(phone, lay):
    table = lay("voyage", ["Ana"], edition="own")
    ana = phone().open(table.url).connected()
    open_whole(ana, "Port A")
    tap_icons(ana, "income", {"pay": {"petan": 2}})
    table.act(None, "learn", path="sides.front.goods", value={})
    expect(ana("#version")).to_have_value("1")
    choose(ana, "points", 3)
    ana.touch("#save")
    expect(ana("#sheet .problem")).to_have_text(
        "Port income: An exchange needs something on each side of one arrow."
    )
    tap_icons(ana, "income", {"gain": {"gold": 1, "fruit": 1}})
    press(ana, ana.page.get_by_role("group", name="Port income").get_by_label("Erase"))
    save(ana)
    income = {"pay": {"petan": 2}, "gain": {"gold": 1}}
    assert table.log()[-1]["args"] == {
        "path": "ports.A",
        "value": {"income": income, "cost": {}, "points": 3},
    }


def test_a_refusal_leads_to_a_correction_that_the_log_shows_and_undoes(phone, lay):
    table = lay("voyage", ["Ana"])
    ana = phone().open(table.url).connected()
    for _ in range(2):
        ana.tap(next_control(ana))
    [picked] = table.now()["state"]["sheets"][0]["picked"]
    ana.tap("#square-b2")
    expect(ana("#notice")).to_contain_text("must share an edge")
    ana.touch("We play it differently")
    expect(ana("#sheet-title")).to_have_text("Correct")
    assert ana.faults() == []
    open_form(ana, "Sticker on b2")
    choose(ana, "value", picked)
    assert ana.faults() == []
    save(ana)
    expect(ana(".ask")).not_to_contain_text("Place")
    assert table.now()["state"]["sheets"][0]["ports"]["b2"] == picked

    ana.menu("Log")
    expect(ana(".log li").first).to_contain_text(f"Corrected for Ana: Sticker on b2, from – to {picked}")
    ana.tap(ana(".log").get_by_role("button"))
    expect(ana(".ask")).to_contain_text(f"Place {picked}")


def test_a_mistyped_card_is_corrected_at_the_table_and_for_next_time(phone, lay):
    table = lay("voyage", ["Ana"], edition="own")
    table.act(None, "learn", path="ports.A", value={"cost": {"gold": 2}, "points": 1})
    ana = phone().open(table.group["url"] + f"?t={table.table['id']}").connected()
    ana.menu("Correct")
    ana.touch("A card or board")
    expect(ana("#portsa")).to_be_visible()
    assert ana.faults() == []
    open_form(ana, "#portsa")
    tap_icons(ana, "cost", {"gain": {"gold": 1}})
    save(ana)
    expect(ana("#news")).to_contain_text("Port A was corrected")
    ours = table.api(f"/groups/{table.group['id']}/editions/voyage/own")[1]
    assert ours["ports"]["A"] == {"cost": {"gold": 3}, "points": 1}


def test_one_tap_on_advice_plans_that_route(phone, lay):
    table = lay("voyage", ["Ana"], advisor=True, side="back")
    table.let_bots_play(
        lambda at: at.state.round == 7 and at.state.sheet(1).phase == "route" and not at.state.sheet(1).offers
    )
    ana = phone().open(table.url).connected()
    expect(ana(".advice")).to_have_count(3)
    assert ana.faults() + ana.needs_scrolling() == []
    route = ana("#advice-1 bdi").inner_text().split("›")
    ana.tap("#advice-1")
    assert table.now()["state"]["sheets"][0]["route"] == route
