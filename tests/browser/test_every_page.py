"""Walks the URL patterns, so that no page can be added that axe has not seen."""

import re
from pprint import pformat

import zxingcpp
from django.urls import get_resolver
from PIL import Image

from tests.browser import transfer_tour
from tests.browser.history_tour import Evenings
from tests.browser.holding import faults_each_way
from tests.browser.test_layout import NAMES
from tests.browser.test_photographs import photo_of_wingspan, send
from tests.serving import tableside
from tests.sweeps import FULL, sweep

NO_PAGES = re.compile(
    r"api/v1/|j/|\^go/|print/(progress|.*preview)|offline/(files|table)|.*(\.pdf|\.png|events|tools)$"
)
# In full, the tours of plays, figures, hosting and import put these before axe, with more on them than here.
TOURED = re.compile(
    r"/api/docs|.*/(plays(/new|/[^/]+(/edit|/replay)?)?|roster|time-zone|(players|games)/.+|replace|delete|import)$"
)
MORE = ("/nowhere", "/rules/scorepad", "/print/voyage", "/pads/new?from=sushi-go")
MORE_OF_A_GROUP = ("new/voyage", "new/scorepad", "editions/voyage/house/")
KIND_OF_ANSWER = """async (url) => {
    const { type, status, headers } = await fetch(url, { redirect: "manual" });
    const isHtml = type !== "opaqueredirect" && headers.get("Content-Type")?.includes("html");
    return isHtml && ![204, 405].includes(status) ? status : 0;
}"""
# Unless the tests are run in full, only these are also seen in the dark and held in every way.
IN_EVERY_MODE = re.compile(r".*/(history|new/voyage|scans/[^/]+|t/[^/]+/)$")


def routes(patterns, before=""):
    """Each with its view."""
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, before + str(each.pattern))
        elif not NO_PAGES.match(route := before + str(each.pattern)):
            yield route, each.callback


def addresses(group, host, photo):
    """One for each view that a group with two plays and a game under way can reach."""
    home, finished = f"/groups/{group.group['id']}", group.table["id"]
    group.let_bots_play()
    [play] = group.api(f"{home}/plays")[1]["results"]
    group.scored("M" * 60, {NAMES[0]: 7})
    voyage = group.next("voyage", NAMES).table["id"]
    guilds = group.next("guilds", NAMES).table["id"]
    transfer_tour.choose(
        host.open(f"/g/{group.group['id']}/transfer"), "old.csv", "Date,Game,Kit,Lu\n2023-05-12,Go,3,5"
    )
    host.tap("Import")
    [imported] = group.api(f"{home}/imports")[1]["results"]
    roster = host.open(f"/g/{group.group['id']}/roster").page.content()
    players, titles = (re.findall(rf"/{kind}/([\w-]+)/edit", roster) for kind in ("players", "games"))
    usual = {"group_id": group.group["id"], "table_id": voyage, "play_id": play["id"], "step": 9, "seat": 1}
    usual |= {"player_id": players[0], "title_id": titles[0], "import_id": imported["id"], "format": "csv"}
    usual |= {"game": "voyage", "key": "own", "slug": "sushi-go", "kind": "invitation"}
    send(host.open(f"/g/{group.group['id']}/"), photo)
    host.page.wait_for_url("**/scans/*", timeout=90_000)
    usual |= {"upload_id": host.page.url.split("/")[-1], "code": suffix_in(photo)}
    usual |= {"log": "start", "dialog": "details"}
    unusual = {
        "records": ({"table_id": finished}, ""),
        "move": ({"table_id": guilds}, "?seat=1&type=bids"),
        "details": ({}, "?seat=1"),
        "learn": ({}, "?path=ports.A"),
        "edit_value": ({}, "?path=ports.A"),
        "table_link": ({"kind": "guest"}, ""),
        "merge_players": ({}, f"?into={players[1]}"),
        "merge_titles": ({}, f"?into={titles[1]}"),
    }
    found = {}
    for route, view in routes(get_resolver().url_patterns):
        values, query = unusual.get(view.__name__, ({}, ""))
        found.setdefault(view, "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", route).format(**usual | values) + query)
    return [*found.values(), *(f"/g/{group.group['id']}/{page}" for page in MORE_OF_A_GROUP)]


def suffix_in(photo):
    return zxingcpp.read_barcodes(Image.open(photo))[0].text.split("=")[-1]


def faults_in_light_and_dark(phone):
    phone.page.emulate_media(color_scheme="dark")
    faults = phone.faults()
    phone.page.emulate_media(color_scheme="light")
    return faults + phone.faults()


def test_every_page_is_accessible_in_light_and_dark_and_fits_however_it_is_held(phone, server, tmp_path):
    group, host, found = Evenings(server, "voyage", NAMES[3:]), phone(), {}
    host.open(tableside("token", group.group["id"], data=server.data).stderr.split()[-1])
    walk = addresses(group, host, photo_of_wingspan(server, group.group, tmp_path, ()))
    answers = {url: status for url in walk if (status := host.page.evaluate(KIND_OF_ANSWER, url))}
    assert {url: status for url, status in answers.items() if status != 200} == {}
    assert len(answers) > 40
    pages = (*answers, *MORE)
    in_every_mode = sweep(pages, IN_EVERY_MODE.match)
    for url in pages:
        host.open(url)
        host.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
        if url in in_every_mode:
            faults = [] if FULL and TOURED.match(url) else faults_in_light_and_dark(host)
            faults += faults_each_way(host).items()
        else:
            faults = host.faults()
        if faults:
            found[url] = faults
    assert not found, pformat(found)
