"""The box's forms on a small phone: a stray Save is answered in the form, which stays open."""

from playwright.sync_api import expect

from tests.browser.entering import confirm, open_whole, save


def test_an_untouched_form_stays_open_until_none_is_confirmed(phone, lay):
    table = lay("shiprace", edition="own")
    table.act(None, "learn", path="spaces", value=150)
    ana = phone().open(table.url).connected()
    open_whole(ana, "The log float list")
    ana.touch("#save")
    expect(ana("#sheet .problem")).to_contain_text("tick “There are none”")
    expect(ana.page.get_by_label("There are none")).to_be_in_viewport(ratio=1)
    assert ana.layout_faults() == []
    confirm(ana)
    save(ana)
    assert table.log()[-1]["args"] == {"path": "floats", "value": []}
