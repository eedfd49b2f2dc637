"""What is remembered about a printed page of a score sheet: its game, its players and its layout."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

from assistant.engine import registry
from assistant.engine.game import Game
from assistant.engine.pads.game import ready_made_pads, takes_pad
from assistant.engine.pads.pad import Layout, Pad, read_pad
from assistant.engine.pads.translation import as_played
from assistant.engine.paper import Box, Entry, EntryBox


@dataclass(frozen=True)
class SheetPage:
    """Lengths are in millimetres from the top left corner of the page's drawing."""

    slug: str
    pad_slug: str
    pad_document: Mapping[str, Any]  # The pad as it was then.
    names: tuple[str, ...]  # Everybody on the pages that were printed together.
    number: int
    count: int  # Of those pages.
    continues: bool  # Its players have more boxes on a later page.
    corners: tuple[Box, ...]
    qr: Box
    boxes: tuple[EntryBox, ...]

    @property
    def game(self) -> Game[Any]:
        return registry.find(self.slug)

    @cached_property
    def pad(self) -> Pad | None:
        if not takes_pad(self.game):
            return None
        return (
            read_pad(as_played(self.pad_document, self.pad_slug, ready_made_pads(self.game)))
            if self.pad_document
            else Pad(self.game.name, Layout.ROUNDS)
        )

    @property
    def title(self) -> str:
        return self.pad.name if self.pad else self.game.name

    @property
    def seats(self) -> list[int]:
        return sorted({box.seat for box in self.boxes})

    @property
    def is_personal(self) -> bool:
        """Whether each player has a sheet of their own."""
        return not self.pad and len(self.seats) <= 1

    @property
    def owners(self) -> list[str]:
        """The name on a player's own sheet."""
        return [self.names[seat - 1] for seat in self.seats] if self.is_personal and self.names else []

    @property
    def batch(self) -> str:
        """The same for pages that belong to one game, whatever their paper or layout."""
        return digest_of([self.slug, self.pad_document, self.names])[:16]

    def as_json(self) -> dict[str, Any]:
        names = ("slug", "pad_slug", "pad_document", "names", "number", "count", "continues")
        return {name: getattr(self, name) for name in names} | {
            "corners": [_lengths(box) for box in self.corners],
            "qr": _lengths(self.qr),
            "boxes": [[_lengths(it.box), it.seat, it.field, it.kind.value] for it in self.boxes],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        boxes = (EntryBox(Box(*box), seat, field, Entry(kind)) for box, seat, field, kind in data["boxes"])
        parsed: dict[str, Any] = {
            "names": tuple(data["names"]),
            "corners": tuple(Box(*box) for box in data["corners"]),
            "qr": Box(*data["qr"]),
            "boxes": tuple(boxes),
        }
        return cls(**{**data, **parsed})


def digest_of(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()


def _lengths(box: Box) -> list[float]:
    return [round(length, 2) for length in (box.left, box.top, box.width, box.height)]
