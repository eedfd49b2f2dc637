"""A full-size track, for racing without the box's board."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from assistant.engine import Refusal, house_notice
from assistant.engine.i18n import _, format_lazy
from assistant.engine.paper import (
    Box,
    Element,
    Icon,
    Masthead,
    Pages,
    PrintOrder,
    Shape,
    fit_text,
    masthead,
    tokens,
)
from assistant.games.shiprace.edition import DOCK, Edition, read_edition
from assistant.games.shiprace.prints.player_aid import COLOUR
from assistant.games.shiprace.rules.sailing import EXTRA_WIND

SQUARE = tokens.LARGEST + 0.6  # The room for each space, so that any stock's ships fit.
LARGEST_SQUARE = 38
FEWEST_ACROSS, KEY = 4, 7


@dataclass(frozen=True)
class Track:
    """A lane, and the spaces along it. The race sheet has a small one."""

    box: Box
    lane: str  # An SVG path.
    lane_width: float
    is_inked: bool
    elements: Sequence[Element]


@dataclass(frozen=True)
class BoardPage:
    masthead: Masthead
    track: Track
    key_box: Box
    key: tuple[tuple[str, str], ...]


def draw(order: PrintOrder) -> Pages:
    """It winds up the page. One that is too long goes on to more, which are laid end to end."""
    edition = read_edition(order.edition)
    if not edition.spaces:
        raise Refusal(
            "needs_value", _("This edition has no track yet. Enter its length, or print the house's.")
        )
    top = masthead(order, "shiprace", _("ShipRace"), dated=False).height
    order.check_room(_("A track that holds the ships"), FEWEST_ACROSS * SQUARE, top + 3 * SQUARE + KEY)
    box = Box(0, top, order.page.width, order.page.height - top - KEY)
    count, most_rows, most = edition.spaces + 1, int(box.height // SQUARE), int(box.width // SQUARE)
    pages = ceil(count / (most * most_rows))
    across = next(n for n in range(FEWEST_ACROSS, most + 1) if n * most_rows * pages >= count)
    rows = ceil(count / across / pages)
    boards = (_page(order, edition, box, across, rows, first) for first in range(0, count, across * rows))
    return Pages.of("shiprace/print/track.html", boards, house_notice(order.edition))


def _page(order: PrintOrder, edition: Edition, box: Box, across: int, rows: int, first: int) -> BoardPage:
    width, pitch = box.width / across, box.height / rows

    def spot(number: int) -> Box:
        row, column = divmod(number, across)
        column = across - 1 - column if row % 2 else column
        return Box((column + 0.5) * width, box.height - (row - first // across + 0.5) * pitch, 0, 0)

    numbers = range(first, min(first + across * rows, edition.island + 1))
    side = min(width, pitch, LARGEST_SQUARE)
    page, pages = first // (across * rows) + 1, ceil((edition.island + 1) / (across * rows))
    note = (
        _("Part {page} of {pages}: lay each above the last", page=page, pages=pages)
        if pages > 1
        else _("First to the island wins")
    )
    lane = "M" + "L".join(f"{point.left:.2f} {point.top:.2f}" for point in map(spot, numbers))
    spaces = [each for number in numbers for each in _space(edition, number, spot(number).square(side * 0.8))]
    return BoardPage(
        masthead(order, "shiprace", _("ShipRace"), COLOUR, note=note, dated=False),
        Track(box, lane, side * 0.88, not order.ink_saver, spaces),
        Box(0, box.bottom + 1, box.width, KEY - 1),
        _key(edition),
    )


def _space(edition: Edition, number: int, box: Box) -> list[Element]:
    features = [
        (number == DOCK, "harbour", "sea-anchor"),
        (number == edition.island, "island", "sea-island"),
        (edition.has_extra_wind(number), "wind", "sea-wind"),
        (number in edition.known_floats, "float", "sea-log"),
        (edition.in_harbour(number), "harbour", "sea-anchor"),
    ]
    icons = {kind: icon for is_here, kind, icon in features if is_here}
    stone = Shape(box, " ".join(("stone", *icons)))
    if not icons:
        return [stone, fit_text(str(number), box, box.height * 0.32, "bold middle")]
    icon = icons.get("float") or next(iter(icons.values()))  # The shape and the text show other features.
    picture = Box(box.left, box.top + box.height * 0.08, box.width, box.height * 0.52)
    under = Box(box.left + box.width * 0.1, picture.bottom, box.width * 0.8, box.height * 0.28)
    name = fit_text(_("Dock") if number == DOCK else str(number), under, box.height * 0.22, "bold middle")
    if "wind" not in icons:
        return [stone, Icon(icon, picture.square(picture.height)), name]
    side = box.width * 0.36
    left, right = picture.centred(2 * side, side).moved(0, 1).columns(2)
    return [stone, Icon(icon, left), name, fit_text(f"+{EXTRA_WIND}", right, side * 0.7, "bold middle")]


def _key(edition: Edition) -> tuple[tuple[str, str], ...]:
    key = (
        (edition.harbour, _("Square harbour:"), _("no attacks.")),
        (edition.extra_wind, format_lazy("+{}:", EXTRA_WIND), _("Extra Wind blows you on.")),
        (edition.floats, _("Log float:"), _("a Broken Mast drifts back to it.")),
    )
    return tuple(
        (lead, _("{words} (Spaces?)", words=words) if spaces is None else words)
        for spaces, lead, words in key
    )
