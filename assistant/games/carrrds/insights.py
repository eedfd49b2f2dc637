"""Who wins their duels, who picks them, and which treasure goes with winning."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.engine import insights
from assistant.engine.i18n import _
from assistant.engine.insights import Bar, BarChart, Facts, Insights, SeatResult, Transition
from assistant.games.carrrds.rules import scoring
from assistant.games.carrrds.rules.state import Hunt


class CarrrdsInsights(Insights[Hunt]):
    def extract_facts(self, end: Hunt, deeds: Sequence[Transition[Hunt]]) -> Mapping[int, Facts]:
        duels = [
            (duel, verdict.winner)
            for step in deeds
            if (duel := step.before.duel) and not step.after.duel and (verdict := step.after.verdict)
        ]
        if not duels:  # The table may have recorded only the maps, so this is unknown and not zero.
            return {}
        return {
            seat: {
                "duels": sum(seat in (duel.asker, duel.defender) for duel, _ in duels),
                "duels_won": sum(seat == winner for _, winner in duels),
                "challenged": [duel.defender for duel, _ in duels if duel.asker == seat],
            }
            for seat in end.seats
        }

    def charts(self, showings: Sequence[SeatResult]) -> Iterator[BarChart]:
        duellists = insights.by_player(one for one in showings if one.facts.get("duels"))
        bars = (_duels(who.name, theirs) for who, theirs in duellists.items())
        yield BarChart(_("Duels won"), _("Of those that were tapped in."), insights.longest_first(bars))
        about = _("Duels in an average hunt between the two, by who asked for the piece.")
        yield BarChart(_("Who picks on whom"), about, insights.targeting_bars(showings, "challenged"))
        holders = {it.label: [one for one in showings if one.lines.get(it.name)] for it in scoring.FIELDS}
        prizes = (
            insights.share_bar(label, sum(one.winner for one in held), len(held), len(held))
            for label, held in holders.items()
            if held
        )
        about = _("How often its holder won the hunt.")
        yield BarChart(_("The treasure that wins"), about, insights.longest_first(prizes))


def _duels(name: str, results: Sequence[SeatResult]) -> Bar:
    won, fought = (sum(one.facts[fact] for one in results) for fact in ("duels_won", "duels"))
    return insights.share_bar(name, won, fought, len(results))
