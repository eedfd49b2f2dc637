"""The `Game` class of ShipRace, which connects its rules, screen and prints to the engine."""

from collections.abc import Sequence
from typing import Any

from assistant.engine import (
    Correctable,
    Document,
    Events,
    Move,
    Option,
    Options,
    Row,
    Seat,
    Seed,
    TurnGame,
    json_object,
)
from assistant.engine.i18n import _
from assistant.engine.paper import Drawing, Pages, PrintOrder
from assistant.engine.ui import Board, Prompt
from assistant.games.shiprace import bot, screen
from assistant.games.shiprace.edition import FLEETS, read_edition
from assistant.games.shiprace.edition_forms import ShipRaceComponents
from assistant.games.shiprace.guide import GUIDE
from assistant.games.shiprace.insights import ShipRaceInsights
from assistant.games.shiprace.prints import PRINTS, filled
from assistant.games.shiprace.reference import REFERENCE
from assistant.games.shiprace.rules import corrections, questions, scoring, seating
from assistant.games.shiprace.rules.moves import MOVE_TYPES, legal_moves
from assistant.games.shiprace.rules.state import Race


class ShipRace(TurnGame[Race]):
    slug = "shiprace"
    name = _("ShipRace")
    blurb = _("Tap the card you played, and watch the ships race to the island.")
    credit = _("ShipRace is by Yuta Game Design.")
    accent = "blue"
    min_players, max_players = FLEETS[0], FLEETS[-1]
    options = (
        Option.one_of("friendly", _("Friendly rule"), {False: _("Off"), True: _("Save each other")}),
        Option.one_of("windy", _("Windy rule"), {False: _("Off"), True: _("Deal all a Wind")}),
        Option.one_of(
            "bonus_turn",
            _("After a Ship Race bonus"),
            {True: _("Take a turn"), False: _("Next player")},
            rare=True,
        ),
    )
    score_fields = scoring.FIELDS
    score_label = _("Score")
    lines_add_up = False
    move_types = MOVE_TYPES
    seating_rules = seating
    reference = REFERENCE
    insights = ShipRaceInsights()
    legend_template = "shiprace/legend.html"
    guide = GUIDE
    prints = PRINTS
    components = ShipRaceComponents()

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Race:
        return seating.set_up(seats, options, read_edition(edition))

    def moves(self, state: Race, seat: int) -> list[Move[Race]]:
        return legal_moves(state, seat)

    def result(self, state: Race) -> tuple[Row, ...]:
        return scoring.result(state)

    def screen(self, state: Race, seat: int | None) -> Board:
        return screen.board(state)

    def recap(self, state: Race) -> Drawing | None:
        return screen.recap(state)

    def is_over(self, state: Race) -> bool:
        return state.winner is not None

    def correctable(self, state: Race, seat: int) -> list[Correctable[Race]]:
        return corrections.correctable(state, state.ship(seat))

    def asks(self, state: Race, seat: int) -> list[str]:
        return questions.asked(state, seat)

    def question(self, state: Race, seat: int, path: str) -> Prompt:
        return screen.question(state, seat, path)

    def with_edition(self, state: Race, edition: Document) -> tuple[Race, Events]:
        return questions.with_edition(state, read_edition(edition))

    def rank_figures(self, rows: Sequence[Row], options: Options) -> tuple[Row, ...]:
        return scoring.rank_figures(rows)

    def headline(self, rows: Sequence[Row]) -> str:
        return scoring.headline(rows)

    def filled_sheet(self, state: Race, seats: Sequence[int], order: PrintOrder) -> Pages:
        return filled(state, order)

    def describe(self, state: Race) -> dict[str, Any]:
        """Without the logbook, so that an answer does not grow with the game."""
        turn = {"turn": state.turns.seat, "turn_number": state.turns.number}
        return turn | json_object(state, "hand", "edition", "ships", "meeting")

    def bot(self, state: Race, seat: int, seed: Seed) -> Move[Race] | None:
        return bot.choose(state, seat, seed)

    def demo_options(self) -> tuple[Options, ...]:
        return ({}, {"friendly": True, "windy": True, "bonus_turn": False})
