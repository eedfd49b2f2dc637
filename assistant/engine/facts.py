"""Collects the facts that a game's `Insights` store for each seat when a play is recorded."""

from itertools import pairwise
from typing import Any

from assistant.engine.insights import Transition
from assistant.engine.pads.game import PadGame
from assistant.engine.score_only import ScoreOnly
from assistant.engine.timeline import Timeline

GAME = "game"  # The key for the slug of the game that wrote the facts. Titles can be merged or renamed.


def facts_of(timeline: Timeline) -> dict[int, dict[str, Any]]:
    end = timeline.position
    is_on_pad = isinstance(end.rules, PadGame) and not isinstance(end.rules, ScoreOnly)
    has_facts = end.is_tracked or is_on_pad
    facts = end.game.insights.extract_facts(end.state, _transitions(timeline)) if has_facts else {}
    return {seat.number: {**facts.get(seat.number, {}), GAME: end.game.slug} for seat in end.seats}


def _transitions(timeline: Timeline) -> list[Transition[Any]]:
    entries = list(timeline.entries())[::-1]
    states = pairwise([*(entry.before.state for entry in entries), timeline.position.state])
    return [Transition(entry.action, *around) for entry, around in zip(entries, states, strict=True)]
