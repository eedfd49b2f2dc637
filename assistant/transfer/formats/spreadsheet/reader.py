"""Reads a spreadsheet in three steps: finds its table, maps the columns, and turns the rows into plays."""

import re
from collections.abc import Sequence
from functools import cache

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.words import comma_list
from assistant.transfer.formats.import_context import (
    ImportContext,
    Problem,
    Question,
    ReadColumn,
    Remembered,
    SheetPreview,
    Unclear,
    Unreadable,
    unreadable,
)
from assistant.transfer.formats.records import History
from assistant.transfer.formats.spreadsheet import (
    cells,
    checks,
    headings,
    ignored_rows,
    interpretation,
    memory,
    rows_to_plays,
)
from assistant.transfer.formats.spreadsheet.grids import Grid
from assistant.transfer.formats.spreadsheet.mapping import Mapping, has_letters
from assistant.transfer.formats.spreadsheet.proposal import propose
from assistant.transfer.formats.spreadsheet.table import Table, find
from assistant.transfer.formats.text_values import fold, quoted

ROWS_SHOWN = 3
COLUMNS_NAMED = 6
PLAYS_IN = [("rows", _("plays go down")), ("columns", _("plays go across"))]
NOT_PLAYS = _("This is not a file of plays that we know: its columns are not read as players and results.")
SAY_COLUMNS = Question("column", _("What do its columns hold?"), [("HEADING=ROLE", "")])


def read(grids: Sequence[Grid], context: ImportContext) -> History:
    table, earlier = _table(grids, context)
    if earlier:
        if (game := earlier["answers"].get("game")) and not context.answers.game:
            context.notice(
                _(
                    "Plays that name no game are read as {quoted}, as they were last time.",
                    quoted=quoted(game),
                )
            )
        context.answers, context.earlier = memory.answered(context.answers, earlier), earlier["answers"]
    given = _given(table, context)
    mapping, questions = propose(table, _with_earlier(given, table, earlier))
    context.questions += questions
    _show(mapping, given, context, is_remembered=bool(earlier))
    if not _holds_plays(mapping):
        raise Unclear(questions) if questions else Unreadable([Problem("file", NOT_PLAYS)], SAY_COLUMNS)
    if table.grid.is_cut:
        where = _("row {number}", number=table.grid.rows[-1].number)
        raise unreadable(_("The file is truncated in the middle of this row. Save it again."), where)
    rows, totals = ignored_rows.plays_and_totals(mapping)
    if not rows and not mapping.is_ours:
        raise unreadable(_("This spreadsheet has a header, but no plays under it."))
    interpretation.choose_cells(mapping, rows, context)
    interpretation.choose_rounds(mapping, context)
    interpretation.choose_result(mapping, context)
    history = rows_to_plays.read(mapping, rows, context)
    if not mapping.is_ours:
        checks.check(mapping, history.plays, context)
        context.to_remember = memory.keep(mapping, rows, context.answers, earlier)
    if unread := _unread(mapping):
        more = _(" and {count} more", count=len(unread) - COLUMNS_NAMED) if unread[COLUMNS_NAMED:] else ""
        context.notice(
            _(
                "These columns are not read: {items}{more}.",
                items=comma_list(unread[:COLUMNS_NAMED]),
                more=more,
            )
        )
    if totals and mapping.rounds is None:
        context.notice(
            _(
                "Left out as totals: {items}.",
                items=rows_to_plays.listed(sorted(row.number for row in totals)),
            )
        )
    return history


def _table(grids: Sequence[Grid], context: ImportContext) -> tuple[Table, Remembered | None]:
    answers, grids = context.answers, [grid for grid in grids if grid.rows]
    if not grids:
        raise unreadable(_("This file is empty."))

    @cache
    def table_at(at: int, plays_in: str = "", header_row: int | None = None) -> Table:
        row = header_row if answers.header_row is None else answers.header_row
        return find(grids[at], answers.plays_in or plays_in, row)

    names = [fold(grid.name) for grid in grids]
    wanted = fold(answers.sheet) if grids[0].name else ""
    picked, earlier = table_at(names.index(wanted)) if wanted and wanted in names else None, None
    for one in context.remembered:
        if not earlier and (name := fold(one["sheet"])) in names and wanted in ("", name):
            table = table_at(names.index(name), one["plays_in"], one["header_row"])
            picked = table if (earlier := memory.recall(table, one)) else picked
    if len(grids) == 1 and wanted in ("", names[0]):
        return picked or table_at(0), earlier
    tables = [table_at(at) for at in range(len(grids))]
    likely = [table for table in tables if table.rows and _holds_plays(propose(table, {})[0])]
    is_plain = len(likely) == 1 and not wanted
    picked = picked or (likely[0] if is_plain else None)
    choices = [(table.grid.name, table.grid.name) for table in (tables if picked else likely or tables)]
    name = picked.grid.name if picked else ""
    question = Question(
        "sheet",
        _("Which sheet has the plays?"),
        choices,
        answers.sheet and name,
        bool(picked and not wanted),
        default="" if wanted else name,
    )
    context.questions.append(question)
    if not picked:
        raise Unclear([question])
    return picked, earlier


def _given(table: Table, context: ImportContext) -> dict[int, str]:
    answers, titles = context.answers, [fold(heading) for heading in table.headings]
    skipped = set(map(fold, answers.skip_columns))
    given = {at: "ignore" for at, title in enumerate(titles) if answers.only_columns or title in skipped}
    for label, role in answers.columns:
        if re.fullmatch("#[1-9][0-9]{0,3}", label) and int(label[1:]) <= len(titles):
            given[int(label[1:]) - 1] = role
        elif fold(label) in titles:
            given |= {at: role for at, title in enumerate(titles) if title == fold(label)}
        else:
            known = comma_list(quoted(table.label(at)) for at in range(len(titles))[:40])
            raise Malformed(
                "column",
                _("The file has no column {quoted}. It has {known}.", quoted=quoted(label), known=known),
            )
    return given


def _with_earlier(given: dict[int, str], table: Table, earlier: Remembered | None) -> dict[int, str]:
    """A role that the user now gives to one column is taken from the column that had it."""
    moved = set(given.values()) - {"seat", "line", "ignore"}
    roles = (
        {at: earlier["roles"].get(fold(table.label(at))) for at in range(len(table.headings))}
        if earlier
        else {}
    )
    return {at: role for at, role in roles.items() if role and role not in moved} | given


def _holds_plays(mapping: Mapping) -> bool:
    has = {role for role, columns in mapping.columns.items() if columns}
    if mapping.is_row_per_player:
        return bool(has & {"score", "line", "winner", "place", "game"}) or bool(mapping.chosen)
    is_bare_log = has >= {"game", "date"} or has >= {"game", "players"}
    lists = (word for at in mapping.columns["players"] for word in mapping.table.columns[at].words)
    has_results = any(">" in word or any(cells.results_in(word)) for word in lists)
    is_list = "players" in has and (has_results or bool(has & {"winner", "score"}))
    return bool(mapping.seats) or is_bare_log or is_list


def _show(mapping: Mapping, given: dict[int, str], context: ImportContext, *, is_remembered: bool) -> None:
    table = mapping.table
    context.columns = [ReadColumn(at + 1, table.headings[at], role) for at, role in enumerate(mapping.roles)]
    # A column that is empty at the top, such as a newcomer's, shows its first cells further down.
    top = [[row.cell(at)[:80] for row in table.rows[:ROWS_SHOWN]] for at in range(len(table.headings))]
    samples = [
        first if any(first) else [*column.words][:ROWS_SHOWN]
        for first, column in zip(top, table.columns, strict=True)
    ]
    context.sheet = SheetPreview(samples, set(given), table.header_row, is_remembered)
    answer, found = context.answers.plays_in, "columns" if table.is_sideways else "rows"
    context.questions.append(
        Question(
            "plays_in",
            _("Which way does the sheet run?"),
            PLAYS_IN,
            answer,
            True,
            default="" if answer else found,
        )
    )


def _unread(mapping: Mapping) -> list[str]:
    """Ignored columns that may matter. One with no heading is listed only if it holds words."""
    ignored = [at for at in mapping.columns["ignore"] if at not in (*mapping.chosen, mapping.rounds)]
    columns = [mapping.table.columns[at] for at in sorted(ignored + mapping.spare)]
    return [
        quoted(column.heading) if column.heading else _("column {at}", at=column.at + 1)
        for column in columns
        if column.words and headings.role_of(column.heading) not in ("ignore", "total")
        if column.heading or column.mostly(has_letters, 1 / 2)
    ]
