"""How to play Captain's Log, and the guidance for its practice round."""

from collections.abc import Callable
from typing import cast

from assistant.engine import LEARNER, Guide, GuideStep, keys_of
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing
from assistant.engine.ui import Board
from assistant.games.saturn.pieces import Colour
from assistant.games.saturn.rules.state import Race, Ring, Step
from assistant.games.saturn.rules.trade import BANK_RATE
from assistant.games.saturn.screen.boards import Bridge

PRACTICE_TURNS = 2  # Each.
FAIR_HAND = 5
GUIDANCE = {
    Step.TOKENS: _("You are Rookie. Tokens set the fare for each journey to Saturn. Tap Draw for us."),
    Step.FIRST: _("The highest roll starts. Pretend that it was yours, and tap Rookie."),
    Step.LAND: _("At a real table you roll and move. Pretend that you did, and tap any colour to gain it."),
    Step.EVENT: _(
        "Some rolls have an event, and you can rob a rival on your space. Most turns have neither."
    ),
    Step.PIRACY: _("If you ended on a rival's space, you steal one of their cards."),
    Step.TRADE: _(
        "Generators make cards, and shields soften anomalies. Buy a shield, if you can pay for one."
    ),
    Step.SPEND: _("Each ring nearer Saturn allows one more purchase a turn."),
    Step.ANOMALIES: _("You hired crew, and now draw an anomaly. Pretend that it is any colour, and costs 2."),
    Step.PAY: _("Pay what your shields did not stop, in cards or in crew. Keep at least one crew."),
    Step.STRUCK: _("A rival has sent you an anomaly. Pretend to draw one: tap a colour, then a cost."),
    Step.HAND_OVER: _("An event makes you give away a card. Choose the one that you need least."),
    Step.ANSWER: _("A rival offers a trade. You may take it or turn it down."),
    Step.DISCARD: _("You may end a turn with no more than 10 cards."),
    Step.FORFEIT: _("With no crew left you crash, and start again on the outer ring with one device fewer."),
}


def _guidance(race: Race) -> str:
    if race.now is Step.TRADE and race.mover.stock.shields:
        return _(
            "To move inwards you must pay the fare shown beside your ring. Save for it, and buy nothing."
        )
    return GUIDANCE.get(race.now, _("Do what the line above the buttons asks."))


def _at(step: Step, cards: int = 0) -> Callable[[Race], bool]:
    return lambda race: race.now is step and race.awaited.seat == LEARNER and race.mover.hand.total >= cards


def _has_devices(race: Race) -> bool:
    stock = race.captain(LEARNER).stock
    return bool(stock.generators and stock.shields) and stock.cards.total >= FAIR_HAND


def _console(board: Board) -> list[Drawing]:
    return [Drawing("saturn/console_panel.html", cast(Bridge, board.view).console)]


GUIDE = Guide[Race](
    aim=_("Reach Saturn by crossing its three rings, and keep your crew alive on the way."),
    steps=(
        GuideStep(
            _("Roll and gather"),
            _(
                "Move either way round your ring, and take the resource that you land on. Some rolls bring "
                "an event. Each of your generators makes a card too."
            ),
            _("A key for each of the four resources."),
            _at(Step.LAND),
            lambda board: [keys_of(board, "land-")],
        ),
        GuideStep(
            _("Trade"),
            _(
                "The bank gives any one card for three of a colour. A captain on the next space may swap "
                "anything."
            ),
            _("Trades with the bank, each of three cards for one."),
            lambda race: _at(Step.TRADE)(race) and race.mover.hand[Colour.RED] >= BANK_RATE,
            lambda board: [keys_of(board, f"trade-{Colour.RED}")],
        ),
        GuideStep(
            _("Spend"),
            _(
                "Buy a generator, a shield, crew or sabotage. The outer ring allows one purchase a turn, the "
                "middle two and the inner three."
            ),
            _("The shop's generators and shields, with their prices."),
            _at(Step.TRADE, cards=4),
            lambda board: [keys_of(board, "generator-", "shield-", columns=4)],
        ),
        GuideStep(
            _("Or travel"),
            _(
                "Pay the fare to move one ring inwards, and buy nothing else. Once somebody reaches Saturn, "
                "the rest have one last turn."
            ),
            _("Captains on Saturn's three rings, with the fare shown between each ring and the next."),
            lambda race: race.captain(LEARNER).ring is Ring.MIDDLE,
            lambda board: [Drawing("saturn/rings.html", cast(Bridge, board.view).rings)],
        ),
        GuideStep(
            _("Hire, then face anomalies"),
            _(
                "Gain crew, then draw one, two or three anomalies, by your ring. Pay what your shields do "
                "not stop, in cards or crew. If no crew would be left, you crash back to the outer ring."
            ),
            _("The ways to pay for an anomaly, and the crew that each would leave."),
            _at(Step.PAY, cards=3),
            lambda board: [keys_of(board, "pay-")],
        ),
        GuideStep(
            _("Discard"),
            _("End your turn with at most 10 cards and 13 crew."),
            _("A captain's cards, generators, shields and crew."),
            _has_devices,
            _console,
        ),
    ),
    guidance=_guidance,
    is_practice_over=lambda race: race.turns.number > PRACTICE_TURNS * len(race.captains),
    synonyms={
        "attack": "sabotage",
        "backwards": "direction",
        "buy": "purchase bought",
        "cards": "resources",
        "dice": "roll",
        "die": "crash",
        "hold": "most",
        "land": "space",
        "limit": "most",
        "player": "captain",
        "price": "cost paid",
        "purpose": "must",
        "swap": "trade",
    },
)
