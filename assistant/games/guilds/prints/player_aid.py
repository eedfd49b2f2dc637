"""The player aid."""

from assistant.engine import Document, house_notice
from assistant.engine.i18n import _, format_lazy
from assistant.engine.paper import PrintOrder
from assistant.engine.paper.player_aid import Cell, Panel, PlayerAid, panel, point, step, table
from assistant.engine.words import comma_list
from assistant.games.guilds.edition import REPAIR, Edition, read_edition
from assistant.games.guilds.pieces import GEMS, HAZARD_DAMAGE, MOD_EFFECTS, Mod, Size, cards_in_words
from assistant.games.guilds.rules.damage import LOSER_DAMAGE, PLUNDER, TABLE, Prize
from assistant.games.guilds.screen.ships import HULL_ICONS, VALUES

COLOUR = "256b38"
ASSUMED = _("The ships' values are our reading of the cards")
HAZARDS = comma_list(format_lazy("{} {}", card.printed, damage) for card, damage in HAZARD_DAMAGE.items())
PRIZES = {
    Prize.CARDS: _("{plunder} random cards", plunder=PLUNDER),
    Prize.CARDS_OR_MOD: _("{plunder} cards or a random mod", plunder=PLUNDER),
    Prize.CARDS_AND_MOD: _("{plunder} cards and a random mod", plunder=PLUNDER),
    Prize.SHIP: _("The ship, and half its cargo in cards"),
}
OUTCOMES = tuple(
    (
        line.values,
        _("{damage} damage", damage=line.damage) if line.damage else _("Destroyed"),
        PRIZES[line.prize],
    )
    for line in TABLE
)

_COMBAT = panel(
    _("Combat: attack less defence"),
    point(
        "green-arc",
        _("To fire,"),
        _(
            "have a clear line and the target in your green arc. Ships in the same zone of the target add"
            " their green values."
        ),
    ),
    point(
        "red-arc",
        _("The target defends"),
        _(
            "with its green or red value, by zone, plus the green of each ship of its guild that has it "
            "in its green zone."
        ),
    ),
    point(
        "cutlass",
        _("To board,"),
        _(
            "share its hex: one ship's attack against one's defence. The loser takes {loser_damage} damage, "
            "after any spoils.",
            loser_damage=LOSER_DAMAGE,
        ),
    ),
    point("plus", _("Add any extras."), _("At 0 or less, the attack fails.")),
)
_OUTCOMES = table(
    _("The damage table"),
    (4.6, 6.4, 11),
    (_("Value"), _("Firing"), _("Boarding wins")),
    *((Cell(lead=values), damage, prize) for values, damage, prize in OUTCOMES),
)
_GEMS = comma_list(format_lazy("{} {}", name, value) for value, name in GEMS.items())
_END = panel(
    _("The end: our house rule"),
    point("finish", _("Stop"), _("when you agree to, or after a set number of rounds.")),
    point(
        "points",
        _("The richest manifest wins."),
        _("Cards are worth their numbers: {gems}. A guild with no ships scores 0.", gems=_GEMS),
    ),
)


def notice(document: Document) -> str:
    return house_notice(document) or (ASSUMED if read_edition(document).missing else "")


def aid(order: PrintOrder) -> PlayerAid:
    edition = read_edition(order.edition)
    panels = (_round(edition), _COMBAT, _END, _OUTCOMES, _ships(edition), _mods(edition))
    note = _("From the aids, and our reading of them")
    return PlayerAid("guilds", _("Space Guilds"), note, panels, COLOUR, notice(order.edition))


def _round(edition: Edition) -> Panel:
    cards = edition.prices.get(REPAIR)
    price = "" if cards is None else _("A repair is {cards} for 1 damage.", cards=cards_in_words(cards))
    return panel(
        _("A round"),
        point("tool-first", _("Bid for the order."), _("Then, in turn:")),
        step(1, _("Move and collect."), _("Hazards do damage: {hazards}.", hazards=HAZARDS)),
        step(2, _("Fight."), _("Each ship attacks once.")),
        step(3, _("Repair, and buy mods."), price),
        step(
            4,
            _("Discard"),
            _(
                "down to your ships' cargo, which is {starting_limit} at the start.",
                starting_limit=edition.starting_limit,
            ),
        ),
    )


def _ships(edition: Edition) -> Panel:
    ships = [edition.of_size(size) for size in Size]
    rows: list[tuple[str | Cell, ...]] = [
        (Cell(label, icons=(icon,)), *(str(getattr(ship, name)) for ship in ships))
        for name, icon, label in VALUES
    ]
    band = [point("", _("Second band:"), edition.band_note)] if edition.band_note else []
    return table(
        _("The ships"),
        (3.9, 1, 1, 1),
        (),
        (Cell(_("Large, and two small")), *(Cell(icons=(HULL_ICONS[size],)) for size in Size)),
        *rows,
        (_("Mod slots"), *(str(ship.slots) for ship in ships)),
        (_("Second band from"), *(str(ship.second_band) for ship in ships)),
        (_("Destroyed past"), *(str(ship.hull) for ship in ships)),
    ).adding(*band)


def _mods(edition: Edition) -> Panel:
    return table(
        _("Mods, and their price in cards"),
        (10, 11, 2.6),
        (),
        *(
            (Cell(lead=mod.printed, icons=(mod.icon,)), MOD_EFFECTS[mod], str(edition.prices.get(mod, "?")))
            for mod in Mod
        ),
    )
