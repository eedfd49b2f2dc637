"""Revoking a link by replacing it: a confirmation page, and then a page with the new link."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from assistant.engine.i18n import _
from assistant.groups.access import Right
from assistant.groups.authentication import group_for, visitor_of
from assistant.groups.links import link_for, link_for_display
from assistant.groups.models import LinkKind
from assistant.tables import revoke_links
from assistant.tables.revoke_links import ALL
from assistant.tables.visits import Visit

NAMES: dict[str, str] = {
    LinkKind.INVITATION: _("the invitation"),
    LinkKind.SHEET: _("the score link"),
    LinkKind.HOST: _("the host link"),
    LinkKind.GUEST: _("the guest link"),
    LinkKind.SCREEN: _("the big screen link"),
    LinkKind.WATCH: _("the watch link"),
    ALL: _("every link"),
}


@require_http_methods(["GET", "HEAD", "POST"])
def group_link(request: HttpRequest, group_id: str, kind: str) -> HttpResponse:
    group_for(request, group_id, Right.HOST)
    return _replace(request, group_id, "", kind, reverse("group", args=[group_id]))


@require_http_methods(["GET", "HEAD", "POST"])
def table_link(request: HttpRequest, table_id: str, kind: str) -> HttpResponse:
    table = Visit.of(request, table_id, Right.HOST).table
    return _replace(request, table.group_id, table.id, kind, table.get_absolute_url())


def _replace(request: HttpRequest, group_id: str, table_id: str, kind: str, back: str) -> HttpResponse:
    if not (kinds := revoke_links.replaced_with(kind, table_id)):
        raise Http404
    if request.method == "POST":
        revoke_links.replace_link(group_id, kind, table_id, host=visitor_of(request).id)
        return redirect(f"{request.path}?done")  # So that a reload does not replace it again.
    context: dict[str, object] = {"kind": kind, "name": NAMES[kind], "at_table": bool(table_id), "back": back}
    if "done" in request.GET:
        context["links"] = [link_for_display(request, link_for(group_id, each, table_id)) for each in kinds]
        return render(request, "pages/replaced.html", context)
    return render(request, "pages/replace_link.html", context | {"group_id": group_id})
