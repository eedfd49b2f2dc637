"""The `Game` class of Space Guilds, which connects its rules, screen and prints to the engine."""

from collections.abc import Sequence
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
    to_full_json,
)
from assistant.engine.i18n import _, pgettext
from assistant.engine.paper import Pages, PrintOrder
from assistant.engine.ui import Board, Button, Details, EntryForm, Prompt, Tap
from assistant.games.guilds import bot, screen
from assistant.games.guilds.edition import read_edition
from assistant.games.guilds.edition_forms import GuildsComponents
from assistant.games.guilds.guide import GUIDE
from assistant.games.guilds.insights import GuildsInsights
from assistant.games.guilds.pieces import FLEETS
from assistant.games.guilds.prints import PRINTS, filled
from assistant.games.guilds.reference import REFERENCE
from assistant.games.guilds.rules import corrections, manifest, scoring, seating
from assistant.games.guilds.rules.moves import MOVE_TYPES, legal_moves
from assistant.games.guilds.rules.state import Phase, Sector

OPEN = "open"
ROUNDS = ("3", "5", "8", "10")


class SpaceGuilds(TurnGame[Sector]):
    slug = "guilds"
    name = _("Space Guilds")
    blurb = _("Lead three pirate ships: haul cargo, fit guns and board your rivals.")
    credit = _("“Space Guilds” is our label: we know neither this game's title nor its makers.")
    accent = "green"
    min_players, max_players = 2, len(FLEETS)
    options = (
        Option.one_of(
            "rounds",
            _("Rounds"),
            {OPEN: pgettext("number of rounds", "Open")} | {each: each for each in ROUNDS},
        ),
        Option.one_of(
            "destroyed_at",
            _("A ship is destroyed when its damage"),
            {"past_hull": _("Passes its hull"), "hull": _("Reaches its hull")},
            rare=True,
        ),
    )
    score_fields = scoring.FIELDS
    move_types = MOVE_TYPES
    seating_rules = seating
    reference = REFERENCE
    insights = GuildsInsights()
    legend_template = "guilds/legend.html"
    guide = GUIDE
    prints = PRINTS
    components = GuildsComponents()

    def start(self, seats: Sequence[Seat], options: Options, edition: Document, seed: Seed) -> Sector:
        return seating.set_up(
            seats,
            read_edition(edition),
            seed,
            destroyed_at_hull=options["destroyed_at"] == "hull",
            last_round=None if options["rounds"] == OPEN else int(options["rounds"]),
        )

    def moves(self, state: Sector, seat: int) -> Sequence[Move[Sector]]:
        return legal_moves(state, seat)

    def result(self, state: Sector) -> tuple[Row, ...]:
        return scoring.result(state)

    def screen(self, state: Sector, seat: int | None) -> Board:
        return screen.board(state, seat)

    def score_screen(self, rows: Sequence[Row], grid: Board) -> Board:
        return screen.score_board(rows, grid)

    def details(self, state: Sector, seat: int) -> Details:
        return screen.details(state)

    def entry(self, state: Sector, seat: int, move_type: str) -> tuple[str, EntryForm] | None:
        return screen.entry(state, seat, move_type)

    def awaited(self, state: Sector) -> int | None:
        """Nobody in particular while the manifests are entered, so that Undo takes back one's own card."""
        return None if state.phase is Phase.COUNT else seating.awaited(state)[0]

    def step(self, state: Sector, seat: int | None) -> str:
        return Phase.COUNT.value if state.phase is Phase.COUNT else super().step(state, seat)

    def can_undo(self, state: Sector, action: Action, later: Sequence[Action]) -> bool:
        kind = self.move_named.get(action.type)
        if kind and issubclass(kind, manifest.CountingMove):
            later = [other for other in later if other.seat == action.seat]
        return super().can_undo(state, action, later)

    def is_over(self, state: Sector) -> bool:
        return state.is_over

    def ending(self, state: Sector) -> Button | None:
        if state.phase is Phase.COUNT or self.needs(state):
            return None
        return Button(_("End play, and count the manifests"), Tap.action(manifest.EndPlay.type))

    def can_pass(self, state: Sector, seat: int) -> bool:
        return seat in seating.awaited(state)

    def correctable(self, state: Sector, seat: int) -> list[Correctable[Sector]]:
        return corrections.correctable(state, seat)

    def needs(self, state: Sector) -> list[str]:
        return state.edition.missing

    def question(self, state: Sector, seat: int, path: str) -> Prompt:
        return screen.question(state, seat, path)

    def with_edition(self, state: Sector, edition: Document) -> tuple[Sector, Events]:
        return seating.with_edition(state, read_edition(edition))

    def filled_sheet(self, state: Sector, seats: Sequence[int], order: PrintOrder) -> Pages:
        return filled(state, seats, order)

    def describe(self, state: Sector) -> dict[str, Any]:
        worked_out = ("name", "green", "red", "attack", "defence", "cargo", "band")
        return json_object(
            state,
            *("round", "last_round", "phase", "order", "bids", "plan", "unpaid"),
            turn=state.turns.seat if state.is_in_turn else None,
            guilds=[to_full_json(each) | {"limit": state.limit(each.seat)} for each in state.guilds],
            ships=[to_full_json(ship) | json_object(ship, *worked_out) for ship in state.ships],
            supply=state.supply,
        )

    def bot(self, state: Sector, seat: int, seed: Seed) -> Move[Sector] | None:
        return bot.choose(state, seat, seed)

    def demo_options(self) -> tuple[Options, ...]:
        return ({}, {"rounds": "3", "destroyed_at": "hull"})
