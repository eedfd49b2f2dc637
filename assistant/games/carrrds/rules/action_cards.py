"""The action cards: flag (C6), voodoo doll (C7) and parrot (C8)."""

from dataclasses import dataclass, replace

from assistant.engine import Event, Events, Refusal
from assistant.engine.i18n import _
from assistant.games.carrrds.pieces import Card
from assistant.games.carrrds.rules import turn
from assistant.games.carrrds.rules.state import Hunt
from assistant.games.carrrds.rules.turn import Play


@dataclass(frozen=True)
class Flag(Play):
    type = "flag"
    card = Card.FLAG
    rule = "C6"

    def check_play(self, hunt: Hunt, seat: int) -> None:
        turn.check_may_ask(hunt, seat, self.rule)

    def play(self, hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
        said = _(
            "{name} played {named}, and may ask for any colour without naming a piece",
            name=hunt.name(seat),
            named=self.named,
        )
        return turn.asking(hunt, seat), (Event(said, seat),)


@dataclass(frozen=True)
class Voodoo(Play, turn.AnyTime):
    """It switches turn tracking on, since a missed turn cannot be counted without it."""

    type = "voodoo"
    card = Card.VOODOO
    rule = "C7"
    target: int

    def check_play(self, hunt: Hunt, seat: int) -> None:
        turn.check_other(hunt, seat, self.target, "target", self.rule)
        if self.target == hunt.turns.seat and (hunt.follows_turns or hunt.duel):
            raise Refusal(
                "mid_turn", _("{name} is in the middle of a turn.", name=hunt.name(self.target)), self.rule
            )

    def play(self, hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
        if self.target == hunt.turns.seat:  # Turns were not tracked, and `turns.seat` was out of date.
            hunt = turn.asking(hunt, seat)
        cursed = replace(hunt, turns=hunt.turns.missing_one_more(self.target), follows_turns=True)
        return cursed, (
            Event(
                _(
                    "{name} played {named} on {target}",
                    name=hunt.name(seat),
                    named=self.named,
                    target=hunt.name(self.target),
                ),
                seat,
            ),
        )

    def label(self) -> str:
        return _("Play {named} on seat {target}", named=self.named, target=self.target)


@dataclass(frozen=True)
class Parrot(Play, turn.AnyTime):
    """It seizes the turn at once. Another parrot seizes it again, and a gun gives it back."""

    type = "parrot"
    card = Card.PARROT
    rule = "C8"

    def check_play(self, hunt: Hunt, seat: int) -> None:
        turn.check_no_duel(hunt)
        if seat == hunt.turns.seat and hunt.follows_turns:
            raise Refusal("own_turn", _("It is {name}'s own turn.", name=hunt.name(seat)), self.rule)

    def play(self, hunt: Hunt, seat: int) -> tuple[Hunt, Events]:
        seized = replace(turn.seized_by(turn.moved(hunt), seat), robbed=(*hunt.robbed, hunt.turns.seat))
        said = _(
            "{name} played {named}, and takes the piece and the turn", name=hunt.name(seat), named=self.named
        )
        return seized, (Event(said, seat),)
