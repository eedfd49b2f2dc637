from tests.api.client import Api, everything_stored, failure
from tests.games.scorepad.building import document, row

ORCHARD = document(row("apples", "count", worth=2), row("cider", "formula", formula="apples / 4"))


def test_a_pad_is_saved_listed_played_and_exported(api):
    path = f"/groups/{api.group}/pads"
    made = api.post(path, ORCHARD)
    listed = {"slug": "orchard", "name": "Orchard", "kind": "categories", "ready_made": False}
    listed |= {"bgg_id": None, "aliases": []}
    assert (made.status_code, made.json(), api.every(path)[0]) == (201, listed, listed)
    assert api.get(f"{path}/orchard").json() == ORCHARD
    table = api.start(options={"pad": "orchard"})
    table = api.make(table, {"seat": 2, "type": "score", "args": {"field": "apples", "value": "1+2"}})
    assert [each["score"] for each in table["result"]] == [None, 7.5]
    assert table["state"]["figures"][1] == {"apples": 3, "cider": 1.5}
    assert failure(Api.for_new_group("Others").try_start(options={"pad": "orchard"}))[2] == "options.pad"


def test_a_listed_pad_has_its_games_id_and_other_names(api):
    [wingspan] = (pad for pad in api.every(f"/groups/{api.group}/pads") if pad["slug"] == "wingspan")
    assert (wingspan["bgg_id"], "Flügelschlag" in wingspan["aliases"]) == (266192, True)


def test_a_circular_pad_is_refused_and_nothing_is_saved(api):
    before = everything_stored()
    circular = document(row("a"), row("b", "formula", formula="b + a"))
    assert failure(api.post(f"/groups/{api.group}/pads", circular)) == (400, "malformed", "rows.1.formula")
    assert everything_stored() == before
