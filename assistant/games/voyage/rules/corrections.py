"""The values that players can correct."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from assistant.engine import NONE, Correctable, Corrections, Events, SomeOf
from assistant.engine.i18n import _
from assistant.games.voyage.edition import CARDS, Cell
from assistant.games.voyage.pieces import GOOD_NAMES, GOODS
from assistant.games.voyage.rules import edition_changes, rounds
from assistant.games.voyage.rules.adventure import Place
from assistant.games.voyage.rules.state import CARDS_A_ROUND, Phase, Sheet, TrackCorrection, Voyage

POINTS = range(1000)
SLOTS = range(1, len(CARDS))
STEPS = {
    Phase.ADVENTURE: _("Picking a port"),
    Phase.ROUTE: _("Planning a route"),
    Phase.INVEST: _("Investing"),
    Phase.DONE: _("Done"),
}
OF_THE_ROUND = ("cards", "ship", "phase")

Values = Iterator[Correctable[Voyage]]


def correctable(voyage: Voyage, sheet: Sheet) -> list[Correctable[Voyage]]:
    chapters = (_held, _circled, _points, _map, _investments, _round)
    return [value for chapter in chapters for value in chapter(voyage, sheet)]


def _save(voyage: Voyage, sheet: Sheet) -> tuple[Voyage, Events]:
    return rounds.move_on(voyage.with_sheet(edition_changes.repaired(voyage, sheet)))


def _letters(letters: Iterable[str]) -> dict[str, str]:
    return {letter: letter for letter in sorted(letters)}


def _held(voyage: Voyage, sheet: Sheet) -> Values:
    hint = _("More are circled, and fewer are crossed out. After a slip here, just choose again.")
    edit = Corrections(sheet, partial(_save, voyage), chapter=_("Held"), hint=hint, columns=4)
    for good in GOODS:
        label, boxes, held = (
            _("{good} held", good=GOOD_NAMES[good].capitalize()),
            voyage.side.tracks[good].length,
            sheet.held[good],
        )
        change = partial(_holding_instead, voyage, sheet, good)
        yield edit.count(f"held.{good}", label, range(boxes + 1), held, change, icon=good)
        # Old logs use this field, in which each correction builds on the last.
        change = partial(_holding, sheet, good, boxes)
        yield edit.count(good, label, range(boxes + 1), held, change, icon=good, listed=False)


def _circled(voyage: Voyage, sheet: Sheet) -> Values:
    hint = _("All that was ever gained, spent or not.")
    edit = Corrections(
        sheet, partial(_save, voyage), chapter=_("Circled on the tracks"), hint=hint, columns=4
    )
    for good in GOODS:
        label, boxes = (
            _("{good} circled", good=GOOD_NAMES[good].capitalize()),
            voyage.side.tracks[good].length,
        )
        change = partial(_circling, sheet, good)
        yield edit.count(f"circled.{good}", label, range(boxes + 1), sheet.circled[good], change, icon=good)


def _points(voyage: Voyage, sheet: Sheet) -> Values:
    edit = Corrections(sheet, partial(_save, voyage), chapter=_("Points"))
    change = partial(_marked, sheet, "points", crossed=0)
    yield edit.count("points", _("Points gained in play"), POINTS, sheet.held.points, change)
    yield edit.count("discovery_points", _("Points from discoveries"), POINTS)


def _holding(sheet: Sheet, good: str, boxes: int, held: int) -> Sheet:
    """More is circled while the track has room, and less is crossed out."""
    circled = min(boxes, max(sheet.circled[good], sheet.crossed[good] + held))
    return _marked(sheet, good, circled, circled - held)


def _holding_instead(voyage: Voyage, sheet: Sheet, good: str, held: int) -> Sheet:
    """Replaces a correction from this round or the last, so that a mistyped one leaves no circles behind."""
    earlier = sheet.amended.get(good, TrackCorrection())
    if earlier.round < voyage.round - 1:
        earlier = TrackCorrection()
    circled = max(0, sheet.circled[good] - earlier.circled)
    crossed = max(0, sheet.crossed[good] - earlier.crossed)
    sheet = _holding(_marked(sheet, good, circled, crossed), good, voyage.side.tracks[good].length, held)
    made = TrackCorrection(voyage.round, sheet.circled[good] - circled, sheet.crossed[good] - crossed)
    return replace(sheet, amended={**sheet.amended, good: made})


def _circling(sheet: Sheet, good: str, circled: int) -> Sheet:
    """What is held stays as it is, as far as the circles allow."""
    others = {other: made for other, made in sheet.amended.items() if other != good}
    return _marked(replace(sheet, amended=others), good, circled, max(0, circled - sheet.held[good]))


def _marked(sheet: Sheet, kind: str, circled: int, crossed: int) -> Sheet:
    return replace(
        sheet,
        circled=replace(sheet.circled, **{kind: circled}),
        crossed=replace(sheet.crossed, **{kind: crossed}),
    )


def _map(voyage: Voyage, sheet: Sheet) -> Values:
    side, edition = voyage.side, voyage.edition
    hint = _("A port already on the map moves here. Only one that is waiting to be placed pays anything.")
    edit = Corrections(sheet, partial(_save, voyage), chapter=_("Stickers"), hint=hint, columns=side.columns)
    for cell in side.cells:
        is_destination = cell == side.destination
        yield edit.one_of(
            f"sticker.{cell}",
            _("Sticker on {cell}", cell=cell),
            _letters(edition.destinations) if is_destination else {NONE: "–", **_letters(edition.deck)},
            sheet.ports.get(cell),
            partial(_sticking, voyage, sheet, cell),
            open=bool(side.known.grid) and cell != side.start and (cell in sheet.ports or not is_destination),
        )


def _sticking(voyage: Voyage, sheet: Sheet, cell: Cell, letter: str | None) -> Sheet:
    ports = {at: port for at, port in sheet.ports.items() if at != cell and port != letter}
    if sheet.phase is Phase.PLACE and letter == sheet.unplaced[0] and cell not in sheet.ports:
        return Place(letter, cell).change(voyage, sheet)
    ports |= {cell: letter} if letter else {}
    return edition_changes.recount_lines(voyage.side, replace(sheet, ports=ports))


def _investments(voyage: Voyage, sheet: Sheet) -> Values:
    def investing(invested: tuple[str, ...]) -> Sheet:
        new = tuple(letter for letter in invested if letter not in sheet.invested)
        return replace(sheet, invested=invested, slots=sheet.slots + new)

    def slotting(slots: tuple[str, ...]) -> Sheet:
        working = tuple(letter for letter in slots if letter in sheet.working or letter not in sheet.slots)
        return replace(sheet, slots=slots, working=working)

    def resizing(count: int) -> Sheet:
        return replace(slotting(sheet.slots[:count]), slot_count=count)

    edit = Corrections(sheet, partial(_save, voyage), chapter=_("Investments"))
    hint = _("Nothing is paid or given back. A new one takes a free slot, if there is one.")
    yield edit.some_of(
        "invested", _("Invested in"), _letters(sheet.ports.values()), change=investing, hint=hint
    )
    yield edit.some_of(
        "slots",
        _("In the income slots"),
        _letters(sheet.invested),
        change=slotting,
        counts=range(sheet.slot_count + 1),
        hint=_("One that you add here works at once."),
        open=bool(sheet.invested),
    )
    yield edit.count("slot_count", _("Number of slots"), SLOTS, change=resizing)


def _round(voyage: Voyage, sheet: Sheet) -> Values:
    chapter, ship = _("This round"), sheet.ship_at

    def going_to(phase: Phase) -> Sheet:
        route = sheet.route if phase is Phase.INVEST else (ship,)
        return replace(sheet, phase=phase, route=route, picked=(), investing="", offers=())

    yield SomeOf(
        "cards",
        _("Cards turned up"),
        lambda letters: (replace(voyage, turned=(*voyage.turned[:-1], letters)), ()),
        voyage.cards,
        _letters(rounds.pile(voyage)),
        range(CARDS_A_ROUND, CARDS_A_ROUND + 1),
        chapter=chapter,
        hint=_("For everybody. A port that is already picked stays."),
        for_table=True,
        goes_stale=True,
    )
    edit, ports = Corrections(sheet, partial(_save, voyage), chapter=chapter), _letters(sheet.ports.values())
    yield edit.one_of("ship", _("Ship at"), ports, ship, lambda letter: replace(sheet, route=(letter,)))
    under_way = {Phase.PLACE: Phase.ADVENTURE, Phase.PAY: Phase.INVEST, Phase.COVER: Phase.INVEST}
    step = under_way.get(sheet.phase, sheet.phase)
    hint = _("Skips ahead or goes back. What was gained or paid stays.")
    is_open = bool(voyage.round) and sheet.phase is not Phase.DESTINATION and not voyage.over
    steps = {step: _("Destination")} if step is Phase.DESTINATION else STEPS
    yield edit.one_of("phase", _("Step"), steps, step, going_to, hint=hint, open=is_open, goes_stale=True)
