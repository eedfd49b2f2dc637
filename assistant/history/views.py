"""The standings, a player's page, a title's page, and the announcements on a table's result page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from assistant.engine.i18n import _
from assistant.engine.insights import Bar, BarChart, rounded
from assistant.groups.access import Right
from assistant.groups.authentication import group_for, visitor_of
from assistant.groups.models import Player
from assistant.history import charts, insights, scores
from assistant.history.announcements import announce
from assistant.history.cache import history_of
from assistant.history.careers import career
from assistant.history.results import Kind, Result
from assistant.history.standings import MINIMUM_PLAYS_FROM, RankKey, Standing
from assistant.history.stats import BestScore
from assistant.history.summaries import ANONYMOUS, GameRow, Summary, main_record
from assistant.plays.models import Play, Title
from assistant.plays.set_up_links import set_up_url
from assistant.printing.print_request import usual_paper
from assistant.printing.stock import PAPERS
from assistant.tables.visits import Visit
from assistant.web.htmx import is_htmx

LATEST_PLAYS = 3
MAX_SEATS, MAX_ROLES = 12, 30


@dataclass(frozen=True)
class PlayerGame:
    line: GameRow
    row: Standing
    best: BestScore | None

    @property
    def is_champion(self) -> bool:
        return bool(self.line.champion and self.row.id in self.line.champion.players)


def _render(request: HttpRequest, template: str, summary: Summary, context: dict[str, Any]) -> HttpResponse:
    filters = summary.filters
    shared = {"group": summary.group, "summary": summary, "filters": filters, "problem": filters.rejection}
    return render(request, template, shared | context, status=filters.status_code)


@require_safe
def history(request: HttpRequest, group_id: str) -> HttpResponse:
    summary = Summary(group_for(request, group_id, Right.MEMBER), request.GET.dict())
    latest = [result.id for result in summary.history.latest(summary.scope, LATEST_PLAYS)]
    context = {
        "tab": "standings",
        "latest_plays": Play.objects.filter(id__in=latest).in_full(),
        "papers": PAPERS.values(),
        "paper": usual_paper(request),
    }
    return _render(request, "history/history.html", summary, context)


@require_safe
def player(request: HttpRequest, group_id: str, player_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    found = get_object_or_404(Player.with_merged, group=group, id=player_id)
    if found.merged_into_id:
        return redirect("player", group_id, found.merged_into_id)
    summary = Summary(group, request.GET.dict())
    placed = next((it for it in summary.placed if it.row.id == player_id), None)
    context = _career_context(summary, found) if placed else {}
    is_host = visitor_of(request).may(Right.HOST, group_id)
    context |= {"player": found, "name": summary.name(found.id), "placed": placed, "is_host": is_host}
    return _render(request, "history/player.html", summary, context)


def _career_context(summary: Summary, player: Player) -> dict[str, Any]:
    stats = summary.stats
    theirs = stats.derived(("career", player.id), lambda: career(stats.players[player.id]))
    games = [_player_game(line, player) for line in summary.game_rows if player.id in line.stats.players]
    context = {
        "career": theirs,
        "chart": charts.rating_chart(stats, {player.id: summary.name(player.id)}),
        "games": sorted(games, key=_best_game_key, reverse=True),
    }
    if not theirs:
        return context
    nemesis = theirs.nemesis(summary.retired)
    return context | {
        "form": [(snapshot, summary.titles.get(snapshot.result.title)) for snapshot in theirs.form],
        "streak": abs(theirs.form[-1].streak),
        "nemesis": nemesis and (summary.name(nemesis.rival), nemesis),
        "rivalries": [(summary.name(it.rival), it) for it in theirs.rivalries],
    }


def _best_game_key(game: PlayerGame) -> tuple[bool, RankKey, int]:
    return game.row.contests > 0, game.row.rank_key(MINIMUM_PLAYS_FROM), game.row.plays


def _player_game(line: GameRow, player: Player) -> PlayerGame:
    bests = (best for (holder, _), best in line.stats.personal_bests.items() if holder == player.id)
    return PlayerGame(line, Standing.of(player, line.stats.players[player.id]), main_record(bests))


@require_safe
def title(request: HttpRequest, group_id: str, title_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    found = get_object_or_404(Title.with_merged, group=group, id=title_id)
    if found.merged_into_id:
        return redirect("title", group_id, found.merged_into_id)
    unread = insights.backfill_facts(found)
    summary = Summary(group, request.GET.dict(), found)
    cache_key = ("title", unread, *summary.labels.items())
    cached = summary.stats.derived(cache_key, lambda: _title_context(summary, found))
    context = {"title": found, "unread": unread, "is_host": visitor_of(request).may(Right.HOST, group_id)}
    context["set_up_url"] = set_up_url(found)
    return _render(request, "history/title.html", summary, context | cached)


def _title_context(summary: Summary, title: Title) -> dict[str, Any]:
    results = summary.history.within(summary.scope)
    spreads = [
        {
            "spread": spread,
            "histogram": charts.histogram(spread.bins),
            "top": [(summary.side_of(it.entrant, it.result), it) for it in spread.top],
            "widest": (it := spread.widest_win) and summary.side_of(it.entrant, it.result),
        }
        for spread in scores.spreads(results)
    ]
    drawn = [charts.bar_chart(it) for it in insights.game_charts(title, results, summary.labels)]
    drawn += [
        charts.bar_chart(it, reaching=1) for it in (*_role_charts(title, results), _seat_chart(results))
    ]
    return {"spreads": spreads, "charts": [chart for chart in drawn if chart.bars]}


def _seat_chart(results: Sequence[Result]) -> BarChart:
    bars = [_wins_bar(_("Seat {seat}", seat=it.seat), it) for it in scores.seat_records(results)[:MAX_SEATS]]
    about = _("From the plays whose order of seats is known. The mark is what chance would give.")
    return BarChart(_("Wins by seat"), about, bars)


def _role_charts(title: Title, results: Sequence[Result]) -> list[BarChart]:
    contests = scores.role_records(it for it in results if it.is_contest)
    together = scores.role_records(it for it in results if it.kind is not Kind.COMPETITIVE)
    return [
        BarChart(
            _("Wins by role"),
            _("The most played roles come first. The mark is what chance would give."),
            [_wins_bar(title.term(it.role), it) for it in contests[:MAX_ROLES]],
        ),
        BarChart(
            _("Wins by role, against the game"),
            _("From co-operative and solo plays. The most played roles come first."),
            [_wins_bar(title.term(it.role), it) for it in together[:MAX_ROLES]],
        ),
    ]


def _wins_bar(label: str, record: scores.SeatRecord | scores.RoleRecord) -> Bar:
    rate, expected = record.wins / record.plays, record.expected_wins / record.plays
    if not expected:
        return Bar(label, rate, record.plays, f"{rate:.0%}", _("won {wins}", wins=record.wins))
    note = _(
        "won {wins}, chance {expected_wins}", wins=record.wins, expected_wins=rounded(record.expected_wins)
    )
    return Bar(label, rate, record.plays, f"{rate:.0%}", note, expected)


@require_safe
def records(request: HttpRequest, table_id: str) -> HttpResponse:
    """Loaded by the result page after it appears, so that the last move never waits for statistics."""
    visit = Visit.of(request, table_id, Right.REVIEW)
    context: dict[str, Any] = {"table": visit.table, "is_member": visit.may(Right.MEMBER)}
    group_history = history_of(visit.table.group_id)
    play = Play.objects.filter(table_id=table_id).counted().in_full().first()
    if play and (result := group_history.find(play.id)):
        names = defaultdict(lambda: ANONYMOUS, {seat.number: str(seat) for seat in play.seats.all()})
        retired = Player.objects.filter(group=play.group_id, retired=True).values_list("id", flat=True)
        announcements = announce(group_history, result, names, frozenset(retired))
        shown = announcements if context["is_member"] else announcements.for_guests()
        context |= {"play": play, "announcements": shown}
    template = "history/records.html" if is_htmx(request) else "history/records_page.html"
    return render(request, template, context)
