"""The treasure sheet: a row for each map, a column for each player, and the swords and guns to cross off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.engine import paper
from assistant.engine.i18n import _
from assistant.engine.paper import (
    Box,
    Element,
    Entry,
    EntryBox,
    Group,
    Icon,
    Pages,
    PlayerTable,
    PrintOrder,
    Shape,
    fit_text,
)
from assistant.engine.paper.elements import INK, WHITE
from assistant.engine.paper.text_metrics import fitted
from assistant.games.carrrds.pieces import WEAPONS, Card
from assistant.games.carrrds.prints.player_aid import COLOUR
from assistant.games.carrrds.rules import scoring
from assistant.games.carrrds.rules.state import Hunt
from assistant.games.carrrds.screen.tiles import COIN_TILE, MAP_TILES, Tile, icon

TEMPLATE = "carrrds/print/sheet.html"
REMINDERS_HEIGHT, LOWEST_ROW = 46, 3.7  # In millimetres.
MOST_PIECES = 6
TILES = (*MAP_TILES, COIN_TILE)
DARK_MAPS = ("purple", "green", "red", "blue", "black", "brown")
REMINDERS = (
    (
        "exchange",
        _("Ask"),
        _("one player for a piece of a map that you hold part of. If you get it, ask again."),
    ),
    ("plus", _("Draw"), _("only if your whole turn brought you no card. Then play goes to the left.")),
    (icon(Card.SWORD), _("Duel:"), _("the holder may fight. Play swords in turn; whoever stops has lost.")),
    (icon(Card.GUN), _("A gun"), _("wins the duel at once. A defender who wins ends the asker's turn.")),
    (icon(Card.FLAG), _("Flag,"), _("on your turn: name just a colour, even one that you do not hold.")),
    (
        icon(Card.VOODOO),
        _("Voodoo doll,"),
        _("at any time: a player who is not in mid-turn misses their next."),
    ),
    (
        icon(Card.PARROT),
        _("Parrot,"),
        _("out of turn: take the piece that is changing hands, and the turn. A gun stops it."),
    ),
    (
        "loot-pirate",
        _("Your pirate"),
        _("works once, as the card that it shows. The coin pirate scores 1 instead."),
    ),
    (icon(Card.COIN), _("The end:"), _("when all 11 maps are down, the most coins wins.")),
)


@dataclass(frozen=True)
class HuntSheet:
    masthead: paper.Masthead
    elements: tuple[Element, ...]
    reminders_box: Box | None
    entry_boxes: Sequence[EntryBox]
    reminders: tuple[tuple[str, str, str], ...] = REMINDERS


def draw(order: PrintOrder) -> Pages:
    groups = paper.numbered_columns(order.names, paper.PLAYER_COLUMNS, paper.PLAYER_COLUMNS)
    return Pages.of(TEMPLATE, (_sheet(order, names, None, first) for first, names in groups))


def filled(hunt: Hunt, order: PrintOrder) -> Pages:
    return Pages.of(TEMPLATE, [_sheet(order, hunt.turns.names, hunt)])


def _sheet(order: PrintOrder, names: Sequence[str], hunt: Hunt | None, first_seat: int = 1) -> HuntSheet:
    """A smaller page leaves out the rules, and the smallest the maps' pieces too."""
    width, height, gap = order.page.width, order.page.height, order.by_width(3, 2, 1)
    note = "" if hunt else _("Circle each map's coins under its owner.")
    top = paper.masthead(order, "carrrds", _("Carrrds"), COLOUR, note=note)
    below, armoury_height = order.by_width(REMINDERS_HEIGHT + gap, 0, 0), order.by_width(11, 9, 6)
    armoury = Box(0, height - below - armoury_height, width, armoury_height)
    labels = order.by_width(72, 49, 21)
    table = PlayerTable(Box(0, top.height, width, armoury.top - gap - top.height), labels, names, first_seat)
    _add_rows(order, table, hunt)
    reminders = Box(0, height - REMINDERS_HEIGHT, width, REMINDERS_HEIGHT) if below else None
    return HuntSheet(top, (*table.rows, _armoury(armoury, labels, hunt)), reminders, table.entry_boxes)


def _add_rows(order: PrintOrder, table: PlayerTable, hunt: Hunt | None) -> None:
    figure_rows: list[tuple[str, str, Sequence[int | str]]] = [
        (_("Coins"), "total", [hunt.coins(seat) for seat in hunt.seats] if hunt else []),
        *([] if hunt else [(_("Place"), "place", [])]),
        (_("Turns to miss"), "missed", [owed or "" for owed in hunt.turns.owed] if hunt else []),
    ]
    count = len(TILES) + len(figure_rows)
    head = max(table.box.height / (count + 1), table.names_height)
    needed = order.page.height - table.box.height + head + count * LOWEST_ROW
    order.check_room(_("This sheet"), table.box.width, needed)
    height, pieces_width = (table.box.height - head) / count, order.by_width(43, 27, 0)
    cells, pieces = table.cells(height), Box(table.label_width - 1.5 - pieces_width, 0, pieces_width, height)

    def add(label: str, kind: str, height: float, *contents: Element) -> None:
        size = fitted(label, table.label_width - 1, order.by_width(3.5, 2.9, 2.5))
        table.add_row(
            kind, height, (Shape(Box(0, 0, table.label_width, height), "label", label, size), *contents)
        )

    add(_("Player"), "names", head, *table.name_blocks(head))
    table.read_last_row(kind=Entry.NAME)
    for tile in TILES:
        ink = WHITE if tile.field in DARK_MAPS and not order.ink_saver else INK
        add(tile.name, tile.field, height, *_pieces(tile, pieces, ink), *_coins(tile, cells, hunt))
        table.read_last_row(tile.field, Entry.RING)
    for label, kind, figures in figure_rows:
        written = zip(figures, cells, strict=False)
        add(label, kind, height, *(fit_text(str(it), cell, 5, "bold middle pen") for it, cell in written))
        if kind == "total":
            table.read_last_row(kind=Entry.TOTAL)


def _pieces(tile: Tile, strip: Box, ink: str) -> list[Icon]:
    side = min(strip.width / MOST_PIECES, strip.height) * 0.87
    places = zip(tile.icons, strip.columns(MOST_PIECES), strict=False)
    return [Icon(name, box.square(side), ink) for name, box in places if side]


def _coins(tile: Tile, cells: Sequence[Box], hunt: Hunt | None) -> Iterator[Shape]:
    """A coin in each player's cell. A filled sheet circles the holder's."""
    for seat, cell in enumerate(cells, 1):
        coin = cell.square(min(7.4, cell.height - 0.7))
        yield Shape(coin, "coin", str(tile.coins), max(2.3, coin.width / 2))
        if hunt and seat == scoring.holders(hunt).get(tile.field):
            yield Shape(coin, "pen-ring held")


def _armoury(box: Box, label_width: float, hunt: Hunt | None) -> Group:
    """Every sword and gun in the deck. A filled sheet crosses off those that were played."""
    cards = [(card, number) for card, count in WEAPONS.items() for number in range(count)]
    places = Box(label_width, 0, box.width - label_width, box.height).columns(len(cards))
    side = min(places[0].width, box.height) * 0.82
    elements: list[Element] = [
        fit_text(_("Cross off once played"), Box(2, 0, label_width - 3, box.height), 3, "bold")
    ]
    for (card, number), place in zip(cards, places, strict=True):
        elements.append(Icon(icon(card), place.square(side)))
        if hunt and number < hunt.gone[card]:
            elements.append(paper.cross(place.square(side)))
    return Group(box, "armoury", elements)
