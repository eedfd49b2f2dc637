"""The keys that tell the app about the board. Spaces are counted from a ship, as the board has no numbers."""

from assistant.engine import shortened
from assistant.engine.i18n import _, pgettext
from assistant.engine.ui import (
    Key,
    KeyRow,
    Panel,
    Prompt,
    answer_key,
    other_number_key,
    question_panel,
)
from assistant.games.shiprace.edition import DOCK, NEAR_THE_DOCK
from assistant.games.shiprace.rules import questions
from assistant.games.shiprace.rules.attacks import Attack
from assistant.games.shiprace.rules.sailing import EXTRA_WIND
from assistant.games.shiprace.rules.state import Race, Ship

ROW = 7
NEAREST_DRIFTS = 19  # Three rows, with the furthest and the form.


def question(race: Race, seat: int, path: str) -> Prompt:
    assert race.last_move
    assert isinstance(race.last_move.move, Attack)
    if path == "harbour":
        sizes = range(NEAR_THE_DOCK + 1)
        keys = [_answer(seat, path, size, list(range(DOCK + 1, size + 1))) for size in sizes]
        text, hint = _("How many spaces are in the harbour?"), _("Leave out the dock.")
    else:
        ship = race.ship(race.last_move.move.target)
        *nearer, furthest = race.edition.drifts(ship.space)
        keys = [_answer(seat, path, ship.space - end, end) for end in nearer[:NEAREST_DRIFTS]]
        keys.append(
            _answer(
                seat,
                path,
                ship.space - furthest,
                furthest,
                pgettext("float", "log") if furthest else _("dock"),
            )
        )
        text, hint = (
            _("How many spaces does {name} drift back?", name=ship.name),
            _("To the nearest log float."),
        )
    return Prompt(text, hint, [_row(*keys, other_number_key(seat, path))])


def marks(race: Race) -> list[KeyRow | Panel]:
    """Optional keys for the space that a ship has just come to. Their row stays, so that nothing jumps."""
    edition, ship = race.edition, questions.just_moved(race)
    keys: list[Key] = []
    panels: list[Panel] = []
    if edition.extra_wind is None:
        keys.append(_extra_wind(race, ship))
    if edition.spaces is None:
        island, panels = _island(race, ship)
        keys.append(island)
    return [KeyRow(tuple(keys), style="marks"), *panels] if keys else []


def _extra_wind(race: Race, ship: Ship | None) -> Key:
    key = Key(
        "mark-wind", _("+{extra_wind} Extra Wind", extra_wind=EXTRA_WIND), note=_on_it(ship), dimmed=not ship
    )
    return answer_key(key, race.turns.seat, f"extra_wind.{ship.space}", True) if ship else key


def _island(race: Race, ship: Ship | None) -> tuple[Key, list[Panel]]:
    """A ship can pass the island, so a longer move needs a second tap to say where it is."""
    spaces = questions.possible_islands(race, ship) if ship else {}
    key = Key("mark-island", _("The island"), note=_on_it(ship if spaces else None), dimmed=not spaces)
    if not spaces:
        return key, []
    if len(spaces) == 1:
        return answer_key(key, race.turns.seat, "spaces", max(spaces.values())), []
    keys = (_answer(race.turns.seat, "spaces", count, space) for count, space in spaces.items())
    panel = question_panel("island", _("In how many spaces?"), _row(*keys))
    return key.opening(panel), [panel]


def _on_it(ship: Ship | None) -> str:
    return _("is {name} on it?", name=shortened(ship.name)) if ship else _("tap if a ship lands there")


def _answer(seat: int, path: str, figure: int, value: object, note: str = "") -> Key:
    return answer_key(Key(f"answer-{figure}", str(figure), note=note, style="figure"), seat, path, value)


def _row(*keys: Key) -> KeyRow:
    return KeyRow(keys, ROW, style="spaces")
