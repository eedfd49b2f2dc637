"""Turning up cards, and starting the next round once everybody is done (V2, V3)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Move, Refusal, chance
from assistant.engine.i18n import _, format_lazy
from assistant.engine.words import comma_list
from assistant.games.voyage.rules import questions
from assistant.games.voyage.rules.state import CARDS_A_ROUND, ROUNDS, Phase, Sheet, Voyage

ROUNDS_A_DECK = 4


def pile(voyage: Voyage) -> tuple[str, ...]:
    """Every card of the kind that this round turns up."""
    if not voyage.round:
        return voyage.edition.destinations
    return voyage.edition.deck if voyage.dealt else voyage.edition.possible_ports


def last_shuffle(voyage: Voyage) -> int:
    """The first round since the cards were shuffled."""
    return voyage.round and voyage.round - (voyage.round - 1) % ROUNDS_A_DECK


def unseen(voyage: Voyage) -> list[str]:
    seen = {letter for cards in voyage.turned[last_shuffle(voyage) :] for letter in cards}
    return [letter for letter in pile(voyage) if letter not in seen]


def deal(voyage: Voyage) -> tuple[str, ...]:
    return chance.shuffled(unseen(voyage), voyage.seed, "deck", last_shuffle(voyage))[:CARDS_A_ROUND]


def move_on(voyage: Voyage) -> tuple[Voyage, Events]:
    """Start the next round, or end the game, if every player is done."""
    if voyage.over or any(questions.is_awaited(voyage, sheet) for sheet in voyage.sheets):
        return voyage, ()
    if voyage.round == ROUNDS:
        return replace(voyage, over=True), (Event(_("The last round is over")),)
    sheets = tuple(sheet if sheet.left else ready_for_round(sheet) for sheet in voyage.sheets)
    return deal_if_due(replace(voyage, round=voyage.round + 1, turned=(*voyage.turned, ()), sheets=sheets))


def ready_for_round(sheet: Sheet) -> Sheet:
    return replace(
        sheet,
        phase=Phase.ADVENTURE,
        route=sheet.route[-1:],  # V9
        working=sheet.slots,  # V15
        slot_count=sheet.slot_count + sheet.slots_earned,  # V16
        slots_earned=0,
        picked=(),
        moves_made=0,
        excused=False,
    )


def deal_if_due(voyage: Voyage) -> tuple[Voyage, Events]:
    """Deals this round's cards, if the app is the dealer and the edition lists the cards."""
    is_due = voyage.dealt and voyage.edition.cards and not voyage.cards
    return _turn_up(voyage, deal(voyage)) if is_due else (voyage, ())


def _turn_up(voyage: Voyage, letters: tuple[str, ...]) -> tuple[Voyage, Events]:
    voyage = replace(voyage, turned=(*voyage.turned[:-1], voyage.cards + letters))
    heading = _("Round {round}", round=voyage.round) if voyage.round else _("Destinations")
    return voyage, () if voyage.awaits_cards else (
        Event(format_lazy("{}: {}", heading, comma_list(voyage.cards))),
    )


@dataclass(frozen=True)
class TurnUp(Move[Voyage]):
    """Somebody enters one of the real cards on the table."""

    type = "turn_up"
    for_table = True
    label_template = _("Turn up {port}")
    port: str

    def check(self, state: Voyage, seat: int) -> None:
        rule = "V3" if state.round else "V2"
        if not state.awaits_cards:
            raise Refusal("cards_are_up", _("This round's three cards are already up."), rule)
        if self.port not in pile(state):
            if not state.round:
                raise Refusal("no_such_card", _("There is no destination {port}.", port=self.port), rule)
            raise Refusal("no_such_card", _("There is no port card {port}.", port=self.port), rule)
        if self.port not in unseen(state):
            raise Refusal(
                "already_seen", _("{port} has already come up since the last shuffle.", port=self.port), rule
            )

    def apply(self, state: Voyage, seat: int) -> tuple[Voyage, Events]:
        return _turn_up(state, (self.port,))
