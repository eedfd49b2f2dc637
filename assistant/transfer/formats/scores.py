"""Parses scores as they were typed into other apps, and ranks seats by them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from assistant.engine import limits
from assistant.engine.i18n import _, localize, ngettext
from assistant.transfer.formats.import_context import ImportContext, Question
from assistant.transfer.formats.records import PlayRecord, Seat
from assistant.transfer.formats.text_values import quoted

MARKS = {"point": ".", "comma": ","}
WINNERS = [("scores", _("the best score wins")), ("file", _("nobody wins"))]

_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "x": "*"})
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?"
_TERM = re.compile(rf"([+-]*)({_NUMBER}(?:\*-?{_NUMBER})*)")
_DIGITS = re.compile(r"[0-9.,]+")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]*)?")
_EITHER = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}([.,])[0-9]{3}(?![0-9.,e])", re.IGNORECASE)
_FRACTION = re.compile(r"([.,])(?:[0-9]{1,2}|[0-9]{4,})(?![0-9.,])")
_SPACED = re.compile(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9]))")


class Exact(str):
    """A value that the file stores as a number, so its point is always a decimal point."""

    __slots__ = ()


class Scores:
    """Parses a file's scores. Whether the comma in 1,250 is decimal is inferred from the rest, or asked."""

    def __init__(
        self, typed: Iterable[str], context: ImportContext, *, point_is_decimal: bool = False
    ) -> None:
        texts = dict.fromkeys(text for text in typed if not isinstance(text, Exact))
        self._point_is_decimal = point_is_decimal
        self._known: dict[str, Decimal | None] = {}
        self._mark = MARKS.get(context.answers.decimal, "")
        found = (match for text in texts for match in _EITHER.finditer(text))
        if not (unsure := next((m for m in found if m[1] == "," or not point_is_decimal), None)):
            return
        seen = {mark for text in texts for mark in _FRACTION.findall(text)}
        if len(seen) == 1:
            self._mark = self._mark or seen.pop()
            return
        number, mark = unsure[0], unsure[1]
        choices = [
            (name, number.replace(mark, "." if mark == decimal else "")) for name, decimal in MARKS.items()
        ]
        asked = _("The score {quoted} can be read two ways. Which is it?", quoted=quoted(number))
        answer = context.answers.decimal or context.earlier.get("decimal", "")
        self._mark = MARKS.get(answer, "")
        context.questions.append(Question("decimal", asked, choices, answer))

    def value(self, typed: str) -> Decimal | None:
        if isinstance(typed, Exact):
            return value_of(typed, ".")
        if typed not in self._known:
            self._known[typed] = value_of(
                typed, "." if self._point_is_decimal and "," not in typed else self._mark
            )
        return self._known[typed]


def value_of(typed: str, mark: str = "") -> Decimal | None:
    """Evaluates a number or sum, allowing keypad slips such as 27+ and 6.+8. None if it is not valid."""
    if len(typed) > limits.SUM_LENGTH:
        return None
    text = _SPACED.sub("", unicodedata.normalize("NFKC", typed).strip().lower()).translate(_SIGNS)
    if re.search(r"[0-9][.,]?\s+[.,]?\s*[0-9]", text):  # Two numbers, such as 30, 44.
        return None
    text = _DIGITS.sub(lambda found: _plain(found[0], mark), "".join(text.split())).removeprefix("=")
    if bracketed := re.fullmatch(rf"\(({_NUMBER})\)", text):
        text = f"-{bracketed[1]}"
    text = text.rstrip("+-*")
    total, at = Fraction(0), 0
    while at == 0 or at < len(text):
        if not (term := _TERM.match(text, at)) or (at and not term[1]):
            return None
        total += math.prod(map(Fraction, term[2].split("*"))) * (-1) ** term[1].count("-")
        at = term.end()
    if abs(total) > limits.LARGEST_NUMBER:
        return None
    total = round(total, limits.DECIMAL_PLACES)
    return Decimal(total.numerator) / total.denominator


def is_plain(typed: str, score: Decimal | None) -> bool:
    """Whether the text parses to that score whichever decimal mark is assumed."""
    return value_of(typed) == score and not _EITHER.search(typed)


def _plain(number: str, mark: str) -> str:
    if grouped := _GROUPED.fullmatch(number):
        has_one_mark = len(re.findall("[.,]", number)) == 1
        if not has_one_mark or mark not in ("", grouped[1]):
            number = number.replace(grouped[1], "")
    return number.replace(",", ".")


def offer_to_decide(plays: Iterable[PlayRecord], context: ImportContext) -> None:
    """Many people log scores, and never tick who won."""
    undecided = [
        play
        for play in plays
        if not any(seat.winner for seat in play.seats)
        and len({seat.score for seat in play.seats} - {None}) > 1
    ]
    if not undecided:
        return
    count = len(undecided)
    asked = ngettext(
        "{count} play has scores but no winner. Should the scores decide?",
        "{count} plays have scores but no winner. Should the scores decide?",
        count,
        count=localize(f"{count:,}"),
    )
    context.questions.append(
        Question("winners", asked, WINNERS, context.answers.winners, True, default="file")
    )
    if context.answers.winners == "scores":
        context.notice(
            ngettext(
                "{count} play has no winner in the file, so the scores decide.",
                "{count} plays have no winner in the file, so the scores decide.",
                count,
                count=localize(f"{count:,}"),
            )
        )
        for seat in (seat for play in undecided for seat in play.seats):
            seat.winner = None


def rank_seats(seats: Sequence[Seat], *, lowest_wins: bool) -> list[tuple[int | None, bool]]:
    """Each seat's place and whether it won. A named winner comes first, even against the scores."""
    direction = 1 if lowest_wins else -1
    order: list[Any] = [(seat.score is None, direction * (seat.score or 0)) for seat in seats]
    is_ranked = any(seat.place for seat in seats)
    if is_ranked:
        order = [(0, seat.place) if seat.place else (1, key) for seat, key in zip(seats, order, strict=True)]
    is_ordered = is_ranked or any(seat.score is not None for seat in seats)
    best = min(order, default=None)
    if all(seat.winner is None for seat in seats):
        won = [is_ordered and key == best for key in order]
        teams = {seat.team for seat, wins in zip(seats, won, strict=True) if wins and seat.team}
        won = [wins or seat.team in teams for seat, wins in zip(seats, won, strict=True)]
    else:
        won = [bool(seat.winner) for seat in seats]
    if not is_ordered and not any(won):
        return [(None, False)] * len(seats)
    if not (is_ranked and any(wins and key == best for wins, key in zip(won, order, strict=True))):
        order = [(0,) if wins else (1, key) for wins, key in zip(won, order, strict=True)]
    ranked = sorted(order)
    return [(ranked.index(key) + 1, wins) for key, wins in zip(order, won, strict=True)]
