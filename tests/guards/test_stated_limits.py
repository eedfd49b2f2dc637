"""The manual's figures are the code's."""

import json
import re
from pathlib import Path

from assistant.engine import limits
from assistant.engine.editions import PARTIAL_FORMAT
from assistant.engine.pads import pad
from assistant.groups.creation import NEW_GROUPS
from assistant.groups.links import WRONG_CODES_A_PHONE, WRONG_CODES_AN_ADDRESS
from assistant.printing import jobs, layout, pdf_queue
from assistant.transfer.formats import archive_reader
from assistant.transfer.formats import limits as files
from assistant.web import body_buffer

ROOT = Path(__file__).parents[2]
HOUSE_EDITIONS = list(ROOT.glob("assistant/games/*/house.json"))


def figures(page, heading, column=1):
    """The numbers in one column of a section's table, by the start of each row. Code is left out."""
    text = (ROOT / "docs" / page).read_text()
    section = text.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = [line.strip("|").split("|") for line in section.splitlines() if line.startswith("|")][2:]
    return {
        row[0].split("(")[0].strip(): [
            int(number.replace(",", ""))
            for number in re.findall(r"\d[\d,]*", re.sub("`.*?`", "", row[column]))
        ]
        for row in rows
    }


def rate(allowance):
    return [allowance.most, allowance.seconds / 60]


def growth(limit):
    """A limit for an empty file, its rise for each megabyte, and its most."""
    return [limit(0), limit(files.MEGABYTE) - limit(0), limit(files.IMPORT_BYTES)]


def test_a_servers_limits():
    assert figures("hosting.md", "Limits") == {
        "A request's headers": [limits.HEADER_BYTES / 1024],
        "A request's body": [limits.BODY_BYTES / 1024, limits.JSON_DEPTH],
        "A file of plays": [files.IMPORT_BYTES / files.MEGABYTE, files.PLAYS],
        "A photo of a sheet": [limits.PHOTO_BYTES / files.MEGABYTE, limits.PHOTO_PIXELS / 1_000_000],
        "A name": [limits.NAME_LENGTH],
        "Players at a table": [limits.PLAYERS],
        "Actions at a table": [limits.ACTIONS_A_TABLE],
        "A group's tables": [limits.TABLES_A_GROUP],
        "A group's players": [limits.PLAYERS_A_GROUP],
        "A group's editions, besides its own boxes": [limits.EDITIONS],
        "A group's pads": [limits.PADS],
        "A group's tokens": [limits.TOKENS_A_GROUP],
        "A PDF": [jobs.MOST_COPIES, layout.MOST_LEAVES],
        "Waiting for a request's body": [
            *[body_buffer.PATIENCE_SECONDS] * 2,
            body_buffer.SLOWEST_BYTES_A_SECOND / 1024,
        ],
        "Imports under way": [body_buffer.MOST_IMPORTS, body_buffer.MOST_IMPORTS_AN_ADDRESS],
        "Photos under way": [body_buffer.MOST_PHOTOS, body_buffer.MOST_PHOTOS_AN_ADDRESS],
        "PDFs under way": [pdf_queue.MOST_JOBS],
        "Open streams": [limits.STREAMS, limits.STREAMS_A_TABLE],
        "New groups from an address": rate(NEW_GROUPS),
        "Wrong codes from a phone": rate(WRONG_CODES_A_PHONE),
        "Wrong codes from an address": rate(WRONG_CODES_AN_ADDRESS),
    }


def test_the_limits_on_values():
    assert figures("api.md", "Limits") == {
        "An action's or table's `id`": [limits.ID_LENGTH],
        "A figure, or a tally's total": [limits.LARGEST_NUMBER, limits.DECIMAL_PLACES],
        "A typed sum": [limits.SUM_LENGTH],
        "A page of a list": [limits.LARGEST_PAGE, limits.PAGE_SIZE],
    }


def test_the_limits_on_a_file_of_plays():
    assert figures("import-export.md", "Limits") == {
        "A file": [files.IMPORT_BYTES / files.MEGABYTE, files.UNPACKED_BYTES / files.MEGABYTE],
        "Plays": [files.PLAYS, files.SEATS, files.PEOPLE],
        "JSON and XML": [files.DEPTH, files.CONTAINERS / 1_000_000],
        "A spreadsheet": [files.ROWS, files.COLUMNS, files.VALUES / 1_000_000],
        "A game's name; a note": [files.GAME_NAME, files.TEXT],
        "A table's log": [files.ACTIONS],
        "Processor time to read an upload": growth(files.reading_seconds),
        "Memory to read an upload": growth(lambda size: files.reading_bytes(size) / files.MEGABYTE),
    }


def test_the_formats_versions():
    assert figures("backups.md", "Formats", column=2) == {
        "A database or backup": [],
        "A group's JSON export": [archive_reader.FORMAT],
        "An edition": [*{json.loads(file.read_bytes())["format"] for file in HOUSE_EDITIONS}, PARTIAL_FORMAT],
        "A pad": [pad.FORMAT],
    }
