"""Copies a box's values into the table's forms, as its owner would. The house's stand in for them."""

from playwright.sync_api import expect

from assistant.games.voyage.edition import HOUSE, cell_at
from assistant.games.voyage.edition_forms import VoyageComponents


def open_form(phone, control="#open-sheet"):
    phone.touch(control)
    expect(phone("#sheet .entry:not([inert])")).to_be_visible()


def open_whole(phone, control):
    """Opens a whole value's form, from the list of the box's values."""
    phone.menu("Correct")
    phone.touch("A card or board")
    expect(phone("#sheet .parts").first).to_be_visible()
    open_form(
        phone,
        phone(f"#sheet {control}")
        if control[0] == "#"
        else phone("#sheet .part").filter(has_text=control).first,
    )


def save(phone):
    phone.touch("#save")
    expect(phone("#sheet")).to_be_hidden()
    phone.settle()


def confirm(phone):
    """Ticks the box by which a form that looks untouched is meant."""
    press(phone, phone('[name="entry.confirmed"][value="yes"]'))


def fill_in(phone, path):
    value, kind = VoyageComponents().read(HOUSE, path), path.split(".")
    if kind[0] == "ports" and kind[-1] in ("instant", "income", "effect"):
        tap_icons(phone, "effect", value)
    elif kind[0] == "ports":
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


def answer(phone, path, keys):
    """Presses the keys of a question that is asked in place. With none, it takes the value's form."""
    for key in keys:
        phone.tap(phone(f"#{key.id}"))
    if not keys:
        open_form(phone, "#open-sheet" if path.endswith("grid") else f"#form-{path.replace('.', '-')}")
        fill_in(phone, path)
        save(phone)
