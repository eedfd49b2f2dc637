"""Starts a table offline, from the set-up form and the group data cached on the phone (its "kit")."""

from functools import partial
from typing import Any

from django.utils.datastructures import MultiValueDict

from assistant.engine import limits
from assistant.engine.editions import HOUSE, OWN, Document
from assistant.engine.errors import Malformed
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.engine.options import Options
from assistant.engine.pads.game import ready_made_pads
from assistant.engine.pads.pad import write_pad
from assistant.offline.phone.local_table import Json, LocalTable
from assistant.tables import forms
from assistant.tables.seating_plan import Seating, has_latecomer, seating_in


def from_form(kit: Json, game: Game[Any], form: "MultiValueDict[str, Any]") -> dict[str, Any]:
    seats = _seats(kit, game, forms.players_in(form))
    mode, given = str(form.get("mode", game.modes[0])), forms.options_in(form, game)
    options, edition = forms.set_up(game, mode, given, _lookup(kit, game))
    return _set_up(kit, game, mode, seats, options, edition) | seating_in(form).as_json()


def has_lost_edition(kit: Json, table: LocalTable) -> bool:
    start = table.start
    return start.is_tracked and forms.lacks_edition(start.game, start.options, _lookup(kit, start.game))


def other_editions(kit: Json, game: Game[Any]) -> list[tuple[str, str]]:
    """The keys and names of the group's editions, other than the one for its own box."""
    return [(key, document["name"]) for key, document in kit["editions"][game.slug].items() if key != OWN]


def rematch(kit: Json, table: LocalTable, fallback_edition: str = HOUSE) -> dict[str, Any]:
    """Sets up a rematch. Values entered in the last game may be unsynced, so they are merged in here."""
    game, last, position = table.start.game, table.copy, table.position
    known = {player["id"] for player in kit["players"]}
    stayed = forms.rematch_seats(position, position.seats)
    seats = _seats(kit, game, [{"id": s.player} if s.player in known else s.name for s in stayed])
    lookup = _lookup(kit, game)
    options, kept = forms.set_up_rematch(
        game, last["mode"], position.options_in_play, last["edition"], lookup, fallback_edition
    )
    edition, is_same = kept, options["edition"] == last["options"]["edition"]
    if game.components and kept and is_same and options["edition"] != HOUSE:
        copies = [last.get("kept_edition", last["edition"]), last["edition"], position.edition]
        edition, _ = game.components.merged(kept, copies)
    in_order = bool(last.get("seats_in_order")) and not has_latecomer(stayed, len(last["seats"]))
    seating = Seating.for_rematch(position, stayed, in_order=in_order)
    # The next rematch needs `kept_edition` to tell values entered here from later edits by the group.
    return (
        _set_up(kit, game, last["mode"], seats, options, edition) | seating.as_json() | {"kept_edition": kept}
    )


def _set_up(
    kit: Json, game: Game[Any], mode: str, seats: list[Json], options: Options, edition: Document
) -> dict[str, Any]:
    viewer = {"group": kit["group"], "player": kit["player"], "is_member": True, **kit["paths"][game.slug]}
    table = {"game": game.slug, "mode": mode, "seats": seats, "options": options, "edition": edition}
    return {**viewer, **table, "actions": []}


def _seats(kit: Json, game: Game[Any], wanted: list[Any]) -> list[Json]:
    """A new name has no player yet. The server makes one when the table arrives."""
    forms.check_player_count(game, wanted)
    seats: list[Json] = []
    for entry in wanted:
        seat = _seat(kit["players"], entry)
        if any(_identity(seat) == _identity(other) for other in seats):
            raise Malformed(
                "players",
                _("{name} is there twice. Add an initial to tell two people apart.", name=seat["name"]),
            )
        seats.append(seat)
    return seats


def _identity(seat: Json) -> str:
    return str(seat["player"] or seat["name"].casefold())


def _seat(known: list[Json], entry: Any) -> Json:
    if isinstance(entry, dict):
        found = [player for player in known if player["id"] == entry["id"]]
        if not found:
            raise Malformed("players", _("One of these is no longer in the group. Type their name instead."))
    else:
        name = limits.clean_name(entry, "players")
        found = [player for player in known if player["name"].casefold() == name.casefold()]
        if len(found) > 1:
            raise Malformed(
                "players",
                _(
                    "This group has {count} players called {name}. Pick the one you mean.",
                    count=len(found),
                    name=name,
                ),
            )
        if not found:
            return {"name": name, "player": None}
    return {"name": found[0]["name"], "player": found[0]["id"]}


def _lookup(kit: Json, game: Game[Any]) -> forms.Lookup:
    return forms.Lookup(partial(_pad, kit, game), partial(_edition, kit, game))


def _pad(kit: Json, game: Game[Any], slug: str) -> Document:
    if slug in kit["pads"]:
        return dict(kit["pads"][slug])
    if ready_made := ready_made_pads(game).get(slug):
        return write_pad(ready_made)
    raise Malformed("options.pad", _("This phone has not kept that pad. Choose another."))


def _edition(kit: Json, game: Game[Any], key: str) -> Document:
    if key == HOUSE:
        return game.house_edition()
    if not (edition := kit["editions"][game.slug].get(key)):
        raise Malformed("options.edition", _("This phone has not kept that edition. Choose another."))
    return dict(edition)
