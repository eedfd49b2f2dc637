"""A period's standings and champions, as a PDF."""

from collections import Counter
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from assistant.engine.errors import Rejection
from assistant.groups.access import Right
from assistant.groups.authentication import group_for
from assistant.history.summaries import Summary, main_record
from assistant.printing import jobs
from assistant.printing.choices import one_of, read_bool, read_text
from assistant.printing.pdf_queue import RenderTask
from assistant.printing.print_request import usual_paper
from assistant.printing.stock import PAPERS, Paper
from assistant.web import errors

MAX_PLAYERS, MAX_GAMES, MAX_OTHERS = 60, 60, 20


@require_safe
def report(request: HttpRequest, group_id: str) -> HttpResponse:
    summary = Summary(group_for(request, group_id, Right.MEMBER), request.GET.dict())
    try:
        if summary.filters.rejection:
            raise summary.filters.rejection
        paper = one_of(PAPERS, read_text(request.GET, "paper") or usual_paper(request), "paper")
        render_html = partial(_render_html, summary, paper, ink_saver=read_bool(request.GET, "ink_saver"))
        made = jobs.render_cached(RenderTask(render_html()))
        if made.fontless:  # The report has no preview, so the warning goes on its first page.
            made = jobs.render_cached(RenderTask(render_html(lacks_fonts=True)))
    except Rejection as error:
        return errors.error_response(request, error.status, error.code, error.message)
    disposition = 'inline; filename="season-report.pdf"'
    return HttpResponse(made.content, "application/pdf", headers={"Content-Disposition": disposition})


def _render_html(summary: Summary, paper: Paper, *, ink_saver: bool, lacks_fonts: bool = False) -> str:
    lines = [(line, main_record(line.stats.records.values())) for line in summary.game_rows]
    titled = [
        (line, best, best and summary.names(best.holders)) for line, best in lines if line.champion or best
    ]
    others = [line for line, best in lines if not (line.champion or best)]
    championships = Counter(id for line, _ in lines if line.champion for id in line.champion.players)
    context = {
        "summary": summary,
        "paper": paper,
        "ink_saver": ink_saver,
        "lacks_fonts": lacks_fonts,
        "font_advice": jobs.FONT_ADVICE,
        "rows": [
            (it, summary.stats.players[it.row.id].latest, championships[it.row.id])
            for it in (summary.active + summary.former)[:MAX_PLAYERS]
        ],
        "games": titled[:MAX_GAMES],
        "is_cut": len(titled) > MAX_GAMES,
        "others": others[:MAX_OTHERS],
        "unlisted": len(others[MAX_OTHERS:]),
    }
    return render_to_string("history/season_report.html", context)
