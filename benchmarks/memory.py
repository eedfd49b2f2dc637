"""Whether a server that is left running grows, and how large it gets."""

from benchmarks import crowd
from benchmarks.serving import Figures, Server, compared, serving_released

TAPS = 16_000
TABLES_AT_ONCE = 6
FLAT = 1.05


def over_many_taps(server: Server) -> Figures:
    """Whole games with five phones each, one after another. The first half of the taps fills the caches."""
    with serving_released() as released:
        ours, theirs = _sizes(server), _sizes(released)
    growth = ours[-1] / ours[len(ours) // 2]
    yield growth <= FLAT, f"memory after {TAPS:,} taps is {growth:.2f}× that after half (target {FLAT}×)"
    yield compared("a worker's memory", max(ours), max(theirs), 1, "MB")


def _sizes(server: Server) -> list[float]:
    sizes: list[float] = []
    taps = 0
    while taps < TAPS:
        first = len(sizes) * TABLES_AT_ONCE
        server.connection.close()  # The server drops one that has been idle.
        scripts = [crowd.lay(server, number) for number in range(first, first + TABLES_AT_ONCE)]
        crowd.play(server, scripts, pause=0)
        taps += sum(len(script.actions) for script in scripts)
        sizes.append(server.processes[0].memory_info().rss / 1e6)
    return sizes
