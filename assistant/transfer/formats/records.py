"""The format-neutral records that every reader returns and every writer takes."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any
from uuid import UUID, uuid5

# Plays keep the ids made from this, so changing it would let every file be imported again.
_NAMESPACE = UUID("6f1d0c52-7b0e-4c57-9a55-3d1f6e0b8a47")


def derived_id(*parts: str) -> UUID:
    return uuid5(_NAMESPACE, "\x1f".join(parts))


def key_of(our_id: str) -> str:
    """The id under which a player or title is exported. Other apps require a UUID."""
    return str(derived_id("tableside", our_id))


@dataclass(eq=False, slots=True)
class Person:
    """A person in a file. They compare by identity, so two people can share a name."""

    name: str
    key: str = ""  # The file's stable id for them, if it has one.
    retired: bool = False
    merged_into: "Person | None" = None
    aliases: Sequence[str] = ()  # The keys that earlier imports used for them.


@dataclass(eq=False, slots=True)
class Game:
    name: str
    key: str = ""
    lowest_wins: bool = False
    slug: str = ""
    retired: bool = False
    merged_into: "Game | None" = None
    aliases: Sequence[str] = ()
    bgg_id: int | None = None
    min_players: int | None = None
    max_players: int | None = None
    minutes: int | None = None  # The longest time on the box.
    pad: str = ""
    sides: str = ""


@dataclass(slots=True)
class Seat:
    person: Person | None  # None for an anonymous player, who is left out of the standings.
    name: str
    typed: str = ""
    score: Decimal | None = None
    winner: bool | None = None  # None where the file leaves it to the scores.
    place: int | None = None
    team: str = ""
    lines: Sequence[Mapping[str, Any]] = ()
    facts: Mapping[str, Any] | None = None
    role: str = ""


@dataclass(slots=True)
class PlayRecord:
    """One play of a game."""

    id: UUID
    game: Game
    date: datetime.date | None
    seats: list[Seat]
    is_placed: bool = False  # Its places and winners are to be kept exactly as they are.
    modified: datetime.datetime | None = None
    recorded: datetime.datetime | None = None
    deleted: datetime.datetime | None = None
    withdrawn: bool = False
    quantity: int = 1
    lowest_wins: bool | None = None  # None where the file leaves it to the group.
    cooperative: bool = False
    seems_cooperative: bool = False  # The file does not say so, but its results do.
    ignored: bool = False
    notes: str = ""
    location: str = ""
    minutes: int | None = None
    table: "TableRecord | None" = None
    board: str = ""
    expansions: Sequence[Mapping[str, Any]] = ()  # Each is {name, bgg_id}.
    seats_in_order: bool = False  # The file says where each player sat.

    @property
    def is_active(self) -> bool:
        return not self.deleted and not self.withdrawn


@dataclass(slots=True)
class ActionRecord:
    id: str
    seat: int | None
    type: str
    args: dict[str, Any]
    at: datetime.datetime
    phone: str = ""  # An anonymised label, which grants no access.
    phone_owner: Person | None = None
    joiner: Person | None = None


@dataclass(eq=False, slots=True)
class TableRecord:
    """A table: how it was set up, and every action since."""

    id: str
    key: str
    game: str
    rules_version: int
    mode: str
    options: dict[str, Any]
    seats: list[tuple[str, Person | None]]
    edition: dict[str, Any]
    created: datetime.datetime
    actions: list[ActionRecord]
    status: str = ""
    roles: tuple[str, ...] = ()  # By seat, or empty.
    seats_in_order: bool = False


@dataclass(slots=True)
class SavedDocument:
    """An edition or a score pad. `id` is how a table's options refer to it."""

    id: str
    document: dict[str, Any]
    created: datetime.datetime
    own: bool = False


@dataclass
class History:
    """The contents of a file. Plays are oldest first within a day, since ratings depend on their order."""

    plays: list[PlayRecord] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    is_whole_group: bool = False
    name: str = ""
    time_zone: str = ""
    tables: list[TableRecord] = field(default_factory=list)
    editions: list[SavedDocument] = field(default_factory=list)
    pads: list[SavedDocument] = field(default_factory=list)
    distinct_up_to: int = 0  # Stored plays up to this id are never treated as duplicates.
    is_restored: bool = False  # An undo removed it from this group.
