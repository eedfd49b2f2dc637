"""Exports a group: loads it as format-neutral records, and streams them through a format's writer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import F
from django.utils import timezone
from django.utils.text import slugify

from assistant.engine.common_actions import Join
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.words import comma_list
from assistant.groups.models import Group, Player
from assistant.plays.models import Alias, Play, PlaySeat, Title
from assistant.tables.models import Action, Table
from assistant.transfer.bulk import snapshot
from assistant.transfer.details import OF_A_TITLE
from assistant.transfer.formats import archive_writer, bgstats
from assistant.transfer.formats.records import (
    ActionRecord,
    Game,
    History,
    Person,
    PlayRecord,
    SavedDocument,
    Seat,
    TableRecord,
    key_of,
)
from assistant.transfer.formats.spreadsheet import csv_writer

FORMATS = {
    "json": (archive_writer.write, ".json", "application/json"),
    "csv": (csv_writer.write, ".csv", "text/csv; charset=utf-8"),
    "bgstats": (bgstats.write, "-bgstats.json", "application/json"),
}
PART_SIZE = 64 * 1024


@dataclass(frozen=True)
class File:
    name: str
    content_type: str
    parts: Iterator[bytes]


def export(group: Group, format: str) -> File:
    """Reads the group now, from one snapshot. The file is serialised lazily, as it is streamed."""
    if format not in FORMATS:
        raise Malformed("format", _("Must be one of: {items}.", items=comma_list(FORMATS)))
    write, ending, content_type = FORMATS[format]
    with snapshot():
        history = history_of(group, is_whole=format == "json")
    name = f"{slugify(group.name) or 'tableside'}-{timezone.now().astimezone(group.zone).date()}{ending}"
    return File(name, content_type, _in_parts(write(history)))


def _in_parts(lines: Iterable[str]) -> Iterator[bytes]:
    part = bytearray()
    for line in lines:
        part += line.encode()
        if len(part) >= PART_SIZE:
            yield bytes(part)
            part.clear()
    yield bytes(part)


def history_of(group: Group, *, is_whole: bool) -> History:
    people, games = _names(group)
    tables = _tables(group, people) if is_whole else {}
    return History(
        _plays(group, people, games, tables),
        list(people.values()),
        list(games.values()),
        is_whole_group=is_whole,
        name=group.name,
        time_zone=group.time_zone,
        tables=list(tables.values()),
        editions=[
            SavedDocument(one.id, one.document, one.created_at, one.own) for one in group.editions.all()
        ],
        pads=[SavedDocument(one.slug, one.document, one.created_at) for one in group.pads.all()],
    )


def _names(group: Group) -> tuple[dict[str, Person], dict[str, Game]]:
    rows = Alias.objects.filter(source__group=group).values_list("key", "player", "title")
    latest = {(key, bool(player)): player or title for key, player, title in rows}
    aliases = defaultdict(list)
    for (key, __), target in latest.items():
        aliases[target].append(key)
    players = list(Player.with_merged.filter(group=group).order_by("created_at", "id"))
    titles = list(Title.with_merged.filter(group=group).order_by("name", "id"))
    people = {
        one.id: Person(one.name, key_of(one.id), one.retired, aliases=aliases[one.id]) for one in players
    }
    games = {one.id: _game(one, aliases[one.id]) for one in titles}
    for player in players:
        people[player.id].merged_into = people.get(player.merged_into_id or "")
    for title in titles:
        games[title.id].merged_into = games.get(title.merged_into_id or "")
    return people, games


def _game(title: Title, aliases: list[str]) -> Game:
    details = {name: getattr(title, name) for name in OF_A_TITLE}
    return Game(
        title.name, key_of(title.id), title.lowest_wins, title.game, title.retired, aliases=aliases, **details
    )


def _plays(
    group: Group, people: dict[str, Person], games: dict[str, Game], tables: dict[str, TableRecord]
) -> list[PlayRecord]:
    seats: dict[int, list[Seat]] = defaultdict(list)
    fields = ("name", "typed", "score", "winner", "place", "team", "lines", "facts", "role")
    rows = PlaySeat.objects.filter(play__group=group).order_by("play_id", "number")
    for play_id, player, *rest in rows.values_list("play", "player", *fields).iterator():
        seats[play_id].append(Seat(people.get(player), *rest))
    in_order = Play.objects.filter(group=group).order_by(F("date").asc(nulls_first=True), "id")
    return [
        PlayRecord(
            play.uuid,
            games[play.title_id],
            play.date,
            seats[play.id],
            modified=play.modified_at,
            recorded=play.recorded_at,
            deleted=play.deleted_at,
            withdrawn=play.withdrawn,
            quantity=play.quantity,
            lowest_wins=play.lowest_wins,
            cooperative=play.cooperative,
            ignored=play.ignored,
            notes=play.notes,
            location=play.location,
            minutes=play.minutes,
            table=tables.get(play.table_id or ""),
            board=play.board,
            expansions=play.expansions,
            seats_in_order=play.seats_in_order,
        )
        for play in in_order.iterator()
    ]


def _tables(group: Group, people: dict[str, Person]) -> dict[str, TableRecord]:
    tables = {
        table.id: table for table in Table.objects.defer(None).filter(group=group).order_by("created_at")
    }
    logs = {table_id: _log(table, people) for table_id, table in tables.items()}
    phones = {"": ""}  # Device ids are not exported. Numbers are enough to tell the phones apart.
    for action in Action.objects.filter(table__group=group).order_by("table_id", "number").iterator():
        action.table = tables[action.table_id]
        args: dict[str, Any] = dict(action.for_engine().args)
        logged = ActionRecord(
            action.client_id,
            action.seat,
            action.type,
            args,
            action.at,
            phones.setdefault(action.phone, f"phone-{len(phones)}"),
            people.get(action.phone_owner_id or ""),
            people.get(args.pop("player", "")) if action.type == Join.type else None,
        )
        logs[action.table_id].actions.append(logged)
    return logs


def _log(table: Table, people: dict[str, Person]) -> TableRecord:
    return TableRecord(
        table.id,
        table.key,
        table.game,
        table.rules_version,
        table.mode,
        table.options,
        [(seat["name"], people.get(seat["player"])) for seat in table.seats],
        table.edition,
        table.created_at,
        [],
        table.status,
        tuple(table.roles),
        table.seats_in_order,
    )
