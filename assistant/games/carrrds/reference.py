"""The rules in our own words, numbered so that a refusal can cite one."""

from assistant.engine import Chapter, Rule
from assistant.engine.i18n import _

_TURNS = (
    Rule(
        "C1",
        _(
            "Three to six play. Deal 7 cards each, and leave the rest as a pile. The basic deck is 36 map "
            "pieces, 8 swords and 4 guns. Play goes to the left."
        ),
        _(
            "A latecomer takes a hand from the pile. A leaver keeps their maps, and their hand is shuffled "
            "into the pile."
        ),
    ),
    Rule(
        "C2",
        _(
            "On your turn, choose a player and name one piece of a map that you already hold part of. If "
            "they have it, they must give it up or fight. Each piece that you get earns you another "
            "question, to anybody. Your turn stops at the first that brings nothing."
        ),
    ),
    Rule(
        "C3",
        _(
            "Draw a card at the end of your turn only if the whole turn brought you none. With an empty "
            "hand, just draw and pass. Once the pile is gone, nobody draws."
        ),
        _(
            "You also draw and pass if you hold nothing that lets you ask. A turn cut short by a duel or a "
            "parrot ends with a draw in the same way."
        ),
    ),
)
_DUELS = (
    Rule(
        "C4",
        _(
            "To fight for a piece, answer with a sword or a gun. You and the asker then play one in turn, "
            "and the first who cannot or will not has lost. A gun wins at once, and not even a gun answers "
            "it. Every card that was played leaves the game."
        ),
    ),
    Rule(
        "C5",
        _(
            "A defender who wins keeps the piece, and the asker's turn is over. As a table option, the "
            "defender also takes the next turn."
        ),
        _("After a turn that was taken like this, play goes to the defender's left."),
    ),
)
_ACTION_CARDS = (
    Rule(
        "C6",
        _(
            "Flag, on your turn: name just a colour, whether or not you hold any of it. That piece can "
            "still be fought for, or stolen by a parrot."
        ),
    ),
    Rule(
        "C7",
        _(
            "Voodoo doll, whenever you like: another player misses their next turn. It cannot be somebody "
            "who is in the middle of one."
        ),
        _("Missed turns add up. A turn that is seized, by a parrot or a duel, does not use one up."),
    ),
    Rule(
        "C8",
        _(
            "Parrot, on somebody else's turn: snatch a piece as it changes hands, and your own turn begins. "
            "A gun shoots a parrot down. Of several parrots, the last one wins."
        ),
        _(
            "When it is shot, the asker gets the piece and goes on, unless an earlier parrot is still "
            "flying. That gun leaves the game. A parrot must wait for a duel to end. Play goes to the left "
            "of whoever seized the turn."
        ),
    ),
    Rule(
        "C9",
        _(
            "With pirate cards, everybody has one face down. Turn it over, once, to do what its action card "
            "does. The coin pirate has no action, and is worth 1 coin at the end."
        ),
        _(
            "There are six: sword, gun, flag, voodoo doll, parrot and coin. The first two are not among the "
            "8 swords and 4 guns."
        ),
    ),
)
_END = (
    Rule(
        "C10",
        _(
            "When you have every piece of a map, lay it down: nobody can take it from you. Each piece is 1 "
            "coin. The game ends with the eleventh map, and the most coins wins."
        ),
        _("A tie is shared. The phone takes a finished map at any moment, whoever's turn it is."),
    ),
)

REFERENCE = (
    Chapter(_("A turn"), _TURNS),
    Chapter(_("Duels"), _DUELS),
    Chapter(_("Action cards and pirates"), _ACTION_CARDS),
    Chapter(_("Maps and the end"), _END),
)
