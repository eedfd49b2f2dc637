"""`make screenshots`: every screen at 360×640, light and dark, to be looked at. Also the README's picture."""

import argparse
import io
import os
import re
import tempfile
from pathlib import Path

import django
from PIL import Image
from playwright.sync_api import expect

# ruff: noqa: E402
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()  # Before the tours, which import models and need the games registered.

from tests.browser import (
    carrrds_tour,
    guilds_tour,
    history_tour,
    hosting_tour,
    offline_tour,
    pads_tour,
    plays_tour,
    saturn_tour,
    scanning_tour,
    sharing_tour,
    shelf_tour,
    shiprace_tour,
    studio_tour,
    teaching_tour,
    tools_tour,
    transfer_tour,
)
from tests.browser.entering import fill_in, open_form, open_whole, save
from tests.browser.phones import Phone, chromium
from tests.browser.racing import caught_up
from tests.browser.tables import Laid
from tests.games.voyage.teaching import taught
from tests.serving import Server

NAMES = ["Ana", "Ben", "Zoë"]
README_PICTURE = (
    ("light", "adventure"),
    ("dark", "shiprace-bonus"),
    ("light", "saturn-shop"),
    ("light", "carrrds-whose"),
    ("light", "pad-rounds-typing"),
)
GUTTER = 32


def first_evening(phone, server):
    phone.open("/")
    yield "first-visit"
    phone.tap("Era of Voyage")
    yield "set-up"
    phone.start("Era of Voyage", NAMES, edition="House edition")
    yield "destination"
    phone.touch("Menu")
    yield "menu"
    phone.touch("#menu [data-close]")
    for sheet in ("Invite", "Players"):
        phone.menu(sheet)
        expect(phone("#sheet-title")).to_have_text(sheet)
        yield sheet.lower()
        phone.touch("#sheet [data-close]")
    for name, url in {
        "home": "/",
        "join": "/join",
        "rules": "/rules/voyage",
        "print": "/print/voyage",
    }.items():
        phone.open(url)
        yield name


def a_voyage(phone, server):
    table = Laid(server, "voyage", NAMES, seed=11, advisor=True)
    phone.open(table.url).connected()
    yield "who"
    phone.sit(table.group["url"] + f"?t={table.table['id']}", "Ana")
    moments = {
        "adventure": lambda sheet: sheet.phase == "adventure",
        "place": lambda sheet: sheet.phase == "place",
        "route": lambda sheet: sheet.phase == "route" and len(sheet.route) == 3 and not sheet.offers,
        "invest": lambda sheet: sheet.phase == "invest" and not sheet.offers,
    }
    for name, is_now in moments.items():
        table.let_bots_play(lambda at, is_now=is_now: at.state.round >= 6 and is_now(at.state.sheet(1)))
        expect(phone("#version")).to_have_value(str(table.now()["version"]))
        yield name
    phone.touch("#holdings")
    expect(phone("#sheet .track").first).to_be_visible()
    yield "ledger"
    phone.touch("#sheet [data-close]")
    phone.menu("Log")
    expect(phone(".log")).to_be_visible()
    yield "log"
    phone.touch("#sheet [data-close]")
    table.let_bots_play()
    expect(phone(".result-head")).to_be_visible()
    yield "result"
    phone.tap("History")
    yield "history"
    phone.open(Laid(server, "voyage", ["Ana"], cards="entered", side="back").url).connected()
    yield "destination-letters"


def score_pads(phone, server):
    table = Laid(server, "voyage", NAMES, "score")
    for seat, value in enumerate((24, 18, 15), 1):
        table.act(seat, "score", field="investment", value=value)
    phone.open(table.url).connected()
    phone.tap("#cell-2-bonus")
    phone.type("3+6+2")
    yield "keypad"
    phone.open(Laid(server, "scorepad", NAMES, pad="tally", name="Hot Potato").url).connected()
    phone.tap("Ben +5")
    phone.context.set_offline(True)
    phone.touch("Ana +1")
    expect(phone("#offline")).to_contain_text("1 tap")
    yield "tally-offline"
    phone.context.set_offline(False)
    phone.settle()


def own_box(phone, server):
    phone.open("/").tap("Era of Voyage")
    phone("[name=name]").first.fill("Ana")
    phone.tap("Start")
    yield "which-edition"
    phone.tap("Our box")
    yield "needs"
    side = "sides.front"
    forms = {
        "The map": f"{side}.grid",
        "The list of bonuses": f"{side}.lines",
        "The gold track": f"{side}.tracks.gold",
        "Port A": "ports.A",
    }
    for name, path in forms.items():
        open_whole(phone, name)
        yield f"enter-{path}-empty"
        fill_in(phone, path)
        yield f"enter-{path}"
        save(phone)
    yield "question"
    phone.tap("#mark-2petan")
    phone.tap("#answer-save")
    phone.tap("#u")
    phone.tap("#v")
    phone.tap("#v")
    yield "refusal"
    phone.touch("We play it differently")
    expect(phone("#sheet .values").first).to_be_visible()
    yield "correct"
    open_form(phone, "Gold held")
    yield "correct-gold"
    phone.open("/").tap("Your boxes")
    yield "editions"
    phone.tap("Our box")
    yield "edition"
    phone.tap("#portsa")
    yield "edition-value"
    phone.tap("Save")
    yield "edition-ports"
    phone.open("/").tap(phone(".tile").first)
    yield "set-up-again"


def questions(phone, server):
    """The first question of each kind in a first game of Era of Voyage."""
    game, seen = taught(seed=0, players=1).play(), set()
    table = Laid(server, "voyage", ["Ana"], edition="own", **game.options)
    phone.open(table.url).connected()
    for action in game.table.log:
        kind = "".join(re.findall(r"[a-z]{3,}", action.args.get("path", ""))[-1:])
        if kind and kind not in seen:
            seen.add(kind)
            caught_up(phone, table)
            yield f"question-{kind}"
        table.act(action.seat, action.type, **action.args)
    caught_up(phone, table)
    yield "question-result"


def big_screen(phone, server):
    table = Laid(server, "voyage", [*NAMES, "Dev"], seed=11)
    link = phone.open(table.url).link("Big screen")
    table.let_bots_play(lambda at: at.state.round == 6)
    phone.page.set_viewport_size({"width": 1280, "height": 720})
    phone.open(link).connected()
    yield "big-screen"
    table.let_bots_play()
    expect(phone(".result-head")).to_be_visible()
    yield "big-screen-result"


def side_by_side(pictures):
    width, height = pictures[0].size
    strip = Image.new("RGB", (len(pictures) * (width + GUTTER) + GUTTER, height + 2 * GUTTER), "#d8d4cc")
    for number, picture in enumerate(pictures):
        strip.paste(picture, (GUTTER + number * (width + GUTTER), GUTTER))
    return strip


TOURS = (
    first_evening,
    a_voyage,
    score_pads,
    own_box,
    questions,
    big_screen,
    saturn_tour.tour,
    shiprace_tour.tour,
    carrrds_tour.tour,
    guilds_tour.tour,
    hosting_tour.tour,
    pads_tour.tour,
    tools_tour.tour,
    offline_tour.tour,
    plays_tour.tour,
    plays_tour.replays,
    history_tour.tour,
    sharing_tour.tour,
    studio_tour.tour,
    studio_tour.on_a_laptop,
    transfer_tour.tour,
    shelf_tour.tour,
    scanning_tour.tour,
    teaching_tour.how_to_play,
    teaching_tour.practice,
    teaching_tour.meanings,
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--readme", action="store_true", help="also redraw docs/screens.png")
    parser.add_argument("only", nargs="*", help="take only the tours with one of these words in their name")
    args = parser.parse_args()
    tours = [
        it for it in TOURS if any(word in f"{it.__module__}.{it.__name__}" for word in args.only or [""])
    ]
    args.into.mkdir(parents=True, exist_ok=True)
    taken = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        chromium() as browser,
    ):
        for scheme in ("light", "dark"):
            for tour in tours:
                phone = Phone(browser, server.port, color_scheme=scheme, device_scale_factor=2)
                for name in tour(phone, server):
                    path = args.into / f"{scheme}-{name}.png"
                    taken[scheme, name] = Image.open(io.BytesIO(phone.page.screenshot(path=path)))
                phone.context.close()
    if args.readme:
        side_by_side([taken[key] for key in README_PICTURE]).quantize(255).save(
            "docs/screens.png", optimize=True
        )
    print(f"{len(taken)} screenshots are in {args.into}.")


if __name__ == "__main__":
    main()
