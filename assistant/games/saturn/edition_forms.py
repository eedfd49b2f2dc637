"""The values that a group enters from its own box, and their forms."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from assistant.engine import (
    Action,
    Document,
    EditionValue,
    ListedComponents,
    Malformed,
    from_json,
    pieces_of,
    to_json,
)
from assistant.engine.i18n import _, format_lazy, join, ngettext
from assistant.engine.ui import (
    Answers,
    ChoiceField,
    EntryForm,
    NumberField,
    Section,
    TextField,
    plain_choices,
)
from assistant.engine.words import comma_list
from assistant.games.saturn.edition import (
    CREW_IN_BOX,
    HOUSE,
    JOURNEY_PIECES,
    MOST_CREW_ON_A_CARD,
    ROLLS,
    TOKENS_IN_BOX,
    WORST_ANOMALY,
    Anomaly,
    DiceEvent,
    Edition,
    Hue,
    Resource,
    read_edition,
    roll_words,
)
from assistant.games.saturn.pieces import COLOURS, Cards, Colour
from assistant.games.saturn.rules.anomalies import Face
from assistant.games.saturn.rules.discard import CREW_LIMIT

ORDINALS = (_("First resource"), _("Second resource"), _("Third resource"), _("Fourth resource"))
JOURNEY_LENGTHS = range(1, TOKENS_IN_BOX - 1)
JOURNEY_NAMES = (_("Outer ring to middle"), _("Middle ring to inner"), _("Inner ring to Saturn"))


class SaturnComponents(ListedComponents):
    house = HOUSE
    empty: Document = {"hire": {}, "anomalies": {}}

    def check_values(self, document: Document) -> Edition:
        return read_edition(document)

    def values(self, document: Document) -> list[EditionValue]:
        edition = read_edition(document)
        return [*BOARD_VALUES, *_hire_values(edition), *_anomaly_values(edition)]

    def piece(self, path: str) -> EditionValue | None:
        return PIECES.get(path)

    def read(self, document: Document, path: str) -> Any:
        if path in PIECES and path.startswith("journeys."):
            return read_edition(document).known_journeys.get(path.removeprefix("journeys."))
        return super().read(document, path)

    def joined(self, document: Document, path: str) -> Any:
        pieces = pieces_of(document, path)
        if path == "journeys":
            return [pieces[it] for it in JOURNEY_PIECES] if len(pieces) == len(JOURNEY_PIECES) else None
        return {it.value: pieces[it] for it in COLOURS} if len(pieces) == len(COLOURS) else None

    def sample(self, document: Document, path: str) -> Any:
        if path.startswith("hire."):
            return read_edition(HOUSE).hired_by(int(path.removeprefix("hire.")))
        return super().sample(document, path)

    def revealed(self, document: Document, action: Action) -> tuple[str, Any] | None:
        if action.type != Face.type or not (face := from_json(Face, action.args)).new:
            return None
        edition = read_edition(document)
        if face.card in edition.deck or not edition.next_anomaly:
            return None
        return f"anomalies.{edition.next_anomaly}", to_json(face.card)


def _hire_values(edition: Edition) -> Iterator[EditionValue]:
    """A crew can pass the limit between discards, but such rows are listed only once they have come up."""
    gained = NumberField("gained", _("Crew gained"), range(CREW_IN_BOX + 1))
    for crew in range(1, CREW_IN_BOX + 1):
        yield EditionValue(
            f"hire.{crew}",
            _("Hire for {crew} crew", crew=crew),
            gained,
            lambda crew: _("hires {crew}", crew=crew),
            chapter=_("The hire table"),
            hint=_("Look up a crew of {crew} in the table.", crew=crew),
            is_small=True,
            in_box=str(crew) in edition.hire or crew <= min(CREW_LIMIT, edition.hire_ends_at or CREW_LIMIT),
        )
    yield EditionValue(
        "hire_ends_at",
        _("The table's last row"),
        NumberField("last", _("Its last row"), range(1, CREW_IN_BOX + 1), keys=20),
        lambda crew: _("{crew} crew or more", crew=crew),
        chapter=_("The hire table"),
        hint=_("Any larger crew hires as a crew of this size does."),
        is_optional=True,
    )


def _anomaly_values(edition: Edition) -> Iterator[EditionValue]:
    """Those entered so far, and a place for one more."""
    for number in filter(None, (*edition.anomalies, edition.next_anomaly)):
        is_spare = number not in edition.anomalies
        yield EditionValue(
            f"anomalies.{number}",
            _("An unusual anomaly") if is_spare else _("Unusual anomaly {number}", number=number),
            partial(anomaly_form, edition),
            edition.cost_of,
            chapter=_("Anomalies other than 1 to 4 of one colour"),
            known=edition.anomalies.get(number),
            is_optional=is_spare,
        )


def anomaly_form(edition: Edition, known: Anomaly | None = None) -> EntryForm:
    shown = known or Anomaly()
    colours = tuple(
        NumberField(colour.value, edition.name(colour), range(WORST_ANOMALY + 1), shown.colours[colour])
        for colour in COLOURS
    )
    crew = NumberField("crew", _("Crew"), range(MOST_CREW_ON_A_CARD + 1), shown.crew, keys=6)

    def read(answers: Answers) -> object:
        return to_json(Anomaly(Cards(*(field.read(answers) for field in colours)), crew.read(answers)))

    form = EntryForm(
        (Section((*colours, crew)),), read, _("What does the card cost? It gets a button of its own.")
    )
    return form.confirming_none(_("It costs nothing"), to_json(known))


def _resources_form(known: Document | None) -> EntryForm:
    forms = {
        colour.value: _resource_form(colour, nth, known and known[colour])
        for colour, nth in zip(COLOURS, ORDINALS, strict=True)
    }
    return EntryForm(
        tuple(section for form in forms.values() for section in form.sections),
        lambda answers: {colour: form.read(answers) for colour, form in forms.items()},
        _("Tap the nearest colour for each of the four. One with no name goes by its colour."),
    )


def _resource_form(colour: Colour, title: str, known: Document | None) -> EntryForm:
    name = TextField(f"name-{colour}", _("Its name, if it has one"))
    hue = ChoiceField(
        f"colour-{colour}", _("Its colour"), tuple((hue.value, hue.label.capitalize()) for hue in Hue)
    )
    if known:
        name, hue = name.showing(known["name"]), hue.showing(known["colour"])
    return EntryForm((Section((name, hue), title),), partial(_read_resource, title, name, hue))


def _read_resource(title: str, name: TextField, hue: ChoiceField, answers: Answers) -> object:
    is_named = name.filled_with(answers).value.strip()
    try:
        colour = Hue(hue.read(answers))
        return to_json(Resource(name.read(answers) if is_named else colour.capitalize(), colour))
    except Malformed as error:  # All four have the same labels, and three are folded away.
        label = (
            _("{title}, its colour", title=title)
            if error.field == hue.label
            else _("{title}, its name", title=title)
        )
        raise Malformed(label, error.problem) from None


def _resource_summary(resource: Document) -> str:
    colour = Hue(resource["colour"])
    return format_lazy("{} ({})", Resource(resource["name"], colour).label, colour)


def _resources_summary(resources: Document) -> str:
    return comma_list(map(_resource_summary, resources.values()))


def _journeys_form(known: list[int] | None) -> EntryForm:
    fields = tuple(
        NumberField(f"journey{number}", name, JOURNEY_LENGTHS, known[number] if known else None)
        for number, name in enumerate(JOURNEY_NAMES)
    )
    hint = _("How many coloured tokens does each journey have room for on the board?")
    return EntryForm((Section(fields),), lambda answers: [field.read(answers) for field in fields], hint)


def _journeys_summary(lengths: list[int]) -> str:
    outer, middle, inner = lengths
    return _("{outer}, {middle} and {inner} tokens", outer=outer, middle=middle, inner=inner)


def _events_form(known: Document | None) -> EntryForm:
    rolls = plain_choices(ROLLS)
    fields = [ChoiceField(event.value, _("Doubles, then totals"), rolls, many=True) for event in DiceEvent]
    hint = _("Tap the rolls that trigger each event. One that you leave out can still be picked.")
    form = EntryForm.for_object(fields, known or {}, hint, titles=[event.words for event in DiceEvent])
    return form.cleaned_by(lambda events: {event: chosen for event, chosen in events.items() if chosen})


def _events_summary(events: Document) -> str:
    lists = (
        format_lazy("{}: {}", event.words, comma_list(map(roll_words, events[event])))
        for event in DiceEvent
        if events.get(event)
    )
    return join("; ", lists) or _("picked from a list")


def _pieces() -> Iterator[EditionValue]:
    for colour, title in zip(COLOURS, ORDINALS, strict=True):
        form = partial(_resource_form, colour, title)
        yield EditionValue(f"resources.{colour}", title, form, _resource_summary)
    for piece, name in zip(JOURNEY_PIECES, JOURNEY_NAMES, strict=True):
        length = NumberField("tokens", _("How many tokens?"), JOURNEY_LENGTHS)
        yield EditionValue(
            f"journeys.{piece}",
            name,
            length,
            lambda count: ngettext("{count} token", "{count} tokens", count),
        )


PIECES = {piece.path: piece for piece in _pieces()}
_on_board = partial(EditionValue, chapter=_("The board"))
BOARD_VALUES = (
    _on_board("resources", _("The list of resources"), _resources_form, _resources_summary),
    _on_board("journeys", _("Each journey's length"), _journeys_form, _journeys_summary),
    _on_board("events", _("The list of dice events"), _events_form, _events_summary, is_optional=True),
)
