"""Reads BoardGameGeek's XML of plays: one page, or several concatenated."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import ParseError

from defusedxml.ElementTree import DefusedXMLParser

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.transfer.formats import limits, text_values
from assistant.transfer.formats.dates import Dates, ask_for_missing
from assistant.transfer.formats.import_context import ImportContext, Problem, unreadable
from assistant.transfer.formats.records import Game, History, Person, PlayRecord, Seat, derived_id
from assistant.transfer.formats.scores import Scores
from assistant.transfer.formats.team_results import find_cooperative

_NOT_CONTENT = re.compile(r"<\?xml[^<>]{0,200}\?>|[\x00-\x08\x0b\x0c\x0e-\x1f]")
_ROOT = re.compile(r"<(!doctype\s+\w+|[a-z_][\w:.-]*)", re.IGNORECASE)


@dataclass(slots=True)
class _Entry:
    play: dict[str, str]
    item: dict[str, str] = field(default_factory=dict)
    players: list[dict[str, str]] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


class _Pages:
    """An XML parser target. It collects the plays without building a tree."""

    def __init__(self) -> None:
        self.entries: list[_Entry] = []
        self.totals: dict[str, int] = {}  # By user.
        self.path: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.path.append(tag)
        if len(self.path) > limits.DEPTH:
            raise limits.too_deep()
        match self.path[1:]:
            case ["plays"]:
                if re.fullmatch("[0-9]{1,9}", total := attributes.get("total", "")):
                    self.totals[attributes.get("username", "")] = int(total)
            case [_]:
                raise unreadable(
                    _("One of the joined pages is an error page, not plays. Save that page again.")
                )
            case [_, "play"]:
                self.entries.append(_Entry(attributes))
            case [_, "play", "item"]:
                self.entries[-1].item = attributes
            case [_, "play", "players", "player"]:
                self.entries[-1].players.append(attributes)

    def data(self, text: str) -> None:
        if self.path[2:] == ["play", "comments"]:
            self.entries[-1].comments.append(text)

    def end(self, tag: str) -> None:
        self.path.pop()


def read(text: str, context: ImportContext) -> History:
    pages = _parsed(text)
    reader = _Reader(pages.entries, context)
    found: dict[int, PlayRecord] = {}  # Pages that were saved on different days overlap.
    for number, entry in enumerate(context.with_progress(_("Reading"), pages.entries, len(pages.entries)), 1):
        with context.collecting_errors(_("play {number}", number=number)):
            if not re.fullmatch("[0-9]{1,18}", given := entry.play.get("id", "").strip()):
                raise Malformed("", _("It has no id."))
            found[int(given)] = reader.play(int(given), entry)
    if len(found) < (total := sum(pages.totals.values())):
        message = _(
            "This file holds {count} of {total} plays. Import the other pages for the rest.",
            count=len(found),
            total=total,
        )
        context.notices.append(Problem("file", message))
    ask_for_missing(context, reader.undated)
    plays = [found[number] for number in sorted(found)]
    find_cooperative(plays)
    return History(plays, list(reader.people.values()), list(reader.games.values()))


def _parsed(text: str) -> _Pages:
    root = found[1].lower() if (found := _ROOT.search(text)) else ""
    if root in ("div", "html", "error", "errors", "message") or root.endswith("html"):
        raise unreadable(_("This is a saved web page or error page, not BoardGameGeek's XML of plays."))
    if root.startswith("!"):
        raise unreadable(_("This XML has a DOCTYPE, which BoardGameGeek's plays never have. It is not read."))
    if root not in ("plays", ""):
        raise unreadable(
            _(
                "This XML is not a file of plays: it begins with {quoted}, not “plays”.",
                quoted=text_values.quoted(root),
            )
        )
    limits.check_count(text.count("<play "), limits.PLAYS, "plays")
    limits.check_count(text.count("<"), limits.CONTAINERS, "tags")
    pages = _Pages()
    parser = DefusedXMLParser(target=pages, forbid_dtd=True)
    try:
        for part in ("<pages>", _NOT_CONTENT.sub("", text)):
            parser.feed(part)
    except ParseError as error:
        why = str(error).partition(":")[0]
        raise unreadable(
            _("This XML is damaged or truncated ({why}).", why=why),
            _("line {first}", first=error.position[0]),
        ) from None
    if len(pages.path) > 1 or not root or not text.rstrip().endswith(">"):
        raise unreadable(_("This XML file is truncated: it stops before its end. Save it again."))
    return pages


class _Reader:
    def __init__(self, entries: list[_Entry], context: ImportContext) -> None:
        self.dates = Dates((entry.play.get("date", "") for entry in entries), context)
        typed = (player.get("score", "") for player in _players(entries))
        self.scores = Scores(typed, context, point_is_decimal=True)
        self.accounts: dict[str, set[str]] = defaultdict(set)
        for player in _players(entries):
            if account := text_values.fold(player.get("username", "")):
                self.accounts[text_values.fold(player.get("name", ""))].add(account)
        self.people: dict[tuple[str, str], Person] = {}
        self.games: dict[str, Game] = {}
        self.undated = 0

    def play(self, number: int, entry: _Entry) -> PlayRecord:
        if len(entry.players) > limits.SEATS:
            raise Malformed("", _("A play can have at most {seats} players.", seats=limits.SEATS))
        given, name = entry.play, text_values.game_name(entry.item.get("name"))
        moment = self.dates.moment(given.get("date", ""))
        self.undated += moment is None
        players, positions = entry.players, set()
        if all(re.fullmatch("[0-9]{1,3}", player.get("startposition", "")) for player in players):
            players = sorted(players, key=lambda player: int(player["startposition"]))
            positions = {int(player["startposition"]) for player in players}
        game = self.games.setdefault(text_values.fold(name), Game(name))
        game.bgg_id = game.bgg_id or text_values.whole_or_none(entry.item.get("objectid"), limits.BGG_ID)
        return PlayRecord(
            derived_id("bgg", str(number)),
            game,
            self.dates.day(moment),
            [self._seat(player) for player in players],
            quantity=text_values.whole(given.get("quantity"), "quantity", limits.QUANTITY) or 1,
            ignored=any(text_values.flag(given.get(mark), mark) for mark in ("incomplete", "nowinstats")),
            notes=text_values.text_of("".join(entry.comments), "comment"),
            location=text_values.line_of(given.get("location"), "location"),
            minutes=text_values.minutes(given.get("length")),
            seats_in_order=len(positions) == len(players) > 1,
        )

    def _seat(self, player: dict[str, str]) -> Seat:
        person, typed = self._person(player), player.get("score", "")
        won = bool(text_values.flag(player.get("win"), _("win flag")))
        name = person.name if person else text_values.ANONYMOUS
        role = text_values.line_of(player.get("color"), "colour")  # People also write factions there.
        return Seat(
            person, name, text_values.line_of(typed, "score"), self.scores.value(typed), won, role=role
        )

    def _person(self, player: dict[str, str]) -> Person | None:
        """Some plays omit the account, so a name that only one account uses is matched to that account."""
        name, account = text_values.fold(player.get("name", "")), text_values.fold(player.get("username", ""))
        if not account and (not name or name in text_values.NOBODY):
            return None
        if not account and len(self.accounts[name]) == 1:
            [account] = self.accounts[name]
        who = (account, "" if account else name)
        if who not in self.people:
            shown = text_values.player_name(player["name"] if name else player["username"])
            self.people[who] = Person(shown, f"bgg:{account[:60]}" if account else "")
        return self.people[who]


def _players(entries: list[_Entry]) -> Iterator[dict[str, str]]:
    return (player for entry in entries for player in entry.players)
