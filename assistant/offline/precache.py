"""The files and pages that a phone should have before it loses its connection."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db.models import Max, Q
from django.templatetags.static import static
from django.urls import reverse

from assistant.engine import registry
from assistant.engine.position import PLAYING
from assistant.groups.access import Right, Visitor
from assistant.offline import pyodide
from assistant.plays.models import Revision
from assistant.tables.models import Table

TABLES = 12
GROUPS = 3
SERVICE_WORKER = "js/service-worker.js"
RULES_WORKER = "js/offline/rules-worker.js"
JAVASCRIPT = "text/javascript; charset=utf-8"


@dataclass(frozen=True)
class Page:
    url: str
    stamp: str = ""  # A phone fetches the page again when this or the release has changed.


@cache
def static_files() -> dict[str, str]:
    """The URL of every script, stylesheet and image, by name. Icons are inlined in the pages."""
    folder = Path(settings.ASSETS_DIR) / "static"
    names = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*") if file.is_file())
    wanted = [name for name in names if name.endswith((".js", ".css")) or name.startswith("app/")]
    return {name: static(name) for name in wanted if name not in (SERVICE_WORKER, RULES_WORKER)}


def script(name: str) -> str:
    """A worker script's source. Views serve these, since each needs its own URL and security policy."""
    return (Path(settings.ASSETS_DIR) / "static" / name).read_text("utf-8")


def open_tables(visitor: Visitor) -> list[Table]:
    as_guest = [permit.table_id for permit in visitor.permits if permit.kind in Right.PLAY.kinds]
    ours = Table.objects.filter(Q(group__in=visitor.group_ids) | Q(id__in=as_guest), status=PLAYING)
    return list(ours.order_by("-updated_at")[:TABLES])


def pages_for(visitor: Visitor, tables: list[Table]) -> Iterator[Page]:
    """The most useful first, since the connection may not last."""
    for group_id in visitor.group_ids[:GROUPS]:
        begun, ended, revision = _activity(group_id)
        yield Page(reverse("home", args=[group_id]), f"{begun} {ended} {revision}")
        yield Page(reverse("history", args=[group_id]), f"{ended} {revision}")
    if not visitor.group_ids:
        yield Page(reverse("front_door"), " ".join(table.id for table in tables))
    for table in tables:
        yield Page(table.get_absolute_url(), str(table.version))
        yield Page(f"{table.get_absolute_url()}tools")
    yield from (Page(reverse("rules", args=[game.slug])) for game in registry.games())
    at_play = [game for game in registry.games() if any(table.game == game.slug for table in tables)]
    yield from (Page(reverse("how_to_play", args=[game.slug])) for game in at_play if game.guide)
    yield Page(reverse("offline"), str(pyodide.is_installed(settings.DATA_DIR)))


def pages_for_starting(kits: list[dict[str, Any]]) -> Iterator[Page]:
    """For a phone that has the rules: each game's set-up page, and its blank table page."""
    slugs = [game.slug for game in registry.games()]
    for kit in kits:
        stamp = sha256(f"{kit} {_activity(kit['group'])}".encode()).hexdigest()[:16]
        yield from (Page(reverse("new_table", args=[kit["group"], slug]), stamp) for slug in slugs)
    yield from (Page(reverse("blank_table", args=[slug])) for slug in slugs if kits)


def _activity(group_id: str) -> tuple[datetime | None, datetime | None, int | None]:
    """When a table last began, when one last ended, and the revision of the group's plays and games."""
    played = Table.objects.filter(group=group_id).aggregate(
        begun=Max("created_at"), ended=Max("updated_at", filter=~Q(status=PLAYING))
    )
    revision = Revision.objects.filter(group=group_id).values_list("number", flat=True).first()
    return played["begun"], played["ended"], revision
