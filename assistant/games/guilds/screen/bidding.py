"""The prompt at the start of a round: turn order, bids and, in the first round, the choice of fleets."""

from dataclasses import replace

from assistant.engine import listed
from assistant.engine.i18n import _, join, pgettext
from assistant.engine.ui import (
    HOME,
    Confirmation,
    Key,
    KeyRow,
    Panel,
    Prompt,
    Tap,
    Taps,
    back_row,
    entry_address,
    player_key,
)
from assistant.games.guilds.pieces import FLEETS
from assistant.games.guilds.rules import flow
from assistant.games.guilds.rules.bidding import Bids, KeepOrder, Place
from assistant.games.guilds.rules.manifest import EndPlay
from assistant.games.guilds.rules.seating import ChooseFleet
from assistant.games.guilds.rules.state import Sector

PLACES = (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"))
# It asks first: its key is beside the one that begins each round, and shown cards cannot be hidden again.
END_PLAY = Confirmation(
    _("Stop playing?"), _("Every guild will show its cards and count them."), _("Count the manifests")
)


def question(sector: Sector) -> Prompt:
    place, waiting = PLACES[len(sector.order)], flow.next_in_order(sector)
    if len(sector.playing) == 1:
        return Prompt(
            _("Only {name} has ships.", name=sector.guild(waiting[0]).name), _("Play on, or end play.")
        )
    if sector.bids:
        tied = listed([sector.guild(seat).name for seat in waiting])
        return Prompt(_("{tied} are tied.", tied=tied), _("Who goes {place}?", place=place))
    return (
        Prompt(_("Who goes {place}?", place=place))
        if sector.order
        else Prompt(_("Bid for the order."), _("Who goes 1st?"))
    )


def prompt(sector: Sector, seat: int, taps: Taps) -> Prompt:
    names = tuple(_name(sector, each, taps) for each in sector.playing)
    keep = _("Seat order") if sector.round == 1 else _("As last round")
    others = [
        Key("bids", _("Enter bids"), dialog=entry_address(Bids, seat)),
        Key("keep-order", keep, taps(KeepOrder())),
    ]
    if sector.round == 1:
        others.append(Key("fleets", _("Change fleet"), opens="fleets"))
    if sector.round > 1 or len(sector.playing) == 1:
        ending = taps(EndPlay()) if EndPlay() in taps.moves else Tap.action(EndPlay.type, seat)
        others.append(Key("end-play", _("End play"), ending, confirm=END_PLAY))
    fleets = [_fleets(sector, seat, taps)] if sector.round == 1 else []
    return replace(question(sector), controls=[KeyRow(names), KeyRow(tuple(others), len(others)), *fleets])


def _name(sector: Sector, seat: int, taps: Taps) -> Key:
    place = PLACES[sector.order.index(seat)] if seat in sector.order else ""
    bid = _("bid {bids}", bids=sector.bids[seat - 1]) if sector.bids else ""
    key = player_key("place", sector.who(seat), taps(Place(seat)), join(" · ", filter(None, (place, bid))))
    # The last tap brings a new screen, so it must not queue.
    return replace(key, style="lit", queues=not sector.bids and len(flow.unplaced(sector)) > 2)


def _fleets(sector: Sector, seat: int, taps: Taps) -> Panel:
    own, holders, keys = sector.guild(seat), {guild.fleet: guild.name for guild in sector.guilds}, []
    for number, (large_ship, *__) in enumerate(FLEETS, 1):
        key = Key(
            f"fleet-{number}",
            large_ship,
            note=holders.get(number, pgettext("slot", "free")),
            pressed=number == own.fleet,
        )
        keys.append(replace(key, opens=HOME) if key.pressed else replace(key, tap=taps(ChooseFleet(number))))
    row = KeyRow(tuple(keys), 2, title=_("Which is {name}'s large ship?", name=own.name))
    return Panel("fleets", (row, back_row("fleets")))
