"""Reads a page's form and sends it back, as a browser with no scripts would."""

import re
from html import unescape
from html.parser import HTMLParser

from django.test import Client

from assistant.groups.links import link_for
from assistant.tables import timelines
from assistant.tables.models import Table


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.action, self.sent, self.offered, self._inside = None, {}, set(), False

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._inside = "data-entry" in given
            self.action = given.get("action") if self._inside else self.action
        if tag == "input" and self._inside:
            self.offered.add(given["name"])
            if given.get("type") not in ("radio", "checkbox") or "checked" in given:
                self.sent[given["name"]] = given.get("value") or ""

    def handle_endtag(self, tag):
        self._inside &= tag != "form"


def phone_with(group, link, table=None):
    phone = Client()
    phone.get(link_for(group.id, link, table.id if table else "").path)
    return phone


def save(phone, address, answers=None):
    """Opens the form at `address`, changes the `answers`, and taps Save."""
    form = _Fields()
    form.feed(phone.get(address).text)
    changed = {f"entry.{name}": value for name, value in (answers or {}).items()}
    assert changed.keys() <= form.offered
    return phone.post(form.action or address, form.sent | changed)


def tap(phone, address, button_id):
    """Taps one of a table's buttons."""
    page = phone.get(address).text
    name, value = re.search(rf"""id="{button_id}"[^>]* name="(\w+)" value=(["'])(.*?)\2""", page).group(1, 3)
    hidden = dict(re.findall(r'name="(id|seat|step)" value="([^"]*)"', page))
    return phone.post(address.partition("?")[0] + "act", hidden | {name: unescape(value)})


def problem_on(page):
    found = re.search(r'(?:id="problem"[^>]*>|class="notice-card">\s*<p>)([^<]*)', page.text)
    return unescape(found[1]).strip() if found else ""


def position_of(table):
    return timelines.timeline_of(Table.objects.get(id=table.id)).position
