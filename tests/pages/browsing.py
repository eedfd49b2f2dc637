"""Fills in a page's forms and taps its buttons, as a browser with no scripts would."""

from copy import copy
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from html.parser import HTMLParser
from urllib.parse import urljoin

KEPT_TAGS = ("a", "button", "dialog", "form", "input", "option", "p", "select", "textarea")


@dataclass
class Element:
    tag: str
    attrs: dict
    form: "Element | None"  # These two are the innermost that hold it.
    dialog: "Element | None"
    text: str = ""

    def is_called(self, name):
        """By its #id, or its whole text or aria-label, in which * stands for anything."""
        if name.startswith("#"):
            return self.attrs.get("id") == name[1:]
        labels = (" ".join(self.text.split()), self.attrs.get("aria-label", ""))
        return any(fnmatchcase(label, name) for label in labels)


class Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.texts, self._open = [], [], []
        self._is_inert = False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self._is_inert |= tag == "template"
        if self._is_inert or tag not in KEPT_TAGS:
            return
        attrs, around = dict(attrs), {each.tag: each for each in self._open}
        if tag == "option":
            if "selected" in attrs:
                around["select"].attrs["value"] = attrs["value"]
            return
        self.elements.append(Element(tag, attrs, around.get("form"), around.get("dialog")))
        if tag != "input":
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        self._is_inert &= tag != "template"
        if self._open and self._open[-1].tag == tag:
            closed = self._open.pop()
            if tag == "textarea":
                closed.attrs["value"] = closed.text.replace("\n", "\r\n")

    def handle_data(self, data):
        self.texts.append(data)
        for each in self._open:
            each.text += data


class Page:
    """One answer from the server. A tap gives a new page, so an old one can still be tapped."""

    def __init__(self, phone, response):
        self.phone, self.response = phone, response
        self.status, self.html = response.status_code, response.text
        self.address, self.method = response.wsgi_request.get_full_path(), response.wsgi_request.method
        self._dialog = None

    @cached_property
    def _parsed(self):
        return Parser(self.html)

    @property
    def text(self):
        return " ".join(" ".join(self._parsed.texts).split())

    @property
    def question(self):
        """What the open confirmation dialog says, or nothing if none is open."""
        return self.by_id(self._dialog.attrs["aria-describedby"]).text if self._dialog else ""

    def by_id(self, id):
        [found] = (each for each in self._parsed.elements if each.attrs.get("id") == id)
        return found

    def controls(self, name):
        """The links and buttons so called, in closed dialogs too."""
        return [
            each for each in self._parsed.elements if each.tag in ("a", "button") and each.is_called(name)
        ]

    def control(self, name):
        """The only one within reach: in the open dialog, or else on the page or in its menu."""
        if self._dialog:
            found = [each for each in self.controls(name) if each.dialog is self._dialog]
        else:
            found = [
                each for each in self.controls(name) if not each.dialog or each.dialog.is_called("#menu")
            ]
        assert len(found) == 1, f"{self.address} has {len(found)} controls called {name!r}"
        return found[0]

    def fields(self, button=None):
        """The values under each name, on the page or in this button's form. An unticked box has none."""
        form, fields = button and self._form_of(button), {}
        for each in self._parsed.elements:
            attrs = each.attrs
            is_field = each.tag in ("input", "select", "textarea") or each is button
            if is_field and "name" in attrs and (not button or self._form_of(each) is form):
                values = fields.setdefault(attrs["name"], [])
                is_unticked = attrs.get("type") in ("radio", "checkbox") and "checked" not in attrs
                if not is_unticked and (each.tag != "select" or "value" in attrs):
                    values.append(attrs.get("value") or "")
        return fields

    def values(self, name):
        return self.fields().get(name, [])

    def tap(self, name, typed=None, follow=True):
        """Follows a link, opens a confirmation dialog (tap its answer next), or submits a form."""
        control = self.control(name)
        if control.tag == "button":
            return self.submit(control, typed, follow)
        if "data-dialog" not in control.attrs:
            return visit(self.phone, urljoin(self.address, control.attrs["href"]))
        asking = copy(self)
        asking._dialog = self.by_id(control.attrs["href"].removeprefix("#"))
        return asking

    def submit(self, button, typed=None, follow=True):
        """Posts the button's form, with `typed` in place of what it holds under those names."""
        assert "disabled" not in button.attrs
        action = button.attrs.get("formaction", self._form_of(button).attrs.get("action", ""))
        return post(self.phone, urljoin(self.address, action), self.fields(button) | (typed or {}), follow)

    def reloaded(self):
        """What Back or Reload shows. Neither can fetch the answer to a POST."""
        assert self.method == "GET"
        return visit(self.phone, self.address)

    def _form_of(self, element):
        return self.by_id(element.attrs["form"]) if "form" in element.attrs else element.form


def visit(phone, address):
    return Page(phone, phone.get(address, follow=True))


def post(phone, address, fields, follow=True):
    return Page(phone, phone.post(address, fields, follow=follow))
