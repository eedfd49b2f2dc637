"""A phone with scripts off, which sends only what the page's own buttons and forms hold."""

import re
from html import unescape
from html.parser import HTMLParser
from itertools import count

_ids = count(1)


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.status, self.html = response.status_code, response.text
        self.controls, self.inputs, self._open = [], [], None
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        if tag in ("button", "a"):
            self._open = {"text": "", **dict(attrs)}
            self.controls.append(self._open)
        elif tag == "input":
            self.inputs.append(dict(attrs))

    def handle_endtag(self, tag):
        if tag in ("button", "a"):
            self._open = None

    def handle_data(self, data):
        if self._open is not None:
            self._open["text"] += data

    def control(self, name):
        """The first with that #id, or whose label begins so."""
        for each in self.controls:
            if name == f"#{each.get('id')}" or each.get("aria-label", each["text"]).strip().startswith(name):
                return each
        raise AssertionError(f"The page has no {name}")

    def fields(self, **having):
        return {it["name"]: it.get("value", "") for it in self.inputs if having.items() <= it.items()}

    @property
    def news(self):
        return unescape(re.search(r'<p id="news"[^>]*>(.*?)</p>', self.html)[1])

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]+>", " ", self.html)).split())


class Presser:
    def __init__(self, client, table, seat=""):
        self.client, self.path, self.seat = client, table.get_absolute_url(), seat

    def open(self, sheet=""):
        return Page(self.client.get(f"{self.path}{sheet}?seat={self.seat}"))

    def follow(self, page, name):
        return Page(self.client.get(page.control(name)["href"]))

    def press(self, name, sheet=""):
        page = self.open(sheet)
        button, fields = page.control(name), page.fields(form="tap")
        if "data-dialog" in button:  # It asks first.
            button = next(each for each in page.controls if each.get("id") == f"{button['href'][1:]}-yes")
        assert "disabled" not in button
        screen = {key: value for key, value in fields.items() if key in ("seat", "step")}
        return self.send(screen | {button["name"]: button["value"]})

    def form_for(self, label):
        return self.follow(self.open("correct"), label)

    def save(self, form, **answers):
        typed = {f"entry.{name}": value for name, value in answers.items()}
        hidden = form.fields(type="hidden")
        return self.send({"action": hidden["action"], "entry": "", **typed})

    def correct(self, label, value):
        saved = self.save(self.form_for(label), value=value)
        assert saved.status == 200, saved.text

    def send(self, form):
        address = f"{self.path}act?seat={self.seat}"
        return Page(self.client.post(address, form | {"id": f"press-{next(_ids)}"}, follow=True))
