"""Each release has a folder here, which is never edited."""

import gzip
import json
from pathlib import Path

import pytest

from tests.sweeps import sweep

RELEASES = Path(__file__).parent


def each(name, usual=None):
    """Runs a test with that file of every release that has one, or as a sweep, with the `usual` files."""
    files = sorted(RELEASES.glob(f"*/{name}"))
    files = sweep(files, [RELEASES / each for each in usual] if usual else files)
    return pytest.mark.parametrize("file", files, ids=lambda file: str(file.relative_to(RELEASES)))


def unpacked(file):
    return gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()


def read(file):
    return json.loads(unpacked(file))
