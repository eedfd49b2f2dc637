"""The two moves that are too open-ended for buttons: everybody's bids, and a large extra."""

from assistant.engine import to_json
from assistant.engine.i18n import _
from assistant.engine.ui import Answers, ChoiceField, EntryForm, NumberField, Section
from assistant.games.guilds.rules.bidding import BIDS, Bids
from assistant.games.guilds.rules.combat import MOST_EXTRA
from assistant.games.guilds.rules.combat_setup import Extra, Side
from assistant.games.guilds.rules.state import Phase, Sector


def entry(sector: Sector, seat: int, move_type: str) -> tuple[str, EntryForm] | None:
    if move_type == Bids.type and sector.phase is Phase.BID:
        return _("Bids for round {round}", round=sector.round), _bids(sector)
    if move_type == Extra.type:
        sides = [side for side in Side if Extra(side, 0).is_allowed(sector, seat)]
        return (_("An extra"), _extra(sides)) if sides else None
    return None


def _bids(sector: Sector) -> EntryForm:
    entered = dict(enumerate(sector.bids, 1))
    fields = {
        seat: NumberField(
            f"bid{seat}", _("{name}'s bid", name=sector.guild(seat).name), BIDS, entered.get(seat)
        )
        for seat in sector.playing
    }

    def read(answers: Answers) -> object:
        bids = {seat: field.read(answers) for seat, field in fields.items()}
        return to_json(Bids(tuple(bids.get(guild.seat, 0) for guild in sector.guilds)))

    sections = tuple(Section((field,), sector.guild(seat).name) for seat, field in fields.items())
    return EntryForm(
        sections, read, _("The highest goes first. You settle any tie next."), _("Set the order")
    )


def _extra(sides: list[Side]) -> EntryForm:
    choices = tuple((side.value, side.label.capitalize()) for side in sides)
    side = ChoiceField("side", _("For which side?"), choices, (sides[0],) if len(sides) == 1 else ())
    amount = NumberField("amount", _("How much?"), range(MOST_EXTRA + 1), keys=34)

    def read(answers: Answers) -> object:
        return to_json(Extra(Side(side.read(answers)), amount.read(answers)))

    return EntryForm((Section((side,)), Section((amount,))), read)
