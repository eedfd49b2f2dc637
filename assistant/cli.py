"""The `tableside` command: its arguments and its error handling."""

import argparse
import os
import sqlite3
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import django
from django.db import DatabaseError

from assistant.engine.errors import Rejection
from assistant.web.addresses import DEFAULT_PORT

DESCRIPTION = "The companion for a board-game table."


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if args.data:
        os.environ["TABLESIDE_DATA"] = args.data
    os.environ["DJANGO_SETTINGS_MODULE"] = "assistant.settings"
    return run(args)


def run(args: argparse.Namespace) -> int:
    """Runs the subcommand, and returns its exit status. An expected failure is one line on standard error."""
    try:
        django.setup()
        # Imported late, because they need the data folder that the arguments name.
        if args.module != "restore":  # It must work even if the database cannot be opened.
            import_module("assistant.commands.prepare").prepare()
        status: int = import_module(f"assistant.commands.{args.module}").run(args)
        return status
    except Rejection as error:
        return _fail(error.message)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except (DatabaseError, sqlite3.Error) as error:
        where = "that DATABASE_URL names" if os.environ.get("DATABASE_URL") else "in the data folder"
        return _fail(f"The database {where} cannot be used: {' '.join(str(error).split()).rstrip('.')}.")
    except KeyboardInterrupt:
        return 130


def _fail(message: str) -> int:
    print(f"tableside: {message}", file=sys.stderr)
    return 1


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"tableside: {message}. See `{self.prog} --help`.\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("tableside", description=DESCRIPTION)
    add_commands(parser)
    return parser


def add_commands(parser: argparse.ArgumentParser) -> None:
    """Each subcommand sets `module`, the name of the module in `commands` that runs it."""
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument(
            "--data", metavar="DIR", help="the data folder (default: TABLESIDE_DATA, or your own)"
        )
        added.set_defaults(module=module)
        return added

    serve = command("serve", "serve", "Serve, and show the address for phones.")
    serve.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT, help=f"default: {DEFAULT_PORT}")
    serve.add_argument(
        "--workers", type=int, default=1, metavar="N", help="processes; above 1 needs PostgreSQL"
    )
    serve.add_argument("--cert", metavar="FILE", help="a certificate, to serve HTTPS")
    serve.add_argument("--key", metavar="FILE", help="its private key")
    serve.add_argument("--offline-pack", action="store_true", help="try `offline-pack` in the background")

    pack = command("offline-pack", "offline_pack", "Fetch Pyodide, so that phones can play with no server.")
    pack.add_argument("tarball", nargs="?", metavar="FILE", help="its package (default: fetch it with npm)")

    demo = command("demo", "demo", "Make a group with finished games, played by bots.")
    demo.add_argument("--json", action="store_true", help="print its id, an API token and its link as JSON")

    printing = command("print", "print_item", "Write a sheet or stickers as a PDF.")
    _add_print_arguments(printing)

    importing = command("import", "import_plays", "Import plays from a file, making the group if needed.")
    _add_import_arguments(importing)

    export = command("export", "export_plays", "Write a group's history to a file.")
    export.add_argument("--group", required=True, metavar="NAME", help="its name or id")
    export.add_argument(
        "--format", choices=("json", "csv", "bgstats"), default="json", help="json is complete"
    )
    export.add_argument("-o", "--output", required=True, metavar="FILE", help="the file to write")

    new = command("new-group", "new_group", "Make a group, even on a closed server, and print its host link.")
    new.add_argument("name", metavar="NAME")
    new.add_argument("--time-zone", default="", metavar="ZONE", help="default: that of its first phone")
    new.add_argument("--json", action="store_true", help="print its id, an API token and its link as JSON")

    token = command("token", "token", "Print a new API token for a group, and its host link.")
    token.add_argument("group", metavar="GROUP", help="its name or id")

    backup = command("backup", "backup", "Copy the whole database into one file, also while serving.")
    backup.add_argument("-o", "--output", metavar="FILE", required=True, help="the file to write")

    restore = command(
        "restore", "restore", "Put a backup in the database's place, and keep what it replaces."
    )
    restore.add_argument("file", metavar="FILE")

    command("check", "check", "Replay every log against what is stored.")


def _add_print_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME")
    add("item", nargs="?", metavar="ITEM")
    add("--list", action="store_true", help="list what can be printed")
    add("-o", "--output", metavar="FILE", help="the PDF to write")
    add("--paper", metavar="a4|letter", help="default: the stock's paper, or a4")
    add("--language", metavar="en|de|ja", help="of what is printed (default: en)")
    add("--copies", metavar="N", help="default: 1")
    add("--stock", metavar="NAME", help="label stock (default: plain, with cut marks)")
    add(
        "--edition",
        metavar="FILE",
        help="an edition as JSON; with --group, also own or an id (default: house)",
    )
    add("--pad", metavar="SLUG|FILE", help="for scorepad: a ready-made pad, or a pad's file")
    add("--name", action="append", metavar="NAME", help="a player's name; repeat it for each")
    add("--per-page", metavar="1|2|4", help="sheets to a page (default: 1)")
    add("--ink-saver", action="store_true", help="black on white")
    add("--start", metavar="N", help="the first label that is still on the stock (default: 1)")
    add("--run-on", action="store_true", help="start each copy of a set of pieces where the last ended")
    add("--group", metavar="GROUP", help="its name or id: for `group`, and for the QR code on a sheet")
    add("--no-link", dest="link", action="store_false", help="leave the QR code and short code off")
    add("--table", metavar="ID", help="for `table`: the id in the table's address")
    add("--seat", metavar="N", help="for `table sheet`: one seat's (default: all)")
    add("--preview", metavar="PAGE", help="write that page as a PNG, in place of the PDF")
    add("--boxes", metavar="FILE", help="also write where the boxes for figures are, as JSON")
    add = parser.add_argument_group("a custom stock, in millimetres").add_argument
    add("--grid", metavar="3x7", help="labels across and down")
    add("--label", metavar="WxH", help="a label's size")
    add("--corner", metavar="LxT", help="the left and top margins (default: centred)")
    add("--pitch", metavar="WxH", help="from corner to corner (default: the labels touch)")
    add = parser.add_argument_group("the printer, as `printer calibration` measures it").add_argument
    add("--offset-left", metavar="MM", help="move the print right, or left if negative")
    add("--offset-top", metavar="MM", help="move the print down, or up if negative")
    add("--remember-offset", action="store_true", help="keep this offset in the data folder as the default")


def _add_import_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="BG Stats, BoardGameGeek, CSV, TSV, xlsx, ods, xls or our export")
    add("--group", required=True, metavar="NAME", help="its name or id")
    add("--game", metavar="NAME", help="the game, where the file names none")
    add("--date", metavar="YYYY-MM-DD", help="the date, where the file gives none")
    add("--date-order", metavar="dmy|mdy|ymd", help="how to read 01/02/2024")
    add("--decimal", metavar="point|comma", help="the decimal mark, to read 1,250")
    add("--sheet", metavar="NAME", help="the workbook's sheet")
    add("--encoding", metavar="NAME", help="such as cp1250, for a file that is not Unicode")
    for flag, metavar, meaning in (
        ("--player", "NAME=WHO", "who a name in the file is: a player's name or id, or new"),
        ("--lowest-wins", "GAME", "mark a game as won by the lowest score"),
        ("--column", "HEADING=ROLE", "what a column holds, such as Points=score or #3=player"),
        ("--skip-column", "NAME", "a column to leave out"),
    ):
        add(flag, action="append", metavar=metavar, help=f"{meaning}; can be repeated")
    add("--only-columns", action="store_true", help="ignore every column that no --column names")
    add("--cells", metavar="scores|places", help="what is under players' names; also nonzero, roles, ticks")
    add("--plays-in", metavar="rows|columns", help="columns, for a sheet that lies on its side")
    add("--header-row", metavar="N", help="the row with the headings, or 0 if there is none")
    add("--rows-per-play", metavar="N|any", help="where nothing else tells one play from the next")
    add("--result-of", metavar="first|everybody", help="whose result one W or L in a row is")
    add("--rounds", metavar="add|plays", help="whether a play's rounds are added up, or each is a play")
    add("--odd-rows", metavar="skip|numbers", help="leave out unreadable rows, or take the numbers in them")
    add("--winners", metavar="scores|file", help="let scores decide BoardGameGeek plays with no winner")
    add("--dry-run", action="store_true", help="say what would happen, and change nothing")
    add("--json", action="store_true", help="print the outcome as JSON")
