"""The moves that are too open-ended for buttons: a trade between captains, sabotage, and a new anomaly."""

from dataclasses import replace

from assistant.engine import Malformed, to_json
from assistant.engine.i18n import _
from assistant.engine.ui import Answers, ChoiceField, EntryForm, IconChoice, IconsField, NumberField, Section
from assistant.games.saturn.edition_forms import anomaly_form
from assistant.games.saturn.pieces import COLOURS, Cards, Stock
from assistant.games.saturn.rules import anomalies, spend, trade
from assistant.games.saturn.rules.state import Race, Step
from assistant.games.saturn.screen.confirmations import ask_before_offering
from assistant.games.saturn.screen.marks import CREW


def entry(race: Race, seat: int, move_type: str) -> tuple[str, EntryForm] | None:
    if move_type == anomalies.Face.type and race.now in anomalies.Face.steps and seat == race.awaited.seat:
        return _("An unusual anomaly"), _new_anomaly(race)
    if seat != race.mover.seat or not race.rivals(race.mover):
        return None
    if move_type == trade.Offer.type and race.now is Step.TRADE:
        return _("Trade with a neighbour"), _offer(race)
    if move_type == spend.Sabotage.type and race.now in spend.Sabotage.steps:
        return _("Sabotage"), _sabotage(race)
    return None


def _new_anomaly(race: Race) -> EntryForm:
    form = anomaly_form(race.edition)
    return replace(
        form, read=lambda answers: {"card": form.read(answers), "new": True}, verb=_("Save and face it")
    )


def _whom(race: Race, label: str) -> ChoiceField:
    rivals = tuple((str(rival.seat), rival.name) for rival in race.rivals(race.mover))
    return ChoiceField("whom", label, rivals, (rivals[0][0],) if len(rivals) == 1 else ())


def _sabotage(race: Race) -> EntryForm:
    captain, price = race.mover, spend.SABOTAGE_PRICE
    whom, suggested = _whom(race, _("Who faces an anomaly?")), trade.least_needed(race, captain, price)
    amounts = {
        colour: NumberField(
            colour,
            _("{name} to pay", name=race.edition.name(colour)),
            range(min(held, price) + 1),
            suggested[colour],
        )
        for colour, held in captain.hand
    }

    def read(answers: Answers) -> object:
        cards = Cards(**{colour.value: amount.read(answers) for colour, amount in amounts.items()})
        if cards.total != price:
            raise Malformed(
                "", _("Pay {price} resources in all, not {total}.", price=price, total=cards.total)
            )
        return to_json(spend.Sabotage(int(whom.read(answers)), cards))

    hint = _(
        "It costs any {price} resources. Those marked are the ones that your next journey can best spare.",
        price=price,
    )
    return EntryForm((Section((whom,)), Section(tuple(amounts.values()))), read, hint, _("Sabotage"))


class _Side:
    """One side of a trade. Every row is built from the four colours' icons, and the first also takes crew."""

    def __init__(self, race: Race, name: str, label: str) -> None:
        self.colours = {race.edition.icon(colour): colour for colour in COLOURS}
        keys = tuple(IconChoice(icon, race.edition.name(colour)) for icon, colour in self.colours.items())
        self.goods = IconsField(name, label, (*keys, IconChoice(CREW, _("Crew"))))
        self.generators = IconsField(f"{name}-generators", label, keys)
        self.shields = IconsField(f"{name}-shields", label, keys)

    def read(self, answers: Answers) -> Stock:
        goods, generators, shields = (
            row.read(answers)[1] for row in (self.goods, self.generators, self.shields)
        )
        return Stock(self._cards(goods), goods.count(CREW), self._cards(generators), self._cards(shields))

    def _cards(self, icons: list[str]) -> Cards:
        return Cards.counting(self.colours[icon] for icon in icons if icon != CREW)


def _offer(race: Race) -> EntryForm:
    whom = _whom(race, _("Who is on the space next to you?"))
    give, get = _Side(race, "give", _("You give")), _Side(race, "get", _("You get"))

    def read(answers: Answers) -> object:
        offer = trade.Offer(int(whom.read(answers)), give.read(answers), get.read(answers))
        ask_before_offering(race, offer)
        return to_json(offer)

    sections = (
        Section((give.goods, get.goods), _("Resources and crew")),
        Section((give.generators, get.generators), _("Generators")),
        Section((give.shields, get.shields), _("Shields")),
    )
    hand = race.edition.words(Stock(race.mover.hand, race.mover.crew))
    return EntryForm(
        (*sections, Section((whom,))), read, _("You have {hand}.", hand=hand), _("Make the offer")
    )
