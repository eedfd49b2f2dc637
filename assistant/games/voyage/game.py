"""The `Game` class of Era of Voyage, which connects its rules, screen and prints to the engine."""

from collections.abc import Sequence
from typing import Any

from assistant.engine import (
    Action,
    Correctable,
    Document,
    Events,
    Game,
    Move,
    Number,
    Option,
    Options,
    Row,
    Seat,
    Seed,
    json_object,
    to_full_json,
)
from assistant.engine.edit_actions import Correct
from assistant.engine.i18n import _, pgettext
from assistant.engine.paper import Drawing, Pages, PrintOrder
from assistant.engine.ui import Board, Details, Prompt
from assistant.games.voyage import bot, screen
from assistant.games.voyage.edition import read_edition
from assistant.games.voyage.edition_forms import VoyageComponents
from assistant.games.voyage.guide import GUIDE
from assistant.games.voyage.insights import VoyageInsights
from assistant.games.voyage.pieces import GOODS
from assistant.games.voyage.prints import PRINTS, filled
from assistant.games.voyage.reference import REFERENCE
from assistant.games.voyage.rules import corrections, edition_changes, questions, rounds, scoring, seating
from assistant.games.voyage.rules.moves import MOVE_TYPES, legal_moves
from assistant.games.voyage.rules.state import Sheet, Voyage


class EraOfVoyage(Game[Voyage]):
    slug = "voyage"
    name = _("Era of Voyage")
    blurb = _("Your phone is the sheet: chart ports, sail, trade and invest.")
    credit = _("Era of Voyage: New Route is designed by A.I.Lab.U and illustrated by Ururi.")
    options = (
        Option.one_of("cards", _("Cards"), {"dealt": _("Deal for us"), "entered": _("Enter ours")}),
        Option.one_of(
            "side", _("Sheet side"), {"front": _("Front"), "back": pgettext("side of a sheet", "Back")}
        ),
        Option.one_of("advisor", _("Route advisor"), {False: _("Off"), True: _("On")}, rare=True),
        Option.one_of(
            "track_scoring",
            _("Goods score"),
            {"sum": _("All four tracks"), "lowest": _("Lowest track only")},
            rare=True,
        ),
    )
    score_fields = scoring.FIELDS
    move_types = MOVE_TYPES
    seating_rules = seating
    reference = REFERENCE
    insights = VoyageInsights()
    legend_template = "voyage/legend.html"
    guide = GUIDE
    prints = PRINTS
    components = VoyageComponents()

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Voyage:
        dealt, lowest = options["cards"] == "dealt", options["track_scoring"] == "lowest"
        side, advisor = options["side"], options["advisor"]
        voyage = Voyage(read_edition(edition), side, seed, dealt, lowest, sheets=(), advisor=advisor)
        return seating.set_up(voyage, seats)

    def moves(self, state: Voyage, seat: int) -> list[Move[Voyage]]:
        return legal_moves(state, seat)

    def result(self, state: Voyage) -> tuple[Row, ...]:
        return scoring.result(state)

    def screen(self, state: Voyage, seat: int | None) -> Board:
        return screen.board(state, seat)

    def details(self, state: Voyage, seat: int) -> Details:
        return screen.details(state, seat)

    def explain(self, state: Voyage, seat: int) -> Drawing | None:
        return screen.explain(state, seat)

    def correctable(self, state: Voyage, seat: int) -> list[Correctable[Voyage]]:
        return corrections.correctable(state, state.sheet(seat))

    def needs(self, state: Voyage) -> list[str]:
        return edition_changes.missing(state)

    def asks(self, state: Voyage, seat: int) -> list[str]:
        return questions.asked(state, state.sheet(seat))

    def score_needs(self, state: Voyage, seat: int) -> list[str]:
        return questions.for_score(state, state.sheet(seat))

    def question(self, state: Voyage, seat: int, path: str) -> Prompt | None:
        return screen.question(state, seat, path)

    def with_edition(self, state: Voyage, edition: Document) -> tuple[Voyage, Events]:
        return edition_changes.with_edition(state, read_edition(edition))

    def is_over(self, state: Voyage) -> bool:
        return state.over

    def step(self, state: Voyage, seat: int | None) -> str:
        """Nothing in it depends on another sheet, so other players' moves never make a tap stale."""
        cards = f"{state.round}.{''.join(state.cards)}"
        if seat is None or state.awaits_cards:
            return cards
        sheet = state.sheet(seat)
        return f"{cards}.{sheet.phase}.{sheet.moves_made}.{''.join(sheet.picked + sheet.route)}"

    def can_undo(self, state: Voyage, action: Action, later: Sequence[Action]) -> bool:
        """A player can undo their own steps, last first, until somebody has begun the round after them."""
        moves = [other for other in later if other.type in self.move_named or other.type == "pass"]
        if action.type == rounds.TurnUp.type or action.seat is None:
            return not moves
        if any(other.seat == action.seat or other.type == rounds.TurnUp.type for other in moves):
            return False
        if state.sheet(action.seat).moves_made:
            return True
        # It ended the round before, so undoing it would put this round's moves into that one.
        has_begun = any(sheet.moves_made for sheet in state.sheets if not sheet.left)
        fields = {other.args["field"] for other in later if other.type == Correct.type}
        return not has_begun and fields.isdisjoint(corrections.OF_THE_ROUND)

    def can_pass(self, state: Voyage, seat: int) -> bool:
        return not state.awaits_cards and questions.is_awaited(state, state.sheet(seat))

    def accolade(self, score: Number) -> str:
        return scoring.title(score)

    def filled_sheet(self, state: Voyage, seats: Sequence[int], order: PrintOrder) -> Pages:
        return filled(state, seats, order)

    def describe(self, state: Voyage) -> dict[str, Any]:
        edition = json_object(state.edition, "name", "house")
        return json_object(state, "round", "cards", edition=edition, sheets=[*map(_described, state.sheets)])

    def bot(self, state: Voyage, seat: int, seed: Seed) -> Move[Voyage] | None:
        return bot.choose(state, seat, seed)

    def demo_options(self) -> tuple[Options, ...]:
        return ({}, {"side": "back", "advisor": True}, {"cards": "entered"})


def _described(sheet: Sheet) -> dict[str, Any]:
    written = to_full_json(sheet)
    shown = {name: value for name, value in written.items() if name not in ("left_in", "amended", "excused")}
    return shown | {"held": {good: sheet.held[good] for good in GOODS}}
