"""G1: the order of a round, from the bids or as the players enter it."""

from dataclasses import dataclass, replace

from assistant.engine import Malformed, Refusal
from assistant.engine.i18n import _, format_lazy
from assistant.engine.limits import check_range
from assistant.engine.words import comma_list
from assistant.games.guilds.rules import flow
from assistant.games.guilds.rules.state import Phase, Sector
from assistant.games.guilds.rules.turn import GuildMove, check_still_playing

BIDS = range(1000)


@dataclass(frozen=True)
class BiddingMove(GuildMove):
    for_table = True

    def check_time(self, sector: Sector, seat: int) -> None:
        check_still_playing(sector)
        if sector.phase is not Phase.BID:
            raise Refusal(
                "order_settled", _("The order for round {round} is settled.", round=sector.round), "G1"
            )


@dataclass(frozen=True)
class Bids(BiddingMove):
    type = "bids"
    amounts: tuple[int, ...]  # In seat order. Those of guilds that are out are ignored.

    def check_rules(self, sector: Sector, seat: int) -> None:
        if len(self.amounts) != len(sector.guilds):
            raise Malformed(
                "args.amounts", _("Must hold a bid for each of the {count} seats.", count=len(sector.guilds))
            )
        for index, amount in enumerate(self.amounts):
            check_range(f"args.amounts.{index}", amount, BIDS[0], BIDS[-1])

    def play(self, sector: Sector, seat: int) -> Sector:
        bids = comma_list(
            format_lazy("{} {}", sector.guild(each).name, self.amounts[each - 1]) for each in sector.playing
        )
        return replace(sector, bids=self.amounts, order=()).saying(_("Bids: {bids}", bids=bids))

    def label(self) -> str:
        return _("Bids of {items}", items=comma_list(map(str, self.amounts)))


@dataclass(frozen=True)
class Place(BiddingMove):
    """That guild takes the next place. After bids, this is how a tie is settled."""

    type = "place"
    label_template = _("Seat {guild} goes next")
    guild: int

    def check_rules(self, sector: Sector, seat: int) -> None:
        check_range("args.guild", self.guild, 1, len(sector.guilds))
        name = sector.guild(self.guild).name
        if self.guild not in sector.playing:
            raise Refusal("no_ships", _("{name} has no ships, and takes no turn.", name=name), "G11")
        if self.guild in sector.order:
            raise Refusal("has_place", _("{name} already has a place in this round.", name=name), "G1")
        if self.guild not in flow.next_in_order(sector):
            raise Refusal("outbid", _("Somebody who bid more than {name} has no place yet.", name=name), "G1")

    def play(self, sector: Sector, seat: int) -> Sector:
        return replace(sector, order=(*sector.order, self.guild))


@dataclass(frozen=True)
class KeepOrder(BiddingMove):
    """Fills the remaining places as in the last round, or in the first round by seat."""

    type = "keep_order"

    def play(self, sector: Sector, seat: int) -> Sector:
        before = (*sector.last_order, *sector.playing)
        while waiting := flow.next_in_order(sector):
            sector = replace(sector, order=(*sector.order, min(waiting, key=before.index)))
        return sector
