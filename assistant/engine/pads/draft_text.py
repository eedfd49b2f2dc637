"""How a pad's values are written in the builder's boxes, and read back from them."""

import re
import unicodedata
import zlib
from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.pads.formulas import is_reserved

T = TypeVar("T")

ID_LENGTH = 24
SEVERAL_LINES = ("aliases", "choices", "teams")
_DECIMAL_COMMA = re.compile(r"[-−–+]?[0-9]*,[0-9]+")
_TAGGED = re.compile(r"(.*) \[(\w+)\]")
_TEAM = re.compile(r"\bteam ?([0-9]{1,9})$", re.IGNORECASE)


def filled_from_form(blank: T, form: Mapping[str, str], prefix: str) -> T:
    """A dataclass with those of its text fields that the form has."""
    typed = {}
    for name in _text_fields(blank):
        if prefix + name in form:
            lines = form[prefix + name].replace("\t", " ").strip().splitlines()
            typed[name] = ("\n" if name in SEVERAL_LINES else " ").join(lines)
    return replace(blank, **typed)  # type: ignore[type-var]


def filled_from_json(blank: T, document: Mapping[str, Any]) -> T:
    typed = {name: _typed(name, document[name]) for name in _text_fields(blank) if name in document}
    return replace(blank, **typed)  # type: ignore[type-var]


def read_whole_number(typed: str) -> int | str:
    """Anything but a whole number stays as text, so that validation reports the field."""
    return int(typed.replace("−", "-")) if re.fullmatch("[-−]?[0-9]{1,9}", typed) else typed


def read_numbers(typed: str, field: str) -> list[str]:
    """Commas are decimal points, as in "0,5 1,5 3", or separators, as in "1, 3, 6", but never both."""
    words = [word for word in re.split(r"[\s;]+", typed) if word]
    unclear = [word for each in words if _DECIMAL_COMMA.fullmatch(word := each.strip(","))]
    if not unclear:
        return re.findall(r"[^\s,;]+", typed)
    if len(words) == 1 or any("," in word and word not in unclear for word in words):
        one, two = unclear[0].replace(",", "."), unclear[0].replace(",", " ")
        raise Malformed(
            field,
            _(
                "“{first}” could be one number or two. Type “{one}” or “{two}”.",
                first=unclear[0],
                one=one,
                two=two,
            ),
        )
    return words


def read_lines(typed: str) -> list[str]:
    return [line for each in typed.splitlines() if (line := each.strip())]


def read_choices(typed: str) -> list[dict[str, Any]]:
    """One a line: a label, with any "[id]", and then any points or team, as in "= 3" or "= team 2"."""
    choices: list[dict[str, Any]] = []
    taken: set[str] = set()
    for line in read_lines(typed):
        named, _, after = (part.strip() for part in (line.rpartition("=") if "=" in line else (line, "", "")))
        tagged, team = _TAGGED.fullmatch(named), _TEAM.search(after)
        label, id = tagged.groups() if tagged else (named, _id_for(named, taken))
        choice: dict[str, Any] = {"id": id, "label": label}
        if points := (after[: team.start()] if team else after).rstrip(", "):
            choice["points"] = points
        if team:
            choice["team"] = int(team[1])
        choices.append(choice)
        taken.add(id)
    return choices


def _choice_line(choice: Mapping[str, Any]) -> str:
    id, label = str(choice.get("id", "")), str(choice.get("label", ""))
    named = label if id == _id_for(label) and not _TAGGED.fullmatch(label) else f"{label} [{id}]"
    after = [str(choice["points"])] if "points" in choice else []
    after += [f"team {choice['team']}"] if choice.get("team") is not None else []
    return f"{named} = {', '.join(after)}".strip() if after or "=" in label else named


def _id_for(label: str, taken: Collection[str] = ()) -> str:
    """It does not depend on the choice's place, so that reordering the lines changes no formula's meaning."""
    plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode().lower()
    id = "_".join(re.findall("[a-z0-9]+", plain))[:ID_LENGTH]
    if id[:1].isalpha() and not is_reserved(id) and id not in taken:
        return id
    return f"c{zlib.crc32(label.encode(errors='replace')):x}"


def _text_fields(record: Any) -> list[str]:
    return [field.name for field in fields(record) if isinstance(field.default, str)]


def _typed(name: str, value: Any) -> str:
    if name == "choices":
        return "\n".join(map(_choice_line, value))
    if isinstance(value, list) and name in SEVERAL_LINES:
        return "\n".join(map(str, value))
    if isinstance(value, list):
        return " ".join(str(number).replace(",", ".").replace(" ", "") for number in value)
    if isinstance(value, bool):
        return "on" * value
    return "" if value is None else str(value)
