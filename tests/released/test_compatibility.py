"""The comparison with a release finds each kind of break, and lets additions through."""

import pytest

from tests.released import compatibility
from tests.released.folders import RELEASES, read

RELEASE = RELEASES / "7f27974"


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ("(seat, count=1, *, say=None)", True),
        ("(seat=0, count=1, say=None, more=2, **rest)", True),
        ("(player, count=1, *, say=None)", False),
        ("(seat, more=2, count=1, *, say=None)", False),
        ("(seat, count, *, say=None)", False),
        ("(seat, count=2, *, say=None)", False),
        ("(seat, *, count=1, say=None)", False),
        ("(seat, /, count=1, *, say=None)", False),
        ("(seat, count=1)", False),
        ("(seat, count=1, *, say=None, more)", False),
        (None, False),
    ],
)
def test_arguments(now, is_kept):
    assert compatibility.takes_the_same("(seat, count=1, *, say=None)", now) == is_kept


def test_names():
    then = {"Gone": None, "Row.gone": None, "Row.seat": None, "rank": "(rows, key)"}
    assert list(compatibility.in_module("assistant.engine.places", then)) == [
        "Gone is gone",
        "Row.gone is gone",
        "rank took (rows, key), and takes (rows, *, lowest_wins=False)",
    ]


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        (lambda flags: flags.update({"--new": flags["--data"]}), []),
        (lambda flags: flags["--format"]["choices"].append("ods"), []),
        (lambda flags: flags.pop("-o"), ["-o is gone"]),
        (lambda flags: flags["--format"]["choices"].pop(), ["--format has fewer choices"]),
        (lambda flags: flags["--format"].update(default="csv"), ["--format: default changed"]),
        (lambda flags: flags["--data"].update(required=True), ["--data is required"]),
    ],
)
def test_flags(change, faults):
    then, now = (read(RELEASE / "commands.json")["export"] for _ in range(2))
    change(now)
    assert list(compatibility.in_command(then, now)) == faults


def new_group(paths):
    return paths["/api/v1/groups"]["post"]


def moves(paths):
    return paths["/api/v1/tables/{table}/moves"]["get"]


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        (lambda paths, _: paths.update({"/api/v1/scans": paths["/api/v1/games"]}), True),
        (lambda paths, _: new_group(paths).update(description="Other words."), True),
        (lambda paths, _: moves(paths)["parameters"].append({"name": "new", "in": "query"}), True),
        (lambda _, shapes: shapes["Error"]["properties"].update(new={"type": "string"}), True),
        (lambda _, shapes: shapes["Error"]["required"].append("new"), True),
        (lambda paths, _: paths.pop("/api/v1/games"), False),
        (lambda paths, _: new_group(paths)["responses"].pop("201"), False),
        (lambda paths, _: moves(paths)["parameters"].pop(), False),
        (
            lambda paths, _: moves(paths)["parameters"].append({"name": "n", "in": "query", "required": 1}),
            False,
        ),
        (lambda _, shapes: shapes["Error"]["properties"].pop("code"), False),
        (lambda _, shapes: shapes["Error"]["properties"]["code"].update(type="integer"), False),
        (lambda _, shapes: shapes["Error"]["required"].remove("code"), False),
        (lambda _, shapes: shapes["NewGroup"]["required"].append("time_zone"), False),
        (lambda _, shapes: shapes["NewGroup"]["properties"]["name"].update(maxLength=5), False),
    ],
)
def test_the_api(change, is_kept):
    then, now = (read(RELEASE / "openapi.json.gz") for _ in range(2))
    change(now["paths"], now["components"]["schemas"])
    assert (list(compatibility.in_openapi(then, now)) == []) == is_kept
