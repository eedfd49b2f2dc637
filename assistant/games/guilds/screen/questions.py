"""The keys with which a player confirms a ship's card, or says that a price is fixed."""

from dataclasses import dataclass
from typing import ClassVar

from assistant.engine import to_json
from assistant.engine.i18n import _
from assistant.engine.ui import Key, KeyRow, Prompt, answer_key, form_key
from assistant.games.guilds.edition import REPAIR, SHIP_FIELDS
from assistant.games.guilds.pieces import Mod, Size, cards_in_words, cards_of
from assistant.games.guilds.rules.state import Sector


@dataclass(frozen=True, kw_only=True)
class Reading(KeyRow):
    """A ship's numbers with their labels, shown among the keys."""

    template: ClassVar[str] = "guilds/reading.html"
    figures: tuple[tuple[str, int], ...]


def question(sector: Sector, seat: int, path: str) -> Prompt:
    """Our numbers come from real cards, so checking them is quicker than typing eight of them."""
    size = Size(path.removeprefix("sizes."))
    ours, name = sector.edition.of_size(size), cards_of(sector.guild(seat).fleet)[size].name
    reading = Reading((), figures=tuple((it.label, getattr(ours, it.name)) for it in SHIP_FIELDS))
    yes = answer_key(Key("answer-yes", _("They match"), style="primary"), seat, path, to_json(ours))
    return Prompt(
        _("Is this what {name}'s card says?", name=name),
        _("It is our reading, and counts for every fleet."),
        [reading, KeyRow((form_key(seat, path, _("Change them…")), yes))],
    )


def fixed_price(sector: Sector) -> list[KeyRow]:
    """An optional key, just after a payment. Nothing that we have says whether prices are fixed."""
    if not (bought := sector.purchase) or bought.price is None:
        return []
    what = _("Repairing 1 damage") if bought.item == REPAIR else Mod(bought.item).printed
    key = Key(
        "answer-price",
        _("{what} always costs {cards}", what=what, cards=cards_in_words(bought.price)),
        style="plain",
    )
    return [KeyRow((answer_key(key, sector.mover.seat, f"prices.{bought.item}", bought.price),))]
