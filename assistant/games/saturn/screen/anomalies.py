"""The prompts of an anomaly: which card it was, how to survive it, and what a crash costs."""

from dataclasses import replace
from functools import lru_cache

from assistant.engine.i18n import _, format_lazy, ngettext
from assistant.engine.ui import Key, KeyRow, Panel, Prompt, Taps, back_row, entry_address
from assistant.games.saturn.edition import AMOUNTS, Anomaly, Edition
from assistant.games.saturn.pieces import COLOURS, Cards, Stock
from assistant.games.saturn.rules import anomalies
from assistant.games.saturn.rules.state import Race, Step
from assistant.games.saturn.screen.confirmations import share_button
from assistant.games.saturn.screen.marks import DEVICE_ICONS, Mark, colour_key, drawn, of_stock

ODD = "odd"


def which_card(race: Race, taps: Taps) -> Prompt:
    controls = (*_plain_cards(race.edition, race.awaited.stock.shields), _odd_cards(race, taps))
    if race.now is Step.CONTEST:
        share = share_button(race, taps)
        return Prompt(_("Survival contest."), _("Draw an anomaly."), controls, (share,))
    if race.now is Step.STRUCK:
        return Prompt(
            _("Draw an anomaly,"), _("from {name}.", name=race.captain(race.duties[0].other).name), controls
        )
    due = race.mover.ring.anomalies
    text = (
        _("Draw an anomaly.")
        if due == 1
        else _("Anomaly {anomalies_faced} of {due}.", anomalies_faced=race.anomalies_faced + 1, due=due)
    )
    return Prompt(text, _("Colour, then cost."), controls)


@lru_cache(maxsize=512)
def _plain_cards(edition: Edition, shields: Cards) -> tuple[KeyRow | Panel, ...]:
    """A key for each colour, which opens a panel of its costs. Any card may come up, so none is dimmed."""
    colours, panels, taps = [], [], Taps(anomalies.PLAIN_FACES)
    for colour in COLOURS:
        label = _(
            "{name}, against {amount}",
            name=edition.name(colour),
            amount=ngettext("{count} shield", "{count} shields", shields[colour]),
        )
        colours.append(replace(colour_key(edition, "anomaly", colour), label=label, opens=colour))
        cards = {f"anomaly-{colour}-{cost}": Anomaly(Cards.of(colour, cost)) for cost in AMOUNTS}
        keys = tuple(_card(edition, shields, taps, id, card) for id, card in cards.items())
        panels.append(Panel(colour, (KeyRow(keys, len(AMOUNTS)), back_row(colour))))
    odd = Key("anomaly-odd", _("Another kind of card…"), opens=ODD, style="plain")
    return KeyRow(tuple(colours), len(COLOURS)), KeyRow((odd,)), *panels


def _card(edition: Edition, shields: Cards, taps: Taps, id: str, card: Anomaly) -> Key:
    owed = card.after(shields).total + card.crew
    note = _("{owed} to pay", owed=owed) if owed else _("no harm")
    cost = drawn(*of_stock(edition, Stock(card.colours, card.crew)))
    label = format_lazy("{}: {}", edition.cost_of(card), note)
    return Key(id, tap=taps(anomalies.Face(card)), picture=cost, note=note, label=label, style="tall")


def _odd_cards(race: Race, taps: Taps) -> Panel:
    edition, shields = race.edition, race.awaited.stock.shields
    keys = tuple(
        _card(edition, shields, taps, f"odd-{n}", card) for n, card in enumerate(edition.odd_anomalies, 1)
    )
    form = entry_address(anomalies.Face, race.awaited.seat)
    new = Key("new-anomaly", _("Enter a new card…"), dialog=form, style="plain")
    back = back_row(ODD, new) if edition.next_anomaly else back_row(ODD)
    title = "" if keys else _("For a card with several colours, or one that costs crew.")
    return Panel(ODD, (KeyRow(keys, 2, title=title), back))


def how_to_pay(race: Race, taps: Taps) -> Prompt:
    captain, anomaly, keys = race.awaited, race.duties[0].anomaly, []
    for number, way in enumerate(anomalies.payments(race), 1):
        paid = Stock(way.cards, anomalies.crew_due(captain, anomaly, way.cards))
        note = (
            _("{crew} crew left", crew=captain.crew - paid.crew)
            if paid.crew < captain.crew
            else _("no crew left")
        )
        label = _("Pay {words}: {note}", words=race.edition.words(paid), note=note)
        cost, style = drawn(*of_stock(race.edition, paid)), "lit" if number == 1 else ""
        keys.append(Key(f"pay-{number}", tap=taps(way), picture=cost, note=note, label=label, style=style))
    owed = race.edition.words(Stock(anomalies.unshielded(captain, anomaly), anomaly.crew))
    row = KeyRow(tuple(keys)) if len(anomaly.colours.colours) < 3 else KeyRow(tuple(keys), 2)
    return Prompt(_("Pay {owed}.", owed=owed), _("Crew can stand in for cards."), [row])


def what_to_forfeit(race: Race, taps: Taps) -> Prompt:
    edition = race.edition
    keys = tuple(
        Key(
            f"forfeit-{each.device}-{each.colour}",
            tap=taps(each),
            picture=drawn(Mark(DEVICE_ICONS[each.device]), Mark(edition.icon(each.colour))),
            note=each.device.label,
            label=_("Give up a {device}", device=each.device.of(edition.name(each.colour))),
        )
        for each in anomalies.forfeits(race.awaited)
    )
    return Prompt(_("You crashed."), _("Give up one of these."), [KeyRow(keys, min(len(COLOURS), len(keys)))])
