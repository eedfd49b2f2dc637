"""The boards of a tracked game and of Score only: the maps, and who can still win."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.engine import Person, Row, listed, shortened
from assistant.engine.i18n import _, lowercase, ngettext
from assistant.engine.people import people
from assistant.engine.ui import Badge, Board, Prompt, finish_button
from assistant.games.carrrds.pieces import WEAPONS, Card, Map
from assistant.games.carrrds.rules import scoring
from assistant.games.carrrds.rules.state import Hunt
from assistant.games.carrrds.screen import controls
from assistant.games.carrrds.screen.tiles import Tile, icon, scoring_panel, tiles

MOST_NAMED = 5
ROOM_FOR_NAMES = 30  # Characters, on the one line that says who can still win.

PLURALS = {Card.SWORD: _("swords"), Card.GUN: _("guns")}


@dataclass(frozen=True)
class Mark:
    """Something that lies in front of a player."""

    who: Person
    icon: str
    words: str
    count: int = 1


@dataclass(frozen=True)
class Pile:
    icon: str
    name: str
    gone: int
    of: int


@dataclass(frozen=True)
class HuntView:
    tiles: tuple[Tile, ...]
    prospects: str = ""
    is_decided: bool = False
    marks: tuple[Mark, ...] = ()
    piles: tuple[Pile, ...] = ()  # Where the coin pirate's tile would be.


def board(hunt: Hunt) -> Board:
    seated = tuple(map(hunt.turns.who, hunt.seats))
    shown = tiles(scoring.holders(hunt), seated, with_coin=hunt.pirate_cards)
    contenders = scoring.contenders(hunt)
    piles = tuple(Pile(icon(card), PLURALS[card], hunt.gone[card], count) for card, count in WEAPONS.items())
    view = HuntView(
        shown,
        _prospects(hunt, contenders),
        len(contenders) == 1,
        _marks(hunt, seated),
        () if hunt.pirate_cards else piles,
    )
    prompt, speaker = controls.prompt(hunt, shown, seated)
    return Board.asking(
        prompt,
        template="carrrds/hunt.html",
        view=view,
        subtitle=_still_out(hunt.maps_out),
        badges={seat: Badge(str(hunt.coins(seat))) for seat in hunt.seats},
        speaker=seated[speaker - 1] if speaker else None,
        shared=True,
    )


def score_board(rows: Sequence[Row]) -> Board:
    seated, held = people(tuple(row.name for row in rows)), scoring.entered_holders(rows)
    shown, out = tiles(held, seated, with_coin=True), [each for each in Map if each not in held]
    coin = "" if scoring.COIN_PIRATE.name in held else _("Did anybody have the coin pirate?")
    unfinished = _("Nobody has {count} of the {map} maps yet.", count=len(out), map=len(Map)) if out else ""
    prompt = Prompt(
        _("Tap a map, then who has it.") if out else _("Every map is in."),
        "" if out else coin,
        [scoring_panel(tile, seated) for tile in shown],
        [finish_button(unfinished)] if held else [],
    )
    return Board.asking(
        prompt,
        template="carrrds/hunt.html",
        view=HuntView(shown),
        subtitle=_("Score only · {maps}", maps=lowercase(_still_out(out))),
        badges={row.seat: Badge(str(row.score or 0)) for row in rows},
        shared=True,
    )


def _still_out(maps: Sequence[Map]) -> str:
    return (
        _(
            "{amount} still out",
            amount=ngettext("{count} coin", "{count} coins", sum(each.coins for each in maps)),
        )
        if maps
        else _("All maps down")
    )


def _prospects(hunt: Hunt, contenders: Sequence[int]) -> str:
    named = [hunt.name(seat) for seat in contenders]
    most = ROOM_FOR_NAMES // (len(named) + 1)  # One name alone is in bold, beside a star.
    if sum(map(len, named)) > most * len(named):
        named = [shortened(name, most) for name in named]
    names = listed(named, MOST_NAMED)
    if len(contenders) == 1:
        return _("{names} cannot be caught", names=names)
    if hunt.is_over:
        return _("{names} are level", names=names)
    return (
        _("Anybody can still win")
        if len(contenders) == len(hunt.crew)
        else _("Only {names} can still win", names=names)
    )


def _marks(hunt: Hunt, seated: Sequence[Person]) -> tuple[Mark, ...]:
    cursed = (
        Mark(
            seated[seat - 1],
            "loot-skip",
            _("has {amount} to miss", amount=ngettext("{count} turn", "{count} turns", owed)),
            owed,
        )
        for seat in hunt.crew
        if (owed := hunt.turns.owed[seat - 1])
    )
    used = (
        Mark(seated[seat - 1], icon(card), _("has used the {pirate}", pirate=card.pirate))
        for seat, card in sorted(hunt.pirates.items())
        if card is not Card.COIN
    )
    return (*cursed, *used)
