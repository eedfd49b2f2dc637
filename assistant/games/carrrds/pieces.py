"""What is in the box. These are the published values, so the game has no editions."""

from assistant.engine.i18n import TextChoices, _, pgettext

HAND = 7
SWORDS, GUNS = 8, 4


class Piece(TextChoices):
    SKULL = "skull", _("skull")
    X = "X", _("X")
    ANCHOR = "anchor", _("anchor")
    SHOVEL = "shovel", _("shovel")
    HOOK = "hook", _("hook")
    KEY = "key", _("key")


class Map(TextChoices):
    YELLOW = "yellow", pgettext("map", "yellow")
    ORANGE = "orange", pgettext("map", "orange")
    PURPLE = "purple", pgettext("map", "purple")
    PINK = "pink", pgettext("map", "pink")
    GREEN = "green", pgettext("map", "green")
    RED = "red", pgettext("map", "red")
    WHITE = "white", pgettext("map", "white")
    BLUE = "blue", pgettext("map", "blue")
    BLACK = "black", pgettext("map", "black")
    GREY = "grey", pgettext("map", "grey")
    BROWN = "brown", pgettext("map", "brown")

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return PIECES[self]

    @property
    def coins(self) -> int:
        """One on each piece."""
        return len(self.pieces)

    @property
    def printed(self) -> str:
        return _("{colour} map", colour=self.label.capitalize())


PIECES = {
    Map.YELLOW: (Piece.SKULL, Piece.X, Piece.ANCHOR, Piece.SHOVEL, Piece.HOOK, Piece.KEY),
    Map.ORANGE: (Piece.X, Piece.SHOVEL, Piece.ANCHOR, Piece.KEY),
    Map.PURPLE: (Piece.HOOK, Piece.SHOVEL, Piece.X, Piece.ANCHOR),
    Map.PINK: (Piece.X, Piece.KEY, Piece.ANCHOR, Piece.SHOVEL),
    Map.GREEN: (Piece.HOOK, Piece.X, Piece.SHOVEL, Piece.ANCHOR),
    Map.RED: (Piece.ANCHOR, Piece.X, Piece.SKULL),
    Map.WHITE: (Piece.X, Piece.SHOVEL, Piece.ANCHOR),
    Map.BLUE: (Piece.ANCHOR, Piece.SKULL, Piece.X),
    Map.BLACK: (Piece.ANCHOR, Piece.X),
    Map.GREY: (Piece.ANCHOR, Piece.X),
    Map.BROWN: (Piece.X,),
}


class Card(TextChoices):
    """What an action card or a pirate card shows. Only a pirate shows the coin."""

    SWORD = "sword", _("sword")
    GUN = "gun", _("gun")
    FLAG = "flag", _("flag")
    VOODOO = "voodoo", _("voodoo")
    PARROT = "parrot", _("parrot")
    COIN = "coin", _("coin")

    @property
    def printed(self) -> str:
        return _("voodoo doll") if self is Card.VOODOO else self.label

    @property
    def pirate(self) -> str:
        return PIRATES[self]


PIRATES = {
    Card.SWORD: _("sword pirate"),
    Card.GUN: _("gunslinger"),
    Card.FLAG: _("flag pirate"),
    Card.VOODOO: _("voodoo lady"),
    Card.PARROT: _("parrot pirate"),
    Card.COIN: _("coin pirate"),
}
WEAPONS = {Card.SWORD: SWORDS, Card.GUN: GUNS}
