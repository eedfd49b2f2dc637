"""Brings the data folder up to date, before any command uses it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from assistant.engine.errors import Malformed, Refusal


def prepare() -> None:
    _check_public_url()
    executor = MigrationExecutor(connection)
    applied, graph = executor.loader.applied_migrations, executor.loader.graph
    if applied.keys() - graph.nodes.keys():
        raise Refusal("newer_data", "This data folder was written by a newer Tableside. Upgrade to open it.")
    if executor.migration_plan(graph.leaf_nodes()):
        if applied:
            _back_up()
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def _check_public_url() -> None:
    if settings.PUBLIC_URL and not _is_origin(settings.PUBLIC_URL):
        raise Malformed(
            "TABLESIDE_URL", "Must be an address with no path, such as https://games.example.org."
        )


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_whole = url in (f"http://{parts.netloc}", f"https://{parts.netloc}")
        return is_whole and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _back_up() -> None:
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3")) as copy:
        connection.connection.backup(copy)
