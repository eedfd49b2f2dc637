import pytest
from playwright.sync_api import expect

from tests.browser import plays_tour


def test_a_play_is_typed_in_on_the_keypad_with_teams(phone, server):
    ana = phone()
    table, home = plays_tour.as_host(ana, server)
    table.act(None, "finish")  # The form starts with the last game's players.
    for name in plays_tour.adding(ana, home):
        if name == "play-typed":
            break
    expect(ana(".finisher .score")).to_have_text(["130", "130", "90", "90"])


@pytest.mark.full
def test_every_page_of_plays_people_and_games_is_sound(phone, server):
    ana = phone()
    for name in plays_tour.tour(ana, server):
        assert ana.faults() == [], name
        if name == "play-typed":
            expect(ana(".finisher .score")).to_have_text(["130", "130", "90", "90"])


def test_roles_are_offered_for_whichever_game_is_typed(phone, lay):
    table, ana = lay("scorepad"), phone()
    group = table.group["id"]
    for game, role in (("Woods", 'The "Cats" & co'), ("Woods", "Birds"), ("Plague", "Medic")):
        table.api(f"/groups/{group}/plays", {"game": game, "players": [{"name": "Ana", "role": role}]})
    ana.open(table.group["url"]).open(f"/g/{group}/plays/new")
    expect(ana("[name='role.1']")).to_be_hidden()
    ana("#game").fill("woods")
    expect(ana("[name='role.1']")).to_be_visible()
    offered = ana("#roles option").evaluate_all("(options) => options.map(({ value }) => value)")
    assert offered == ["Birds", 'The "Cats" & co']


def test_quick_taps_on_a_replay_all_count_and_a_reload_stays_there(phone, lay):
    table, ana = lay("scorepad", pad="tally"), phone()
    for amount in (1, 20, 300):
        table.act(1, "add", amount=amount)
    table.act(None, "finish")
    group = table.group["id"]
    [play] = table.api(f"/groups/{group}/plays")[1]["results"]
    ana.open(table.group["url"]).open(f"/g/{group}/plays/{play['id']}/replay")
    ana("#later").evaluate("(next) => [1, 2, 3].forEach(() => next.click())")
    expect(ana("#board")).to_contain_text("321")
    ana.page.keyboard.press("ArrowLeft")
    expect(ana("#said")).to_contain_text("2 of 4")
    ana.page.reload()
    expect(ana("#said")).to_contain_text("2 of 4")


def test_a_play_can_be_added_with_scripts_off(phone, lay):
    group = lay("scorepad").group
    ana = phone(java_script_enabled=False).open(group["url"]).open(f"/g/{group['id']}/plays/new")
    ana("#game").fill("Golf")
    ana("[name='who.1']").select_option(label="Ana")
    ana("[name='score.1']").fill("-3")
    ana("[name='score.1']").press("Enter")
    expect(ana(".finisher .score")).to_have_text("-3")


@pytest.mark.parametrize(
    ("page", "field", "button"),
    [("plays/new", "#game", "Save"), ("new/scorepad", "[name=name]", "Start")],
)
def test_a_form_keeps_what_was_typed_while_the_connection_is_cut(phone, lay, link, page, field, button):
    group = lay("scorepad").group
    ana = phone(link.port).open(group["url"]).open(f"/g/{group['id']}/{page}")
    ana(field).first.fill("Marguerite")
    if button == "Save":
        ana("[name='who.1']").select_option(label="Ana")
    link.set("cut")
    ana.tap(button)
    expect(ana("#not-sent")).to_be_in_viewport()
    link.set("open")
    ana.tap(button)
    expect(ana("[data-guarded]")).to_have_count(0)
    expect(ana("body")).to_contain_text("Marguerite")
