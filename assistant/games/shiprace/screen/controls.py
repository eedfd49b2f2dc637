"""The prompt and its keys: the cards of whoever is to play, and what the others may call out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from assistant.engine import Move, filter_legal, shortened
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing
from assistant.engine.ui import (
    FINISH,
    HOME,
    Key,
    KeyRow,
    Panel,
    Prompt,
    Tap,
    Taps,
    player_key,
    question_panel,
)
from assistant.games.shiprace.pieces import AttackCard, ProofCard, SaveCard
from assistant.games.shiprace.rules.attacks import Attack, ShipRaceBonus, bonus_proof
from assistant.games.shiprace.rules.defence import Proof, Save
from assistant.games.shiprace.rules.dumping import Dump, Mayday, NewTide
from assistant.games.shiprace.rules.moves import legal_moves
from assistant.games.shiprace.rules.sailing import Sail
from assistant.games.shiprace.rules.state import Logbook, Race, Ship
from assistant.games.shiprace.screen import questions
from assistant.games.shiprace.screen.cards import NEW_TIDE, PICTURES, Picture

ATTACK = Picture("sea-cannon", _("Attack"))
PROTECT = Picture("sea-star", _("Protect"), "proof")
HELP = Picture("sea-lifebuoy", _("Help"))
MAYDAY = Picture("sea-lifebuoy", _("Mayday!"))
DUMP = Picture("bin", _("Dump"))
CHOICES_IN_ONE_ROW = 3
SAILS_IN_ONE_ROW = 7
HINTS = {
    AttackCard.STOP_WIND: _("No sailing without a new Wind."),
    AttackCard.PIRATES: _("Pirates! No sailing."),
    AttackCard.TYPHOON: _("Typhoon! Only a 1 sails."),
}


def prompt(race: Race, call_panels: Sequence[Panel]) -> Prompt:
    if race.winner:
        return Prompt(
            _("{name} is at the island.", name=race.winner.name),
            _("Undo, correct or finish."),
            buttons=[FINISH],
        )
    ship = race.ship(race.turns.seat)
    hand = _hand(replace(race, logbook=Logbook()), ship)  # The logbook is slow to hash, and changes no key.
    return Prompt(
        _("{name}'s turn.", name=ship.name), _hint(race, ship), [*questions.marks(race), *hand, *call_panels]
    )


def _hint(race: Race, ship: Ship) -> str:
    if race.turns.number == 1 and not ship.has_wind:
        deal = (
            _("Deal {hand} cards each, one of them a Wind.") if race.windy else _("Deal {hand} cards each.")
        )
        return deal.format(hand=race.hand) + (_(" No 10s or 12s.") if race.is_duet else "")
    if ship.trouble:
        return HINTS[ship.trouble]
    return _("Which card did you play?") if ship.has_wind else _("You need Wind to sail.")


# Every phone shows the same dozens of keys. The cache halves the time to draw five screens.
@lru_cache(maxsize=32)
def _hand(race: Race, ship: Ship) -> tuple[KeyRow | Panel, ...]:
    taps = Taps(legal_moves(race, ship.seat), ship.seat)
    sails, other_sails = _sails(race, ship, taps)
    attacks, *targets = _attacks(race, ship, taps)
    proof_keys = [_card(card.value, PICTURES[card], taps(Proof(card))) for card in ProofCard]
    proofs = _panel("protect", _("Which proof?"), proof_keys)
    friends = [_friends(race, ship, taps)] if race.friendly else []
    save = ship.needs or SaveCard.WIND
    cards = (
        replace(_card("save-card", PICTURES[save], taps(Save(save))), style="primary" if ship.needs else ""),
        _opener(ATTACK, attacks),
        _opener(PROTECT, proofs),
        *(_opener(HELP, panel) for panel in friends),
        _card("new-tide", NEW_TIDE, taps(NewTide())),
        _card("dump", DUMP, taps(Dump())),
    )
    sail_row = KeyRow(tuple(sails), _columns(sails, SAILS_IN_ONE_ROW), style="sails")
    card_row = KeyRow(cards, len(cards), style="cards")
    return sail_row, card_row, *other_sails, attacks, *targets, proofs, *friends


def _sails(race: Race, ship: Ship, taps: Taps) -> tuple[list[Key], list[Panel]]:
    """A card that has not been seen yet is in a panel. Once it is played, it has a key of its own."""
    keys = [_sail(knots, taps) for knots in race.edition.sail_cards]
    if not (others := race.edition.other_sail_cards):
        return keys, []
    other_taps = Taps(filter_legal(map(Sail, others), race, ship.seat), ship.seat)
    row = KeyRow(tuple(_sail(knots, other_taps) for knots in others), SAILS_IN_ONE_ROW, style="sails")
    panel = question_panel("sails", _("Which sail card?"), row)
    return [*keys, Key("open-sails", "…", label=_("Another sail card")).opening(panel)], [panel]


def _sail(knots: int, taps: Taps) -> Key:
    return Key(f"sail-{knots}", str(knots), taps(Sail(knots)), label=_("Sail {knots}", knots=knots))


def _attacks(race: Race, ship: Ship, taps: Taps) -> list[Panel]:
    """A panel of cards, then for each card a panel of targets. With one rival, the card is the attack."""
    rivals = race.rivals(ship.seat)
    if len(rivals) == 1:
        aimed = {card: _target(race, card, rivals[0], taps) for card in AttackCard}
        cards = [_card(key.id, PICTURES[card], key.tap, key.note) for card, key in aimed.items()]
        return [_panel("attack", _("Which attack on {name}?", name=rivals[0].name), cards)]
    targets = {
        card: _panel(
            card,
            _("{card}: on whom?", card=card.printed),
            [_target(race, card, rival, taps) for rival in rivals],
            "attack",
        )
        for card in AttackCard
    }
    cards = [_opener(PICTURES[card], panel) for card, panel in targets.items()]
    return [_panel("attack", _("Which attack?"), cards), *targets.values()]


def _target(race: Race, card: AttackCard, rival: Ship, taps: Taps) -> Key:
    tap = taps(Attack(card, rival.seat))
    return player_key(card, race.turns.who(rival.seat), tap, "" if tap.legal else _why_safe(race, rival))


def _why_safe(race: Race, rival: Ship) -> str:
    """In a word or two. Tapping the key shows the whole rule."""
    if race.edition.in_harbour(rival.space):
        return _("In harbour")
    return rival.under_attack.printed if rival.under_attack else _("Has proof")


def _friends(race: Race, ship: Ship, taps: Taps) -> Panel:
    keys = [
        _in_need("help", race, rival, taps(Save(rival.needs or SaveCard.WIND, rival.seat)))
        for rival in race.rivals(ship.seat)
    ]
    return _panel("help", _("Whom did you save?"), keys)


def call(race: Race) -> tuple[Key | None, list[Panel]]:
    """The key for Ship Race or Mayday. If several could call Mayday, it opens a panel that asks who did."""
    callers = [race.ship(chance.seat) for chance in race.turns.chances]
    if not callers:
        return None, []
    first, name = callers[0], shortened(callers[0].name)
    if proof := bonus_proof(race, first.seat):
        picture, tap = replace(PICTURES[proof], name=_("Ship Race!")), _reply(race, first, ShipRaceBonus())
        return _card("ship-race", picture, tap, _("{name} has {proof}?", name=name, proof=proof.printed)), []
    if len(callers) == 1:
        tap = _reply(race, first, Mayday())
        return _card(
            "mayday", MAYDAY, tap, _("{name} takes the {needs}?", name=name, needs=_needs(first))
        ), []
    keys = [_in_need("mayday", race, ship, _reply(race, ship, Mayday())) for ship in callers]
    panel = _panel("mayday", _("Who takes it?"), keys)
    return _opener(MAYDAY, panel, _("Somebody needs that card?")), [panel]


def _reply(race: Race, ship: Ship, move: Move[Race]) -> Tap:
    return Taps(legal_moves(race, ship.seat), ship.seat)(move)


def _in_need(prefix: str, race: Race, ship: Ship, tap: Tap) -> Key:
    return player_key(prefix, race.turns.who(ship.seat), tap, _needs(ship))


def _needs(ship: Ship) -> str:
    return ship.needs.printed if ship.needs else _("All is well")


def _card(id: str, picture: Picture, tap: Tap | None, note: str = "") -> Key:
    return Key(id, picture.name, tap, picture=Drawing("shiprace/picture.html", picture), note=note)


def _opener(picture: Picture, panel: Panel, note: str = "") -> Key:
    return _card(f"open-{panel.name}", picture, None, note).opening(panel)


def _panel(name: str, title: str, keys: Sequence[Key], back: str = HOME) -> Panel:
    if_empty = "" if keys else _("Everybody else has left.")
    row = KeyRow(tuple(keys), _columns(keys, CHOICES_IN_ONE_ROW), title=if_empty)
    return question_panel(name, title, row, back=back)


def _columns(keys: Sequence[Key], most: int) -> int:
    """One row if there are at `most` that many keys, and otherwise two."""
    return len(keys) if len(keys) <= most else ceil(len(keys) / 2)
