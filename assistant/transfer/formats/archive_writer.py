"""Writes Tableside's own export, which `archive_reader` reads."""

import datetime
import json
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from assistant.engine.sums import as_json
from assistant.transfer.formats.archive_reader import APP, FORMAT
from assistant.transfer.formats.records import Game, History, Person, PlayRecord, SavedDocument, TableRecord


def write(history: History) -> Iterator[str]:
    """Writes one record per line, so that a large file is easy to read and to diff."""
    group = {"name": history.name, "time_zone": history.time_zone}
    yield json.dumps({"app": APP, "format": FORMAT, "group": group}, ensure_ascii=False)[:-1]
    parts: dict[str, Iterable[dict[str, Any]]] = {
        "players": map(_name_json, history.people),
        "titles": map(_title_json, history.games),
        "plays": map(_play_json, history.plays),
        "tables": map(_table_json, history.tables),
        "editions": map(_document_json, history.editions),
        "pads": map(_document_json, history.pads),
    }
    for name, entries in parts.items():
        yield f',\n"{name}": ['
        for number, entry in enumerate(entries):
            line = json.dumps(entry, ensure_ascii=False, separators=(",", ":"), default=_as_text)
            yield f"{',' if number else ''}\n{line}"
        yield "]"
    yield "}\n"


def _as_text(value: datetime.date | UUID) -> str:
    return str(value) if isinstance(value, UUID) else value.isoformat()


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _name_json(one: Person | Game) -> dict[str, Any]:
    merged_into = one.merged_into and one.merged_into.key
    return _given(
        id=one.key, name=one.name, retired=one.retired, merged_into=merged_into, aliases=one.aliases
    )


def _title_json(game: Game) -> dict[str, Any]:
    return _name_json(game) | _given(
        game=game.slug,
        lowest_wins=game.lowest_wins,
        pad=game.pad,
        sides=game.sides,
        bgg_id=game.bgg_id,
        min_players=game.min_players,
        max_players=game.max_players,
        minutes=game.minutes,
    )


def _play_json(play: PlayRecord) -> dict[str, Any]:
    seats = [
        {"name": seat.name, "score": as_json(seat.score), "place": seat.place, "winner": seat.winner}
        | _given(player=seat.person and seat.person.key, typed=seat.typed, team=seat.team)
        | _given(lines=seat.lines, facts=seat.facts, role=seat.role)
        for seat in play.seats
    ]
    return {"id": play.id, "title": play.game.key, "date": play.date, "seats": seats} | _given(
        table=play.table and play.table.id,
        quantity=play.quantity > 1 and play.quantity,
        lowest_wins=play.lowest_wins,
        cooperative=play.cooperative,
        ignored=play.ignored,
        withdrawn=play.withdrawn,
        notes=play.notes,
        location=play.location,
        minutes=play.minutes,
        board=play.board,
        expansions=play.expansions,
        seats_in_order=play.seats_in_order,
        recorded_at=play.recorded,
        modified_at=play.modified,
        deleted_at=play.deleted,
    )


def _table_json(log: TableRecord) -> dict[str, Any]:
    return {
        "id": log.id,
        "key": log.key,
        "game": log.game,
        "rules_version": log.rules_version,
        "mode": log.mode,
        "status": log.status,
        "options": log.options,
        "seats": [{"name": name, "player": person and person.key} for name, person in log.seats],
        **_given(roles=list(log.roles), seats_in_order=log.seats_in_order),
        "edition": log.edition,
        "created_at": log.created,
        "actions": [
            {"id": entry.id, "seat": entry.seat, "type": entry.type, "at": entry.at}
            | {"args": entry.args | _given(player=entry.joiner and entry.joiner.key)}
            | _given(phone=entry.phone, phone_owner=entry.phone_owner and entry.phone_owner.key)
            for entry in log.actions
        ],
    }


def _document_json(saved: SavedDocument) -> dict[str, Any]:
    return _given(id=saved.id, own=saved.own, created_at=saved.created, document=saved.document)
