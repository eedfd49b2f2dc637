"""A group's own page: its name, its links and its API tokens."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from assistant.engine.errors import Rejection
from assistant.groups.access import Right
from assistant.groups.links import link_for, shown
from assistant.groups.models import Group, LinkKind
from assistant.groups.requests import group_for
from assistant.groups.services import rename_group
from assistant.groups.visitors import issue_token, visitor_of


@require_safe
def manage(request: HttpRequest, group_id: str) -> HttpResponse:
    return _page(request, group_for(request, group_id, Right.MEMBER))


@require_POST
def rename(request: HttpRequest, group_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    try:
        rename_group(group, request.POST.get("name"))
    except Rejection as problem:
        return _page(request, group, problem=problem)
    return redirect("home", group_id)


@require_POST
def new_token(request: HttpRequest, group_id: str) -> HttpResponse:
    group = group_for(request, group_id, Right.HOST)
    return _page(request, group, token=issue_token(group))


def _page(
    request: HttpRequest, group: Group, problem: Rejection | None = None, token: str = ""
) -> HttpResponse:
    is_host = visitor_of(request).may(Right.HOST, group.id)
    kinds = [LinkKind.INVITATION, LinkKind.SHEET, *([LinkKind.HOST] if is_host else [])]
    context = {
        "group": group,
        "name": request.POST.get("name", group.name),
        "is_host": is_host,
        "links": [shown(request, link_for(group.id, kind)) for kind in kinds],
        "problem": problem,
        "token": token,
    }
    return render(request, "pages/group.html", context, status=problem.status if problem else 200)
