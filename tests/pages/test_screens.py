"""A table's screen is drawn from its view model alone, and offers exactly the moves that the rules do."""

import json
from html.parser import HTMLParser

import pytest
from django.conf import settings
from django.template import Context, Engine

from assistant.engine import bots, referee, registry
from assistant.engine.actions import Seat
from assistant.engine.frame import Viewer, frame
from assistant.engine.options import read_options
from assistant.engine.position import Position
from assistant.engine.timeline import Timeline

BARE = Engine(dirs=[settings.ASSETS_DIR / "templates"], builtins=["assistant.web.components"])
TABLES = [
    (game, mode, options)
    for game in registry.games()
    for mode in game.modes
    for options in game.demo_options()
]


class Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.lit, self.ids = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids += [attrs["id"]] if "id" in attrs else []
        assert "style" not in attrs
        if attrs.get("name") == "move" and "aria-disabled" not in attrs:
            self.lit.append(json.loads(attrs["value"]))


def draw(template, **context):
    return BARE.get_template(template).render(Context(context))


@pytest.mark.parametrize(
    ("game", "mode", "options"), TABLES, ids=lambda value: getattr(value, "slug", str(value))
)
@pytest.mark.parametrize("bot", [bots.sensible, bots.aimless])
def test_every_screen_of_a_game(game, mode, options, bot):
    seats = (Seat(1, "<script>"), Seat(2, "Ben"))
    position = Position.start(game, mode, seats, read_options(game.options, options, 3), game.house_edition())
    timeline = Timeline(position)
    for action, _ in bots.play_out(position, bot, 3):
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
        if seen.who:
            moves = [{"type": move.type, "args": move.args} for move in referee.moves(timeline.position, 1)]
            assert {json.dumps(move) for move in controls.lit} == {json.dumps(move) for move in moves}
    assert "Rematch" in html
