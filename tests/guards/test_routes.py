"""Walks every route as every kind of visitor. Each request is rolled back, so all meet the same group."""

import json
import re
from collections import defaultdict
from copy import deepcopy
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from assistant.api.schema import document
from assistant.groups.access import Stage
from assistant.groups.links import link_for
from assistant.groups.models import Link, LinkKind, Player
from assistant.tables import timeline_cache
from assistant.tables.models import Table
from assistant.tables.revoke_links import replace_link
from assistant.tables.services import act
from tests.api.client import Api
from tests.guards.filling import age, full_group, ids_in
from tests.guards.routes import (
    ANYBODY,
    LOOKING,
    MEMBERS,
    ONCE_ENDED,
    OUTSIDERS,
    PLAYERS,
    REMATCH,
    ROWS,
    TOKEN,
)

NAME = "Quinceandquail"
ABSENT = "Zenobia"  # A player who is at none of the tables.
OF_A_TABLE = {"guest", "watch", "screen"}
# Whose secret and code each may be shown, besides its own. Members may see any but the host's.
SHOWN = {"guest": {"watch", "screen"}, "screen": {"guest"}}


class Answer(NamedTuple):
    status: int
    text: str
    has_written: bool


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def route_of(row):
    address = row.request.split()[1].format_map(defaultdict(lambda: "00000000-0000-0000-0000-000000000000"))
    return resolve(urlsplit(address).path).route


def test_every_route_and_every_operation_is_in_the_table():
    assert set(routes(get_resolver().url_patterns)) == {route_of(row) for row in ROWS}
    listed = {(row.request.split()[0], re.sub(r"<str:(\w+)>", r"{\1}", f"/{route_of(row)}")) for row in ROWS}
    operations = {(method.upper(), path) for path, each in document()["paths"].items() for method in each}
    assert operations - listed == set()
    assert set(LinkKind.values) < ANYBODY


def holder_of(link):
    phone = Client()
    phone.get(link.path)
    return phone


def bearer(api):
    return Client(headers={"Authorization": f"Bearer {api.token}"})


def ask(client, method, address, body):
    statements, cookies = [], deepcopy(client.cookies)

    def noted(execute, sql, *more):
        statements.append(str(sql))
        return execute(sql, *more)

    with transaction.atomic(), connection.execute_wrapper(noted):
        if method == "POST" and not address.startswith("/api/"):
            answer = client.post(address, body)
        else:
            answer = client.generic(method, address, json.dumps(body), "application/json")
        text = answer.getvalue().decode(errors="replace") + str(answer.headers)
        transaction.set_rollback(True)
    client.cookies = cookies
    if has_written := any(sql.startswith(("INSERT", "UPDATE", "DELETE")) for sql in statements):
        timeline_cache.forget_all()
    return Answer(answer.status_code, text, has_written)


def filled(row, ids):
    method, address = row.request.format_map(ids).split()
    return method, address, {name: value.format_map(ids) for name, value in (row.body or {}).items()}


def refusal(row, who):
    """Only somebody with a link to the thing learns that it exists. Cookies and tokens never cross over."""
    if "/api/" in row.request:
        return 404 if who == "neighbour's token" else 401
    at_their_table = who in OF_A_TABLE and "{table}" in row.request and "group" not in (row.body or ())
    return 403 if who in MEMBERS or who == "sheet" or at_their_table else 404


def hidden_from(who, links, ids):
    if who in {"host"} | TOKEN:
        return []
    kinds = {who.split()[-1], *SHOWN.get(who.split()[-1], ())}
    if who == "screen" and Table.objects.get(id=ids["table"]).stage == Stage.CLOSED:
        kinds = {"screen", "watch"}
    table = ids["other_table" if who == "next table's guest" else "table"]
    secret = [
        link
        for link in links
        if who in OUTSIDERS
        or (link.kind == "host" if who in MEMBERS else link.kind not in kinds)
        or (who not in MEMBERS and link.table_id not in ("", table))
    ]
    words = [word for link in secret for word in (link.secret, link.code, link.spaced_code)]
    return words + ([NAME, ids["player"], ids["title"]] if who in OUTSIDERS else [])


@pytest.fixture
def ours(db):
    api, _ = full_group(NAME)
    Player.objects.create(group_id=api.group, name=ABSENT)
    return api, ids_in(api) | {"name": NAME}


@pytest.fixture
def visitors(ours):
    (api, ids), others = ours, Api.for_new_group("Others")
    return {
        kind: holder_of(link_for(api.group, kind, ids["table"] if kind in OF_A_TABLE else ""))
        for kind in LinkKind.values
    } | {
        "next table's guest": holder_of(link_for(api.group, "guest", ids["other_table"])),
        "token": bearer(api),
        "neighbour": holder_of(link_for(others.group, "host")),
        "neighbour's token": bearer(others),
        "stranger": Client(),
    }


def faults_of(who, client, rows, ids):
    hidden = hidden_from(who, list(Link.objects.filter(group=ids["group"])), ids)
    if who not in MEMBERS | TOKEN:
        hidden.append(ABSENT)
    for row in rows:
        answer = ask(client, *filled(row, ids))
        due = row.status if who in row.allowed else refusal(row, who)
        if answer.status not in ((due,) if due else (200, 302)):
            yield f"{row.request}: {who} got {answer.status}, not {due}"
        if answer.has_written and who not in row.allowed:
            yield f"{row.request}: {who} changed something"
        yield from (f"{row.request}: {who} was shown {word}" for word in hidden if word in answer.text)


@pytest.mark.slow
def test_each_visitor_gets_what_its_link_allows_and_sees_no_better_link(ours, visitors):
    assert set(visitors) == ANYBODY
    faults = [fault for who, client in visitors.items() for fault in faults_of(who, client, ROWS, ours[1])]
    assert not faults, "\n".join(faults)


def once_closed(row):
    return row._replace(allowed=MEMBERS) if row.allowed == PLAYERS and row.request not in LOOKING else row


def table_rows(*, has_ended, is_late):
    for row in (row for row in ROWS if "{table" in row.request):
        asked = ONCE_ENDED.get(row.request, row) if has_ended else row
        yield once_closed(asked) if is_late and (has_ended or row.request in REMATCH) else asked


@pytest.mark.slow
@pytest.mark.parametrize(("ending", "days"), [("finish", 0), ("", 40), ("finish", 40), ("abandon", 40)])
def test_each_visitor_after_the_table_ends_and_after_its_evening(ours, visitors, ending, days):
    _, ids = ours
    if ending:
        act(ids["table"], {"id": "end", "type": ending})
    age(timedelta(days=days))
    rows = list(table_rows(has_ended=bool(ending), is_late=bool(days)))
    faults = [fault for who in ANYBODY - OUTSIDERS for fault in faults_of(who, visitors[who], rows, ids)]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_each_visitor_after_an_old_table_is_reopened(ours, visitors):
    _, ids = ours
    act(ids["table"], {"id": "end", "type": "finish"})
    age(timedelta(days=40))
    act(ids["table"], {"id": "again", "type": "reopen"})
    rows = [once_closed(row) for row in ROWS if "{table" in row.request]
    faults = [fault for who in ANYBODY - OUTSIDERS for fault in faults_of(who, visitors[who], rows, ids)]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_sheet_holder_at_their_own_table_after_the_sheet_link_is_replaced(ours, visitors):
    (_, ids), phone = ours, visitors["sheet"]
    address = phone.post(f"/g/{ids['group']}/new/voyage", {"name": "Cy", "mode": "score"}).url
    ids = ids | {"table": address.split("/")[2]}
    act(ids["table"], {"id": "end", "type": "finish"})
    replace_link(ids["group"], "sheet")
    rows = [once_closed(row) for row in ROWS]
    faults = list(faults_of("guest", phone, rows, ids))
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("kind", LinkKind.values)
def test_a_phone_whose_link_is_replaced_is_a_stranger(ours, visitors, kind):
    _, ids = ours
    replace_link(ids["group"], kind, ids["table"] if kind in OF_A_TABLE else "")
    rows = [row for row in ROWS if kind in row.allowed and row.allowed != ANYBODY]
    faults = list(faults_of("stranger", visitors[kind], rows, ids))
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_another_group_gets_nowhere_by_other_methods_or_under_its_own_address(ours):
    (_, ids), others = ours, Api.for_new_group("Others")
    phone, program = holder_of(link_for(others.group, "host")), bearer(others)
    faults = []
    for row in (row for row in ROWS if row.allowed != ANYBODY):
        client, (method, address, body) = program if row.allowed == TOKEN else phone, filled(row, ids)
        tries = [(other, address, body, (404, 405)) for other in {"GET", "POST", "DELETE"} - {method}]
        if re.search(r"{(?!group|name)\w+}", row.request):
            # A table that is begun offline brings its own id, and is told if that is taken.
            due = 400 if address.endswith("/start") else 404
            tries.append((*filled(row, ids | {"group": others.group}), (due,)))
        for *request, due in tries:
            answer = ask(client, *request)
            if answer.status not in due or answer.has_written or NAME in answer.text:
                faults.append(f"{request}: {answer.status}")
    assert not faults, "\n".join(faults)
