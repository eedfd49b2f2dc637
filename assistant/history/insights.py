"""Game-specific charts: passes a title's plays to the `Insights` of the games that scored them."""

import logging
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from assistant.engine import registry
from assistant.engine.facts import GAME, facts_of
from assistant.engine.insights import BarChart, SeatResult, Who
from assistant.history.results import Result
from assistant.plays.models import Play, PlaySeat, Title
from assistant.tables import timeline_cache
from assistant.tables.models import Table
from assistant.web.database import write_transaction

BACKFILL_SECONDS = 2.0

logger = logging.getLogger(__name__)


def backfill_facts(title: Title) -> int:
    """Replays tables whose plays have no facts yet, up to a time limit. Returns how many are left."""
    plays = Play.objects.filter(title=title, table_id__isnull=False).counted()
    bare = _without_facts().filter(play__in=plays).values("play__table_id")
    tables = list(Table.objects.filter(group=title.group_id, id__in=bare).order_by("-created_at"))
    deadline = time.monotonic() + BACKFILL_SECONDS
    for done, table in enumerate(tables, 1):
        _store_facts(table)
        if time.monotonic() > deadline:
            return len(tables) - done
    return 0


def _without_facts() -> QuerySet[PlaySeat]:
    """Compares the JSON as text, which works on both databases."""
    return PlaySeat.objects.alias(facts_text=Cast("facts", TextField())).filter(facts_text="{}")


def _store_facts(table: Table) -> None:
    # Read the seats first. If the game is finished again meanwhile, its new seats are then left alone.
    seats = list(_without_facts().filter(play__table_id=table.id).values_list("id", "number"))
    try:
        facts = facts_of(timeline_cache.replayed(table))
    except Exception:  # A damaged log can break a game in any way, and its scores still count.
        logger.exception("The log of table %s cannot be replayed.", table.id)
        facts = {}
    with write_transaction():
        for seat_id, number in seats:
            PlaySeat.objects.filter(id=seat_id).update(facts=facts.get(number, {GAME: table.game}))


def game_charts(title: Title, results: Sequence[Result], names: Mapping[str, str]) -> list[BarChart]:
    try:
        by_game = _seat_results(title, results, names)
        games = [game for game in registry.games() if game.slug in by_game]
        charts = (found for game in games for found in game.insights.charts(by_game[game.slug]))
        return [replace(found, title=title.term(found.title)) for found in charts if found.bars]
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        # An imported file may hold malformed lines or facts. The rest of the page works without them.
        logger.exception("The score lines or facts of title %s cannot be read.", title.id)
        return []


def _seat_results(
    title: Title, results: Sequence[Result], names: Mapping[str, str]
) -> dict[str, list[SeatResult]]:
    seats = PlaySeat.objects.filter(play__title=title).values_list("play", "number", "lines", "facts")
    stored = {(play, number): (lines, facts) for play, number, lines, facts in seats}
    labels = _labels(title, stored)
    people = {id: Who(name, id) for id, name in names.items()}
    by_game: dict[str, list[SeatResult]] = defaultdict(list)
    for result in results:
        for one in result.entrants:
            lines, facts = stored.get((result.id, one.seat), ([], {}))
            score = None if one.score is None else float(one.score)
            who = people.get(one.player or "")
            values = {line["field"]: float(line["value"]) for line in lines if line["value"] is not None}
            named = {line["field"]: labels[result.id][line["field"]] for line in lines}
            seat_result = SeatResult(result.id, one.seat, who, one.winner, score, values, named, facts)
            by_game[str(facts.get(GAME, title.game))].append(seat_result)
    return by_game


def _labels(title: Title, stored: Mapping[tuple[int, int], Any]) -> dict[int, dict[str, str]]:
    """Each play's labels, by field. A pad's row has its latest label in every play, so a chart has it once.

    A copy of the game's ready-made pad keeps its rows' ids, whichever language it was made in.
    """
    table_ids = dict(Play.objects.filter(title=title).exclude(table_id=None).values_list("table_id", "id"))
    tables = Table.objects.filter(id__in=title.plays.values("table_id")).values_list("id", "game", "options")
    pad_of = {table_ids[id]: options.get("pad", game) for id, game, options in tables}
    ours = {game.slug: {it.name: it.label for it in game.score_fields} for game in registry.games()}
    starter = title.ready_made_pad.labels if title.ready_made_pad else {}
    latest: dict[object, str] = {}
    keys: dict[int, dict[str, object]] = defaultdict(dict)
    for (play, __), (lines, __) in sorted(stored.items()):
        pad = pad_of.get(play)
        for field, label in ((line["field"], line["label"]) for line in lines):
            # A spreadsheet's lines have no ids but their headings.
            keys[play][field] = key = (
                (None, label) if pad is None else field if field in starter else (pad, field)
            )
            known = ours.get(pad or "", starter).get(field)
            latest[key] = known if known and known == label else label
    return {play: {field: latest[key] for field, key in fields.items()} for play, fields in keys.items()}
