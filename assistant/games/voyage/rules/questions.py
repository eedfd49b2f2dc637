"""Which unknown values from the box each player is asked for, as paths. None is asked before it matters."""

from collections.abc import Iterable

from assistant.games.voyage.pieces import GOODS
from assistant.games.voyage.rules import chart, offers, tracks
from assistant.games.voyage.rules.state import ROUNDS, Phase, Sheet, Voyage


def asked(voyage: Voyage, sheet: Sheet) -> list[str]:
    """What the player must give before going on."""
    if voyage.over or sheet.left or (sheet.excused and sheet.is_done):
        return []
    has_finished = voyage.round == ROUNDS and sheet.is_done
    in_slots = sheet.working if voyage.round == ROUNDS else (*sheet.working, *sheet.slots)
    return _unknown(
        *_for_goods(voyage, sheet),
        *for_payment(voyage, sheet),
        *(voyage.port(letter).needs("effect") for letter in in_slots),
        *_for_investments(voyage, sheet),
        *(_for_milestones(voyage, sheet) if has_finished else ()),
    )


def for_score(voyage: Voyage, sheet: Sheet) -> list[str]:
    """What the player's total leaves out."""
    return _unknown(
        *_for_goods(voyage, sheet), *_for_investments(voyage, sheet), *_for_milestones(voyage, sheet)
    )


def for_payment(voyage: Voyage, sheet: Sheet) -> list[str]:
    """The cost comes first, since the player may not be able to pay it. A last round's effect never works."""
    if sheet.phase is not Phase.PAY:
        return []
    port = voyage.port(sheet.investing)
    return _unknown(port.needs("cost") or (port.needs("effect") if voyage.round < ROUNDS else ""))


def is_awaited(voyage: Voyage, sheet: Sheet) -> bool:
    return not sheet.is_done or bool(asked(voyage, sheet))


def _for_goods(voyage: Voyage, sheet: Sheet) -> Iterable[str]:
    if voyage.side.known.goods is None:
        yield f"sides.{voyage.side_name}.goods"
    yield from tracks.lengths_needed(voyage.side, sheet)
    yield from (offer.needs for offer in offers.available(sheet))


def _for_investments(voyage: Voyage, sheet: Sheet) -> Iterable[str]:
    yield from (voyage.port(letter).needs("points") for letter in sheet.invested)
    unknown = (line for line in voyage.side.lines if line.needs("bonus"))
    yield from (line.needs("bonus") for line in unknown if not chart.uninvested(line, sheet))


def _for_milestones(voyage: Voyage, sheet: Sheet) -> Iterable[str]:
    """Each seat starts at a different track, so that phones share the work."""
    first = (sheet.seat - 1) % len(GOODS)
    for good in (*GOODS[first:], *GOODS[:first]):
        yield voyage.side.tracks[good].score_needs(sheet.circled[good])


def _unknown(*paths: str) -> list[str]:
    return list(dict.fromkeys(filter(None, paths)))
