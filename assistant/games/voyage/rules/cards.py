"""Which cards may come up (V2, V3)."""

from assistant.engine import chance
from assistant.games.voyage.rules.state import CARDS_A_ROUND, Voyage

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
