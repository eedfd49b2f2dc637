"""The four tracks of goods, and one for points."""

from math import ceil

from assistant.engine.i18n import _, format_lazy
from assistant.engine.paper import Box, Element, Icon, Shape, cross
from assistant.games.voyage.edition import Side, Track
from assistant.games.voyage.pieces import GOOD_NAMES, GOODS, NOTHING, Bundle
from assistant.games.voyage.prints.marks import note, stars
from assistant.games.voyage.prints.measures import HEADING, Section
from assistant.games.voyage.rules.tracks import POINTS_WHEN_FULL

NAMES = 19
NARROWEST, WIDEST = 5.4, 7.4  # From box to box.
BOX, MILESTONE, GAP = 5.4, 2.8, 0.7
POINT_ROWS, POINTS_A_ROW, MOST_POINT_ROWS = 2, 25, 8


def section(side: Side, width: float, circled: Bundle | None = None, crossed: Bundle = NOTHING) -> Section:
    """With nothing `circled` by a player, it shows the starting goods."""
    held, ring = (side.goods, "circled") if circled is None else (circled, "circled pen-ring")
    room = width - NAMES
    most = int(room // NARROWEST)
    tracks = {good: side.known.tracks.get(good, Track(most)) for good in GOODS}
    longest = max(track.length for track in tracks.values())
    across = ceil(longest / ceil(longest / most))
    pitch = min(WIDEST, room / across)
    marks: list[Element] = []
    top, points = HEADING + GAP, held.points
    for good in GOODS:
        track, worth = tracks[good], POINTS_WHEN_FULL[good]
        points += max(0, held[good] - track.length) * worth
        marks += _name(good, worth, top)
        for index, box in enumerate(_places(track, across, Box(NAMES, top, pitch, BOX))):
            marks += _box(good, track, index + 1, box)
            marks += _pen(box, ring, index < held[good], index < crossed[good])
        top += ceil(track.length / across) * (BOX + MILESTONE + GAP)
        if good not in side.known.tracks:
            marks += _blank(_("Milestones, and the last box"), top - MILESTONE - GAP, width)
    if side.known.goods is None:
        marks += _blank(_("Circle any goods that you start with."), top, width)
        top += MILESTONE + GAP
    marks += _name("points", 0, top)
    rows = ceil(points / POINTS_A_ROW)
    rows = POINT_ROWS + rows if circled is None else min(max(POINT_ROWS, rows), MOST_POINT_ROWS)
    pitch = max(pitch * across / POINTS_A_ROW, NARROWEST)
    for index in range(rows * POINTS_A_ROW):
        row, column = divmod(index, POINTS_A_ROW)
        box = Box(NAMES, top, pitch, BOX).tiled(column, row)
        marks.append(Shape(box.inset(0.25), "box tally", str(index + 1), 2.4))
        marks += _pen(box, ring, index < points, index < crossed.points)
    return Section("voyage/print/tracks.html", tuple(marks), top + rows * BOX)


def _blank(advice: str, top: float, width: float) -> list[Element]:
    box = Box(NAMES, top, width - NAMES, MILESTONE)
    return [Shape(box, "gap"), note(box, "query right", format_lazy("? {} ", advice))]


def _name(good: str, worth: int, top: float) -> list[Element]:
    marks: list[Element] = [
        Icon(good, Box(0, top + 0.5, 4.4, 4.4)),
        Shape(Box(5.4, top, NAMES - 5.4, BOX), "track", GOOD_NAMES.get(good, _("points")).capitalize(), 3),
    ]
    if worth:
        marks.append(note(Box(0, top + BOX - 0.3, 12.4, MILESTONE), "note right", _("Each extra:")))
        marks += stars(worth, Box(13, top + BOX - 0.3, 5, MILESTONE), align=0)
    return marks


def _places(track: Track, across: int, first: Box) -> list[Box]:
    return [
        first.moved(column * first.width, row * (BOX + MILESTONE + GAP))
        for row, column in (divmod(index, across) for index in range(track.length))
    ]


def _box(good: str, track: Track, number: int, box: Box) -> list[Element]:
    points = next((milestone.points for milestone in track.milestones if milestone.box == number), None)
    picture = Icon(good, box.square(3.1))
    if points is None:
        return [Shape(box.inset(0.25), "box"), picture]
    return [
        Shape(Box(box.left, box.top, box.width, BOX + MILESTONE + 0.4).inset(0.25), "milestone"),
        *stars(points, Box(box.left, box.bottom - 0.3, box.width, MILESTONE)),
        picture,
    ]


def _pen(box: Box, ring: str, is_circled: bool, is_crossed: bool) -> list[Element]:
    place = box.square(BOX - 0.4)
    return [*[Shape(place, ring)] * is_circled, *[cross(place.inset(-0.5))] * is_crossed]
