"""The print page in a browser."""

from itertools import islice

from playwright.sync_api import expect

from tests.browser import studio_tour
from tests.sweeps import FULL


def test_every_print_page_suits_a_phone(phone, server):
    ana = phone()
    for name in islice(studio_tour.tour(ana, server), None if FULL else 4):
        assert ana.faults() == [], name


def test_without_scripts_the_preview_has_a_button(phone):
    ana = phone(java_script_enabled=False).open("/print/scorepad")
    ana("[name=paper][value=letter]").check()
    ana.page.get_by_role("button", name="Preview").click()
    expect(ana("#preview")).to_contain_text("1 page of Letter")
    assert "paper=letter" in ana("#preview img").get_attribute("src")
