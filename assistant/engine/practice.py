"""Games against bots for a newcomer: the practice round, and the games in How to play's pictures.

A practice round is a function of the learner's moves, since the seed fixes all that the bots do in reply.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count, islice
from typing import Any

from assistant.engine import bots
from assistant.engine.actions import Action, Seat
from assistant.engine.errors import Refusal
from assistant.engine.game import TRACK, Game
from assistant.engine.guide import LEARNER, Guide, GuideStep
from assistant.engine.i18n import _
from assistant.engine.options import read_options
from assistant.engine.paper import Drawing
from assistant.engine.position import PLAYING, Position
from assistant.engine.timeline import Timeline

NAMES = (_("Rookie"), _("Bolt"), _("Cog"), _("Dial"), _("Fuse"), _("Gear"))
USUAL_PLAYERS = 3
MOST_MOVES = 60  # The learner's.
MOST_ACTIONS = 300  # The bots' as well.
MOST_EXAMPLE_ACTIONS = 3000


@dataclass(frozen=True)
class Practice:
    guide: Guide[Any]
    timeline: Timeline
    moves: int = 0
    since: int = 0  # The timeline's version before the learner's last move.

    @classmethod
    def start(cls, game: Game[Any]) -> "Practice":
        assert game.guide
        return cls(game.guide, Timeline(_first_position(game, game.guide)))._with_replies()

    @property
    def position(self) -> Position:
        return self.timeline.position

    @property
    def is_over(self) -> bool:
        is_too_long = self.moves >= MOST_MOVES or self.timeline.version >= MOST_ACTIONS
        has_ended = self.position.status != PLAYING
        return is_too_long or has_ended or self.guide.is_practice_over(self.position.state)

    @property
    def guidance(self) -> str:
        return self.guide.guidance(self.position.state)

    def lines(self, since: int = 0) -> list[str]:
        """What has happened after that version, oldest first, as the learner may know it."""
        entries = list(islice(self.timeline.entries(), self.timeline.version - since))
        return [event.told_to(LEARNER) for entry in reversed(entries) for event in entry.events]

    def after(self, action: Action) -> "Practice":
        """The round after the learner's move and the bots' replies. Raises Rejection, as a table would."""
        if self.is_over:
            raise Refusal("ended", _("This practice round is over."))
        if action.type not in self.position.rules.move_named:
            raise Refusal("only_practice", _("A practice round takes only the game's own moves."))
        timeline = self.timeline.after(self.timeline.admit(action))
        return Practice(self.guide, timeline, self.moves + 1, self.timeline.version)._with_replies()

    def _with_replies(self) -> "Practice":
        practice = self
        while not practice.is_over and (reply := practice._reply()):
            practice = replace(practice, timeline=practice.timeline.after(reply))
        return practice

    def _reply(self) -> Action | None:
        """A move by the bot that the table is waiting for, or in simultaneous play, by any bot."""
        rules, state = self.position.rules, self.position.state
        awaited = rules.awaited(state)
        for seat in [awaited] if awaited else [each.number for each in self.position.seats]:
            seed = f"{self.guide.seed}/{self.timeline.version}"
            if seat != LEARNER and (move := rules.bot(state, seat, seed)):
                return move.as_action(seat)
        return None


@cache
def illustrated(game: Game[Any]) -> tuple[tuple[GuideStep[Any], tuple[Drawing, ...]], ...]:
    """Each step of the game's How to play, with its pictures."""
    guide = game.guide
    assert guide
    start, pictures = _first_position(game, guide), {}
    games = (bots.play_out(start, bots.sensible, f"{guide.seed}/{number}") for number in count())
    for __, position in islice(chain.from_iterable(games), MOST_EXAMPLE_ACTIONS):
        for step in guide.steps:
            if step not in pictures and step.when(position.state):
                pictures[step] = tuple(step.draw(game.screen(position.state, LEARNER)))
        if len(pictures) == len(guide.steps):
            return tuple((step, pictures[step]) for step in guide.steps)
    missing = [step.title for step in guide.steps if step not in pictures]
    raise LookupError(f"The bots of {game.name} never reach a picture for {missing}.")


def _first_position(game: Game[Any], guide: Guide[Any]) -> Position:
    players = min(max(USUAL_PLAYERS, game.min_players), game.max_players)
    seats = tuple(Seat(number, name) for number, name in enumerate(NAMES[:players], 1))
    options = read_options(game.options, {**guide.options, "seed": guide.seed}, 0)
    return Position.start(game, TRACK, seats, options, game.house_edition())
