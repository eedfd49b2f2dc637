"""Most coins wins, and ties are shared (C10). The prizes are the maps and the coin pirate."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.engine import Row, ScoreField, listed, rank
from assistant.engine.i18n import _, ngettext
from assistant.games.carrrds.pieces import Card, Map
from assistant.games.carrrds.rules.state import Hunt

COIN_PIRATE = ScoreField.prize("coin_pirate", _("Coin pirate"), optional=True)
FIELDS = (*(ScoreField.prize(each.value, each.printed, each.coins) for each in Map), COIN_PIRATE)


def holders(hunt: Hunt) -> dict[str, int]:
    """The seat that has each prize, by the name of its field."""
    coin = hunt.pirate_owner(Card.COIN)
    maps = {each.value: seat for each, seat in hunt.holders.items()}
    return maps | ({COIN_PIRATE.name: coin} if coin else {})


def result(hunt: Hunt) -> tuple[Row, ...]:
    held = holders(hunt)
    return rank(_row(seat, hunt.name(seat), held) for seat in hunt.seats)


def rank_figures(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Once anything has been entered, a player with no map has 0."""
    if all(row.score is None for row in rows):
        return rank(replace(row, lines=()) for row in rows)
    held = entered_holders(rows)
    return rank(_row(row.seat, row.name, held) for row in rows)


def entered_holders(rows: Sequence[Row]) -> dict[str, int]:
    return {line.field: row.seat for row in rows for line in row.lines if line.value}


def _row(seat: int, name: str, held: dict[str, int]) -> Row:
    prizes = [field for field in FIELDS if held.get(field.name) == seat]
    # When a row has one line, the result page shows only its detail.
    lines = tuple(it.line(it.worth, it.label * (len(prizes) == 1)) for it in prizes)
    return Row(seat, name, sum(prize.worth for prize in prizes), lines)


def contenders(hunt: Hunt) -> list[int]:
    """Those who would win, or share the win, if all that is still out came to them."""
    best, hopefuls = max(map(hunt.coins, hunt.crew)), hunt.may_have_coin
    return [seat for seat in hunt.crew if hunt.coins(seat) + hunt.coins_out + (seat in hopefuls) >= best]


def headline(rows: Sequence[Row]) -> str:
    winners = [row for row in rows if row.winner]
    names, coins = (
        listed([row.name for row in winners]),
        ngettext("{count} coin", "{count} coins", int(winners[0].score or 0)),
    )
    return (
        _("{names} wins with {coins}", names=names, coins=coins)
        if len(winners) == 1
        else _("{names} share the win with {coins} each", names=names, coins=coins)
    )
