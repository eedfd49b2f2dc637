"""The rules in our own words, numbered so that a refusal can cite one."""

from assistant.engine import Chapter, Rule
from assistant.engine.i18n import _

_TURNS = (
    Rule(
        "R1",
        _(
            "Two or more ships start at the dock, which is space 0. Everybody holds 6 cards. On your turn, "
            "draw one, then play one or dump one. If the deck runs out, make a new one from the used cards."
        ),
        _("The dock is always part of the harbour. A latecomer starts there."),
    ),
    Rule(
        "R2",
        _("Two players race a Duet: they hold 7 cards each, and leave out the 10 and 12 sail cards."),
        _("The Ship Race bonus is still 10."),
    ),
    Rule(
        "R3",
        _("Reach the island first, or sail past it, and you win there and then."),
        _("The others are placed by how far they got. A ship's score is its space, at most the island's."),
    ),
)
_SAILING = (
    Rule(
        "R4",
        _("You cannot sail until you have played Wind, and playing it is your whole turn."),
        _("Eternal Wind will do as your first Wind."),
    ),
    Rule("R5", _("A sail card takes you on as many spaces as its number.")),
    Rule(
        "R6",
        _("Stop on Extra Wind, and it blows you 5 further, even after a shark or in a Typhoon."),
        _("It works after a move of any kind, and again if those 5 end on more Extra Wind."),
    ),
    Rule(
        "R7",
        _(
            "If your own move ends on another ship's space outside the harbour, say Friend or Foe. Friends "
            "each choose a card to give the other. Foes each take one from the other, unseen."
        ),
        _("The bonus is a move of your own. Being pushed by an attack is not."),
    ),
)
_ATTACKS = (
    Rule(
        "R8",
        _(
            "You may attack even when you cannot sail. The ship that you attack must be out of the harbour, "
            "not under attack already, and not showing that attack's proof."
        ),
        _("A ship is under attack while it has Stop Wind, Pirates or a Typhoon, or a Seasick turn to miss."),
    ),
    Rule(
        "R9",
        _(
            "Stop Wind holds a ship still until Wind or Eternal Wind. Pirates hold it until Pirates Gone or "
            "Pirates Proof. A Typhoon lets it sail only with the 1 card, until Typhoon Gone or Typhoon "
            "Proof; a bigger card does not count as a 1."
        ),
    ),
    Rule(
        "R10",
        _(
            "Broken Mast sends a ship back to the last log float, or to the dock if there is none behind "
            "it. Its proof is Miracle Mast, and it has no save card."
        ),
        _("A ship that is on a float stays there. Either way, it can sail on its next turn."),
    ),
    Rule(
        "R11",
        _("A Shark chases a ship back 3. Its proof is Shark Proof, and it has no save card."),
        _("The dock is as far back as a ship can go."),
    ),
    Rule("R12", _("Seasick costs a player their next turn. No card stops it.")),
)
_DEFENCE = (
    Rule(
        "R13",
        _(
            "Attacked, with the right proof in your hand? Show it at once and call Ship Race! The attack is "
            "cancelled, the proof stays out, you draw a card and you sail 10. Play jumps to you, past "
            "anybody in between."
        ),
        _(
            "You then take a normal turn, or miss it if you owe one. With the bonus turn switched off, the "
            "player after you goes next, and what you owe waits for your next turn."
        ),
    ),
    Rule(
        "R14",
        _(
            "On your turn, the right save card or proof ends an attack. That is your turn, and you need no "
            "new Wind. A proof played like this, or before any attack, brings no bonus."
        ),
    ),
    Rule("R15", _("Once a proof is out, it guards your ship until the end of the race.")),
)
_OTHER = (
    Rule(
        "R16",
        _(
            "New Tide: change your whole hand for new cards, and miss your next turn. You may do it once a "
            "game."
        ),
        _(
            "It is all that you do that turn, and nobody can call Mayday on those cards. Missed turns add "
            "up, and being jumped by a bonus does not count as missing one."
        ),
    ),
    Rule(
        "R17",
        _(
            "Mayday: if somebody dumps the save card that you need, or the Wind that you are waiting for at "
            "the start, you may take it and play it out of turn. You miss your next turn."
        ),
        _("If several want it, it goes to the first whose Mayday is tapped."),
    ),
    Rule(
        "R18",
        _(
            "With the friendly rule, you may spend your turn playing a save card for somebody else. With the "
            "windy rule, everybody is dealt a Wind."
        ),
        _("A friend can give you your first Wind. A Wind that was dealt must still be played."),
    ),
)

REFERENCE = (
    Chapter(_("The race"), _TURNS),
    Chapter(_("Sailing"), _SAILING),
    Chapter(_("Attacks"), _ATTACKS),
    Chapter(_("Saves and proofs"), _DEFENCE),
    Chapter(_("Other moves"), _OTHER),
)
