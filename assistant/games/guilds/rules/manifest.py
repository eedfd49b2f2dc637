"""G13: the end of play, and the manifests, which all guilds enter at the same time."""

from dataclasses import dataclass, replace

from assistant.engine import Malformed, Refusal
from assistant.engine.i18n import _
from assistant.engine.words import comma_list
from assistant.games.guilds.pieces import CARD_VALUES
from assistant.games.guilds.rules import flow
from assistant.games.guilds.rules.state import MOST_CARDS, Phase, Sector
from assistant.games.guilds.rules.turn import GuildMove, check_still_playing


@dataclass(frozen=True)
class EndPlay(GuildMove):
    type = "end_play"
    for_table = True

    def check_time(self, sector: Sector, seat: int) -> None:
        check_still_playing(sector)

    def play(self, sector: Sector, seat: int) -> Sector:
        return flow.begin_count(sector)


@dataclass(frozen=True)
class CountingMove(GuildMove):
    keeps_step = True

    def check_time(self, sector: Sector, seat: int) -> None:
        guild = sector.guild(seat)
        if sector.phase is not Phase.COUNT:
            raise Refusal("still_playing", _("Card values are entered only once play is over."), "G13")
        if seat not in sector.playing:
            raise Refusal("no_ships", _("{name} has no ships, and scores 0.", name=guild.name), "G11")
        if guild.counted:
            raise Refusal("counted", _("{name}'s manifest has been counted.", name=guild.name), "G13")


@dataclass(frozen=True)
class ShowCard(CountingMove):
    type = "show_card"
    label_template = _("Show a card worth {value}")
    value: int

    def check_rules(self, sector: Sector, seat: int) -> None:
        if self.value not in CARD_VALUES:
            raise Malformed(
                "args.value", _("Must be one of: {items}.", items=comma_list(map(str, CARD_VALUES)))
            )
        if len(sector.guild(seat).manifest) >= MOST_CARDS:
            raise Refusal(
                "too_many", _("The phone counts up to {most_cards} cards for a guild.", most_cards=MOST_CARDS)
            )

    def play(self, sector: Sector, seat: int) -> Sector:
        guild = sector.guild(seat)
        return sector.with_guild(replace(guild, manifest=(*guild.manifest, self.value)))


@dataclass(frozen=True)
class EraseCard(CountingMove):
    type = "erase_card"

    def check_rules(self, sector: Sector, seat: int) -> None:
        if not sector.guild(seat).manifest:
            raise Refusal("nothing_shown", _("No card has been entered yet."), "G13")

    def play(self, sector: Sector, seat: int) -> Sector:
        guild = sector.guild(seat)
        return sector.with_guild(replace(guild, manifest=guild.manifest[:-1]))


@dataclass(frozen=True)
class CloseManifest(CountingMove):
    type = "close_manifest"

    def play(self, sector: Sector, seat: int) -> Sector:
        guild = sector.guild(seat)
        said = _("{name}'s manifest is worth {count}", name=guild.name, count=sum(guild.manifest))
        return sector.with_guild(replace(guild, counted=True)).saying(said, seat)
