"""A real browser on a poor link: how soon a table is usable, and a tap with and without a server."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.serving import Figures, Server, compared, serving_released
from tests import serving
from tests.browser.installing import keeps, make_available, member, reopen, secure, warm
from tests.browser.phones import Phone, chromium
from tests.browser.proxy import Proxy
from tests.browser.sailing import next_control
from tests.browser.tables import Laid

ROUND_TRIP = 0.150
BYTES_A_SECOND = 1_600_000 / 8
VISITS = 5
TAPS = 20
OFFLINE_MOVES = 3
FIRST_VISIT, OFFLINE_START = 0.7, 0.5  # Times the released commit's.
MOST_BYTES = 50_000
PLAYERS = ["Ana", "Ben", "Cy", "Di"]

# The tools are put in the menu when the table's script first paints, and from then on taps work.
NOTE_WHEN_USABLE = """new MutationObserver((_, observer) => {
    if (!document.querySelector("#menu [data-tool]")) return;
    window.usableAt = performance.now();
    observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""
TIME_A_TAP = """(control) => new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver(() => resolve(performance.now() - began))
        .observe(document.getElementById("position"), { childList: true });
    const click = new MouseEvent("click", { bubbles: true, cancelable: true });
    document.querySelector(control).dispatchEvent(click);
})"""
TAP_AND_WAIT = """(control) => new Promise((resolve) => {
    const version = () => Number(document.getElementById("version").value);
    const before = version();
    document.querySelector(control).click();
    setInterval(() => version() > before && resolve(performance.now()), 20);
})"""


@contextmanager
def _poor_link(server: Server) -> Iterator[tuple[Any, Proxy]]:
    """The browser tests' handle on that server, which now has the offline pack, and a proxy before it."""
    handle = serving.Server(serving.add_offline_pack(Path(server.data)))
    handle.port = server.port
    with Proxy(server.port, ROUND_TRIP, BYTES_A_SECOND) as link:
        yield handle, link


def _new_phone(browser: Any, link: Proxy) -> Any:
    phone = Phone(browser, link.port)
    phone.page.add_init_script(NOTE_WHEN_USABLE)
    return phone


def _usable_after(phone: Any, url: str) -> float:
    phone.open(url)
    phone.page.wait_for_function("() => window.usableAt")
    return float(phone.page.evaluate("usableAt"))


def first_visit(server: Server) -> Figures:
    with (
        serving_released() as released,
        _poor_link(server) as ours,
        _poor_link(released) as theirs,
        chromium() as browser,
    ):
        sides = [(Laid(handle, "voyage", PLAYERS), link) for handle, link in (ours, theirs)]
        visits = [[_first_visit(browser, *side) for side in sides] for _ in range(1 + VISITS)][1:]
    (ms, sizes), (their_ms, their_sizes) = (zip(*each, strict=True) for each in zip(*visits, strict=True))
    yield compared("a first visit at 1.6 Mbit/s and 150 ms", median(ms), median(their_ms), FIRST_VISIT)
    yield (
        sum(sizes[-1]) < MOST_BYTES,
        f"it takes {sum(sizes[-1]) / 1000:.1f} kB in {len(sizes[-1])} requests (target under 50 kB), "
        f"against {sum(their_sizes[-1]) / 1000:.1f} kB in {len(their_sizes[-1])}",
    )


def _first_visit(browser: Any, table: Any, link: Proxy) -> tuple[float, list[int]]:
    phone = _new_phone(browser, link)
    with phone.context:
        sizes = phone.first_load(table.url)
        return float(phone.page.evaluate("usableAt")), sizes


def later_visits(server: Server) -> Figures:
    """These have no target, and fail only if one is no quicker than the first."""
    times: dict[str, list[float]] = defaultdict(list)
    with _poor_link(server) as (handle, link), chromium() as browser:
        table = Laid(handle, "voyage", PLAYERS)
        for _visit in range(VISITS):
            plain, app = _new_phone(browser, link), secure(_new_phone(browser, link))
            times[""].append(_usable_after(plain, table.url))
            times["on plain HTTP"].append(_usable_after(plain, table.path))
            keeps(app.open(table.url), table.path, "/offline")
            times["with the service worker"].append(_usable_after(app, table.path))
            link.set("cut")
            times["with no connection"].append(_usable_after(app, table.path))
            link.set("open")
            for phone in (plain, app):
                phone.context.close()
    first = median(times.pop(""))
    for how, each in times.items():
        ms = median(each)
        yield ms < first, f"a later visit {how} takes {ms / first:.2f}× the first; {ms:.0f} ms"


def first_move_with_no_server(server: Server) -> Figures:
    """From opening the table with the connection cut, until the screen shows the first move."""
    with (
        serving_released() as released,
        _poor_link(server) as ours,
        _poor_link(released) as theirs,
        chromium() as browser,
    ):
        sides = [_offline_phone(browser, *side) for side in (ours, theirs)]
        times = [[_first_move(*side) for side in sides] for _ in range(OFFLINE_MOVES)]
    ms, their_ms = map(median, zip(*times, strict=True))
    yield compared("from opening a table offline to the first move", ms, their_ms, OFFLINE_START)


def _offline_phone(browser: Any, handle: Any, link: Proxy) -> tuple[Any, str]:
    link.round_trip = link.bytes_a_second = 0
    table = Laid(handle, "voyage", PLAYERS[:1])
    phone = make_available(member(Phone(browser, link.port), table))
    warm(phone.open(table.url))
    reopen(phone, "/offline")
    link.set("cut")
    return phone, table.path


def _first_move(phone: Any, path: str) -> float:
    reopen(phone, path)
    phone("#dot.lost").wait_for()
    ms = float(phone.page.evaluate(TAP_AND_WAIT, next_control(phone)))
    phone.page.wait_for_timeout(500)  # For the new screen to be cached.
    reopen(phone, "/offline")  # Which stops the rules.
    return ms


def tap_with_no_server(server: Server) -> Figures:
    """The same moves of the same game, on one phone that has the rules."""
    with _poor_link(server) as (handle, link), chromium() as browser:
        link.round_trip = link.bytes_a_second = 0
        tables = [Laid(handle, "voyage", PLAYERS[:1]) for _ in range(2)]
        phone = make_available(member(Phone(browser, link.port), tables[0]))
        link.round_trip, link.bytes_a_second = ROUND_TRIP, BYTES_A_SECOND
        costs = []
        for table, mode in zip(tables, ("open", "cut"), strict=True):
            warm(phone.open(table.url))
            link.set(mode)
            phone("#dot.online" if mode == "open" else "#dot.lost").wait_for()
            taps = []
            for _tap in range(TAPS):
                taps.append(phone.page.evaluate(TIME_A_TAP, next_control(phone)))
                phone.settle()
            costs.append(median(taps))
    online, offline = costs
    yield (
        offline < online,
        f"a tap with no server costs {offline / online:.2f}× one at 1.6 Mbit/s and 150 ms (target under 1×); "
        f"{offline:.0f} ms against {online:.0f} ms, once the rules have started",
    )
