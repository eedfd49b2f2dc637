"""Requests drawn from the schema, within it and outside it. Each is rolled back, so the ids stay real."""

import json
import os
from itertools import cycle

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from assistant.tables import timeline_cache
from tests.guards.filling import full_group, ids_in, plays_of
from tests.sweeps import FULL

EXAMPLES = int(os.environ.get("SCHEMA_EXAMPLES", 8 if FULL else 2))  # For each operation, and each mode.
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


def what_chance_cannot_guess(api):
    """By operation, the fields without which it refuses everything."""
    ours = f"/groups/{api.group}"
    api.start(players=["Eve"])
    player, title = ({"into": api.every(f"{ours}/{kind}")[-1]["id"]} for kind in ("players", "titles"))
    return {
        "create_group": {"name": "Club"},
        "delete_group": {"confirm": "Tuesdays"},
        "create_table": {"game": "scorepad", "players": ["Ana", "Ben"]},
        "list_moves": {"seat": 1},
        "act": {"id": "9", "type": "abandon"},
        "add_play": {"game": "Go", "players": [{"name": "Ana", "score": 3}]},
        "import_plays": {"file": plays_of("Chess")},
        "scan_sheet": {"file": api.get(f"{ours}/prints/guilds/sheet?preview=1").content},
        "import_edition": api.get(f"{ours}/editions/voyage/house").json(),
        "import_pad": api.get(f"{ours}/pads/hearts").json(),
        "preview_player_merge": player,
        "merge_players": player,
        "preview_title_merge": title,
        "merge_titles": title,
    }


@pytest.fixture
def ours(db):
    api, _ = full_group("Tuesdays")
    ids = ids_in(api)
    named = {"table": ids["table_key"], "game": "voyage", "item": "sheet", "kind": "all", "ticket": "t"}
    return api.token, ids | named, what_chance_cannot_guess(api)


@pytest.fixture
def schema(ours):
    # Or they would close the test's transaction. Django's own client, which made `ours`, connects them again.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    loaded = schemathesis.openapi.from_wsgi("/api/v1/schema", WSGIHandler())
    loaded.config.generation.update(with_security_parameters=False)  # test_routes.py tries other tokens.
    yield loaded
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def lend(case, fields):
    if not case.operation.body:
        case.query = (case.query or {}) | fields
        return
    if case.media_type == "multipart/form-data" and "file" not in fields:
        fields = {"file": json.dumps(fields).encode()}
    case.body = (case.body if isinstance(case.body, dict) else {}) | fields


def statuses_of(operation, mode, token, ids, known):
    real = {each.name: ids[each.name] for each in operation.path_parameters}
    fields, seen = known.get(operation.definition.raw["operationId"]), set()
    turns = cycle([True, False])
    cases = operation.as_strategy(mode, path_parameters=real or None)

    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(cases)
    def holds(case):
        if fields and next(turns):
            lend(case, fields)
        with transaction.atomic():
            answer = case.call(headers={"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"})
            transaction.set_rollback(True)
        timeline_cache.forget_all()
        case.validate_response(answer, checks=CHECKS)
        seen.add(answer.status_code)

    holds()
    return seen


@pytest.mark.slow
def test_no_answer_is_a_server_error_or_outside_the_schema(schema, ours):
    never_succeeded = []
    for found in schema.get_all_operations():
        operation = found.ok()
        seen = statuses_of(operation, GenerationMode.POSITIVE, *ours)
        if operation.body or operation.query:
            seen |= statuses_of(operation, GenerationMode.NEGATIVE, *ours)
        if not seen & {200, 201}:
            never_succeeded.append((operation.label, seen))
    assert never_succeeded == []
