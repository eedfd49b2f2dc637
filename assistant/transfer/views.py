"""The pages that upload, preview, import, undo, restore and export. A first import creates its group."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from assistant.engine.errors import Rejection
from assistant.engine.i18n import _
from assistant.groups.access import Right, authorise
from assistant.groups.authentication import grant_link, group_for, visitor_of
from assistant.groups.creation import allow_new_group
from assistant.groups.links import link_for
from assistant.groups.models import Group, LinkKind
from assistant.groups.services import adopt_time_zone, is_time_zone
from assistant.plays.models import Import, UndoArchive
from assistant.transfer import exporter, importer, uploads
from assistant.transfer.formats import limits
from assistant.transfer.formats.import_context import FileRejection, Unclear, Unreadable
from assistant.transfer.forms import ImportForm, layout_of
from assistant.transfer.import_plan import ImportPlan
from assistant.transfer.preview import Preview, Reading
from assistant.transfer.restore import restore_import
from assistant.transfer.undo import preview_undo, undo_import

IMPORTS_SHOWN = 20


@require_http_methods(["GET", "HEAD", "POST"])
def transfer(request: HttpRequest, group_id: str = "") -> HttpResponse:
    group = group_for(request, group_id, Right.MEMBER) if group_id else None
    if not group and not settings.TAKES_NEW_GROUPS:
        raise PermissionDenied(_("This server takes no new groups. Ask whoever runs it to import your file."))
    if request.method != "POST":
        uploads.sweep()
        return _page(request, group)
    form = ImportForm(request, group_id)
    if form.is_valid():
        if form.cleaned_data["do"] == "cancel":
            uploads.discard(group_id, form.cleaned_data["upload"])
            return redirect(request.path)
        with form.catching_rejections():
            return _preview_or_import(request, group, form)
    return _page(request, group, form.rejection)


@require_http_methods(["GET", "HEAD", "POST"])
def undo(request: HttpRequest, group_id: str, import_id: str) -> HttpResponse:
    record = _own_import(request, group_id, import_id)
    try:
        if request.method == "POST":
            undo_import(record)
        elif not record.undone_at:
            context = {"group": record.group, "record": record, "undo": preview_undo(record)}
            return render(request, "transfer/undo.html", context)
    except Rejection as problem:
        return _page(request, record.group, problem)
    return _redirect_to_page(group_id, done=record.id)


@require_POST
def restore(request: HttpRequest, group_id: str, import_id: str) -> HttpResponse:
    record = _own_import(request, group_id, import_id)
    try:
        outcome = restore_import(record, visitor_of(request).id)
    except Rejection as problem:
        return _page(request, record.group, problem)
    query = {"done": outcome.id} if outcome.id else {"restored": "1"}
    return _redirect_to_page(group_id, **query)


def _own_import(request: HttpRequest, group_id: str, import_id: str) -> Import:
    """Returns the import if the visitor is the host, or is the phone that imported it."""
    group, visitor = group_for(request, group_id, Right.MEMBER), visitor_of(request)
    record = get_object_or_404(group.imports.defer("changes"), id=import_id)
    if record.phone != visitor.id:
        authorise(visitor, Right.HOST, group_id)
    return record


@require_safe
def download(request: HttpRequest, group_id: str, format: str) -> StreamingHttpResponse:
    group = group_for(request, group_id, Right.MEMBER)
    if format not in exporter.FORMATS:
        raise Http404
    return as_download(exporter.export(group, format))


def as_download(file: exporter.File) -> StreamingHttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, file.name)}
    return StreamingHttpResponse(file.parts, content_type=file.content_type, headers=headers)


def _preview_or_import(request: HttpRequest, group: Group | None, form: ImportForm) -> HttpResponse:
    data = form.cleaned_data
    target = group or Group(time_zone=data["time_zone"] if is_time_zone(data["time_zone"]) else "")
    context = {
        "group": group,
        "tab": "transfer",
        "file_name": data["file_name"],
        "time_zone": data["time_zone"],
    }
    status = 200
    try:
        plan = importer.plan_import(target, data["content"], data["answers"], read=uploads.read)
    except FileRejection as rejection:  # There are no plays to show, but another answer may change that.
        if not rejection.context or not (isinstance(rejection, Unclear) or rejection.context.columns[1:]):
            raise
        shown = Reading(rejection.context, rejection.context.questions, rejection)
        status = 200 if isinstance(rejection, Unclear) else rejection.status
    else:
        shown = Preview(plan)
        if data["upload"] and data["do"] == "import" and not shown.is_open:
            return _import(request, plan, form)
    context["upload"] = data["upload"] or uploads.keep(form.group_id, data["content"])
    context |= {"preview": shown, "layout": layout_of(shown.answers)}
    return render(request, "transfer/preview.html", context, status=status)


def _import(request: HttpRequest, plan: ImportPlan, form: ImportForm) -> HttpResponse:
    data, is_new_group = form.cleaned_data, not form.group_id
    if is_new_group:
        allow_new_group(request)
    outcome = importer.apply_plan(plan, data["file_name"], visitor_of(request).id)
    adopt_time_zone(plan.group, data["time_zone"])
    if is_new_group:
        grant_link(request, link_for(plan.group.id, LinkKind.HOST))
    uploads.discard(form.group_id, data["upload"])
    return _redirect_to_page(plan.group.id, done=outcome.id or "")


def _redirect_to_page(group_id: str, **query: str) -> HttpResponse:
    return redirect(reverse("transfer", args=[group_id], query=query))


def _page(request: HttpRequest, group: Group | None, problem: Rejection | None = None) -> HttpResponse:
    visitor = visitor_of(request)
    records = Import.objects.filter(group=group).defer("changes")
    archives = UndoArchive.objects.filter(source__group=group).select_related("source")
    context = {
        "group": group,
        "tab": "transfer",
        "problem": problem,
        "rows": problem.problems if isinstance(problem, Unreadable) and problem.problems[1:] else [],
        "done": next((record for record in records if record.id == request.GET.get("done")), None),
        "imports": [record for record in records if not record.undone_at][:IMPORTS_SHOWN],
        "archives": archives.defer("document", "source__changes").order_by("-source__undone_at"),
        "phone": visitor.id,
        "is_host": group and visitor.may(Right.HOST, group.id),
        "megabytes": limits.IMPORT_BYTES // limits.MEGABYTE,
    }
    return render(request, "transfer/transfer.html", context, status=problem.status if problem else 200)
