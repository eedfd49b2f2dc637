"""The prompt, and the keys for what is optional: turns, the duel helper, action cards and pirates."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from assistant.engine import Move, Person
from assistant.engine.i18n import _
from assistant.engine.ui import FINISH, HOME, Key, KeyRow, Panel, Prompt, player_key
from assistant.games.carrrds.pieces import HAND, WEAPONS, Card
from assistant.games.carrrds.rules.action_cards import Flag, Parrot, Voodoo
from assistant.games.carrrds.rules.duels import GiveUp, Gun, StartDuel, Sword
from assistant.games.carrrds.rules.moves import is_legal
from assistant.games.carrrds.rules.state import Duel, Hunt
from assistant.games.carrrds.rules.treasure import CoinPirate, NoCoinPirate
from assistant.games.carrrds.rules.turn import EndTurn
from assistant.games.carrrds.screen.tiles import Tile, icon, question, sending, tracked_panel


def prompt(hunt: Hunt, tiles: Sequence[Tile], people: tuple[Person, ...]) -> tuple[Prompt, int | None]:
    """The prompt, and the seat that it addresses."""
    text, hint, speaker = _words(hunt)
    builder = _KeyBuilder(hunt, people)
    rows = builder.rows()
    panels = [*(tracked_panel(hunt, tile, people) for tile in tiles), *builder.panels]
    return Prompt(text, hint, [*rows, *panels], [FINISH] if hunt.is_over else []), speaker


def _words(hunt: Hunt) -> tuple[str, str, int | None]:
    """What to do, a hint, and the seat that they address."""
    playing, name = hunt.turns.seat, hunt.name
    if hunt.is_over:
        return _("Every map is down."), _("Tap one to change its holder."), None
    if not hunt.maps_out:
        return _("Who has the coin pirate?"), _("Show your pirates."), None
    if duel := hunt.duel:
        to_win = _("Play a sword or a gun to win {name}'s piece.", name=name(duel.defender))
        hint = to_win if duel.to_play == duel.asker else _("Play a sword or a gun to keep the piece.")
        return _("{name}'s go.", name=name(duel.to_play)), hint, duel.to_play
    if verdict := hunt.verdict:
        if verdict.winner == verdict.asker:
            return _("{name} gets the piece,", name=name(playing)), _("and asks again."), playing
        then = _(
            "{name} plays next. {asker} draws if the turn brought no card.",
            name=name(playing),
            asker=name(verdict.asker),
        )
        return _("{name} keeps the piece.", name=name(verdict.winner)), then, playing
    if hunt.follows_turns and hunt.robbed:
        return _("{name}'s turn,", name=name(playing)), _("unless a gun shoots the parrot."), playing
    if hunt.follows_turns:
        hint = _("Ask until you get nothing. Draw if no card came all turn.")
        return _("{name}'s turn.", name=name(playing)), hint, playing
    deal = (
        _("Deal {hand} cards each and a pirate. ", hand=HAND)
        if hunt.pirate_cards
        else _("Deal {hand} cards each. ", hand=HAND)
    )
    hint = ("" if hunt.holders else deal) + _("Following turns is optional.")
    return _("Tap a finished map, then who has it."), hint, None


class _KeyBuilder:
    """Makes keys, and collects the panels that they open."""

    def __init__(self, hunt: Hunt, people: Sequence[Person]) -> None:
        self.hunt = hunt
        self.crew = [people[seat - 1] for seat in hunt.crew]
        self.on_turn = people[hunt.turns.seat - 1]
        self.panels: list[Panel] = []

    def rows(self) -> list[KeyRow]:
        """A row of keys, and a row with the commonest one, which goes beside Undo."""
        hunt = self.hunt
        if hunt.maps_out:
            keys, main = self._for_a_duel(hunt.duel) if hunt.duel else self._for_a_turn()
            if hunt.action_cards:
                keys.append(self._voodoo())
            if hunt.pirate_cards:
                keys.append(self._pirates())
        elif hunt.may_have_coin:
            keys, main = self._for_the_coin()
        else:
            return []
        return [KeyRow(tuple(keys), len(keys), style="plays"), KeyRow((main,), style="onward")]

    def _for_a_turn(self) -> tuple[list[Key], Key]:
        hunt = self.hunt
        keys = [self._duel()]
        if hunt.action_cards:
            keys += [self._flag(), self._by_whom(_card(Card.PARROT), _("Whose parrot?"), Parrot())]
        if hunt.robbed:
            keys.append(
                self._by_whom(Key("shoot", _("Shoot"), icon=icon(Card.GUN)), _("Who shot the parrot?"), Gun())
            )
        end = Key("end-turn", _("End {name}'s turn", name=self.on_turn.name), icon="arrow")
        return keys, self._sends(end, EndTurn(), self.on_turn.seat)

    def _for_a_duel(self, duel: Duel) -> tuple[list[Key], Key]:
        keys = []
        for move in (Sword(), Gun()):
            gone = _("{gone} of {weapons} gone", gone=self.hunt.gone[move.card], weapons=WEAPONS[move.card])
            keys.append(self._sends(replace(_card(move.card), note=gone), move, duel.to_play))
        stop = Key(
            "give-up",
            self.hunt.name(duel.to_play),
            note=_("gives up") if duel.has_begun else _("hands it over"),
        )
        return keys, self._sends(stop, GiveUp(), duel.to_play)

    def _for_the_coin(self) -> tuple[list[Key], Key]:
        keys = [self._sends(player_key("shows", who), CoinPirate(), who.seat) for who in self.crew]
        return keys, self._sends(Key("no-coin", _("Nobody")), NoCoinPirate(), self.on_turn.seat)

    def _voodoo(self) -> Key:
        players = (self._victims(player_key("voodoo", who), who, "voodoo", pirate=False) for who in self.crew)
        return self._opens(_card(Card.VOODOO), _("Whose voodoo doll?"), players)

    def _pirates(self) -> Key:
        face_down = (who for who in self.crew if who.seat not in self.hunt.pirates)
        return self._opens(
            Key("pirate", _("Pirate"), icon="loot-pirate"), _("Whose pirate?"), map(self._pirate, face_down)
        )

    def _pirate(self, who: Person) -> Key:
        opener = player_key("pirate", who)

        def card(shown: Card) -> Key:
            return replace(_card(shown), id=f"{opener.id}-{shown}")

        plays = (kind(pirate=True) for kind in (Sword, Gun, Flag, Parrot))
        keys = (
            *(self._sends(card(move.card), move, who.seat) for move in plays),
            self._victims(card(Card.VOODOO), who, self._for_this_step(opener.id), pirate=True),
            self._sends(card(Card.COIN), CoinPirate(), who.seat),
        )
        return self._opens(opener, _("What does {name}'s pirate show?", name=who.name), keys, "pirate")

    def _victims(self, opener: Key, who: Person, back: str, *, pirate: bool) -> Key:
        keys = self._at_others(opener.id, who, lambda seat: Voodoo(seat, pirate=pirate))
        asked = (
            _("Who misses a turn?")
            if self.hunt.follows_turns
            else _("Who misses a turn? (Turns are then followed.)")
        )
        return self._opens(opener, asked, keys, back)

    def _duel(self) -> Key:
        opener = Key("duel", _("Duel"), icon="loot-duel")
        if self.hunt.follows_turns:
            return self._defenders(opener, self.on_turn, HOME)
        askers = (self._defenders(player_key("duel", who), who, "duel") for who in self.crew)
        return self._opens(opener, _("Who asked for the piece?"), askers)

    def _defenders(self, opener: Key, asker: Person, back: str) -> Key:
        return self._opens(
            opener,
            _("Whom did {name} ask?", name=asker.name),
            self._at_others(opener.id, asker, StartDuel),
            back,
        )

    def _flag(self) -> Key:
        if self.hunt.follows_turns:
            return self._sends(_card(Card.FLAG), Flag(), self.on_turn.seat)
        return self._by_whom(_card(Card.FLAG), _("Whose flag?"), Flag())

    def _by_whom(self, opener: Key, title: str, move: Move[Hunt]) -> Key:
        return self._opens(
            opener, title, (self._sends(player_key(opener.id, who), move, who.seat) for who in self.crew)
        )

    def _at_others(self, id: str, who: Person, move: Callable[[int], Move[Hunt]]) -> list[Key]:
        return [
            self._sends(player_key(id, other), move(other.seat), who.seat)
            for other in self.crew
            if other != who
        ]

    def _sends(self, key: Key, move: Move[Hunt], seat: int) -> Key:
        return sending(key, move, seat, self.hunt.step, legal=is_legal(self.hunt, seat, move))

    def _opens(self, opener: Key, title: str, keys: Iterable[Key], back: str = HOME) -> Key:
        offered = tuple(keys)
        name = self._for_this_step(opener.id) if any(key.locks for key in offered) else opener.id
        self.panels.append(replace(question(opener.id, title, offered, back), name=name))
        return opener.opening(self.panels[-1])

    def _for_this_step(self, id: str) -> str:
        """A panel name that changes with the step, so that the open panel closes when somebody else moves."""
        return f"{id}@{self.hunt.step}"


@cache
def _card(card: Card) -> Key:
    return Key(card.value, card.label.capitalize(), icon=icon(card))
