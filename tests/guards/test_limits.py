"""Each limit is lowered to where a test can reach it."""

import asyncio
import io
import json
import re
import socket
import time
from dataclasses import replace

import pytest
from django.test import Client

from assistant.engine import limits
from assistant.engine.errors import Refusal
from assistant.groups import creation, links
from assistant.groups.links import link_for
from assistant.groups.models import Group
from assistant.tables import pubsub, streams
from assistant.tables.setup import start_table
from assistant.transfer.importer import import_file
from tests.api.client import at, everything_stored, failure
from tests.guards.filling import file_of_plays
from tests.serving import Server, tableside

TOO_MANY = (422, "too_many")


def test_tables_a_group(api, host, table, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_GROUP", 1)
    api.start(id="first")
    before = everything_stored()
    assert failure(api.try_start(players=["New"])) == TOO_MANY
    assert api.try_start(id="first").status_code == 200
    assert everything_stored() == before
    host.post(f"/t/{table.id}/act", {"id": "1", "action": '{"type": "abandon"}'})
    for path in (f"/g/{table.group_id}/new/scorepad", f"/t/{table.id}/rematch"):
        page = host.post(path, {"name": "Ana"})
        assert (page.status_code, "at most 1 tables" in page.text) == (422, True)


def test_players_a_group(api, host, table, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_A_GROUP", 2)
    ours = api.start()
    before = everything_stored()
    assert failure(api.try_start(players=["Ana", "Cy"])) == TOO_MANY
    assert failure(api.try_act(ours, {"type": "join", "args": {"name": "Cy"}})) == TOO_MANY
    assert (
        failure(api.post(f"/groups/{api.group}/plays", {"game": "Go", "players": [{"name": "Cy"}]}))
        == TOO_MANY
    )
    page = host.post(f"/g/{table.group_id}/me", {"name": "Cy"})
    assert (page.status_code, "at most 2 players" in page.text) == (422, True)
    assert everything_stored() == before
    api.start(players=["Ben", "Ana"])


@pytest.mark.parametrize("limit", ["PLAYERS_A_GROUP", "TABLES_A_GROUP"])
def test_an_import_keeps_to_a_groups_limits(api, group, monkeypatch, limit):
    api.played("Go", Ana=1, Ben=2)
    api.played("Go", Ana=1, Ben=2)
    file = Client().get(f"/api/v1/groups/{api.group}/export", HTTP_AUTHORIZATION=f"Bearer {api.token}")
    content, before = file.getvalue(), everything_stored()
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(Refusal, match="at most 1 "):
        import_file(group, content, "ours.json")
    assert everything_stored() == before
    monkeypatch.setattr(limits, limit, 2)
    assert [import_file(group, content, "ours.json").added for _ in range(2)] == [2, 0]


@pytest.mark.parametrize(("ending", "status"), [("finish", "finished"), ("abandon", "abandoned")])
def test_a_full_table_takes_no_more_but_can_be_ended(api, monkeypatch, ending, status):
    monkeypatch.setattr(limits, "ACTIONS_A_TABLE", 2)
    table = api.start(options={"pad": "tally"})
    tap = {"type": "add", "seat": 1, "args": {"amount": 1}}
    assert [api.try_act(table, tap | {"id": id}).status_code for id in "abcb"] == [201, 201, 422, 200]
    assert failure(api.try_act(table, {"type": "undo"})) == TOO_MANY
    assert api.act(table, ending)["status"] == status
    assert [api.try_act(table, {"type": kind}).status_code for kind in ("reopen", "undo", ending)] == [
        422
    ] * 3
    assert api.get(at(table)).json()["version"] == 3


def test_a_full_table_offers_the_plain_ending_in_place_of_the_games_own(host, group, monkeypatch):
    table, _ = start_table(group, "guilds", "track", ["Ana", "Ben", "Cy"])
    assert "End now" not in host.get(f"/t/{table.id}/").text
    monkeypatch.setattr(limits, "ACTIONS_A_TABLE", 0)
    assert "End now" in host.get(f"/t/{table.id}/").text


def test_tokens_a_group(api, host, group):
    tokens = f"/groups/{api.group}/tokens"
    made = [api.post(tokens, {}).json() for _ in range(limits.TOKENS_A_GROUP - 1)]
    assert failure(api.post(tokens, {})) == TOO_MANY
    assert api.post(f"{tokens}/{made[0]['id']}/replace", {}).status_code == 201
    host.get(link_for(api.group, "host").path)
    page = host.post(f"/g/{api.group}/token")
    assert (page.status_code, "Revoke one first" in page.text) == (422, True)


def new_group(address):
    return Client().post("/api/v1/groups", {"name": "Club"}, "application/json", REMOTE_ADDR=address)


def ways_to_make_a_group(client):
    file = io.BytesIO(client.get("/pads/azul/export").content.replace(b"Azul", b"Mine"))
    yield new_group("127.0.0.1")
    yield client.post("/new/scorepad", {"name": "Ana"})
    yield client.post("/pads/", {"file": file})
    yield Client().post("/print/voyage/link")
    yield client.post("/pads/new", {"do": "save", "name": "Mine", "kind": "total"})
    preview = client.post("/import", file_of_plays())
    upload = re.findall(r'name="upload" value="(.+?)"', preview.text)[:1]
    yield client.post("/import", {"upload": upload, "do": "import"})


def test_new_groups_an_address(client, db, monkeypatch):
    assert all(answer.status_code < 400 for answer in ways_to_make_a_group(Client()))
    made = Group.objects.count()
    monkeypatch.setattr(creation, "NEW_GROUPS", replace(creation.NEW_GROUPS, most=made))
    for answer in ways_to_make_a_group(client):
        assert (answer.status_code, "groups an hour" in answer.text) == (429, True)
    assert Group.objects.count() == made
    assert new_group("127.0.0.2").status_code == 201


def test_one_ipv6_network_is_one_address_and_its_allowance_comes_back(db, monkeypatch):
    monkeypatch.setattr(creation, "NEW_GROUPS", replace(creation.NEW_GROUPS, most=1))
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:127.0.0.2", "::ffff:127.0.0.3")
    assert [new_group(address).status_code for address in addresses] == [201, 429, 201, 201, 201]
    later = time.time() + creation.NEW_GROUPS.seconds + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert new_group(addresses[1]).status_code == 201


def test_a_few_peoples_typos_do_not_lock_a_hall_out_but_guessing_does(group, monkeypatch):
    right = {"code": link_for(group.id, "invitation").code}
    monkeypatch.setattr(links, "WRONG_CODES_AN_ADDRESS", replace(links.WRONG_CODES_AN_ADDRESS, most=45))
    for phone in (Client(), Client()):
        assert [phone.post("/join", {"code": "0"}).status_code for _ in range(30)] == [400] * 20 + [429] * 10
    assert Client().post("/join", right).status_code == 302
    assert [Client().post("/join", {"code": "0"}).status_code for _ in range(6)] == [400] * 5 + [429]
    assert Client().post("/join", right).status_code == 429


def test_a_closed_server_makes_no_group_and_offers_joining(client, host, group, stranger, settings):
    settings.TAKES_NEW_GROUPS = False
    for answer in (*ways_to_make_a_group(client), client.get("/new/voyage"), client.get("/pads/new")):
        assert (answer.status_code, "takes no new groups" in answer.text) == (403, True)
    assert failure(stranger.post("/groups", {"name": "Club"})) == (403, "closed")
    assert list(Group.objects.all()) == [group]
    first = client.get("/").text
    assert ("takes no new groups" in first, 'href="/join"' in first, "/new/" in first) == (True, True, False)
    assert "Start another group" not in host.get(f"/g/{group.id}/").text
    assert host.post(f"/g/{group.id}/new/scorepad", {"name": "Ana"}).status_code == 302


@pytest.mark.slow
def test_the_owner_of_a_closed_server_can_make_a_group(tmp_path):
    closed = {"TABLESIDE_NEW_GROUPS": "closed"}
    with Server(tmp_path / "data", **closed) as server:
        assert server.api("/groups", {"name": "Club"})[0] == 403
        args = ("new-group", "Club", "--time-zone", "Asia/Tokyo", "--json")
        made = json.loads(tableside(*args, data=server.data, **closed).stdout)
        assert server.api(f"/groups/{made['group']}", token=made["token"])[1]["time_zone"] == "Asia/Tokyo"
        _, listed = server.api(f"/groups/{made['group']}/links", token=made["token"])
        assert {link["kind"]: link["url"] for link in listed["links"]}["host"] == made["url"]


def test_streams_a_table_and_a_process(monkeypatch):
    monkeypatch.setattr(streams, "hub", pubsub.Hub())
    monkeypatch.setattr(limits, "STREAMS_A_TABLE", 2)
    monkeypatch.setattr(limits, "STREAMS", 3)

    async def view(scope, receive, send):
        follow = json.dumps([scope["path"].split("/")[1], 0, "api", "group", None]).encode()
        await send({"type": "http.response.start", "status": 200, "headers": [(streams.FOLLOW, follow)]})

    async def follow(table):
        sent, gone = asyncio.Queue(), asyncio.Event()
        scope = {"type": "http", "method": "GET", "path": f"/{table}/events"}
        task = asyncio.create_task(streams.with_streams(view)(scope, gone.wait, sent.put))
        start, body = await sent.get(), await sent.get()
        return start["status"], body["body"], gone, task

    async def crowd():
        opened = [await follow(table) for table in "aaabb"]
        assert [status for status, *_ in opened] == [200, 200, 429, 200, 429]
        assert "At most 2 screens" in json.loads(opened[2][1])["message"]
        assert "already updates 3 screens" in json.loads(opened[4][1])["message"]
        *_, gone, task = opened[0]
        gone.set()
        await task
        assert (await follow("a"))[0] == 200

    asyncio.run(asyncio.wait_for(crowd(), 30))


def test_headers_that_never_end_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"a" * limits.HEADER_BYTES)
        answer = b"".join(iter(lambda: connection.recv(4096), b""))
    assert answer.startswith(b"HTTP/1.1 400")
    assert answer.endswith(b"at most 64 kB.")
