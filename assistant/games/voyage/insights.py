"""Where a group's points come from, the titles that they have earned, and the ports that pay."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from statistics import fmean

from assistant.engine import insights, listed
from assistant.engine.i18n import _
from assistant.engine.insights import Bar, BarChart, Facts, Insights, SeatResult, Transition
from assistant.games.voyage.rules import scoring
from assistant.games.voyage.rules.state import Sheet, Voyage


class VoyageInsights(Insights[Voyage]):
    def extract_facts(self, end: Voyage, deeds: Sequence[Transition[Voyage]]) -> Mapping[int, Facts]:
        return {
            sheet.seat: {"edition": end.edition.name, "ports": _points(end, sheet)} for sheet in end.sheets
        }

    def charts(self, showings: Sequence[SeatResult]) -> Iterator[BarChart]:
        yield _sources([result for result in showings if result.lines])
        yield _titles([result for result in showings if result.score is not None])
        tracked = (one for one in showings if "ports" in one.facts)
        # The same letter is a different port in each edition.
        for edition, results in insights.grouped(tracked, lambda one: one.facts["edition"]).items():
            yield _ports(edition, results)


def _points(voyage: Voyage, sheet: Sheet) -> dict[str, int]:
    """The points from each port on the map: for investing in it, and from its income and effect."""
    return {
        letter: sheet.earned.get(letter, 0) + (voyage.port(letter).points if letter in sheet.invested else 0)
        for letter in sheet.ports.values()
    }


def _sources(results: Sequence[SeatResult]) -> BarChart:
    bars = []
    for who, theirs in insights.by_player(results).items():
        parts = tuple(fmean(one.lines.get(field.name, 0) for one in theirs) for field in scoring.FIELDS)
        bars.append(Bar(who.name, sum(parts), len(theirs), parts=parts))
    legend = tuple(field.label for field in scoring.FIELDS)
    about = _("Each player's average score.")
    return BarChart(_("Where the points come from"), about, insights.longest_first(bars), legend)


def _titles(results: Sequence[SeatResult]) -> BarChart:
    highest_first = sorted(results, key=lambda one: one.score or 0, reverse=True)
    earned = insights.grouped(highest_first, lambda one: scoring.title(Decimal(one.score or 0)))
    plays = insights.plays_in(results)
    bars = [
        Bar(title, len(holders), plays, note=listed([who.name for who in insights.by_player(holders)]))
        for title, holders in earned.items()
    ]
    return BarChart(_("Titles"), _("How often each has been earned, the highest first."), bars)


def _ports(edition: str, results: Sequence[SeatResult]) -> BarChart:
    charted: dict[str, list[SeatResult]] = defaultdict(list)
    for result in results:
        for letter in result.facts["ports"]:
            charted[letter].append(result)
    bars = (
        Bar(
            _("Port {letter}", letter=letter),
            fmean(one.facts["ports"][letter] for one in maps),
            insights.plays_in(maps),
        )
        for letter, maps in charted.items()
    )
    about = _(
        "Average points from investing and income, for a player who has the port. Edition: {edition}.",
        edition=edition,
    )
    return BarChart(
        _("The ports that pay"), about, insights.longest_first(bar for bar in bars if bar.value > 0)
    )
