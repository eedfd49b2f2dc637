"""Renders the screens that a table's streams push after a move, so that no phone need ask for its own.

Each phone's permits are read again for every push, so it is shown exactly what a request would be.
"""

import asyncio
import logging
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from django.db import Error, connection
from django.utils import translation

from assistant.engine.i18n import ENGLISH
from assistant.engine.timeline import Timeline
from assistant.groups.access import Right
from assistant.groups.authentication import visitor_for_device
from assistant.tables import screens, timeline_cache
from assistant.tables.visits import Visit, find_table
from assistant.web.shared_thread import SharedThreadExecutor

# Screens have spare threads of their own, so they never queue behind a slow page, a PDF or a locked database.
executor = SharedThreadExecutor(spare=ThreadPoolExecutor(2, "screens"))

_log = logging.getLogger(__name__)


class Follower(NamedTuple):
    """A page that has asked for its screens to be pushed."""

    device_id: str
    asked_seat: str
    only_watching: bool
    language: str = ENGLISH


class Screen(NamedTuple):
    version: int
    html: str


Screens = dict[Follower, Screen]
_batches: dict[str, tuple[set[Follower], "asyncio.Future[Screens]"]] = {}


async def screen_for(table_id: str, follower: Follower) -> Screen | None:
    """The latest screen, or None if the page should fetch it. Streams that wake together share one job."""
    if table_id not in _batches:
        _batches[table_id] = set(), asyncio.ensure_future(_render_batch(table_id))
    followers, batch = _batches[table_id]
    followers.add(follower)
    return (await asyncio.shield(batch)).get(follower)


async def _render_batch(table_id: str) -> Screens:
    followers, _ = _batches.pop(table_id)
    try:
        return await asyncio.get_running_loop().run_in_executor(executor, render_for, table_id, followers)
    except Exception:  # noqa: BLE001 (each page then fetches its screen, and is shown the error)
        _log.exception("Screens could not be pushed")
        return {}


def render_for(table_id: str, followers: Collection[Follower]) -> Screens:
    try:
        return _render_for(table_id, followers)
    except Error:  # The pages' own requests report an outage. This thread only has to connect again.
        connection.close()
        return {}


def _render_for(table_id: str, followers: Collection[Follower]) -> Screens:
    if not (table := find_table(table_id)):
        return {}
    timeline = timeline_cache.timeline_of(table)
    by_view: dict[Follower | str, Screen] = {}
    rendered, sender = {}, _sender(timeline)
    for follower in followers:
        if follower.device_id == sender:  # The answer to its tap has the screen.
            continue
        visit = Visit(
            table, visitor_for_device(follower.device_id), follower.asked_seat, follower.only_watching
        )
        if not visit.has_right(Right.WATCH):
            continue
        view = follower if visit.may(Right.REVIEW) else follower.language  # Watchers see the same.
        if view not in by_view:
            with translation.override(follower.language):
                html = screens.render_screen(screens.context_for(visit, timeline))
            by_view[view] = Screen(timeline.version, html)
        rendered[follower] = by_view[view]
    return rendered


def _sender(timeline: Timeline) -> str:
    if timeline.undone_by is not None:
        return timeline.undone_by
    return timeline.latest.action.phone if timeline.latest else ""
