"""A table's screen is drawn from its view model alone, and offers exactly the moves that the rules do."""

import json
import re
from functools import cache
from html.parser import HTMLParser

import pytest
from django.conf import settings
from django.template import Context, Engine

from assistant.engine import bots, referee, registry
from assistant.engine.actions import Seat, read_action
from assistant.engine.errors import Refusal
from assistant.engine.options import read_options
from assistant.engine.position import Position
from assistant.engine.timeline import Timeline
from assistant.engine.ui.frame import Viewer, frame
from assistant.offline.phone.renderer import BUILTINS
from assistant.web.icons import icon_files
from tests.sweeps import sweep

BARE = Engine(dirs=[settings.ASSETS_DIR / "templates"], builtins=BUILTINS)
TABLES = [
    (game, mode, options, aimless_moves)
    for game in registry.games()
    for mode in game.modes
    for options in game.demo_options()
    for aimless_moves in (0, 400)
]


class StartTag(HTMLParser):
    def handle_starttag(self, tag, attrs):
        self.attrs = dict(attrs)


@cache
def attributes_of(tag):
    """Parsing is slow, and a game's screens repeat the same few tags."""
    parser = StartTag()
    parser.feed(tag)
    return parser.attrs


class Controls:
    def __init__(self, html):
        self.lit, self.dimmed, self.ids = [], [], []
        for attrs in map(attributes_of, re.findall(r"<[a-z][^>]*>", html)):
            self.ids += [attrs["id"]] if "id" in attrs else []
            assert "style" not in attrs
            if attrs.get("name") == "move":
                (self.dimmed if "aria-disabled" in attrs else self.lit).append(json.loads(attrs["value"]))


def draw(template, **context):
    return BARE.get_template(template).render(Context(context))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "mode", "options", "aimless_moves"),
    # Chance is given its head in the last set-up, which has the most options on.
    sweep(TABLES, lambda case: bool(case[3]) == (case[2] == case[0].demo_options()[-1])),
    ids=lambda value: getattr(value, "slug", str(value)),
)
def test_every_screen_of_a_game(game, mode, options, aimless_moves):
    seats = (Seat(1, "<script>"), Seat(2, "Ben"))
    position = Position.start(game, mode, seats, read_options(game.options, options, 3), game.house_edition())
    timeline = Timeline(position)
    for action, _ in bots.play_out(position, bots.aimless_at_first(aimless_moves), 3):
        timeline = timeline.after(action)
        public = draw("tables/screen.html", frame=frame(timeline, Viewer(may_play=False)))
        assert Controls(public).lit == []
        seen = frame(timeline, Viewer(seat=1))
        html = draw("tables/screen.html", frame=seen)
        if seen.who and (details := timeline.position.rules.details(timeline.position.state, 1)):
            html += draw(details.template, view=details.view)
        assert "<script>" not in html + public
        controls = Controls(html)
        assert len(set(controls.ids)) == len(controls.ids)
        position = timeline.position
        if position.is_tracked and (seen.who or seen.in_turns) and not position.needs:
            seats = [1] if seen.who else [seat.number for seat in position.seats]
            moves = [move for seat in seats for move in referee.moves(position, seat)]
            by_button = [move for move in moves if not game.entry(position.state, move.seat, move.type)]
            lit = [read_action({"id": "x", "seat": 1} | control) for control in controls.lit]
            assert set(map(spelt, by_button)) <= set(map(spelt, lit)) <= set(map(spelt, moves))
            for control in controls.dimmed:
                with pytest.raises(Refusal):
                    timeline.admit(read_action({"id": "x", "seat": 1} | control))
    assert "Rematch" in html


def spelt(action):
    return json.dumps([action.seat, action.type, action.args])


def test_no_two_icons_share_a_name():
    assert len(icon_files()) == len(list((settings.ASSETS_DIR / "static" / "icons").rglob("*.svg")))
