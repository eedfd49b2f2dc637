"""The `Game` class of Captain's Log, which connects its rules, screen and prints to the engine."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.engine import (
    Action,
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
from assistant.engine.i18n import _, pgettext
from assistant.engine.paper import Pages, PrintOrder
from assistant.engine.ui import Board, Details, EntryForm, Prompt
from assistant.games.saturn import bot, screen
from assistant.games.saturn.edition import read_edition
from assistant.games.saturn.edition_forms import SaturnComponents
from assistant.games.saturn.guide import GUIDE
from assistant.games.saturn.insights import SaturnInsights
from assistant.games.saturn.prints import PRINTS, filled
from assistant.games.saturn.reference import REFERENCE
from assistant.games.saturn.rules import corrections, flow, scoring, seating
from assistant.games.saturn.rules.moves import MOVE_TYPES, legal_moves
from assistant.games.saturn.rules.state import Race, Ring, Step, Variants


class CaptainsLog(TurnGame[Race]):
    slug = "saturn"
    name = _("Captain's Log")
    blurb = _("Race through Saturn's rings. The phone keeps your cards, crew and shields.")
    credit = _("Captain's Log is designed by Wilson Holland.")
    accent = "rust"
    min_players, max_players = 2, scoring.MOST_CAPTAINS
    options = (
        Option.one_of(
            "open_hands", _("Hands"), {False: _("Hidden"), True: pgettext("hands of cards", "Open")}
        ),
        Option.one_of(
            "stolen_card",
            _("A stolen card"),
            {"drawn": _("The phone draws it"), "named": _("The victim names it")},
            rare=True,
        ),
        Option.one_of(
            "generator_prices",
            _("Generators after 2, 3, 5, 7"),
            {"odd": "9, 11, 13…", "primes": "11, 13, 17…"},
            rare=True,
        ),
        Option.one_of(
            "price_by",
            _("Prices rise with those held"),
            {"colour": _("Of that colour"), "total": _("Of all colours")},
            rare=True,
        ),
    )
    score_fields = scoring.FIELDS
    score_label = _("Score")
    lines_add_up = False
    move_types = MOVE_TYPES
    seating_rules = seating
    reference = REFERENCE
    insights = SaturnInsights()
    legend_template = "saturn/legend.html"
    guide = GUIDE
    prints = PRINTS
    components = SaturnComponents()

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Race:
        variants = Variants(
            prime_prices=options["generator_prices"] == "primes",
            price_by_total=options["price_by"] == "total",
            open_hands=options["open_hands"],
            victim_names_card=options["stolen_card"] == "named",
        )
        return seating.set_up(seats, read_edition(edition), variants, seed)

    def moves(self, state: Race, seat: int) -> Sequence[Move[Race]]:
        return legal_moves(state, seat)

    def apply(self, state: Race, action: Action) -> tuple[Race, Events]:
        race, events = super().apply(state, action)
        race, following = flow.move_on(race)
        return race, events + following

    def result(self, state: Race) -> tuple[Row, ...]:
        return scoring.result(state)

    def rank_figures(self, rows: Sequence[Row], options: Options) -> tuple[Row, ...]:
        return scoring.rank_figures(rows)

    def headline(self, rows: Sequence[Row]) -> str:
        return scoring.headline(rows)

    def screen(self, state: Race, seat: int | None) -> Board:
        return screen.board(state, seat)

    def details(self, state: Race, seat: int) -> Details:
        return screen.details(state, seat)

    def entry(self, state: Race, seat: int, move_type: str) -> tuple[str, EntryForm] | None:
        return screen.entry(state, seat, move_type)

    def awaited(self, state: Race) -> int:
        return state.awaited.seat

    def is_over(self, state: Race) -> bool:
        return state.step is Step.OVER

    def correctable(self, state: Race, seat: int) -> list[Correctable[Race]]:
        return corrections.correctable(state, state.captain(seat))

    def needs(self, state: Race) -> list[str]:
        wanted = {"resources": state.edition.resources, "journeys": state.edition.journeys}
        return [path for path, value in wanted.items() if value is None]

    def asks(self, state: Race, seat: int) -> list[str]:
        row = flow.missing_row(state)
        return [f"hire.{row}"] if row and seat == state.mover.seat else []

    def question(self, state: Race, seat: int, path: str) -> Prompt:
        return screen.question(state, seat, path)

    def with_edition(self, state: Race, edition: Document) -> tuple[Race, Events]:
        return flow.move_on(replace(state, edition=read_edition(edition)))

    def filled_sheet(self, state: Race, seats: Sequence[int], order: PrintOrder) -> Pages:
        return filled(state, seats, order)

    def describe(self, state: Race) -> dict[str, Any]:
        return json_object(
            state,
            *("captains", "bank", "purchases", "anomalies_faced", "duties", "arrivals", "fallen"),
            turn=state.turns.seat,
            awaited=state.awaited.seat,
            step=state.now,
            journeys=[state.fare(ring) for ring in Ring if ring < Ring.SATURN],
        )

    def bot(self, state: Race, seat: int, seed: Seed) -> Move[Race] | None:
        return bot.choose(state, seat, seed)

    def demo_options(self) -> tuple[Options, ...]:
        return ({}, {"open_hands": True, "stolen_card": "named", "generator_prices": "primes"})
