"""Leaves out the rows that are not plays: totals, and rows prepared for future plays."""

from decimal import Decimal

from assistant.transfer.formats.dates import is_date
from assistant.transfer.formats.scores import value_of
from assistant.transfer.formats.spreadsheet import headings
from assistant.transfer.formats.spreadsheet.grids import Row
from assistant.transfer.formats.spreadsheet.mapping import Mapping, has_letters
from assistant.transfer.formats.spreadsheet.table import word_in
from assistant.transfer.formats.text_values import TIE


def plays_and_totals(mapping: Mapping) -> tuple[list[Row], list[Row]]:
    if mapping.is_ours:
        return mapping.table.rows, []
    plays: list[Row] = []
    totals: list[Row] = []
    for row in mapping.table.rows:
        if _is_labelled_total(row, mapping):
            totals.append(row)
        elif not _is_unplayed(row, mapping):
            plays.append(row)
    if plays and _ends_in_a_bare_total(plays, mapping):
        totals.append(plays.pop())
    return plays, totals


def _is_labelled_total(row: Row, mapping: Mapping) -> bool:
    """Whether the row starts with a word like Total and has no date, or has Total as the player's name."""
    if has_letters(name := row.cell(mapping.first("player"))):
        return headings.role_of(name) == "total"
    at, label = next(((at, cell) for at, cell in enumerate(row.cells) if has_letters(cell)), (0, ""))
    role = mapping.roles[at] if at < len(mapping.roles) else "ignore"
    if not headings.is_total_label(label) or role == "notes" or is_date(row.cell(mapping.first("date"))):
        return False
    # Under any other heading, Max may be a player.
    is_margin = role == "ignore" and not any(map(word_in, [row] * at, range(at)))
    return is_margin or role in ("date", "game", "play") or headings.role_of(label) == "total"


def _is_unplayed(row: Row, mapping: Mapping) -> bool:
    """Whether the row has only cells that were filled in advance, such as a number, date or formula."""
    date = mapping.first("date")
    said = [at for role in ("player", "seat", "score", "game", "players") for at in mapping.columns[role]]
    is_zero_empty = not mapping.columns["seat"] or (date is not None and not word_in(row, date))
    if not mapping.seats or any(word_in(row, at) not in ("", "0" * is_zero_empty) for at in said):
        return False
    # A formula for the winner finds two empty scores equal, and others give errors such as #DIV/0!.
    read = (at for at in range(len(row.cells)) if at not in mapping.columns["ignore"])
    words = [(at, word) for at in read if (word := word_in(row, at)) and word not in TIE]
    return all(is_date(word) if at == date else not has_letters(word) or word[0] == "#" for at, word in words)


def _ends_in_a_bare_total(rows: list[Row], mapping: Mapping) -> bool:
    """Whether the last row, with no date or game, is the sum of each player's column."""
    *above, last = rows
    keys = [at for role in ("date", "game", "play") for at in mapping.columns[role]]
    # Small scores add up by chance, so it takes more rows where plays have no date or game either.
    if len(mapping.columns["seat"]) < 2 or any(map(last.cell, keys)) or len(above) < (2 if keys else 3):
        return False
    totals = {at: value_of(last.cell(at)) or Decimal(0) for at in mapping.columns["seat"]}
    return any(abs(total) > 1 for total in totals.values()) and all(
        sum(value_of(row.cell(at)) or Decimal(0) for row in above) == total for at, total in totals.items()
    )
