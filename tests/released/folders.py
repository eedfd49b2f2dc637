"""Each release has a folder here, which is never edited."""

import gzip
import json
from pathlib import Path

import pytest

RELEASES = Path(__file__).parent


def each(name):
    """Runs a test with that file of every release that has one."""
    files = sorted(RELEASES.glob(f"*/{name}"))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: str(file.relative_to(RELEASES)))


def unpacked(file):
    return gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()


def read(file):
    return json.loads(unpacked(file))
