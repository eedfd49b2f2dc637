"""Reads a formula back in a pad's own labels."""

import re
from collections.abc import Mapping

from assistant.engine.i18n import _, format_lazy, translate

_SIGNS = {
    "**": "^",
    "*": "×",
    "//": _("÷ (rounding down)"),
    "%": _("mod"),
    "==": "=",
    "!=": "≠",
    "<=": "≤",
    ">=": "≥",
}
_NAMES = {
    "and": _("and"),
    "or": _("or"),
    "not": _("not"),
    "if": _("if"),
    "else": _("otherwise"),
    "round": _("round number"),
    "rounds": _("number of rounds"),
    "total": _("score so far"),
}
_OF_A_ROW = {
    "figure": _("{row} as entered"),
    "empty": _("{row} is empty"),
    "chosen": _("{row} is {choice}"),
    "previous": _("{row} last round"),
    "before": _("{row} in earlier rounds"),
    "total": _("{row} so far"),
}
_CALLS = {
    "sum": _("everybody's sum of "),
    "highest": _("anybody's highest "),
    "lowest": _("anybody's lowest "),
    "count": _("number of players with "),
    "min": _("the least of "),
    "max": _("the greatest of "),
    "abs": _("the size of "),
    "floor": _("round down "),
    "ceil": _("round up "),
    "round": _("round off "),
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
        return _CALLS[part["call"]] if part["call"] else format_lazy(" {} ", _SIGNS[part["sign"]])

    text, pieces, end = " ".join(formula.lower().split()), [], 0
    for part in _PART.finditer(text):
        pieces += [text[end : part.start()], words(part)]
        end = part.end()
    return "".join(map(translate, [*pieces, text[end:]])).strip()
