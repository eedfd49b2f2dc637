"""Who crashes, and how long the way to Saturn takes."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.engine import insights
from assistant.engine.common_actions import COMMON, Pass
from assistant.engine.i18n import _
from assistant.engine.insights import BarChart, Facts, Insights, SeatResult, Transition
from assistant.games.saturn.rules import scoring
from assistant.games.saturn.rules.state import Race, Step

NOBODYS_TURN = (Step.TOKENS, Step.FIRST, Step.CONTEST, Step.OVER)


class SaturnInsights(Insights[Race]):
    def extract_facts(self, end: Race, deeds: Sequence[Transition[Race]]) -> Mapping[int, Facts]:
        turns: dict[int, set[int]] = {captain.seat: set() for captain in end.captains}
        for step in deeds:
            race, is_play = step.before, step.action.type not in COMMON or step.action.type == Pass.type
            if is_play and race.now not in NOBODYS_TURN:
                turns[race.turns.seat].add(race.turns.number)
        arrived = (captain.seat for captain in end.captains if captain.has_arrived)
        return {seat: {"turns_to_arrive": len(turns[seat])} for seat in arrived if turns[seat]}

    def charts(self, showings: Sequence[SeatResult]) -> Iterator[BarChart]:
        crashes = insights.averages(showings, lambda one: one.lines.get(scoring.ROCKETS.name))
        yield BarChart(_("Crashes"), _("Rockets lost in an average race."), insights.longest_first(crashes))
        turns = insights.averages(showings, lambda one: one.facts.get("turns_to_arrive"))
        about = _("A captain's own turns, in the tracked races in which they reached Saturn.")
        yield BarChart(_("Turns to arrive"), about, sorted(turns, key=lambda bar: bar.value))
