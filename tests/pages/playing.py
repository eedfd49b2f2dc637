"""Plays at a table through its pages, for the tests of undoing, coming back and correcting."""

from uuid import uuid4

from assistant.engine import bots, registry
from assistant.tables import timeline_cache
from tests.pages.browsing import post, visit
from tests.tables.tapping import tap

NAMES = ["Ana", "Ben", "Cy"]
TRACKED = [game.slug for game in registry.games() if "track" in game.modes]


class Player:
    """A phone at one seat, which loads the table afresh for each tap."""

    def __init__(self, phone, table, seat):
        self.phone, self.path, self.seat = phone, table.get_absolute_url(), seat

    def open(self, sheet=""):
        return visit(self.phone, f"{self.path}{sheet}?seat={self.seat}")

    def press(self, name, sheet=""):
        return self.open(sheet).tap(name)

    def send(self, fields):
        return post(self.phone, f"{self.path}act?seat={self.seat}", fields | {"id": uuid4().hex})

    def form_for(self, label):
        return self.press(f"{label}*", "correct")

    def correct(self, label, value):
        saved = save(self.form_for(label), value=value)
        assert saved.status == 200, saved.text


def save(form, **answers):
    """Clears the form, and saves it with these answers alone."""
    cleared = {name: [] for name in form.fields() if name.startswith("entry.")}
    return form.tap("#save", cleared | {f"entry.{name}": value for name, value in answers.items()})


def news_on(page):
    return page.by_id("news").text


def now(table):
    table.refresh_from_db()
    return timeline_cache.timeline_of(table).position


def play(table, until):
    """Bots play, for a number of moves or up to a position."""
    for number, (action, after) in enumerate(bots.play_out(now(table), bots.sensible, 1), 1):
        tap(table, action.type, action.seat, **action.args)
        if until(after) if callable(until) else number == until:
            return


def correct(table, seat, **values):
    for field, value in values.items():
        tap(table, "correct", seat, field=field, value=value)
