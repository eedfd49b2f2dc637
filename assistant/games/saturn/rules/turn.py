"""What every move has in common: checking that it is this captain's move, at the right step."""

from dataclasses import dataclass
from typing import ClassVar

from assistant.engine import Events, Move, Refusal, limits, passes
from assistant.engine.i18n import _
from assistant.games.saturn.pieces import Cards, Stock
from assistant.games.saturn.rules.state import Captain, Race, Step

WAITING = {
    Step.LAND: _("{name} has to roll and move."),
    Step.EVENT: _("{name} has to settle any dice event."),
    Step.PIRACY: _("{name} has to steal, or carry on."),
    Step.TRADE: _("{name} has to trade and spend."),
    Step.SPEND: _("{name} has to finish spending."),
    Step.HIRE: _("{name} has to hire crew."),
    Step.ANOMALIES: _("{name} has to face an anomaly."),
    Step.DISCARD: _("{name} has to discard."),
    Step.HAND_OVER: _("{name} has to hand over a card."),
    Step.ANSWER: _("{name} has to answer an offer."),
    Step.STRUCK: _("{name} has to face an anomaly."),
    Step.PAY: _("{name} has to pay for an anomaly."),
    Step.FORFEIT: _("{name} has to give up a generator or shield."),
    Step.CONTEST: _("{name} has to face an anomaly."),
}
# The released form of those sentences.
TO_DO = {step: text.removeprefix("{name} has to ").removesuffix(".") for step, text in WAITING.items()}


@dataclass(frozen=True)
class RaceMove(Move[Race]):
    """`apply` makes only the move itself. The automatic steps after it are in `flow.py`."""

    steps: ClassVar[tuple[Step, ...]]
    rule: ClassVar[str]  # The rule that says when it may be made.

    def check_rules(self, race: Race, captain: Captain) -> None:
        """Raise Refusal if a rule forbids the move. The captain and the time are known to be right."""

    def play(self, race: Race, captain: Captain) -> Race:
        raise NotImplementedError

    def check(self, state: Race, seat: int) -> None:
        # Whose move it is comes first, so that nobody learns about a hand by trying moves out of turn.
        now, captain = state.now, state.awaited
        if now is Step.OVER:
            raise Refusal("game_over", _("The race is over."), "S23")
        if now is Step.TOKENS and now not in self.steps:
            raise Refusal("no_tokens", _("The journeys' tokens must be drawn first."), "S3")
        if now is Step.FIRST and now not in self.steps:
            raise Refusal("not_begun", _("Roll to see who starts first."), "S1")
        if not self.for_table and not state.duties:
            state.turns.check(seat, "S24" if now is Step.CONTEST else "S1")
        if now not in self.steps or not (self.for_table or seat == captain.seat):
            if now not in WAITING:
                raise Refusal("not_now", _("Not now: the race has not begun."), self.rule)
            raise Refusal(
                "not_now", _("Not now: {waiting}", waiting=WAITING[now].format(name=captain.name)), self.rule
            )
        self.check_rules(state, captain)

    def apply(self, state: Race, seat: int) -> tuple[Race, Events]:
        return self.play(state, state.awaited).told()

    def is_allowed(self, race: Race) -> bool:
        """For the awaited captain, at one of its steps."""
        return passes(self.check_rules, race, race.awaited)


def seated(race: Race, seat: int, field: str) -> Captain:
    limits.check_seat(f"args.{field}", seat, len(race.captains))
    return race.captain(seat)


def check_rival(race: Race, captain: Captain, seat: int, rule: str, field: str = "target") -> None:
    rival = seated(race, seat, field)
    if rival.seat == captain.seat:
        raise Refusal("yourself", _("Choose another captain."), rule)
    if rival.left:
        raise Refusal("has_left", _("{name} has left the game.", name=rival.name), rule)
    if rival.has_arrived:
        raise Refusal("on_saturn", _("{name} is on Saturn, and out of reach.", name=rival.name), "S22")


def check_holds(race: Race, captain: Captain, cards: Cards, rule: str) -> None:
    if not captain.hand.covers(cards):
        short = race.edition.words(Stock(cards - captain.hand))
        raise Refusal("too_few", _("{name} is {short} short.", name=captain.name, short=short), rule)
