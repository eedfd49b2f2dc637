"""Parses a tap's form and the new-table form, and works out a new table's set-up.

These are plain functions because phones run this module offline, and their bundle leaves out django.forms. A
tap's fields also vary with the move, and the engine validates them. Forms that only the server reads are in
`server_forms`.
"""

import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.datastructures import MultiValueDict

from assistant.engine.actions import Seat, read_action
from assistant.engine.edit_actions import IN_EDITION, Correct, Learn, entry_for
from assistant.engine.editions import HOUSE, OWN, Document
from assistant.engine.errors import Malformed, Stale
from assistant.engine.game import TRACK, Game
from assistant.engine.i18n import _
from assistant.engine.options import Options, read_options
from assistant.engine.pads.game import is_tracked, takes_pad
from assistant.engine.pads.pad import PLAIN, read_pad
from assistant.engine.position import Position
from assistant.engine.referee import check_seat
from assistant.engine.ui.forms import Answers, answers_in
from assistant.engine.ui.questions import CHOICE, with_choices
from assistant.tables.seating_plan import seats_in


def action_from(form: Mapping[str, Any], position: Position) -> dict[str, Any]:
    """The action, as JSON, that a tap's form describes.

    The pressed button holds JSON: a whole `action`, or a `move` for the screen's `seat` and `step`. Fields
    named `args.NAME` are added to its args, and `for_seat` replaces its seat. With `entry`, the form's
    answers become its `value`, or all the args of a game's own move.
    """
    if "move" in form:
        action = {"seat": _number(form, "seat"), "step": form.get("step") or None, **_object(form, "move")}
    else:
        action = _object(form, "action")
    if "for_seat" in form:
        action["seat"] = _number(form, "for_seat")
    if typed := {name.removeprefix("args."): form[name] for name in form if name.startswith("args.")}:
        args = action.get("args") or {}
        action["args"] = args | typed if isinstance(args, dict) else args
    if CHOICE in action:
        action = with_choices(action, form)
    if "entry" in form:
        action["args"] = _entry_args(action, answers_in(dict(form.items())), position)
    return action | {"id": form.get("id")}


def _entry_args(action: dict[str, Any], answers: Answers, position: Position) -> dict[str, Any]:
    asked = read_action(action | {"id": "entry"})
    check_seat(position, asked.seat, needed=False)
    if asked.type not in (Learn.type, Correct.type):
        if not (found := position.rules.entry(position.state, asked.seat or 1, asked.type)):
            raise Stale
        return dict(found[1].read(answers))
    field = IN_EDITION + str(asked.args["path"]) if "path" in asked.args else str(asked.args.get("field"))
    return {**asked.args, "value": entry_for(position, asked.seat or 0, field)[1].read(answers)}


def _object(form: Mapping[str, Any], name: str) -> dict[str, Any]:
    try:
        value = json.loads(form.get(name) or "")
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise Malformed(name, _("Must be a JSON object."))
    return value


def _number(form: Mapping[str, Any], name: str) -> int | None:
    text = form.get(name) or ""
    if text and not (text.isdecimal() and len(text) < 5):
        raise Malformed(name, _("Must be a seat's number."))
    return int(text) if text else None


@dataclass(frozen=True)
class Lookup:
    """Finds a group's pads and editions by key, in the database or on a phone, or raises Malformed."""

    pad: Callable[[str], Document]
    edition: Callable[[str], Document]


def set_up(game: Game[Any], mode: str, given: object, lookup: Lookup) -> tuple[Options, Document]:
    """A new table's options, and its own copy of its edition or pad. A rematch comes through here too."""
    pad: Document = {}
    if isinstance(given, Mapping) and _names_a_pad(game, given):
        pad = lookup.pad(given["pad"])
        given = _with_defaults_of(pad, given)
    options = options_from(game, given)
    if not game.components and options["edition"] in (HOUSE, OWN):
        return options, pad
    edition = lookup.edition(options["edition"])
    return options, edition if is_tracked(game, mode, options) else pad


def options_from(game: Game[Any], given: object) -> Options:
    return read_options(game.options, given, secrets.randbelow(10**9))


def set_up_rematch(
    game: Game[Any], mode: str, last: Options, last_copy: Document, lookup: Lookup, fallback_edition: str
) -> tuple[Options, Document]:
    """The `last` table's options, with the group's current version of its pad or edition.

    If the pad has been deleted, `last_copy` is used. If the edition has, `fallback_edition` is.
    """
    given = {**last, "seed": None}
    if lacks_edition(game, last, lookup):
        given["edition"] = fallback_edition
    if last_copy and _names_a_pad(game, last):
        pad = _find_or_empty(lookup.pad, last["pad"]) or last_copy
        lookup = Lookup(lambda _: pad, lookup.edition)
        was, now = read_pad(last_copy).options, read_pad(pad).options
        given |= {name: value for name, value in now.items() if value != was[name]}
        offered = [variant.id for variant in read_pad(pad).variants]
        given["variants"] = [name for name in last.get("variants", "").split() if name in offered]
    return set_up(game, mode, given, lookup)


def lacks_edition(game: Game[Any], options: Options, lookup: Lookup) -> bool:
    return bool(game.components) and not _find_or_empty(lookup.edition, options["edition"])


def rematch_seats(position: Position, seats: Sequence[Seat]) -> Sequence[Seat]:
    """The `seats` that stayed to the end, or all of them if those are too few to play."""
    stayed = [seat for seat in seats if seat.number not in position.left]
    return stayed if len(stayed) >= position.game.min_players else seats


def must_ask_edition(form: "MultiValueDict[str, Any]", game: Game[Any]) -> bool:
    has_no_default = "first" in form or "edition_deleted" in form
    return has_no_default and form.get("mode", game.modes[0]) == TRACK and "options.edition" not in form


def players_in(form: "MultiValueDict[str, Any]") -> list[Any]:
    players = [seat.player for seat in seats_in(form)]
    if not players:
        raise Malformed("players", _("Name at least one player."))
    return players


def options_in(form: "MultiValueDict[str, Any]", game: Game[Any]) -> dict[str, Any]:
    options: dict[str, Any] = {
        option.name: option.typed(str(form[f"options.{option.name}"]))
        for option in game.options
        if f"options.{option.name}" in form
    }
    options["edition"] = form.get("options.edition", HOUSE)
    if "first" in form and options["edition"] == OWN and game.components:
        options |= game.components.options
    return options


def check_player_count(game: Game[Any], players: Sequence[object]) -> None:
    if not game.min_players <= len(players) <= game.max_players:
        raise Malformed(
            "players",
            _(
                "{name} takes {min_players} to {max_players} players.",
                name=game.name,
                min_players=game.min_players,
                max_players=game.max_players,
            ),
        )


def _names_a_pad(game: Game[Any], given: Options) -> bool:
    return takes_pad(game) and given.get("pad") not in (None, *PLAIN)


def _with_defaults_of(pad: Document, given: Options) -> dict[str, Any]:
    chosen = {name: value for name, value in given.items() if value is not None and (value or name != "name")}
    return {**read_pad(pad).options, **chosen}


def _find_or_empty(find: Callable[[str], Document], key: str) -> Document:
    try:
        return find(key)
    except Malformed:
        return {}
