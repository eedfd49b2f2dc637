"""The `Game` class of Carrrds, which connects its rules, screen and prints to the engine."""

from collections.abc import Sequence
from typing import Any

from assistant.engine import (
    Action,
    Correctable,
    Document,
    Game,
    Move,
    Option,
    Options,
    Row,
    Seat,
    Seed,
    json_object,
)
from assistant.engine.common_actions import Leave, Pass, Rejoin
from assistant.engine.edit_actions import Correct
from assistant.engine.i18n import _
from assistant.engine.paper import Pages, PrintOrder
from assistant.engine.ui import Board
from assistant.games.carrrds import bot, screen
from assistant.games.carrrds.guide import GUIDE
from assistant.games.carrrds.insights import CarrrdsInsights
from assistant.games.carrrds.pieces import Card, Map
from assistant.games.carrrds.prints import PRINTS, filled
from assistant.games.carrrds.reference import REFERENCE
from assistant.games.carrrds.rules import corrections, scoring, seating
from assistant.games.carrrds.rules.moves import COURSE_OF_PLAY, MOVE_TYPES, legal_moves
from assistant.games.carrrds.rules.state import Hunt

TURN_CHANGERS = {kind.type for kind in (*COURSE_OF_PLAY, Pass, Leave, Rejoin)}


class Carrrds(Game[Hunt]):
    slug = "carrrds"
    name = _("Carrrds")
    blurb = _("Two taps for each treasure map, and a referee for the duels.")
    credit = _("Carrrds is by Q42, designed by Martin Kool.")
    accent = "rose"
    min_players, max_players = 3, 6
    options = (
        Option.one_of(
            "action_cards", _("Flag, voodoo doll and parrot"), {False: _("Left out"), True: _("In the deck")}
        ),
        Option.one_of("pirate_cards", _("Pirate cards"), {False: _("Left out"), True: _("One each")}),
        Option.one_of(
            "duel_takes_turn",
            _("A defender who wins a duel"),
            {False: _("Keeps the piece"), True: _("Plays next too")},
            rare=True,
        ),
    )
    score_fields = scoring.FIELDS
    score_label = _("Coins")
    move_types = MOVE_TYPES
    seating_rules = seating
    reference = REFERENCE
    insights = CarrrdsInsights()
    legend_template = "carrrds/legend.html"
    guide = GUIDE
    prints = PRINTS

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Hunt:
        return seating.set_up(seats, options)

    def moves(self, state: Hunt, seat: int) -> list[Move[Hunt]]:
        return legal_moves(state, seat)

    def result(self, state: Hunt) -> tuple[Row, ...]:
        return scoring.result(state)

    def screen(self, state: Hunt, seat: int | None) -> Board:
        return screen.board(state)

    def is_over(self, state: Hunt) -> bool:
        return state.is_over

    def awaited(self, state: Hunt) -> int | None:
        return state.to_act if state.maps_out and (state.follows_turns or state.duel) else None

    def step(self, state: Hunt, seat: int | None) -> str | None:
        """None for the shared screen, so that laying down a map never goes stale. Other keys send theirs."""
        return state.step if seat else None

    def can_undo(self, state: Hunt, action: Action, later: Sequence[Action]) -> bool:
        """Turns and duels are undone last first. A prize can be undone until its holder is corrected."""
        if action.type in TURN_CHANGERS:
            return not any(other.type in TURN_CHANGERS for other in later)
        prize = action.args.get("map", scoring.COIN_PIRATE.name)
        return not any(other.type == Correct.type and other.args["field"] == prize for other in later)

    def can_pass(self, state: Hunt, seat: int) -> bool:
        return bool(state.maps_out) and seat == state.to_act

    def correctable(self, state: Hunt, seat: int) -> list[Correctable[Hunt]]:
        return corrections.correctable(state, seat)

    def rank_figures(self, rows: Sequence[Row], options: Options) -> tuple[Row, ...]:
        return scoring.rank_figures(rows)

    def score_screen(self, rows: Sequence[Row], grid: Board) -> Board:
        return screen.score_board(rows)

    def headline(self, rows: Sequence[Row]) -> str:
        return scoring.headline(rows)

    def filled_sheet(self, state: Hunt, seats: Sequence[int], order: PrintOrder) -> Pages:
        return filled(state, order)

    def describe(self, state: Hunt) -> dict[str, Any]:
        return json_object(
            state,
            maps={each.value: state.holders.get(each) for each in Map},
            coins_out=state.coins_out,
            can_win=scoring.contenders(state),
            follows_turns=state.follows_turns,
            turn=state.turns.seat,
            missed_turns=state.turns.owed,
            pirates=[state.pirates.get(seat) for seat in state.seats],
            swords_gone=state.gone[Card.SWORD],
            guns_gone=state.gone[Card.GUN],
            duel=state.duel,
        )

    def bot(self, state: Hunt, seat: int, seed: Seed) -> Move[Hunt] | None:
        return bot.choose(state, seat, seed)

    def demo_options(self) -> tuple[Options, ...]:
        return ({}, {"action_cards": True, "pirate_cards": True, "duel_takes_turn": True})
