"""What a game supplies to teach itself: How to play, a practice round, and synonyms for the search."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from assistant.engine.actions import S
from assistant.engine.chance import Seed
from assistant.engine.options import Options
from assistant.engine.paper import Drawing
from assistant.engine.ui.boards import Board
from assistant.engine.ui.controls import KeyRow

LEARNER = 1  # The seat of whoever is being taught. Bots have the others.


@dataclass(frozen=True)
class GuideStep(Generic[S]):
    """One step of How to play.

    Its picture comes from games among bots: `draw` picks parts of the learner's board, at the first state
    for which `when` is true. `alt` says what the picture shows.
    """

    title: str
    text: str
    alt: str
    when: Callable[[S], object]
    draw: Callable[[Board], Sequence[Drawing]]


@dataclass(frozen=True)
class Guide(Generic[S]):
    aim: str
    steps: tuple[GuideStep[S], ...]
    guidance: Callable[[S], str]  # One line for the decision that the learner faces in the practice round.
    is_practice_over: Callable[[S], bool]
    seed: Seed = 1  # With `options`, it sets up both the practice round and the games in the pictures.
    options: Options = field(default_factory=dict)
    synonyms: Mapping[str, str] = field(default_factory=dict)  # From a player's word to the rules' words.
    caveat: str = ""  # Shown above the numbered rules.


def keys_of(board: Board, *prefixes: str, columns: int = 0, style: str | None = None) -> Drawing:
    """A row of the board's keys whose ids begin with these, styled by default as the first one's row."""
    rows = [row for item in board.controls for row in ((item,) if isinstance(item, KeyRow) else item.rows)]
    found = [(row, key) for start in prefixes for row in rows for key in row.keys if key.id.startswith(start)]
    if not found:
        raise LookupError(f"The board has no key whose id begins with one of {prefixes}.")
    keys = tuple(key for _, key in found)
    row = KeyRow(keys, columns or len(keys), style=found[0][0].style if style is None else style)
    return Drawing(KeyRow.template, row)
