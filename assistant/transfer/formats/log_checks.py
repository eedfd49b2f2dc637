"""Validates an imported table by replaying its log with every rule checked."""

from assistant.engine import actions, limits, registry
from assistant.engine.editions import Document
from assistant.engine.errors import Malformed, Refusal, Rejection
from assistant.engine.game import MODES
from assistant.engine.i18n import _
from assistant.engine.options import read_options
from assistant.engine.pads.game import is_tracked, takes_pad
from assistant.engine.pads.pad import read_pad
from assistant.engine.position import FINISHED, Position
from assistant.engine.timeline import Timeline
from assistant.engine.words import comma_list
from assistant.transfer.formats.records import PlayRecord, TableRecord


def check(log: TableRecord, play: PlayRecord | None) -> str:
    """Returns the table's status. Raises Malformed unless the log is legal and `play` is its result."""
    try:
        position = _replayed(log)
        result = [(row.score, row.place, row.winner) for row in position.players_result]
    except Malformed:
        raise
    except Rejection as refusal:
        raise Malformed("", refusal.message) from None
    except Exception as error:  # A forged set-up can break a game in any way.
        raise Malformed("", _("Its log cannot be replayed ({name}).", name=type(error).__name__)) from error
    has_result = play is not None and not play.withdrawn
    if has_result and position.status != FINISHED:
        raise Malformed("", _("Its log ends {status}, but it has a play.", status=position.status))
    if not has_result and position.status == FINISHED:
        raise Malformed("", _("Its log ends {status}, but it has no play.", status=position.status))
    is_current = log.rules_version == position.game.rules_version
    if play and has_result and is_current and result != [(s.score, s.place, s.winner) for s in play.seats]:
        raise Malformed("", _("Its play differs from the result of its log."))
    return position.status


def check_edition(document: Document) -> None:
    game = registry.find(document.get("game"))
    if not game.components:
        raise Malformed("game", _("{name} has no editions.", name=game.name))
    game.components.check(document)


def _replayed(log: TableRecord) -> Position:
    timeline = Timeline(_start(log))
    # Rules that have been corrected since may forbid what the old ones allowed.
    is_old = log.rules_version < timeline.position.game.rules_version
    if len({entry.id for entry in log.actions}) < len(log.actions):
        raise Malformed("", _("Two of its actions have the same id."))
    for number, entry in enumerate(log.actions, 1):
        try:
            # Which player joined does not affect the rules, and a merge may have changed it.
            args = entry.args | {"player": None} if entry.joiner else entry.args
            data = {"id": entry.id, "seat": entry.seat, "type": entry.type, "args": args}
            action = actions.read_action(data, entry.phone)
            if timeline.admit(action, is_new=False) != action:
                raise Malformed("args", _("An undo must name the action that it cancels."))
        except Rejection as error:
            # Logs from earlier releases can re-enter a list of values that is now partly remembered.
            if not (is_old and isinstance(error, Refusal)) and error.code != "already_known":
                raise Malformed(
                    "",
                    _(
                        "Action {number} of its log is not legal: {message}",
                        number=number,
                        message=error.message,
                    ),
                ) from None
        timeline = timeline.after(action)
    return timeline.position


def _start(log: TableRecord) -> Position:
    game = registry.find(log.game)
    if not 1 <= log.rules_version <= game.rules_version:
        raise Malformed(
            "", _("It follows newer rules of {name}. Upgrade Tableside to open it.", name=game.name)
        )
    if log.mode not in MODES:
        raise Malformed("mode", _("Must be one of: {items}.", items=comma_list(MODES)))
    limits.check_range("seats", len(log.seats), game.min_players, game.max_players)
    checked = read_options(game.options, log.options, 0)
    if log.options.get("edition") is None or log.options.get("seed") is None:
        raise Malformed("options", _("Must hold the edition and the seed."))
    if game.components and (log.edition or is_tracked(game, log.mode, checked)):
        game.components.check(log.edition)
    elif takes_pad(game) and log.edition:
        read_pad(log.edition)
    seats = actions.starting_seats(({"name": name} for name, _ in log.seats), log.roles)
    return Position.start(game, log.mode, seats, log.options, log.edition)
