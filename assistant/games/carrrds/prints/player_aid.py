"""The player aid."""

from assistant.engine.i18n import _, pgettext
from assistant.engine.paper import PrintOrder
from assistant.engine.paper.player_aid import Cell, PlayerAid, panel, point, step, table
from assistant.games.carrrds.pieces import GUNS, HAND, SWORDS, Card
from assistant.games.carrrds.screen.tiles import MAP_TILES, icon

COLOUR = "a32a63"

_TURN = panel(
    _("Your turn"),
    point("people", _("3 to 6 play,"), _("with {hand} cards each. Play goes to the left.", hand=HAND)),
    step(
        1,
        _("Ask"),
        _(
            "one player for one piece of a map that you hold part of. If they have it, they hand it over "
            "or fight."
        ),
    ),
    step(2, _("Got it? Ask again,"), _("of anybody. If not, your turn is over.")),
    step(3, _("Draw a card"), _("only if the whole turn brought you none. With an empty hand, just draw.")),
    point("loot-x", _("Lay down"), _("a whole map. It is yours for good.")),
)
_DUELS = panel(
    _("Duels"),
    point(
        icon(Card.SWORD),
        _("{swords} swords.", swords=SWORDS),
        _("The defender plays first, then each in turn. Whoever stops has lost."),
    ),
    point(icon(Card.GUN), _("{guns} guns.", guns=GUNS), _("A gun wins at once. Not even a gun answers it.")),
    point("exchange", _("A defender who wins"), _("keeps the piece, and ends the asker's turn.")),
    point("bin", _("Cards played"), _("in a duel leave the game.")),
)
_END = panel(
    _("The end"),
    point(
        icon(Card.COIN),
        _("The most coins wins,"),
        _("once all {count} maps are down. Each piece is 1 coin, and a tie is shared.", count=len(MAP_TILES)),
    ),
)
_MAPS = table(
    _("The maps"),
    (4.6, 13.4, 4.2),
    (_("Map"), _("Pieces"), pgettext("narrow column", "Coins")),
    *((tile.name, Cell(icons=tile.icons), Cell(lead=str(tile.coins))) for tile in MAP_TILES),
)
_ACTIONS = panel(
    _("Action cards and pirates, if used"),
    point(
        icon(Card.FLAG), _("Flag,"), _("on your turn: ask for just a colour, even one that you do not hold.")
    ),
    point(
        icon(Card.VOODOO),
        _("Voodoo doll,"),
        _("at any time: a player who is not in mid-turn misses their next."),
    ),
    point(
        icon(Card.PARROT),
        _("Parrot,"),
        _(
            "out of turn: take the piece that is changing hands, and start your turn. A gun shoots it "
            "down. Of several, the last wins."
        ),
    ),
    point(
        "loot-pirate",
        _("Your pirate"),
        _("works once, as the card that it shows. The coin pirate scores 1 at the end instead."),
    ),
)


def aid(order: PrintOrder) -> PlayerAid:
    panels = (_TURN, _DUELS, _END, _MAPS, _ACTIONS)
    return PlayerAid("carrrds", _("Carrrds"), _("Ask, duel and piece the maps together"), panels, COLOUR)
