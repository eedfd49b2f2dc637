"""Keeping the sheets valid after a correction, or after an edition value is entered or changed."""

from dataclasses import replace

from assistant.engine import Event, Events, Refusal
from assistant.engine.i18n import _, format_lazy
from assistant.games.voyage.edition import BASE, Cell, Edition, Side
from assistant.games.voyage.pieces import NOTHING, Bundle
from assistant.games.voyage.rules import adventure, chart, offers, questions, rounds, sailing, tracks, turn
from assistant.games.voyage.rules.investing import pay_if_plain
from assistant.games.voyage.rules.state import Offer, Phase, Sheet, Source, Voyage


def missing(voyage: Voyage) -> list[str]:
    """The paths of the values without which nobody can play."""
    paths = [] if voyage.side.known.grid else [f"sides.{voyage.side_name}.grid"]
    return paths + (["cards"] if voyage.dealt and not voyage.edition.cards else [])


def with_edition(voyage: Voyage, edition: Edition) -> tuple[Voyage, Events]:
    """The new values count from now on. What has been gained or paid under the old ones stands."""
    old, voyage = voyage, replace(voyage, edition=edition)
    events: Events = ()
    for before in old.sheets:
        fitted = before if old.side == voyage.side else _fit_to_side(before, old.side, voyage.side)
        sheet = repaired(voyage, fitted)
        if offers.is_waiting(old.side, before) or questions.for_payment(old, before):
            sheet = pay_if_plain(voyage, sheet) if sheet.phase is Phase.PAY else sheet
            sheet = turn.skip_empty_steps(voyage, sheet)
            events += _outcome(before, sheet)
        voyage = voyage.with_sheet(sheet)
    voyage, dealt = rounds.deal_if_due(voyage)
    voyage, moved_on = rounds.move_on(voyage)
    return voyage, events + dealt + moved_on


def _outcome(before: Sheet, after: Sheet) -> Events:
    """How a move that was waiting for a value turned out."""
    if before.phase is Phase.PAY and before.investing not in (after.investing, *after.invested):
        return (
            Event(
                _(
                    "{name} cannot afford {investing}, so has not invested",
                    name=after.name,
                    investing=before.investing,
                ),
                after.seat,
            ),
        )
    changes = turn.changes_between(before, after)
    return (Event(format_lazy("{} {}", after.name, changes), after.seat),) if changes else ()


def _fit_to_side(sheet: Sheet, old: Side, new: Side) -> Sheet:
    restarted = Bundle(*(max(0, amount) for amount in vars(sheet.circled - old.goods + new.goods).values()))
    sheet = tracks.gain(new, replace(sheet, ports=_moved_ports(sheet, old, new), circled=restarted), NOTHING)
    crossed = Bundle(**{kind: min(amount, sheet.circled[kind]) for kind, amount in sheet.crossed})
    return recount_lines(new, replace(sheet, crossed=crossed))


def _moved_ports(sheet: Sheet, old: Side, new: Side) -> dict[Cell, str]:
    """A and the destination go to their new cells, and change places with any port that is there."""
    moves = {old.start: new.start, old.destination: new.destination}
    taken = [cell for cell in moves.values() if cell not in moves]
    moves |= dict(zip(taken, [cell for cell in moves if cell not in moves.values()], strict=True))
    ports = {moves.get(cell, cell): letter for cell, letter in sheet.ports.items()}
    if outside := [letter for cell, letter in ports.items() if cell not in new.cells]:
        raise Refusal(
            "off_the_map",
            _(
                "{name}'s port {first} would be off that map. Move it first.",
                name=sheet.name,
                first=outside[0],
            ),
        )
    return ports


def recount_lines(side: Side, sheet: Sheet) -> Sheet:
    """Marks exactly the full lines as having paid their discovery bonus."""
    full = tuple(index for index, line in enumerate(side.lines) if not chart.gaps(line, sheet))
    return replace(sheet, discovered=full)


def repaired(voyage: Voyage, sheet: Sheet) -> Sheet:
    """Repairs a sheet so that its player has a legal move. A valid sheet is unchanged."""
    invested = tuple(filter(sheet.has, sheet.invested))
    slots = tuple(letter for letter in sheet.slots if letter in invested)[: sheet.slot_count]
    working = tuple(letter for letter in sheet.working if letter in invested)
    route = tuple(filter(sheet.has, sheet.route)) or (BASE,)
    sheet = replace(sheet, invested=invested, slots=slots, working=working, route=route)
    waiting = [_with_current_effect(voyage, sheet, offer) for offer in sheet.offers]
    sheet = offers.add(replace(sheet, offers=()), (offer for offer in waiting if not offer.effect.is_lasting))
    return offers.settle(voyage.side, _with_playable_phase(voyage, sheet))


def _with_current_effect(voyage: Voyage, sheet: Sheet, offer: Offer) -> Offer:
    match offer.source:
        case Source.CARD:
            return adventure.instant_income(voyage, offer.name)
        case Source.PORT:
            return sailing.port_income(voyage, sheet, offer.name, offer.ask)
        case Source.SLOT:
            return replace(offer, effect=voyage.port(offer.name).effect)
        case Source.LINE if offer.needs:
            named = (adventure.discovery(line) for line in voyage.side.lines if line.name == offer.name)
            return next(named, replace(offer, needs=""))
    return offer


def _with_playable_phase(voyage: Voyage, sheet: Sheet) -> Sheet:
    investing = replace(sheet, phase=Phase.INVEST, investing="")
    match sheet.phase:
        case Phase.PLACE if not (sheet.unplaced and chart.empty_cells(voyage.side, sheet)):
            return replace(sheet, phase=Phase.ROUTE)
        case Phase.PLACE if len(sheet.unplaced) > len(chart.empty_cells(voyage.side, sheet)):
            return replace(sheet, picked=sheet.picked[:1])
        case Phase.ROUTE if not sheet.held.covers(sailing.fare(voyage, sheet, len(sheet.route))):
            return replace(sheet, route=sheet.route[:1])
        case Phase.PAY if not sheet.has(sheet.investing) or sheet.investing in sheet.invested:
            return investing
        case Phase.PAY if not tracks.ways_to_pay(sheet, voyage.port(sheet.investing).cost):
            return investing
        case Phase.COVER if sheet.investing not in sheet.invested or sheet.investing in sheet.slots:
            return investing
        case Phase.COVER if len(sheet.slots) < sheet.slot_count:
            return replace(investing, slots=(*sheet.slots, sheet.investing))
    return sheet
