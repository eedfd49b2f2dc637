"""Listing, showing, building, importing and exporting score pads. Anybody may see the ready-made ones."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from assistant.engine.editions import Document, write_file
from assistant.engine.errors import Malformed, Rejection
from assistant.engine.pads.drafts import Draft
from assistant.engine.pads.pad import read_pad
from assistant.engine.pads.preview import preview
from assistant.engine.pads.translation import translated
from assistant.groups.access import Right
from assistant.groups.authentication import grant_link, group_for, visitor_of
from assistant.groups.creation import allow_new_group, refuse_if_closed
from assistant.groups.links import link_for
from assistant.groups.models import LinkKind
from assistant.groups.services import create_group
from assistant.pads import forms, services
from assistant.pads.builder import BuilderPage
from assistant.pads.models import SavedPad
from assistant.web import errors
from assistant.web.database import write_transaction
from assistant.web.form_state import carried_form, query_with_form, redirect_with_form
from assistant.web.forms import render_form


@require_http_methods(["GET", "HEAD", "POST"])
def pad_list(request: HttpRequest, group_id: str | None = None) -> HttpResponse:
    """Posting a file imports it, and `?q=` searches."""
    context, form = _authorised_context(request, group_id), forms.ImportPadForm.for_request(request)
    document: Document = {}
    if form.is_valid():
        with form.catching_rejections():
            document = services.uploaded(form.cleaned_data["file"])
            return redirect(_pad_url(_add(request, group_id, document, form.cleaned_data["time_zone"])))
    search = request.GET.get("q", "")
    pads = services.matching(services.pads_of(group_id), search)
    context |= {
        "search": search,
        "ours": [pad for pad in pads if not pad.is_ready_made],
        "ready_made": [pad for pad in pads if pad.is_ready_made],
        "mistake": forms.file_message(form.rejection, document) if form.rejection else "",
    }
    return render_form(request, "pads/pad_list.html", form, context)


@require_safe
def pad_detail(request: HttpRequest, slug: str, group_id: str | None = None) -> HttpResponse:
    context, saved = _authorised_context(request, group_id), pad_or_404(group_id, slug)
    context |= {
        "saved": saved,
        "preview": preview(context["game"], saved.pad, {}),
        "is_host": group_id and visitor_of(request).may(Right.HOST, group_id),
    }
    return render(request, "pads/pad_detail.html", context)


@require_safe
def export(request: HttpRequest, slug: str, group_id: str | None = None) -> HttpResponse:
    _authorised_context(request, group_id)
    headers = {"Content-Disposition": content_disposition_header(True, f"pad-{slug}.json")}
    content = write_file(pad_or_404(group_id, slug).document)
    return HttpResponse(content, "application/json; charset=utf-8", headers=headers)


@require_POST
def delete(request: HttpRequest, slug: str, group_id: str | None = None) -> HttpResponse:
    _authorised_context(request, group_id, Right.HOST)
    try:
        services.delete(pad_or_404(group_id, slug))
    except Rejection as problem:
        return errors.error_response(request, problem.status, problem.code, problem.message)
    return redirect(pad_list_url(group_id))


@require_http_methods(["GET", "HEAD", "POST"])
@refuse_if_closed
def builder(request: HttpRequest, group_id: str | None = None, slug: str | None = None) -> HttpResponse:
    """Builds a new pad, optionally `?from=` another or with a `?name=`. With a slug, edits a saved one."""
    context = _authorised_context(request, group_id)
    saved = context["saved"] = pad_or_404(group_id, slug) if slug else None
    is_post = request.method == "POST"
    form = forms.BuilderForm(request.POST if is_post else carried_form(request) or None)
    if not form.is_valid():  # Unbound, so the builder has just been opened.
        model = saved or (pad_or_404(group_id, request.GET["from"]) if "from" in request.GET else None)
        draft = (
            Draft.of(read_pad(translated(model.document)))
            if model
            else Draft(name=request.GET.get("name", ""))
        )
        context["copy_of"] = request.GET.get("from", "")
        return _render_builder(request, form, context, BuilderPage(draft, open_row=None if model else 0))
    context["copy_of"] = form.cleaned_data["copy_of"]
    command = form.cleaned_data["do"]
    if is_post and command in ("save", "play"):
        return _save_draft(request, form, context, group_id, saved)
    if is_post and (response := redirect_with_form(request)):
        return response
    return _render_builder(request, form, context, BuilderPage.after(command, form))


@require_POST
def builder_preview(request: HttpRequest, group_id: str | None = None) -> HttpResponse:
    """The parts of the builder's page that htmx updates while the user types."""
    form = forms.BuilderForm(request.POST)
    context = _authorised_context(request, group_id)
    context |= {"page": BuilderPage.after("", form), "query": query_with_form(request)}
    return render(request, "pads/live.html", context)


def pad_or_404(group_id: str | None, slug: str) -> SavedPad:
    try:
        return services.find(group_id, slug)
    except Malformed:
        raise Http404 from None


def pad_list_url(group_id: str | None) -> str:
    return reverse("pads", args=[group_id] if group_id else [])


def _pad_url(saved: SavedPad) -> str:
    return f"{pad_list_url(saved.group_id)}{saved.slug}/"


def _new_table_url(group_id: str | None) -> str:
    slug = services.pad_game().slug
    return reverse("new_table", args=[group_id, slug]) if group_id else reverse("first_table", args=[slug])


def _authorised_context(
    request: HttpRequest, group_id: str | None, right: Right = Right.MEMBER
) -> dict[str, Any]:
    """Checks the visitor's right in the group, if there is one, and returns what all these pages need."""
    return {
        "game": services.pad_game(),
        "group": group_for(request, group_id, right) if group_id else None,
        "list_url": pad_list_url(group_id),
        "new_table_url": _new_table_url(group_id),
    }


def _add(request: HttpRequest, group_id: str | None, document: Document, time_zone: str) -> SavedPad:
    """Saves a new pad. On a first visit, also creates a group with this phone as its host."""
    if group_id:
        return services.add(group_id, document)
    allow_new_group(request)
    with write_transaction():
        group = create_group(time_zone=time_zone)
        saved = services.add(group.id, document)
        grant_link(request, link_for(group.id, LinkKind.HOST))
    return saved


def _save_draft(
    request: HttpRequest,
    form: forms.BuilderForm,
    context: dict[str, Any],
    group_id: str | None,
    saved: SavedPad | None,
) -> HttpResponse:
    draft = form.draft.tidied()
    original = services.original_of(group_id, saved, form.cleaned_data["copy_of"])
    with form.catching_rejections():
        document = (draft.as_copy_of(original.pad) if original else draft).document()
        if saved:
            saved = services.change(saved, document)
        else:
            saved = _add(request, group_id, document, form.cleaned_data["time_zone"])
        if form.cleaned_data["do"] == "play":
            return redirect(f"{_new_table_url(saved.group_id)}?pad={saved.slug}")
        return redirect(_pad_url(saved))
    page = BuilderPage(draft, form.trial, form.examples, rejection=form.rejection)
    return _render_builder(request, form, context, page)


def _render_builder(
    request: HttpRequest, form: forms.BuilderForm, context: dict[str, Any], page: BuilderPage
) -> HttpResponse:
    return render_form(request, "pads/builder.html", form, context | {"page": page})
