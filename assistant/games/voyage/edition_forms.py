"""The values that a group enters from its own box, whole or a piece at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import partial
from typing import Any

from assistant.engine import Document, EditionValue, ListedComponents, from_json, to_json
from assistant.engine.editions import value_at, whole_of
from assistant.engine.i18n import _, join
from assistant.engine.paper import Drawing
from assistant.engine.ui import (
    NumberField,
)
from assistant.games.voyage.edition import (
    BASE,
    CARDS,
    DESTINATIONS,
    HOUSE,
    LINE_PIECES,
    LONGEST_TRACK,
    PORT_PIECES,
    Edition,
    Investment,
    Line,
    PartialTrack,
    Port,
    Side,
    Track,
    read_edition,
)
from assistant.games.voyage.pieces import (
    GOOD_NAMES,
    GOODS,
    Effect,
)
from assistant.games.voyage.screen.cards import face
from assistant.games.voyage.value_forms import (
    BOXES,
    LASTING,
    POINTS,
    effect_form,
    goods_form,
    grid_form,
    investment_form,
    is_resized,
    letters_form,
    lines_form,
    port_form,
    track_form,
)

GRID_SUMMARY = _("{grid.columns} × {grid.rows}, from {grid.start} to {grid.destination}")
PORT_SUMMARY = _(
    "now {port.instant}; visit {port.income}; cost {port.cost}; slot {port.effect}; worth {port.points}"
)

PORT_PIECE = re.compile(r"ports\.([A-Z])\.(instant|income|investment|effect)")
LINE_PIECE = re.compile(r"sides\.(front|back)\.lines\.([a-g][1-7])-(?!\2)([a-g][1-7])-(discovery|bonus)")
TRACK_PIECE = re.compile(
    r"sides\.(front|back)\.tracks\.(fruit|spice|gold|petan)\.(length|(box|points)-([1-9][0-9]?))"
)
TITLES = {
    "instant": _("Port {name}'s instant income"),
    "income": _("Port {name}'s income"),
    "investment": _("The investment in port {name}"),
    "effect": _("Port {name}'s effect"),
    "discovery": _("The discovery bonus of {name}"),
    "bonus": _("The investment bonus of {name}"),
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
            "cards",
            _("The list of letters"),
            letters_form,
            " ".join,
            chapter=_("Cards"),
            known=edition.cards,
        )
        for letter in (BASE, *CARDS):
            is_expected = letter in (BASE, *(edition.cards or CARDS), *edition.ports, *edition.partial_ports)
            yield EditionValue(
                f"ports.{letter}",
                _("Port {letter}", letter=letter),
                partial(port_form, edition.port(letter)),
                lambda port: PORT_SUMMARY.format(port=port),
                chapter=_("Destinations") if letter in DESTINATIONS else _("Ports"),
                known=edition.ports.get(letter),
                picture=partial(_port_picture, letter),
                is_small=True,
                in_box=is_expected or edition.is_inferred,
                is_optional=not is_expected,
            )

    def piece(self, path: str) -> EditionValue | None:
        if found := PORT_PIECE.fullmatch(path):
            return _piece(path, TITLES[found[2]].format(name=found[1]), found[2])
        if found := LINE_PIECE.fullmatch(path):
            return _piece(path, TITLES[found[4]].format(name=Line((found[2], found[3])).name), found[4])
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
        if path.endswith(".grid") and is_resized(value_at(document, path), value):
            return [path.removesuffix("grid") + "lines"]
        return ()


def _piece(path: str, title: str, name: str) -> EditionValue:
    """A piece of a port or a line."""
    if name == "bonus":
        return EditionValue(path, title, NumberField("points", _("Points"), POINTS))
    if name == "investment":
        summary = _("cost {it.cost}; worth {it.points}")
        return EditionValue(
            path, title, investment_form, lambda it: summary.format(it=from_json(Investment, it))
        )
    form = partial(effect_form, LASTING if name == "effect" else ())
    return EditionValue(path, title, form, lambda effect: str(from_json(Effect, effect)))


def _track_piece(path: str, good: str, name: str | None, number: str | None) -> EditionValue:
    if name == "box":
        box = NumberField(
            "box", _("Reached at box, or 0 for no milestone"), range(LONGEST_TRACK + 1), keys=27
        )
        title = _("The box of {good} milestone {number}", good=GOOD_NAMES[good], number=number)
        return EditionValue(path, title, box, lambda box: str(box or _("none")))
    if name == "points":
        title = _("What {good} milestone {number} is worth", good=GOOD_NAMES[good], number=number)
        return EditionValue(path, title, NumberField("points", _("Points"), POINTS))
    length = NumberField("length", _("How many boxes?"), BOXES, keys=34)
    return EditionValue(path, _("The {good} track's length", good=GOOD_NAMES[good]), length)


def _fitted(sample: int, piece: str, track: Track) -> int:
    """The house's number, unless it contradicts the pieces of the track that are known."""
    earliest = track.matters_from if isinstance(track, PartialTrack) else 0
    if piece == "length":
        return max(sample, earliest, *(stone.box for stone in track.milestones))
    return 0 if piece.startswith("box") and not earliest <= sample <= track.length else sample


def _side_values(name: str, side: Side) -> Iterator[EditionValue]:
    at, known = f"sides.{name}", side.known
    on_side = partial(
        EditionValue, chapter=_("The sheet's front") if name == "front" else _("The sheet's back")
    )
    yield on_side(
        f"{at}.grid",
        _("The map"),
        partial(grid_form, side),
        lambda grid: GRID_SUMMARY.format(grid=grid),
        known=known.grid,
    )
    if known.grid:
        form = partial(lines_form, side)
        yield on_side(f"{at}.lines", _("The list of bonuses"), form, _lines_summary, known=known.lines)
    for good in GOODS:
        track, form = known.tracks.get(good), partial(track_form, side.tracks[good])
        yield on_side(
            f"{at}.tracks.{good}",
            _("The {good} track", good=GOOD_NAMES[good]),
            form,
            _track_summary,
            known=track,
        )
    yield on_side(f"{at}.goods", _("What you start with"), goods_form, str, known=known.goods)


def _lines_summary(lines: tuple[Line, ...]) -> str:
    return join(
        "; ",
        (
            _("{name}: {discovery}, then {bonus}", name=line.name, discovery=line.discovery, bonus=line.bonus)
            for line in lines
        ),
    ) or _("none")


def _track_summary(track: Track) -> str:
    milestones = (
        _("{points} at box {box}", points=milestone.points, box=milestone.box)
        for milestone in track.milestones
    )
    return join("; ", (_("{length} boxes", length=track.length), *milestones))


def _port_picture(letter: str, port: Port) -> Drawing:
    return Drawing("voyage/card.html", face(letter, port))
