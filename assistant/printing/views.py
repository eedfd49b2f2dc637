"""Blank sheets are nobody's secret, so these pages need no group."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from assistant.engine import registry
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.game import HOUSE_NOTICE
from assistant.printing import jobs
from assistant.printing.stock import PAPERS, PLAIN
from assistant.web.errors import answer


@require_safe
def choose(request: HttpRequest, game: str) -> HttpResponse:
    """The form, which comes back here because a plain form cannot put its item in the address."""
    try:
        found = registry.find(game)
        if "item" in request.GET:
            return redirect(_address(jobs.read_job(found, request.GET["item"], request.GET)))
    except Rejection as error:
        return _refuse(request, error)
    context = {
        "game": found,
        "items": found.printables.values(),
        "papers": PAPERS.values(),
        "stocks": jobs.usable_stocks(found),
        "most_copies": jobs.MOST_COPIES,
        "house_notice": HOUSE_NOTICE if found.house_edition() else "",
    }
    return render(request, "printing/choose.html", context)


@require_safe
def pdf(request: HttpRequest, game: str, item: str) -> HttpResponse:
    try:
        content = jobs.make_pdf(jobs.read_job(registry.find(game), item, request.GET))
    except Rejection as error:
        return _refuse(request, error)
    disposition = f'inline; filename="{game}-{item}.pdf"'
    return HttpResponse(content, "application/pdf", headers={"Content-Disposition": disposition})


def _address(job: jobs.Job) -> str:
    query = {"paper": job.paper.name, "stock": job.stock.name if job.stock else PLAIN, "copies": job.copies}
    return reverse("print-pdf", args=[job.game.slug, job.item.name], query=query)


def _refuse(request: HttpRequest, error: Rejection) -> HttpResponse:
    unknown = isinstance(error, Malformed) and error.field in ("game", "item")
    response = answer(request, 404 if unknown else error.status, error.code, error.message)
    if error.code == "busy":
        response["Retry-After"] = "5"
    return response
