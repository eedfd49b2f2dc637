"""The moves that ask first: stopping the contest, and a trade that would leave a captain with no crew."""

from assistant.engine import listed, to_json
from assistant.engine.i18n import _
from assistant.engine.ui import Button, Confirmation, Tap, Taps, Unconfirmed
from assistant.games.saturn.pieces import Stock
from assistant.games.saturn.rules import contest, trade
from assistant.games.saturn.rules.state import Captain, Race

CRASH = _("You would have no crew left, and would crash.")


def share_button(race: Race, taps: Taps) -> Button:
    names = listed([captain.name for captain in contest.standing(race)])
    asked = Confirmation(
        _("Stop the contest?"),
        _("The game will end, and {names} will share first place.", names=names),
        _("Share first place"),
    )
    return Button(_("Agree to share"), taps(contest.Share()), confirm=asked)


def accept_button(race: Race, taps: Taps) -> Button:
    offer = race.duties[0]
    is_fatal = _takes_last_crew(race.awaited, offer.gives, offer.gets)
    asked = Confirmation(_("Give all your crew?"), CRASH, _("Accept anyway")) if is_fatal else None
    return Button(_("Accept"), taps(trade.Accept()), primary=not is_fatal, confirm=asked)


def ask_before_offering(race: Race, offer: trade.Offer) -> None:
    if _takes_last_crew(race.mover, offer.give, offer.get):
        tap = Tap.action(offer.type, race.mover.seat, str(race.turns.moves), **to_json(offer))
        raise Unconfirmed(
            _("That offer has not been made. {crash}", crash=CRASH),
            Button(_("Offer all my crew anyway"), tap),
        )


def _takes_last_crew(captain: Captain, given: Stock, got: Stock) -> bool:
    """False if they give more crew than they have, since the rules will refuse that."""
    return captain.is_in_flight and given.crew == captain.crew and not got.crew
