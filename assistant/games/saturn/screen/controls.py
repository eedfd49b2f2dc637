"""The prompt for each step of a turn, and its keys. Those for the shop and anomalies are in their modules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from assistant.engine.i18n import _, ngettext, translate
from assistant.engine.ui import Button, Key, KeyRow, Panel, Prompt, Taps, back_row, player_key, question_panel
from assistant.games.saturn.edition import DiceEvent
from assistant.games.saturn.pieces import COLOURS, Cards, Colour, Stock
from assistant.games.saturn.rules import discard, generate, setup, trade
from assistant.games.saturn.rules.state import Captain, Race, Ring, Step
from assistant.games.saturn.rules.turn import WAITING, RaceMove
from assistant.games.saturn.screen import anomalies, confirmations, shop
from assistant.games.saturn.screen.marks import CREW, HAND, Mark, colour_key, drawn, of_cards

BOTH = "both"
TO_WHOM = {
    DiceEvent.GIVE_CREW: _("Who gets 1 of your crew?"),
    DiceEvent.TAKE_CREW: _("Whose crew do you take?"),
    DiceEvent.GIVE_CARD: _("Who gets one of your cards?"),
    DiceEvent.TAKE_CARD: _("Whose card do you take?"),
    DiceEvent.GIVE_ANOMALY: _("Who faces an anomaly?"),
}


def waiting(race: Race) -> Prompt:
    """For everybody but the captain who is to act."""
    if race.now is Step.OVER:
        return Prompt(_("The race is over."), _("Undo or correct something, or end the game from the menu."))
    if race.now is Step.TOKENS:
        return Prompt(_("Drawing the journeys' tokens."))
    if race.now is Step.FIRST:
        return Prompt(_("Rolling to see who starts."))
    # The name stands out, and the rest is the hint.
    before, __, after = translate(WAITING[race.now]).partition("{name}")
    return Prompt(before + race.awaited.name, after.strip())


def prompt(race: Race, taps: Taps) -> Prompt:
    return _BY_STEP[race.now](race, taps) if race.now in _BY_STEP else waiting(race)


def _colours(race: Race, taps: Taps, prefix: str, move: Callable[[Colour], RaceMove]) -> KeyRow:
    keys = (replace(colour_key(race.edition, prefix, colour), tap=taps(move(colour))) for colour in COLOURS)
    return KeyRow(tuple(keys), len(COLOURS))


def _tokens(race: Race, taps: Taps) -> Prompt:
    ring = setup.journey_being_drawn(race)
    places = race.edition.places_of_tokens(ring)
    return Prompt(
        _(
            "Token {count} of {places} to {ring}.",
            count=len(race.tokens) - places.start + 1,
            places=len(places),
            ring=Ring(ring + 1).words,
        ),
        _("Tap the one that you drew, or let the phone draw."),
        (_colours(race, taps, "token", setup.Token),),
        (Button(_("Draw for us"), taps(setup.DrawTokens()), primary=True),),
    )


def _first(race: Race, taps: Taps) -> Prompt:
    seats = (captain.seat for captain in race.captains if not captain.left)
    keys = tuple(player_key("first", race.turns.who(seat), taps(setup.First(seat))) for seat in seats)
    return Prompt(_("Who rolled highest?"), _("They start."), [KeyRow(keys)])


def _land(race: Race, taps: Taps) -> Prompt:
    colours = _colours(race, taps, "land", generate.Land)
    return Prompt(_("Roll, move, and tap where you land."), _("If it is wild, choose."), [colours])


def _targets(
    race: Race, prefix: str, rivals: Sequence[Captain], taps: Taps, move: Callable[[int], RaceMove]
) -> KeyRow:
    keys = []
    for rival in rivals:
        holds = drawn(Mark(CREW, str(rival.crew), _("crew")), Mark(HAND, str(rival.hand.total), _("cards")))
        key = player_key(prefix, race.turns.who(rival.seat), taps(move(rival.seat)))
        keys.append(replace(key, note_picture=holds))
    return KeyRow(tuple(keys))


def _aimed(
    race: Race, key: Key, title: str, rivals: Sequence[Captain], taps: Taps, move: Callable[[int], RaceMove]
) -> tuple[Key, list[Panel]]:
    """The key, and the panel that asks for its target. With one target, or an illegal move, there is none."""
    tap = taps(move(rivals[0].seat))
    if len(rivals) == 1 or not tap.legal:
        return replace(key, tap=tap), []
    targets = replace(_targets(race, key.id, rivals, taps, move), title=title)
    return replace(key, opens=key.id), [Panel(key.id, (targets, back_row(key.id)))]


def _event(race: Race, taps: Taps) -> Prompt:
    """The dice event and piracy are asked together, since most turns have neither, and few have both."""
    carry_on, mates = taps(generate.CarryOn()), generate.ring_mates(race, race.mover)
    events, targets = _events(race, taps, alone=bool(mates))
    if not mates:
        return Prompt(_("A dice event?"), "", [events, *targets], [Button(_("No event"), carry_on, True)])
    steal = Key("steal", _("Shared space"), note=_("steal, with no event"), style="plain")
    steal, victims = _aimed(race, steal, _("Whom do you steal from?"), mates, taps, generate.Steal)
    shared = KeyRow((steal, Key(BOTH, _("Both"), note=_("event, then steal"), opens=BOTH, style="plain")))
    first_events, first_targets = _events(race, taps, prefix=f"{BOTH}-")
    both = Panel(BOTH, (replace(first_events, title=_("First, which event?")), back_row(BOTH)))
    controls: list[KeyRow | Panel] = [events, *targets, shared, *victims, both, *first_targets]
    return Prompt(_("A dice event, or a shared space?"), "", controls, [Button(_("Neither"), carry_on, True)])


def _events(race: Race, taps: Taps, *, prefix: str = "", alone: bool = False) -> tuple[KeyRow, list[Panel]]:
    """A key for each event, and the panels that ask whom it falls on."""
    keys, panels = [], []
    for event in DiceEvent:
        key = Key(prefix + event.replace("_", "-"), event.words, note=race.edition.rolls_in_words(event))
        move = partial(generate.Rolled, event, alone=alone)
        if event is DiceEvent.EVERYONE:
            keys.append(replace(key, text=_("All gain"), tap=taps(move())))
            continue
        key, targets = _aimed(race, key, TO_WHOM[event], race.rivals(race.mover), taps, move)
        if event is DiceEvent.GIVE_CARD and targets and len(race.mover.hand.colours) > 1:
            targets = [_gifts(race, key.id, move)]
        keys.append(key)
        panels += targets
    return KeyRow(tuple(keys)), panels


def _gifts(race: Race, name: str, move: Callable[..., RaceMove]) -> Panel:
    """A column for each rival and a row for each colour held, so that one tap says both."""
    rivals, keys = race.rivals(race.mover), []
    for colour, rival in product(race.mover.hand.colours, rivals):
        gift, who = move(rival.seat, colour=colour), race.turns.who(rival.seat)
        key = player_key(f"{name}-{colour}", who, Taps([gift])(gift))
        label = _("Give {name} 1 {colour}", name=who.name, colour=race.edition.name(colour))
        keys.append(replace(key, note_picture=drawn(Mark(race.edition.icon(colour))), label=label))
    return question_panel(
        name, _("Which card, and to whom?"), KeyRow(tuple(keys), len(rivals), style="gifts")
    )


def _piracy(race: Race, taps: Taps) -> Prompt:
    victims = _targets(race, "steal", generate.ring_mates(race, race.mover), taps, generate.Steal)
    nobody = Button(_("Nobody is there"), taps(generate.CarryOn()), primary=True)
    return Prompt(_("On a captain's space?"), _("Tap them to steal."), [victims], [nobody])


def _hand_over(race: Race, taps: Taps) -> Prompt:
    taker = race.captain(race.duties[0].other).name
    text = (
        _("Give {taker} a card.", taker=taker)
        if race.awaited == race.mover
        else _("Which card did {taker} draw?", taker=taker)
    )
    return Prompt(text, "", (_colours(race, taps, "hand", generate.HandOver),))


def _answer(race: Race, taps: Taps) -> Prompt:
    offer, words = race.duties[0], race.edition.words
    return Prompt(
        _("{name} offers {words}", name=race.captain(offer.other).name, words=words(offer.gets)),
        _("for {words}. Accept only from a neighbouring space.", words=words(offer.gives)),
        buttons=(Button(_("Decline"), taps(trade.Decline())), confirmations.accept_button(race, taps)),
    )


def _discard(race: Race, taps: Taps) -> Prompt:
    excess = discard.excess(race.mover)
    rows = [_colours(race, taps, "discard", lambda colour: discard.Discard(Cards.of(colour)))]
    if excess > 1:
        move = discard.all_at_once(race)
        label = _("Discard {words}", words=race.edition.words(Stock(move.cards)))
        cards, note = drawn(*of_cards(race.edition, move.cards)), _("all at once, sparing the next fare")
        key = Key("discard-all", tap=taps(move), picture=cards, note=note, label=label, style="lit")
        rows.append(KeyRow((key,)))
    return Prompt(
        _("Discard {amount}.", amount=ngettext("{count} card", "{count} cards", excess)),
        _("You may keep {hand_limit}.", hand_limit=discard.HAND_LIMIT),
        rows,
    )


_BY_STEP: dict[Step, Callable[[Race, Taps], Prompt]] = {
    Step.TOKENS: _tokens,
    Step.FIRST: _first,
    Step.LAND: _land,
    Step.EVENT: _event,
    Step.PIRACY: _piracy,
    Step.TRADE: shop.shop,
    Step.SPEND: shop.shop,
    Step.ANOMALIES: anomalies.which_card,
    Step.DISCARD: _discard,
    Step.HAND_OVER: _hand_over,
    Step.ANSWER: _answer,
    Step.STRUCK: anomalies.which_card,
    Step.PAY: anomalies.how_to_pay,
    Step.FORFEIT: anomalies.what_to_forfeit,
    Step.CONTEST: anomalies.which_card,
}
