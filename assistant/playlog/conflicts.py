"""Detects concurrent edits of a play. The form carries a checksum of each part, taken when it was opened."""

import json
from collections.abc import Mapping
from hashlib import sha256

from assistant.engine.errors import Malformed

Checksums = Mapping[str, str]

# These come last and may be left off, because a form that was opened before an upgrade lacks them.
LATER_PARTS = ("board", "expansions", "seats_in_order", "roles")
BLANK = "-"


def checksums(parts: Mapping[str, object]) -> Checksums:
    return {
        name: BLANK
        if name in LATER_PARTS and not value
        else sha256(json.dumps(value).encode()).hexdigest()[:12]
        for name, value in sorted(parts.items(), key=lambda part: part[0] in LATER_PARTS)
    }


def dumps(sums: Checksums) -> str:
    return " ".join(sums.values()).rstrip(f" {BLANK}")


def loads(text: str, stored: Checksums) -> Checksums:
    """A form with no checksums is treated as up to date."""
    if not text:
        return stored
    sums = text.split()
    if not 0 <= (missing := len(stored) - len(sums)) <= len(LATER_PARTS):
        raise Malformed("", "This form is out of date. Go back to the play, and tap Edit again.")
    return dict(zip(stored, sums + [BLANK] * missing, strict=True))


def differing(one: Checksums, other: Checksums) -> set[str]:
    return {name for name in one if one[name] != other[name]}
