"""The pages, the API and the commands."""

import json
import re
import urllib.error
import urllib.request

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from assistant.engine import limits
from assistant.groups.links import link_for
from assistant.groups.models import Group
from assistant.groups.services import create_group
from tests.api.client import Api, failure
from tests.commands.outcomes import complaint
from tests.databases import query
from tests.serving import DIRECT, tableside
from tests.transfer.files import BY_COLUMN, BY_PLAYER, ODD, THREE_PLAYS, exported, take, told, wins, workbook


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.PUBLIC_URL, settings.DATA_DIR = "http://testserver", tmp_path


def phone_of(group, kind="host"):
    phone = Client()
    phone.get(link_for(group.id, kind).path)
    return phone


def file_of(content, name="plays.csv"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def upload(phone, url, content):
    """The preview, and the form that confirms it."""
    page = phone.post(url, {"file": file_of(content)})
    return page, {"upload": re.search(r'name="upload" value="(.+?)"', page.text)[1], "do": "import"}


def test_upload_preview_confirm_and_undo(group, tmp_path):
    phone, url = phone_of(group, "invitation"), f"/g/{group.id}/transfer"
    page, form = upload(phone, url, ODD)
    assert "Kit#2" in page.text
    assert not group.plays.exists()
    [waiting] = (tmp_path / "uploads").iterdir()
    assert "example.org" not in waiting.read_text()

    assert "7 plays added" in phone.post(url, form, follow=True).text
    assert not waiting.exists()
    assert "imported already" in phone.post(url, form).text

    undo = f"{url}/{group.imports.get().id}/undo"
    assert phone_of(group, "invitation").post(undo).status_code == 403
    assert phone_of(create_group("Others")).post(undo).status_code == 404
    assert "has been undone" in phone.post(undo, follow=True).text
    assert not group.plays.exists()


def test_what_is_unclear_is_asked_before_anything_is_imported(group):
    take(group, ODD)
    phone, url, kit = phone_of(group), f"/g/{group.id}/transfer", group.players.filter(name="Kit").last()
    page, form = upload(phone, url, "Date,Kit,M.\n01/02/2023,1,2\n")
    for asked in ("Which game is it?", "1 February 2023", "Who is the file&#x27;s Kit?"):
        assert asked in page.text
    assert "unclear" in phone.post(url, form | {"game": "Go"}).text
    mira = group.players.get(name="Mira")
    answers = {"game": "Go", "date_order": "dmy", "lowest_wins": "Go"}
    phone.post(url, form | answers | {"player-3": f"Kit={kit.id}", "player": ["", f"M.={mira.id}"]})
    assert told(group)[0] == "2023-02-01 Go: Kit 1 1*, Mira 2 2"
    assert kit.seats.count() == 2


def test_a_workbooks_sheet_is_asked_first(group):
    phone, url = phone_of(group), f"/g/{group.id}/transfer"
    page, form = upload(phone, url, workbook(A=[["Game", "Mira"], ["Go", 1]], B=[["Game", "Kit"], ["Go", 2]]))
    assert "Which sheet" in page.text
    phone.post(url, form | {"sheet": "B"})
    assert wins(group) == [("Kit", 1, 1)]


def test_an_upload_belongs_to_one_group_and_can_be_cancelled(group, tmp_path):
    other, url = create_group("Others"), f"/g/{group.id}/transfer"
    _, form = upload(phone_of(group), url, BY_PLAYER)
    assert phone_of(other).post(f"/g/{other.id}/transfer", form).status_code == 400
    phone_of(group).post(url, form | {"do": "cancel"})
    assert not list((tmp_path / "uploads").iterdir())


def test_bad_rows_are_listed_and_their_text_stays_text(group):
    text = BY_PLAYER.replace("27.5", "<b>").replace("44", "many")
    page = phone_of(group).post(f"/g/{group.id}/transfer", {"file": file_of(text)})
    assert page.status_code == 400
    assert all(said in page.text for said in ("Row 3:", "Row 6:", "“&lt;b&gt;”"))


def test_a_first_visit_brings_a_group_from_its_export_and_is_its_host(group, client):
    take(group, BY_PLAYER)
    assert 'href="/import"' in client.get("/").text
    _, form = upload(client, "/import", exported(group, "json"))
    assert Group.objects.count() == 1
    client.post("/import", form | {"time_zone": "Asia/Tokyo"})
    copy = Group.objects.exclude(id=group.id).get()
    assert (copy.name, copy.time_zone, told(copy)) == ("Tuesdays", "Europe/London", THREE_PLAYS)
    assert client.post(f"/g/{copy.id}/token").status_code == 200


def test_a_server_that_takes_no_new_groups_takes_none_by_import(db, client, settings):
    _, form = upload(client, "/import", BY_PLAYER)
    settings.TAKES_NEW_GROUPS = False
    assert client.post("/import", form).status_code == 403
    assert not Group.objects.exists()


def test_the_downloads(group):
    take(group, BY_PLAYER)
    for format in ("json", "csv", "bgstats"):
        answer = phone_of(group).get(f"/g/{group.id}/export/{format}")
        assert answer["Content-Disposition"].startswith('attachment; filename="tuesdays-')
        assert b"".join(answer.streaming_content) == exported(group, format)
    assert phone_of(group).get(f"/g/{group.id}/export/pdf").status_code == 404


def posted(api, content, **fields):
    body = encode_multipart(BOUNDARY, {"file": file_of(content), **fields})
    return api.send("POST", f"/groups/{api.group}/imports", body, f"multipart/form-data; boundary={BOUNDARY}")


def test_the_api_imports_lists_undoes_and_exports(db):
    api = Api.for_new_group()
    outcome = {"group": api.group, "added": 3, "updated": 0, "unchanged": 0, "problems": [], "id": None}
    outcome["columns"] = [
        {"number": number, "heading": heading, "role": heading.lower()}
        for number, heading in enumerate(["Date", "Game", "Player", "Score"], 1)
    ]
    assert posted(api, BY_PLAYER, dry_run="true").json() == outcome
    first, again = posted(api, BY_PLAYER), posted(api, BY_COLUMN)
    assert (first.status_code, first.json() | {"id": None}) == (201, outcome)
    assert (again.status_code, again.json()["unchanged"]) == (200, 3)

    url, headers = f"/api/v1/groups/{api.group}/export", {"Authorization": f"Bearer {api.token}"}
    assert b"Tide & Time" in b"".join(api.client.get(f"{url}?format=csv", headers=headers).streaming_content)
    assert failure(api.get(f"/groups/{api.group}/export?format=pdf")) == (400, "malformed", "format")

    [listed] = api.every(f"/groups/{api.group}/imports")
    assert api.post(f"/groups/{api.group}/imports/{listed['id']}/undo", {}).json()["undone_at"]
    assert api.every(f"/groups/{api.group}/plays") == []


def test_the_api_says_what_to_add_or_mend(db):
    api = Api.for_new_group()
    assert failure(posted(api, "Mira,Otto\n1,2\n")) == (400, "unclear", "game")
    assert failure(posted(api, "Mira,Otto\n1,2\n", game="Go", date="soon")) == (400, "malformed", "date")
    assert failure(posted(api, BY_PLAYER, player="Nobody=new")) == (400, "malformed", "player")
    assert posted(api, BY_PLAYER.replace("44", "many")).json()["problems"][0]["where"] == "row 6"
    assert failure(api.post(f"/groups/{api.group}/imports", {})) == (400, "malformed", "file")
    stranger = Api.for_new_group("Others")
    stranger.group = api.group
    assert failure(posted(stranger, BY_PLAYER)) == (404, "not_found")
    assert failure(stranger.get(f"/groups/{api.group}/export")) == (404, "not_found")


def test_only_an_import_may_be_larger_than_other_requests(server):
    group = server.api("/groups", {"name": "Large"})[1]

    def send(path, padding):
        body = encode_multipart(BOUNDARY, {"file": file_of(ODD + " " * padding)})
        headers = {"Content-Type": MULTIPART_CONTENT, "Authorization": f"Bearer {group['token']}"}
        request = urllib.request.Request(f"{server.url}/api/v1/groups/{group['id']}/{path}", body, headers)
        try:
            answer = DIRECT.open(request, timeout=60)
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            return answer.status, json.load(answer)

    assert send("imports", 20 * limits.BODY_BYTES)[1]["added"] == 7
    assert send("pads", 2 * limits.BODY_BYTES)[0] == 413
    status, refusal = send("imports", limits.IMPORT_BYTES + limits.BODY_BYTES)
    assert (status, "100 MB" in refusal["message"]) == (413, True)


@pytest.mark.slow
def test_the_commands_move_a_group_to_another_data_folder(tmp_path):
    laptop, host, file, moved = (tmp_path / name for name in ("laptop", "host", "plays.txt", "group.json"))
    file.write_text("Date,Mira,Otto\n" + "01/02/2023,1,2\n" * 600)
    importing = ("import", file, "--group", "Club")
    refusal = tableside(*importing, "--json", data=laptop)
    assert all(flag in complaint(refusal) for flag in ("--game NAME", "--date-order dmy"))
    assert [problem["where"] for problem in json.loads(refusal.stdout)["problems"]] == ["date_order", "game"]

    importing += ("--game", "Go", "--date-order", "dmy")
    assert "600 added" in tableside(*importing, "--dry-run", data=laptop).stdout
    assert query(laptop, "SELECT id FROM groups_group") == []
    run = tableside(*importing, "--json", data=laptop)
    assert (json.loads(run.stdout)["added"], "600 of 600" in run.stderr) == (600, True)

    failed = tableside("export", "--group", "Club", "-o", tmp_path / "none" / "group.json", data=laptop)
    assert "Cannot be written" in complaint(failed)
    assert (
        tableside("export", "--group", "club", "--format", "json", "-o", moved, data=laptop).returncode == 0
    )
    said = tableside("import", moved, "--group", "Club", data=host).stdout
    assert ("600 added" in said, "/j/" in said) == (True, True)


def test_the_preview_says_what_is_read_as_cooperative_and_why(group):
    phone, url = phone_of(group), f"/g/{group.id}/transfer"
    said = upload(phone, url, ODD)[0].text
    assert re.search(r"Flood Watch</bdi><br><small>1 play, as the file says", said)
    inferred = upload(phone, url, "Game,Mira,Otto\nEmbers,W,W\nEmbers,L,L\nGo,1,2\n")[0].text
    assert re.search(r"Embers</bdi><br><small>2 plays, because everybody always wins", inferred)
    assert inferred.count("Co-operative · ") == 2
    assert "co-operative" not in upload(phone, url, "Game,Mira,Otto\nGo,1,2\n")[0].text.lower()
