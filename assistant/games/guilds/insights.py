"""Whether fighting pays, who fights whom, and what the manifests hold."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.engine import insights
from assistant.engine.edit_actions import Correct
from assistant.engine.i18n import _
from assistant.engine.insights import Bar, BarChart, Facts, Insights, SeatResult, Transition
from assistant.games.guilds.rules.combat import Attack, Board
from assistant.games.guilds.rules.scoring import MANIFEST
from assistant.games.guilds.rules.state import Guild, Sector

HABITS = {
    "fired": _("Times fired"),
    "boarded": _("Boardings"),
    "ships": _("Ships at the end"),
    "mods": _("Mods at the end"),
    "cards": _("Cards in the manifest"),
}


class GuildsInsights(Insights[Sector]):
    def extract_facts(self, end: Sector, deeds: Sequence[Transition[Sector]]) -> Mapping[int, Facts]:
        return {
            guild.seat: _guild_facts(end, guild, [step for step in deeds if step.action.seat == guild.seat])
            for guild in end.guilds
        }

    def charts(self, showings: Sequence[SeatResult]) -> Iterator[BarChart]:
        tracked = [one for one in showings if "fought" in one.facts]
        about = _("The winners' average. The mark is everybody else's.")
        yield BarChart(_("How the winners play"), about, list(_habits(tracked)))
        about = _("Attacks and boardings in an average game between the two.")
        yield BarChart(_("Who attacks whom"), about, insights.targeting_bars(tracked, "fought"))
        worth = insights.averages(tracked, _worth_of_a_card)
        yield BarChart(
            _("What a card is worth"),
            _("The average in each player's manifest."),
            insights.longest_first(worth),
        )


def _guild_facts(sector: Sector, guild: Guild, steps: Sequence[Transition[Sector]]) -> Facts:
    fights = [step for step in steps if step.action.type in (Attack.type, Board.type)]
    corrected = [step.action.args["field"] for step in steps if step.action.type == Correct.type]
    fleet = sector.fleet(guild.seat)
    # A manifest that was corrected holds a total in place of its cards.
    cards = guild.cards if MANIFEST.name in corrected else len(guild.manifest)
    return {
        "fought": [fight.before.ship(fight.action.args["target"]).owner for fight in fights],
        "fired": sum(fight.action.type == Attack.type for fight in fights),
        "boarded": sum(fight.action.type == Board.type for fight in fights),
        "ships": len(fleet),
        "mods": sum(len(ship.mods) for ship in fleet),
        "cards": cards,
    }


def _habits(results: Sequence[SeatResult]) -> Iterator[Bar]:
    winners, others = ([one for one in results if one.winner is won] for won in (True, False))
    if winners and others:
        for fact, label in HABITS.items():
            ours, theirs = ([one.facts[fact] for one in side] for side in (winners, others))
            yield insights.mean_bar(label, ours, insights.plays_in(results), theirs, _("others"))


def _worth_of_a_card(result: SeatResult) -> float | None:
    return result.score / result.facts["cards"] if result.score and result.facts["cards"] else None
