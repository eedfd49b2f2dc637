"""The service worker and its precache list, the offline pages, and the downloadable pack.

The pack is what "Make available offline" fetches: Pyodide, and the bundle of rules that it runs.
"""

import gzip
import json
from functools import cache

from csp.decorators import csp_update
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from assistant.engine import registry
from assistant.engine.i18n import language
from assistant.engine.ui.frame import Viewer
from assistant.groups.access import Right
from assistant.groups.authentication import group_for, visitor_of
from assistant.offline import precache, pyodide, sync
from assistant.offline.bundle import bundle
from assistant.offline.forms import OfflineTableForm
from assistant.tables.views import render_table
from assistant.tables.visits import Visit
from assistant.web.release import release

# Placeholders in a blank table's page. The service worker fills in a new table's values.
BLANK_PATH = "/t/NEW-TABLE/"
BLANK_GROUP = "NEW-GROUP"
BUNDLE = "rules.zip"


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with each release and language, which is how a browser knows to replace it."""
    files = [*precache.static_files().values(), reverse("away"), reverse("manifest"), reverse("rules_worker")]
    constants = f"const RELEASE = {json.dumps(release())};\nconst FILES = {json.dumps(files)};\n"
    constants += f"// Language: {language()}\n"
    return HttpResponse(
        constants + precache.script(precache.SERVICE_WORKER), content_type=precache.JAVASCRIPT
    )


@require_safe
def precache_list(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    tables = precache.open_tables(visitor)
    groups = visitor.group_ids[: precache.GROUPS] if "rules" in request.GET else []
    kits = [sync.kit_for(group, visitor.player_in(group)) for group in groups]
    pages = [*precache.pages_for(visitor, tables), *precache.pages_for_starting(kits)]
    return JsonResponse(
        {
            "release": release(),
            "groups": sorted({permit.group_id for permit in visitor.permits}),
            "home": reverse("home", args=visitor.group_ids[:1]) if visitor.group_ids else "",
            "pages": [{"url": page.url, "stamp": f"{page.stamp} {language()}"} for page in pages],
            "tables": [{"path": table.get_absolute_url(), "version": table.version} for table in tables],
            "kits": kits,
        }
    )


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/about.html", {"has_pack": _has_pack(), "any_game": registry.games()[0]})


@require_safe
def away(request: HttpRequest) -> HttpResponse:
    """Shown offline in place of a page that is not cached."""
    return render(request, "offline/away.html")


@require_safe
def blank_table(request: HttpRequest, slug: str) -> HttpResponse:
    """A table's page with no screen in it, cached for tables that are started offline."""
    if not (game := next((game for game in registry.games() if game.slug == slug), None)):
        raise Http404
    frame = {"title": game.name, "slug": slug, "viewer": Viewer(BLANK_PATH)}
    context = {"frame": frame, "game": game, "visit": {"table": {"group_id": BLANK_GROUP}}}
    return render(request, "tables/table.html", context)


@require_POST
def start_table(request: HttpRequest, table_id: str) -> HttpResponse:
    """Receives a table that was started offline. Its phone sends this before any of its taps."""
    form = OfflineTableForm(request.POST)
    group = group_for(request, form["group"].value() or "", Right.MEMBER)
    if form.is_valid():
        with form.catching_rejections():
            sync.receive_table(group, table_id, form.cleaned_data["set_up"])
    if form.errors:
        context = {"problem": form.rejection}
        return render(request, "offline/not_started.html", context, status=form.status_code)
    visit = Visit.of(request, table_id, Right.PLAY)
    return render_table(request, visit, visit.timeline)


def _has_pack() -> bool:
    return pyodide.is_installed(settings.DATA_DIR)


@require_safe
def pack_listing(request: HttpRequest) -> HttpResponse:
    """Lists the pack's files, each with its full `size` and the compressed size that is `sent`."""
    if not _has_pack():
        return JsonResponse({"files": []})
    versions = dict.fromkeys(pyodide.FILES, pyodide.VERSION) | {BUNDLE: release()}
    files = [
        {"name": name, "url": f"/offline/files/{version}/{name}", **_sizes(name)}
        for name, version in versions.items()
    ]
    return JsonResponse({"release": release(), "files": files})


@require_safe
def pack_file(request: HttpRequest, version: str, name: str) -> HttpResponse:
    """Read whole, because streaming to a slow phone would hold one of the server's few threads."""
    is_pyodide = name in pyodide.FILES and version == pyodide.VERSION
    if not (_has_pack() and (is_pyodide or (name, version) == (BUNDLE, release()))):
        raise Http404
    kind = pyodide.FILES.get(name, "application/zip")
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(gzip.decompress(_compressed(name)), content_type=kind)
    return HttpResponse(_compressed(name), content_type=kind, headers={"Content-Encoding": "gzip"})


@require_safe
@csp_update({"script-src": ["'self'", "'wasm-unsafe-eval'"]})
def rules_worker(request: HttpRequest) -> HttpResponse:
    """A worker has its own response's security policy, so only it is allowed WebAssembly, and no page."""
    return HttpResponse(precache.script(precache.RULES_WORKER), content_type=precache.JAVASCRIPT)


def _compressed(name: str) -> bytes:
    return (
        _compressed_bundle() if name == BUNDLE else pyodide.compressed(settings.DATA_DIR, name).read_bytes()
    )


@cache
def _compressed_bundle() -> bytes:
    return gzip.compress(bundle(), 6, mtime=0)


def _sizes(name: str) -> dict[str, int]:
    packed = _compressed(name)
    return {"sent": len(packed), "size": int.from_bytes(packed[-4:], "little")}  # From gzip's trailer.
