"""The values that players can correct."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from assistant.engine import NONE, Correctable, Corrections, Events, Turns
from assistant.engine.i18n import _
from assistant.games.carrrds.pieces import WEAPONS, Card, Map
from assistant.games.carrrds.rules import turn
from assistant.games.carrrds.rules.scoring import COIN_PIRATE
from assistant.games.carrrds.rules.state import Hunt

UNDEALT = "undealt"
MOST_OWED = 6
TURNS, DUELS, PIRATES, MAPS = _("Turns"), _("Duels"), _("Pirate cards"), _("Who holds each map")
GONE = {Card.SWORD: _("Swords gone"), Card.GUN: _("Guns gone")}
PIRATE_CARDS = {NONE: _("Face down")} | {card: card.pirate.capitalize() for card in Card}

Values = Iterator[Correctable[Hunt]]


def correctable(hunt: Hunt, seat: int) -> list[Correctable[Hunt]]:
    pirates = _pirates(hunt, seat) if hunt.pirate_cards else ()
    return [*_turns(hunt, seat), *_duels(hunt), *pirates, *_maps(hunt)]


def _save(hunt: Hunt) -> tuple[Hunt, Events]:
    return hunt, ()


def _names(hunt: Hunt, seats: Iterable[int]) -> dict[int | str, str]:
    return {seat: hunt.name(seat) for seat in seats}


def _turns(hunt: Hunt, seat: int) -> Values:
    def give_turn(turns: Turns) -> tuple[Hunt, Events]:
        return _save(replace(turn.moved(hunt), turns=turns, duel=None, follows_turns=True))

    def owing(count: int) -> Hunt:
        return replace(hunt, turns=hunt.turns.owing(seat, count))

    edit, owed = Corrections(turn.moved(hunt), _save, chapter=TURNS), hunt.turns.owed[seat - 1]
    yield hunt.turns.correction(give_turn, TURNS)
    yield edit.yes_no("follow_turns", _("Follow turns"), field="follows_turns", for_table=True)
    yield edit.count("missed_turns", _("Turns to miss"), range(max(MOST_OWED, owed) + 1), owed, owing)


def _duels(hunt: Hunt) -> Values:
    def next_to_play(seat: int | None) -> Hunt:
        return replace(turn.moved(hunt), duel=replace(duel, to_play=seat) if duel and seat else None)

    edit, duel = Corrections(hunt, _save, chapter=DUELS, for_table=True), hunt.duel
    fighters = _names(hunt, (duel.asker, duel.defender) if duel else ()) | {NONE: _("No duel")}
    yield edit.one_of("duel", _("Whose go"), fighters, duel and duel.to_play, next_to_play, open=bool(duel))
    for weapon, in_box in WEAPONS.items():
        label, change = GONE[weapon], partial(hunt.with_gone, weapon)
        yield edit.count(f"{weapon}s_gone", label, range(in_box + 1), hunt.gone[weapon], change)


def _pirates(hunt: Hunt, seat: int) -> Values:
    def give_coin(to: str | None) -> Hunt:
        if to and to != UNDEALT:
            return hunt.with_pirate(int(to), Card.COIN)
        return replace(hunt.with_pirate(owner, None) if owner else hunt, coin_is_undealt=to == UNDEALT)

    edit, owner = Corrections(hunt, _save, chapter=PIRATES), hunt.pirate_owner(Card.COIN)
    shown = hunt.pirates.get(seat)
    yield edit.one_of("pirate", _("Pirate card"), PIRATE_CARDS, shown, partial(hunt.with_pirate, seat))
    owners = {str(each): hunt.name(each) for each in hunt.seats} | {
        NONE: _("Not shown"),
        UNDEALT: _("Not dealt"),
    }
    now = UNDEALT if hunt.coin_is_undealt else owner
    yield edit.one_of(COIN_PIRATE.name, COIN_PIRATE.label, owners, now, give_coin, for_table=True)


def _maps(hunt: Hunt) -> Values:
    edit = Corrections(hunt, _save, chapter=MAPS, for_table=True)
    holders = _names(hunt, hunt.seats) | {NONE: _("Nobody")}
    for treasure in Map:
        change = partial(hunt.with_holder, treasure)
        yield edit.one_of(treasure.value, treasure.printed, holders, hunt.holders.get(treasure), change)
