"""Reads Tableside's own export: a whole group, as JSON."""

import datetime
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar
from uuid import UUID

from assistant.engine.common_actions import Join
from assistant.engine.editions import check_format
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, format_lazy
from assistant.engine.limits import clean_name
from assistant.engine.pads.pad import SideKind, read_pad
from assistant.engine.sums import read_figure
from assistant.engine.words import comma_list
from assistant.transfer.formats import limits, log_checks, text_values
from assistant.transfer.formats.import_context import ImportContext
from assistant.transfer.formats.json_fields import Fields
from assistant.transfer.formats.records import (
    ActionRecord,
    Game,
    History,
    Person,
    PlayRecord,
    SavedDocument,
    Seat,
    TableRecord,
)

APP = "tableside"
FORMAT = 1

T = TypeVar("T")
Named = TypeVar("Named", Person, Game)


def _moment(text: str) -> datetime.datetime:
    moment = datetime.datetime.fromisoformat(text)
    if not 1 < moment.year < datetime.MAXYEAR:
        raise ValueError(text)
    return moment.astimezone(datetime.UTC) if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)


def read(document: dict[str, Any], context: ImportContext) -> History:
    check_format(document, FORMAT)
    top = Fields(document)
    limits.check_count(len(top.get("plays", list)), limits.PLAYS, "plays")

    def part(name: str, what: str, read_one: Callable[[Fields], T]) -> dict[str, T]:
        found, entries = dict[str, T](), top.get(name, list)
        for number, entry in enumerate(
            context.with_progress(_("Reading {name}", name=name), entries, len(entries)), 1
        ):
            with context.collecting_errors(format_lazy("{} {}", what, number)):
                if (key := Fields(entry).id()) in found:
                    raise Malformed("id", _("Another {what} has the same.", what=what))
                found[key] = read_one(Fields(entry))
        context.raise_if_problems()
        return found

    people, games = part("players", "player", _person), part("titles", "title", _game)
    _link_merged(top, "players", people)
    _link_merged(top, "titles", games)
    tables = part("tables", "table", lambda fields: _log(fields, people))
    plays = list(part("plays", "play", lambda fields: _play(fields, people, games, tables)).values())
    results = {play.table: play for play in plays if play.table}
    if len(results) < sum(bool(play.table) for play in plays) or len({p.id for p in plays}) < len(plays):
        raise Malformed("plays", _("Two plays have the same id or the same table."))
    for number, log in enumerate(context.with_progress(_("Checking logs"), tables.values(), len(tables)), 1):
        with context.collecting_errors(_("table {number}", number=number)):
            log.status = log_checks.check(log, results.get(log))
    group = Fields(top.get("group", dict))
    return History(
        plays,
        list(people.values()),
        list(games.values()),
        is_whole_group=True,
        name=clean_name(group.text("name"), "group.name") if group.text("name") else "",
        time_zone=group.text("time_zone"),
        tables=list(tables.values()),
        editions=list(
            part("editions", "edition", lambda one: _saved_document(one, log_checks.check_edition)).values()
        ),
        pads=list(part("pads", "pad", lambda one: _saved_document(one, read_pad)).values()),
    )


def _person(fields: Fields) -> Person:
    name = clean_name(fields.text("name"), "name")
    return Person(name, fields.id(), fields.get("retired", bool), aliases=_aliases(fields))


def _game(fields: Fields) -> Game:
    if not re.fullmatch(r"[\w-]{0,32}", slug := fields.text("game")):
        raise Malformed("game", _("Must be a game's slug."))
    if (sides := fields.text("sides")) not in ("", *SideKind):
        raise Malformed("sides", _("Must be one of: {items}.", items=comma_list(SideKind)))
    return Game(
        text_values.game_name(fields.text("name")),
        fields.id(),
        fields.get("lowest_wins", bool),
        slug,
        fields.get("retired", bool),
        aliases=_aliases(fields),
        bgg_id=fields.number("bgg_id", limits.BGG_ID) or None,
        min_players=fields.number("min_players", limits.PLAYERS_ON_A_BOX) or None,
        max_players=fields.number("max_players", limits.PLAYERS_ON_A_BOX) or None,
        minutes=fields.number("minutes", limits.MINUTES) or None,
        pad=fields.id("pad") if fields.text("pad") else "",
        sides=sides,
    )


def _aliases(fields: Fields) -> list[str]:
    return [text_values.line_of(alias, "alias") for alias in fields.get("aliases", list)]


def _link_merged(top: Fields, part: str, known: dict[str, Named]) -> None:
    for fields in top.each(part, limits.PEOPLE):
        known[fields.id()].merged_into = fields.any_of("merged_into", known)
    if any(one.merged_into and one.merged_into.merged_into for one in known.values()):
        raise Malformed(part, _("One is merged into another that is merged in turn."))


def _play(
    fields: Fields, people: dict[str, Person], games: dict[str, Game], tables: dict[str, TableRecord]
) -> PlayRecord:
    return PlayRecord(
        fields.needed("id", UUID),
        fields.one_of("title", games),
        fields.parsed("date", datetime.date.fromisoformat),
        [_seat(seat, people) for seat in fields.each("seats", limits.SEATS)],
        is_placed=True,
        modified=fields.parsed("modified_at", _moment),
        recorded=fields.parsed("recorded_at", _moment),
        deleted=fields.parsed("deleted_at", _moment),
        withdrawn=fields.get("withdrawn", bool),
        quantity=fields.number("quantity", limits.QUANTITY) or 1,
        lowest_wins=fields.get("lowest_wins", bool),
        cooperative=fields.get("cooperative", bool),
        ignored=fields.get("ignored", bool),
        notes=fields.text("notes"),
        location=fields.text("location"),
        minutes=fields.number("minutes", limits.MINUTES),
        table=fields.any_of("table", tables),
        board=fields.text("board"),
        expansions=[_expansion(one) for one in fields.each("expansions", limits.EXPANSIONS)],
        seats_in_order=fields.get("seats_in_order", bool),
    )


def _expansion(fields: Fields) -> dict[str, Any]:
    name = text_values.game_name(fields.text("name"))
    return {"name": name, "bgg_id": fields.number("bgg_id", limits.BGG_ID) or None}


def _seat(fields: Fields, people: dict[str, Person]) -> Seat:
    person, score = fields.any_of("player", people), fields.entry.get("score")
    name = fields.text("name")
    return Seat(
        person,
        name if person and name == person.name else clean_name(name, "name"),
        fields.text("typed"),
        None if score is None else _score(score),
        fields.get("winner", bool),
        fields.number("place", limits.SEATS) or None,
        fields.text("team"),
        [_line(line) for line in fields.each("lines", limits.ACTIONS)],
        fields.document("facts"),
        fields.text("role"),
    )


def _score(value: Any) -> Decimal:
    """A game's total can exceed the limit on typed numbers, so anything that fits the column is allowed."""
    if type(value) in (int, float) and abs(value) < 10**11:
        return round(Decimal(repr(value)), 4)
    return read_figure(value, "score").value


def _line(fields: Fields) -> dict[str, Any]:
    value = fields.get("value", str)
    if not re.fullmatch(r"(?:-?[0-9]{1,20}(?:\.[0-9]{1,20})?)?", value):
        raise Malformed("lines.value", _("Must be a number, as text."))
    return {name: fields.text(name) for name in ("field", "label", "detail")} | {"value": value or None}


def _log(fields: Fields, people: dict[str, Person]) -> TableRecord:
    if "/" in (key := fields.id("key")) or not key.strip("."):
        raise Malformed("key", _("Must be usable in an address."))
    roles = fields.get("roles", list)
    if len(roles) not in (0, len(fields.get("seats", list))):
        raise Malformed("roles", _("Must be a list with one role for each seat."))
    return TableRecord(
        fields.id(),
        key,
        fields.text("game"),
        fields.get("rules_version", int),
        fields.text("mode"),
        fields.document("options"),
        [
            (clean_name(seat.text("name"), "seats.name"), seat.any_of("player", people))
            for seat in fields.each("seats", limits.SEATS)
        ],
        fields.document("edition"),
        fields.needed("created_at", _moment),
        [_action(action, people) for action in fields.each("actions", limits.ACTIONS)],
        roles=tuple("" if role == "" else clean_name(role, "roles") for role in roles),
        seats_in_order=fields.get("seats_in_order", bool),
    )


def _action(fields: Fields, people: dict[str, Person]) -> ActionRecord:
    kind, args = fields.id("type"), fields.document("args")
    return ActionRecord(
        fields.id(),
        fields.number("seat", limits.SEATS),
        kind,
        args,
        fields.needed("at", _moment),
        fields.id("phone") if fields.entry.get("phone") else "",
        fields.any_of("phone_owner", people),
        Fields(args).any_of("player", people) if kind == Join.type else None,
    )


def _saved_document(fields: Fields, check: Callable[[dict[str, Any]], object]) -> SavedDocument:
    check(document := fields.document("document"))
    return SavedDocument(fields.id(), document, fields.needed("created_at", _moment), fields.get("own", bool))
