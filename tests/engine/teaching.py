"""Plays a seeded game from an empty edition, with the house's values as the box, and counts the taps.

The bot chooses each move at a second table that has the full edition, as a player who sees the cardboard
would. Questions are answered by pressing the keys that are really on that seat's screen.
"""

import json
from dataclasses import dataclass, replace

from assistant.engine import bots
from assistant.engine.actions import read_action
from assistant.engine.edit_actions import Learn
from assistant.engine.errors import Malformed
from assistant.engine.ui import Panel
from assistant.engine.ui.frame import Viewer, frame
from assistant.tables.forms import action_from
from tests.engine.sitting import Sitting


@dataclass(frozen=True)
class Answer:
    path: str
    seat: int | None
    taps: int
    moves_before: int
    keys: tuple = ()  # Those pressed, or none if it took a form.


def no_forms(path, value):
    raise AssertionError(f"No key gives {value} for {path}. Pass `form_taps` if it needs its form.")


class TaughtGame:
    """`table` starts from `edition`, or an empty one, and `full` from the house's.

    `form_taps(path, value)` counts the taps inside a value's form, without opening and saving it.
    `extra(table_position, full_position)` gives an action that only the taught table needs now, such as an
    optional answer, or None. It is called until it gives None, before each move and at the end.
    """

    def __init__(self, game, seed, players=3, edition=None, form_taps=no_forms, extra=None, **options):
        options = {**game.components.options, "seed": seed, **options}
        self.components, self.seed, self.form_taps, self.extra = game.components, seed, form_taps, extra
        self.options = options
        self.full = Sitting(game, players=players, **options)
        self.table = Sitting(
            game, players=players, document=edition or game.components.blank("Ours"), **options
        )
        self.answers, self.moves, self.extra_moves = [], [], []

    @property
    def taps(self):
        return sum(answer.taps for answer in self.answers)

    @property
    def asked(self):
        return [answer.path for answer in self.answers]

    def taps_before(self, move_type=None):
        """The taps of teaching before the first move of that type, or of any."""
        made = next(at for at, move in enumerate(self.moves) if move_type in (None, move.type))
        return sum(answer.taps for answer in self.answers if answer.moves_before <= made)

    def play(self, bot=bots.sensible):
        """Plays to the end, and checks that both tables have the same result."""
        for action, _ in bots.play_out(self.full.position, bot, self.seed):
            self._catch_up()
            self.full.make(action)
            self.table.make(replace(action, step=None))
            self.moves.append(action)
        self._catch_up()
        assert self.table.position.status == "finished"
        assert totals(self.table.position) == totals(self.full.position)
        return self

    def _catch_up(self):
        while action := self._next():
            if action.type == Learn.type:
                self._answer(action)
            else:
                self.table.make(action)
                self.extra_moves.append(action)

    def _next(self):
        """What the whole table waits for may be given in pieces, which only the game knows of."""
        question = self._question()
        if question and not self.table.position.needs:
            return question
        return (self.extra and self.extra(self.table.position, self.full.position)) or question

    def _question(self):
        position = self.table.position
        asked = [(None, position.needs), *((one.number, position.asks(one.number)) for one in position.seats)]
        for seat, paths in asked:
            if paths:
                return Learn(paths[0], self.components.sample(position.edition, paths[0])).as_action(seat)
        return None

    def _answer(self, action):
        path, value = action.args["path"], action.args["value"]
        shown = frame(self.table.timeline, Viewer(seat=action.seat or 1))
        keys = keys_for((shown.question or shown.board).controls, path, value)
        self.table.make(sent_by(keys) if keys else action)
        taps = len(keys) or 2 + self.form_taps(path, value)
        self.answers.append(Answer(path, action.seat, taps, len(self.moves), tuple(keys)))


def totals(position):
    return [
        (row.score, row.place, row.waiting, [line.value for line in row.lines]) for row in position.result
    ]


def keys_for(controls, path, value):
    """The fewest keys that answer with `value`, in the order pressed. Empty if it needs its form."""
    panels = {it.name: it for it in controls if isinstance(it, Panel)}

    def ways(keys, pressed):
        ticked = [key for key in keys if key.field and _is_within(value, *key.field)]
        for key in keys:
            for way in ([key], [*ticked, key]) if key.tap else ():
                if _gives(way, path, value):
                    yield [*pressed, *way]
            if key.opens in panels and all(key.opens != earlier.opens for earlier in pressed):
                panel = panels[key.opens]
                yield from ways([*panel.keys, *filter(None, [panel.aside])], [*pressed, key])

    home = [key for row in controls if not isinstance(row, Panel) for key in row.keys]
    return min(ways(home, []), key=len, default=[])


def sent_by(keys):
    """The action that the table reads from the form that those keys submit."""
    form = dict(key.field for key in keys if key.field) | {keys[-1].tap.name: keys[-1].tap.value, "id": "tap"}
    return read_action(action_from(form, None))


def _gives(keys, path, value):
    try:
        action = sent_by(keys)
    except Malformed:
        return False
    return (action.type, action.args.get("path"), action.args.get("value")) == (Learn.type, path, value)


def _is_within(value, name, text):
    for key in name.split(".")[2:]:
        value = value.get(key) if isinstance(value, dict) else None
    return value == json.loads(text)
