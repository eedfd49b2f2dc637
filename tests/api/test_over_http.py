"""What only the real server's handling of a request can show."""

import http.client
import json
from contextlib import closing

import pytest


def post_group(server, body, content_type="application/json"):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        headers = {"Content-Type": content_type, "Connection": "close"}
        connection.request("POST", "/api/v1/groups?x=1", body, headers)
        answer = connection.getresponse()
        return answer.status, json.load(answer)


def test_the_sender_of_a_far_too_large_body_still_hears_why(server):
    status, body = post_group(server, b" " * 20_000_000)
    assert (status, body["code"]) == (413, "too_large")


def test_a_body_can_come_in_chunks(server):
    status, body = post_group(server, iter([b'{"name": ', b'"Club"}']))
    assert (status, body["name"]) == (201, "Club")


@pytest.mark.parametrize("parameter", ["charset=hex", 'CHARSET = "utf-16"', "x*=nonsense'en'%41"])
def test_no_declared_encoding_breaks_a_request(server, parameter):
    status, body = post_group(server, '{"name": "Café"}'.encode(), f"application/json; {parameter}")
    assert (status, body["name"]) == (201, "Café")


def test_a_table_id_that_needs_quoting_finds_its_table(server):
    _, group = server.api("/groups", {"name": "Club"})
    new = {"game": "scorepad", "mode": "score", "players": ["Ana"], "id": "é %41?"}
    _, table = server.api(f"/groups/{group['id']}/tables", new, group["token"])
    assert server.api("/tables/%C3%A9%20%2541%3F", token=group["token"]) == (200, table)


def test_the_schema_is_served(server):
    status, schema = server.api("/schema")
    assert (status, schema["openapi"]) == (200, "3.1.0")
