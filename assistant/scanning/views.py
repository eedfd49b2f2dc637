"""The page behind a sheet's code, and sending and reviewing a photo of a sheet."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from assistant.engine.i18n import _
from assistant.engine.paper import Box
from assistant.groups.access import Right, authorise
from assistant.groups.authentication import group_for, visitor_of
from assistant.groups.links import admit_to_table
from assistant.groups.models import Group
from assistant.printing.links import find_page
from assistant.printing.sheet_pages import SheetPage
from assistant.scanning import checks, photo_reader, review, scores, services, uploads
from assistant.scanning.forms import PhotoForm, ReviewForm, SheetForm
from assistant.scanning.pictures import MARGIN, content_type_of
from assistant.scanning.uploads import Upload
from assistant.tables.models import Table
from assistant.web.database import write_transaction
from assistant.web.errors import error_response
from assistant.web.forms import render_form

MOST_KNOWN_PLAYERS = 200
RECENT_PAGES = 30
GONE = _("That photo has been deleted, as each is after an hour. Take it again.")


@require_http_methods(["GET", "HEAD", "POST"])
def sheet(request: HttpRequest, group_id: str, code: str) -> HttpResponse:
    group = group_for(request, group_id, Right.START_SCORING)
    form = SheetForm.for_request(request, group=group, page=_page_or_404(group, code))
    if form.is_valid():
        with form.catching_rejections(), write_transaction():
            return redirect(_save(request, form))
    context = {"code": code, "offers_totals": scores.can_be_totals_only(form.page)}
    return render_form(request, "scanning/sheet.html", form, _context(request, form) | context)


@require_http_methods(["GET", "HEAD", "POST"])
def photograph(request: HttpRequest, group_id: str) -> HttpResponse:
    group, form = group_for(request, group_id, Right.START_SCORING), PhotoForm.for_request(request)
    if form.is_valid():
        with form.catching_rejections():
            content = photo_reader.uploaded(form.cleaned_data["file"])
            upload = Upload(group.id, visitor_of(request).id)
            if photo_reader.is_installed():
                scan = photo_reader.reader.read(group.id, content)
                readings = checks.checked(scan.printed.page, scan.readings).values()
                upload, content = replace(upload, code=scan.printed.code, readings=(*readings,)), scan.picture
            else:
                upload = replace(
                    upload, code=form.data.get("code", ""), content_type=content_type_of(content)
                )
            return redirect("review_photo", group.id, uploads.keep(upload, content).id)
    context = {"group": group, "code": form.data.get("code", "")}
    return render_form(request, "scanning/photograph.html", form, context)


@require_http_methods(["GET", "HEAD", "POST"])
def review_photo(request: HttpRequest, group_id: str, upload_id: str) -> HttpResponse:
    """A POST saves only if `do` says so. Otherwise it shows the totals for the figures that were sent."""
    group = group_for(request, group_id, Right.START_SCORING)
    if not (upload := _upload(request, group_id, upload_id)):
        return error_response(request, 404, "not_found", GONE)
    if upload.saved_at:
        return redirect(upload.saved_at)
    if not (printed := find_page(group.id, upload.code or request.GET.get("code", "").strip().upper())):
        return _ask_which_sheet(request, group)
    form = ReviewForm.for_request(request, group=group, page=printed.page, readings=upload.readings)
    if form.is_valid() and form.data.get("do") == "save":
        with form.catching_rejections(), write_transaction():
            url = (uploads.find(upload.id) or upload).saved_at or _save(request, form)
            upload.mark_saved(url)
            return redirect(url)
    summary = review.summary(form)
    lines, corner = review.lines(form, summary.refused), printed.page.corners[2]
    context = _context(request, form) | {
        "upload": upload,
        "summary": summary,
        "doubtful": [line for line in lines if line.is_doubtful],
        "others": [line for line in lines if not line.is_doubtful],
        "frame": Box(-MARGIN, -MARGIN, corner.right + 2 * MARGIN, corner.bottom + 2 * MARGIN),
    }
    return render_form(request, "scanning/review.html", form, context)


@require_safe
def photo(request: HttpRequest, group_id: str, upload_id: str) -> HttpResponse:
    authorise(visitor_of(request), Right.START_SCORING, group_id)
    with suppress(FileNotFoundError):
        if upload := _upload(request, group_id, upload_id):
            return HttpResponse(upload.picture.read_bytes(), upload.content_type)
    raise Http404


@require_POST
def discard_photo(request: HttpRequest, group_id: str, upload_id: str) -> HttpResponse:
    authorise(visitor_of(request), Right.START_SCORING, group_id)
    if upload := _upload(request, group_id, upload_id):
        upload.discard()
    return redirect("photograph", group_id)


def _upload(request: HttpRequest, group_id: str, upload_id: str) -> Upload | None:
    uploads.delete_old()
    upload = uploads.find(upload_id)
    return (
        upload if upload and (upload.group_id, upload.phone) == (group_id, visitor_of(request).id) else None
    )


def _ask_which_sheet(request: HttpRequest, group: Group) -> HttpResponse:
    """For a photo that could not be read here, and so has not named its own page."""
    is_member = visitor_of(request).may(Right.MEMBER, group.id)
    recent = group.printed_pages.order_by("-id")[:RECENT_PAGES] if is_member else ()
    return render(
        request, "scanning/which_sheet.html", {"recent": recent, "is_unknown": "code" in request.GET}
    )


def _page_or_404(group: Group, code: str) -> SheetPage:
    if not (printed := find_page(group.id, code)):
        raise Http404
    return printed.page


def _save(request: HttpRequest, form: SheetForm) -> str:
    """Returns the table's URL, which for one player's sheet shows their seat."""
    filled = form.sheet()
    if table := form.chosen_table:
        _admit(request, table)
        authorise(visitor_of(request), Right.PLAY, table.group_id, table.id, table.stage)
    table, made = services.save(filled, table, visitor_of(request))
    _admit(request, table)
    seat = made.seats.get(form.page.seats[0]) if form.page.is_personal and form.page.seats else None
    return table.get_absolute_url() + (f"?seat={seat}" if seat else "")


def _admit(request: HttpRequest, table: Table) -> None:
    if not visitor_of(request).may(Right.PLAY, table.group_id, table.id):
        admit_to_table(request, table.group_id, table.id)


def _context(request: HttpRequest, form: SheetForm) -> dict[str, Any]:
    """Somebody with only the sheet's link is not shown the group's other players."""
    group, known = form.group, list(form.tonights_names)
    if visitor_of(request).may(Right.MEMBER, group.id):
        last = group.tables.order_by("created_at").last()
        known += [seat["name"] for seat in last.seats] if last else []
        known += group.players.filter(retired=False).values_list("name", flat=True)[:MOST_KNOWN_PLAYERS]
    page = form.page
    about = {"group": group, "page": page, "game": page.game, "shares_columns": scores.shares_columns(page)}
    return about | {"known": list(dict.fromkeys(known))}
