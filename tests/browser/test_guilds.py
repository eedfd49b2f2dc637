"""Space Guilds on phones."""

from playwright.sync_api import expect

from tests.browser import guilds_tour
from tests.browser.entering import press


def test_counts_and_cards_tapped_with_no_connection_all_arrive(phone, lay):
    tracked, scored = lay("guilds"), lay("guilds", mode="score")
    tracked.act(1, "keep_order")
    tracked.act(1, "collect", cards=1)
    ana = phone()

    def tap_offline(*controls):
        ana.context.set_offline(True)
        for control in controls:
            press(ana, ana(control))
        ana.context.set_offline(False)
        ana.settle()

    ana.sit(tracked.url, "Ana")
    tap_offline("#collect-3", "#collect-3", "#discard-1", "#end-turn")
    assert [tracked.now()["state"]["guilds"][0]["cards"], tracked.now()["state"]["turn"]] == [6, 2]
    ana.open(scored.url).connected().tap("#guild-1")
    tap_offline(*(f"#guild-1-{key}" for key in (5, "erase", 25, 7, 7, 9, "erase", 1)))
    expect(ana("#guild-1")).to_contain_text("25 + 7 + 7 + 1")
    assert scored.scores() == [40, None]
    assert ana.faults() == []


def test_every_kind_of_screen_fits_six_guilds(phone, server):
    ana = phone()
    for name in guilds_tour.at_the_table(ana, server):
        is_examined = name in ("ship", "targets", "boarding", "over-the-limit", "manifest")
        assert (ana.faults() if is_examined else ana.layout_faults()) == [], name
        assert name == "result" or ana.needs_scrolling() == [], name


def test_its_page_first_loads_in_fifty_kilobytes(phone, lay):
    table = lay("guilds", guilds_tour.SIX)
    table.act(1, "keep_order")
    sizes = phone().first_load(f"{table.url}?seat=1")
    assert len(sizes) > 10
    assert sum(sizes) <= 50_000
