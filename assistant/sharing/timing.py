"""When plays took place and how long they lasted, as far as that is known."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from django.db.models import OuterRef, Subquery

from assistant.engine.i18n import _, localize, ngettext
from assistant.history.results import Result
from assistant.plays.models import PlayQuerySet
from assistant.tables.models import Table

EVENING_ENDS = datetime.time(5)
# A shorter table only added up a game that was over. A longer one was left open.
TABLE_MINUTES = range(5, 12 * 60 + 1)
HOURS_FROM = 120  # Minutes.


def evening_at(moment: datetime.datetime, zone: ZoneInfo) -> datetime.date:
    """The small hours belong to the evening before."""
    local = moment.astimezone(zone)
    return local.date() - datetime.timedelta(days=local.time() < EVENING_ENDS)


@dataclass(frozen=True, slots=True)
class Timing:
    """The times that are stored for one play, and for its table if it had one."""

    play_id: int
    date: datetime.date | None
    stated_minutes: int | None
    recorded_at: datetime.datetime
    import_id: str | None
    table_began: datetime.datetime | None
    table_ended: datetime.datetime | None

    @property
    def minutes(self) -> int | None:
        if self.stated_minutes or not (self.table_began and self.table_ended):
            return self.stated_minutes
        lasted = round((self.table_ended - self.table_began).total_seconds() / 60)
        return lasted if lasted in TABLE_MINUTES else None

    def moment(self, zone: ZoneInfo) -> datetime.datetime | None:
        """When its table began, or when it was typed in. None if it was imported, or has another date."""
        moment = self.table_began or (None if self.import_id else self.recorded_at)
        return moment if moment and moment.astimezone(zone).date() == self.date else None

    def evening(self, zone: ZoneInfo) -> datetime.date | None:
        return evening_at(moment, zone) if (moment := self.moment(zone)) else self.date


def timings(plays: PlayQuerySet) -> list[Timing]:
    table = Table.objects.filter(id=OuterRef("table_id"))
    timed = plays.annotate(
        began=Subquery(table.values("created_at")), ended=Subquery(table.values("updated_at"))
    )
    rows = timed.values_list("id", "date", "minutes", "recorded_at", "source", "began", "ended")
    return [Timing(*row) for row in rows]


@dataclass(frozen=True)
class TimePlayed:
    """The total length of some plays. One with no known length adds nothing: it is never estimated."""

    minutes: int
    timed_plays: int
    plays: int

    @classmethod
    def of(cls, results: Sequence[Result], minutes: Mapping[int, int | None]) -> "TimePlayed":
        known = [length for result in results if (length := minutes.get(result.id))]
        return cls(sum(known), len(known), sum(result.quantity for result in results))

    @property
    def is_complete(self) -> bool:
        return self.timed_plays == self.plays

    @property
    def figure(self) -> str:
        """Rounded down, so that "34+" is true."""
        if self.minutes < HOURS_FROM:
            number = str(self.minutes)
        elif self.minutes < 600:
            number = localize(f"{self.minutes // 6 / 10:g}")
        else:
            number = localize(f"{self.minutes // 60:,}")
        return number if self.is_complete else number + "+"

    @property
    def totals(self) -> list[tuple[str, str]]:
        """The figure and its unit, or nothing if no length is known."""
        unit = _("hours") if self.minutes >= HOURS_FROM else ngettext("minute", "minutes", self.minutes)
        return [(self.figure, unit)] if self.minutes else []

    @property
    def caveat(self) -> str:
        if self.is_complete:
            return ""
        if not self.timed_plays:
            return _("No play has a known length, so no time is counted.")
        return _(
            "Time is known for {timed_plays} of the {plays} plays.",
            timed_plays=localize(f"{self.timed_plays:,}"),
            plays=localize(f"{self.plays:,}"),
        )
