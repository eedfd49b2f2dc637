"""How to play ShipRace, and the guidance for its practice round."""

from collections.abc import Callable

from assistant.engine import LEARNER, Guide, GuideStep, keys_of
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing
from assistant.engine.ui import Board
from assistant.games.shiprace.pieces import AttackCard, ProofCard
from assistant.games.shiprace.rules.state import Race

PRACTICE_TURNS = 6  # Each.
OUT_AT_SEA = 12  # A space.


def _guidance(race: Race) -> str:
    ship = race.ship(LEARNER)
    if ship.trouble and ship.needs:
        return _(
            "{trouble}! Pretend that you drew {needs}, and tap it to get free.",
            trouble=ship.trouble.printed,
            needs=ship.needs.printed,
        )
    if not ship.has_wind:
        return _("You are Rookie. A ship needs Wind to set out, so pretend that you hold one, and tap it.")
    if race.edition.in_harbour(ship.space):
        return _("Now you can sail. Pretend that you hold any number, and tap it to go that far.")
    exposed = [
        rival
        for rival in race.rivals(LEARNER)
        if not (rival.under_attack or race.edition.in_harbour(rival.space))
    ]
    if exposed and not any(seen.attack for seen in race.logbook if seen.seat != LEARNER):
        return _(
            "{name} has left the harbour. Tap Attack, then a card, then whom it hits.", name=exposed[0].name
        )
    if not ship.proofs:
        return _("A proof blocks one kind of attack for the whole race. Tap Protect, and choose one.")
    return _("Sail on, and try to stop on a +5. With no card worth playing, you would tap Dump.")


def _can_sail(race: Race) -> bool:
    ship = race.ship(race.turns.seat)
    return ship.has_wind and not ship.trouble


def _keys(*ids: str) -> Callable[[Board], list[Drawing]]:
    return lambda board: [keys_of(board, *ids)]


def _sea(board: Board) -> list[Drawing]:
    return [Drawing("shiprace/sea_picture.html", board.view)]


GUIDE = Guide[Race](
    aim=_("Be the first to sail your ship to the island."),
    steps=(
        GuideStep(
            _("Draw one card, play one card"),
            _("You hold 6 cards, or 7 with two players. If you have nothing to play, dump one."),
            _("The keys for a turn: Wind, Attack, Protect, New Tide and Dump."),
            lambda race: not race.ship(race.turns.seat).has_wind,
            _keys("save-card", "open-attack", "open-protect", "new-tide", "dump"),
        ),
        GuideStep(
            _("Wind first, then sail"),
            _("Play Wind to set out. On later turns, a number card moves you that many spaces."),
            _("A key for each sail card."),
            _can_sail,
            _keys("sail-"),
        ),
        GuideStep(
            _("Look for Extra Wind"),
            _("Stop on a +5, and you are blown 5 spaces further."),
            _("Three ships on a winding track from the dock to the island, with some spaces marked +5."),
            lambda race: all(ship.space >= OUT_AT_SEA for ship in race.ships),
            _sea,
        ),
        GuideStep(
            _("Or attack"),
            _(
                "Stop a rival, slow them or send them back. A ship is safe in the harbour, or if it is "
                "under attack already."
            ),
            _("The six attack cards."),
            lambda race: all(ship.space >= OUT_AT_SEA and not ship.under_attack for ship in race.ships),
            lambda board: [keys_of(board, *(f"open-{card}" for card in AttackCard), columns=3)],
        ),
        GuideStep(
            _("Or get out of trouble"),
            _("Stop Wind, Pirates and Typhoon last until you play the card that ends them."),
            _("The keys of a ship under attack, with its save card lit."),
            lambda race: race.ship(race.turns.seat).trouble,
            _keys("save-card", "open-attack", "open-protect", "new-tide", "dump"),
        ),
        GuideStep(
            _("Or protect yourself"),
            _(
                "A proof blocks one kind of attack for good. Show it just as you are attacked, call "
                "“Ship Race!” and sail 10."
            ),
            _("The five proof cards, each drawn on a shield."),
            lambda race: not race.ship(race.turns.seat).proofs,
            lambda board: [keys_of(board, *ProofCard, columns=3)],
        ),
    ),
    guidance=_guidance,
    is_practice_over=lambda race: race.turns.number > PRACTICE_TURNS * len(race.ships),
    synonyms={
        "block": "stops proof",
        "boat": "ship",
        "boats": "ship",
        "discard": "dump",
        "discarded": "dump",
        "exact": "past",
        "finish": "island",
        "harbor": "harbour",
        "help": "friendly save",
        "move": "sail",
        "rid": "ends gone",
        "same": "another",
        "swap": "change",
    },
)
