"""The advisor: every route that can be sailed this round, with every way of trading along it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from assistant.games.voyage.pieces import GOODS, Bundle, Effect
from assistant.games.voyage.rules import chart, sailing, scoring, tracks
from assistant.games.voyage.rules.state import Phase, Sheet, Voyage

ROUTES_SHOWN = 3
WORTH = {"points": 3, "fruit": 2, "spice": 2, "gold": 2, "petan": 1}
MOST_TRADES = 60_000  # The search's limit, far above what an ordinary edition needs. Past it, no advice.

# What is held of each of GOODS, then the points, then what is circled of each of GOODS.
Hold = tuple[int, ...]
Changes = tuple[tuple[int, int], ...]  # Indexes into a Hold, with their amounts.
POINTS, CIRCLED = len(GOODS), len(GOODS) + 1


@dataclass(frozen=True)
class Tip:
    """`net` is the change in goods held, and as its points, the change in the score."""

    route: tuple[str, ...]
    net: Bundle

    @property
    def worth(self) -> int:
        return sum(WORTH[kind] * amount for kind, amount in self.net)


@dataclass(frozen=True)
class _CacheKey:
    facts: tuple[object, ...]  # Everything that the advice depends on.
    voyage: Voyage = field(compare=False)
    sheet: Sheet = field(compare=False)


class _TooManyTradesError(Exception):
    pass


def advice(voyage: Voyage, sheet: Sheet) -> list[Tip]:
    """The best few routes, while the seat is planning one at a table that asked for them."""
    if not voyage.advisor or sheet.phase is not Phase.ROUTE or sheet.offers or sheet.left:
        return []
    if voyage.port(sheet.route[0]).needs("income"):
        return []
    table = (id(voyage.edition), voyage.side_name, voyage.lowest_track_only)
    facts = (*table, *sheet.ports.items(), sheet.route[0], sheet.circled, sheet.crossed, sheet.working)
    return list(_best_routes(_CacheKey(facts, voyage, sheet)))


@lru_cache(maxsize=256)
def _best_routes(key: _CacheKey) -> list[Tip]:
    """Cached, since the screen is redrawn at each step of the route and at every other player's move."""
    try:
        return every_route(key.voyage, key.sheet)[:ROUTES_SHOWN]
    except _TooManyTradesError:
        return []


def every_route(voyage: Voyage, sheet: Sheet) -> list[Tip]:
    """Best first; among equals, the shortest."""
    return sorted(_Search(voyage, sheet).tips(), key=lambda tip: (-tip.worth, len(tip.route), tip.route))


class _Search:
    """A depth-first search over routes, which carries the set of holdings possible at each port."""

    def __init__(self, voyage: Voyage, sheet: Sheet) -> None:
        self.voyage, self.sheet, self.trades = voyage, sheet, 0
        self.lengths = [voyage.side.tracks[good].length for good in GOODS]
        self.beside = cache(lambda letter: chart.ports_beside(voyage.side, sheet, letter))
        self.incomes = {letter: sailing.income(voyage, sheet, letter) for letter in sheet.ports.values()}
        self.deals = cache(_deals)
        self.milestones, self.worth = cache(self._milestones), cache(self._worth)
        self.start: Hold = (*_amounts(sheet.held), *_amounts(sheet.circled)[:POINTS])

    def tips(self) -> Iterator[Tip]:
        fares: dict[Bundle, list[int]] = {}
        for ports in range(1, sailing.LONGEST_ROUTE + 1):
            fares.setdefault(sailing.fare(self.voyage, self.sheet, ports), []).append(ports)
        for fare, lengths in fares.items():
            if paid := self._traded(self.start, _changes(fare), ()):
                yield from self._sail(self.sheet.route[:1], self._after_slots(paid), lengths)

    def _after_slots(self, hold: Hold) -> set[Hold]:
        """V11: plain gains are taken at once, and the rest in every order."""
        effects = [self.voyage.port(letter).effect for letter in self.sheet.working]
        for plain in (effect for effect in effects if not effect.holds_a_choice):
            [hold] = self._apply_effect({hold}, plain)
        reached = frontier = {
            (hold, frozenset(n for n, effect in enumerate(effects) if effect.holds_a_choice))
        }
        while frontier:
            frontier = {
                (after, unused - {n})
                for before, unused in frontier
                for n in unused
                for after in self._apply_effect({before}, effects[n])
            }
            reached = reached | frontier
        return {hold for hold, _ in reached}

    def _sail(self, route: tuple[str, ...], holds: set[Hold], lengths: list[int]) -> Iterator[Tip]:
        holds = self._apply_effect(holds, self.incomes[route[-1]])
        if len(route) in lengths:
            yield Tip(route, self._net(max(holds, key=lambda hold: (self.worth(hold), hold))))
        if len(route) < lengths[-1]:
            for letter in self.beside(route[-1]):
                if letter not in route and not self.voyage.port(letter).needs("income"):
                    yield from self._sail((*route, letter), holds, lengths)

    def _apply_effect(self, holds: set[Hold], effect: Effect) -> set[Hold]:
        """V12: each way of taking the effect, and declining it if it holds a choice."""
        self.trades += len(holds) * len(deals := self.deals(effect))
        if self.trades > MOST_TRADES:
            raise _TooManyTradesError
        taken = {after for hold in holds for pay, gain in deals if (after := self._traded(hold, pay, gain))}
        return taken | holds if effect.holds_a_choice else taken

    def _traded(self, hold: Hold, pay: Changes, gain: Changes) -> Hold | None:
        """V18 and V19, on plain numbers, since sheets are too slow to make by the thousand."""
        after = list(hold)
        for at, price in pay:
            after[at] -= price
            if after[at] < 0:
                return None
        for at, amount in gain:
            if at != POINTS:
                fits = min(amount, self.lengths[at] - after[CIRCLED + at])
                after[at] += fits
                after[CIRCLED + at] += fits
                amount = (amount - fits) * tracks.POINTS_WHEN_FULL[GOODS[at]]
            after[POINTS] += amount
        return tuple(after)

    def _milestones(self, circled: Hold) -> int:
        return sum(points for _, points in scoring.milestones(self.voyage, Bundle(*circled)))

    def _net(self, hold: Hold) -> Bundle:
        net = Bundle(*(now - before for now, before in zip(hold[:CIRCLED], self.start, strict=False)))
        reached = self.milestones(hold[CIRCLED:]) - self.milestones(self.start[CIRCLED:])
        return replace(net, points=net.points + reached)

    def _worth(self, hold: Hold) -> int:
        score = hold[POINTS] + self.milestones(hold[CIRCLED:])
        return WORTH["points"] * score + sum(WORTH[good] * hold[at] for at, good in enumerate(GOODS))


def _amounts(bundle: Bundle) -> Hold:
    return (*(bundle[good] for good in GOODS), bundle.points)


def _changes(bundle: Bundle) -> Changes:
    return tuple((at, amount) for at, amount in enumerate(_amounts(bundle)) if amount)


def _deals(effect: Effect) -> list[tuple[Changes, Changes]]:
    """What is paid and what is gained, for each way of naming its "any" resources."""
    return [
        (_changes(effect.pay.named(pay)), _changes(effect.gain.named(get)))
        for pay in effect.pay.choices()
        for get in effect.gain.choices()
    ]
