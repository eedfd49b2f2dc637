"""The values printed on the board and the cards, read from an edition's JSON. Any may be missing."""

from dataclasses import dataclass, field
from functools import cached_property

from assistant.engine import (
    Document,
    Malformed,
    from_json,
    limits,
    listed,
    load_house,
    pieces_of,
    read_values,
)
from assistant.engine.editions import check_number, partial_of
from assistant.engine.i18n import TextChoices, _, format_lazy, ngettext
from assistant.engine.words import comma_list
from assistant.games.saturn.pieces import COLOURS, NO_CARDS, Cards, Colour, Device, Stock

CREW_IN_BOX = 72
TOKENS_IN_BOX = 12
ANOMALIES_IN_BOX = 55
JOURNEYS = 3
JOURNEY_PIECES = ("outer", "middle", "inner")
WORST_ANOMALY = 4
MOST_CREW_ON_A_CARD = 13
LONGEST_NAME = 12

DOUBLES = tuple(f"{pips}-{pips}" for pips in range(1, 7))
ROLLS = (*DOUBLES, *map(str, range(2, 13)))


class Hue(TextChoices):
    """The colours that a box might use. Each has an icon of its own shape."""

    RED = "red", _("red")
    ORANGE = "orange", _("orange")
    YELLOW = "yellow", _("yellow")
    GREEN = "green", _("green")
    BLUE = "blue", _("blue")
    PURPLE = "purple", _("purple")
    PINK = "pink", _("pink")
    GREY = "grey", _("grey")


HOUSE_NAMES = {Hue.RED: [_("Fuel")], Hue.BLUE: [_("Ice")], Hue.GREEN: [_("Algae")], Hue.YELLOW: [_("Ore")]}


class DiceEvent(TextChoices):
    GIVE_CREW = "give_crew", _("Give crew")
    TAKE_CREW = "take_crew", _("Take crew")
    GIVE_CARD = "give_card", _("Give card")
    TAKE_CARD = "take_card", _("Take card")
    GIVE_ANOMALY = "give_anomaly", _("Give anomaly")
    EVERYONE = "everyone", _("Everyone gains")

    @property
    def words(self) -> str:
        return self.label


@dataclass(frozen=True)
class Resource:
    name: str
    colour: Hue

    @property
    def label(self) -> str:
        """Our own names are translated, as is the colour that stands in for no name."""
        ours = (self.colour.label.capitalize(), *HOUSE_NAMES.get(self.colour, ()))
        return next((name for name in ours if name == self.name), self.name)

    def __post_init__(self) -> None:
        if len(limits.characters(limits.clean_name(self.name, "name"))) > LONGEST_NAME:
            raise Malformed(
                "name", _("Can have at most {longest_name} characters.", longest_name=LONGEST_NAME)
            )


@dataclass(frozen=True)
class Anomaly:
    """A card. Shields lessen its `colours`, and never its `crew`."""

    colours: Cards = NO_CARDS
    crew: int = 0

    def __post_init__(self) -> None:
        if max(self.colours.counts) > WORST_ANOMALY:
            raise Malformed(
                "colours",
                _("An anomaly costs at most {worst_anomaly} of a colour.", worst_anomaly=WORST_ANOMALY),
            )
        limits.check_range("crew", self.crew, 0, MOST_CREW_ON_A_CARD)

    def after(self, shields: Cards) -> Cards:
        """S18: each shield takes 1 off its own colour."""
        return self.colours - shields

    @cached_property
    def is_plain(self) -> bool:
        """Whether it costs one colour only. Every deck is assumed to have all such cards."""
        return not self.crew and len(self.colours.colours) == 1


AMOUNTS = range(1, WORST_ANOMALY + 1)
PLAIN_ANOMALIES = tuple(Anomaly(Cards.of(colour, amount)) for colour in COLOURS for amount in AMOUNTS)


@dataclass(frozen=True)
class Edition:
    resources: dict[str, Resource] | None = None
    journeys: tuple[int, ...] | None = None  # How many tokens each costs, outer first.
    hire: dict[str, int] = field(default_factory=dict)  # Crew gained, by crew held.
    hire_ends_at: int | None = None  # A larger crew hires as this one does.
    events: dict[str, tuple[str, ...]] | None = None  # The rolls that trigger each.
    anomalies: dict[str, Anomaly] = field(default_factory=dict)  # Those that are not plain, by number.

    def __post_init__(self) -> None:
        if self.resources is not None:
            _check_resources(self.resources)
        if self.journeys is not None:
            _check_journeys(self.journeys)
        _check_hire(self.hire, self.hire_ends_at)
        _check_events(self.events or {})
        _check_numbered("anomalies", self.anomalies, ANOMALIES_IN_BOX)

    def __hash__(self) -> int:
        """Its dicts cannot be hashed, but views of an edition are cached by it."""
        return hash((self.journeys, len(self.hire)))

    @property
    def known_resources(self) -> dict[str, Resource]:
        return self.resources or {}

    @property
    def known_journeys(self) -> dict[str, int]:
        return dict(zip(JOURNEY_PIECES, self.journeys or (), strict=False))

    @property
    def free_hues(self) -> list[Hue]:
        taken = {resource.colour for resource in self.known_resources.values()}
        return [hue for hue in Hue if hue not in taken]

    @property
    def longest_journey(self) -> int:
        """For one that is not known yet. Each of the others needs a token."""
        known = self.known_journeys
        return TOKENS_IN_BOX - sum(known.values()) - (JOURNEYS - len(known) - 1)

    def name(self, colour: Colour) -> str:
        return self.resources[colour].label if self.resources else colour.label.capitalize()

    def icon(self, colour: Colour) -> str:
        return f"cargo-{self.resources[colour].colour if self.resources else colour}"

    def places_of_tokens(self, journey: int) -> range:
        """Which of the tokens, as they are drawn, belong to that journey. The outer ring's is 0."""
        lengths = self.journeys or ()
        return range(sum(lengths[:journey]), sum(lengths[: journey + 1]))

    def fare(self, tokens: tuple[Colour, ...], journey: int) -> Cards:
        places = self.places_of_tokens(journey)
        return Cards.counting(tokens[places.start : places.stop])

    def hire_row(self, crew: int) -> str:
        return str(min(crew, self.hire_ends_at or CREW_IN_BOX))

    def hired_by(self, crew: int) -> int | None:
        return self.hire.get(self.hire_row(crew))

    def rolls_for(self, event: DiceEvent) -> tuple[str, ...]:
        return (self.events or {}).get(event, ())

    def rolls_in_words(self, event: DiceEvent) -> str:
        return comma_list(map(roll_words, self.rolls_for(event)))

    @property
    def maps_rolls(self) -> bool:
        return any((self.events or {}).values())

    @property
    def odd_anomalies(self) -> tuple[Anomaly, ...]:
        return tuple(dict.fromkeys(card for card in self.anomalies.values() if not card.is_plain))

    @property
    def deck(self) -> tuple[Anomaly, ...]:
        """One of each card that may come up."""
        return PLAIN_ANOMALIES + self.odd_anomalies

    @property
    def next_anomaly(self) -> str | None:
        """The number under which to enter another card."""
        return next((n for n in map(str, range(1, ANOMALIES_IN_BOX + 1)) if n not in self.anomalies), None)

    def words(self, stock: Stock, *, hidden: bool = False) -> str:
        """ "2 Fuel and 1 crew", or where the colours are `hidden`, "2 cards and 1 crew"."""
        cards = [format_lazy("{} {}", count, self.name(colour)) for colour, count in stock.cards]
        things = [ngettext("{count} card", "{count} cards", stock.cards.total)] if hidden and cards else cards
        things += [_("{crew} crew", crew=stock.crew)] if stock.crew else []
        things += [
            device.counted(self.name(colour), count)
            for device in Device
            for colour, count in stock.devices(device)
        ]
        return listed(things, most=len(things)) or _("nothing")

    def cost_of(self, anomaly: Anomaly) -> str:
        return self.words(Stock(anomaly.colours, anomaly.crew))


@dataclass(frozen=True)
class PartialEdition(Edition):
    """Part-way through the questions of a first game's set-up."""

    some_resources: dict[str, Resource] = field(default_factory=dict)
    some_journeys: dict[str, int] = field(default_factory=dict)

    __hash__ = Edition.__hash__

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_distinct(self.some_resources)
        _check_journeys(tuple(self.some_journeys.get(piece, 1) for piece in JOURNEY_PIECES))

    @property
    def known_resources(self) -> dict[str, Resource]:
        return self.resources or self.some_resources

    @property
    def known_journeys(self) -> dict[str, int]:
        return super().known_journeys or self.some_journeys


def roll_words(roll: str) -> str:
    return _("double {first}", first=roll[0]) if roll in DOUBLES else roll


def _check_resources(resources: dict[str, Resource]) -> None:
    if set(resources) != set(COLOURS):
        raise Malformed("resources", _("Must have just these four: {items}.", items=", ".join(COLOURS)))
    _check_distinct(resources)


def _check_distinct(resources: dict[str, Resource]) -> None:
    if len({resource.colour for resource in resources.values()}) < len(resources):
        raise Malformed("resources", _("Each needs a colour of its own."))
    if len({resource.name.casefold() for resource in resources.values()}) < len(resources):
        raise Malformed("resources", _("Each needs a name of its own."))


def _check_journeys(journeys: tuple[int, ...]) -> None:
    if len(journeys) != JOURNEYS or min(journeys) < 1:
        raise Malformed("journeys", _("Must be {journeys} numbers, each at least 1.", journeys=JOURNEYS))
    if sum(journeys) > TOKENS_IN_BOX:
        raise Malformed(
            "journeys",
            _(
                "Together they can cost at most the box's {tokens_in_box} tokens.",
                tokens_in_box=TOKENS_IN_BOX,
            ),
        )


def _check_hire(hire: dict[str, int], ends_at: int | None) -> None:
    _check_numbered("hire", hire, CREW_IN_BOX)
    for crew, gained in hire.items():
        limits.check_range(f"hire.{crew}", gained, 0, CREW_IN_BOX)
    check_number("hire_ends_at", ends_at, range(1, CREW_IN_BOX + 1))


def _check_events(events: dict[str, tuple[str, ...]]) -> None:
    if not set(events) <= set(DiceEvent):
        raise Malformed("events", _("Can have only: {items}.", items=", ".join(DiceEvent)))
    seen = set()
    for event, rolls in events.items():
        for roll in rolls:
            if roll not in ROLLS:
                raise Malformed(
                    f"events.{event}", _('A roll is a total, "2" to "12", or a double, as "3-3".')
                )
            if roll in seen:
                raise Malformed(
                    f"events.{event}",
                    _("A roll of {roll_words} already has an event.", roll_words=roll_words(roll)),
                )
            seen.add(roll)


def _check_numbered(path: str, values: Document, most: int) -> None:
    if not set(values) <= set(map(str, range(1, most + 1))):
        raise Malformed(path, _("Its keys must be numbers from 1 to {most}.", most=most))


def read_edition(document: Document) -> Edition:
    whole = read_values(Edition, document, HOUSE)
    if not partial_of(document):
        return whole
    return PartialEdition(
        **vars(whole),
        some_resources=from_json(dict[str, Resource], pieces_of(document, "resources"), "resources"),
        some_journeys=from_json(dict[str, int], pieces_of(document, "journeys"), "journeys"),
    )


HOUSE = load_house(__package__)
