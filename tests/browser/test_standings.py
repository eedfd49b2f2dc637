import pytest

from tests.browser import history_tour
from tests.browser.test_layout import enlarge


@pytest.mark.full
def test_every_page_of_figures_is_accessible_and_fits_in_the_dark(phone, server):
    ana = phone(color_scheme="dark")
    for name in history_tour.tour(ana, server):
        assert ana.faults() == [], name
        if not name.startswith("result"):
            enlarge(ana, 200)
            assert ana.layout_faults() == [], name
            enlarge(ana, 100)
