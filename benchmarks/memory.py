"""Whether a server that is left running grows, and how large it gets."""

from itertools import count, islice

from benchmarks import crowd
from benchmarks.serving import Figures, Server, compared, serving_released

LONG_RUN = 100_000
FLAT = 1.05
TAPS = 12_000  # Enough to fill either one's caches.
TABLES_AT_ONCE = 6


def over_many_taps(server: Server) -> Figures:
    """Whole games, one after another. The first half of the taps fills the caches."""
    sizes: list[float] = []
    scripts = (crowd.lay(server, number) for number in count())
    taps = ((script.table_id, action) for script in scripts for action in script.actions)
    for made, (table_id, action) in enumerate(islice(taps, LONG_RUN), 1):
        server.tap(table_id, action)
        if made % (LONG_RUN // 2) == 0:
            sizes.append(_megabytes(server))
    growth = sizes[1] / sizes[0]
    yield growth <= FLAT, f"memory after {LONG_RUN:,} taps is {growth:.2f}× that after half (target {FLAT}×)"


def with_five_phones(server: Server) -> Figures:
    with serving_released() as released:
        yield compared("a worker's memory", max(_sizes(server)), max(_sizes(released)), 1, "MB")


def _sizes(server: Server) -> list[float]:
    sizes: list[float] = []
    taps = 0
    while taps < TAPS:
        first = len(sizes) * TABLES_AT_ONCE
        server.connection.close()  # The server drops one that has been idle.
        scripts = [crowd.lay(server, number) for number in range(first, first + TABLES_AT_ONCE)]
        crowd.play(server, scripts, pause=0)
        taps += sum(len(script.actions) for script in scripts)
        sizes.append(_megabytes(server))
    return sizes


def _megabytes(server: Server) -> float:
    return server.processes[0].memory_info().rss / 1e6
