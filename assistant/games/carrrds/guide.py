"""How to play Carrrds, and the guidance for its practice round."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from assistant.engine import LEARNER, Guide, GuideStep, keys_of
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing
from assistant.engine.ui import Board
from assistant.games.carrrds.pieces import Map
from assistant.games.carrrds.rules.state import Hunt
from assistant.games.carrrds.screen.boards import HuntView

PRACTICE_TURNS = 2  # Each.


def _guidance(hunt: Hunt) -> str:
    if hunt.duel:
        return _(
            "Answer with a sword, win at once with a gun, or give up. Pretend that you hold any of them."
        )
    if hunt.verdict and hunt.verdict.winner == LEARNER:
        return _("You won the piece, so you ask again. Pretend that you get nothing, and end your turn.")
    if not hunt.coins(LEARNER):
        return _("You are Rookie. Pretend that your questions have completed a map. Tap it, then Rookie.")
    if not (hunt.follows_turns or hunt.verdict):
        return _("You ask Bolt for a piece, and Bolt would rather fight. Tap Duel, then Rookie, then Bolt.")
    return _("Lay down another map if you like. When a question brings nothing, end your turn.")


def _maps(*maps: Map) -> Callable[[Board], list[Drawing]]:
    def draw(board: Board) -> list[Drawing]:
        tiles = tuple(tile for tile in cast(HuntView, board.view).tiles if tile.field in maps)
        return [Drawing(board.template, HuntView(tiles))]

    return draw


def _taken_maps(board: Board) -> list[Drawing]:
    view = cast(HuntView, board.view)
    taken = tuple(tile for tile in view.tiles if tile.holder)
    return [Drawing(board.template, replace(view, tiles=taken, marks=(), piles=()))]


GUIDE = Guide[Hunt](
    aim=_(
        "Collect all the pieces of treasure maps. Each piece of a finished map is a coin, and the most "
        "coins wins."
    ),
    steps=(
        GuideStep(
            _("Look at your hand"),
            _("You start with 7 cards. Each map has its own colour, and from one to six pieces."),
            _("The yellow, orange and purple maps, each with its pieces and its coins."),
            lambda hunt: not hunt.holders,
            _maps(Map.YELLOW, Map.ORANGE, Map.PURPLE),
        ),
        GuideStep(
            _("Ask for a piece"),
            _(
                "Pick a player and name one, such as the red skull. You must hold part of that map. If you "
                "get it, ask again."
            ),
            _("The red, white and blue maps, which have three pieces each."),
            lambda hunt: not hunt.holders,
            _maps(Map.RED, Map.WHITE, Map.BLUE),
        ),
        GuideStep(
            _("They may fight for it"),
            _("Take turns to play swords, and whoever stops first loses the piece. A gun wins at once."),
            _("The keys of a duel: Sword and Gun, with how many of each are gone."),
            lambda hunt: hunt.duel and hunt.duel.has_begun,
            lambda board: [keys_of(board, "sword", "gun", columns=1, style="")],
        ),
        GuideStep(
            _("Lay down a finished map"),
            _("It is yours for good. The game ends when all eleven are down."),
            _("Three finished maps, each with the name of its holder."),
            lambda hunt: len(hunt.holders) == 3,
            _taken_maps,
        ),
        GuideStep(
            _("End your turn"),
            _("It stops when a question brings nothing. Draw a card only if you got none all turn."),
            _("The key that ends a turn."),
            lambda hunt: hunt.follows_turns and not hunt.duel and hunt.turns.seat == LEARNER,
            lambda board: [keys_of(board, "end-turn", style="")],
        ),
    ),
    guidance=_guidance,
    is_practice_over=lambda hunt: hunt.turns.number > PRACTICE_TURNS * len(hunt.seats),
    synonyms={
        "again": "another question",
        "ask": "question name",
        "back": "leaves",
        "beat": "answers wins",
        "duel": "fight",
        "people": "three six",
        "players": "three six",
        "refuse": "must fight",
        "run": "empty",
        "steal": "take snatch",
        "twice": "once",
    },
)
