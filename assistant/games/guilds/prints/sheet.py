"""A guild's sheet: its ships, reminders of the rules, and its final manifest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.engine import Refusal, paper
from assistant.engine.i18n import _, localize
from assistant.engine.paper import Box, Element, Group, Icon, Pages, PrintOrder, Shape, TextBlock, fit_text
from assistant.engine.paper.elements import WHITE
from assistant.games.guilds.edition import REPAIR, Edition, Values, read_edition
from assistant.games.guilds.pieces import (
    BLANK,
    CARD_VALUES,
    FLEETS,
    GEMS,
    MOD_EFFECTS,
    SHIP_CARDS,
    Mod,
    Size,
    cards_in_words,
)
from assistant.games.guilds.prints.player_aid import COLOUR, HAZARDS, OUTCOMES, notice
from assistant.games.guilds.prints.stickers import CLEARANCE, token_side
from assistant.games.guilds.rules.scoring import MANIFEST
from assistant.games.guilds.rules.state import Phase, Sector, Ship
from assistant.games.guilds.screen.ships import HULL_ICONS, VALUES

TEMPLATE = "guilds/print/sheet.html"
SHORT_PAGE, AIDS, SHORT_AIDS = 270, 122, 99  # Heights, in millimetres.


@dataclass(frozen=True)
class Card:
    """The ship that a berth shows. The spare berth, for a captured ship, has no figures."""

    title: str
    icon: str
    values: Values
    figures: tuple[int | None, ...]
    names: tuple[str, ...] = ()  # To tick.
    ship: Ship | None = None


@dataclass(frozen=True)
class Sheet:
    masthead: paper.Masthead
    berths: tuple[Group, ...]  # The place for each ship.
    aids_box: Box
    layout: str
    mods: tuple[tuple[Mod, str, str], ...]  # With its effect and its price.
    repair: str
    band_note: str
    limit: int
    total_box: Box
    seat: int = 1
    held: tuple[int, ...] | None = None  # The manifest, once it has been entered.
    table: tuple[tuple[str, str, str], ...] = OUTCOMES
    hazards: str = HAZARDS

    @property
    def cards(self) -> list[tuple[int, str, int]]:
        """Each value, its name, and how many are held."""
        return [(it, GEMS.get(it, ""), (self.held or ()).count(it)) for it in CARD_VALUES if it != BLANK]

    @property
    def bays(self) -> list[Box]:
        """The places for mod tokens."""
        elements = (each for berth in self.berths for each in berth.elements)
        return [each.box for each in elements if isinstance(each, Shape) and each.kind == "bay"]

    @property
    def entry_boxes(self) -> list[paper.EntryBox]:
        return [paper.EntryBox(self.total_box, self.seat, MANIFEST.name)]

    @property
    def total(self) -> int | str:
        return "" if self.held is None else sum(self.held)


def draw(order: PrintOrder) -> Pages:
    edition = read_edition(order.edition)
    cards = _blank_cards(edition)[: order.by_width(4, 4, 3)]
    names = enumerate(order.names or ("",), 1)
    sheets = [replace(_sheet(order, edition, cards, name), seat=seat) for seat, name in names]
    if order.label:
        _check_bays(sheets[0], token_side(edition, order))
    return Pages.of(TEMPLATE, sheets, notice(order.edition))


def filled(sector: Sector, seats: Sequence[int], order: PrintOrder) -> Pages:
    sheets, most = [], order.by_width(4, 4, 3)
    for seat in seats:
        guild, cards = sector.guild(seat), [_card(ship) for ship in sector.fleet(seat)]
        note = (
            _("{cards}/{limit} cards", cards=guild.cards, limit=sector.limit(seat))
            if cards
            else _("No ships")
        )
        held = (guild.manifest if cards or guild.left else ()) if sector.phase is Phase.COUNT else None
        for first in range(0, len(cards) or 1, most):
            sheet = _sheet(order, sector.edition, cards[first : first + most], guild.name, note)
            sheets.append(replace(sheet, held=held))
    return Pages.of(TEMPLATE, sheets, notice(order.edition))


def _check_bays(sheet: Sheet, token: float) -> None:
    if (room := min((min(bay.width, bay.height) for bay in sheet.bays), default=token)) < token:
        raise Refusal(
            "does_not_fit",
            "stock: "
            + _(
                "Its mods are {token} × {token} mm, and this sheet's bays hold {room} × {room} mm. Put "
                "fewer on a page, or choose plain paper and write the mods in.",
                token=localize(f"{token:g}"),
                room=localize(f"{room:.1f}"),
            ),
        )


def _blank_cards(edition: Edition) -> list[Card]:
    cards = []
    for size, names in zip(Size, zip(*FLEETS, strict=True), strict=True):
        values = edition.of_size(size)
        figures = tuple(getattr(values, name) for name, _, _ in VALUES)
        cards.append(Card(size.words, HULL_ICONS[size], values, figures, names))
    hull, slots = (max(getattr(card.values, name) for card in cards) for name in ("hull", "slots"))
    roomiest = replace(cards[0].values, hull=hull, slots=slots)
    return [*cards, Card(_("A captured ship"), "cutlass", roomiest, (None,) * len(VALUES))]


def _card(ship: Ship) -> Card:
    figures = tuple(getattr(ship, name) for name, _, _ in VALUES)
    return Card(ship.name, HULL_ICONS[SHIP_CARDS[ship.id].size], ship.printed, figures, ship=ship)


def _sheet(order: PrintOrder, edition: Edition, cards: Sequence[Card], name: str, note: str = "") -> Sheet:
    """A smaller page has its ships one above another, and of the aids only the manifest."""
    width, height, gap = order.page.width, order.page.height, order.by_width(3, 1.5, 1)
    note = note or (_("Scoring is a house rule") if width < paper.HALF_WIDTH else "")
    top = paper.masthead(order, "guilds", _("Space Guilds"), COLOUR, note=note, who=_("Guild"), name=name)
    is_short, is_full = height < SHORT_PAGE, width >= paper.FULL_WIDTH
    below = order.by_width(SHORT_AIDS if is_short else AIDS, 27, 17)
    across, down = (2, 2) if is_full else (1, order.by_width(2, 4, 3))
    order.check_room(_("This sheet"), width, top.height + below + down * (order.by_width(50, 19, 19) + gap))
    boxes = Box(0, top.height + 1, width, height - below - top.height - 1 - gap).grid(across, down, gap)
    berth, ink = _berth if is_full else _slim_berth, "000000" if order.ink_saver else WHITE
    prices = {item: cards_in_words(price) for item, price in edition.prices.items()}
    # The last two rows of the manifest's last column, whose sizes are in print.css.
    wide, tall = order.by_width(20, 14, 9), 2 * order.by_width(6.8 if is_short else 9, 6.8, 5.5)
    return Sheet(
        masthead=top,
        berths=tuple(Group(box, "", berth(card, box, ink)) for card, box in zip(cards, boxes, strict=False)),
        aids_box=Box(0, height - below, width, below),
        layout=order.by_width("short" if is_short else "tall", "half", "quarter"),
        mods=tuple((mod, MOD_EFFECTS[mod], prices.get(mod, "")) for mod in Mod),
        repair=prices.get(REPAIR, ""),
        band_note=edition.band_note or "",
        limit=edition.starting_limit,
        total_box=Box(width - wide - 0.2, height - tall - 0.2, wide + 0.2, tall + 0.2),
    )


def _berth(card: Card, box: Box, ink: str) -> list[Element]:
    width, spare = box.width - 4, max(0, box.height - 62) / 5
    names = Box(2, 7, width, 8 + spare)
    figures = Box(2, names.bottom + spare / 2, width, 5.5)
    hull = Box(15, figures.bottom + 5.2 + spare / 2, width - 13, 6 + spare)
    captions = zip(VALUES, Box(2, figures.bottom, width, 5).columns(len(VALUES)), strict=True)
    return [
        *_banner(card, Box(0, 0, box.width, 6.5), ink),
        *_names(card, names),
        *_figures(card, figures),
        *(fit_text(label, place, 2.15, "soft middle") for (_, _, label), place in captions),
        fit_text(_("Damage"), Box(2, hull.top, 13, hull.height), 2.5, "bold"),
        *_hull(card, hull),
        *_bays(card, Box(2, hull.bottom + 1.2, width, box.height - hull.bottom - 3)),
    ]


def _slim_berth(card: Card, box: Box, ink: str) -> list[Element]:
    banner = min(5.5, box.height / 4.5)
    figures, hull = Box(1.5, banner + 0.5, box.width * 0.6, box.height - banner - 2).rows(2)
    bays = Box(hull.right + 1.5, banner + 1.2, box.width - hull.right - 2.5, box.height - banner - 2.7)
    background, *title = _banner(card, Box(0, 0, box.width, banner), ink)
    name_plate = Shape(Box(bays.left - 8, 0.6, bays.width + 7.5, banner - 1.2), "name-plate")
    return [
        background,
        *([] if card.ship else [name_plate]),
        *title,
        *_figures(card, figures.centred(figures.width, min(5.5, figures.height))),
        *_hull(card, hull),
        *_bays(card, bays),
    ]


def _banner(card: Card, box: Box, ink: str) -> list[Element]:
    emblem = Box(1.5, 0, box.height, box.height).square(box.height * 0.7)
    title = Box(emblem.right + 1.2, 0, box.width - emblem.right - 2, box.height)
    words = fit_text(card.title, title, box.height * 0.52, "bold title")
    return [Shape(box, "banner"), Icon(card.icon, emblem, ink), words]


def _names(card: Card, box: Box) -> Iterator[Element]:
    """The names to tick, or a line to write one on. A filled sheet gives the ship's size here."""
    places = box.grid(3, 2, gap=0)
    for name, place in zip(card.names, places, strict=False):
        yield Shape(replace(place, width=3).square(2.6), "tick")
        yield TextBlock(replace(place, left=place.left + 4, width=place.width - 4), (name,), 2.5)
    if card.ship:
        kind = SHIP_CARDS[card.ship.id].size.words
        yield TextBlock(box, (_("{kind}. Its figures include its mods.", kind=kind),), 2.5, "soft")
    elif not card.names:
        yield TextBlock(places[3], (_("Name"),), 2.5, "soft")
        yield Shape(Box(box.left, box.bottom - 0.5, box.width, 0), "write-on")


def _figures(card: Card, box: Box) -> Iterator[Element]:
    side = min(box.height * 0.85, box.width / 12)
    for (__, icon, __), figure, column in zip(VALUES, card.figures, box.columns(len(VALUES)), strict=True):
        left, right = column.centred(2.2 * side, box.height).columns(2)
        yield Icon(icon, left.square(side))
        yield fit_text("" if figure is None else str(figure), right, side * 0.95, "bold middle")


def _hull(card: Card, box: Box) -> Iterator[Element]:
    """A box for each point of damage. A filled sheet crosses out those taken."""
    places = box.columns(card.values.hull)
    for number, place in enumerate(places, 1):
        is_second = card.figures[0] is not None and number >= card.values.second_band
        yield Shape(place.inset(0.2), "second" if is_second else "first")
        yield fit_text(str(number), place, 3, "bold middle" if is_second else "soft middle")
    for place in places[: card.ship.damage if card.ship else 0]:
        yield paper.cross(place.square(min(place.height, place.width) * 1.1))


def _bays(card: Card, box: Box) -> Iterator[Element]:
    """A bay for each mod slot. A filled sheet shows the mods in them."""
    mods: Sequence[Mod | None] = (*(card.ship.mods if card.ship else ()), *[None] * card.values.slots)
    for mod, place in zip(mods, box.columns(card.values.slots), strict=False):
        bay = place.centred(place.width - CLEARANCE, place.height)
        yield Shape(bay, "bay")
        if mod:
            yield Icon(
                mod.icon, replace(bay, height=bay.height * 0.7).square(min(bay.width, bay.height) * 0.5)
            )
        if bay.width > 11:
            under = Box(bay.left, bay.top + bay.height * 0.6, bay.width, bay.height * 0.4)
            text, where, kind = (mod.printed, under, "middle pen") if mod else (_("Mod"), bay, "soft middle")
            yield fit_text(text, where, 2.6, kind)
