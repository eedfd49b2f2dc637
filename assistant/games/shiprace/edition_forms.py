"""The values that a group enters from its own box, and their forms."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from assistant.engine import Action, Document, EditionValue, ListedComponents, from_json
from assistant.engine.editions import partial_of
from assistant.engine.i18n import _, format_lazy, join
from assistant.engine.ui import ChoiceField, EntryForm, GridField, NumberField, plain_choices
from assistant.engine.words import comma_list
from assistant.games.shiprace.edition import (
    DOCK,
    FLEETS,
    HOUSE,
    KNOTS,
    LENGTHS,
    MARKINGS,
    NAMED_SAIL_CARDS,
    Edition,
    Numbers,
    read_edition,
)
from assistant.games.shiprace.rules.sailing import Sail

COLUMNS = 7  # The stylesheet winds a grid of this width into a track.
COUNTING = _("The dock is 0, and the first space after it is 1.")
# Each marking's title, and the label of its field.
MARKING_TEXTS = {
    "harbour": (_("The harbour"), _("Tap each space inside the harbour")),
    "extra_wind": (_("The Extra Wind list"), _("Tap each Extra Wind space")),
    "floats": (_("The log float list"), _("Tap each space with a log float")),
}
MARKING_NAMES = {"harbour": _("harbour"), "extra_wind": _("Extra Wind"), "floats": _("log float")}
IN_THE_DECK = {True: _("in the deck"), False: _("not in the deck")}
HAS_WIND = {True: _("Extra Wind"), False: _("no Extra Wind")}
SHIPS = NumberField("ships", _("How many ships are in the box?"), FLEETS)


class ShipRaceComponents(ListedComponents):
    house = HOUSE

    def check_values(self, document: Document) -> Edition:
        return read_edition(document)

    def values(self, document: Document) -> Iterator[EditionValue]:
        on_board = partial(EditionValue, chapter=_("The board"))
        yield on_board("spaces", _("The island's space"), partial(_island_form, document))
        for path, (title, __) in MARKING_TEXTS.items():
            summary = _harbour_summary if path == "harbour" else _summary
            yield on_board(path, title, partial(_marking_form, document, path), summary)
        sails_form = partial(_sails_form, document)
        yield EditionValue("sails", _("The set of sail cards"), sails_form, _summary, chapter=_("The pieces"))
        yield EditionValue("ships", _("The number of ships"), SHIPS, chapter=_("The pieces"))

    def piece(self, path: str) -> EditionValue | None:
        return PIECES.get(path)

    def read(self, document: Document, path: str) -> Any:
        if path not in PIECES or path in partial_of(document):
            return super().read(document, path)
        whole, number = _split(path)
        if whole == "floats":
            nearest, *others = read_edition(document).drifts(number)
            return None if others else nearest
        return number in document[whole] if whole in document else None

    def sample(self, document: Document, path: str) -> Any:
        edition = read_edition(document)
        if path in MARKINGS:
            return [space for space in HOUSE[path] if space < edition.island]
        value = self.read(HOUSE, path)
        if path.startswith("floats."):  # It must agree with the floats that are known.
            possible = edition.drifts(_split(path)[1])
            return value if value in possible else possible[-1]
        return value

    def revealed(self, document: Document, action: Action) -> tuple[str, Any] | None:
        if action.type != Sail.type or "sails" in document:
            return None
        knots = from_json(Sail, action.args).knots
        return (f"sails.{knots}", True) if knots in read_edition(document).other_sail_cards else None

    def outdated(self, document: Document, path: str, value: Any) -> Sequence[str]:
        """A list with nothing left is asked for again, since nobody has said that there are none."""
        emptied = [marking for marking, left in self.trimmed(document, path, value).items() if not left]
        if path != "spaces" or type(value) is not int:
            return emptied
        pieces = {piece: _split(piece) for piece in partial_of(document)}
        return emptied + [it for it, (whole, space) in pieces.items() if whole in MARKINGS and space >= value]

    def trimmed(self, document: Document, path: str, value: Any) -> Mapping[str, Any]:
        """A shorter track may have no room for all that was marked on it."""
        if path != "spaces" or type(value) is not int:
            return {}
        return {
            marking: [space for space in document[marking] if space not in beyond]
            for marking, beyond in _beyond(document, value).items()
        }


def _island_form(document: Document, known: int | None) -> EntryForm:
    ticked = _texts([known] if known else [])
    island = GridField(
        "spaces", _("Which space is the island?"), plain_choices(LENGTHS), ticked, columns=COLUMNS
    )
    form = EntryForm.for_field(island, COUNTING).cleaned_by(int)
    if not _beyond(document, LENGTHS[0]):
        return form
    return form.confirming(_("Drop what lies beyond it"), partial(_dropped_warning, document))


def _marking_form(document: Document, path: str, known: list[int] | None) -> EntryForm:
    edition = read_edition(document)
    seen = {"extra_wind": edition.known_winds, "floats": edition.known_floats}.get(path, known or ())
    spaces = plain_choices(range(DOCK + 1, edition.island))
    track = GridField(path, MARKING_TEXTS[path][1], spaces, _texts(seen), many=True, columns=COLUMNS)
    return (
        EntryForm.for_field(track, COUNTING).cleaned_by(_numbers).confirming_none(_("There are none"), known)
    )


def _sails_form(document: Document, known: list[int] | None) -> EntryForm:
    label, seen = _("Tap each number that is on a sail card"), read_edition(document).sail_cards
    cards = ChoiceField("sails", label, plain_choices(KNOTS), _texts(seen), many=True)
    form = EntryForm.for_field(
        cards, _("The manual names 1, 7, 10 and 12. Look through the deck for the rest.")
    )
    return form.cleaned_by(_numbers).confirming(_("There are no others"), _only_named_warning, known)


def _yes_or_no_form(label: str, known: bool | None) -> EntryForm:
    answer = ChoiceField("answer", label, (("yes", _("Yes")), ("no", _("No"))))
    shown = answer if known is None else answer.showing("yes" if known else "no")
    return EntryForm.for_field(shown).cleaned_by(lambda given: given == "yes")


def _drift_form(space: int, known: int | None) -> EntryForm:
    label = _("How many spaces behind space {space} is the nearest log float, or else the dock?", space=space)
    back = NumberField("back", label, range(space + 1), None if known is None else space - known, keys=27)
    return EntryForm.for_field(back).cleaned_by(lambda spaces: space - spaces)


def _pieces() -> Iterator[EditionValue]:
    """What one move can show of a list."""
    for knots in KNOTS:
        form = partial(_yes_or_no_form, _("Is there a sail card with {knots} on it?", knots=knots))
        yield EditionValue(
            f"sails.{knots}", _("The {knots}-knot card", knots=knots), form, IN_THE_DECK.__getitem__
        )
    for space in range(DOCK + 1, LENGTHS[-1]):
        form = partial(_yes_or_no_form, _("Does space {space} have Extra Wind?", space=space))
        yield EditionValue(f"extra_wind.{space}", _("Space {space}", space=space), form, HAS_WIND.__getitem__)
        title = _("The drift from space {space}", space=space)
        yield EditionValue(f"floats.{space}", title, partial(_drift_form, space), _drift_summary)


def _drift_summary(space: int) -> str:
    return _("to a log float on {space}", space=space) if space else _("to the dock")


def _split(piece: str) -> tuple[str, int]:
    whole, _, number = piece.partition(".")
    return whole, int(number)


def _beyond(document: Document, island: int) -> dict[str, Numbers]:
    """The marked spaces that a track of that length has no room for."""
    return {
        marking: spaces
        for marking in MARKINGS
        if (spaces := tuple(space for space in document.get(marking) or () if space >= island))
    }


def _dropped_warning(document: Document, island: int) -> str:
    lists = (
        format_lazy("{} {}", MARKING_NAMES[name], _summary(lost))
        for name, lost in _beyond(document, island).items()
    )
    return (
        _("That track has no room for {dropped}.", dropped=dropped) if (dropped := join("; ", lists)) else ""
    )


def _only_named_warning(sails: list[int]) -> str:
    return _("Only the manual's four are marked.") if set(sails) == set(NAMED_SAIL_CARDS) else ""


def _summary(numbers: Sequence[int]) -> str:
    return comma_list(_texts(numbers)) or _("none")


def _harbour_summary(spaces: list[int]) -> str:
    return comma_list((_("the dock"), *_texts([space for space in spaces if space != DOCK])))


def _texts(numbers: Sequence[int]) -> tuple[str, ...]:
    return tuple(map(str, sorted(numbers)))


def _numbers(texts: list[str]) -> list[int]:
    return [int(text) for text in texts]


PIECES = {piece.path: piece for piece in _pieces()}
