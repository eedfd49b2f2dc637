"""A club that has imported its history: its games on Home, the search, set-up, and what to play."""

import json
from datetime import date, timedelta
from random import Random

from playwright.sync_api import expect

from tests.browser import transfer_tour
from tests.transfer.files import play, seat

REGULARS = ["Mira", "Otto", "Noé", "Kit", "Lu", "Priya", "Sam", "Tove", "Uma", "Vic", "Wen", "Yusuf"]
NAMES = [*REGULARS, "Marguerite", *(f"Visitor {number}" for number in range(1, 23))]
FAVOURITES = [
    {"name": "Lantern Row", "minPlayerCount": 2, "maxPlayerCount": 5, "maxPlayTime": 45},
    {"name": "Flügelschlag", "bggId": 266192, "minPlayerCount": 1, "maxPlayerCount": 5, "maxPlayTime": 70},
    {"name": "Flood Watch", "cooperative": True, "minPlayerCount": 2, "maxPlayerCount": 4, "maxPlayTime": 30},
]
GAMES = [*FAVOURITES, {"name": "Short Walk", "highestWins": False}]
GAMES += [{"name": f"Oddity {number}"} for number in range(1, 143)]
ROLES = ["Pilot", "Medic", "Diver", "Engineer"]
LAST_TIME = ["Otto", "Mira", "Kit"]


def export():
    """35 people and 146 games. Each game was played once long ago, and the regulars keep to three of them.

    The last play was of Lantern Row, which takes this club twice as long as its box says.
    """
    dice = Random(1)
    tables = [(game, ["Mira", NAMES[12 + game % 23]]) for game in range(4, len(GAMES) + 1)]
    tables += [(game, dice.sample(REGULARS, 4)) for game in (1, 1, 2, 1, 2, 3) * 10]
    plays = []
    for number, (game, names) in enumerate([*tables, (1, LAST_TIME)]):
        roles = ROLES if game == 3 else [""] * len(ROLES)
        seats = [
            seat(NAMES.index(name) + 1, str(40 - at), at == 0 or game == 3, role=roles[at])
            for at, name in enumerate(names)
        ]
        day = date(2023, 1, 1) + timedelta(number)
        plays.append(
            play(number, game, *seats, at=f"{day} 20:00:00", durationMin={1: 90, 2: 55}.get(game, 0))
        )

    def listed(kind, entries):
        return [
            {"id": n, "uuid": f"0000000{kind}-0000-4000-8000-{n:012}"} | it for n, it in enumerate(entries, 1)
        ]

    players = listed("A", [{"name": name} for name in NAMES])
    return json.dumps({"players": players, "games": listed("B", GAMES), "plays": plays})


def move_in(phone):
    """Leaves the phone on the club's Home."""
    phone.open("/").tap("Bring the plays")
    transfer_tour.choose(phone, "BGStatsExport.json", export())
    phone.tap("Import")
    expect(phone(".done")).to_contain_text("204 plays added")
    return phone.open("/")


def person(phone, name):
    return phone(".person").filter(has=phone.page.get_by_text(name, exact=True)).locator("input")


def at_set_up(phone):
    """Waits for the script that keeps the seats."""
    expect(phone(".matches")).to_be_attached()
    return phone


def tour(phone, server):
    move_in(phone)
    yield "shelf-home"
    phone.page.get_by_label("Find a game").fill("wing")
    expect(phone("#found")).to_contain_text("Flügelschlag")
    yield "shelf-search"
    phone.open("/").tap("Flood Watch")
    at_set_up(phone)
    for name in ("Tove", "Kit", "Priya"):
        phone.touch(person(phone, name))
    yield "shelf-set-up"
    phone("[name=name]").fill("mar")
    yield "shelf-find-a-player"
    phone.touch("Marguerite")
    phone("[name=role]").first.fill("Medic")
    phone.named("Shuffle").scroll_into_view_if_needed()
    yield "shelf-seats"
    phone.tap("Start")
    phone.connected().open("/")
    yield "shelf-home-under-way"
    phone.tap("What shall we play?")
    for name in ("Mira", "Otto"):
        phone.touch(person(phone, name))
    phone.page.get_by_label("Time to play").select_option("60")
    expect(phone("#found")).to_contain_text("2 games for 2 players")
    yield "shelf-what-to-play"
    phone.open("/").tap("All 146")
    yield "shelf-all-games"
