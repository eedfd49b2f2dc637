"""Prints sheets for a group, and stands in for the reader where only the review matters."""

import html
import re

from assistant.groups.authentication import visitor_of
from assistant.printing import links, sources
from assistant.scanning import checks, uploads
from assistant.scanning.readings import Reading

NAMES = ["Ana", "Ben", "Cy", "Di"]


def job(group, game, **choices):
    return sources.find(game, choices, group, origin="http://den.local").job("sheet", choices)


def printed(group, game, **choices):
    """The stored pages, without the cost of a PDF."""
    codes = (link.code.split()[-1] for link in job(group, game, **choices).page_links.values())
    return [links.find_page(group.id, code) for code in codes]


def url_of(page):
    return f"/g/{page.group_id}/sheets/{page.code}"


def readings(page, written):
    """`written` has a text or a Reading by (field, seat). A total or a tick for winning has the field ""."""
    given = (None if box.kind == "name" else written.get((box.field, box.seat)) for box in page.page.boxes)
    raw = [it if isinstance(it, Reading) else Reading(it or "", has_ink=bool(it)) for it in given]
    return checks.checked(page.page, raw)


def reviewed(client, page, written):
    """The review of a photo in which that was read."""
    phone = visitor_of(client.get(url_of(page)).wsgi_request).id
    upload = uploads.Upload(page.group_id, phone, page.code, tuple(readings(page, written).values()))
    return client.get(f"/g/{page.group_id}/scans/{uploads.keep(upload, b'picture').id}")


def submit(client, response, **changes):
    """Sends a page's form as a browser would. `name_1` stands for `name.1`."""
    data = {}
    for tag in re.findall(r"<input [^>]*name=[^>]*>", response.text):
        value = re.search(r' value="([^"]*)"', tag)
        if not re.search('type="(radio|checkbox|file)"', tag) or " checked" in tag:
            data.setdefault(re.search(r'name="([^"]*)"', tag)[1], []).append(
                html.unescape(value[1]) if value else "on"
            )
    changes = {re.sub(r"_(\d)", r".\1", name): value for name, value in changes.items()}
    return client.post(response.wsgi_request.get_full_path(), data | changes)
