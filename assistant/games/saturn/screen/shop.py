"""Trade and Spend: today's prices, why something cannot be bought, and the trades that would pay for it."""

from dataclasses import replace

from assistant.engine import Refusal
from assistant.engine.i18n import _, lowercase
from assistant.engine.ui import Button, Key, KeyRow, Panel, Prompt, Taps, back_row, entry_address
from assistant.engine.words import comma_list
from assistant.games.saturn.pieces import COLOURS, Stock
from assistant.games.saturn.rules import spend, trade
from assistant.games.saturn.rules.state import Race, Ring, Step
from assistant.games.saturn.screen.marks import DEVICE_ICONS, Mark, Marks, drawn, of_cards

NOT_ON_SALE = {"sold_out": _("sold out"), "not_alone": _("only alone")}
TRADES = "trades"


def shop(race: Race, taps: Taps) -> Prompt:
    left, is_trading = race.mover.ring.purchases - race.purchases, race.step is Step.TRADE
    devices = [_device(race, taps, each) for each in spend.PURCHASES if isinstance(each, spend.BuyDevice)]
    trades = Key("trade", _("Trade"), note=_("bank, rivals"), opens=TRADES) if is_trading else _too_late(taps)
    keys = (*devices, _crew(race, taps), _sabotage(race, taps), _travel(race, taps), trades)
    return Prompt(
        _("Trade, then buy up to {left}.", left=left)
        if is_trading
        else _("Buy up to {left} more.", left=left),
        "",
        [KeyRow(keys, len(COLOURS)), *([_trades(race, taps)] if is_trading else [])],
        (Button(_("Done buying") if race.purchases else _("Buy nothing"), taps(spend.StopSpending()), True),),
    )


def _device(race: Race, taps: Taps, purchase: spend.BuyDevice) -> Key:
    device, colour = purchase.device, purchase.colour
    price = drawn(Mark(DEVICE_ICONS[device]), *of_cards(race.edition, purchase.price(race, race.mover)))
    name = device.of(race.edition.name(colour))
    return _for_sale(
        race, taps, purchase, Key(f"{device}-{colour}", picture=price, note=device.label, label=name)
    )


def _crew(race: Race, taps: Taps) -> Key:
    return _for_sale(
        race, taps, spend.BuyCrew(), Key("crew", _("Crew"), note=_("1 of each"), label=_("Crew"))
    )


def _travel(race: Race, taps: Taps) -> Key:
    ring = Ring(race.mover.ring + 1)
    where = _("Saturn") if ring is Ring.SATURN else lowercase(ring.label)
    key = Key(
        "travel", _("Travel"), note=_("to {where}", where=where), label=_("Travel to {ring}", ring=ring.words)
    )
    return _for_sale(race, taps, spend.Travel(), key, "lit")


def _for_sale(race: Race, taps: Taps, purchase: spend.Purchase, key: Key, style: str = "") -> Key:
    """Completes a purchase's key. Any trades that a tap would make, or why it is dimmed, replace its note."""
    captain, words = race.mover, race.edition.words
    purchase, price = purchase.with_trades(race), purchase.price(race, captain)
    tap, note, said = taps(purchase), key.note, ""
    marks: Marks = ()
    if not tap.legal:
        note = said = _not_on_sale(race, purchase) or _("{total} short", total=(price - captain.hand).total)
    elif purchase.trades:
        given = trade.given_in(purchase.trades)
        note, marks, said = (
            _("trade"),
            of_cards(race.edition, given),
            _("by trading {words}", words=words(Stock(given))),
        )
    label = comma_list(
        filter(None, (_("{label} for {words}", label=key.label, words=words(Stock(price))), said))
    )
    style = f"{style} traded" if tap.legal and purchase.trades else style
    note = note if len(marks) < 3 else ""  # There is no room for both.
    return replace(key, tap=tap, note=note, note_picture=drawn(*marks), label=label, style=style)


def _not_on_sale(race: Race, purchase: spend.Purchase) -> str:
    try:
        purchase.check_on_sale(race, race.mover)
    except Refusal as refusal:
        return NOT_ON_SALE[refusal.code]
    return ""


def _sabotage(race: Race, taps: Taps) -> Key:
    captain, key = race.mover, Key("sabotage", _("Sabotage"))
    if not (likeliest := spend.likeliest_sabotage(race)):
        other = race.captains[captain.seat % len(race.captains)]
        return replace(key, note=_("no target"), tap=taps(spend.Sabotage(other.seat, captain.hand)))
    if (short := spend.SABOTAGE_PRICE - captain.hand.total) > 0:
        return replace(key, note=_("{short} short", short=short), tap=taps(likeliest))
    return replace(
        key,
        note=_("any {sabotage_price}", sabotage_price=spend.SABOTAGE_PRICE),
        dialog=entry_address(spend.Sabotage, captain.seat),
    )


def _too_late(taps: Taps) -> Key:
    return Key("trade", _("Trade"), note=_("too late"), tap=taps(trade.BANK_TRADES[0]))


def _trades(race: Race, taps: Taps) -> Panel:
    """A column for each colour that can be given."""
    edition, keys = race.edition, []
    for row in range(len(COLOURS) - 1):
        for each in trade.BANK_TRADES[row :: len(COLOURS) - 1]:
            given = Mark(edition.icon(each.give), str(trade.BANK_RATE))
            swap = drawn(given, Mark("arrow"), Mark(edition.icon(each.get)))
            label = _(
                "Trade {bank_rate} {name} for 1 {get}",
                bank_rate=trade.BANK_RATE,
                name=edition.name(each.give),
                get=edition.name(each.get),
            )
            keys.append(Key(f"trade-{each.give}-{each.get}", tap=taps(each), picture=swap, label=label))
    form = entry_address(trade.Offer, race.mover.seat)
    offer = (
        [Key("offer", _("With a neighbour…"), dialog=form, style="plain")] if race.rivals(race.mover) else []
    )
    return Panel(TRADES, (KeyRow(tuple(keys), len(COLOURS)), back_row(TRADES, *offer)))
