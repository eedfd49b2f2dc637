"""Whose turn it is, if the table tracks turns, and what all cards have in common (C1, C2, C3)."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from assistant.engine import Action, Event, Events, Move, Refusal, limits
from assistant.engine.i18n import _
from assistant.games.carrrds.pieces import WEAPONS, Card
from assistant.games.carrrds.rules.state import Hunt


@dataclass(frozen=True)
class AnyTime(Move[Hunt]):
    """A move that can be made at any time. It carries no step, so other moves cannot make it stale."""

    def as_action(self, seat: int | None, step: str | None = None) -> Action:
        return super().as_action(seat)


@dataclass(frozen=True)
class EndTurn(Move[Hunt]):
    type = "end_turn"

    def check(self, state: Hunt, seat: int) -> None:
        check_not_over(state)
        check_no_duel(state)
        state.turns.check(seat, "C1")

    def apply(self, state: Hunt, seat: int) -> tuple[Hunt, Events]:
        hunt, events = pass_on(replace(moved(state), follows_turns=True))
        return hunt, (Event(_("{name}'s turn is over", name=state.name(seat)), seat), *events)


def check_not_over(hunt: Hunt) -> None:
    if not hunt.maps_out:
        raise Refusal("maps_down", _("All the maps are down, so play is over."), "C10")


def check_no_duel(hunt: Hunt) -> None:
    if duel := hunt.duel:
        asker, defender = hunt.name(duel.asker), hunt.name(duel.defender)
        raise Refusal(
            "in_duel",
            _(
                "The duel between {asker} and {defender} must be settled first.",
                asker=asker,
                defender=defender,
            ),
            "C4",
        )


def check_may_ask(hunt: Hunt, seat: int, rule: str) -> None:
    """If turns are not tracked, any seat may ask."""
    check_not_over(hunt)
    check_no_duel(hunt)
    if hunt.follows_turns:
        hunt.turns.check(seat, rule)


def check_other(hunt: Hunt, seat: int, other: int, field: str, rule: str) -> None:
    limits.check_seat(f"args.{field}", other, len(hunt.seats))
    if other == seat:
        raise Refusal("own_seat", _("{name} must choose somebody else.", name=hunt.name(seat)), rule)
    if other in hunt.turns.out:
        raise Refusal("target_left", _("{name} has left the game.", name=hunt.name(other)), rule)


def moved(hunt: Hunt) -> Hunt:
    """Call it when the turn goes on. It clears the last duel's result, and parrots can no longer be shot."""
    return replace(hunt, turns=hunt.turns.moved(), verdict=None, robbed=())


def asking(hunt: Hunt, seat: int) -> Hunt:
    return moved(replace(hunt, turns=replace(hunt.turns, seat=seat)))


def pass_on(hunt: Hunt) -> tuple[Hunt, Events]:
    turns, missed = hunt.turns.passed_on()
    return replace(hunt, turns=turns), (
        *missed,
        Event(_("{name} plays next", name=turns.name(turns.seat)), turns.seat),
    )


def seized_by(hunt: Hunt, seat: int) -> Hunt:
    """C7: a seized turn uses up no missed one. C8: play goes on from there."""
    return replace(hunt, turns=replace(hunt.turns, seat=seat, number=hunt.turns.number + 1))


@dataclass(frozen=True)
class Play(Move[Hunt]):
    """A card from the hand or, with `pirate`, the pirate card that does the same."""

    card: ClassVar[Card]
    rule: ClassVar[str]
    pirate: bool = field(default=False, kw_only=True)

    def check(self, state: Hunt, seat: int) -> None:
        check_not_over(state)
        if self.pirate:
            check_pirate(state, seat, self.card)
        elif self.card not in WEAPONS:
            if not state.action_cards:
                raise Refusal("no_action_cards", _("This table is playing without action cards."), self.rule)
        elif state.gone[self.card] >= WEAPONS[self.card]:
            swords, guns = (
                _("All {count} swords have left the game."),
                _("All {count} guns have left the game."),
            )
            said = swords if self.card is Card.SWORD else guns
            raise Refusal("all_gone", said.format(count=WEAPONS[self.card]), self.rule)
        self.check_play(state, seat)

    def apply(self, state: Hunt, seat: int) -> tuple[Hunt, Events]:
        if self.pirate:
            state = state.with_pirate(seat, self.card)
        elif self.card in WEAPONS:
            state = state.with_gone(self.card, state.gone[self.card] + 1)
        return self.play(state, seat)

    def check_play(self, hunt: Hunt, seat: int) -> None:
        raise NotImplementedError

    def play(self, hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
        raise NotImplementedError

    @property
    def named(self) -> str:
        return (
            _("the {pirate}", pirate=self.card.pirate)
            if self.pirate
            else _("a {card}", card=self.card.printed)
        )

    def label(self) -> str:
        return _("Play {named}", named=self.named)


def check_pirate(hunt: Hunt, seat: int, card: Card) -> None:
    if not hunt.pirate_cards:
        raise Refusal("no_pirate_cards", _("This table is playing without pirate cards."), "C9")
    if shown := hunt.pirates.get(seat):
        raise Refusal(
            "pirate_used",
            _("{name} has already turned over the {pirate}.", name=hunt.name(seat), pirate=shown.pirate),
            "C9",
        )
    if owner := hunt.pirate_owner(card):
        raise Refusal(
            "pirate_taken",
            _("There is one {pirate}, and {name} has it.", pirate=card.pirate, name=hunt.name(owner)),
            "C9",
        )
