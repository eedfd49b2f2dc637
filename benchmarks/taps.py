"""What a tap costs. The things compared take turns, so that a busy machine slows them alike."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count, islice
from statistics import median
from typing import Any

from assistant.engine import bots, registry
from assistant.engine.actions import Action, Seat
from assistant.engine.pads.game import is_tracked
from assistant.engine.position import Position
from benchmarks.serving import RELEASE, Figures, Server, serving_released

LATE_TIMES_EARLY = 1.2
PLAYERS = 4
VERY_LONG = 10_000
LONG_TIMES_ORDINARY = 2
OTHER_TABLES = 10
CROWD = 20
LONG_TABLE = 5000
COMPARED = 200


def at_a_long_table(server: Server) -> Figures:
    """Taps at a tally of 10,000 actions take turns with taps at new ones. Only one player ever scores."""
    with serving_released() as released:
        long, ordinary = _long_and_ordinary(server)
        theirs, _ = _long_and_ordinary(released)
    yield (
        long <= LONG_TIMES_ORDINARY * ordinary,
        f"a tap at a table of {VERY_LONG:,} actions, after one elsewhere, costs {long / ordinary:.2f}× "
        f"an ordinary tap (target {LONG_TIMES_ORDINARY}×); {long * 1000:.1f} ms, against "
        f"{theirs * 1000:,.0f} ms at {RELEASE}",
    )


def _long_and_ordinary(server: Server) -> tuple[float, float]:
    adds = (Action("add", 1, {"amount": 1}, str(number)) for number in count())
    long = server.lay("scorepad", PLAYERS, {"pad": "tally"})["id"]
    for action in islice(adds, VERY_LONG):
        server.post(long, action)
    others = [server.lay("scorepad", PLAYERS, {"pad": "tally"})["id"] for _ in range(OTHER_TABLES)]
    pairs = [(server.tap(other, next(adds)), server.tap(long, next(adds))) for other in others * 2]
    ordinary, late = map(median, zip(*pairs, strict=True))
    return late, ordinary


def late_against_early(server: Server) -> Figures:
    """The last moves of long games take turns with the first moves of new ones."""
    for slug, options in tracked_games():
        players = min(registry.find(slug).max_players, CROWD)
        pairs: list[tuple[float, float]] = []
        lengths: list[int] = []
        while len(pairs) < COMPARED:
            # Different seeds, or the new game's screens would all have been drawn before.
            seeds = (2 * len(lengths), 2 * len(lengths) + 1)
            old, new = (server.lay(slug, players, {**options, "seed": seed}) for seed in seeds)
            late, early = long_game(old), long_game(new)
            compared = min(COMPARED, len(late) // 4, len(early) // 4)
            for action in late[:-compared]:
                server.tap(old["id"], action)
            for first, last in zip(early, late[-compared:], strict=False):
                pairs.append((server.tap(new["id"], first), server.tap(old["id"], last)))
            lengths.append(len(late))
        early_cost, late_cost = map(median, zip(*pairs, strict=True))
        yield (
            late_cost <= LATE_TIMES_EARLY * early_cost,
            f"{slug}: a late move costs {late_cost / early_cost:.2f}× an early one "
            f"(target {LATE_TIMES_EARLY}×); games of {median(lengths):,.0f} moves",
        )


def long_game(table: Mapping[str, Any]) -> list[Action]:
    """A game that its players end is made long by playing it over and over."""
    actions = [action for action in whole_game(table) if action.type != "finish"]
    start = start_of(table)
    while len(actions) < LONG_TABLE and start.rules.players_declare_end(start.state):
        actions += [replace(again, id=f"{len(actions)}-{again.id}") for again in actions]
    return actions


def tracked_games() -> list[tuple[str, Mapping[str, Any]]]:
    """Each game, with the first of its demo's set-ups that is played move by move."""
    return [
        (game.slug, next(options for options in game.demo_options() if _is_tracked(game.slug, options)))
        for game in registry.games()
    ]


def _is_tracked(slug: str, options: Mapping[str, Any]) -> bool:
    game = registry.find(slug)
    return is_tracked(game, "track", {option.name: option.default for option in game.options} | {**options})


def start_of(table: Mapping[str, Any]) -> Position:
    game = registry.find(table["game"])
    seats = tuple(Seat(seat["seat"], seat["name"]) for seat in table["seats"])
    return Position.start(game, table["mode"], seats, table["options"], game.house_edition())


def whole_game(table: Mapping[str, Any]) -> list[Action]:
    """Worked out beforehand, so that the bots do not compete with the server."""
    return [action for action, _ in bots.play_out(start_of(table), bots.sensible, table["options"]["seed"])]
