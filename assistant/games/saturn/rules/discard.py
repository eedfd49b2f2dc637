"""Step 6, S21: the limits on cards and crew."""

from dataclasses import dataclass

from assistant.engine import Refusal
from assistant.engine.i18n import _, ngettext
from assistant.games.saturn.pieces import Cards, Stock
from assistant.games.saturn.rules import trade
from assistant.games.saturn.rules.state import BANK, Captain, Race, Step
from assistant.games.saturn.rules.turn import RaceMove, check_holds

HAND_LIMIT = 10
CREW_LIMIT = 13


def excess(captain: Captain) -> int:
    return max(0, captain.hand.total - HAND_LIMIT)


@dataclass(frozen=True)
class Discard(RaceMove):
    """Some or all of the cards that are over the limit."""

    type = "discard"
    steps = (Step.DISCARD,)
    rule = "S21"
    label_template = _("Discard {cards.words}")
    cards: Cards

    def check_rules(self, race: Race, captain: Captain) -> None:
        if not 1 <= self.cards.total <= excess(captain):
            over = ngettext("{count} card", "{count} cards", excess(captain))
            raise Refusal(
                "wrong_count",
                _("Discard down to {hand_limit}: that is {over}.", hand_limit=HAND_LIMIT, over=over),
                "S21",
            )
        check_holds(race, captain, self.cards, "S21")

    def play(self, race: Race, captain: Captain) -> Race:
        return _discarding(race, captain, Stock(self.cards))


def _discarding(race: Race, captain: Captain, stock: Stock) -> Race:
    race = race.handing(stock, captain.seat, BANK)
    return race.saying_privately(_("{name} discarded {stock}"), captain.seat, stock=stock)


def all_at_once(race: Race) -> Discard:
    return Discard(trade.least_needed(race, race.mover, excess(race.mover)))


def discard_if_no_choice(race: Race) -> Race | None:
    captain = race.mover
    if captain.crew > CREW_LIMIT:
        return _discarding(race, captain, Stock(crew=captain.crew - CREW_LIMIT))
    if not excess(captain):
        return race.at(Step.END)
    return all_at_once(race).play(race, captain) if len(captain.hand.colours) == 1 else None
