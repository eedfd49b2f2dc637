"""Copies a box's values into the table's forms, as its owner would. The house's stand in for them."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from assistant.engine.editions import value_at
from assistant.games.voyage.edition import HOUSE, cell_at


def wanted(phone):
    """The path of the value that this phone is offered."""
    return parse_qs(urlsplit(phone("#open-sheet").get_attribute("href")).query)["path"][0]


def open_form(phone, control="#open-sheet"):
    phone.touch(control)
    expect(phone("#sheet .entry:not([inert])")).to_be_visible()


def save(phone):
    phone.touch("#save")
    expect(phone("#sheet")).to_be_hidden()
    phone.settle()


def confirm(phone):
    """Ticks the box by which a form that looks untouched is meant."""
    press(phone, phone('[name="entry.confirmed"][value="yes"]'))


def fill_in(phone, path):
    value, kind = value_at(HOUSE, path), path.split(".")
    if kind[0] == "ports":
        for name in ("instant", "income", "effect"):
            tap_icons(phone, name, value.get(name, {}))
        tap_icons(phone, "cost", {"gain": value["cost"]})
        choose(phone, "points", value["points"])
    elif kind[2] == "grid":
        choose(phone, "corner", cell_at(value["columns"] - 1, value["rows"] - 1))
        choose(phone, "start", value["start"])
        choose(phone, "destination", value["destination"])
    elif kind[2] == "lines":
        for number, line in enumerate(value):
            tap_icons(phone, f"discovery{number}", line["discovery"])
            choose(phone, f"bonus{number}", line["bonus"])
    elif kind[2] == "tracks":
        choose(phone, "length", value["length"])
        for number, milestone in enumerate(value["milestones"]):
            choose(phone, f"box{number}", milestone["box"])
            choose(phone, f"points{number}", milestone["points"])
    else:
        tap_icons(phone, "goods", {"gain": value})


def choose(phone, name, value):
    press(phone, phone(f'[name="entry.{name}"][value="{value}"]'))


def tap_icons(phone, name, effect):
    def icons(side):
        return [kind for kind, amount in effect.get(side, {}).items() for _ in range(amount)]

    special = [effect["special"].replace("_", "-")] if "special" in effect else []
    for icon in special or [*icons("pay"), *["arrow"] * ("pay" in effect), *icons("gain")]:
        press(phone, phone(f'.icons:has([name="entry.{name}"]) [data-icon="{icon}"]'))


def press(phone, key):
    """With no pause, since tapping one icon twice is meant."""
    phone.taps += 1
    key.tap()


def enter_together(*phones):
    """Enters all that the table waits for, with every phone's form open at once. Gives the taps by path."""
    taps = {}
    while phones[0]("#open-sheet").count():
        due = {wanted(phone): phone for phone in phones}
        began = {path: phone.taps for path, phone in due.items()}
        version = int(phones[0]("#version").input_value())
        for path, phone in due.items():
            open_form(phone)
            fill_in(phone, path)
        for path, phone in due.items():
            save(phone)
            taps[path] = phone.taps - began[path]
        for phone in phones:
            expect(phone("#version")).to_have_value(str(version + len(due)))
    return taps
