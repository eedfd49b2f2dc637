"""The list of plays, the form, a replay and a merge, for `make screenshots`."""

from playwright.sync_api import expect

from tests.browser.tables import Laid
from tests.serving import tableside

PAST = [
    ("Hearts", "2024-03-05", {"Ana": 61, "Ben": 104, "Zoë": "13+26"}, {"lowest_wins": True}),
    ("Azul", "2024-03-12", {"Ana": 70, "Benny": 70, "Zoë": 54}, {"notes": "Zoë's first game.\nRematch due."}),
    ("Cribbage", "2024-04-02", {"Ben": 121, "Benny": 98}, {"quantity": 3}),
    ("azul 2", None, {"Ana": 41.5, "Maximiliana Featherstonehaugh-Cholmondeley": -3}, {"ignored": True}),
]


def as_host(phone, server, game="voyage", players=("Ana", "Ben", "Zoë")):
    """A group with a few past plays and a table. Gives the table, and the group's address."""
    table = Laid(server, game, players)
    group = table.group["id"]
    for name, date, scores, more in PAST:
        seats = [{"name": player, "score": score} for player, score in scores.items()]
        assert (
            table.api(f"/groups/{group}/plays", {"game": name, "date": date, "players": seats} | more)[0]
            == 201
        )
    link = tableside("token", group, data=server.data).stderr.split()[-1]
    phone.open(link)
    return table, f"/g/{group}"


def tour(phone, server):
    table, home = as_host(phone, server)
    table.let_bots_play()
    phone.open(f"{home}/plays")
    yield "plays"
    phone.tap("Era of Voyage")
    yield "play-tracked"
    phone.tap("Replay")
    phone("#scrub").fill("40")
    expect(phone("#said")).to_contain_text("40 of")
    yield "play-replay"
    phone.tap("Close the replay")
    phone.tap("Edit")
    yield "play-edit-tracked"
    yield from adding(phone, home)
    yield from _tidying(phone, home)


def adding(phone, home):
    phone.open(f"{home}/plays").tap("Add a play")
    yield "play-add"
    phone("#game").fill("Bridge")
    phone("[name='who.4']").select_option("new")
    phone("[name='name.4']").fill("Dev")
    phone.touch("#score-1")
    phone.type("−20+150")
    yield "play-add-keypad"
    phone.type(["Enter", "9", "0", "Close"])
    phone("#sides").check()
    for seat, team in enumerate(["North", "East", "North", "East"], 1):
        phone(f"[name='team.{seat}']").fill(team)
    yield "play-add-teams"
    phone("#with-roles").check()
    for seat, role in enumerate(["Declarer", "Defender", "Dummy", "Defender"], 1):
        phone(f"[name='role.{seat}']").fill(role)
    phone("[name=seats_in_order]").check()
    yield "play-add-roles"
    phone.tap("Save")
    yield "play-typed"
    phone.tap("Records for this game")
    phone(".chart").filter(has_text="Declarer").scroll_into_view_if_needed()
    yield "game-roles"
    phone.page.go_back()
    phone.tap("Delete")
    yield "plays-deleted"
    phone.open(f"{home}/plays?player=Ben&from=2024-03-01&to=2024-12-31")
    yield "plays-filtered"


def _tidying(phone, home):
    phone.tap("People & games")
    yield "roster"
    phone.tap("Edit Benny")
    yield "roster-player"
    phone("#into").select_option(label="Ben")
    phone.tap("See what")
    yield "roster-merge"
    phone.tap("Merge anyway")
    phone.tap("Edit azul 2")
    phone("#into").select_option(label="Azul")
    phone.tap("See what")
    yield "roster-merge-games"
    phone.tap("Merge")
    phone.tap("Edit Azul")
    yield "roster-game"
    phone.open(f"{home}/time-zone")
    yield "roster-time-zone"


def replays(phone, server):
    """Every other game, in the middle."""
    for game in ("saturn", "shiprace", "carrrds", "guilds", "scorepad"):
        table = Laid(server, game, ["Ana", "Ben", "Zoë"])
        table.let_bots_play(lambda _, table=table: table.now()["version"] >= 30)
        if table.now()["status"] == "playing":
            table.act(None, "finish")
        [play] = table.api(f"/groups/{table.group['id']}/plays")[1]["results"]
        phone.open(table.group["url"]).open(f"/g/{table.group['id']}/plays/{play['id']}/replay")
        phone("#scrub").fill(step := str(table.now()["version"] - 2))
        expect(phone("#said")).to_contain_text(f"{step} of")
        yield f"replay-{game}"
