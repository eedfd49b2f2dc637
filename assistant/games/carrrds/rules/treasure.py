"""What scores: finished maps (C10) and the coin pirate (C9)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Refusal
from assistant.engine.i18n import _, ngettext
from assistant.games.carrrds.pieces import Card, Map
from assistant.games.carrrds.rules.state import Hunt
from assistant.games.carrrds.rules.turn import AnyTime, check_pirate


@dataclass(frozen=True)
class LayDown(AnyTime):
    type = "lay_down"
    label_template = _("Lay down the {map} map")
    map: Map

    def check(self, state: Hunt, seat: int) -> None:
        if holder := state.holders.get(self.map):
            raise Refusal(
                "map_down",
                _("{name} has already laid down the {map} map.", name=state.name(holder), map=self.map),
                "C10",
            )

    def apply(self, state: Hunt, seat: int) -> tuple[Hunt, Events]:
        said = _(
            "{name} laid down the {map} map, for {amount}",
            name=state.name(seat),
            map=self.map,
            amount=ngettext("{count} coin", "{count} coins", self.map.coins),
        )
        verdict = state.verdict if state.follows_turns else None  # Or nothing would clear it.
        return replace(state.with_holder(self.map, seat), verdict=verdict), (Event(said, seat),)


@dataclass(frozen=True)
class CoinPirate(AnyTime):
    type = "coin_pirate"
    label_template = _("Turn over the coin pirate")

    def check(self, state: Hunt, seat: int) -> None:
        check_pirate(state, seat, Card.COIN)

    def apply(self, state: Hunt, seat: int) -> tuple[Hunt, Events]:
        said = _("{name} turned over the coin pirate, for 1 coin", name=state.name(seat))
        return state.with_pirate(seat, Card.COIN), (Event(said, seat),)


@dataclass(frozen=True)
class NoCoinPirate(AnyTime):
    """All the maps are down, and the coin pirate turns out not to have been dealt."""

    type = "no_coin_pirate"
    for_table = True
    label_template = _("Nobody has the coin pirate")

    def check(self, state: Hunt, seat: int) -> None:
        if not state.may_have_coin:
            raise Refusal("no_coin_sought", _("Nobody is looking for the coin pirate."), "C9")
        if state.maps_out:
            raise Refusal("maps_out", _("Pirate cards stay face down until the last map is laid."), "C9")

    def apply(self, state: Hunt, seat: int) -> tuple[Hunt, Events]:
        return replace(state, coin_is_undealt=True), (Event(_("Nobody has the coin pirate")),)
