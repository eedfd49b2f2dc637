"""Whole games with no server, on the same Python rules in Pyodide."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import offline_tour
from tests.browser.installing import STARTING_MS, make_available, member, reopen, secure, until, warm
from tests.browser.racing import CREW, RACE, put
from tests.browser.sailing import next_control
from tests.browser.tables import Laid
from tests.browser.test_outbox import STORED
from tests.recorded.test_recorded_logs import RECORDS
from tests.serving import Server, add_offline_pack
from tests.sweeps import FULL, sweep

ASK = """async ([name, args]) => {
    const files = (await (await fetch("/service-worker.js")).text()).match(/"[^"]*"/g);
    const { ask } = await import(JSON.parse(files.find((file) => file.includes("/offline/rules."))));
    return ask(name, args);
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since it is stopped."""
    with Server(add_offline_pack(tmp_path_factory.mktemp("packed") / "data")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def result_on(phone):
    expect(phone(".result-head")).to_be_visible()
    names, scores = (phone(f".finisher-head {part}").all_inner_texts() for part in ("bdi", ".score"))
    return dict(zip(names, scores, strict=True))


def sail_to_the_end(phone):
    while control := next_control(phone):
        version = phone("#version").input_value()
        phone(control).dispatch_event("click")
        until(phone, "(old) => document.getElementById('version').value !== old", version)


def a_voyage(ana):
    ana.touch(ana(".person:has-text('Ana') input"))
    ana.touch("Start")
    ana.touch("House edition")
    warm(ana).tap(next_control(ana))
    sail_to_the_end(ana)
    result = result_on(ana)
    assert int(result["Ana"]) > 0
    return result


def a_race(ana):
    for name in ("Ana", "Ben"):  # They are at a running table, so neither is ticked.
        ana.touch(ana(f".person:has-text('{name}') input"))
    ana("[name=name]").last.fill("ana")
    ana.touch("Start")
    assert ana.faults() == []
    ana.touch("House edition")
    expect(ana(".problem")).to_contain_text("Ana is there twice", timeout=STARTING_MS)
    ana("[name=name]").first.fill(CREW[2])
    ana.touch("Start")
    ana.touch("House edition")
    warm(ana)
    assert ana.faults() == []
    expect(ana("#offline")).to_have_text("No connection. Playing on this phone. 1 tap is kept for later.")
    for version, (_, taps, _) in enumerate(RACE if FULL else RACE[:4], 1):
        if version == 9:
            ana.page.reload()
            expect(ana("#version")).to_have_value("8")
            warm(ana)
        for control in taps:
            ana.tap(control)
        expect(ana("#version")).to_have_value(str(version))
    if not FULL:
        ana.menu("End now")
    result = result_on(ana)
    assert result == dict(zip(CREW, map(str, RACE[version - 1][2]), strict=False))
    ana.menu("Log")
    expect(ana(".log li").last).to_contain_text("Ana")
    return result


def test_with_the_server_stopped_it_opens_cold_and_plays_whole_games(phone, server):
    games = dict(sweep([("Era of Voyage", a_voyage), ("ShipRace", a_race)], [("ShipRace", a_race)]))
    table, results = Laid(server, "scorepad"), {}
    ana = make_available(member(phone(), table))
    assert ana.faults() == []
    server.stop()
    try:
        for game, play in games.items():
            reopen(ana).tap(game)
            results[game] = play(ana)
        expect(reopen(ana)("#backlog a")).to_contain_text(list(games))
    finally:
        server.start()
    until(ana, f"async () => await ({STORED})() === 0")
    plays = table.api(f"/groups/{table.group['id']}/plays")[1]["results"]
    in_history = {play["game"]: {p["name"]: str(p["score"]) for p in play["players"]} for play in plays}
    assert in_history == results


def test_a_game_of_the_groups_starts_from_home_with_no_server_and_keeps_its_roles(phone, link, lay):
    table = lay("scorepad", name="Short Walk", wins="lowest")
    ana = member(phone(link.port), table)
    table.act(None, "finish")
    make_available(ana).open("/")
    link.set("cut")
    ana.open("/").tap(ana(".tile").first)
    expect(ana("#option-name")).to_have_value("Short Walk")
    expect(ana.page.get_by_label("Lowest wins")).to_be_checked()
    ana.touch(ana(".seats summary"))
    ana.page.get_by_label("Role or faction of Ben").fill("Guide")
    ana.touch("Move Ben up")
    ana.touch("Start")
    expect(ana(".scorer bdi")).to_have_text(["Ben", "Ana"], timeout=STARTING_MS)
    link.set("open")
    until(ana, f"async () => await ({STORED})() === 0")
    group = f"/groups/{table.group['id']}"
    started = table.api(f"{group}/tables")[1]["results"][0]["id"]
    table.api(f"/tables/{started}/actions", {"id": "end", "type": "finish"})
    latest = table.api(f"{group}/plays")[1]["results"][0]["id"]
    assert [seat["role"] for seat in table.api(f"{group}/plays/{latest}")[1]["seats"]] == ["Guide", ""]


def test_what_still_fits_is_applied_when_others_have_played_meanwhile(phone, link, lay):
    table = lay("shiprace", CREW[:2])
    ana = warm(make_available(member(phone(link.port), table)).open(table.path))
    for seat in (1, 2):
        put(table, seat, wind="yes")
    expect(ana("#version")).to_have_value("2")
    link.set("cut")
    ana.tap("#sail-5")
    ana.tap("#sail-7")
    expect(ana("#offline")).to_contain_text("Playing on this phone. 2 taps")
    table.act(1, "pass")
    link.set("open")
    ana.touch("#refused")
    expect(ana("#refusals li")).to_contain_text([re.compile("Ana.*5.*already moved on", re.S)])
    assert [(each["seat"], each["type"]) for each in table.log()][2:] == [(1, "pass"), (2, "sail")]
    expect(ana("#version")).to_have_value("4")
    expect(ana("#version")).not_to_have_attribute("data-local", "")
    ana.touch("Drop")

    link.set("stalled")
    ana.tap("#dump")
    expect(ana("#version")).to_have_value("5")
    ana.menu("Correct")
    ana.touch(ana("#sheet .values a").first)
    expect(ana("#sheet .entry:not([inert])")).to_be_visible()
    ana("#sheet [name$='.other']").fill("999")
    ana.touch("#save")
    expect(ana("#sheet .problem")).not_to_be_empty()
    ana("#sheet [name$='.other']").fill("30")
    ana.touch("#save")
    expect(ana("#version")).to_have_value("6")
    ana.menu("End now")
    on_the_phone = result_on(ana)
    if FULL:  # It starts Pyodide again.
        ana.touch("Rematch")
        expect(ana.page).not_to_have_url(re.compile(table.path))
    link.set("open")
    if FULL:
        warm(ana).tap("#dump")
    until(ana, f"async () => await ({STORED})() === 0")
    assert on_the_phone == {row["name"]: str(row["score"]) for row in table.now()["result"]}
    assert on_the_phone["Ana"] == "30"
    tables = table.api(f"/groups/{table.group['id']}/tables")[1]["results"]
    assert sorted(each["version"] for each in tables) == ([1, 7] if FULL else [7])


def test_every_recorded_log_comes_to_the_same_result_in_pyodide(phone):
    ana = make_available(secure(phone()))
    for name, record in RECORDS.items():
        seats = [{"name": player, "player": None} for player in record["players"]]
        paths = {"id": f"/t/{name}/", "group": "g", "rules_path": "", "print_path": ""}
        copy = record | paths | {"seats": seats, "actions": [], "player": None, "is_member": True}
        taps = [
            {
                "id": action["id"],
                "fields": {"id": action["id"], "action": json.dumps(action)},
                "at": "2020-01-01",
            }
            for action in record["actions"]
        ]
        assert ana.page.evaluate(ASK, ["result", {"copy": copy, "taps": taps}]) == record["result"], name
        for part, query in ((taps, {}), (taps[: len(taps) // 2], {"seat": "1"})):
            asked = {"copy": copy, "taps": part, "query": query}
            screen = ana.page.evaluate(ASK, ["screen", asked])
            assert len(screen["played"]) == len(part), name
            assert ("Rematch" in screen["html"]) == (part is taps), name
        for sheet in ("log", "players", "correct", "box"):
            assert "sheet-title" in ana.page.evaluate(ASK, ["sheet", asked | {"name": sheet}]), name


@pytest.mark.full
def test_every_screen_of_going_offline_is_accessible_and_fits(phone, server):
    ana = phone()
    assert {name: faults for name in offline_tour.tour(ana, server) if (faults := ana.faults())} == {}
