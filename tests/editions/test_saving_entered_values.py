"""A value is entered once. It reaches the group's edition and its tables, and no other value is lost."""

import json
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assistant.editions import services as editions
from assistant.engine import registry
from assistant.tables.setup import start_table
from tests.editions.forms import phone_with, position_of, problem_on, save
from tests.pages.browsing import visit
from tests.tables.tapping import tap as play
from tests.transfer.files import copied

pytestmark = pytest.mark.slow

PORT = {"cost": "gold gold", "points": "3"}


def own(group, game):
    return editions.find(group.id, registry.find(game), "own")


def own_box(group, game, **changes):
    """The house's values stand in for those of a real box."""
    house = {key: value for key, value in registry.find(game).house_edition().items() if key != "house"}
    return editions.add(group.id, house | {"name": "Our box"} | changes)


def lay(group, game, edition="own", **options):
    return start_table(group, game, "track", ["Ana", "Ben"], {"edition": edition, "seed": 3, **options})[0]


def tap(phone, address, name):
    return visit(phone, address).tap(name, follow=False)


def test_the_result_offers_a_member_what_a_guest_taught(group, member):
    table = lay(group, "voyage")
    at, guest = table.get_absolute_url(), phone_with(group, "guest", table)
    save(guest, f"{at}learn?path=ports.A", PORT)
    assert not visit(member, at).controls("#keep")
    play(table, "finish")
    assert not visit(guest, at).controls("#keep")
    result = visit(member, at)
    assert not result.tap("#keep").controls("#keep")
    assert "Port A" in result.html
    assert "A" in position_of(lay(group, "voyage")).edition["ports"]


def test_the_result_offers_a_member_the_file_of_a_box_that_the_game_added_to(group, member):
    table = lay(group, "voyage")
    at, guest = table.get_absolute_url(), phone_with(group, "guest", table)
    save(member, f"{at}learn?path=ports.A.investment", PORT)
    untaught = lay(group, "voyage")
    for each in (table, untaught):
        play(each, "finish")
    assert not visit(guest, at).controls("#share-box")
    assert not visit(member, untaught.get_absolute_url()).controls("#share-box")
    file = member.get(visit(member, at).control("#share-box").attrs["href"]).json()
    assert file["partial"] == {"ports.A.investment": {"cost": {"gold": 2}, "points": 3}}


def test_a_guests_correction_is_offered_too_but_never_over_a_later_edit(group, member, editions_url):
    table = lay(group, "voyage")
    at, guest = table.get_absolute_url(), phone_with(group, "guest", table)
    for letter in "AB":
        save(member, f"{at}learn?path=ports.{letter}", PORT)
        save(guest, f"{at}learn?path=ports.{letter}", {"points": "4"})
    save(member, f"{editions_url}voyage/own/value?path=ports.B", {"points": "5"})
    play(table, "abandon")
    tap(member, at, "#keep")
    assert [port["points"] for port in own(group, "voyage").document["ports"].values()] == [4, 5]


def test_a_value_forgotten_since_the_table_began_is_not_offered_back(group, member):
    edition = own_box(group, "voyage")
    table = lay(group, "voyage")
    editions.set_value(edition, "ports.B", None)
    assert "Remember the" not in member.get(f"{table.get_absolute_url()}box").text


def test_a_value_entered_in_the_editor_reaches_the_tables_that_lack_it(group, member, editions_url):
    variant = editions.copy(own(group, "shiprace"))
    waiting, taught, ended = (lay(group, "shiprace") for _ in range(3))
    elsewhere = lay(group, "shiprace", variant.id)
    play(taught, "learn", path="spaces", value=30)
    play(ended, "abandon")
    save(member, f"{editions_url}shiprace/own/value?path=spaces", {"spaces": "40"})
    spaces = [position_of(table).edition.get("spaces") for table in (waiting, taught, ended, elsewhere)]
    assert spaces == [40, 30, None, None]
    assert "space was entered: 40" in member.get(f"{waiting.get_absolute_url()}log").text


def test_a_value_that_a_table_cannot_take_is_still_saved(group, member, editions_url):
    table = start_table(group, "shiprace", "track", ["Ana", "Ben", "Cy"], {"edition": "own"})[0]
    save(member, f"{editions_url}shiprace/own/value?path=ships", {"ships": "2"})
    assert (own(group, "shiprace").document["ships"], position_of(table).edition.get("ships")) == (2, None)


@pytest.mark.parametrize("game", ["voyage", "shiprace", "saturn", "guilds"])
def test_an_imported_box_reaches_a_table_that_is_waiting(transactional_db, group, member, editions_url, game):
    table, document = lay(group, game), registry.find(game).house_edition() | {"house": False}
    member.post(editions_url, {"file": SimpleUploadedFile("box.json", json.dumps(document).encode())})
    assert position_of(table).needs == ()


def test_a_card_taught_under_a_wrong_letter_leaves_the_real_one_on_offer(group, member, editions_url):
    ports = dict(registry.find("voyage").house_edition()["ports"])
    ports["I"] = ports.pop("J")
    own_box(group, "voyage", ports=ports)
    assert "path=ports.J" in member.get(f"{editions_url}voyage/own/").text
    table = lay(group, "voyage", cards="entered")
    for letter in "UVW":
        play(table, "turn_up", port=letter)
    for seat in (1, 2):
        play(table, "destination", seat, port="U")
    for letter in "JBC":
        page = member.get(f"{table.get_absolute_url()}?seat=1").text
        move = unescape(re.search(rf'name="move" value="([^"]+port&quot;:&quot;{letter}[^"]+)"', page)[1])
        member.post(f"{table.get_absolute_url()}act", {"id": letter, "seat": 1, "move": move})
    assert position_of(table).state.cards == ("J", "B", "C")


@pytest.mark.parametrize("where", ["table", "editor"])
def test_a_shorter_track_asks_first_and_drops_only_what_lies_beyond_it(group, member, editions_url, where):
    own_box(group, "shiprace")
    table = lay(group, "shiprace")
    form = f"{table.get_absolute_url()}learn" if where == "table" else f"{editions_url}shiprace/own/value"
    asked = save(member, f"{form}?path=spaces", {"spaces": "45"})
    assert "Extra Wind 47; log float 53" in problem_on(asked)
    save(member, f"{form}?path=spaces", {"spaces": "45", "confirmed": "yes"})
    ours = own(group, "shiprace").document
    assert (ours["extra_wind"], ours["floats"]) == ([8, 19, 33], [14, 27, 41])
    assert position_of(table).needs == ()


def test_undoing_a_shorter_track_brings_back_what_it_dropped(group, member):
    before = own_box(group, "shiprace").document
    table = lay(group, "shiprace")
    save(member, f"{table.get_absolute_url()}learn?path=spaces", {"spaces": "45", "confirmed": "yes"})
    tap(member, table.get_absolute_url(), "#undo")
    assert own(group, "shiprace").document == position_of(table).edition == before


def test_shortening_a_tables_track_leaves_a_list_that_was_mended_in_the_editor(group, member):
    edition = own_box(group, "shiprace")
    table = lay(group, "shiprace")
    editions.set_value(edition, "floats", [10, 20])
    save(member, f"{table.get_absolute_url()}learn?path=spaces", {"spaces": "45", "confirmed": "yes"})
    assert [own(group, "shiprace").document[path] for path in ("spaces", "floats")] == [45, [10, 20]]


def test_an_old_export_in_which_a_wiped_list_was_entered_again_still_imports(group, monkeypatch):
    table = lay(group, "shiprace", "house")
    play(table, "correct", field="edition.spaces", value=50)
    with monkeypatch.context() as as_it_was:
        as_it_was.setattr("assistant.engine.edit_actions.Learn.check", lambda *_: None)
        play(table, "learn", path="floats", value=[10])
    assert position_of(copied(group, "json").tables.get()).edition["floats"] == [10]


def facing_an_anomaly(group, **changes):
    own_box(group, "saturn", **changes)
    table = lay(group, "saturn")
    play(table, "draw_tokens")
    play(table, "first", captain=1)
    play(table, "correct", field="step", value="anomalies")
    return table, f"{table.get_absolute_url()}?seat=1"


def enter_anomaly(phone, table, answers):
    link = visit(phone, f"{table.get_absolute_url()}?seat=1").control("#new-anomaly").attrs["href"]
    return save(phone, table.get_absolute_url() + link, answers)


def test_a_new_anomaly_is_faced_as_it_is_saved(group, member):
    table, _ = facing_an_anomaly(group)
    enter_anomaly(member, table, {"crew": "3"})
    assert position_of(table).state.captain(1).crew == 2
    assert own(group, "saturn").document["anomalies"] == {"1": {"crew": 3}}


def test_a_mistyped_anomaly_is_taken_back_whole_and_the_right_one_kept(group, member):
    table, screen = facing_an_anomaly(group)
    enter_anomaly(member, table, {"crew": "3"})
    tap(member, screen, "#undo")
    enter_anomaly(member, table, {"crew": "2"})
    assert position_of(table).state.captain(1).crew == 3
    assert own(group, "saturn").document["anomalies"] == {"1": {"crew": 2}}


@pytest.mark.parametrize(("answers", "crew"), [({"crew": "3"}, 2), ({"red": "1"}, 4)])
def test_an_anomaly_that_has_a_button_is_faced_and_not_listed_again(group, member, answers, crew):
    table, _ = facing_an_anomaly(group, anomalies={"1": {"crew": 3}})
    enter_anomaly(member, table, answers)
    assert position_of(table).state.captain(1).crew == crew
    assert list(position_of(table).edition["anomalies"]) == ["1"]


def test_teaching_one_dice_event_leaves_the_others_open(group, member):
    own_box(group, "saturn", events={})
    table = lay(group, "saturn")
    save(member, f"{table.get_absolute_url()}learn?path=events", {"take_crew.7": "7"})
    play(table, "draw_tokens")
    play(table, "first", captain=1)
    play(table, "land", 1, colour="red")
    assert tap(member, f"{table.get_absolute_url()}?seat=1", "#give-crew").status == 303
    assert position_of(table).state.captain(2).crew == 6


def test_four_tokens_of_a_colour_can_be_entered_and_the_table_draws_the_rest(group, member):
    table = lay(group, "saturn", "house")
    screen = f"{table.get_absolute_url()}?seat=1"
    assert [tap(member, screen, "#token-red").status for _ in range(5)] == [303] * 4 + [422]
    tokens = play(table, "draw_tokens").position.state.tokens
    assert sorted(map(tokens.count, set(tokens))) == [2, 3, 3, 4]
