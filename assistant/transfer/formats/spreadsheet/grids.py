"""Reads CSV, TSV, xlsx, ods and xls files into grids of text."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _
from assistant.transfer.formats import limits, text_values
from assistant.transfer.formats.import_context import unreadable
from assistant.transfer.formats.scores import Exact

ZIP = b"PK\x03\x04"  # How xlsx and ods files begin.
XLS = b"\xd0\xcf\x11\xe0"
SEPARATORS = "\t;,|"
SAMPLE_ROWS = 60
SAMPLE_BYTES = 2 * limits.MEGABYTE

# A formula whose result is empty text has the type "str".
_UNCALCULATED = re.compile(rb'<c\b(?![^<>]*t="str")[^<>]*><f\b[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_ERROR_TYPE = re.compile(rb"""(<(?:\w+:)?c\s(?:[^<>]*\s)?t=)["']e["']""")


class Row(NamedTuple):
    number: int  # As a spreadsheet would show it.
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    name: str
    rows: list[Row]  # Without the empty ones.
    is_cut: bool = False
    is_ragged: bool = False  # Its rows differ in length, so a stray separator may have shifted some cells.


def read_csv(text: str) -> Grid:
    limits.check_count(max(text.count("\n"), text.count("\r")), limits.ROWS, "rows")
    separator = _separator(text[:200_000])
    limits.check_count(text.count(separator), limits.VALUES, "cells")
    widths: list[int] = []

    def lines() -> Iterator[list[str]]:
        try:
            for cells in _split(text, separator, strict=True):
                widths.append(len(cells))
                yield [text_values.unescape_formula(cell.strip()) for cell in cells]
        except csv.Error as error:
            message = _("It cannot be split into cells ({error}).", error=error)
            if "end of data" in str(error):
                message = _("A quote is never closed, so the file may be truncated.")
            raise unreadable(message, _("row {number}", number=len(widths) + 1)) from None

    rows = _filled(lines())
    # Some writers leave out a row's empty last cells. Where no other row is short, the last was cut.
    others = {widths[row.number - 1] for row in rows[-4:-1]}
    is_short = len(others) == 1 and widths[rows[-1].number - 1] < min(others)
    is_ragged = len({widths[row.number - 1] for row in rows if row.cells[1:]}) > 1
    return Grid("", rows, is_short and not text.endswith(("\n", "\r")), is_ragged)


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = (match[0] for match in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _separator(start: str) -> str:
    """The separator that splits most rows. csv.Sniffer is misled by title rows and decimal commas."""
    if told := re.match(r'\s*"?sep=([\t;,|])', start):
        return told[1]

    def regularity(separator: str) -> tuple[int, int]:
        try:
            widths = Counter(len(cells) for cells in islice(_split(start, separator), SAMPLE_ROWS))
        except csv.Error:
            return 0, 0
        split = [rows for width, rows in widths.items() if width > 1]
        return sum(split), max(split, default=0)

    return max(SEPARATORS, key=regularity)


def read_workbook(content: bytes) -> list[Grid]:
    try:
        if content.startswith(ZIP):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                _check_archive(archive)
                content = _with_errors_as_text(archive) or content
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            budget = _Budget()
            return [
                Grid(
                    text_values.line_of(sheet.name, "name"),
                    _filled(budget.rows_of(book.get_sheet_by_index(at))),
                )
                for at, sheet in enumerate(book.sheets_metadata)
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            ]
    except (Rejection, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine's Rust code is not an Exception.
        if "Cell limit exceeded" in str(error):
            raise limits.too_many(limits.VALUES, "cells") from None
        raise unreadable(
            _("This workbook is truncated, damaged or has a password. Save it again.")
        ) from error


def _with_errors_as_text(archive: zipfile.ZipFile) -> bytes | None:
    """A copy in which cells such as #REF! hold text, or None if there are none.

    calamine reads them as empty, which would say that the player did not play.
    """
    changed = {}
    for name in set(archive.namelist()):
        if name.lower().startswith("xl/worksheets/"):
            sheet = archive.read(name)
            if b't="e"' in sheet or b"t='e'" in sheet:
                changed[name] = _ERROR_TYPE.sub(rb'\1"str"', sheet)
    if not changed:
        return None
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as copy:
        for name in set(archive.namelist()):
            copy.writestr(name, changed.get(name) or archive.read(name))
    return saved.getvalue()


def has_uncalculated_formulas(content: bytes) -> bool:
    """Whether a workbook that `read_workbook` has accepted has formulas with no saved result."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in archive.namelist():
            if name.startswith("xl/worksheets/sheet"):
                with suppress(zipfile.BadZipFile, zlib.error), archive.open(name) as sheet:
                    if _UNCALCULATED.search(sheet.read(SAMPLE_BYTES)):
                        return True
    return False


def _check_archive(archive: zipfile.ZipFile) -> None:
    """zipfile reads no more than a part declares, so the declared sizes can be trusted."""
    if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise limits.TooLarge(_("This file is too large once unpacked: the limit is {most} MB.", most=most))
    if not any(name.startswith(("xl/", "content.xml")) for name in archive.namelist()):
        raise unreadable(_("This zip archive or document is not an xlsx or ods workbook. Save it as CSV."))


@dataclass
class _Budget:
    """Enforces the limits on rows and cells. Empty ones count, since they take as long to read."""

    rows: int = 0
    cells: int = 0

    def rows_of(self, sheet: CalamineSheet) -> Iterator[list[str]]:
        if not sheet.start or not sheet.end:
            return
        height, width = sheet.end[0] + 1, sheet.end[1] + 1
        self.rows += height
        self.cells += height * width
        limits.check_count(self.rows, limits.ROWS, "rows")
        limits.check_count(self.cells, limits.VALUES, "cells")
        margin = [""] * sheet.start[1]  # calamine keeps the empty rows above, but not the columns beside.
        for values in sheet.iter_rows():
            yield margin + ["" if value == "" else _as_text(value) for value in values]


def _as_text(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return Exact(f"{value:.15g}")
        case datetime.datetime():
            return value.isoformat(" ", "seconds")
        case datetime.date():
            return f"{value} 00:00:00"
    return text_values.unescape_formula(str(value).strip())


def transposed(grid: Grid) -> Grid:
    limits.check_count(len(grid.rows), limits.COLUMNS, _("rows to turn on its side"))
    columns = zip_longest(*(row.cells for row in grid.rows), fillvalue="")
    return Grid(grid.name, _filled(map(list, columns)))


def _filled(lines: Iterable[list[str]]) -> list[Row]:
    rows = []
    for number, cells in enumerate(lines, 1):
        while cells and not cells[-1]:
            cells.pop()
        limits.check_count(len(cells), limits.COLUMNS, "columns")
        if cells:
            rows.append(Row(number, cells))
    return rows
