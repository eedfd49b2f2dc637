"""A group that has a row in every model, and a file that waits to be imported."""

from urllib.parse import urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from assistant.groups.models import Group
from assistant.plays.models import Play
from assistant.tables.models import Table
from tests.api.client import Api
from tests.scanning.sheets import printed


def plays_of(game):
    return f"Date,Game,Ana,Dee\n2024-01-31,{game},3,4\n".encode()


def file_of_plays(game="Go"):
    return {"file": SimpleUploadedFile("plays.csv", plays_of(game))}


def full_group(name):
    """Its API client, and its host's phone."""
    api = Api.for_new_group(name)
    ours = f"/groups/{api.group}"
    phone = Client()
    phone.get(urlsplit(api.get(f"{ours}/links").json()["links"][-1]["url"]).path)
    phone.post(f"/g/{api.group}/me", {"name": "Ana"})
    api.played("Azul", Ana=1, Ben=2)
    api.played("Azul 2", Ana=3, Benny=4)
    table = api.start("voyage", "track")
    assert (
        phone.post(f"/t/{table['id']}/act", {"id": "1", "action": '{"type": "abandon"}'}).status_code == 303
    )
    for kind, keep, merged in (("players", "Ben", "Benny"), ("titles", "Azul", "Azul 2")):
        ids = {each["name"]: each["id"] for each in api.every(f"{ours}/{kind}")}
        assert api.post(f"{ours}/{kind}/{ids[merged]}/merge", {"into": ids[keep]}).status_code == 200
    assert api.post(f"{ours}/editions", api.get(f"{ours}/editions/voyage/house").json()).status_code == 201
    assert api.post(f"{ours}/pads", api.get(f"{ours}/pads/azul").json() | {"name": "Mine"}).status_code == 201
    form = encode_multipart(BOUNDARY, file_of_plays() | {"player": "Dee=Ben"})
    assert api.send("POST", f"{ours}/imports", form, MULTIPART_CONTENT).status_code == 201
    with_another = SimpleUploadedFile("more.csv", plays_of("Go") + b"2024-02-01,Go,5,6\n")
    for file in (with_another, file_of_plays("Shogi")["file"]):
        last = api.send(
            "POST", f"{ours}/imports", encode_multipart(BOUNDARY, {"file": file}), MULTIPART_CONTENT
        )
    assert api.post(f"{ours}/imports/{last.json()['id']}/undo", {}).status_code == 200
    assert phone.post(f"/g/{api.group}/transfer", file_of_plays("Chess")).status_code == 200
    printed(Group.objects.get(id=api.group), "scorepad")
    return api, phone


def ids_in(api):
    """A real id for each name in an address. It adds a game under way, and a finished one."""
    group = Group.objects.get(id=api.group)
    finished = api.act(api.start("voyage", "track"), "finish")
    table = group.tables.get(key=api.start("voyage", "track", options={"seed": 7})["id"])
    other_table = group.tables.get(key=finished["id"])
    ours = f"/groups/{group.id}"
    return {
        "group": group.id,
        "table": table.id,
        "table_key": table.key,
        "other_table": other_table.id,
        "player": table.seats[0]["player"],
        "title": group.titles.get(name="Azul").id,
        "play": str(group.plays.get(table_id=other_table.id).uuid),
        "edition": next(e["id"] for e in api.every(f"{ours}/editions") if e["id"] not in ("own", "house")),
        "pad": api.every(f"{ours}/pads")[0]["slug"],
        "sheet": group.printed_pages.get().code,
        "import_id": group.imports.get(file_name="more.csv").id,
        "token": api.post(f"{ours}/tokens", {"name": "Spare"}).json()["id"],
    }


def age(by):
    """Moves every table and play into the past."""
    Play.objects.update(recorded_at=F("recorded_at") - by)
    Table.objects.update(created_at=F("created_at") - by, updated_at=F("updated_at") - by)
