"""Small files that would cost a parser much time or memory, and the process that reads uploads."""

import datetime
import io
import zipfile

import pytest

from assistant.transfer.formats import detection, limits
from assistant.transfer.formats.import_context import ImportContext, Unreadable
from assistant.transfer.formats.spreadsheet import grids
from assistant.transfer.upload_reader import WorkerStopped, reader
from tests.api.client import Api, failure
from tests.transfer.files import BY_PLAYER, workbook
from tests.transfer.test_pages_api_commands import file_of, posted

SHEET = "xl/worksheets/sheet1.xml"


def padded(part, end, padding):
    """A workbook of one play, with more XML before that closing tag."""
    book = zipfile.ZipFile(io.BytesIO(workbook(Plays=[["Game", "Mira"], ["Go", 1]])))
    with book, zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as copy:
        for name in book.namelist():
            xml = book.read(name).decode()
            assert name != part or end in xml
            copy.writestr(name, xml.replace(end, padding + end) if name == part else xml)
    return saved.getvalue()


def with_a_cell_at(column, row):
    return padded(SHEET, "</sheetData>", f'<row r="{row}"><c r="{column}{row}"><v>1</v></c></row>')


def test_repeated_styles_are_read_within_the_limits(db):
    book = padded("xl/styles.xml", "</cellXfs>", "<xf/>" * 2_000_000)
    assert posted(Api.for_new_group(), book).json()["added"] == 1


def test_a_far_cell_is_refused_before_the_cells_between_are_made():
    with pytest.raises(limits.TooLarge, match="too many cells"):
        detection.read(with_a_cell_at("XFD", 1_048_576), ImportContext())


def test_a_file_that_takes_too_much_memory_is_stopped_and_the_next_is_read(db):
    api = Api.for_new_group()
    refusal = posted(api, with_a_cell_at("CA", 1_000_000))
    assert (failure(refusal), "too much memory" in refusal.text) == ((413, "too_large"), True)
    assert posted(api, BY_PLAYER).json()["added"] == 3


def test_a_file_that_takes_too_long_is_stopped(db, client, monkeypatch):
    monkeypatch.setattr(limits, "reading_seconds", lambda size: 0.05)
    page = client.post(
        "/import", {"file": file_of("Game,Mira,Otto\n" + "Go,1,2\n" * 190_000)}, HTTP_HOST="localhost"
    )
    assert (page.status_code, "takes too long to read" in page.text) == (413, True)
    assert reader.worker is None


def test_a_worker_that_dies_is_replaced(monkeypatch):
    reader.read(BY_PLAYER.encode(), ImportContext())
    reader.worker.kill()
    reader.worker.wait()
    with monkeypatch.context() as patch:
        patch.setattr(reader.worker, "poll", lambda: None)  # As if it died with the file on its way.
        with pytest.raises(WorkerStopped):
            reader.read(BY_PLAYER.encode(), ImportContext())
    assert len(reader.read(BY_PLAYER.encode(), ImportContext()).plays) == 3


def test_a_workbooks_cells_keep_their_places_and_kinds():
    cells = [datetime.date(2023, 5, 19), datetime.datetime(2023, 5, 19, 20, 1), datetime.time(1, 30), True, 0]
    [grid, empty] = grids.read_workbook(workbook(Plays=[[], [None, *cells, "#N/A"]], Empty=[]))
    texts = ["", "2023-05-19 00:00:00", "2023-05-19 20:01:00", "01:30:00", "yes", "0", "#N/A"]
    assert (grid.rows, empty.rows) == ([(2, texts)], [])


def test_a_broken_formula_is_not_taken_for_an_absent_player():
    book = workbook(Plays=[["Game", "Mira", "Otto"], ["Go", 1, 2], ["Go", 3, 4], ["Go", 5, "#REF!"]])
    with pytest.raises(Unreadable, match=r"row 4: .*#REF!"):
        detection.read(book, ImportContext())
