"""The boards: a player's own sheet, and the overview of everybody's."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.engine import Person
from assistant.engine.i18n import _
from assistant.engine.people import people
from assistant.engine.ui import Badge, Board, Details, Prompt, Taps
from assistant.games.voyage.rules import moves, questions, scoring
from assistant.games.voyage.rules.state import ROUNDS, Sheet, Voyage
from assistant.games.voyage.screen import controls
from assistant.games.voyage.screen.cards import Card, Holdings, Stock, card, holdings, stocks
from assistant.games.voyage.screen.chart import Chart, chart
from assistant.games.voyage.screen.sheet_details import sheet_details


@dataclass(frozen=True)
class SheetView:
    chart: Chart
    holdings: Holdings


@dataclass(frozen=True)
class Overview:
    cards: tuple[Card, ...]
    sheets: tuple[tuple[Person, Chart, tuple[Stock, ...]], ...]


@dataclass(frozen=True, eq=False)
class _SameState:
    """A cache key. A state cannot be hashed, but every phone's screen is drawn from the very same one."""

    voyage: Voyage

    def __hash__(self) -> int:
        return id(self.voyage)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameState) and other.voyage is self.voyage


def board(voyage: Voyage, seat: int | None) -> Board:
    subtitle = (
        _("Round {round} of {rounds}", round=voyage.round, rounds=ROUNDS)
        if voyage.round
        else _("Setting out")
    )
    badges = _badges(_SameState(voyage))
    if seat is None:
        waiting = Prompt(controls.waiting(voyage))
        return Board.asking(waiting, "voyage/overview.html", _overview(voyage), subtitle, badges)
    sheet = voyage.sheet(seat)
    if questions.asked(voyage, sheet):  # The table puts the question in place of the prompt.
        view = SheetView(chart(voyage, sheet, None), holdings(voyage, sheet))
        return Board("voyage/sheet.html", view, subtitle, badges=badges)
    taps = Taps(moves.legal_moves(voyage, seat))
    view = SheetView(chart(voyage, sheet, taps), holdings(voyage, sheet))
    return Board.asking(controls.prompt(voyage, sheet, taps), "voyage/sheet.html", view, subtitle, badges)


def details(voyage: Voyage, seat: int) -> Details:
    sheet, taps = voyage.sheet(seat), Taps(moves.legal_moves(voyage, seat))
    return Details(
        _("{name}'s sheet", name=sheet.name), "voyage/details.html", sheet_details(voyage, sheet, taps)
    )


@lru_cache(maxsize=8)  # Otherwise each of fifty phones would add up all fifty totals.
def _badges(state: _SameState) -> dict[int, Badge]:
    return {sheet.seat: _badge(state.voyage, sheet) for sheet in state.voyage.sheets}


def _badge(voyage: Voyage, sheet: Sheet) -> Badge:
    total, is_awaited = scoring.total(voyage, sheet), questions.is_awaited(voyage, sheet)
    figure = f"{total}+?" if questions.for_score(voyage, sheet) else str(total)
    return Badge(figure, done=not is_awaited and not sheet.left, awaited=is_awaited)


def _overview(voyage: Voyage) -> Overview:
    seated = people(tuple(sheet.name for sheet in voyage.sheets))
    return Overview(
        tuple(card(voyage, letter) for letter in voyage.cards),
        tuple(
            (who, chart(voyage, sheet, None), stocks(voyage, sheet))
            for who, sheet in zip(seated, voyage.sheets, strict=True)
        ),
    )
