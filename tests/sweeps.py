"""`make test-full` runs every case of a sweep, and `make test` a few."""

import os

FULL = bool(os.environ.get("TABLESIDE_FULL_TESTS"))


def sweep(every, usual):
    """The `usual` cases are listed, or chosen by a function."""
    every = list(every)
    chosen = [case for case in every if (usual(case) if callable(usual) else case in usual)]
    assert chosen, "`make test` must keep a case of every sweep."
    assert callable(usual) or len(chosen) == len(usual), f"Some of {usual} are not in the sweep."
    return every if FULL else chosen


def seeds(every, usual):
    return range(every if FULL else usual)
