"""The values that a group enters from its own box, and their forms."""

from collections.abc import Iterator
from functools import partial

from assistant.engine import Document, EditionValue, ListedComponents, Malformed
from assistant.engine.i18n import _, lowercase
from assistant.engine.ui import EntryForm, NumberField, TextField
from assistant.games.guilds.edition import (
    HOUSE,
    PRICED,
    PRICES,
    REPAIR,
    SHIP_FIELDS,
    Edition,
    Values,
    read_edition,
)
from assistant.games.guilds.pieces import SHIP_CARDS, Mod, Size, cards_in_words, cards_of

SHIP_SUMMARY = _(
    "slots {slots}, cargo {cargo}, hull {hull}, second band from {second_band}, "
    "fire {green}/{red}, boarding {attack}/{defence}"
)


class GuildsComponents(ListedComponents):
    house = HOUSE

    def check_values(self, document: Document) -> Edition:
        return read_edition(document)

    def values(self, document: Document) -> Iterator[EditionValue]:
        edition = read_edition(document)
        for size in Size:
            title, form = (
                _("The {ship}", ship=lowercase(size.words)),
                partial(_size_form, size, edition.of_size(size)),
            )
            yield EditionValue(
                f"sizes.{size}", title, form, SHIP_SUMMARY.format_map, chapter=_("Every fleet")
            )
        for item in PRICED:
            yield EditionValue(
                f"prices.{item}",
                _("The price of repairing 1 damage")
                if item == REPAIR
                else _("The price of {mod}", mod=Mod(item).printed),
                NumberField("price", _("How many cards does it cost?"), PRICES),
                cards_in_words,
                chapter=_("Prices"),
                hint=_("If the number of cards varies, leave this out. The table then asks each time."),
                is_optional=True,
            )
        yield EditionValue(
            "band_note",
            _("The second band's note"),
            TextField("note", _("What does the second damage band do?")),
            chapter=_("Damage"),
            hint=_("It is shown on ships in that band, and changes no sum."),
            is_optional=True,
        )
        for card in SHIP_CARDS.values():
            yield EditionValue(
                f"ships.{card.id}",
                card.name,
                partial(_ship_form, _("These count for this ship alone."), edition.of_ship(card)),
                SHIP_SUMMARY.format_map,
                chapter=_("Ships unlike the others of their size"),
                is_optional=True,
            )


def _size_form(size: Size, default: Values, known: Document | None) -> EntryForm:
    hint = _("These count for {name} and its like in every fleet.", name=cards_of(1)[size].name)
    if known:
        return _ship_form(hint, default, known)
    # The form starts with our numbers, which must not become the box's by a stray tap on Save.
    form = _ship_form(_("{hint} They are our reading: check them against a card.", hint=hint), default, None)
    return form.confirming(
        _("They match my card"), lambda given: _("Nothing is changed.") if given == vars(default) else ""
    )


def _ship_form(hint: str, default: Values, known: Document | None) -> EntryForm:
    return EntryForm.for_object(SHIP_FIELDS, known or vars(default), hint).cleaned_by(_clean_ship)


def _clean_ship(ship: Document) -> Document:
    if ship["second_band"] > ship["hull"]:
        raise Malformed(_("Second band begins at"), _("Must be at most the hull, {hull}.", hull=ship["hull"]))
    return ship
