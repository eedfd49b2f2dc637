"""Comebacks, and who attacks whom."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.engine import insights
from assistant.engine.i18n import _
from assistant.engine.insights import Bar, BarChart, Facts, Insights, SeatResult, Transition
from assistant.games.shiprace.edition import DOCK
from assistant.games.shiprace.rules.attacks import Attack
from assistant.games.shiprace.rules.state import Race


class ShipRaceInsights(Insights[Race]):
    def extract_facts(self, end: Race, deeds: Sequence[Transition[Race]]) -> Mapping[int, Facts]:
        attacks = [step.action for step in deeds if step.action.type == Attack.type]
        return {
            seat: {"behind": behind, "attacked": [one.args["target"] for one in attacks if one.seat == seat]}
            for seat, behind in _furthest_behind(end).items()
        }

    def charts(self, showings: Sequence[SeatResult]) -> Iterator[BarChart]:
        wins = insights.by_player(one for one in showings if one.winner and "behind" in one.facts)
        comebacks = (
            Bar(who.name, max(one.facts["behind"] for one in won), len(won)) for who, won in wins.items()
        )
        about = _("The most spaces that each player has been behind the leader, in a race that they won.")
        yield BarChart(_("Comebacks"), about, insights.longest_first(bar for bar in comebacks if bar.value))
        about = _("Attack cards in an average race between the two.")
        yield BarChart(_("Who attacks whom"), about, insights.targeting_bars(showings, "attacked"))


def _furthest_behind(race: Race) -> dict[int, int]:
    """Each seat's largest gap to the leader. The logbook omits attacks that a Ship Race bonus cancelled."""
    spaces = {ship.seat: DOCK for ship in race.ships}
    behind = dict.fromkeys(spaces, 0)
    for sighting in race.logbook:
        spaces[sighting.seat] = sighting.space
        lead = max(spaces.values())
        behind = {seat: max(most, lead - spaces[seat]) for seat, most in behind.items()}
    return behind
