"""A convention hall: what a move costs with five phones, and how many busy tables a server keeps up with."""

import os
from collections.abc import Callable
from statistics import median, quantiles

from benchmarks import crowd
from benchmarks.serving import RELEASE, Figures, Server, compared, serving, serving_released
from benchmarks.streams import allow_files

CPU_TIMES_RELEASED = 0.5
TABLES_TIMES_RELEASED = 2
MOVES = 100
GAMES_OF_EACH = 3  # After one that warms the server up.
FIRST_TRIED, MORE_TABLES, MOST_TABLES = 50, 25, 400
SECONDS_A_TAP = 4
TAPS = 8
IDLE_TABLES = 12
IDLE_PAUSE = 0.08
TIMES_IDLE = 10


def cpu_for_a_move(server: Server) -> Figures:
    """The two servers take turns, a game at a time. No seed is used twice, so few screens are cached."""
    slugs = [slug for slug, _ in crowd.games_for_five()]
    with serving_released() as released:
        costs = [
            [_cpu_for_a_move(each, number) for each in (server, released)]
            for number in range(len(slugs) * (1 + GAMES_OF_EACH))
        ][len(slugs) :]
    for index, slug in enumerate(slugs):
        ours, theirs = map(median, zip(*costs[index :: len(slugs)], strict=True))
        yield compared(f"{slug}: CPU for a move and five screens", ours, theirs, CPU_TIMES_RELEASED)


def _cpu_for_a_move(server: Server, number: int) -> float:
    script = crowd.lay(server, number, MOVES)
    return 1000 * crowd.play(server, [script], pause=0)[1] / len(script.actions)


def on_sqlite(server: Server) -> Figures:
    with serving_released() as released:
        yield from _hall(server, released, "one process on SQLite")


def on_postgresql(_: Server) -> Figures:
    if not (url := os.environ.get("DATABASE_URL")):
        yield False, "two processes on PostgreSQL: not measured; run this through scripts/with-postgres"
        return
    with serving(2, url) as server, serving_released(2, _second_database(url)) as released:
        yield from _hall(server, released, "two processes on PostgreSQL")


def _second_database(url: str) -> str:
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE released")
        return url.replace(f"/{connection.info.dbname}?", "/released?")


def _hall(server: Server, released: Server, called: str) -> Figures:
    allow_files(3 * crowd.PHONES * MOST_TABLES)
    idle, their_idle = _idle_median(server), _idle_median(released)

    def holds(each: Server, tables: int) -> bool:
        each.connection.close()  # The server drops one that has been idle.
        waits, _ = crowd.play(
            each, [crowd.lay(each, number, TAPS) for number in range(tables)], SECONDS_A_TAP
        )
        return quantiles(waits, n=100)[-1] <= TIMES_IDLE * their_idle

    theirs = _most_tables(lambda tables: holds(released, tables), FIRST_TRIED)
    ours = _most_tables(
        lambda tables: holds(server, tables), max(FIRST_TRIED, TABLES_TIMES_RELEASED * theirs)
    )
    yield (
        True,
        f"{called}: when idle, a tap reaches the other phones in {idle * 1000:.0f} ms, "
        f"against {their_idle * 1000:.0f} ms at {RELEASE} (no target)",
    )
    yield (
        ours >= TABLES_TIMES_RELEASED * theirs,
        f"{called}: {ours} busy tables keep p99 under {TIMES_IDLE * their_idle * 1000:.0f} ms, "
        f"against {theirs} at {RELEASE} (target {TABLES_TIMES_RELEASED}×)",
    )


def _idle_median(server: Server) -> float:
    scripts = (crowd.lay(server, number, TAPS) for number in range(2 * IDLE_TABLES))
    alone = [crowd.play(server, [script], IDLE_PAUSE)[0] for script in scripts]
    return median(wait for waits in alone[IDLE_TABLES:] for wait in waits)  # The first half warmed it up.


def _most_tables(holds: Callable[[int], bool], first: int) -> int:
    """Steps up from `first` until the server falls behind, or down until it keeps up."""
    if not holds(first):
        return next(filter(holds, range(first - MORE_TABLES, 0, -MORE_TABLES)), 0)
    more = range(first + MORE_TABLES, MOST_TABLES + 1, MORE_TABLES)
    return next((tables - MORE_TABLES for tables in more if not holds(tables)), MOST_TABLES)
