"""What one cell can say about a player or a result."""

import re

from assistant.transfer.formats.scores import value_of
from assistant.transfer.formats.spreadsheet.mapping import has_letters
from assistant.transfer.formats.spreadsheet.table import is_plainly_a_date
from assistant.transfer.formats.text_values import BLANK, LOST, NO, TIE, TOOK_PART, WON, YES, fold

DRAWN = TIE | {"d", "t"}
NO_WINNER = frozenset({"none", "nobody", "no one", "the game", "game"})
FOR_EVERYBODY = DRAWN | NO_WINNER | WON | LOST | {"yes", "no"}
# The first player's result, and the opponent's, as chess players write them.
DUELS = {"1-0": "w", "0-1": "l", "½-½": "d", "1⁄2-1⁄2": "d", "1/2-1/2": "d", "0.5-0.5": "d", "0.5": "d"}
AN_ORDINAL = re.compile(r"([1-9][0-9]?)(?:st|nd|rd|th)")
A_NUMBER = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?")
A_TIME = re.compile("[0-2]?[0-9]:[0-5][0-9]")
TRAILING_MINUS = re.compile(r"[0-9.,]+-")  # As in accounting.
TOO_LARGE = re.compile("[0-9]{10}|[0-9][eE][+0-9]")
BOTH_SCORES = re.compile(r"([0-9]+) ?[-–:] ?([0-9]+)")  # 121-98 is not a sum.
SCORED_NAME = re.compile(r"([^\d:(]{1,80}?) ?(?:: ?|\()(-?[0-9][0-9.,]*)\)?")  # Ana (58), or Ana: 58.

_A_PLACE = re.compile(r"[t=#]?-?([0-9]{1,3})(?:[.,][05]0*)?(?: ?(?:_|/|of) ?[0-9]+|[^0-9]{0,6})")
_BETWEEN_NAMES = re.compile(r"[,;/&+|>\n]|\b(?:and|und|et)\b")


def names_in(cell: str) -> list[str]:
    return [name for name in _BETWEEN_NAMES.split(cell) if fold(name) not in BLANK]


def split_result(name: str) -> tuple[str, str]:
    found = SCORED_NAME.fullmatch(name.strip())
    return (found[1], found[2]) if found else (name, "")


def results_in(cell: str) -> list[str]:
    """The number beside each name, or "" where there is none."""
    return [split_result(name)[1] for name in names_in(cell)]


def place_of(word: str) -> int | None:
    """2 for 2, 2nd, T2, 2=, "2 of 4", and the 2.5 of two who share second place."""
    if found := _A_PLACE.fullmatch(word):
        return int(found[1])
    return int(value) if "e" in word and (value := value_of(word)) and value % 1 == 0 < value else None


def is_flag(word: str) -> bool:
    return word in YES or word in NO


def is_name(word: str) -> bool:
    return has_letters(word) and len(word) <= 40 and not is_flag(word) and word not in FOR_EVERYBODY


def is_result(word: str) -> bool:
    if word in TOOK_PART or word in TIE or AN_ORDINAL.fullmatch(word):
        return True
    return value_of(word) is not None and not is_plainly_a_date(word)
