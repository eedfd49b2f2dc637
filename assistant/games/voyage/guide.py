"""How to play Era of Voyage, and the guidance for its practice round."""

from collections.abc import Callable
from typing import cast

from assistant.engine import LEARNER, Guide, GuideStep, keys_of
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing
from assistant.engine.ui import Board
from assistant.games.voyage.rules.state import Phase, Voyage
from assistant.games.voyage.screen.boards import SheetView

PRACTICE_ROUNDS = 2  # An investment first pays in the round after it.
GUIDANCE = {
    Phase.DESTINATION: _("Choose the port for the far side of your map. You get its Now goods at once."),
    Phase.ADVENTURE: _("A port pays Now when you take it, and Visit whenever you sail through it. Take one."),
    Phase.PLACE: _("A new port must touch your others. Fill a row or column to win the bonus beside it."),
    Phase.ROUTE: _("Tap a lit port to add it to your route, then sail. Every port on the route pays you."),
    Phase.INVEST: _("Pay a port's Cost to score its stars. Its Slot then pays you every round."),
    Phase.PAY: _("This cost lets you choose which resources to spend."),
    Phase.COVER: _("Every slot is in use, so choose an income to give up. Its port keeps its points."),
    Phase.DONE: _("Your round is done. The next begins when everybody has finished."),
}


def _guidance(voyage: Voyage) -> str:
    sheet = voyage.sheet(LEARNER)
    if sheet.offers:
        return _("This income gives you a choice. Tap what you would like, or decline it.")
    return GUIDANCE[sheet.phase]


def _at(phase: Phase, round: int, ports: int = 0) -> Callable[[Voyage], bool]:
    def has_come(voyage: Voyage) -> bool:
        sheet = voyage.sheet(LEARNER)
        is_asked = sheet.phase is phase and not sheet.offers
        return is_asked and voyage.round >= round and len(sheet.route) >= ports

    return has_come


def _cards(board: Board) -> list[Drawing]:
    return [keys_of(board, "card-", columns=3)]


def _chart(board: Board) -> list[Drawing]:
    return [Drawing("voyage/chart.html", cast(SheetView, board.view).chart)]


def _holdings(board: Board) -> list[Drawing]:
    return [Drawing("voyage/holdings.html", cast(SheetView, board.view).holdings)]


GUIDE = Guide[Voyage](
    aim=_(
        "Score the most in eight rounds. Everybody plays at once, building a map of ports and investing "
        "in them."
    ),
    steps=(
        GuideStep(
            _("Take a port"),
            _("Choose one of three cards, and gain its Now goods. Or take 3 petan or 1 resource instead."),
            _("Three port cards, each with its points, its two incomes, its cost and its slot effect."),
            _at(Phase.ADVENTURE, 1),
            _cards,
        ),
        GuideStep(
            _("Put it on your map"),
            _("It must share an edge with your network of ports. A full line pays the bonus beside it."),
            _("A map with a few ports. The empty cells beside them are lit."),
            _at(Phase.PLACE, 3),
            _chart,
        ),
        GuideStep(
            _("Sail"),
            _(
                "Start where you last stopped, and visit no port twice. Three ports are free, four cost "
                "1 petan and five cost 3."
            ),
            _("A route through three neighbouring ports, numbered in order."),
            _at(Phase.ROUTE, 4, ports=3),
            _chart,
        ),
        GuideStep(
            _("Collect your goods"),
            _("Your income slots pay first, and then each port on the route."),
            _("The fruit, spice, gold and petan that a player holds, above their income slots."),
            _at(Phase.INVEST, 4),
            _holdings,
        ),
        GuideStep(
            _("Invest"),
            _(
                "Pay the Cost of any ports that you just visited. Each scores its stars, and its Slot pays "
                "from next round."
            ),
            _("The ports that can be invested in, with the cost and slot effect of each."),
            _at(Phase.INVEST, 3),
            _cards,
        ),
        GuideStep(
            _("After round 8, score"),
            _("Add up your investments, bonuses, milestones for goods, and points won along the way."),
            _("A late map. Flags mark the ports that have been invested in."),
            _at(Phase.DONE, 7),
            _chart,
        ),
    ),
    guidance=_guidance,
    is_practice_over=lambda voyage: voyage.round > PRACTICE_ROUNDS,
    seed=11,
    synonyms={
        "anywhere": "cell",
        "back": "twice",
        "buy": "pay invest",
        "coins": "petan",
        "column": "line",
        "diagonal": "edge",
        "diagonally": "edge",
        "draw": "ties",
        "far": "route most",
        "money": "petan",
        "move": "route",
        "revisit": "same port twice",
        "row": "line",
        "sail": "route",
    },
)
