import json

import pytest

from assistant.engine import registry
from tests.commands.outcomes import complaint
from tests.databases import query
from tests.serving import Server, in_process, tableside

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    data = tmp_path_factory.mktemp("demo") / "data"
    made = tableside("demo", "--json", data=data)
    assert (made.returncode, made.stderr) == (0, "")
    tableside("backup", "-o", data.with_name("backup"), data=data)
    return data, json.loads(made.stdout)


@pytest.fixture
def data(demo, tmp_path):
    assert tableside("restore", demo[0].with_name("backup"), data=tmp_path / "data").returncode == 0
    return tmp_path / "data"


def test_the_demo_has_finished_tracked_tables_of_every_game(demo, data):
    made = demo[1]
    assert set(made) == {"group", "token", "url"}
    with Server(data) as server:
        tables = server.api(f"/groups/{made['group']}/tables", token=made["token"])[1]["results"]
        plays = server.api(f"/groups/{made['group']}/plays", token=made["token"])[1]
    assert {(table["game"], table["mode"], table["status"]) for table in tables} == {
        (game.slug, "track", "finished") for game in registry.games()
    }
    assert plays["count"] == len(tables)


def test_a_second_demo_is_another_group(db, monkeypatch):
    monkeypatch.setattr(registry, "games", lambda: [registry.find("carrrds")])
    assert "“Demo”" in in_process("demo").stdout
    assert "“Demo 2”" in in_process("demo").stdout


def test_a_token_is_printed_alone_and_works_on_a_running_server(server):
    _, group = server.api("/groups", {"name": "Token seekers"})
    for named in ("token SEEKERS", group["id"]):
        run = tableside("token", named, data=server.data)
        [token] = run.stdout.splitlines()
        assert server.api(f"/groups/{group['id']}", token=token)[0] == 200
        assert run.stderr.startswith(f"Host link: {server.url}/j/")


def test_a_name_that_two_groups_share_is_answered_with_their_ids(server):
    ids = [server.api("/groups", {"name": "Twins"})[1]["id"] for _ in range(2)]
    said = complaint(tableside("token", "Twins", data=server.data))
    assert all(group in said for group in ids)


def test_an_unknown_group_is_answered_with_the_known_ones(demo, data):
    assert f"Demo ({demo[1]['group']})" in complaint(tableside("token", "Nobody", data=data))


def test_the_host_link_uses_the_public_address(data):
    run = tableside("token", "Demo", data=data, TABLESIDE_URL="https://games.example.org/")
    assert run.stderr.startswith("Host link: https://games.example.org/j/")


def test_check_passes_until_something_is_damaged(data):
    assert tableside("check", data=data).returncode == 0
    [(table,)] = query(data, "SELECT table_id FROM plays_play WHERE id = 1")
    query(data, "UPDATE plays_playseat SET score = score + 1 WHERE play_id = 1")
    run = tableside("check", data=data)
    assert "1 of " in complaint(run)
    assert f"{table}: its play differs" in run.stdout
