"""Parses the user's answers about an ambiguous file, for the import page, the command and the API."""

from collections.abc import Collection, Mapping, Sequence

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, localize
from assistant.engine.words import comma_list
from assistant.plays.validators import read_date
from assistant.transfer.formats import dates, limits, scores, text_values
from assistant.transfer.formats.import_context import Answers
from assistant.transfer.formats.spreadsheet import interpretation, reader, rows_to_plays
from assistant.transfer.formats.spreadsheet.mapping import ALL_ROLES

CHOICES = {
    "date_order": list(dates.ORDERS),
    "decimal": list(scores.MARKS),
    "cells": [*dict(interpretation.CELLS)],
    "plays_in": [*dict(reader.PLAYS_IN)],
    "odd_rows": [*dict(rows_to_plays.ODD_ROWS)],
    "result_of": [*dict(interpretation.RESULT_OF)],
    "rounds": [*dict(interpretation.ROUNDS)],
    "winners": [*dict(scores.WINNERS)],
}
OPTIONS = (
    "game",
    "date",
    "sheet",
    "encoding",
    "player",
    "lowest_wins",
    "skip_column",
    "column",
    "only_columns",
    "header_row",
    "rows_per_play",
    *CHOICES,
)


def read_answers(given: Mapping[str, Sequence[str]]) -> Answers:
    """`given` has a list of values for each option. Empty values are ignored."""
    every = {
        name: [text for value in given.get(name, ()) if (text := text_values.line_of(value, name))]
        for name in OPTIONS
    }
    last = {name: values[-1] if values else "" for name, values in every.items()}
    size = last["rows_per_play"].lower()
    return Answers(
        game=_game(last["game"]),
        date=read_date(last["date"], "date") if last["date"] else None,
        sheet=last["sheet"],
        encoding=last["encoding"],
        skip_columns=every["skip_column"],
        lowest_wins=every["lowest_wins"],
        players=dict(map(_player, every["player"])),
        columns=list(map(_column, every["column"])),
        only_columns=text_values.fold(last["only_columns"]) in text_values.YES,
        header_row=_number(last["header_row"], 0, limits.ROWS, "header_row") if last["header_row"] else None,
        rows_per_play=size if size in ("", "any") else str(_number(size, 1, limits.SEATS, "rows_per_play")),
        **{name: _one_of(last[name].lower(), choices, name) for name, choices in CHOICES.items()},
    )


def _game(name: str) -> str:
    try:
        return name and text_values.game_name(name)
    except Malformed as error:
        raise Malformed("game", error.problem) from None


def _one_of(value: str, choices: Collection[str], field: str) -> str:
    if value and value not in choices:
        raise Malformed(field, _("Must be one of: {items}.", items=comma_list(choices)))
    return value


def _number(value: str, least: int, most: int, field: str) -> int:
    if not (value.isascii() and value.isdecimal() and len(value) < 9 and least <= int(value) <= most):
        raise Malformed(
            field,
            _("Must be a whole number from {least} to {most}.", least=least, most=localize(f"{most:,}")),
        )
    return int(value)


def _column(answer: str) -> tuple[str, str]:
    heading, __, role = (part.strip() for part in answer.rpartition("="))
    if not heading or role.lower() not in ALL_ROLES:
        raise Malformed(
            "column", _("Must be HEADING=ROLE, where ROLE is one of: {items}.", items=comma_list(ALL_ROLES))
        )
    return heading, role.lower()


def _player(answer: str) -> tuple[str, str]:
    name, __, who = answer.rpartition("=")
    if not name.strip() or not who.strip():
        raise Malformed("player", _("Must be NAME=WHO, where WHO is a player's name or id, or new."))
    return text_values.fold(name), who.strip()
