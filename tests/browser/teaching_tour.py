"""How to play, the search, Try a round and what a tap explains, for `make screenshots`."""

from playwright.sync_api import expect

from tests.browser.tables import Laid

GAMES = ("voyage", "saturn", "shiprace", "carrrds", "guilds")
ANY_MOVE = "#prompt [name=move]:not([aria-disabled])"
MAIN_MOVE = "#prompt .primary[name=move]:not([aria-disabled])"
# What a learner taps on reading guidance with those words in it. Otherwise they tap the main or first move.
OBEYING = {
    "Draw for us": ["#draw-for-us"],
    "tap Rookie": ["#first-1"],
    "Buy a shield": ["#prompt [id^=shield-]:not([aria-disabled])"],
    "draw an anomaly": ["#anomaly-red", "#anomaly-red-2"],
    "must touch": ["#board .square.lit"],
    "Tap a lit port": ["#board .square.lit", MAIN_MOVE],
    "Pay a port's Cost": ["#prompt .port-card"],
    "Now you can sail": ["#sail-7"],
    "Tap Attack": ["#open-attack", "#open-shark", ".shown [name=move]:not([aria-disabled])"],
    "Tap Protect": ["#open-protect", ".shown [name=move]:not([aria-disabled])"],
    "completed a map": ["#map-red", ".shown button:has-text('Rookie')"],
    "Tap Duel": ["#duel", "#duel-1", "#duel-1-2"],
    "win at once with a gun": ["#gun"],
    "end your turn": ["#end-turn"],
    "Seat order": ["#keep-order"],
    "tap +3": ["#collect-3"],
    "Tap Combat": ["#combat", ".ship-tile >> nth=1"],
    "that joins in": ["#prompt [id^=join-]"],
    "Now refit": ["#board button.ship", ".shown [id$=fore_gun]"],
}


def obey(phone):
    """Makes the move or moves that the guidance asks for."""
    said = phone("#guidance").inner_text()
    taps = next((taps for words, taps in OBEYING.items() if words in said), None)
    for selector in taps or [MAIN_MOVE if phone(MAIN_MOVE).count() else ANY_MOVE]:
        make_move(phone, phone(selector).locator("visible=true").first)


def make_move(phone, control):
    before = phone.page.url
    is_move = control.get_attribute("type") == "submit"
    phone.touch(control)
    if is_move:
        phone.page.wait_for_url(lambda url: url != before)


def practise(phone, game):
    """Plays the practice round as it says, and gives each line of guidance while it is on the screen."""
    phone.open(f"/practice/{game}/start/")
    while not phone("#set-up").count():
        yield phone("#guidance").inner_text()
        obey(phone)


def hold(phone, selector):
    """Keeps a finger on it until it is explained."""
    box, devtools = phone(selector).first.bounding_box(), phone.context.new_cdp_session(phone.page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(phone("#meaning")).to_be_visible()
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def how_to_play(phone, server):
    for game in GAMES:
        phone.open(f"/how-to-play/{game}")
        phone.page.set_viewport_size({"width": 360, "height": phone("body").evaluate("e => e.scrollHeight")})
        yield f"how-to-play-{game}"
        phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.open("/rules/guilds?q=Can+I+steal+a+ship")
    yield "rules-search"


def practice(phone, server):
    for game in GAMES:
        seen = []
        for said in practise(phone, game):
            if said not in seen:
                seen.append(said)
                yield f"practice-{game}-{len(seen)}"
    yield "practice-over"


def meanings(phone, server):
    for game, tapped, held in (
        ("voyage", ".square.port", "#prompt .port-card"),
        ("shiprace", ".gust", "#new-tide"),
        ("saturn", ".ring-name", "#console"),
        ("carrrds", ".armoury .i", "#map-yellow"),
        ("guilds", ".figures .i", "#hold"),
    ):
        table = Laid(server, game, ["Ana", "Ben", "Zoë"])
        phone.open(f"{table.url}?seat=1").connected()
        phone(tapped).first.tap(force=True)
        expect(phone("#meaning")).to_be_visible()
        yield f"meaning-{game}-tapped"
        phone.touch("Close the explanation")
        hold(phone, held)
        yield f"meaning-{game}-held"
    phone.touch("Close the explanation")
    phone.touch("Menu")
    yield "meaning-menu"
    phone.touch("Explain")
    yield "meaning-explain"
