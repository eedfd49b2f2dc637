"""The calls that a page makes to its Pyodide worker, with JSON arguments and results.

A phone can run a newer page with an older bundle, so the names of the calls and their arguments are fixed.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any

from django.utils.datastructures import MultiValueDict

from assistant.engine.editions import HOUSE
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.game import Game
from assistant.engine.i18n import translate
from assistant.engine.sums import as_json
from assistant.offline.phone import new_table
from assistant.offline.phone.local_table import Json, table_for
from assistant.offline.phone.renderer import load_game, render, set_language
from assistant.tables import dialog_content, forms


def warm_up(game: str, copy: Json | None = None) -> None:
    """Loads the game and compiles its templates, so that the first tap is not slow."""
    load_game(game)
    if copy:
        screen(copy, [], {})


def screen(copy: Json, taps: Sequence[Json], query: Json, latest: str = "") -> dict[str, Any]:
    return table_for(copy, taps).screen(query, latest)


def sheet(copy: Json, taps: Sequence[Json], name: str, query: Json) -> str | None:
    return table_for(copy, taps).dialog(name, query)


def result(copy: Json, taps: Sequence[Json]) -> list[list[Any]]:
    """Each seat's score, place and whether it wins, to be compared with the server's."""
    return [[as_json(row.score), row.place, row.winner] for row in table_for(copy, taps).position.result]


def start(kit: Json, game: str, form: dict[str, list[str]], path: str) -> dict[str, Any]:
    """Returns the new table, a `question` to ask first, or the `problem` with the form."""
    rules, fields = load_game(game), MultiValueDict(form)
    try:
        if forms.must_ask_edition(fields, rules):
            forms.players_in(fields)
            return _edition_question(kit, rules, is_deleted="edition_deleted" in fields)
        return _started(new_table.from_form(kit, rules, fields), path)
    except Rejection as rejection:
        return {"problem": _message(rejection)}


def rematch(kit: Json, copy: Json, taps: Sequence[Json], path: str, edition: str = "") -> dict[str, Any]:
    """Like `start`. `edition` is the answer to its question."""
    table = table_for(copy, taps)
    try:
        if new_table.has_lost_edition(kit, table) and not edition:
            return _edition_question(kit, table.start.game, is_deleted=True)
        return _started(new_table.rematch(kit, table, edition or HOUSE), path)
    except Rejection as rejection:
        return {"problem": _message(rejection)}


def _edition_question(kit: Json, game: Game[Any], *, is_deleted: bool) -> dict[str, Any]:
    others = new_table.other_editions(kit, game)
    return {"question": render("offline/which_edition.html", is_deleted=is_deleted, others=others)}


def _message(rejection: Rejection) -> str:
    return translate(rejection.problem if isinstance(rejection, Malformed) else rejection.user_message)


def _started(set_up: Json, path: str) -> dict[str, Any]:
    copy = {**set_up, "id": path}
    table = table_for(copy, [])
    tools = render("tools/dialog.html", **dialog_content.tools(table.timeline))
    return {
        "copy": copy,
        "title": translate(table.position.title),
        "html": table.screen({}, "")["html"],
        "tools": tools,
    }


CALLS: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (set_language, warm_up, screen, sheet, result, start, rematch)
}


def call(name: str, arguments: str) -> str:
    return json.dumps(CALLS[name](**json.loads(arguments)))
