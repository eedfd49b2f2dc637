"""The board: the track, each ship's cards, and the players' chips."""

from dataclasses import dataclass

from assistant.engine import listed, shortened
from assistant.engine.i18n import _, join
from assistant.engine.ui import Badge, Board, Key
from assistant.games.shiprace.rules.state import Race, Ship
from assistant.games.shiprace.screen import controls
from assistant.games.shiprace.screen.cards import Deck, deck
from assistant.games.shiprace.screen.track import Boat, Track, boats, sea

ROOM_FOR_WORDS = 4  # With more ships, a chip holds only a number.


@dataclass(frozen=True)
class RaceView:
    track: Track
    boats: tuple[Boat, ...]
    decks: tuple[Deck, ...]
    call: Key | None  # Ship Race or Mayday, beside Undo.
    meeting: str  # Shown there if nobody can call.


def board(race: Race) -> Board:
    is_roomy = len(race.ships) <= ROOM_FOR_WORDS
    decks = tuple(deck(race, ship) for ship in race.ships)
    call, call_panels = controls.call(race)
    unit = _("spaces to go") if race.edition.spaces else _("spaces sailed")
    notes = [_("Turn {number}", number=race.turns.number), _("Duet") * race.is_duet, "" if is_roomy else unit]
    return Board.asking(
        controls.prompt(race, call_panels),
        template="shiprace/race.html",
        view=RaceView(sea(race), boats(race), decks, call, _meeting(race)),
        subtitle=join(" · ", filter(None, notes)),
        badges={ship.seat: Badge(_figure(race, ship, is_roomy)) for ship in race.ships},
        speaker=race.turns.who(race.winner.seat if race.winner else race.turns.seat),
        shared=True,
        choices_template="" if race.winner else "shiprace/call.html",
    )


def _figure(race: Race, ship: Ship, is_roomy: bool) -> str:
    if ship.seat in race.turns.out:
        return ""
    if not race.edition.spaces:
        return _("on {space}", space=ship.space) if is_roomy else str(ship.space)
    return _("{to_go} to go", to_go=race.to_go(ship)) if is_roomy else str(race.to_go(ship))


def _meeting(race: Race) -> str:
    if not race.meeting:
        return ""
    first, *met = (shortened(race.ship(seat).name) for seat in race.meeting)
    return _("{first} met {items}", first=first, items=listed(met))
