"""Fills in a page's forms and taps its buttons, as a browser with no scripts would."""

from html.parser import HTMLParser
from urllib.parse import urljoin


class Page(HTMLParser):
    def __init__(self, phone, response):
        super().__init__()
        self.phone, self.response, self.text = phone, response, response.text
        request = response.wsgi_request
        self.address, self.method = request.get_full_path(), request.method
        self._actions, self._fields, self._controls = {}, [], []
        self._form = self._control = self._select = None
        self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        attrs = {"form": self._form} | dict(attrs)
        if tag == "form":
            self._form = attrs.get("id", len(self._actions))
            self._actions[self._form] = attrs.get("action", "")
        elif tag == "select":
            self._select = attrs
        elif tag == "option" and "selected" in attrs:
            self._fields.append(self._select | {"value": attrs["value"]})
        elif tag == "input" and (attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs):
            self._fields.append(attrs)
        elif tag in ("a", "button"):
            self._control = attrs | {"words": ""}
            self._controls.append(self._control)

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag in ("a", "button"):
            self._control = None

    def handle_data(self, data):
        if self._control:
            self._control["words"] += data

    def values(self, name):
        return [field.get("value") or "" for field in self._fields if field.get("name") == name]

    def offers(self, words):
        return [control for control in self._controls if words in control["words"]]

    def tap(self, words, typed=None):
        """The page that follows the first link or button with these words."""
        control = self.offers(words)[0]
        if "href" in control:
            return visit(self.phone, urljoin(self.address, control["href"]))
        sent = {}
        for field in (*self._fields, control):
            if field["form"] == control["form"] and "name" in field:
                sent.setdefault(field["name"], []).append(field.get("value") or "")
        action = urljoin(self.address, control.get("formaction", self._actions[control["form"]]))
        return Page(self.phone, self.phone.post(action, sent | (typed or {}), follow=True))

    def reloaded(self):
        """What Back or Reload shows. Neither can fetch the answer to a POST."""
        assert self.method == "GET"
        return visit(self.phone, self.address)


def visit(phone, address):
    return Page(phone, phone.get(address, follow=True))
