"""`make bench`: the speed and memory targets, as ratios taken in one run on loopback."""

import os
import platform
import sys

import django

from benchmarks import advisor, streams, taps
from benchmarks.serving import serving


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "assistant.settings"
    django.setup()  # Which registers the games.
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    all_met = True
    for measure in (
        taps.against_the_floor,
        taps.late_against_early,
        advisor.on_a_full_map,
        streams.open_streams,
    ):
        with serving() as server:
            for met, figure in measure(server):
                print(f"{'ok    ' if met else 'MISSED'} {figure}", flush=True)
                all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
