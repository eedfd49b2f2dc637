"""The keys with which a player copies one value from the board. Each answer takes one tap."""

from assistant.engine import to_json
from assistant.engine.ui import Key, KeyRow, Prompt, answer_key, form_key, number_row, other_number_key
from assistant.games.saturn.edition import JOURNEY_PIECES, Edition, Resource
from assistant.games.saturn.pieces import COLOURS
from assistant.games.saturn.rules.state import Race, Ring
from assistant.games.saturn.screen.marks import Mark, drawn

USUAL_HIRES = range(13)


def question(race: Race, seat: int, path: str) -> Prompt:
    if path == "resources":
        return _next_resource(race.edition, seat)
    if path == "journeys":
        return _next_journey(race.edition, seat)
    numbers = number_row(seat, path, USUAL_HIRES, other_number_key(seat, path))
    return Prompt(f"How many does a crew of {race.mover.crew} hire?", "Look it up on the board.", [numbers])


def _next_resource(edition: Edition, seat: int) -> Prompt:
    """A resource goes by its colour, unless it is given a name in the form."""
    known = edition.known_resources
    path = next(f"resources.{colour}" for colour in COLOURS if colour not in known)
    keys = []
    for hue in edition.free_hues:
        key = Key(f"answer-{hue}", picture=drawn(Mark(f"cargo-{hue}")), note=hue.capitalize(), style="tall")
        keys.append(answer_key(key, seat, path, to_json(Resource(hue.capitalize(), hue))))
    named = [] if known else [KeyRow((form_key(seat, "resources", "Give them names too…"),))]
    hint = f"Tap the nearest to each, in any order: {len(known) + 1} of {len(COLOURS)}."
    return Prompt("What colours are the resources?", hint, [KeyRow(tuple(keys), len(COLOURS)), *named])


def _next_journey(edition: Edition, seat: int) -> Prompt:
    ring, piece = next(it for it in enumerate(JOURNEY_PIECES) if it[1] not in edition.known_journeys)
    numbers = number_row(seat, f"journeys.{piece}", range(1, edition.longest_journey + 1))
    text = f"How many tokens is the journey to {Ring(ring + 1).words}?"
    return Prompt(text, "Count their places on the board.", [numbers])
