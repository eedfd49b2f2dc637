"""The keys with which a player copies one value from the board. Each answer takes one tap."""

from assistant.engine import to_json
from assistant.engine.i18n import _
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
    return Prompt(
        _("How many does a crew of {crew} hire?", crew=race.mover.crew),
        _("Look it up on the board."),
        [numbers],
    )


def _next_resource(edition: Edition, seat: int) -> Prompt:
    """A resource goes by its colour, unless it is given a name in the form."""
    known = edition.known_resources
    path = next(f"resources.{colour}" for colour in COLOURS if colour not in known)
    keys = []
    for hue in edition.free_hues:
        key = Key(
            f"answer-{hue}", picture=drawn(Mark(f"cargo-{hue}")), note=hue.label.capitalize(), style="tall"
        )
        keys.append(answer_key(key, seat, path, to_json(Resource(hue.capitalize(), hue))))
    named = [] if known else [KeyRow((form_key(seat, "resources", _("Give them names too…")),))]
    hint = _(
        "Tap the nearest to each, in any order: {count} of {colours}.",
        count=len(known) + 1,
        colours=len(COLOURS),
    )
    return Prompt(_("What colours are the resources?"), hint, [KeyRow(tuple(keys), len(COLOURS)), *named])


def _next_journey(edition: Edition, seat: int) -> Prompt:
    ring, piece = next(it for it in enumerate(JOURNEY_PIECES) if it[1] not in edition.known_journeys)
    numbers = number_row(seat, f"journeys.{piece}", range(1, edition.longest_journey + 1))
    text = _("How many tokens is the journey to {ring}?", ring=Ring(ring + 1).words)
    return Prompt(text, _("Count their places on the board."), [numbers])
