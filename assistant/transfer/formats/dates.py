"""Parses dates in many formats. The order of day and month is inferred for the whole file, or asked."""

import datetime
import re
from collections.abc import Collection, Iterable
from contextlib import suppress

from dateutil import parser

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.transfer.formats.import_context import ImportContext, Question
from assistant.transfer.formats.text_values import BLANK, fold, quoted

ORDERS = ("dmy", "mdy", "ymd")
LONGEST = 80

# How each month begins in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = (
    "jan|jän|ene|gen",
    "feb|fév|fev",
    "mar|mär|mrz|maa|mrt",
    "apr|avr|abr",
    "may|mai|mag|mei",
    "jun|juin|giu",
    "jul|juil|lug",
    "aug|aoû|aou|ago",
    "sep|set",
    "oct|okt|ott|out",
    "nov",
    "dec|dez|déc|dic",
)
_MONTH = re.compile(
    rf"(?<![^\W\d])(?!mardi|marte|marr|maan)(?:{'|'.join(f'({month})' for month in _MONTHS)})"
)
# Before a whole date, "mar" is Tuesday in French, Spanish or Italian.
_TUESDAY = re.compile(rf"^mar\b(?=\W*[0-9]+(?:\W*(?:de )?{_MONTH.pattern}|[-/.][0-9]+[-/.][0-9]))")
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_COMPACT = re.compile(r"^([0-9]{4})([0-9]{2})([0-9]{2})(?![0-9])")
_NUMBER = re.compile(r"(?<![0-9])(?<![0-9]:)[0-9]+(?![0-9]|:[0-9])")  # Not a part of 19:30.
_SERIAL = re.compile(r"[2-7][0-9]{4}(?:[.,][0-9]+)?")  # Days, as spreadsheets count them: 1954 to 2119.
_SERIAL_ZERO = datetime.datetime(1899, 12, 30)
_UNKNOWN = re.compile(r"0000-00-00(?:[ t]00:00:00)?|\?+|unknown")


class _Vocabulary(parser.parserinfo):
    """Months in several languages. Other words, such as weekdays, are passed over."""

    AMPM = [("am", "am"), ("pm", "pm")]  # A lone "a" is "at" in Spanish.

    def month(self, name: str) -> int | None:
        found = _MONTH.match(name.lower())
        return found.lastindex if found else None

    def jump(self, name: str) -> bool:
        return not name[0].isdigit() and not self.month(name) and self.ampm(name) is None


_PARSER = parser.parser(_Vocabulary())


class Dates:
    def __init__(self, written: Iterable[str], context: ImportContext) -> None:
        self._context = context
        self._readings = {text: _readings(text) for text in dict.fromkeys(written)}
        self._order = self._choose_order()

    def moment(self, text: str) -> datetime.datetime | None:
        """The date and time as written. It is timezone-aware only if it is marked as UTC."""
        readings = self._readings[text]
        if readings is None:
            return None
        if moment := readings.get("") or readings.get(self._order):
            return moment
        if not readings:
            raise Malformed("", _("{quoted} cannot be read as a date.", quoted=quoted(text)))
        raise Malformed(
            "",
            _(
                "{quoted} cannot be read as a date with day and month in the order {order}, as the other "
                "dates are.",
                quoted=quoted(text),
                order=self._order,
            ),
        )

    def day(self, moment: datetime.datetime | None) -> datetime.date | None:
        """The play's date. A UTC timestamp is first converted to the group's time zone."""
        if moment is None:
            return self._context.answers.date
        is_stamp = moment.tzinfo and self._context.zone and moment.time() != datetime.time.min
        return (moment.astimezone(self._context.zone) if is_stamp else moment).date()

    def _choose_order(self) -> str:
        given = self._context.answers.date_order
        unsure = {text: ways for text, ways in self._readings.items() if ways and "" not in ways}
        # A two-digit year rarely comes first, except in dates with dashes.
        may_be_year_first = any("-" in text for text in unsure) or _is_closer_year_first(unsure.values())
        orders = ORDERS if may_be_year_first else ORDERS[:2]
        fits = {order: sum(order in ways for ways in unsure.values()) for order in orders}
        best = [order for order in orders if fits[order] == max(fits.values())]
        if not given and self._context.earlier.get("date_order") in best:
            given = self._context.earlier["date_order"]
        for text, ways in unsure.items():
            if len({ways[order] for order in best if order in ways}) > 1:
                choices = [(one, _in_words(ways[one])) for one in best if one in ways]
                asked = _("Day and month cannot be told apart. Which date is {quoted}?", quoted=quoted(text))
                self._context.questions.append(Question("date_order", asked, choices, given))
                break
        return given or best[0]


def _is_closer_year_first(readings: Collection[dict[str, datetime.datetime]]) -> bool:
    """Whether reading the year first gives fewer years. Days misread as years spread over decades."""
    years = {
        order: len({ways[order].year for ways in readings})
        for order in ORDERS
        if all(order in ways for ways in readings)
    }
    return "ymd" in years and max(years.values()) > years["ymd"] + 1


def is_date(text: str) -> bool:
    return bool(_readings(text))


def ask_for_missing(context: ImportContext, undated: int) -> None:
    if undated:
        asked = (
            _("When were the plays with no date? Left empty, it stays undated.")
            if undated == 1
            else _("When were the plays with no date? Left empty, they stay undated.")
        )
        answer = str(context.answers.date or "")
        context.questions.append(Question("date", asked, answer=answer, is_optional=True))


def _readings(text: str) -> dict[str, datetime.datetime] | None:
    """The date under each order, or under "" if the order does not matter. None if it means "no date"."""
    if len(text) > LONGEST:
        return {}
    text = fold(text)
    if text in BLANK or _UNKNOWN.fullmatch(text):
        return None
    if _SERIAL.fullmatch(text):
        return {"": _SERIAL_ZERO + datetime.timedelta(days=float(text.replace(",", ".")))}
    # Converting the time zone could overflow in the first and last years.
    return {order: moment for order, moment in _parsed(text).items() if 1 < moment.year < datetime.MAXYEAR}


def _parsed(text: str) -> dict[str, datetime.datetime]:
    text = _COMPACT.sub(r"\1-\2-\3", text)
    if _ISO.match(text):
        with suppress(ValueError):  # Apps write these by the thousand, and dateutil is far slower.
            moment = datetime.datetime.fromisoformat(text.upper())
            return {"": moment.replace(tzinfo=_utc_only(None, moment.utcoffset()))}
    text = re.sub(r"\b([ap])\. ?m\b", r"\1m", re.sub(",| - ", " ", _TUESDAY.sub("", text)))
    numbers = _NUMBER.findall(text)
    is_year_first = bool(numbers) and len(numbers[0]) == 4
    if _MONTH.search(text):
        layouts = {"": "yd" if is_year_first else "dy"}
    else:
        layouts = {"": "ymd"} if is_year_first else {order: order for order in ORDERS}
    return {order: found for order, layout in layouts.items() if (found := _in_order(text, numbers, layout))}


def _in_order(text: str, numbers: list[str], layout: str) -> datetime.datetime | None:
    """The date, if the text's first numbers are its day, month and year as `layout` lists them."""
    if len(numbers) < len(layout):
        return None
    try:
        moment = _PARSER.parse(
            text.upper(),
            default=datetime.datetime.min,
            dayfirst=layout[0] == "d",
            yearfirst=layout[0] == "y",
            fuzzy=True,
            tzinfos=_utc_only,
        )
    except (ValueError, ArithmeticError):
        return None
    # dateutil takes an order as a hint, and silently uses another where that one does not fit.
    spellings = {
        "d": (str(moment.day), f"{moment.day:02}"),
        "m": (str(moment.month), f"{moment.month:02}"),
        "y": (f"{moment.year:04}", f"{moment.year % 100:02}"),
    }
    fits = all(number in spellings[field] for field, number in zip(layout, numbers, strict=False))
    return moment if fits else None


def _utc_only(name: str | None, offset: int | datetime.timedelta | None) -> datetime.tzinfo | None:
    """Drops any zone but UTC, since such a time is already in the writer's local day."""
    return None if offset is None or offset else datetime.UTC


def _in_words(date: datetime.date) -> str:
    months = (
        _("January"),
        _("February"),
        _("March"),
        _("April"),
        _("May"),
        _("June"),
        _("July"),
        _("August"),
        _("September"),
        _("October"),
        _("November"),
        _("December"),
    )
    return _("{day} {month} {year}", day=date.day, month=months[date.month - 1], year=date.year)
