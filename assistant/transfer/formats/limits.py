"""The documented limits on an imported file."""

from assistant.engine import limits
from assistant.engine.errors import Rejection
from assistant.engine.i18n import _, localize

MEGABYTE = 1024 * 1024
IMPORT_BYTES = limits.IMPORT_BYTES
PLAYERS_ON_A_BOX = limits.PLAYERS_ON_A_BOX
BGG_ID = limits.LARGEST_BGG_ID
UNPACKED_BYTES = 250 * MEGABYTE
PLAYS = 200_000
PEOPLE = 50_000
SEATS = 200
DEPTH = 40
CONTAINERS = 5_000_000  # Objects and lists, or elements.
VALUES = 20_000_000  # Also cells.
ROWS = 1_048_576
COLUMNS = 500
ACTIONS = 50_000  # Of one table.
GAME_NAME = 200
TEXT = 20_000
QUANTITY = 10_000
MINUTES = 1_000_000
EXPANSIONS = 200  # Of one play.


class TooLarge(Rejection):
    status = 413

    def __init__(self, message: str) -> None:
        super().__init__("too_large", message)


def reading_seconds(size: int) -> float:
    """The processor time that an upload of this size may take to read."""
    return min(10 + 30 * size / MEGABYTE, 120)


def reading_bytes(size: int) -> int:
    """The memory that an upload of this size may take to read."""
    return min(400 * MEGABYTE + 200 * size, 2048 * MEGABYTE)


def check_size(size: int) -> None:
    if size > IMPORT_BYTES:
        raise TooLarge(
            _(
                "This file is too large: the limit is {import_bytes} MB.",
                import_bytes=IMPORT_BYTES // MEGABYTE,
            )
        )


def check_count(count: int, most: int, what: str) -> None:
    if count > most:
        raise too_many(most, what)


def too_many(most: int, what: str) -> TooLarge:
    return TooLarge(
        _(
            "This file has too many {what}: the limit is {most}. Split it.",
            what=what,
            most=localize(f"{most:,}"),
        )
    )


def too_deep() -> TooLarge:
    return TooLarge(_("This file is nested too deeply: the limit is {depth} levels.", depth=DEPTH))
