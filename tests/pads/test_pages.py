import json
import re
from html import unescape
from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assistant.engine import limits
from assistant.engine.errors import Malformed, Refusal
from assistant.groups.models import Group
from assistant.groups.services import create_group
from assistant.history.standings import standings
from assistant.pads import services as pads
from assistant.pads.models import SavedPad
from assistant.tables import timeline_cache
from assistant.tables.services import act
from assistant.tables.setup import rematch, start_table
from tests.games.scorepad.building import document, row

ORCHARD = document(row("a", "count", worth=2), wins="lowest")
# As the builder of format 1 posts it.
FORM = {
    "name": "<i>Orchard</i>",
    "kind": "categories",
    "rows.0.id": "a",
    "rows.0.label": "<i>Apples",
    "rows.0.kind": "lookup",
    "rows.0.points": "1, 3 6;10",
    "rows.0.formula": "left over from another kind",
    "rows.1.id": "b",
    "rows.1.label": "Cider",
    "rows.1.kind": "formula",
    "rows.1.formula": "A / 2",
    "rows.2.id": "c",
    "tie_breaks.0": "lowest:a",
}


class Boxes(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.values = {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and (attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs):
            self.values[attrs["name"]] = attrs.get("value")


def upload(content):
    return {"file": SimpleUploadedFile("pad.json", content)}


def position(table):
    table.refresh_from_db()
    return timeline_cache.timeline_of(table).position


def test_a_built_pad_is_saved_once_and_played(host, group, shelf):
    for _ in range(2):
        page = host.post(f"{shelf}new", FORM | {"do": "save"}, follow=True)
    [saved] = group.pads.all()
    assert "<i>" not in page.text + host.get(shelf).text + host.get(f"/g/{group.id}/new/scorepad").text
    table, _ = start_table(group, "scorepad", "score", ["Ana"], {"pad": saved.slug})
    act(table.id, {"id": "1", "seat": 1, "type": "score", "args": {"field": "a", "value": 3}})
    assert (position(table).title, position(table).result[0].score) == ("<i>Orchard</i>", 9)


def test_the_builder_takes_a_name_and_can_lead_straight_to_play(host, group, shelf):
    assert Boxes(host.get(f"{shelf}new?name=<i>Orchard").text).values["name"] == "<i>Orchard"
    built = host.post(f"{shelf}new", FORM | {"do": "play"})
    slug = SavedPad.objects.get().slug
    changed = host.post(f"{shelf}{slug}/edit", FORM | {"do": "play"})
    assert built.url == changed.url == f"/g/{group.id}/new/scorepad?pad={slug}"


def test_a_mistake_is_shown_in_its_row_and_nothing_typed_is_lost(host, shelf):
    page = host.post(f"{shelf}new", FORM | {"do": "save", "rows.1.formula": "a + z"})
    assert (page.status_code, SavedPad.objects.count()) == (400, 0)
    assert "Cider · Formula: At character 5: there is no row called “z”" in page.text
    assert Boxes(page.text).values["rows.0.points"] == FORM["rows.0.points"]


def test_the_preview_tries_the_pad_without_saving_it(host, shelf):
    page = host.post(f"{shelf}preview", FORM | {"rows.0.example": "4", "name": ""})
    assert all(words in page.text for words in ("4 gives 10", "The examples give 5"))
    assert not SavedPad.objects.exists()


@pytest.mark.parametrize("kind", ["rounds", "tally", "total", "winner"])
@pytest.mark.parametrize("sides", ["players", "teams", "together"])
def test_every_kind_of_pad_has_a_preview(host, shelf, kind, sides):
    assert (
        "pad-preview"
        in host.post(f"{shelf}preview", FORM | {"kind": kind, "sides": sides, "rounds": "1"}).text
    )


def test_rows_move_and_a_removed_rows_tag_is_not_reused_while_a_formula_has_it(host, shelf):
    def tags(**more):
        values = Boxes(host.post(f"{shelf}new", FORM | more, follow=True).text).values
        return [value for name, value in values.items() if name.endswith(".id")]

    assert [tags(do=do) for do in ("up 1", "down 1", "remove 0", "remove 9")] == [
        [*"bac"],
        [*"acb"],
        [*"bc"],
        [*"abc"],
    ]
    assert tags(do="add", **{"rows.0.id": "z"}) == [*"zbcd"]


def test_a_first_visit_can_build_a_pad_and_a_refused_one_makes_no_group(client, db):
    assert client.post("/pads/new", FORM | {"do": "save", "name": ""}).status_code == 400
    assert not Group.objects.exists()
    assert client.post("/pads/new", FORM | {"do": "save"}, follow=True).status_code == 200
    assert Group.objects.get().pads.count() == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pad_goes_to_another_group_as_a_file(host, group, shelf, encoding):
    theirs = pads.add(create_group("Others").id, ORCHARD | {"name": "Café"})
    assert host.get(f"{shelf}{theirs.slug}/").status_code == 404
    host.post(shelf, upload(json.dumps(theirs.document, ensure_ascii=False).encode(encoding)))
    assert host.get(f"{shelf}cafe/export").json() == theirs.document


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"{", "not JSON"),
        (b"[]", "A pad must be"),
        (b"{}", "not a score pad's"),
        (
            json.dumps(document(row("a"), row("cider", "formula", formula="a + (2"))).encode(),
            "At character 5: this bracket is never closed. "
            "In the file, look under rows, then number 2 (“Cider”), then formula.",
        ),
        (json.dumps(document(row("a"), format="2")).encode(), "with no quotation marks"),
        (json.dumps(document(row("a"), 7)).encode(), "look under rows, then number 2."),
        (json.dumps(document(row("a", label="\ud800"))).encode(), "rows, then number 1, then label."),
    ],
)
def test_a_bad_file_is_named(host, shelf, content, said):
    page = host.post(shelf, upload(content))
    assert (page.status_code, said in unescape(page.text), SavedPad.objects.count()) == (400, True, 0)


@pytest.mark.parametrize(
    ("search", "found"),
    [("SECHS", ["6-nimmt"]), ("flugel", ["wingspan"]), ("or-chard", ["orchard"]), ("<i>zz", [])],
)
def test_the_list_is_searched_by_any_name(host, group, shelf, search, found):
    pads.add(group.id, ORCHARD)
    page = host.get(shelf, {"q": search}).text
    assert re.findall(r"\?pad=([\w-]+)", page) == found
    assert ("No pad has that name" in page, "<i>" in page) == (not found, False)


def test_slugs_never_collide_and_the_shelf_is_limited(group, monkeypatch):
    names = ["Azul", "azul!", "Rounds", "将棋", "New"]
    slugs = [pads.add(group.id, ORCHARD | {"name": name}).slug for name in names]
    assert slugs == ["azul-2", "azul-3", "rounds-2", "pad", "new-2"]
    monkeypatch.setattr(limits, "PADS", len(names))
    with pytest.raises(Refusal, match="at most 5 pads"):
        pads.add(group.id, ORCHARD)


def test_a_table_keeps_its_pad_through_a_change_and_a_deletion(host, group, shelf):
    saved = pads.add(group.id, ORCHARD)
    table, _ = start_table(group, "scorepad", "score", ["Ana"], {"pad": "orchard"})
    act(table.id, {"id": "1", "seat": 1, "type": "score", "args": {"field": "a", "value": 3}})
    host.post(f"{shelf}orchard/edit", FORM | {"do": "save"})
    assert len(pads.find(group.id, saved.slug).pad.rows) == 2
    host.post(f"{shelf}orchard/delete")
    assert timeline_cache.replayed(table).position.result[0].score == 6
    assert position(rematch(table)).state.pad == saved.pad
    with pytest.raises(Malformed, match=r"options.pad: There is no such pad. Choose from: total, rounds"):
        start_table(group, "scorepad", "score", ["Ana"], {"pad": "orchard"})


def test_a_pad_gives_defaults_that_options_can_override(group):
    def options(**more):
        chosen = start_table(group, "scorepad", "score", ["Ana"], {"pad": "hearts", **more})[0].options
        return [chosen[name] for name in ("name", "wins", "target")]

    assert options(name="") == ["Hearts", "lowest", 100]
    assert options(name="Black Lady", wins="highest", target="") == ["Black Lady", "highest", ""]


def test_play_fills_in_the_set_up_without_scripts(client, db):
    values = Boxes(client.get("/new/scorepad?pad=spades").text).values
    assert [values[f"options.{name}"] for name in ("pad", "sides", "target")] == ["spades", "teams", "500"]


def test_team_co_operative_and_solo_plays_reach_the_history_as_what_they_are(group):
    def play(players, seat, won, sides):
        table, _ = start_table(group, "scorepad", "score", players, {"pad": "winner", "sides": sides})
        act(table.id, {"id": "1", "seat": seat, "type": "verdict", "args": {"won": won}})
        act(table.id, {"id": "2", "type": "finish"})
        return group.plays.get(table_id=table.id)

    teams = play(["Ana", "Ben", "Cy"], 1, True, "teams")
    lost, solo = play(["Ana", "Ben"], 2, False, "together"), play(["Ben"], 1, True, "together")
    assert [(seat.team, seat.winner) for seat in teams.seats.all()] == [
        ("1", True),
        ("2", False),
        ("1", True),
    ]
    assert (teams.cooperative, lost.cooperative, solo.cooperative) == (False, True, True)
    assert [(one.name, one.plays, one.wins) for one in standings(group)] == [
        ("Cy", 1, 1),
        ("Ana", 2, 1),
        ("Ben", 3, 1),
    ]
