"""Adds headers that tell the service worker which release answered, and which pages it may cache."""

import re

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token

from assistant.tables.models import Table
from assistant.web.htmx import is_htmx
from assistant.web.middleware import View
from assistant.web.prepared_queries import PreparedQuery
from assistant.web.release import release

RELEASE = "Tableside-Release"
KEEP = "Tableside-Keep"  # Its value is the group that the page belongs to.
NO_GROUP = "-"

_CACHEABLE_PATHS = re.compile(
    r"/(games|join|offline(/table/[^/]+)?|(rules|how-to-play)/[^/]+|t/[^/]+/(tools)?)?"
    r"|/g/[^/]+/(shelf|new/[^/]+|(history|plays|players|games)(/.*)?)?"
)
# An old copy of a form that edits something could be saved over newer data.
_EDIT_PAGES = re.compile(r"/(new|add|edit|merge|import|export)/?$")
_SECRET_LINK = re.compile(rb"/j/[\w-]{22}|class=\"qr\"")

_group_of = PreparedQuery(lambda table: Table.objects.filter(id=table).values_list("group"))


def mark_responses(view: View) -> View:
    this_release = release()  # Read at the start, since the files can change under a running server.

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        response[RELEASE] = this_release
        if _is_cacheable(request, response):
            response[KEEP] = group = _group(request)
            if group != NO_GROUP:
                get_token(request)  # Otherwise a background fetch could set a second CSRF cookie.
        return response

    return middleware


def _is_cacheable(request: HttpRequest, response: HttpResponse) -> bool:
    return bool(
        request.method == "GET"
        and response.status_code == 200
        and not (is_htmx(request) or response.streaming or response.has_header("Content-Disposition"))
        and response.get("Content-Type", "").startswith("text/html")
        and _CACHEABLE_PATHS.fullmatch(request.path)
        and not _EDIT_PAGES.search(request.path)
        and not _SECRET_LINK.search(response.content)
    )


def _group(request: HttpRequest) -> str:
    named = request.resolver_match.kwargs if request.resolver_match else {}
    tables = _group_of.rows(named["table_id"]) if "table_id" in named else []
    return str(tables[0][0] if tables else named.get("group_id", NO_GROUP))
