import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_simple_pad_shows_only_a_few_fields(phone):
    ana = phone().open("/pads/new")
    fields = ana("#builder :is(input, select, textarea):visible")
    expect(fields).to_have_count(4)
    expect(ana.named("Add a row")).to_be_in_viewport(ratio=1)
    ana("#kind").select_option("total")
    expect(fields).to_have_count(2)
    ana.tap("Add a row")
    expect(ana("#rows-0-label")).to_be_focused()


def test_a_trick_game_is_built_from_the_template_by_labels_and_tried(phone):
    ana = phone().open("/pads/new?name=Up+and+Down")
    ana.tap("Start from bids and tricks")
    ana.touch("#row-2 > summary")
    formula = ana("#rows-2-formula")
    formula.fill("")
    ana.page.get_by_label("Insert a row").select_option(label="Tricks")
    ana.touch("Minus")
    ana.page.get_by_label("Insert something else").select_option(label="Without its sign")
    ana.page.get_by_label("Insert a row").select_option(label="Bid")
    ana.touch("Times")
    ana.page.keyboard.type("x")
    expect(ana("#note-rows-2-formula")).to_contain_text("At character 20: there is no row called “x”")
    ana.page.keyboard.press("Backspace")
    ana.page.keyboard.type("2")
    expect(formula).to_have_value("tricks - abs(bid * 2)")
    expect(ana("#note-rows-2-formula")).to_have_text("= Tricks - the size of (Bid × 2)")
    expect(ana("#formula-names")).to_have_value("")
    assert ana.faults() == []

    ana.touch(ana.page.get_by_text("Try your own figures"))
    ana("#trial-players").select_option("3")
    expect(ana(".examples th[scope=col]")).to_have_count(3)
    ana('[name="example.1.0.bid"]').fill("1")
    expect(ana("#title-2")).to_contain_text("The examples give -1")
    ana.page.keyboard.type("0")  # The box kept its focus through that update.
    expect(ana("#title-2")).to_contain_text("The examples give -19")
    assert ana.faults() == []

    ana.tap("Remove")
    expect(ana(".pad-row")).to_have_count(2)
    ana.page.go_back()
    expect(formula).to_have_value("tricks - abs(bid * 2)")
    ana.tap("Save the pad")
    expect(ana("h1")).to_have_text("Up and Down")


def test_live_updates_rename_a_lists_options_and_keep_its_choice(phone):
    ana = phone().open("/pads/new")
    ana.touch(ana.page.get_by_text("Options and expansions"))
    ana.tap("Add an option")
    ana("#variants-0-label").fill("Pears")
    expect(ana("#rows-0-only_with option")).to_have_text(["No matter", "Pears"])
    ana.touch("#row-0 > summary")
    ana.touch("#row-0 details > summary")
    ana("#rows-0-not_with").select_option(label="Pears")
    ana("#variants-0-label").fill("Plums")
    expect(ana("#rows-0-not_with :checked")).to_have_text("Plums")
    expect(ana("#rows-0-only_with")).to_have_value("")


def test_a_mistake_in_a_closed_section_is_brought_into_view(phone):
    ana = phone().open("/pads/new?from=wizard")
    ana.touch("#row-0 > summary")
    ana.touch("#row-0 details > summary")
    ana("#rows-0-most").fill("lots")
    ana.touch("#row-0 > summary")
    ana.tap("Save the pad")
    expect(ana("#note-rows-0-most .problem")).to_be_in_viewport()
    ana("#rows-0-most").fill("20")
    expect(ana("#note-rows-0-most")).to_be_empty()


def test_the_list_of_pads_narrows_as_a_name_is_typed(phone):
    ana = phone().open("/pads/")
    ana.page.get_by_label("Find a pad").press_sequentially("flugel")
    expect(ana(".shelved b")).to_have_text(["Wingspan"])
    assert ana.faults() == []
