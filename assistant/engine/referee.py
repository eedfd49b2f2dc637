"""Checks and applies any action but undo, by handing it to the game's rules or to the common ones."""

from typing import Any

from assistant.engine import edit_actions, limits
from assistant.engine.actions import Action, Events, Move
from assistant.engine.common_actions import COMMON, BreakTie, Finish, Pass, Rejoin, Reopen
from assistant.engine.errors import Malformed, NeedsValue, Refusal, Stale
from assistant.engine.i18n import _
from assistant.engine.position import PLAYING, Position
from assistant.engine.score_only import Score
from assistant.engine.serialization import from_json
from assistant.engine.words import comma_list

# A player who has left makes no more moves, but their scores can still be entered.
_OPEN_TO_LEAVERS = (Score.type, BreakTie.type, Rejoin.type)


def moves(position: Position, seat: int) -> list[Action]:
    """The game's own moves for `seat`, ready to be posted once they have ids."""
    if position.status != PLAYING or seat in position.left:
        return []
    if samples := edit_actions.samples(position, seat):
        return [sample.as_action(seat) for sample in samples]
    rules, state = position.rules, position.state
    step = rules.step(state, seat)
    actions = [move.as_action(seat, step) for move in rules.moves(state, seat)]
    if rules.players_declare_end(state):
        actions.append(Finish().as_action(seat))
    return actions


def check(position: Position, action: Action) -> None:
    """Raise Malformed, Stale or Refusal, in that order, unless `action` may be applied."""
    kind = _kind(position, action)
    check_seat(position, action.seat, needed=not kind.for_table)
    move = from_json(kind, action.args, "args")
    step = position.rules.step(position.state, action.seat)
    if action.step is not None and step is not None and action.step != step:
        raise Stale
    if position.status != PLAYING and kind not in (Reopen, BreakTie) and not _is_asked(position, move):
        raise Refusal("ended", _("This game has ended. Reopen it to go on."))
    if action.seat in position.left and not kind.for_table and action.type not in _OPEN_TO_LEAVERS:
        raise Refusal("left", _("{name} has left the game.", name=position.name(action.seat or 0)))
    if position.needs and (action.type not in COMMON or kind is Pass):
        raise NeedsValue(position.needs[0], edit_actions.title_of(position, position.needs[0]))
    if action.type not in COMMON and not kind.for_table and (asked := position.asks(action.seat)):
        raise NeedsValue(asked[0], edit_actions.title_of(position, asked[0]))
    if action.type in COMMON:
        move.check(position, action.seat or 0)
    else:
        position.rules.check(position.state, action)


def _is_asked(position: Position, move: Move[Any]) -> bool:
    return isinstance(move, edit_actions.Learn) and move.path in position.asks(None)


def apply(position: Position, action: Action) -> tuple[Position, Events]:
    if action.type in COMMON:
        return from_json(COMMON[action.type], action.args).apply(position, action.seat or 0)
    position, learned = _learn_from(position, action)
    state, events = position.rules.apply(position.state, action)
    return position.moved_to(state), events + learned


def _learn_from(position: Position, action: Action) -> tuple[Position, Events]:
    """A move may show a card for the first time, which the rules must know before they play it."""
    components = position.rules.components
    revealed = components.revealed(position.edition, action) if components else None
    return edit_actions.Learn(*revealed).apply(position, 0) if revealed else (position, ())


def check_seat(position: Position, seat: int | None, *, needed: bool) -> None:
    if needed or seat is not None:
        limits.check_seat("seat", seat or 0, len(position.seats))


def _kind(position: Position, action: Action) -> type[Move[Any]]:
    kinds: dict[str, type[Move[Any]]] = {**position.rules.move_named, **COMMON}
    if action.type in kinds:
        return kinds[action.type]
    if action.type == Score.type:
        raise Refusal("tracked", _("This table works out its own scores. Switch to Score only to type them."))
    if action.type in position.game.move_named:
        raise Refusal("score_only", _("This table only takes final scores, not moves."))
    raise Malformed("type", _("Must be one of: {items}.", items=comma_list([*kinds, "undo"])))
