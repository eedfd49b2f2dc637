"""The print pages. Blank sheets are public, so a group is needed only for its own data."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from assistant.engine import limits, registry
from assistant.engine.editions import HOUSE
from assistant.engine.errors import Malformed, Rejection
from assistant.groups import services as groups
from assistant.groups.authentication import grant_link
from assistant.groups.creation import allow_new_group
from assistant.groups.links import link_for
from assistant.groups.models import Group, LinkKind
from assistant.printing import jobs, pdf_queue, print_page
from assistant.printing.choices import names, read_int
from assistant.printing.forms import AddLinkForm
from assistant.printing.print_request import PrintRequest, group_of
from assistant.web.database import write_transaction
from assistant.web.errors import error_response


def handle_rejections(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Turns a `Rejection` into an error page. An unknown game or item is a 404."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: str) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except Rejection as error:
            is_unknown = isinstance(error, Malformed) and error.field in ("game", "item")
            response = error_response(request, 404 if is_unknown else error.status, error.code, error.message)
            return _with_retry_after(response, error)

    return wrapper


def _with_retry_after(response: HttpResponse, error: Rejection) -> HttpResponse:
    if error.code == "busy":
        response["Retry-After"] = "5"
    return response


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    games = [(game, [item.title for item in game.printables.values()]) for game in registry.games()]
    return render(request, "printing/index.html", {"games": games, "group": group_of(request)})


@require_safe
@handle_rejections
def choose(request: HttpRequest, game: str, table_id: str = "") -> HttpResponse:
    """The print page. Its form is sent here and redirected, since a form cannot put a field in a path."""
    print_request = PrintRequest.of(request, game, table_id)
    if "item" in request.GET and "look" not in request.GET:
        return print_request.remember(
            redirect(print_request.url("print-pdf", print_request.job(request.GET["item"])))
        )
    context = print_page.form_context(print_request)
    if context.get("own_seat") and "seat" not in print_request.choices:
        context["chosen"]["seat"] = print_request.choices["seat"] = str(context["own_seat"])
    try:
        context |= print_page.preview_context(print_request, context["item"])
    except Rejection as error:
        context["problem"] = error
    return render(request, "printing/choose.html", context)


@require_POST
@handle_rejections
def add_link(request: HttpRequest, game: str) -> HttpResponse:
    """Turns the QR code on. It needs a group, so a new visitor gets one with the names on the sheets."""
    registry.find(game)
    group = group_of(request) or _create_group(request)
    choices = request.GET.copy()
    for name, value in {"group": group.id, "edition": HOUSE, "link": "on", "look": "1"}.items():
        choices[name] = value
    return redirect(reverse("print", args=[game], query=choices))


def _create_group(request: HttpRequest) -> Group:
    players = {name.casefold(): name for name in names(request.GET, limits.PLAYERS)}
    form = AddLinkForm(request.POST)
    form.full_clean()
    allow_new_group(request)
    with write_transaction():
        group = groups.create_group(time_zone=form.cleaned_data["time_zone"])
        groups.find_players(group.id, list(players.values()), "name")
        grant_link(request, link_for(group.id, LinkKind.HOST))
    return group


@require_safe
def preview(request: HttpRequest, game: str) -> HttpResponse:
    """The print page's preview fragment. Its image is rendered and cached before the fragment is sent."""
    try:
        print_request = PrintRequest.of(request, game)
        context = print_page.preview_context(print_request, request.GET.get("item", ""))
        context["warning"] = jobs.font_warning(jobs.preview(context["job"], context["page"]))
    except Rejection as error:
        failed = render(request, "printing/preview.html", {"problem": error}, status=error.status)
        return _with_retry_after(failed, error)
    return print_request.remember(render(request, "printing/preview.html", context | {"is_ready": True}))


@require_safe
@handle_rejections
def png(request: HttpRequest, game: str, item: str) -> HttpResponse:
    job = PrintRequest.of(request, game).job(item)
    image = jobs.preview(job, read_int(request.GET, "page", limits.LARGEST_NUMBER))
    return HttpResponse(image.content, "image/png")


@require_safe
@handle_rejections
def pdf(request: HttpRequest, game: str, item: str) -> HttpResponse:
    job = PrintRequest.of(request, game).job(item)
    with pdf_queue.track_progress(request.GET.get("ticket", "")) as report:
        document = jobs.make(job, report)
    disposition = f'inline; filename="{job.file_name}"'
    return HttpResponse(document.content, "application/pdf", headers={"Content-Disposition": disposition})


@require_safe
def progress(request: HttpRequest, ticket: str) -> HttpResponse:
    return JsonResponse(pdf_queue.progress_of(ticket))
