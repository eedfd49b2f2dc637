"""The rules in our own words, numbered so that a refusal can cite one."""

from assistant.engine import Chapter, Rule
from assistant.engine.i18n import _

_ABOUT = (
    Rule(
        "G0",
        _(
            "“Space Guilds” is our label. We have this game's cards and player aids, but not its title, "
            "rulebook or board. Whatever the aids leave open is marked below as our reading, and the "
            "scoring is a house rule. We do not know what things cost, what is bid, or what debris, the "
            "Ghost Ship and a ship's second damage band do."
        ),
        _(
            "Which number on a ship's card is which. A large ship has 3 mod slots, cargo 7, hull 8 and fire "
            "3 green, 2 red. A small one has 2 slots, cargo 3, hull 5 and fire 1/2 or 2/2. All board at "
            "1/1. We have the fire and boarding values of two fleets, and assume that the other four match. "
            "Your own edition can change every one."
        ),
    ),
)
_ROUND = (
    Rule(
        "G1",
        _("Every round begins with the guilds bidding for the order of their turns."),
        _(
            "2 to 6 guilds play, with three ships each. The highest bid goes first, and you settle ties "
            "among yourselves. The phone takes nothing for a bid."
        ),
    ),
    Rule(
        "G2",
        _(
            "On your turn, move and collect cards; then fight; then repair ships and buy mods; and last, "
            "discard down to your manifest limit. Scary Storm does 1 damage, Gem Gale 2 and Anti-Matter 3."
        ),
        _("A hazard hits the ship that drew it, and is not kept. Guilds begin with no cards."),
    ),
    Rule(
        "G3",
        _("A guild may keep only so many cards: its manifest limit."),
        _("The limit is the cargo of all its ships, with their mods. It is 13 at the start."),
    ),
    Rule(
        "G4",
        _(
            "There are five mods: Fore Gun (+1 green), Aft Gun (+1 red), Merc Bots (+1 boarding attack), "
            "Repel Bots (+1 boarding defence) and Cargo Space (+2 cargo)."
        ),
        _(
            "Each takes a slot, and a ship may have several of a kind. The supply is the 8 Cargo Spaces and "
            "7 of each other mod."
        ),
    ),
)
_COMBAT = (
    Rule(
        "G5",
        _(
            "To fire, a ship needs a clear line to the target, and the target in its green arc. Ships in the "
            "target's green zone fire as one attack, and those in its red zone as another. No ship is in two "
            "attacks in a turn."
        ),
        _("A boarding counts as that ship's attack."),
    ),
    Rule(
        "G6",
        _(
            "Add up the attackers' green values. The target defends with its green or red value, by zone, "
            "plus the green value of each ship of its guild that has it in its own green zone."
        ),
    ),
    Rule(
        "G7",
        _(
            "A ship can board one in the same hex. It is one against one, boarding attack against boarding "
            "defence, and several boarders try one after another."
        ),
    ),
    Rule(
        "G8",
        _("Whichever ship loses a boarding takes 1 damage."),
        _(
            "A tie goes to the defender. The spoils are taken before the damage, which can destroy a ship "
            "that has just been captured."
        ),
    ),
)
_DAMAGE = (
    Rule(
        "G9",
        _("An attacker who wins looks up the damage value in the table."),
        _(
            "That value is attack minus defence, and 0 or less fails. Ships alone never reach the high "
            "rows, so each side has an extra, for any cards or dice that you add."
        ),
    ),
    Rule(
        "G10",
        _(
            "Firing does 1 damage at 1–5, 3 at 6–10, 5 at 11–15 and 6 at 16–20, and from 21 it destroys the "
            "ship. Boarding wins 3 random cards at 1–5; those or a random mod off the ship at 6–10; and "
            "both at 11–15. From 16 it captures the ship with its mods, and cards to half its cargo, "
            "rounded down."
        ),
        _(
            "The boarder chooses at 6–10. The phone draws the mod, which goes on the boarding ship, or to "
            "the supply if that is full. Cargo includes mods. Boarding at 21 or more is the same as at "
            "16–20."
        ),
    ),
    Rule(
        "G11",
        _("Enough damage destroys a ship."),
        _(
            "It must pass the hull value, or with the table's option, reach it. The ship's mods go back to "
            "the supply. A guild with no ships takes no more turns, and scores 0."
        ),
    ),
    Rule(
        "G12",
        _("Cards, mods and ships can change hands."),
        _("Nobody gives more than they have. A captured ship fights and carries for its new guild at once."),
    ),
)
_END = (
    Rule(
        "G13",
        _(
            "A house rule, since we do not know how the game ends: stop when you agree to, or after a set "
            "number of rounds. Each guild scores the value of the cards in its manifest, and the highest "
            "wins."
        ),
        _(
            "Resource cards are worth their numbers, Jade 15, Ruby 20 and Diamond 25. Any other card is "
            "worth 0."
        ),
    ),
)

REFERENCE = (
    Chapter(_("What we know"), _ABOUT),
    Chapter(_("A round"), _ROUND),
    Chapter(_("Combat"), _COMBAT),
    Chapter(_("Damage"), _DAMAGE),
    Chapter(_("The end"), _END),
)
