"""A pad's charts: each category against the winners' average, and each row of a round by player."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from assistant.engine import insights
from assistant.engine.i18n import _, ngettext
from assistant.engine.insights import BarChart, Facts, Insights, SeatResult, Transition
from assistant.engine.pads.validation import START
from assistant.games.scorepad.rules.rounds import Rounds


class PadInsights(Insights[Any]):
    def extract_facts(self, end: Any, deeds: Sequence[Transition[Any]]) -> Mapping[int, Facts]:
        """Only a round's rows need facts. The rest is in a play's score lines."""
        if not isinstance(end, Rounds) or not end.entered:
            return {}
        by_side = {side.number: _round_facts(end, side.number) for side in end.sides.all}
        return {
            member.seat: by_side.get(end.sides.of(member.seat).number, {}) for member in end.sides.members
        }

    def charts(self, showings: Sequence[SeatResult]) -> Iterator[BarChart]:
        if with_rounds := [one for one in showings if one.facts.get("rounds")]:
            yield from _round_charts(with_rounds)
        yield from _category_charts(
            [one for one in showings if one.score is not None and _has_categories(one)]
        )


def _round_facts(pad: Rounds, side: int) -> Facts:
    """From the rounds that the side scored by its rows."""
    played = [each for each in pad.scored if not each.awaited and each.has_all_rows(side)]
    rows = [row for row in pad.round_rows if row.is_entered and not row.choices]
    return {
        "rounds": len(played),
        "gaining_rounds": sum(each.scores[side] > 0 for each in played),
        "rows": {
            row.label: float(sum(each.columns[side][row.id].figure or 0 for each in played)) for row in rows
        },
    }


def _round_charts(results: Sequence[SeatResult]) -> Iterator[BarChart]:
    players = insights.by_player(results)
    gaining = (
        insights.share_bar(
            who.name, _summed(theirs, "gaining_rounds"), _summed(theirs, "rounds"), len(theirs)
        )
        for who, theirs in players.items()
    )
    yield BarChart(
        _("Rounds that add points"), _("The share that scored above 0."), insights.longest_first(gaining)
    )
    for label in dict.fromkeys(label for one in results for label in one.facts["rows"]):
        with_row = insights.by_player(one for one in results if label in one.facts["rows"])
        bars = (
            insights.Bar(
                who.name,
                sum(one.facts["rows"][label] for one in theirs) / _summed(theirs, "rounds"),
                len(theirs),
            )
            for who, theirs in with_row.items()
        )
        yield BarChart(label, _("The average in a round."), insights.longest_first(bars))


def _summed(results: Iterable[SeatResult], fact: str) -> int:
    return sum(one.facts[fact] for one in results)


def _category_charts(scored: Sequence[SeatResult]) -> Iterator[BarChart]:
    winning = _by_category(one for one in scored if one.winner)
    others = _by_category(one for one in scored if not one.winner)
    plays = insights.plays_in(one for one in scored if one.winner)
    bars = [
        insights.mean_bar(label, points, insights.plays_in(scored), others.get(label, ()), _("others"))
        for label, points in winning.items()
    ]
    yield BarChart(_("What the winners score"), _("Their average. The mark is everybody else's."), bars)
    about = _(
        "The mark is the winners' average, over {amount}.",
        amount=ngettext("{count} play", "{count} plays", plays),
    )
    for who, theirs in insights.by_player(scored).items() if winning else ():
        bars = [
            insights.mean_bar(label, points, len(points), winning.get(label, ()), _("winners"))
            for label, points in _by_category(theirs).items()
        ]
        yield BarChart(_("{name} against the winners", name=who.name), about, bars, folded=True)


def _has_categories(result: SeatResult) -> bool:
    """A pad of rounds has none: its fields are named by the rounds' numbers."""
    return len(result.labels) > 1 and not all(field.isdecimal() or field == START for field in result.labels)


def _by_category(results: Iterable[SeatResult]) -> dict[str, list[float]]:
    """An empty box counts as 0, as it does in the total. Any rounds count as one category."""
    points: dict[str, list[float]] = defaultdict(list)
    for result in results:
        theirs: dict[str, float] = defaultdict(float)
        for field, label in result.labels.items():
            theirs[_("All rounds") if field.isdecimal() else label] += result.lines.get(field, 0)
        for label, value in theirs.items():
            points[label].append(value)
    return points
