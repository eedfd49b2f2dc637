"""What every move on a player's own sheet has in common."""

from dataclasses import dataclass, replace
from typing import ClassVar

from assistant.engine import Event, Events, Move, Refusal
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.words import comma_list
from assistant.games.voyage.pieces import Bundle, amount_of
from assistant.games.voyage.rules import chart, offers, rounds
from assistant.games.voyage.rules.state import Phase, Sheet, Voyage

NOT_NOW = {
    Phase.DESTINATION: (_("Not now: {name} has to pick a destination."), "V2"),
    Phase.ADVENTURE: (_("Not now: {name} has to pick a port, or take goods instead."), "V4"),
    Phase.PLACE: (_("Not now: {name} has to place the port just picked."), "V7"),
    Phase.ROUTE: (_("Not now: {name} has to plan a route and sail it."), "V9"),
    Phase.INVEST: (_("Not now: {name} has to invest, or end the round."), "V13"),
    Phase.PAY: (_("Not now: {name} has to choose how to pay for the investment."), "V13"),
    Phase.COVER: (_("Not now: {name} has to choose a sticker to cover."), "V16"),
}
# The released form of those refusals.
TO_DO = {phase: (text.partition("has to ")[2][:-1], rule) for phase, (text, rule) in NOT_NOW.items()}


@dataclass(frozen=True)
class SheetMove(Move[Voyage]):
    """A move that changes only its player's sheet, so all players can move at once within a round."""

    phase: ClassVar[Phase | None]  # None for the answer to an offer.
    log_template: ClassVar[str] = ""  # Filled in from the move's fields and `sheet`. Empty for no line.

    def check_sheet(self, voyage: Voyage, sheet: Sheet) -> None:
        """Raise Refusal if a rule forbids the move. It is known to be the right time for it."""

    def change(self, voyage: Voyage, sheet: Sheet) -> Sheet:
        raise NotImplementedError

    def log_line(self, sheet: Sheet, completed: str) -> str:
        """`sheet` is as it was before the move. `completed` names any lines of the map that it filled."""
        values = dict(vars(self))
        for offer in sheet.offers:
            if offer.key == values.get("offer"):
                values["offer"] = offer.key  # The sheet's copy is a message.
        return self.log_template.format(sheet=sheet, **values)

    def told(self, sheet: Sheet) -> str:
        """The released form of `log_line`, without the player's name."""
        return self.log_line(sheet, "").removeprefix(f"{sheet.name} ")

    def check(self, state: Voyage, seat: int) -> None:
        sheet = state.sheet(seat)
        check_not_over(state)
        if state.awaits_cards:
            raise Refusal(
                "no_cards", _("Three cards must be turned up first."), "V3" if state.round else "V2"
            )
        if sheet.is_done:
            message = _("{name} has finished this round, and waits for the others.", name=sheet.name)
            raise Refusal("round_done", message, "V3")
        if sheet.offers and self.phase is not None:
            raise Refusal(
                "not_now", _("{name} must first take or decline an income.", name=sheet.name), "V12"
            )
        if not sheet.offers and self.phase is not sheet.phase:
            message, rule = NOT_NOW[sheet.phase]
            raise Refusal("not_now", message.format(name=sheet.name), rule)
        self.check_sheet(state, sheet)

    def apply(self, state: Voyage, seat: int) -> tuple[Voyage, Events]:
        before = state.sheet(seat)
        after = self.change(state, before)
        if type(self).told is not SheetMove.told:  # A subclass written against the released hook.
            return conclude(state, before, after, self.told(before))
        return finish_move(state, before, after, self.log_line(before, _completed(state, before, after)))


def check_not_over(voyage: Voyage) -> None:
    if voyage.over:
        raise Refusal("game_over", _("All eight rounds have been played."), "V3")


def skip_empty_steps(voyage: Voyage, sheet: Sheet) -> Sheet:
    sheet = offers.settle(voyage.side, sheet)
    is_settled = not sheet.offers and not offers.is_waiting(voyage.side, sheet)
    if sheet.phase is Phase.INVEST and is_settled and not chart.affordable(voyage, sheet):
        return replace(sheet, phase=Phase.DONE)
    return sheet


def finish_move(voyage: Voyage, before: Sheet, after: Sheet, said: str = "") -> tuple[Voyage, Events]:
    """Takes the automatic steps after a change to a sheet. Logs `said`, with what was gained and paid."""
    after = replace(skip_empty_steps(voyage, after), moves_made=before.moves_made + 1)
    voyage, events = rounds.move_on(voyage.with_sheet(after))
    if changes := changes_between(before, after):
        said = format_lazy("{}: {}", said, changes) if said else format_lazy("{} {}", after.name, changes)
    return voyage, (Event(said, after.seat), *events) if said else events


def conclude(voyage: Voyage, before: Sheet, after: Sheet, told: str) -> tuple[Voyage, Events]:
    """The released form of `finish_move`, which takes a part of a sentence."""
    if told and (completed := _completed(voyage, before, after)):
        told = f"{told} and completed {completed}"
    return finish_move(voyage, before, after, told and f"{after.name} {told}")


def _completed(voyage: Voyage, before: Sheet, after: Sheet) -> str:
    new = (index for index in after.discovered if index not in before.discovered)
    return join(_(" and "), (voyage.side.lines[index].name for index in new))


def changes_between(before: Sheet, after: Sheet) -> str:
    gained = after.circled - before.circled + Bundle(points=after.discovery_points - before.discovery_points)
    changes = [format_lazy("−{}", amount_of(*paid)) for paid in after.crossed - before.crossed]
    changes += [
        format_lazy("{}{}", "+" if amount > 0 else "−", amount_of(kind, abs(amount)))
        for kind, amount in gained
    ]
    if after.slots_earned > before.slots_earned:
        changes.append(_("+1 income slot from next round"))
    return comma_list(changes)
