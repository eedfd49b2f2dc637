"""Which ports a player can invest in (V13, V17)."""

from assistant.games.voyage.goods import Special
from assistant.games.voyage.rules import chart, tracks
from assistant.games.voyage.rules.state import Sheet, Voyage


def in_reach(voyage: Voyage, sheet: Sheet) -> tuple[str, ...]:
    if voyage.enjoys(sheet, Special.INVEST_ANYWHERE):
        return tuple(sorted(sheet.ports[cell] for cell in chart.network(voyage.side, sheet)))
    return sheet.route


def affordable(voyage: Voyage, sheet: Sheet) -> list[str]:
    return [
        letter
        for letter in in_reach(voyage, sheet)
        if letter not in sheet.invested and tracks.ways_to_pay(sheet, voyage.port(letter).cost)
    ]
