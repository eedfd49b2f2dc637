"""The maps and the coin pirate as tiles. Each opens a panel that asks whose it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from assistant.engine import Move, Person
from assistant.engine.edit_actions import Correct
from assistant.engine.i18n import _, format_lazy, lowercase, ngettext
from assistant.engine.score_only import Score
from assistant.engine.ui import HOME, Key, KeyRow, Panel, Tap, player_key
from assistant.engine.words import comma_list, sentences
from assistant.games.carrrds.pieces import Card, Map, Piece
from assistant.games.carrrds.rules.scoring import COIN_PIRATE
from assistant.games.carrrds.rules.state import Hunt
from assistant.games.carrrds.rules.treasure import CoinPirate, LayDown


def icon(thing: Piece | Card) -> str:
    return f"loot-{thing.lower()}"


@dataclass(frozen=True)
class Tile:
    field: str
    name: str
    label: str
    coins: int
    icons: tuple[str, ...]
    pieces: str = ""
    holder: Person | None = None

    @property
    def spoken(self) -> str:
        whose = _("Held by {name}", name=self.holder.name) if self.holder else _("Still out")
        worth = ngettext("{count} coin", "{count} coins", self.coins)
        contents = format_lazy("{}: {}", worth, self.pieces) if self.pieces else worth
        return sentences((comma_list((self.label, contents)), whose))


MAP_TILES = tuple(
    Tile(
        it.value,
        it.label.capitalize(),
        it.printed,
        it.coins,
        tuple(map(icon, it.pieces)),
        comma_list(it.pieces),
    )
    for it in Map
)
COIN_TILE = Tile(COIN_PIRATE.name, _("Coin pirate"), COIN_PIRATE.label, COIN_PIRATE.worth, ("loot-pirate",))


def tiles(holders: Mapping[str, int], people: Sequence[Person], *, with_coin: bool) -> tuple[Tile, ...]:
    return tuple(
        replace(tile, holder=people[holders[tile.field] - 1]) if tile.field in holders else tile
        for tile in (*MAP_TILES, *[COIN_TILE] * with_coin)
    )


@lru_cache(maxsize=4096)
def sending(key: Key, move: Move[Hunt], seat: int, step: str | None = None, *, legal: bool = True) -> Key:
    """A move that cannot go stale closes its panel at once, so the next can be tapped with no connection."""
    action = move.as_action(seat, step)
    tap = replace(Tap.action(action.type, seat, action.step, **action.args), name="move", legal=legal)
    return replace(key, tap=tap, locks=bool(action.step), opens=None if action.step else HOME)


def question(name: str, title: str, keys: tuple[Key, ...], back: str = HOME) -> Panel:
    """Like the engine's `question_panel`, but Back is only an arrow, which leaves room for a long title."""
    row = KeyRow(keys, title="" if keys else _("There is nobody left to choose."))
    arrow = Key(f"back-{name}", icon="back", label=_("Back"), opens=back, style="back")
    return Panel(name, (row,), title=title, back=arrow, id=f"ask-{name}")


def tracked_panel(hunt: Hunt, tile: Tile, people: tuple[Person, ...]) -> Panel:
    if tile.holder:
        return _correcting(tile, people)
    crew = tuple(who for who in people if who.seat not in hunt.turns.out)
    return _claiming(tile, crew, frozenset(hunt.pirates if tile is COIN_TILE else ()))


@lru_cache(maxsize=512)
def _claiming(tile: Tile, crew: tuple[Person, ...], ruled_out: frozenset[int]) -> Panel:
    move = CoinPirate() if tile is COIN_TILE else LayDown(Map(tile.field))
    keys = (
        sending(player_key(tile.field, who), move, who.seat, legal=who.seat not in ruled_out) for who in crew
    )
    return _panel(tile, tuple(keys), None)


@lru_cache(maxsize=512)
def _correcting(tile: Tile, people: tuple[Person, ...]) -> Panel:
    """A map is its owner's for good, so a change of holder is a correction."""
    assert tile.holder
    # It is sent with a seat so that this phone can undo it, though it corrects the whole table.
    taps = {who: Tap.action(Correct.type, who.seat, field=tile.field, value=who.seat) for who in people}
    return _choosing(tile, taps, Tap.action(Correct.type, tile.holder.seat, field=tile.field, value=None))


@lru_cache(maxsize=512)
def scoring_panel(tile: Tile, people: tuple[Person, ...]) -> Panel:
    seen = tile.holder.seat if tile.holder else 0
    taps = {
        who: Tap.action(Score.type, who.seat, field=tile.field, value=1, seen_holder=seen) for who in people
    }
    clear = Tap.action(Score.type, tile.holder.seat, field=tile.field, value=None) if tile.holder else None
    return _choosing(tile, taps, clear)


def _choosing(tile: Tile, taps: Mapping[Person, Tap], clear: Tap | None) -> Panel:
    """Naming the holder again sends nothing, so two people can enter the same map."""
    keys = (
        replace(
            player_key(tile.field, who, None if who == tile.holder else tap),
            opens=HOME,
            current=who == tile.holder,
        )
        for who, tap in taps.items()
    )
    nobody = Key(f"{tile.field}-nobody", _("Nobody"), clear, opens=HOME) if clear else None
    return _panel(tile, tuple(keys), nobody)


def _panel(tile: Tile, keys: tuple[Key, ...], aside: Key | None) -> Panel:
    return replace(
        question(tile.field, _("Who has the {tile}?", tile=lowercase(tile.label)), keys), aside=aside
    )
