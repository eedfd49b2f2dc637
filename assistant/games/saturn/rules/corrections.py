"""The values that players can correct. What a captain gains, the bank loses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from assistant.engine import (
    Correctable,
    Corrections,
    Count,
    Events,
    Refusal,
    Turns,
    with_item,
    without,
)
from assistant.engine.i18n import _, ngettext
from assistant.games.saturn.pieces import COLOURS, Cards, Colour, Device, Stock
from assistant.games.saturn.rules import contest, flow
from assistant.games.saturn.rules.scoring import MOST_ROCKETS
from assistant.games.saturn.rules.seating import CARDS_OF_A_COLOUR
from assistant.games.saturn.rules.state import BANK, Captain, Race, Ring, Step

STEPS = {
    Step.LAND: _("Roll and move"),
    Step.EVENT: _("Dice event"),
    Step.PIRACY: _("Steal"),
    Step.TRADE: _("Trade"),
    Step.SPEND: _("Spend"),
    Step.HIRE: _("Hire"),
    Step.ANOMALIES: _("Anomalies"),
    Step.DISCARD: _("Discard"),
    Step.END: _("End of the turn"),
}
RINGS = {ring.name.lower(): ring.label for ring in Ring}
YES_OR_NO = {"no": _("No"), "yes": _("Yes")}
SHIP, TURN = _("The ship"), _("The turn")

Values = Iterator[Correctable[Race]]


@dataclass(frozen=True)
class CardCount(Count[Race]):
    """Cards of one colour in a hand. `allowed` is the whole pile, or it would give away the other hands."""

    available: int = field(default=0, kw_only=True)

    def check(self, value: int) -> None:
        super().check(value)
        if value > self.available:
            raise Refusal("none_left", _("The bank has too few. First correct whoever holds too many."), "S2")

    def public_words(self, value: int) -> str:
        """Anybody can count a hand, so only the colour is hidden."""
        what, cards = (
            super().public_words(value),
            ngettext("{count} card", "{count} cards", abs(value - self.value)),
        )
        if value == self.value:
            return _("{what}, no change", what=what)
        return (
            _("{what}, {cards} more", what=what, cards=cards)
            if value > self.value
            else _("{what}, {cards} fewer", what=what, cards=cards)
        )


def correctable(race: Race, captain: Captain) -> list[Correctable[Race]]:
    cards = [_cards(race, captain, colour) for colour in COLOURS]
    devices = [_devices(race, captain, device, colour) for device in Device for colour in COLOURS]
    return [*cards, *devices, *_ship(race, captain), *_turn(race), *_tokens(race)]


def _restock(race: Race, captain: Captain, stock: Callable[[int], Stock], old: int, new: int) -> Race:
    return race.handing(stock(old), captain.seat, BANK).handing(stock(new), BANK, captain.seat)


def _cards(race: Race, captain: Captain, colour: Colour) -> Correctable[Race]:
    held = captain.hand[colour]
    restock = partial(_restock, race, captain, lambda count: Stock(Cards.of(colour, count)), held)
    return CardCount(
        f"cards.{colour}",
        _("{name} held", name=race.edition.name(colour)),
        lambda count: flow.move_on(restock(count)),
        held,
        range(CARDS_OF_A_COLOUR + 1),
        available=held + race.bank.cards[colour],
        chapter=_("Resources"),
        icon=race.edition.icon(colour),
        columns=len(COLOURS),
        open=not captain.left,
        private=not race.variants.open_hands,
    )


def _devices(race: Race, captain: Captain, device: Device, colour: Colour) -> Correctable[Race]:
    held = captain.stock.devices(device)[colour]
    edit = Corrections(race, flow.move_on, chapter=device.plural, columns=len(COLOURS))
    return edit.count(
        f"{device}s.{colour}",
        (
            _("{name} generators", name=race.edition.name(colour))
            if device is Device.GENERATOR
            else _("{name} shields", name=race.edition.name(colour))
        ),
        range(held + race.bank.devices(device)[colour] + 1),
        held,
        partial(_restock, race, captain, partial(Stock.of, device, colour), held),
        hint=_("For more than the bank has, first correct whoever holds too many."),
        icon=race.edition.icon(colour),
        open=not captain.left,
    )


def _ship(race: Race, captain: Captain) -> Values:
    edit = Corrections(captain, lambda changed: flow.move_on(race.with_captain(changed)), chapter=SHIP)
    edit_race, seat = Corrections(race, flow.move_on, chapter=SHIP), captain.seat

    crews = range(1, captain.crew + max(0, race.bank.crew) + 1)
    restock = partial(_restock, race, captain, lambda count: Stock(crew=count), captain.crew)
    yield edit_race.count("crew", _("Crew"), crews, captain.crew, restock, open=not captain.left)
    ring, is_open = captain.ring.name.lower(), not captain.left and race.step is not Step.FIRST
    yield edit_race.one_of("ring", _("Ring"), RINGS, ring, partial(_move_to, race, captain), open=is_open)
    yield edit.count("rockets", _("Rockets lost"), range(MOST_ROCKETS + 1), field="rockets_lost")
    yield edit_race.one_of(
        "arrival",
        _("Order of arrival"),
        {place: str(place) for place in range(1, len(race.arrivals) + 1)},
        race.arrivals.index(seat) + 1 if captain.has_arrived else None,
        partial(_arrive_as, race, seat),
        open=captain.has_arrived,
    )
    is_open = captain.is_in_flight and bool(race.arrivals)
    yield edit.yes_no("had_last_turn", _("Has had the last turn"), choices=YES_OR_NO, open=is_open)
    yield edit_race.yes_no(
        "out_of_contest",
        _("Is out of the contest"),
        seat in race.fallen,
        partial(_fall, race, seat),
        choices=YES_OR_NO,
        open=contest.place(race, captain) is not None,
    )


def _move_to(race: Race, captain: Captain, name: str) -> Race:
    had_last_turn = captain.had_last_turn and captain.is_in_flight
    moved = replace(captain, ring=Ring[name.upper()], had_last_turn=had_last_turn)
    race = race.with_captain(moved)
    if moved.has_arrived == captain.has_arrived:
        return race
    arrivals = without(race.arrivals, captain.seat) + (captain.seat,) * moved.has_arrived
    # With nobody on Saturn, the last round has not begun after all.
    captains = (
        race.captains if arrivals else tuple(replace(each, had_last_turn=False) for each in race.captains)
    )
    duties = tuple(duty for duty in race.duties if captain.seat not in (duty.seat, duty.other))
    return replace(
        race, captains=captains, arrivals=arrivals, duties=duties, fallen=(), contest_stopped=False
    )


def _arrive_as(race: Race, seat: int, place: int) -> Race:
    others = without(race.arrivals, seat)
    return replace(race, arrivals=(*others[: place - 1], seat, *others[place - 1 :]))


def _fall(race: Race, seat: int, is_out: bool) -> Race:
    fallen = without(race.fallen, seat) + (seat,) * is_out
    return replace(race, fallen=fallen, contest_stopped=False, duties=())


def _turn(race: Race) -> Values:
    def give_turn(turns: Turns) -> tuple[Race, Events]:
        return flow.move_on(flow.begin_turn(replace(race, turns=turns)))

    is_racing, is_event = race.step in STEPS, race.step is Step.EVENT
    edit = Corrections(race, flow.move_on, chapter=TURN, for_table=True, open=is_racing, goes_stale=True)
    yield race.turns.correction(give_turn, TURN)
    step = race.step if is_racing else None
    hint = _("The turn goes on from the start of that step. Whatever it was waiting for is dropped.")
    yield edit.one_of("step", _("Step"), STEPS, step, partial(_go_to, race), hint=hint)
    landed = race.landed if is_event else None
    hint = _("It decides what everyone gains in that dice event. Correct the card taken separately.")
    yield edit.one_of("landed", _("Landed on"), _resources(race), landed, hint=hint, open=is_event)
    yield edit.count("purchases", _("Purchases made"), range(Ring.INNER.purchases + 1))
    yield edit.count(
        "anomalies", _("Anomalies faced"), range(Ring.INNER.anomalies + 1), field="anomalies_faced"
    )


def _go_to(race: Race, step: Step) -> Race:
    """Resets the counters of that step and later ones, or the step would be skipped at once."""
    order = list(STEPS)
    race = replace(race, step=step, duties=())
    if order.index(step) <= order.index(Step.SPEND):
        race = replace(race, purchases=0)
    return replace(race, anomalies_faced=0) if order.index(step) <= order.index(Step.ANOMALIES) else race


def _resources(race: Race) -> dict[Colour, str]:
    return {colour: race.edition.name(colour) for colour in COLOURS}


def _tokens(race: Race) -> Values:
    """A correction is not limited to the bag's three tokens of each colour."""

    def swap(place: int, colour: Colour) -> Race:
        return replace(race, tokens=with_item(race.tokens, place, colour))

    for ring in (Ring.OUTER, Ring.MIDDLE, Ring.INNER):
        goal = Ring(ring + 1).words
        edit = Corrections(
            race, flow.move_on, chapter=_("The journey to {goal}", goal=goal), columns=3, for_table=True
        )
        for number, place in enumerate(race.edition.places_of_tokens(ring), 1):
            token = race.tokens[place] if place < len(race.tokens) else None
            yield edit.one_of(
                f"token.{place + 1}",
                _("Token {number} to {goal}", number=number, goal=goal),
                _resources(race),
                token,
                partial(swap, place),
                icon=race.edition.icon(token) if token else "",
                open=place <= len(race.tokens),
            )
