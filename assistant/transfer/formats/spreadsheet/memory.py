"""What is kept of a mapping, so that a later copy of the same spreadsheet needs no questions."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from assistant.transfer.formats.import_context import Answers, Remembered
from assistant.transfer.formats.spreadsheet.grids import Row
from assistant.transfer.formats.spreadsheet.mapping import Mapping
from assistant.transfer.formats.spreadsheet.table import Table
from assistant.transfer.formats.text_values import fold

ROWS_KEPT = 3
# These answers hold only for a copy, since another spreadsheet can have the same headings.
_OF_A_COPY = ("game", "cells", "odd_rows", "rows_per_play", "result_of", "rounds")


def keep(mapping: Mapping, rows: list[Row], answers: Answers, earlier: Remembered | None) -> Remembered:
    table = mapping.table
    # An empty column may be somebody who has yet to play.
    known = [at for at, column in enumerate(table.columns) if column.words or at in mapping.chosen]
    kept = {name: getattr(answers, name) for name in (*_OF_A_COPY, "date_order", "decimal")} | {
        "cells": mapping.cells
    }
    return Remembered(
        sheet=table.grid.name,
        plays_in=answers.plays_in,
        header_row=answers.header_row,
        headings=[fold(heading) for heading in table.headings],
        rows=sorted(_digests(rows[:ROWS_KEPT])),
        roles={fold(table.label(at)): mapping.roles[at] for at in known},
        chosen=[fold(table.label(at)) for at in sorted(mapping.chosen)],
        answers=(earlier["answers"] if earlier else {})
        | {name: value for name, value in kept.items() if value},
    )


def recall(table: Table, remembered: Remembered) -> Remembered | None:
    """All of it for a copy, which has the same first rows. The user's choices alone for a lookalike."""
    headings = [fold(heading) for heading in table.headings]
    has_moved = headings[: len(remembered["headings"])] != remembered["headings"]
    roles = {
        label: role for label, role in remembered["roles"].items() if not (has_moved and label[0] == "#")
    }
    if set(remembered["headings"]) <= set(headings) and set(remembered["rows"]) <= _digests(table.rows):
        return remembered | {"roles": roles}
    if headings == remembered["headings"] and any(headings) and remembered["chosen"]:
        return remembered | {"roles": {label: roles[label] for label in remembered["chosen"]}, "answers": {}}
    return None


def answered(answers: Answers, remembered: Remembered) -> Answers:
    """What the user says now comes first."""
    earlier = {name: getattr(answers, name) or remembered["answers"].get(name, "") for name in _OF_A_COPY}
    shape = remembered["header_row"] if answers.header_row is None else answers.header_row
    return replace(answers, plays_in=answers.plays_in or remembered["plays_in"], header_row=shape, **earlier)  # type: ignore[arg-type]


def _digests(rows: Iterable[Row]) -> set[str]:
    texts = ("\t".join(filter(None, row.cells)).encode(errors="replace") for row in rows)
    return {sha256(text).hexdigest()[:16] for text in texts}
