"""Captain's Log on phones."""

import pytest

from tests.browser import saturn_tour
from tests.browser.saturn_tour import put
from tests.sweeps import FULL


def test_every_kind_of_screen_fits_six_captains(phone, server):
    ana = phone()
    for name in saturn_tour.at_the_table(ana, server):
        is_examined = FULL or name in ("land", "shop", "offer-sheet", "pay", "answer", "result")
        assert (ana.faults() if is_examined else ana.layout_faults()) == [], name
        assert name == "result" or ana.needs_scrolling() == [], name
        assert name == "result" or ana("#chips").evaluate("(e) => e.scrollHeight <= e.clientHeight"), name


@pytest.mark.full
def test_the_big_screen_fits(phone, server):
    ana = phone()
    for name in saturn_tour.big_screen(ana, server, 3):
        assert (ana.faults(), ana.needs_scrolling()) == ([], []), name


def test_its_page_first_loads_in_fifty_kilobytes(phone, lay):
    table = lay("saturn", saturn_tour.SIX)
    table.act(1, "draw_tokens")
    table.act(1, "first", captain=1)
    put(table, 1, cards_red=6, cards_blue=3, step="event")
    sizes = phone().first_load(f"{table.url}?seat=1")
    assert len(sizes) > 10
    assert sum(sizes) <= 50_000
