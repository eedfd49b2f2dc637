"""The stated limits on input, and the checks that go with them."""

import unicodedata

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _

NAME_LENGTH = 60
PLAYERS = 50
ID_LENGTH = 64
SUM_LENGTH = 200
DECIMAL_PLACES = 4
LARGEST_NUMBER = 999_999_999
HEADER_BYTES = 64 * 1024
BODY_BYTES = 256 * 1024
IMPORT_BYTES = 100 * 1024 * 1024
PHOTO_BYTES = 25 * 1024 * 1024
PHOTO_PIXELS = 70_000_000
EDITIONS = 50
PADS = 200
PAD_ROWS = 40
ROUNDS = 500
FORMULA_LENGTH = 300
PAD_FORMULAS_LENGTH = PAD_ROWS * FORMULA_LENGTH
# Characters of formula × sides × rounds. Correcting the first round calculates all of them again.
PAD_WORK = 1_000_000
JSON_DEPTH = 20
PAGE_SIZE = 100
LARGEST_PAGE = 1000
STREAMS = 5000  # In one process.
STREAMS_A_TABLE = 1000
ACTIONS_A_TABLE = 20_000
TABLES_A_GROUP = 100_000
PLAYERS_A_GROUP = 50_000
TOKENS_A_GROUP = 100
PLAYERS_ON_A_BOX = 10_000
LARGEST_BGG_ID = 999_999_999

# A joined emoji is one character to the eye and up to ten code points to Python.
NAME_CODE_POINTS = NAME_LENGTH * 10

_JOINER = "\u200d"
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def clean_name(value: object, field: str) -> str:
    """A name with its whitespace collapsed, and without bidirectional control characters."""
    if not isinstance(value, str):
        raise Malformed(field, _("A name must be text."))
    too_long = Malformed(
        field, _("A name can have at most {name_length} characters.", name_length=NAME_LENGTH)
    )
    if len(value) > NAME_CODE_POINTS:
        raise too_long
    name = unicodedata.normalize("NFC", " ".join(value.translate(_DIRECTION_CONTROLS).split()))
    check_storable(name, field)
    if all(unicodedata.category(point) == "Cf" or point == " " for point in name):
        raise Malformed(field, _("A name cannot be empty."))
    if len(name) > NAME_CODE_POINTS or len(characters(name)) > NAME_LENGTH:  # Normalising can lengthen it.
        raise too_long
    return name


def clean_id(value: object, field: str) -> str:
    if not isinstance(value, str) or not 1 <= len(value) <= ID_LENGTH:
        raise Malformed(field, _("Must be text of 1 to {id_length} characters.", id_length=ID_LENGTH))
    check_storable(value, field)
    return value


def check_range(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Malformed(field, _("Must be from {least} to {most}.", least=least, most=most))


def check_seat(field: str, seat: int, seats: int) -> None:
    if not 1 <= seat <= seats:
        raise Malformed(field, _("Must be a seat from 1 to {seats}.", seats=seats))


def check_storable(text: str, field: str) -> None:
    if any(unicodedata.category(point) in ("Cc", "Cs") for point in text):
        raise Malformed(field, _("Contains a control character, which cannot be shown."))


def characters(text: str) -> list[str]:
    """Split `text` into graphemes: accents, skin tones, flags and joined emoji stay whole."""
    found: list[str] = []
    for point in text:
        if found and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def _continues(character: str, point: str) -> bool:
    return (
        unicodedata.category(point) in ("Mn", "Mc", "Me", "Cf")
        or character.endswith(_JOINER)
        or "\U0001f3fb" <= point <= "\U0001f3ff"
        or (len(character) == 1 and _is_flag_half(character) and _is_flag_half(point))
    )


def _is_flag_half(point: str) -> bool:
    return "\U0001f1e6" <= point <= "\U0001f1ff"
