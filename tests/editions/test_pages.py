import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assistant.editions.models import Edition
from assistant.engine.editions import HOUSE_NOTICE
from assistant.tables.models import Table
from assistant.tables.services import act
from assistant.tables.setup import start_table
from tests.games.voyage import sample

BOX = sample.edition() | {"name": "Zoë’s <box>"}
TEXT = json.dumps(BOX, indent=1, ensure_ascii=False)
PORT = {"entry.income": "petan arrow any", "entry.cost": "gold gold", "entry.points": "3"}


def upload(phone, editions_url, content):
    return phone.post(editions_url, {"file": SimpleUploadedFile("box.json", content)})


def test_a_first_tracked_table_asks_whose_values_and_the_answer_is_remembered(host, group):
    new, form = f"/g/{group.id}/new/voyage", {"name": "Ana", "first": "", "options.cards": "dealt"}
    assert 'name="first"' in host.get(new).text
    assert host.post(new, form | {"mode": "score"}).url.startswith("/t/")
    assert "Your box, or the house edition?" in host.post(new, form, follow=True).text
    host.post(new, form | {"options.edition": "own"})
    options = Table.objects.get(mode="track").options
    assert (options["edition"], options["cards"]) == ("own", "entered")
    page = host.get(new).text
    assert 'name="first"' not in page
    assert 'value="own" checked' in page
    assert 'value="entered" checked' in page


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
    ],
    ids=["plain", "bom-crlf", "utf-16", "ansi"],
)
def test_a_file_becomes_the_groups_own_and_exports_as_it_came(host, editions_url, content):
    page = host.get(upload(host, editions_url, content).url)
    assert "Zoë’s &lt;box&gt;" in page.text
    exported = host.get(f"{editions_url}voyage/own/export")
    assert json.loads(exported.content) == BOX
    assert exported["Content-Disposition"] == 'attachment; filename="voyage-zoes-box.json"'


def test_an_import_never_overwrites_what_the_group_has_entered(host, editions_url):
    host.post(f"{editions_url}voyage/own/value?path=ports.B", PORT)
    upload(host, editions_url, TEXT.encode())
    assert [(one.own, len(one.document["ports"])) for one in Edition.objects.all()] == [
        (True, 1),
        (False, 20),
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (
            TEXT.replace('"b3"', '"b9"'),
            "lines.1.cells: b9 is off the grid",
        ),
        (json.dumps(BOX | {"ports": {"B": {"points": 1}}}), "ports.B.cost: This field is missing."),
        (
            json.dumps(BOX | {"ports": {"B": {"points": 1, "cost": {"gold": -2}}}}),
            "ports.B.cost.gold: Must be from 0",
        ),
        (json.dumps(BOX | {"format": 3}), "This file is newer"),
        (json.dumps(BOX | {"game": "scorepad"}), "Score pad has no editions"),
        ('{"plays": []}', "game: "),
        ("name,score\nAna,3\n", "This is not JSON"),
    ],
)
def test_a_bad_file_is_refused_with_its_field_and_nothing_is_saved(host, editions_url, content, words):
    page = upload(host, editions_url, content.encode())
    assert page.status_code == 400
    assert words in page.context["problem"].message
    assert not Edition.objects.exists()


def test_the_editor_takes_a_value_refuses_a_bad_one_keeping_the_rest_and_forgets(host, editions_url):
    form = f"{editions_url}voyage/own/value?path=ports.B"
    refused = host.post(form, PORT | {"entry.points.other": "100"})
    assert (refused.status_code, refused.context["problem"].message) == (400, "Points: Must be from 0 to 99.")
    assert 'value="petan arrow any"' in refused.text
    host.post(form, PORT)
    income = {"pay": {"petan": 1}, "gain": {"any": 1}}
    assert Edition.objects.get().document["ports"] == {
        "B": {"income": income, "cost": {"gold": 2}, "points": 3}
    }
    assert "ports.B" not in Edition.objects.get().missing
    host.post(form, {"forget": ""})
    assert "ports.B" in Edition.objects.get().missing


def test_house_values_are_labelled_wherever_they_show(host, editions_url, table):
    variant = host.post(f"{editions_url}voyage/house/copy").url
    at = table.get_absolute_url()
    pages = [
        editions_url,
        f"{editions_url}voyage/house/",
        variant,
        f"{variant}value?path=ports.B",
        "/print/voyage",
    ]
    for url in (*pages, at, f"{at}?watch", f"{at}details?seat=1", f"{at}box", f"{at}learn?path=ports.B"):
        assert HOUSE_NOTICE in host.get(url).text, url
    assert HOUSE_NOTICE not in host.get(f"{editions_url}voyage/own/").text


def test_a_member_can_keep_what_a_guest_entered(host, holder, group):
    table = start_table(group, "voyage", "track", ["Ana"], {"edition": "own"})[0]
    at, guest = table.get_absolute_url(), holder("guest", table)
    assert "at this table only" in guest.get(f"{at}learn?path=ports.A").text
    guest.post(
        f"{at}act", {"id": "1", "action": '{"type":"learn","args":{"path":"ports.A"}}', "entry": "", **PORT}
    )
    assert not Edition.objects.exists()
    assert "Remember the 1" in host.get(f"{at}box").text
    host.post(f"{at}keep")
    assert Edition.objects.get().document["ports"]["A"]["points"] == 3


def test_a_form_sent_again_is_answered_as_applied_even_if_it_no_longer_fits(host, table):
    at, grid = table.get_absolute_url(), {"columns": 1, "rows": 2, "start": "a1", "destination": "a2"}
    form = {
        "id": "1",
        "action": '{"type":"correct","seat":1,"args":{"field":"sticker.b2"}}',
        "entry": "",
        "entry.value": "none",
    }
    assert host.post(f"{at}act", form).status_code == 303
    act(
        table.id, {"id": "2", "type": "correct", "args": {"field": "edition.sides.front.grid", "value": grid}}
    )
    assert host.post(f"{at}act", form).status_code == 303
    assert table.actions.count() == 2
