"""The values that a group enters from its own box, and their forms."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import partial
from itertools import pairwise, zip_longest
from typing import Any

from assistant.engine import Document, EditionValue, ListedComponents, Malformed, from_json, to_json
from assistant.engine.editions import value_at, whole_of
from assistant.engine.paper import Drawing
from assistant.engine.ui import (
    Answers,
    ChoiceField,
    EntryForm,
    GridField,
    IconChoice,
    IconsField,
    NumberField,
    Section,
    plain_choices,
)
from assistant.engine.ui.forms import ARROW
from assistant.games.voyage.edition import (
    BASE,
    CARDS,
    DESTINATIONS,
    HOUSE,
    LINE_PIECES,
    LONGEST_SIDE,
    LONGEST_TRACK,
    OTHER_PORTS,
    OTHER_PORTS_IN_BOX,
    PORT_PIECES,
    Cell,
    Edition,
    Grid,
    Investment,
    Line,
    Milestone,
    PartialTrack,
    Port,
    Side,
    Track,
    cell_at,
    place_of,
    read_edition,
)
from assistant.games.voyage.pieces import (
    GOODS,
    MOST_IN_A_BUNDLE,
    NO_EFFECT,
    NOTHING,
    SHORT_WORDS,
    SPECIAL_WORDS,
    Bundle,
    Effect,
    Special,
)
from assistant.games.voyage.screen.cards import face

POINTS = range(MOST_IN_A_BUNDLE + 1)
BOXES = range(1, LONGEST_TRACK + 1)
SPARE_LINES, SPARE_MILESTONES = 4, 12
GRID_SUMMARY = "{0.columns} × {0.rows}, from {0.start} to {0.destination}"
PORT_SUMMARY = "now {0.instant}; visit {0.income}; cost {0.cost}; slot {0.effect}; worth {0.points}"

NAMED = (*(IconChoice(good, good.capitalize()) for good in GOODS), IconChoice("points", "Point"))
ANY = IconChoice("any", "Any resource")
SLOT, *LASTING = (
    IconChoice(special.icon, words.capitalize(), alone=True, words=SHORT_WORDS.get(special, ""))
    for special, words in SPECIAL_WORDS.items()
)
PORT_PIECE = re.compile(r"ports\.([A-Z])\.(instant|income|investment|effect)")
LINE_PIECE = re.compile(r"sides\.(front|back)\.lines\.([a-g][1-7])-(?!\2)([a-g][1-7])-(discovery|bonus)")
TRACK_PIECE = re.compile(
    r"sides\.(front|back)\.tracks\.(fruit|spice|gold|petan)\.(length|(box|points)-([1-9][0-9]?))"
)
TITLES = {
    "instant": "Port {}'s instant income",
    "income": "Port {}'s income",
    "investment": "The investment in port {}",
    "effect": "Port {}'s effect",
    "discovery": "The discovery bonus of {}",
    "bonus": "The investment bonus of {}",
}


class VoyageComponents(ListedComponents):
    house = HOUSE
    empty: Document = {"sides": {}, "ports": {}}
    options = {"cards": "entered"}

    def check_values(self, document: Document) -> Edition:
        return read_edition(document)

    def values(self, document: Document) -> Iterator[EditionValue]:
        edition = read_edition(document)
        for name, side in edition.sides.items():
            yield from _side_values(name, side)
        yield EditionValue(
            "cards", "The list of letters", _letters_form, " ".join, chapter="Cards", known=edition.cards
        )
        for letter in (BASE, *CARDS):
            is_expected = letter in (BASE, *(edition.cards or CARDS), *edition.ports, *edition.partial_ports)
            yield EditionValue(
                f"ports.{letter}",
                f"Port {letter}",
                partial(_port_form, edition.port(letter)),
                PORT_SUMMARY.format,
                chapter="Destinations" if letter in DESTINATIONS else "Ports",
                known=edition.ports.get(letter),
                picture=partial(_port_picture, letter),
                is_small=True,
                in_box=is_expected or edition.is_inferred,
                is_optional=not is_expected,
            )

    def piece(self, path: str) -> EditionValue | None:
        if found := PORT_PIECE.fullmatch(path):
            return _piece(path, TITLES[found[2]].format(found[1]), found[2])
        if found := LINE_PIECE.fullmatch(path):
            return _piece(path, TITLES[found[4]].format(Line((found[2], found[3])).name), found[4])
        if found := TRACK_PIECE.fullmatch(path):
            return _track_piece(path, found[2], found[4], found[5])
        return None

    def joined(self, document: Document, path: str) -> Any:
        edition = read_edition(document)
        match path.split("."):
            case ["ports", letter] if not any(map(edition.port(letter).needs, PORT_PIECES)):
                return to_json(Port(*(getattr(edition.port(letter), it.name) for it in fields(Port))))
            case ["sides", side, "lines"]:
                lines = edition.sides[side].lines
                if not any(line.needs(name) for line in lines for name in LINE_PIECES):
                    paying = (line for line in lines if line.discovery or line.bonus)
                    return [to_json(Line(line.cells, line.discovery, line.bonus)) for line in paying]
            case ["sides", side, "tracks", good]:
                track = edition.sides[side].tracks[good]
                if not track.needs("length") and not track.score_needs(track.length):
                    return to_json(Track(track.length, track.milestones))
        return None

    def read(self, document: Document, path: str) -> Any:
        """A whole value leaves out whatever is nothing, so each piece has a default."""
        whole = value_at(document, whole_of(path))
        if whole is None or not self.is_piece(path):
            return super().read(document, path)
        if found := LINE_PIECE.fullmatch(path):
            ends = {found[2], found[3]}
            line: Document = next((line for line in whole if ends <= set(line["cells"])), {})
            return line.get(found[4], 0 if found[4] == "bonus" else {})
        if (found := TRACK_PIECE.fullmatch(path)) and found[4]:
            stones = whole.get("milestones", [])[int(found[5]) - 1 :]
            return stones[0][found[4]] if stones else 0
        if path.endswith(".investment"):
            return {"cost": whole["cost"], "points": whole["points"]}
        return whole.get(path.rpartition(".")[2], {})

    def sample(self, document: Document, path: str) -> Any:
        match path.split("."):
            case ["ports", letter, _] if letter not in HOUSE["ports"]:
                return self.read(HOUSE, path.replace(letter, "B"))
            case ["sides", side, "tracks", good, piece]:
                track = read_edition(document).sides[side].tracks[good]
                return _fitted(self.read(HOUSE, path), piece, track)
            case ["ports", letter]:
                return HOUSE["ports"].get(letter, HOUSE["ports"]["B"])
            case ["sides", side, "lines"]:
                cells = set(read_edition(document).sides[side].cells)
                return [line for line in value_at(HOUSE, path) if cells >= set(line["cells"])]
            case ["cards"]:
                return [letter for letter in CARDS if letter in HOUSE["ports"]]
        return super().sample(document, path)

    def outdated(self, document: Document, path: str, value: Any) -> Sequence[str]:
        """A side's lines must be entered again when its grid changes size."""
        if path.endswith(".grid") and _is_resized(value_at(document, path), value):
            return [path.removesuffix("grid") + "lines"]
        return ()


def _piece(path: str, title: str, name: str) -> EditionValue:
    """A piece of a port or a line."""
    if name == "bonus":
        return EditionValue(path, title, NumberField("points", "Points", POINTS))
    if name == "investment":
        summary = "cost {0.cost}; worth {0.points}".format
        return EditionValue(path, title, _investment_form, lambda it: summary(from_json(Investment, it)))
    form = partial(_effect_form, LASTING if name == "effect" else ())
    return EditionValue(path, title, form, lambda effect: str(from_json(Effect, effect)))


def _track_piece(path: str, good: str, name: str | None, number: str | None) -> EditionValue:
    if name == "box":
        box = NumberField("box", "Reached at box, or 0 for no milestone", range(LONGEST_TRACK + 1), keys=27)
        title = f"The box of {good} milestone {number}"
        return EditionValue(path, title, box, lambda box: str(box or "none"))
    if name == "points":
        title = f"What {good} milestone {number} is worth"
        return EditionValue(path, title, NumberField("points", "Points", POINTS))
    length = NumberField("length", "How many boxes?", BOXES, keys=34)
    return EditionValue(path, f"The {good} track's length", length)


def _fitted(sample: int, piece: str, track: Track) -> int:
    """The house's number, unless it contradicts the pieces of the track that are known."""
    earliest = track.matters_from if isinstance(track, PartialTrack) else 0
    if piece == "length":
        return max(sample, earliest, *(stone.box for stone in track.milestones))
    return 0 if piece.startswith("box") and not earliest <= sample <= track.length else sample


def _side_values(name: str, side: Side) -> Iterator[EditionValue]:
    at, known = f"sides.{name}", side.known
    on_side = partial(EditionValue, chapter=f"The sheet's {name}")
    yield on_side(f"{at}.grid", "The map", partial(_grid_form, side), GRID_SUMMARY.format, known=known.grid)
    if known.grid:
        form = partial(_lines_form, side)
        yield on_side(f"{at}.lines", "The list of bonuses", form, _lines_summary, known=known.lines)
    for good in GOODS:
        track, form = known.tracks.get(good), partial(_track_form, side.tracks[good])
        yield on_side(f"{at}.tracks.{good}", f"The {good} track", form, _track_summary, known=track)
    yield on_side(f"{at}.goods", "What you start with", _goods_form, str, known=known.goods)


def _lines_summary(lines: tuple[Line, ...]) -> str:
    return "; ".join(f"{line.name}: {line.discovery}, then {line.bonus}" for line in lines) or "none"


def _track_summary(track: Track) -> str:
    milestones = (f"{milestone.points} at box {milestone.box}" for milestone in track.milestones)
    return "; ".join((f"{track.length} boxes", *milestones))


def _port_picture(letter: str, port: Port) -> Drawing:
    return Drawing("voyage/card.html", face(letter, port))


def _effect_form(lasting: Sequence[IconChoice], known: Any) -> EntryForm:
    field = _effect_field("effect", "What it gives", from_json(Effect, known or {}), lasting)
    form = EntryForm((Section((field,)),), lambda answers: to_json(_effect(field, answers)))
    return form.confirming_none("It gives nothing", known)


def _investment_form(known: Any) -> EntryForm:
    shown = known and from_json(Investment, known)
    cost = IconsField("cost", "Cost to invest", (*NAMED, ANY), _icons(shown.cost) if shown else ())
    points = NumberField("points", "Points", POINTS, shown.points if shown else None)

    def read(answers: Answers) -> object:
        return to_json(Investment(_bundle(cost, cost.read(answers)[1]), points.read(answers)))

    form = EntryForm((Section((cost, points)),), read)
    return form.confirming("It costs nothing", lambda it: "" if it["cost"] else "No cost is entered.", known)


def _port_form(shown: Port, _: Port | None) -> EntryForm:
    """It starts with the pieces that are known."""
    instant = _effect_field("instant", "Instant income", shown.instant)
    income = _effect_field("income", "Port income", shown.income)
    cost = IconsField("cost", "Cost to invest", (*NAMED, ANY), _icons(shown.cost))
    effect = _effect_field("effect", "Effect", shown.effect, LASTING)
    points = NumberField("points", "Points", POINTS, None if shown.needs("points") else shown.points)

    def read(answers: Answers) -> object:
        effects = (_effect(field, answers) for field in (instant, income, effect))
        return to_json(Port(points.read(answers), _bundle(cost, cost.read(answers)[1]), *effects))

    return EntryForm((Section((instant, income, cost, effect, points)),), read)


def _grid_form(side: Side, known: Grid | None) -> EntryForm:
    largest = _cells("corner", "Tap its size: columns × rows", LONGEST_SIDE, LONGEST_SIDE)
    chosen = (known.cells[-1], known.start, known.destination) if known else ("", "", "")
    sizes = tuple((cell, "×".join(str(at + 1) for at in place_of(cell))) for cell, _ in largest.choices)
    corner = replace(largest, choices=sizes, value=chosen[:1], spans=True)
    start = replace(largest, name="start", label="Tap where A starts", value=chosen[1:2])
    destination = replace(largest, name="destination", label="Tap the destination's cell", value=chosen[2:])

    def read(answers: Answers) -> object:
        column, row = place_of(corner.read(answers))
        return to_json(Grid(column + 1, row + 1, start.read(answers), destination.read(answers)))

    titles = {"Size": corner, "Start": start, "Destination": destination}

    def warning(value: Any) -> str:
        lost = "A map of another size needs its bonuses entered again."
        return lost if _is_resized(to_json(known), value) else ""

    form = EntryForm(tuple(Section((field,), title) for title, field in titles.items()), read)
    has_bonuses = any(line.discovery or line.bonus for line in side.lines)
    return form.confirming("Change its size", warning) if has_bonuses else form


def _is_resized(old: Any, new: Any) -> bool:
    """Both are grids as JSON, or None."""
    return any(value_at(old, key) != value_at(new, key) for key in ("columns", "rows"))


def _lines_form(side: Side, known_lines: tuple[Line, ...] | None) -> EntryForm:
    """Every row and column, and then any other lines, cell by cell."""
    others = [line for line in side.lines if not all(map(line.needs, LINE_PIECES))]
    forms: list[_LineForm] = []
    for cells in (line.cells for line in side.straight_lines):
        if known := next((line for line in others if set(line.cells) == set(cells)), None):
            others.remove(known)
        forms.append(_LineForm(len(forms), side, known, cells))
    for known in (*others, *[None] * SPARE_LINES):
        forms.append(_LineForm(len(forms), side, known))

    def read(answers: Answers) -> object:
        return [to_json(line) for form in forms if (line := form.read(answers))]

    hint = "Each line has a discovery bonus and an investment bonus. Skip one that has neither."
    entry = EntryForm(tuple(form.section for form in forms), read, hint)
    return entry.confirming_none("There are no bonuses", known_lines)


class _LineForm:
    """The section for one line. A whole row or column has fixed `cells`; any other asks for them."""

    def __init__(self, number: int, side: Side, known: Line | None, cells: tuple[Cell, ...] = ()) -> None:
        self.cells = cells
        self.discovery = _effect_field(
            f"discovery{number}", "When filled", known.discovery if known else NO_EFFECT
        )
        self.bonus = NumberField(
            f"bonus{number}",
            "Points when all invested",
            POINTS,
            known.bonus if known and not known.needs("bonus") else None,
            reads="{} pts",
        )
        everywhere = _cells(f"cells{number}", "Its cells", side.columns, side.rows)
        self.where = replace(everywhere, many=True, value=known.cells if known else ())
        if cells:
            sketch = tuple(
                tuple(cell_at(x, y) in cells for x in range(side.columns)) for y in range(side.rows)
            )
            self.section = Section((self.discovery, self.bonus), Line(cells).name.capitalize(), sketch=sketch)
        else:
            self.section = Section((self.where, self.discovery, self.bonus), "Another line", spare=not known)

    def read(self, answers: Answers) -> Line | None:
        discovery, bonus = _effect(self.discovery, answers), self.bonus.given(answers) or 0
        cells = self.cells or tuple(self.where.chosen(answers))
        return Line(cells, discovery, bonus) if discovery or bonus else None


def _track_form(shown: Track, known: Track | None) -> EntryForm:
    counted = None if shown.needs("length") else shown.length
    length = NumberField("length", "How many boxes?", BOXES, counted, keys=34, reads="{} boxes")
    stones = shown.milestones
    pairs = [
        (
            NumberField(
                f"box{number}", "Reached at box", BOXES, stone.box if stone else None, keys=27, reads="box {}"
            ),
            NumberField(f"points{number}", "Points", POINTS, stone.points if stone else None, reads="{} pts"),
        )
        for number, stone in zip_longest(range(len(stones) + SPARE_MILESTONES), stones)
    ]

    def read(answers: Answers) -> object:
        begun = [(box, points) for box, points in pairs if box.given(answers) or points.given(answers)]
        milestones = sorted((box.read(answers), points.read(answers)) for box, points in begun)
        boxes = length.read(answers)
        _check_milestones([box for box, _ in milestones], boxes)
        return to_json(Track(boxes, tuple(Milestone(*pair) for pair in milestones)))

    sections = [Section(pair, "Milestone", spare=pair[0].value is None) for pair in pairs]
    hint = "Count the boxes in the order that they are circled. Save after the last one that scores."
    return EntryForm((Section((length,), "Length"), *sections), read, hint).confirming(
        "It has no milestones",
        lambda value: "" if value.get("milestones") else "No milestone is entered.",
        known and to_json(known),
    )


def _check_milestones(boxes: list[int], length: int) -> None:
    """`Track` refuses these too, but its message gives a list index, which the form does not show."""
    if boxes and boxes[-1] > length:
        raise Malformed("", f"A milestone at box {boxes[-1]} is beyond the track's {length} boxes.")
    if twice := [box for box, following in pairwise(boxes) if box == following]:
        raise Malformed("", f"Two milestones are at box {twice[0]}.")


def _goods_form(known: Bundle | None) -> EntryForm:
    goods = IconsField("goods", "Goods", NAMED, _icons(known or NOTHING))
    hint = "Whatever is already circled on a new sheet."
    form = EntryForm(
        (Section((goods,)),), lambda answers: to_json(_bundle(goods, goods.read(answers)[1])), hint
    )
    return form.confirming_none("Nothing is circled", to_json(known))


def _letters_form(known: Sequence[str] | None) -> EntryForm:
    cards = ChoiceField("cards", "In the box", plain_choices(CARDS), tuple(known or CARDS), many=True)

    def warning(marked: Sequence[str]) -> str:
        count = len(set(marked) & set(OTHER_PORTS))
        return "" if count == OTHER_PORTS_IN_BOX else f"That is {count} of B to T, not {OTHER_PORTS_IN_BOX}."

    hint = f"The box has {OTHER_PORTS_IN_BOX} of B to T. Tap those that yours lacks."
    return EntryForm.for_field(cards, hint).confirming("My box differs", warning, known)


def _cells(name: str, label: str, columns: int, rows: int) -> GridField:
    cells = [cell_at(x, y) for y in range(rows) for x in range(columns)]
    return GridField(name, label, plain_choices(cells), columns=columns)


def _icons(bundle: Bundle) -> tuple[str, ...]:
    return tuple(kind for kind, amount in bundle for _ in range(amount))


def _effect_field(name: str, label: str, shown: Effect, lasting: Sequence[IconChoice] = ()) -> IconsField:
    paid = (*_icons(shown.pay), ARROW) if shown.pay else ()
    icons = (shown.special.icon,) if shown.special else (*paid, *_icons(shown.gain))
    return IconsField(name, label, (*NAMED, ANY, SLOT, *lasting), icons, exchange=True)


def _bundle(field: IconsField, icons: list[str]) -> Bundle:
    bundle = Bundle(**Counter(icons))
    try:
        bundle.check_printable(field.label)
    except Malformed as error:
        raise Malformed(error.field.replace(".", ", "), error.problem) from None
    return bundle


def _effect(field: IconsField, answers: Answers) -> Effect:
    paid, gained = field.read(answers)
    if special := next((special for special in Special if special.icon in gained), None):
        return Effect(special=special)
    return Effect(_bundle(field, gained), _bundle(field, paid))
