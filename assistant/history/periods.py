"""Parses the filters on period and kind of play, and formats dates and periods."""

import datetime
from collections.abc import Mapping

from django.utils.dateformat import format as format_date

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _, translate
from assistant.engine.words import comma_list
from assistant.history.results import Kind, Scope
from assistant.plays.validators import read_date

RECENT_PERIODS = {"30d": (_("Last 30 days"), 30), "365d": (_("Last 365 days"), 365)}
PARAMETERS = ("period", "from", "to", "kind")


def read_scope(params: Mapping[str, str], today: datetime.date) -> Scope:
    """If both a period and dates are given, the scope is their intersection."""
    since, until = _date(params, "from"), _date(params, "to")
    if since and until and until < since:
        raise Malformed("to", _("Must not be before the first day."))
    first, last = _period(params.get("period", ""), today)
    if (kind := params.get("kind", "")) and kind not in tuple(Kind):
        raise Malformed("kind", _("Must be one of: {items}.", items=comma_list(Kind)))
    return Scope(
        None,
        max(filter(None, (first, since)), default=None),
        min(filter(None, (last, until)), default=None),
        Kind(kind) if kind else None,
    )


def _period(period: str, today: datetime.date) -> tuple[datetime.date | None, datetime.date | None]:
    if not period:
        return None, None
    if period in RECENT_PERIODS:
        return today - datetime.timedelta(RECENT_PERIODS[period][1] - 1), today
    if len(period) <= 4 and period.isascii() and period.isdecimal() and (year := int(period)):
        return datetime.date(year, 1, 1), datetime.date(year, 12, 31)
    raise Malformed("period", _("Must be a year, or one of: {items}.", items=comma_list(RECENT_PERIODS)))


def _date(params: Mapping[str, str], name: str) -> datetime.date | None:
    return read_date(params[name], name) if params.get(name) else None


def format_day(date: datetime.date | None) -> str:
    return format_date(date, translate(_("j M Y"))) if date else _("an unknown date")


def period_in_words(scope: Scope) -> str:
    first, last = scope.first_day, scope.last_day
    if first and last:
        is_a_year = (first, last) == _period(str(first.year), first)
        return (
            str(first.year)
            if is_a_year
            else _("{day} to {last}", day=format_day(first), last=format_day(last))
        )
    return (
        _("Since {day}", day=format_day(first))
        if first
        else _("Until {day}", day=format_day(last))
        if last
        else _("All time")
    )
