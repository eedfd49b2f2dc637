"""Reads a formula back in a pad's own labels."""

import re
from collections.abc import Mapping

_SIGNS = {
    "**": "^",
    "*": "×",
    "//": "÷ (rounding down)",
    "%": "mod",
    "==": "=",
    "!=": "≠",
    "<=": "≤",
    ">=": "≥",
}
_NAMES = {"else": "otherwise", "round": "round number", "rounds": "number of rounds", "total": "score so far"}
_OF_A_ROW = {
    "figure": "{row} as entered",
    "empty": "{row} is empty",
    "chosen": "{row} is {choice}",
    "previous": "{row} last round",
    "before": "{row} in earlier rounds",
    "total": "{row} so far",
}
_CALLS = {
    "sum": "everybody's sum of ",
    "highest": "anybody's highest ",
    "lowest": "anybody's lowest ",
    "count": "number of players with ",
    "min": "the least of ",
    "max": "the greatest of ",
    "abs": "the size of ",
    "floor": "round down ",
    "ceil": "round up ",
    "round": "round off ",
}
_ID = "[a-z][a-z0-9_]*"
_PART = re.compile(
    rf"(?P<of_row>{'|'.join(_OF_A_ROW)}) *\( *(?P<row>{_ID}) *(?:, *(?P<choice>{_ID}) *)?\)"
    rf"|(?P<call>{'|'.join(_CALLS)}) *(?=\()"
    rf"|(?P<name>{_ID})"
    rf"| *(?P<sign>{'|'.join(map(re.escape, _SIGNS))}) *"
)


def worded(formula: str, labels: Mapping[str, str]) -> str:
    """`labels` is by the id of each row and variant, and by "ROW.CHOICE". The formula may be half typed."""

    def words(part: re.Match[str]) -> str:
        if row := part["row"]:
            choice = labels.get(f"{row}.{part['choice']}", part["choice"] or "…")
            return _OF_A_ROW[part["of_row"]].format(row=labels.get(row, row), choice=choice)
        if name := part["name"]:
            return labels.get(name) or _NAMES.get(name, name)
        return _CALLS[part["call"]] if part["call"] else f" {_SIGNS[part['sign']]} "

    return _PART.sub(words, " ".join(formula.lower().split())).strip()
