"""Tokens for mods and damage, sized to fit the bays on the guild sheet."""

from math import floor

from assistant.engine import house_notice
from assistant.engine.i18n import _, join
from assistant.engine.paper import Labels, PrintOrder, tokens
from assistant.engine.paper.tokens import Token
from assistant.games.guilds.edition import Edition, read_edition
from assistant.games.guilds.pieces import MOD_EFFECTS, MODS_IN_BOX, Mod, Size

# In millimetres
TOKEN = 20  # On plain paper.
CLEARANCE = 1  # How much larger than a token its bay is.
BAYS = 91.5  # The width of a ship's bays together, on A4.

DAMAGE_TOKENS = {1: 18, 3: 12, 5: 6}  # The box has these values. How many of each is our choice.
MOD_TONES = {Mod.FORE_GUN: "green", Mod.AFT_GUN: "red", Mod.CARGO_SPACE: "yellow"}
SHORT_EFFECTS = {Mod.MERC_BOTS: _("+1 attack"), Mod.REPEL_BOTS: _("+1 defence")}


def draw(order: PrintOrder) -> Labels:
    mods = [_mod_token(mod) for mod, count in MODS_IN_BOX.items() for _ in range(count)]
    damage = [
        Token(("sights",), (_("Damage"),), "orange", str(value), "b85d0d")
        for value, count in DAMAGE_TOKENS.items()
        for __ in range(count)
    ]
    advice = _("Stick them on card. These are all the mods. The number of damage tokens is ours.")
    side = token_side(read_edition(order.edition), order)
    return tokens.labels(mods + damage, side, house_notice(order.edition), advice)


def _mod_token(mod: Mod) -> Token:
    effect = SHORT_EFFECTS.get(mod, MOD_EFFECTS[mod])
    return Token((mod.icon,), (join("\n", (mod.printed, effect)), mod.printed), MOD_TONES.get(mod, "blue"))


def token_side(edition: Edition, order: PrintOrder) -> float:
    slots = max(1, *(edition.of_size(size).slots for size in Size))
    return tokens.side_for(order, TOKEN, min(tokens.LARGEST, floor((BAYS / slots - 2 * CLEARANCE) * 10) / 10))
