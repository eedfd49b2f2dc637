"""Validators for the fields of a play, shared by the pages and the API."""

import datetime
import re
from collections.abc import Collection, Mapping
from contextlib import suppress

from assistant.engine import limits
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, localize
from assistant.engine.words import comma_list

NOTES_LENGTH = 5000
LOCATION_LENGTH = 200
LINE_LENGTH = 200  # A role, a board or an expansion.
MOST_EXPANSIONS = 200
MOST_MINUTES = 100_000
MOST_QUANTITY = 10_000
EARLIEST = datetime.date(1900, 1, 1)


def read_date(value: object, field: str) -> datetime.date:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value):
        with suppress(ValueError):
            return datetime.date.fromisoformat(value)
    raise Malformed(field, _("Must be a date, written like 2024-03-31."))


def read_past_date(value: object, today: datetime.date) -> datetime.date:
    date = read_date(value, "date")
    if date < EARLIEST:
        raise Malformed("date", _("Cannot be before {year}.", year=EARLIEST.year))
    if date > today + datetime.timedelta(days=1):  # The sender may be a day ahead of the group.
        raise Malformed("date", _("{date} is in the future.", date=date))
    return date


def read_count(value: object, field: str, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= most:
        raise Malformed(field, _("Must be a whole number from 1 to {most}.", most=localize(f"{most:,}")))
    return value


def read_flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise Malformed(field, _("Must be true or false."))
    return value


def read_text(value: object, field: str, longest: int) -> str:
    text = "" if value is None else value
    if not isinstance(text, str):
        raise Malformed(field, _("Must be text."))
    text = text.replace("\r\n", "\n").strip()
    if len(text) > longest:
        raise Malformed(field, _("Can have at most {longest} characters.", longest=localize(f"{longest:,}")))
    limits.check_storable(re.sub("[\n\t]", " ", text), field)
    return text


def read_line(value: object, field: str) -> str:
    return " ".join(read_text(value, field, LINE_LENGTH).split())


def check_fields(data: Mapping[str, object], known: Collection[str], field: str = "body") -> None:
    """Rejects unknown fields, so that a misspelt one is not silently ignored."""
    if unknown := [name for name in data if name not in known]:
        raise Malformed(
            field,
            _("Has no field “{first}”. It takes: {items}.", first=unknown[0][:40], items=comma_list(known)),
        )
