"""The view model of a whole table screen: the frame that every game shares, around the game's own board."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from assistant.engine import limits
from assistant.engine.actions import Action, Events
from assistant.engine.common_actions import Join, Reopen, SwitchMode
from assistant.engine.edit_actions import Correct, title_of
from assistant.engine.editions import house_notice
from assistant.engine.game import TRACK
from assistant.engine.i18n import _, join, lowerfirst
from assistant.engine.people import Person
from assistant.engine.position import ABANDONED, FINISHED, PLAYING, Position
from assistant.engine.timeline import ENDINGS, UNDO, Timeline
from assistant.engine.ui.boards import Badge, Board
from assistant.engine.ui.controls import Button, DialogLink, KeyRow, Prompt, Tap
from assistant.engine.ui.outcome import Outcome, outcome
from assistant.engine.ui.questions import form_key
from assistant.engine.words import sentences

ROOMY_CHIPS = 3
NEWS_LOOKBACK = 200
STATUS_LABELS = {FINISHED: _("Finished"), ABANDONED: _("Abandoned")}
UNDO_LOOKBACK = 1000  # A phone that has never tapped must not search a long log for every screen.


@dataclass(frozen=True)
class Viewer:
    """Who is looking at the screen. It includes URLs, because a screen is rendered without a request."""

    path: str = ""
    rules_path: str = ""
    print_path: str = ""
    seat: int | None = None  # The seat on show, which need not be their own.
    phone: str = ""
    may_play: bool = True
    history_path: str = ""  # Empty unless they are a member of the group.
    minutes: int = 0  # From the start of the game to its last action.
    has_server: bool = True  # False on a phone that renders offline, which has no records or ratings.


@dataclass(frozen=True)
class Chip:
    who: Person
    badge: Badge
    shown: bool
    left: bool
    href: str
    on_turn: bool


@dataclass(frozen=True)
class Menu:
    path: str
    rules_path: str
    print_path: str
    may_play: bool
    may_end: bool
    may_switch: bool
    ending: Button | None = None


@dataclass(frozen=True)
class Frame:
    viewer: Viewer
    version: int
    slug: str
    title: str
    house_notice: str
    subtitle: str
    menu: Menu
    announcement: str  # The last action, for screen readers.
    outcome: Outcome | None = None
    board: Board | None = None
    who: Person | None = None
    step: str = ""
    chips: tuple[Chip, ...] = ()
    next_up: Chip | None = None  # Somebody whom this seat is waiting for.
    news: str = ""
    undo: Button | None = None
    in_turns: bool = False
    is_due: bool = False  # The table is waiting for the seat on show.
    pad_slug: str = ""
    question: Prompt | None = None  # About the box. During play, it is also the board's prompt.

    @property
    def is_crowded(self) -> bool:
        return len(self.chips) > ROOMY_CHIPS

    @property
    def is_new(self) -> bool:
        """This seat has done nothing yet and has no buttons, so Invite phones is shown."""
        is_idle = self.board and not (self.board.buttons or self.board.sheet)
        return bool(is_idle and self.undo and not self.undo.tap.value)

    @property
    def waits_for_turn(self) -> bool:
        """The prompt is then about somebody else, so it does not show this seat's avatar."""
        return self.in_turns and self.next_up is not None

    @property
    def asks_who(self) -> bool:
        return bool(self.board and not self.board.shared and not self.who and self.viewer.may_play)


def frame(timeline: Timeline, viewer: Viewer) -> Frame:
    position = timeline.position
    notice = house_notice(position.edition) if position.is_tracked else ""
    heading = (viewer, timeline.version, position.game.slug, position.title, notice)
    pad_slug = position.options.get("pad", "")
    may_end = viewer.may_play and position.status == PLAYING
    may_switch = position.mode == TRACK and TRACK in position.game.modes
    paths = (viewer.path, viewer.rules_path, viewer.print_path)
    # A full log has no room for a game's own way to end.
    ending = position.rules.ending(position.state) if timeline.version < limits.ACTIONS_A_TABLE else None
    menu = Menu(*paths, viewer.may_play, may_end, may_switch, ending)
    announcement = _event_text(timeline.news, viewer.seat)
    if position.status != PLAYING:
        lasted = [_("{minutes} minutes", minutes=viewer.minutes)] if 1 < viewer.minutes < 24 * 60 else []
        ended = outcome(timeline, viewer.seat, may_play=viewer.may_play)
        if ended.finishers and viewer.may_play and viewer.path and viewer.has_server:
            ended = replace(ended, records_path=f"{viewer.path}records")
        undo = _undo_on_result(timeline, viewer) if viewer.may_play else None
        asked = _question(position, viewer.seat or 1) if viewer.may_play else None
        subtitle = join(" · ", [STATUS_LABELS[position.status], *lasted])
        return Frame(
            *heading, subtitle, menu, announcement, ended, undo=undo, question=asked, pad_slug=pad_slug
        )
    board, question = _with_question(position, position.rules.screen(position.state, viewer.seat), viewer)
    if position.needs and not question:
        board = needs_board(position, board, viewer.seat)
    seat = None if board.shared else viewer.seat
    chips = _chips(position, board, viewer)
    awaited = [chip for chip in chips if chip.badge.awaited and not position.needs and not question]
    in_turns = position.rules.awaited(position.state) is not None
    is_busy = seat and not in_turns and chips[seat - 1].badge.awaited
    stays = is_busy and timeline.undone_by != viewer.phone
    return Frame(
        *heading,
        board.subtitle,
        menu,
        announcement,
        board=board,
        who=position.who(seat) if seat else None,
        step=position.rules.step(position.state, seat) or "",
        chips=chips,
        next_up=awaited[0] if seat and awaited and not chips[seat - 1].badge.awaited else None,
        news=_news(timeline, seat if stays else None) or announcement,
        undo=_undo(timeline, viewer, seat, in_turns) if viewer.may_play and (seat or board.shared) else None,
        in_turns=in_turns,
        is_due=bool(is_busy) or (in_turns and position.rules.awaited(position.state) == viewer.seat),
        question=question,
        pad_slug=pad_slug,
    )


def _with_question(position: Position, board: Board, viewer: Viewer) -> tuple[Board, Prompt | None]:
    """A question takes the place of the prompt. On a shared board, any phone may answer for the speaker."""
    speaker = board.speaker.seat if board.shared and board.speaker else None
    for seat in (viewer.seat, speaker) if viewer.may_play else ():
        if seat and (asked := _question(position, seat)):
            who = position.who(seat) if board.shared else None
            shown = (board.template, board.view, board.subtitle, board.badges)
            return Board.asking(asked, *shown, speaker=who, shared=board.shared), asked
    return board, None


def _question(position: Position, seat: int) -> Prompt | None:
    if position.needs:
        return position.rules.question(position.state, seat, position.needs[0])
    if not (paths := position.asks(seat)):
        return None
    return position.rules.question(position.state, seat, paths[0]) or Prompt(
        title_of(position, paths[0]),
        _("Copy it from your box."),
        [KeyRow((form_key(seat, paths[0], _("Enter it")),))],
    )


def _chips(position: Position, board: Board, viewer: Viewer) -> tuple[Chip, ...]:
    awaited = position.rules.awaited(position.state)
    return tuple(
        Chip(
            position.who(seat),
            badge,
            shown=seat == viewer.seat,
            left=seat in position.left,
            href=f"{viewer.path}?seat={seat}" if viewer.may_play else "",
            on_turn=seat == awaited,
        )
        for seat, badge in board.badges.items()
    )


def _event_text(events: Events, seat: int | None) -> str:
    return sentences(event.told_to(seat) for event in events)


def _news(timeline: Timeline, seat: int | None) -> str:
    """What a seat's last action caused. It is shown until they finish, however quickly others play."""
    if seat and (undone := timeline.undone.get(seat)):
        return undone.told_to(seat)
    for entry in islice(timeline.entries(), NEWS_LOOKBACK):
        if entry.events and seat is not None and entry.action.seat == seat:
            return _event_text(
                tuple(event for event in entry.events if event.seat == seat) or entry.events, seat
            )
    return ""


def _undo(timeline: Timeline, viewer: Viewer, seat: int | None, in_turns: bool) -> Button:
    """Undoes the table's last action in a turn-based game; else the seat's or, with no seat, this phone's."""

    def is_ours(action: Action) -> bool:
        return in_turns or (action.seat == seat if seat else _was_sent_by(viewer, action))

    return Button(_("Undo"), _undo_tap(timeline, viewer, is_ours))


def _undo_on_result(timeline: Timeline, viewer: Viewer) -> Button | None:
    """Like `_undo`, but all seats share the result screen, so this phone's actions count as well."""
    position = timeline.position
    in_turns = position.rules.awaited(position.state) is not None

    def is_ours(action: Action) -> bool:
        return in_turns or _was_sent_by(viewer, action) or bool(action.seat and action.seat == viewer.seat)

    tap = _undo_tap(timeline, viewer, is_ours)
    return Button(_("Undo"), tap) if tap.legal else None


def _undo_tap(timeline: Timeline, viewer: Viewer, is_ours: Callable[[Action], bool]) -> Tap:
    """The tap carries the id of the action to undo, so that a double tap cannot undo two.

    It skips a reopening and the ending before it, since undoing those would only end the game again.
    """
    later: list[Action] = []
    skipped: set[str] = set()
    for entry in islice(timeline.entries(), UNDO_LOOKBACK):
        action = entry.action
        if action.type == Reopen.type:
            skipped |= {Reopen.type, *ENDINGS}
        is_skipped = action.type in skipped or entry.is_permanent
        if not is_skipped and (is_ours(action) or _is_for_table(viewer, action)):
            is_enabled = timeline.may_undo(entry, later[::-1])
            if is_enabled or is_ours(action):
                return replace(Tap.action(UNDO, action.seat, action=action.id), legal=is_enabled)
        later.append(action)
    return Tap("action", "", legal=False)


def _was_sent_by(viewer: Viewer, action: Action) -> bool:
    return bool(action.seat) and action.phone == viewer.phone


def _is_for_table(viewer: Viewer, action: Action) -> bool:
    """Anybody may undo an action that belongs to no seat, but only the phone that entered a join."""
    if action.type == Join.type:
        return action.phone == viewer.phone
    if action.type == Correct.type:  # It is undone from the Log. Undo must reach the move before it.
        return False
    return action.seat is None or action.type in (*ENDINGS, SwitchMode.type)


def needs_board(position: Position, board: Board, seat: int | None) -> Board:
    """Replaces the game's board while edition values are missing. Each seat is asked for a different one."""
    titles = {part.path: part.title for part in position.parts}
    links = tuple(DialogLink(titles[path], f"learn?path={path}") for path in position.needs)
    # The first seat works from the top and the last from the bottom, so they meet as late as they can.
    mine = links[round(((seat or 1) - 1) / max(1, len(position.seats) - 1) * (len(links) - 1))]
    return replace(
        board,
        template="editions/needs.html",
        view=links,
        prompt=_("Each is asked only once."),
        hint="",
        choices_template="",
        controls=(),
        buttons=(),
        speaker=None,
        sheet=replace(mine, label=_("Enter {title}", title=lowerfirst(mine.label))),
    )
