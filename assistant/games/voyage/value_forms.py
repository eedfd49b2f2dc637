"""The form for each kind of value in the box."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any

from assistant.engine import Malformed, from_json, to_json
from assistant.engine.editions import value_at
from assistant.engine.i18n import _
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
    CARDS,
    LINE_PIECES,
    LONGEST_SIDE,
    LONGEST_TRACK,
    OTHER_PORTS,
    OTHER_PORTS_IN_BOX,
    Cell,
    Grid,
    Investment,
    Line,
    Milestone,
    Port,
    Side,
    Track,
    cell_at,
    place_of,
)
from assistant.games.voyage.pieces import (
    GOOD_NAMES,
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

POINTS = range(MOST_IN_A_BUNDLE + 1)
BOXES = range(1, LONGEST_TRACK + 1)
SPARE_LINES, SPARE_MILESTONES = 4, 12
NAMED = (
    *(IconChoice(good, GOOD_NAMES[good].capitalize()) for good in GOODS),
    IconChoice("points", _("Point")),
)
ANY = IconChoice("any", _("Any resource"))
SLOT, *LASTING = (
    IconChoice(special.icon, words.capitalize(), alone=True, words=SHORT_WORDS.get(special, ""))
    for special, words in SPECIAL_WORDS.items()
)


def effect_form(lasting: Sequence[IconChoice], known: Any) -> EntryForm:
    field = _effect_field("effect", _("What it gives"), from_json(Effect, known or {}), lasting)
    form = EntryForm((Section((field,)),), lambda answers: to_json(_effect(field, answers)))
    return form.confirming_none(_("It gives nothing"), known)


def investment_form(known: Any) -> EntryForm:
    shown = known and from_json(Investment, known)
    cost = IconsField("cost", _("Cost to invest"), (*NAMED, ANY), _icons(shown.cost) if shown else ())
    points = NumberField("points", _("Points"), POINTS, shown.points if shown else None)

    def read(answers: Answers) -> object:
        return to_json(Investment(_bundle(cost, cost.read(answers)[1]), points.read(answers)))

    form = EntryForm((Section((cost, points)),), read)
    return form.confirming(
        _("It costs nothing"), lambda it: "" if it["cost"] else _("No cost is entered."), known
    )


def port_form(shown: Port, __: Port | None) -> EntryForm:
    """It starts with the pieces that are known."""
    instant = _effect_field("instant", _("Instant income"), shown.instant)
    income = _effect_field("income", _("Port income"), shown.income)
    cost = IconsField("cost", _("Cost to invest"), (*NAMED, ANY), _icons(shown.cost))
    effect = _effect_field("effect", _("Effect"), shown.effect, LASTING)
    points = NumberField("points", _("Points"), POINTS, None if shown.needs("points") else shown.points)

    def read(answers: Answers) -> object:
        effects = (_effect(field, answers) for field in (instant, income, effect))
        return to_json(Port(points.read(answers), _bundle(cost, cost.read(answers)[1]), *effects))

    return EntryForm((Section((instant, income, cost, effect, points)),), read)


def grid_form(side: Side, known: Grid | None) -> EntryForm:
    largest = _cells("corner", _("Tap its size: columns × rows"), LONGEST_SIDE, LONGEST_SIDE)
    chosen = (known.cells[-1], known.start, known.destination) if known else ("", "", "")
    sizes = tuple((cell, "×".join(str(at + 1) for at in place_of(cell))) for cell, _ in largest.choices)
    corner = replace(largest, choices=sizes, value=chosen[:1], spans=True)
    start = replace(largest, name="start", label=_("Tap where A starts"), value=chosen[1:2])
    destination = replace(
        largest, name="destination", label=_("Tap the destination's cell"), value=chosen[2:]
    )

    def read(answers: Answers) -> object:
        column, row = place_of(corner.read(answers))
        return to_json(Grid(column + 1, row + 1, start.read(answers), destination.read(answers)))

    titles = {_("Size"): corner, _("Start"): start, _("Destination"): destination}

    def warning(value: Any) -> str:
        lost = _("A map of another size needs its bonuses entered again.")
        return lost if is_resized(to_json(known), value) else ""

    form = EntryForm(tuple(Section((field,), title) for title, field in titles.items()), read)
    has_bonuses = any(line.discovery or line.bonus for line in side.lines)
    return form.confirming(_("Change its size"), warning) if has_bonuses else form


def is_resized(old: Any, new: Any) -> bool:
    """Both are grids as JSON, or None."""
    return any(value_at(old, key) != value_at(new, key) for key in ("columns", "rows"))


def lines_form(side: Side, known_lines: tuple[Line, ...] | None) -> EntryForm:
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

    hint = _("Each line has a discovery bonus and an investment bonus. Skip one that has neither.")
    entry = EntryForm(tuple(form.section for form in forms), read, hint)
    return entry.confirming_none(_("There are no bonuses"), known_lines)


class _LineForm:
    """The section for one line. A whole row or column has fixed `cells`; any other asks for them."""

    def __init__(self, number: int, side: Side, known: Line | None, cells: tuple[Cell, ...] = ()) -> None:
        self.cells = cells
        self.discovery = _effect_field(
            f"discovery{number}", _("When filled"), known.discovery if known else NO_EFFECT
        )
        self.bonus = NumberField(
            f"bonus{number}",
            _("Points when all invested"),
            POINTS,
            known.bonus if known and not known.needs("bonus") else None,
            reads=_("{} pts"),
        )
        everywhere = _cells(f"cells{number}", _("Its cells"), side.columns, side.rows)
        self.where = replace(everywhere, many=True, value=known.cells if known else ())
        if cells:
            sketch = tuple(
                tuple(cell_at(x, y) in cells for x in range(side.columns)) for y in range(side.rows)
            )
            self.section = Section((self.discovery, self.bonus), Line(cells).name.capitalize(), sketch=sketch)
        else:
            self.section = Section(
                (self.where, self.discovery, self.bonus), _("Another line"), spare=not known
            )

    def read(self, answers: Answers) -> Line | None:
        discovery, bonus = _effect(self.discovery, answers), self.bonus.given(answers) or 0
        cells = self.cells or tuple(self.where.chosen(answers))
        return Line(cells, discovery, bonus) if discovery or bonus else None


def track_form(shown: Track, known: Track | None) -> EntryForm:
    counted = None if shown.needs("length") else shown.length
    length = NumberField("length", _("How many boxes?"), BOXES, counted, keys=34, reads=_("{} boxes"))
    stones = shown.milestones
    pairs = [
        (
            NumberField(
                f"box{number}",
                _("Reached at box"),
                BOXES,
                stone.box if stone else None,
                keys=27,
                reads=_("box {}"),
            ),
            NumberField(
                f"points{number}", _("Points"), POINTS, stone.points if stone else None, reads=_("{} pts")
            ),
        )
        for number, stone in zip_longest(range(len(stones) + SPARE_MILESTONES), stones)
    ]

    def read(answers: Answers) -> object:
        begun = [(box, points) for box, points in pairs if box.given(answers) or points.given(answers)]
        milestones = sorted((box.read(answers), points.read(answers)) for box, points in begun)
        boxes = length.read(answers)
        _check_milestones([box for box, _ in milestones], boxes)
        return to_json(Track(boxes, tuple(Milestone(*pair) for pair in milestones)))

    sections = [Section(pair, _("Milestone"), spare=pair[0].value is None) for pair in pairs]
    hint = _("Count the boxes in the order that they are circled. Save after the last one that scores.")
    return EntryForm((Section((length,), _("Length")), *sections), read, hint).confirming(
        _("It has no milestones"),
        lambda value: "" if value.get("milestones") else _("No milestone is entered."),
        known and to_json(known),
    )


def _check_milestones(boxes: list[int], length: int) -> None:
    """`Track` refuses these too, but its message gives a list index, which the form does not show."""
    if boxes and boxes[-1] > length:
        raise Malformed(
            "",
            _(
                "A milestone at box {last} is beyond the track's {length} boxes.",
                last=boxes[-1],
                length=length,
            ),
        )
    if twice := [box for box, following in pairwise(boxes) if box == following]:
        raise Malformed("", _("Two milestones are at box {first}.", first=twice[0]))


def goods_form(known: Bundle | None) -> EntryForm:
    goods = IconsField("goods", _("Goods"), NAMED, _icons(known or NOTHING))
    hint = _("Whatever is already circled on a new sheet.")
    form = EntryForm(
        (Section((goods,)),), lambda answers: to_json(_bundle(goods, goods.read(answers)[1])), hint
    )
    return form.confirming_none(_("Nothing is circled"), to_json(known))


def letters_form(known: Sequence[str] | None) -> EntryForm:
    cards = ChoiceField("cards", _("In the box"), plain_choices(CARDS), tuple(known or CARDS), many=True)

    def warning(marked: Sequence[str]) -> str:
        count = len(set(marked) & set(OTHER_PORTS))
        return (
            ""
            if count == OTHER_PORTS_IN_BOX
            else _(
                "That is {count} of B to T, not {other_ports_in_box}.",
                count=count,
                other_ports_in_box=OTHER_PORTS_IN_BOX,
            )
        )

    hint = _(
        "The box has {other_ports_in_box} of B to T. Tap those that yours lacks.",
        other_ports_in_box=OTHER_PORTS_IN_BOX,
    )
    return EntryForm.for_field(cards, hint).confirming(_("My box differs"), warning, known)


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
