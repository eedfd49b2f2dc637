"""A tap that is probably a slip opens a question, whose answer sends it. An ordinary one is sent at once."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from uuid import uuid4

import pytest

from assistant.tables.setup import start_table
from tests.tables.tapping import tap

FOUR = ["Ana", "Ben", "Cy", "Di"]
LINES = ("investment", "bonus", "goods", "points")


@dataclass
class Element:
    tag: str
    attrs: dict
    dialog: str | None  # The id of the innermost one that holds it.
    text: str = ""


@dataclass
class Phone(HTMLParser):
    """Taps the page's own controls, as a browser with no scripts would."""

    client: object
    table: object
    elements: list = field(default_factory=list)
    question: str | None = None

    def open(self, rest=""):
        return self.read(self.client.get(f"/t/{self.table.id}/{rest}"))

    def read(self, response):
        HTMLParser.__init__(self)
        self.elements, self.open_elements, self.question = [], [], None
        self.feed(response.text)
        return self

    def handle_starttag(self, tag, attrs):
        dialogs = [each.attrs["id"] for each in self.open_elements if each.tag == "dialog"]
        self.elements.append(Element(tag, dict(attrs), dialogs[-1] if dialogs else None))
        if tag in ("a", "button", "dialog", "p", "h2"):
            self.open_elements.append(self.elements[-1])

    def handle_endtag(self, tag):
        if self.open_elements and self.open_elements[-1].tag == tag:
            self.open_elements.pop()

    def handle_data(self, data):
        for each in self.open_elements:
            each.text += data

    def tap(self, name):
        [control] = [
            each
            for each in self.elements
            if each.tag in ("a", "button") and name in (each.text.strip(), each.attrs.get("aria-label"))
            if each.dialog in ((self.question,) if self.question else (None, "menu"))
        ]
        if control.tag == "a":
            self.question = control.attrs["href"].removeprefix("#")
            return self
        fields = [
            each.attrs for each in self.elements if each.tag == "input" and each.attrs.get("form") == "tap"
        ]
        return self.post({each["name"]: each["value"] for each in (*fields, control.attrs)})

    def post(self, fields):
        return self.read(
            self.client.post(f"/t/{self.table.id}/act", fields | {"id": uuid4().hex}, follow=True)
        )

    @property
    def asked(self):
        return "".join(
            each.text
            for each in self.elements
            if each.tag == "p" and each.dialog and each.dialog == self.question
        )

    @property
    def words(self):
        return " ".join(each.text for each in self.elements)

    @property
    def last_action(self):
        return self.table.actions.latest("number").type


@pytest.fixture
def start(group, host):
    def started(game, mode="track", players=FOUR[:2], **options):
        return Phone(host, start_table(group, game, mode, players, {"seed": 7} | options)[0])

    return started


def put(table, seat, **values):
    for name, value in values.items():
        tap(table, "correct", seat, field=name, value=value)


def fill(table, seats, fields, value=3):
    for seat in seats:
        for name in fields:
            tap(table, "score", seat, field=name, value=value)


def test_finishing_with_11_of_16_boxes_empty_asks(start):
    ana = start("voyage", "score", FOUR)
    fill(ana.table, [1], LINES)
    fill(ana.table, [2], LINES[:1])
    assert "11 boxes are still empty. The game will end" in ana.open().tap("Finish game").asked
    assert ana.last_action == "score"
    assert "Ana wins with 12" in ana.tap("Finish anyway").words


@pytest.mark.parametrize(
    ("game", "options", "entries", "label", "said"),
    [
        ("scorepad", {}, {"total": [1, 2]}, "Finish game", "1 box is still empty."),
        ("scorepad", {"pad": "wingspan"}, {"birds": [1, 2]}, "Finish game", "16 boxes are still empty."),
        ("scorepad", {"pad": "rounds"}, {"1": [1, 2, 3], "2": [1]}, "Finish", "2 boxes are still empty."),
        ("scorepad", {"pad": "rounds"}, {"1": [1, 2], "2": [1, 2, 3]}, "Finish", "1 box is still empty."),
        ("scorepad", {"pad": "rounds", "rounds": 4}, {"1": [1, 2, 3]}, "Finish", "Only 1 of 4 rounds is in."),
        ("scorepad", {"pad": "hearts"}, {"1": [1, 2, 3]}, "Finish", "Nobody has reached 100."),
        ("scorepad", {"pad": "catan"}, {"total": [1]}, "Finish game", "Nobody has reached 10."),
        ("carrrds", {}, {"red": [1]}, "Finish game", "Nobody has 10 of the 11 maps yet."),
        ("guilds", {}, {"manifest": [1]}, "Finish game", "2 boxes are still empty."),
        ("saturn", {}, {"journeys": [1]}, "Finish game", "5 boxes are still empty."),
        ("shiprace", {}, {"space": [1]}, "Finish game", "2 boxes are still empty."),
    ],
)
def test_finishing_any_unfinished_pad_asks(start, game, options, entries, label, said):
    ana = start(game, "score", FOUR[:3], **options)
    for name, seats in entries.items():
        fill(ana.table, seats, [name], 1)
    assert said in ana.open().tap(label).asked
    assert ana.tap("Finish anyway").last_action == "finish"


@pytest.mark.parametrize(
    ("game", "options", "fields", "label"),
    [
        ("voyage", {}, LINES, "Finish game"),
        ("scorepad", {}, ["total"], "Finish game"),
        (
            "scorepad",
            {"pad": "wingspan"},
            ["birds", "bonus", "goals", "eggs", "cached", "tucked"],
            "Finish game",
        ),
        ("scorepad", {"pad": "rounds"}, ["1", "2"], "Finish"),
        ("scorepad", {"pad": "tally"}, ["total"], "Finish game"),
        ("scorepad", {"pad": "catan"}, ["total"], "Finish game"),
        ("shiprace", {}, ["space"], "Finish game"),
    ],
)
def test_a_full_pad_finishes_in_one_tap(start, game, options, fields, label):
    ana = start(game, "score", **options)
    fill(ana.table, [1, 2], fields, 10)
    assert ana.open().tap(label).last_action == "finish"


def test_a_game_that_beat_the_players_finishes_in_one_tap_with_no_score(start):
    ana = start("scorepad", "score", pad="hanabi")
    assert ana.open().tap("We lost").tap("Finish game").last_action == "finish"


def test_leaving_asks_and_a_name_stays_text(start):
    ana = start("voyage", players=["Ana", "<b>Ben</b>"])
    assert "The game will go on without them" in ana.open("players").tap("<b>Ben</b> leaves").asked
    assert "Is <b>Ben</b> leaving?" in ana.words
    assert not ana.table.actions.exists()
    assert ana.tap("Leave the game").last_action == "leave"
    assert ana.table.actions.get().seat == 2


def test_switching_to_score_only_asks(start):
    ana = start("voyage")
    assert "Only the scores so far are kept." in ana.open().tap("Switch to Score only").asked
    assert ana.tap("Switch").last_action == "switch_mode"


@pytest.fixture
def captain(start):
    """Ana is about to trade. Each has 5 crew."""
    ana = start("saturn")
    tap(ana.table, "draw_tokens", 1)
    tap(ana.table, "first", 1, captain=1)
    put(ana.table, 1, step="trade")
    return ana


def offer(ana, give=0, get=0):
    inputs = [each.attrs for each in ana.open("move?seat=1&type=offer").elements if each.tag == "input"]
    form = {each["name"]: each.get("value") or "" for each in inputs if "name" in each}
    return ana.post(form | {"entry.give": "astronaut " * give, "entry.get": "astronaut " * get})


def test_offering_all_ones_crew_asks(captain):
    assert "You would have no crew left, and would crash." in offer(captain, give=5).words
    assert captain.last_action == "correct"
    assert captain.tap("Offer all my crew anyway").last_action == "offer"
    assert "Ana offers 5 crew" in captain.open("?seat=2").words


@pytest.mark.parametrize(("give", "get"), [(4, 0), (5, 1)])
def test_a_trade_that_leaves_some_crew_does_not_ask(captain, give, get):
    assert offer(captain, give, get).last_action == "offer"
    assert captain.open("?seat=2").tap("Accept").last_action == "accept"


def test_a_program_may_offer_all_its_crew_unasked(captain):
    tap(captain.table, "offer", 1, partner=2, give={"crew": 5})
    assert captain.last_action == "offer"


def test_accepting_the_loss_of_all_ones_crew_asks(captain):
    assert "would crash" in offer(captain, get=5).open("?seat=2").tap("Accept").asked
    assert captain.tap("Accept anyway").last_action == "accept"


def test_agreeing_to_share_asks(captain):
    for seat in (1, 2):
        put(captain.table, seat, ring="saturn")
    assert "Ben and Ana will share first place." in captain.open("?seat=turn").tap("Agree to share").asked
    assert captain.tap("Share first place").last_action == "share_win"


def test_ending_play_between_rounds_asks(start):
    ana = start("guilds")
    put(ana.table, 1, round=2)
    assert "Every guild will show its cards" in ana.open("?seat=1").tap("End play").asked
    assert ana.tap("Count the manifests").last_action == "end_play"


def test_that_is_all_asks_only_while_cards_are_uncounted(start):
    ana = start("guilds")
    for seat, cards in ((1, 3), (2, 1)):
        put(ana.table, seat, cards=cards)
    tap(ana.table, "end_play")
    for seat in (1, 2):
        tap(ana.table, "show_card", seat, value=7)
    said = "Ana holds 3 cards, and has entered 1. The manifest will be worth 7."
    assert ana.open("?seat=1").tap("That is all").asked == said
    assert ana.tap("Score it as it is").last_action == "close_manifest"
    assert "share the win" in ana.open("?seat=2").tap("That is all").words
