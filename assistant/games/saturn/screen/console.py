"""A captain's figures at a glance, and the strip of the turn's six steps."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.engine import Person
from assistant.engine.i18n import _, lowercase
from assistant.engine.ui import TurnSteps
from assistant.games.saturn.pieces import COLOURS, Device
from assistant.games.saturn.rules.state import Captain, Race, Ring, Step
from assistant.games.saturn.screen.marks import CREW, DEVICE_ICONS, HAND, ROCKET, Mark, Marks, of_cards

STEPS = {
    _("Generate"): (Step.LAND, Step.EVENT, Step.PIRACY),
    _("Trade"): (Step.TRADE,),
    _("Spend"): (Step.TRADE, Step.SPEND),  # Until the first purchase, one screen serves both.
    _("Hire"): (Step.HIRE,),
    _("Anomaly"): (Step.ANOMALIES,),
    _("Discard"): (Step.DISCARD,),
}


def turn_steps(step: Step) -> TurnSteps | None:
    current = tuple(index for index, steps in enumerate(STEPS.values()) if step in steps)
    return TurnSteps(tuple(STEPS), current) if current or step is Step.END else None


@dataclass(frozen=True)
class Console:
    who: Person
    cards: Marks  # One for each colour. They have no figures in a hidden hand.
    card_count: int
    generators: tuple[int, ...]
    shields: tuple[int, ...]
    crew: int
    rockets_lost: int
    status: str
    lacking: Marks


def is_open_to(race: Race, captain: Captain, seat: int | None) -> bool:
    return race.variants.open_hands or captain.seat == seat


def console(race: Race, captain: Captain, seat: int | None) -> Console:
    edition, is_open = race.edition, is_open_to(race, captain, seat)
    return Console(
        race.turns.who(captain.seat),
        tuple(
            Mark(edition.icon(colour), str(captain.hand[colour]) if is_open else "", edition.name(colour))
            for colour in COLOURS
        ),
        captain.hand.total,
        captain.stock.generators.counts,
        captain.stock.shields.counts,
        captain.crew,
        captain.rockets_lost,
        *_status(race, captain, is_open),
    )


def _status(race: Race, captain: Captain, is_open: bool) -> tuple[str, Marks]:
    if captain.left:
        return _("Has left the game"), ()
    if captain.has_arrived:
        return _("Out of the contest") if captain.seat in race.fallen else _("On Saturn"), ()
    if race.lacks_tokens:
        return "", ()
    if captain.had_last_turn:
        return _("Finished on {ring}", ring=captain.ring.words), ()
    if not is_open:
        return "", ()
    bound_for = Ring(captain.ring + 1).words
    if lacking := race.fare(captain.ring) - captain.hand:
        return _("Still needed for {bound_for}:", bound_for=bound_for), of_cards(race.edition, lacking)
    return _("Has the fare to {bound_for}", bound_for=bound_for), ()


@dataclass(frozen=True)
class Rival:
    """Another captain, in one line. The colours of their devices are in the fleet's dialog."""

    who: Person
    figures: Marks


@lru_cache(maxsize=2048)
def rival(race: Race, captain: Captain) -> Rival:
    lost = (Mark(ROCKET, f"−{captain.rockets_lost}", _("rockets")),) if captain.rockets_lost else ()
    hand: Marks = (Mark(HAND, str(captain.hand.total), _("cards")),)
    if race.variants.open_hands and captain.hand:
        hand = of_cards(race.edition, captain.hand)
    devices = (
        Mark(DEVICE_ICONS[each], str(captain.stock.devices(each).total), lowercase(each.plural))
        for each in Device
    )
    crew = Mark(CREW, str(captain.crew), _("crew"))
    return Rival(race.turns.who(captain.seat), (*lost, *hand, crew, *devices))
