"""The prompt for each phase of a round, and its keys."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from assistant.engine import listed
from assistant.engine.i18n import _, format_lazy
from assistant.engine.paper import Drawing
from assistant.engine.ui import FINISH, Button, Key, KeyRow, Prompt, Tap, Taps
from assistant.games.voyage.pieces import Effect, Resource
from assistant.games.voyage.rules import advisor, offers, questions, rounds, sailing
from assistant.games.voyage.rules.adventure import SECOND_PORT, Pick, PickDestination, PickSecond, TakeInstead
from assistant.games.voyage.rules.investing import Cover, EndRound, Invest, Pay
from assistant.games.voyage.rules.rounds import TurnUp
from assistant.games.voyage.rules.sailing import Plan, Sail
from assistant.games.voyage.rules.state import Offer, Phase, Sheet, Source, Voyage
from assistant.games.voyage.rules.trade import Decline, Take
from assistant.games.voyage.screen.cards import Card, card
from assistant.games.voyage.screen.glyphs import Picture, change, picture, piece_picture

SOURCES = {
    Source.CARD: _("{name}'s instant income"),
    Source.LINE: _("The bonus for {name}"),
    Source.SLOT: _("{name}'s income slot"),
    Source.PORT: _("Port {name}"),
}


def prompt(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    if voyage.over:
        return Prompt(_("All eight rounds are played."), _("Undo, or finish again."), buttons=[FINISH])
    if sheet.left:
        return Prompt(_("{name} has left the game.", name=sheet.name))
    if voyage.awaits_cards:
        return _letters(voyage, taps)
    if sheet.offers and not sheet.is_done:
        return _offers(sheet, taps)
    return _BY_PHASE[sheet.phase](voyage, sheet, taps)


def waiting(voyage: Voyage) -> str:
    if voyage.over:
        return _("All eight rounds are played.")
    if voyage.awaits_cards:
        return _("Waiting for the cards.")
    names = [sheet.name for sheet in voyage.sheets if questions.is_awaited(voyage, sheet)]
    return _("Waiting for {items}.", items=listed(names))


def _letters(voyage: Voyage, taps: Taps) -> Prompt:
    keys = tuple(
        Key(letter.lower(), letter, taps(TurnUp(letter)), style="primary" if letter in voyage.cards else "")
        for letter in rounds.pile(voyage)
    )
    text = _("Which 3 cards are up?") if voyage.round else _("Which 3 destinations are up?")
    return Prompt(text, _("One of you taps them."), [KeyRow(keys, 6, style="letters")])


def _cards(cards: Iterable[tuple[Card, Tap]]) -> list[KeyRow]:
    keys = tuple(
        Key(f"card-{it.letter}", tap=tap, picture=Drawing("voyage/card_face.html", it), style="port-card")
        for it, tap in cards
    )
    return [KeyRow(keys, 3, style="port-cards")] if keys else []


def _way(tap: Tap, label: str, goods: Picture, letter: str = "") -> Key:
    """One way to go on, drawn as its goods. `_ways` gives it an id."""
    return Key("", letter, tap, note_picture=_drawn(goods), label=label, style="way")


def _ways(keys: Iterable[Key], title: str = "", number: int = 1) -> KeyRow:
    named = (replace(key, id=f"way-{number}-{_slug(key.label)}") for key in keys)
    return KeyRow(tuple(named), title=title, style="ways")


def _slug(label: str) -> str:
    return "-".join(re.sub(r"[^\w\s-]", "", label.lower()).split())


def _drawn(goods: Picture) -> Drawing:
    return Drawing("voyage/picture.html", goods)


def _destination(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    cards = _cards((card(voyage, letter), taps(PickDestination(letter))) for letter in voyage.turned[0])
    return Prompt(_("Pick your destination."), controls=cards)


def _adventure(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    cards = _cards((card(voyage, letter), taps(Pick(letter))) for letter in voyage.cards)
    instead = [
        Button(move.label(), taps(move), icon=kind, short=f"+{amount}")
        for move in map(TakeInstead, (None, *Resource))
        for kind, amount in move.goods
    ]
    return Prompt(_("Pick a port,"), _("or take goods instead."), cards, instead)


def _place(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    text, hint = _("Place {first}.", first=sheet.unplaced[0]), _("Tap a lit cell.")
    others = [letter for letter in voyage.cards if letter not in sheet.picked and not sheet.has(letter)]
    if len(sheet.picked) > 1 or not others:
        return Prompt(text, hint)
    seconds = [move for move in taps.moves if isinstance(move, PickSecond)]
    if not seconds:
        refused = taps(PickSecond(others[0], sheet.most_held))
        return Prompt(text, hint, buttons=[Button(_("Second port"), refused)])
    rows = []
    for number, letter in enumerate(others, 1):
        prices = {move: picture(SECOND_PORT.named((move.pay,))) for move in seconds if move.port == letter}
        ways = (_way(taps(move), move.label(), price) for move, price in prices.items())
        rows.append(_ways(ways, _("Buy {letter} too", letter=letter), number))
    return Prompt(text, _("Tap a lit cell, or first:"), rows)


def _route(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    ports = len(sheet.route)
    fare, next_fare = (sailing.fare(voyage, sheet, count) for count in (ports, ports + 1))
    if ports == sailing.LONGEST_ROUTE:
        hint = _("Five ports cost {fare}.", fare=fare)
    elif next_fare:
        hint = (
            _("A 5th port makes it {next_fare}.", next_fare=next_fare)
            if fare
            else _("A 4th port costs {next_fare}.", next_fare=next_fare)
        )
    else:
        hint = _("Tap the ports in order.")
    label = (
        _("Sail {items}", items=" › ".join(sheet.route))
        if ports > 1
        else _("Stay at {first}", first=sheet.route[0])
    )
    advice = tuple(
        Key(
            f"advice-{number}",
            "›".join(tip.route),
            taps(Plan(tip.route)),
            note_picture=_drawn(change(tip.net)),
            current=tip.route == sheet.route,
            style="port-card advice",
        )
        for number, tip in enumerate(advisor.advice(voyage, sheet), 1)
    )
    rows = [KeyRow(advice, 3, label=_("Advised routes"), style="port-cards")] if advice else []
    return Prompt(_("Plan your route."), hint, rows, [Button(label, taps(Sail()), primary=ports > 1)])


def _offers(sheet: Sheet, taps: Taps) -> Prompt:
    available = offers.available(sheet)
    if len(available) > 1:
        rows = []
        for number, offer in enumerate(available, 1):
            decline = Key("", _("Decline"), taps(Decline(offer.key)), label=_("Decline"))
            rows.append(
                _ways([*_ways_to_take(offer, taps), decline], _("Slot {name}", name=offer.name), number)
            )
        return Prompt(_("Use your income slots,"), _("in any order."), rows)
    [offer] = available
    text, hint = (
        format_lazy("{}:", SOURCES[offer.source].format(name=offer.name)),
        format_lazy("{}.", offer.effect),
    )
    return Prompt(
        text, hint, [_ways(_ways_to_take(offer, taps))], [Button(_("Decline"), taps(Decline(offer.key)))]
    )


def _ways_to_take(offer: Offer, taps: Taps) -> Iterator[Key]:
    gain, pay = offer.effect.gain, offer.effect.pay
    for move in taps.moves:
        if isinstance(move, Take) and move.offer == offer.key:
            goods = picture(Effect(gain.named(move.get), pay.named(move.pay), offer.effect.special))
            yield _way(taps(move), goods.words, goods)


def _invest(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    ports = {move: card(voyage, move.port) for move in taps.moves if isinstance(move, Invest)}
    # Only the last two values, the cost and the slot, matter now.
    cards = _cards((replace(port, values=port.values[2:]), taps(move)) for move, port in ports.items())
    return Prompt(
        _("Invest?"),
        _("Tap each port that you want."),
        cards,
        [Button(_("End round"), taps(EndRound()), True)],
    )


def _pay(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    cost = voyage.port(sheet.investing).cost
    prices = {move: picture(cost.named(move.resources)) for move in taps.moves if isinstance(move, Pay)}
    ways = _ways(
        _way(taps(move), _("Pay {price}", price=price.words), price) for move, price in prices.items()
    )
    return Prompt(_("How do you pay for {investing}?", investing=sheet.investing), controls=[ways])


def _cover(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    effects = {letter: piece_picture(voyage.port(letter), "effect") for letter in sheet.slots}
    ways = _ways(
        _way(
            taps(Cover(letter)),
            _("Cover {letter}: {effect}", letter=letter, effect=effect.words),
            effect,
            letter,
        )
        for letter, effect in effects.items()
    )
    return Prompt(
        _("Your slots are full."), _("Which does {investing} cover?", investing=sheet.investing), [ways]
    )


def _done(voyage: Voyage, sheet: Sheet, taps: Taps) -> Prompt:
    return Prompt(_("Done."), waiting(voyage))


_BY_PHASE: dict[Phase, Callable[[Voyage, Sheet, Taps], Prompt]] = {
    Phase.DESTINATION: _destination,
    Phase.ADVENTURE: _adventure,
    Phase.PLACE: _place,
    Phase.ROUTE: _route,
    Phase.INVEST: _invest,
    Phase.PAY: _pay,
    Phase.COVER: _cover,
    Phase.DONE: _done,
}
