"""S1 and S3, the moves before the first turn: drawing the journeys' tokens, and who starts."""

from dataclasses import dataclass, replace

from assistant.engine import Refusal, chance
from assistant.engine.i18n import _
from assistant.games.saturn.pieces import Cards, Colour
from assistant.games.saturn.rules.state import Captain, Race, Ring, Step
from assistant.games.saturn.rules.turn import RaceMove, seated

# The rulebook gives both 12 tokens and 4 of each colour. The app draws from 12, but a real bag may hold 16.
TOKENS_OF_A_COLOUR = 3
MOST_TOKENS_OF_A_COLOUR = 4


def bag(race: Race) -> Cards:
    return Cards.each(TOKENS_OF_A_COLOUR) - Cards.counting(race.tokens)


def journey_being_drawn(race: Race) -> Ring:
    return next(
        (ring for ring in Ring if len(race.tokens) in race.edition.places_of_tokens(ring)), Ring.OUTER
    )


@dataclass(frozen=True)
class Token(RaceMove):
    type = "token"
    for_table = True
    steps = (Step.TOKENS,)
    rule = "S3"
    label_template = _("Enter a {colour} token")
    colour: Colour

    def check_rules(self, race: Race, captain: Captain) -> None:
        if race.tokens.count(self.colour) >= MOST_TOKENS_OF_A_COLOUR:
            name = race.edition.name(self.colour)
            raise Refusal(
                "none_left",
                _(
                    "All {most_tokens_of_a_colour} {name} tokens have been drawn.",
                    most_tokens_of_a_colour=MOST_TOKENS_OF_A_COLOUR,
                    name=name,
                ),
                "S3",
            )

    def play(self, race: Race, captain: Captain) -> Race:
        bound_for = Ring(journey_being_drawn(race) + 1)
        said = _(
            "A token for the journey to {bound_for}: {name}",
            bound_for=bound_for.words,
            name=race.edition.name(self.colour),
        )
        return replace(race, tokens=(*race.tokens, self.colour)).saying(said)


@dataclass(frozen=True)
class DrawTokens(RaceMove):
    """The app draws the remaining tokens."""

    type = "draw_tokens"
    for_table = True
    steps = (Step.TOKENS,)
    rule = "S3"

    def play(self, race: Race, captain: Captain) -> Race:
        for place in range(len(race.tokens), sum(race.edition.journeys or ())):
            drawn = chance.choose(bag(race).one_by_one, race.seed, "token", place)
            race = replace(race, tokens=(*race.tokens, drawn))
        return race.saying(_("The table drew the journeys' tokens"))


@dataclass(frozen=True)
class First(RaceMove):
    type = "first"
    for_table = True
    steps = (Step.FIRST,)
    rule = "S1"
    label_template = _("Seat {captain} starts")
    captain: int

    def check_rules(self, race: Race, captain: Captain) -> None:
        if (starter := seated(race, self.captain, "captain")).left:
            raise Refusal("has_left", _("{name} has left the game.", name=starter.name), "S1")

    def play(self, race: Race, captain: Captain) -> Race:
        begun = replace(race, turns=replace(race.turns, seat=self.captain), step=Step.LAND)
        return begun.saying(_("{name} starts", name=begun.mover.name), begun.mover.seat)
