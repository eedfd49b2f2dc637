"""`make bench`: the speed and memory targets, as ratios taken in one run on loopback."""

import os
import platform
import sys

import django

from benchmarks import (
    advisor,
    hall,
    history,
    importing,
    memory,
    offline,
    pads,
    printing,
    scanning,
    streams,
    taps,
)
from benchmarks.serving import serving

MEASURES = (
    hall.cpu_for_a_move,
    taps.at_a_long_table,
    taps.late_against_early,
    pads.late_round_against_early,
    advisor.on_a_full_map,
    streams.open_streams,
    streams.stopping,
    hall.on_sqlite,
    hall.on_postgresql,
    memory.with_five_phones,
    memory.over_many_taps,
    history.as_it_grows,
    history.after_an_edit_or_a_restart,
    history.home_as_the_shelf_grows,
    printing.copies_and_repeats,
    printing.taps_while_printing,
    scanning.accuracy,
    scanning.against_printing,
    importing.ten_times_the_plays,
    offline.first_visit,
    offline.later_visits,
    offline.first_move_with_no_server,
    offline.tap_with_no_server,
)


def main() -> int:
    """Arguments pick measures by their module or name, as in `make bench ARGS=streams`."""
    named = {f"{measure.__module__}.{measure.__name__}": measure for measure in MEASURES}
    chosen = [named[name] for name in named if not sys.argv[1:] or set(sys.argv[1:]) & set(name.split("."))]
    if not chosen:
        sys.exit(f"Choose from: {', '.join(named)}.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "assistant.settings"
    django.setup()  # Which registers the games.
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    all_met = True
    for measure in chosen:
        with serving() as server:
            for met, figure in measure(server):
                print(f"{'ok    ' if met else 'MISSED'} {figure}", flush=True)
                all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
