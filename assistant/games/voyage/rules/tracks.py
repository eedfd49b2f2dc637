"""Gaining and spending goods (V18, V19)."""

from dataclasses import replace

from assistant.engine import Malformed, Refusal
from assistant.engine.i18n import _
from assistant.games.voyage.edition import Side, Track
from assistant.games.voyage.pieces import GOODS, Bundle, Picks
from assistant.games.voyage.rules.state import Sheet

FULL_TRACKS = _("full tracks")
POINTS_WHEN_FULL = {"fruit": 1, "spice": 1, "gold": 2, "petan": 0}
LONG_TRACK = 8  # With this many circled, a track's length is asked for.


def gain(side: Side, sheet: Sheet, bundle: Bundle) -> Sheet:
    wanted = sheet.circled + bundle
    circled = {good: min(wanted[good], side.tracks[good].length) for good in GOODS}
    overflow = sum((wanted[good] - circled[good]) * POINTS_WHEN_FULL[good] for good in GOODS)
    sheet = replace(sheet, circled=Bundle(**circled, points=wanted.points + overflow))
    return sheet.crediting(FULL_TRACKS, overflow)


def lengths_needed(side: Side, sheet: Sheet) -> list[str]:
    """The paths of the unknown lengths of tracks that may be full."""
    paths = (side.tracks[good].needs("length") for good in GOODS if sheet.circled[good] >= LONG_TRACK)
    return [path for path in paths if path]


def spend(sheet: Sheet, price: Bundle) -> Sheet:
    return replace(sheet, crossed=sheet.crossed + price)


def ways_to_pay(sheet: Sheet, price: Bundle) -> list[Picks]:
    """Each way of naming the price's "any" resources that the player can afford."""
    held = sheet.held
    return [picks for picks in price.choices() if held.covers(price.named(picks))]


def check_affords(sheet: Sheet, price: Bundle, what: str, rule: str) -> None:
    if not ways_to_pay(sheet, price):
        message = _(
            "{what} costs {price}. {name} has {holding}.",
            what=what,
            price=price,
            name=sheet.name,
            holding=_holding(sheet, price),
        )
        raise Refusal("cannot_afford", message, rule)


def check_picks(picks: Picks, bundle: Bundle, field: str) -> None:
    if len(picks) != bundle.any:
        raise Malformed(f"args.{field}", _("Must name {any} of fruit, spice and gold.", any=bundle.any))


def milestone_reached(track: Track, circled: int) -> int:
    """V20: the points of the furthest milestone circled."""
    return next((stone.points for stone in reversed(track.milestones) if stone.box <= circled), 0)


def _holding(sheet: Sheet, price: Bundle) -> str:
    held = sheet.held
    relevant = {kind: held[kind] for kind, _ in held if price[kind] or (price.any and kind in GOODS[:3])}
    return str(Bundle(**relevant)) if relevant else _("none of that")
