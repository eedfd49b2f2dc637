"""Tokens for the bank: resources, generators and shields."""

from assistant.engine import house_notice
from assistant.engine.i18n import _
from assistant.engine.paper import Labels, PrintOrder, tokens
from assistant.engine.paper.tokens import Token
from assistant.games.saturn.edition import read_edition
from assistant.games.saturn.pieces import COLOURS, Device
from assistant.games.saturn.rules.scoring import MOST_CAPTAINS
from assistant.games.saturn.rules.seating import CARDS_OF_A_COLOUR, DEVICES_A_PLAYER
from assistant.games.saturn.screen.marks import DEVICE_ICONS

TOKEN = 15  # Millimetres, on plain paper. The whole bank then fits one page.
CAPTIONS = {Device.GENERATOR: (_("Generator"), _("Makes 1")), Device.SHIELD: (_("Shield"),)}


def draw(order: PrintOrder) -> Labels:
    edition, bank = read_edition(order.edition), []
    for colour in COLOURS:
        icon = edition.icon(colour)
        bank += [Token((icon,), (edition.name(colour),), icon.removeprefix("cargo-"))] * CARDS_OF_A_COLOUR
    for device in Device:
        for icon in map(edition.icon, COLOURS):
            kind = f"{icon.removeprefix('cargo-')} heavy"
            token = Token((DEVICE_ICONS[device], icon), CAPTIONS[device], kind)
            bank += [token] * DEVICES_A_PLAYER * MOST_CAPTAINS
    advice = _(
        "Stick them on card. Each captain brings {devices_a_player} generators and shields of each colour.",
        devices_a_player=DEVICES_A_PLAYER,
    )
    return tokens.labels(bank, tokens.side_for(order, TOKEN), house_notice(order.edition), advice)
