"""In a pseudo-language, any word still in Latin letters was never marked for translation."""

import re
from datetime import UTC, datetime
from html import escape
from itertools import chain

import pytest
from django.db import transaction
from django.template import Context, Engine

from assistant.engine import bots, referee, registry
from assistant.engine.actions import Seat
from assistant.engine.errors import Rejection
from assistant.engine.i18n import translate
from assistant.engine.options import read_options
from assistant.engine.pads.game import ready_made_pads
from assistant.engine.position import Position
from assistant.engine.timeline import Timeline
from assistant.engine.ui.frame import Viewer, frame
from assistant.games.guilds.pieces import FLEETS
from assistant.pads.services import find
from assistant.printing import jobs
from assistant.printing.stock import STOCKS
from assistant.tables import dialog_content
from tests.games.guilds import teaching as guilds
from tests.games.saturn import teaching as saturn
from tests.games.shiprace import teaching as shiprace
from tests.games.voyage import teaching as voyage
from tests.guards.filling import full_group, ids_in
from tests.guards.routes import ROWS
from tests.guards.test_routes import filled
from tests.languages.catalogues import english_in
from tests.printing.reading import job
from tests.sweeps import FULL, sweep

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("pseudo")]

SEATS = (Seat(1, "Άννα"), Seat(2, "Βίκυ"), Seat(3, "Γιώτα"))
EVERY = 1 if FULL else 7  # Of so many screens in a game, one is read.
# Example players, what the tests typed, and names that are printed in English on the cards and label stock.
NAMES = ["Ana", "Ben", "Cy", "Di", "Zoë", "Lighthouse", "Letter", *STOCKS, *chain(*FLEETS)]
TYPED = ["Azul", "Go", "Mine", "Spare", "Benny", "Dee", "Chess", "Shogi", "plays.csv", "more.csv"]
# Ids, formulas and the names of languages.
NOT_TRANSLATED = [
    "names, tent",
    "a4, letter",
    "item",
    "paper",
    "Item:",
    "Deutsch",
    "English",
]
NOT_TRANSLATED += [
    "fruit fruit",
    "arrow spice",
    "cargo-red",
    "60 // players",
    "a * b + min(a, b)",
    "sum(a) == round",
]


def draw(template, /, **context):
    return Engine.get_default().get_template(template).render(Context(context))


def dialogs(timeline, seat):
    position = timeline.position
    yield dialog_content.players(timeline, seat)
    yield dialog_content.details(position, seat)
    yield dialog_content.correct(position, seat, "")
    for move_type in {move.type for move in referee.moves(position, seat)}:
        yield dialog_content.move(position, seat, move_type)


def english_in_a_game(start, actions):
    """On its screens, in its dialogs and log, and in the refusals of moves that come late."""
    timeline, actions, pages = Timeline(start), list(actions), []
    for number, action in enumerate(actions, 1):
        timeline, seat = timeline.after(action), action.seat or 1
        position, viewer = timeline.position, Viewer(seat=seat)
        if number % EVERY and number < len(actions):
            continue
        pages += [draw("tables/screen.html", frame=frame(timeline, it)) for it in (viewer, Viewer())]
        for dialog in filter(None, dialogs(timeline, seat)):
            pages.append(draw("tables/dialog.html", **dialog.full_context(position, viewer)))
        for late in actions[max(0, number - 5) : number]:
            try:
                referee.check(position, late)
            except Rejection as refusal:
                pages.append(f"<p>{escape(translate(refusal.message))}</p>")
    logged = [dialog_content.Logged(action, datetime.now(UTC)) for action in actions]
    log = dialog_content.log(dialog_content.log_lines(start, logged, 1))
    pages.append(draw("tables/dialog.html", **log.full_context(position, viewer)))
    return english_in("".join(pages), NAMES + NOT_TRANSLATED)


def english_when_bots_play(game, mode, options):
    options = read_options(game.options, options, 3)
    start = Position.start(game, mode, SEATS, options, game.house_edition())
    return english_in_a_game(start, (it for it, _ in bots.play_out(start, bots.aimless_at_first(150), 3)))


def test_the_search_finds_unmarked_text():
    html = '<p>Ｂａｃｋ</p><p>Ana ｐａｓｓｅｄ</p><p>Ana passed</p><a aria-label="Back">Ｂａｃｋ</a>'
    assert english_in(html, NAMES) == {"Ana passed", "Back"}


@pytest.mark.parametrize(
    ("game", "mode"),
    [(game, mode) for game in registry.games() for mode in game.modes],
    ids=lambda value: getattr(value, "slug", value),
)
def test_a_game(game, mode):
    assert english_when_bots_play(game, mode, game.demo_options()[-1]) == set()


@pytest.mark.parametrize("pad", sweep(list(ready_made_pads(registry.find("scorepad"))), ["wizard", "scythe"]))
def test_a_ready_made_pad(pad):
    game = registry.find("scorepad")
    options = read_options(game.options, {"pad": pad}, 3)
    start = Position.start(game, "score", SEATS, options, find(None, pad).document)
    assert english_in_a_game(start, (it for it, _ in bots.play_out(start, bots.sensible, 3))) == set()


@pytest.mark.parametrize("teaching", [voyage, saturn, shiprace, guilds], ids=lambda it: it.__name__)
def test_a_game_with_an_empty_edition(teaching):
    game = teaching.taught(0, players=2)
    start = game.table.position
    assert english_in_a_game(start, game.play().table.log) == set()


@pytest.mark.parametrize("game", registry.games(), ids=lambda game: game.slug)
def test_a_games_pages(game, host, group, pseudo):
    home, found = f"/g/{group.id}", set()
    urls = [f"{page}/{game.slug}" for page in ("/rules", "/how-to-play", "/print", f"{home}/new")]
    urls += [f"/practice/{game.slug}/start/", f"{home}/editions/{game.slug}/house/"]
    for url in urls:
        found |= english_in(host.get(url, headers={"Accept-Language": pseudo}).text, [*NAMES, group.name])
    assert found == set()


@pytest.mark.parametrize("game", registry.games(), ids=lambda game: game.slug)
def test_a_games_printed_items(game):
    html = "".join(jobs.lay_out(job(game.slug, item)) for item in game.printables)
    assert english_in(html, NAMES) == set()


def test_every_route(db, pseudo):
    api, host = full_group("Τρίτες")
    ids, found = ids_in(api) | {"name": "Τρίτες", "pad": "azul"}, {}
    # Pages that show a token or a pad's source have Latin letters of their own.
    rows = (row for row in ROWS if not re.search("/api/|token|{pad}|/group$|/pads/azul/$", row.request))
    for method, url, body in (filled(row, ids) for row in rows):
        with transaction.atomic():
            answer = getattr(host, method.lower())(url, body or None, headers={"Accept-Language": pseudo})
            transaction.set_rollback(True)
        if "html" in answer.get("Content-Type", ""):
            found |= dict.fromkeys(english_in(answer.text, NAMES + TYPED + NOT_TRANSLATED), url)
    assert found == {}
