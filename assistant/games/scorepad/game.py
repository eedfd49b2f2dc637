"""The score pad, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.engine import chance, limits
from assistant.engine.actions import Action, Events, Move, Seat
from assistant.engine.boards import Board
from assistant.engine.chance import Seed
from assistant.engine.game import SCORE, Chapter, Game, Rule
from assistant.engine.options import Choice, Option, Options
from assistant.engine.places import Row
from assistant.engine.sums import Figure
from assistant.games.scorepad import screen
from assistant.games.scorepad.rules.tally import STEPS, TOTAL, Add, SetTotal, Tally

BOT_CHANGES = 8

_RULES = (
    Rule(
        "P1",
        "Final scores: enter one total for each player. Sums such as 3+6+2, decimals and negatives all work.",
    ),
    Rule(
        "P2", "Running tally: everybody starts at 0. Add or take away as you play, on any number of phones."
    ),
    Rule(
        "P3", "The highest score wins, or the lowest if you chose that. Equal scores share a place: 1, 1, 3."
    ),
    Rule("P4", "An empty score is not 0. It places last, and cannot win."),
    Rule(
        "P5",
        "People can join at any time. Whoever leaves keeps their score, and places after those who stay.",
    ),
)


class ScorePad(Game[Tally]):
    slug = "scorepad"
    name = "Score pad"
    blurb = "Any other game: final scores, or a running tally."
    accent = "violet"
    modes = (SCORE,)
    options = (
        Option("name", "Which game?", ""),
        Option("pad", "Pad", "total", (Choice("total", "Final scores"), Choice("tally", "Running tally"))),
        Option(
            "wins", "Winner", "highest", (Choice("highest", "Highest wins"), Choice("lowest", "Lowest wins"))
        ),
    )
    score_fields = (TOTAL,)
    move_types = (Add, SetTotal)
    reference = (Chapter("Keeping score", _RULES),)

    def is_tracked(self, mode: str, options: Options) -> bool:
        return bool(options["pad"] == "tally")

    def title(self, options: Options) -> str:
        return options["name"] or self.name

    def lowest_wins(self, options: Options) -> bool:
        return bool(options["wins"] == "lowest")

    def start(self, seats: Sequence[Seat], options: Options, edition: Mapping[str, Any], seed: Seed) -> Tally:
        return Tally(self.lowest_wins(options)).seating(*seats)

    def moves(self, state: Tally, seat: int) -> list[Move[Tally]]:
        total = state.counter(seat).total
        return [Add(Figure.of(step)) for step in STEPS if abs(total + step) <= limits.LARGEST_NUMBER]

    def result(self, state: Tally) -> tuple[Row, ...]:
        return state.result()

    def screen(self, state: Tally, seat: int | None) -> Board:
        return screen.board(state)

    def players_declare_end(self, state: Tally) -> bool:
        return True

    def can_undo(self, state: Tally, action: Action, later: Sequence[Action]) -> bool:
        """Changes add up in any order, so only a total written over them holds one in place."""
        return not any(other.type == SetTotal.type and other.seat == action.seat for other in later)

    def join(self, state: Tally, seat: Seat) -> tuple[Tally, Events]:
        return state.seating(seat), ()

    def bot(self, state: Tally, seat: int, seed: Seed) -> Move[Tally] | None:
        return (
            chance.choose(self.moves(state, seat), seed)
            if state.counter(seat).changes < BOT_CHANGES
            else None
        )

    def demo_options(self) -> tuple[Options, ...]:
        return ({"name": "Orchard Lane"}, {"name": "Hot Potato", "pad": "tally", "wins": "lowest"})
