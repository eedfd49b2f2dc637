import pytest
from django.db import connection
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

from assistant.api import urls
from assistant.api.schema import document
from assistant.engine import registry


def test_health_needs_no_token_and_no_prefix(stranger):
    assert stranger.get("http://localhost/healthz").json() == {"status": "ok"}


def test_health_fails_when_the_database_cannot_be_read(stranger):
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE groups_group RENAME TO lost")
    assert stranger.get("http://localhost/healthz").status_code == 503


@pytest.mark.slow
def test_a_plain_get_gives_a_valid_schema_with_every_route(stranger):
    schema = stranger.get("/schema").json()
    validate_schema(schema)
    routes = {str(route.pattern).replace("<str:", "{").replace(">", "}") for route in urls.urlpatterns}
    assert set(schema["paths"]) == {"/healthz", *(f"/api/v1/{route}" for route in routes)}


def test_the_schema_is_drawn_without_warnings():
    GENERATOR_STATS.reset()
    SchemaGenerator().get_schema(public=True)
    assert not GENERATOR_STATS


def test_every_name_in_an_address_is_explained():
    operations = [each for methods in document()["paths"].values() for each in methods.values()]
    names = [name for each in operations for name in each.get("parameters", ()) if name["in"] == "path"]
    assert {name["name"] for name in names if not name.get("description")} == set()


def test_the_schema_says_which_routes_need_a_token(stranger):
    paths = stranger.get("/schema").json()["paths"]
    public = {
        route
        for route, methods in paths.items()
        for operation in methods.values()
        if {"token": []} not in operation.get("security", [])
    }
    assert public == {"/healthz", "/api/v1/schema", "/api/v1/games", "/api/v1/groups"}


def test_games_are_listed_with_their_options_and_score_fields(stranger):
    games = {game["slug"]: game for game in stranger.every("/games?page_size=1")}
    assert list(games) == [game.slug for game in registry.games()]
    assert (games["voyage"]["min_players"], games["voyage"]["max_players"]) == (1, 50)
    assert games["voyage"]["score_fields"] == ["investment", "bonus", "goods", "points"]
    assert games["scorepad"]["options"]["wins"] == {
        "label": "Winner",
        "default": "highest",
        "choices": ["highest", "lowest"],
    }
