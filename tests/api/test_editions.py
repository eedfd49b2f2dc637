import json
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.api.client import Api, at, everything_stored, failure
from tests.games.voyage import sample


def play_at_random(api, table, seed):
    random = Random(seed)
    while table["status"] == "playing":
        table = api.make(table, random.choice(api.moves(table, 1)))
    return table


# With real commits, or no state is kept in memory and every request replays the whole log.
@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_random_moves_teach_an_empty_edition_whose_file_gives_the_same_scores_in_another_group(api):
    options = {"edition": "own", "seed": 2}
    table = api.start("voyage", "track", ["Ana"], options=options)
    refused = api.try_act(table, {"type": "pick", "seat": 1, "args": {"port": "B"}})
    assert (*failure(refused), refused.json()["path"]) == (422, "needs_value", "sides.front.grid")
    result = play_at_random(api, table, 1)["result"]
    actions = api.every(f"{at(table)}/actions")

    others = Api.for_new_group("Others")
    file = api.get(f"/groups/{api.group}/editions/voyage/own").json()
    imported = others.post(f"/groups/{others.group}/editions", file).json()
    assert imported["notice"]  # The samples are the house's, and stay labelled.
    again = others.start("voyage", "track", ["Ana"], options=options | {"edition": imported["id"]})
    for action in actions:
        if action["type"] in ("invest", "end_round"):  # With the costs known, some of these are not offered.
            listed = [(move["type"], move["args"]) for move in others.moves(again, 1)]
            if (action["type"], action["args"]) not in listed:
                continue
        if action["type"] != "learn":
            again = others.make(again, action)
    assert (again["status"], again["result"]) == ("finished", result)


def test_editions_are_listed_with_what_they_lack(api):
    path = f"/groups/{api.group}/editions"
    own, house = (edition for edition in api.every(path) if edition["game"] == "voyage")
    assert (own["id"], own["missing"][0], house["id"], house["missing"]) == (
        "own",
        "sides.front.grid",
        "house",
        [],
    )
    file = SimpleUploadedFile("box.json", json.dumps(sample.edition()).encode("utf-8-sig"))
    made = api.send("POST", path, encode_multipart(BOUNDARY, {"file": file}), MULTIPART_CONTENT)
    assert (made.status_code, made.json()["id"], made.json()["missing"]) == (201, "own", [])
    assert api.get(f"{path}/voyage/own").json() == sample.edition()
    assert api.get(f"{path}/voyage/other").status_code == 404


def test_a_bad_edition_is_refused_with_its_field_and_nothing_is_saved(api):
    spoilt, before = sample.edition(), everything_stored()
    spoilt["ports"]["B"]["cost"] = {"petan": -1}
    assert failure(api.post(f"/groups/{api.group}/editions", spoilt)) == (
        400,
        "malformed",
        "ports.B.cost.petan",
    )
    assert everything_stored() == before
