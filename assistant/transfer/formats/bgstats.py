"""Reads and writes the BG Stats app's JSON export."""

import datetime
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from uuid import UUID

from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.engine.sums import show
from assistant.transfer.formats import limits, text_values
from assistant.transfer.formats.dates import Dates, ask_for_missing
from assistant.transfer.formats.import_context import ImportContext
from assistant.transfer.formats.records import Game, History, Person, PlayRecord, Seat, derived_id
from assistant.transfer.formats.scores import Exact, Scores, is_plain
from assistant.transfer.formats.team_results import find_cooperative

OURS = "tableside"  # An extra key on each play, for data that the format has no field for.
LONG_AGO = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)

# A play's scoringSetting overrules its game's flags. These values are inferred from real files, and any
# other leaves it to the game.
LOWEST_WINS_BY_SETTING = {"1": False, "2": True}
COOPERATIVE_BY_SETTING = {"1": False, "2": False, "3": False, "4": True, "5": True, "6": True}


def read(document: dict[str, Any], context: ImportContext) -> History:
    limits.check_count(len(document["plays"]), limits.PLAYS, "plays")
    reader = _Reader(document, context)
    found: dict[UUID, tuple[datetime.datetime, PlayRecord]] = {}
    plays = document["plays"]
    for number, entry in enumerate(context.with_progress(_("Reading"), plays, len(plays)), 1):
        with context.collecting_errors(_("play {number}", number=number)):
            began, play = reader.play(entry)
            if play.id not in found or (play.modified or LONG_AGO) > (found[play.id][1].modified or LONG_AGO):
                found[play.id] = began, play
    ask_for_missing(context, reader.undated)
    in_order = [play for _, play in sorted(found.values(), key=lambda pair: pair[0])]
    find_cooperative([play for play in in_order if play.id not in reader.stated], reader.contested)
    return History(in_order, reader.everybody(), [game for game, _ in reader.games.values()])


class _Reader:
    """Players and games are parsed on first use, so a bad one that no play uses cannot stop an import."""

    def __init__(self, document: dict[str, Any], context: ImportContext) -> None:
        self.entries = {
            part: {_reference(entry.get("id")): entry for entry in _objects(document.get(part))}
            for part in ("players", "games", "locations")
        }
        plays = _objects(document["plays"])
        stamps = (str(play.get(key) or "") for play in plays for key in ("playDate", "modificationDate"))
        self.dates = Dates(stamps, context)
        typed = (_typed(seat) for play in plays for seat in _objects(play.get("playerScores")))
        self.scores = Scores(typed, context, point_is_decimal=True)
        self.people: dict[str, Person | None] = {}
        self.games: dict[str, tuple[Game, bool]] = {}
        self.undated = 0
        self.stated: set[UUID] = set()  # Plays of our own export, which says whether each is co-operative.
        self.contested: set[Game] = set()  # Games with a play that is set to highest or lowest wins.

    def everybody(self) -> list[Person]:
        """The people, in file order. Those with no plays are included, so no namesake is matched to them."""
        for reference, entry in self.entries["players"].items():
            if reference not in self.people and (key := _key(entry)):
                self.people[reference] = Person("", key)
        return [person for reference in self.entries["players"] if (person := self.people.get(reference))]

    def play(self, entry: Any) -> tuple[datetime.datetime, PlayRecord]:
        if not isinstance(entry, dict):
            raise Malformed("", _("A play must be an object."))
        ours = entry[OURS] if isinstance(entry.get(OURS), dict) else {}
        game, cooperative = self._game(entry.get("gameRefId"))
        setting = _reference(entry.get("scoringSetting"))
        if setting in LOWEST_WINS_BY_SETTING:
            self.contested.add(game)
        began = None if ours.get("undated") else self.dates.moment(str(entry.get("playDate") or ""))
        modified = self.dates.moment(str(entry.get("modificationDate") or ""))
        self.undated += began is None
        place = self.entries["locations"].get(_reference(entry.get("locationRefId")), {})
        play = PlayRecord(
            _play_id(entry),
            game,
            self.dates.day(began),
            self._seats(entry),
            modified=modified.replace(tzinfo=datetime.UTC) if modified else LONG_AGO,
            quantity=text_values.whole(ours.get("quantity"), "quantity", limits.QUANTITY) or 1,
            lowest_wins=bool(ours.get("lowestWins", LOWEST_WINS_BY_SETTING.get(setting, game.lowest_wins))),
            cooperative=bool(ours.get("cooperative", COOPERATIVE_BY_SETTING.get(setting, cooperative))),
            ignored=bool(text_values.flag(entry.get("ignored"), _("ignored flag"))),
            notes=text_values.text_of(entry.get("comments"), "comment"),
            location=text_values.line_of(place.get("name"), "location"),
            minutes=text_values.minutes(entry.get("durationMin")),
            board=text_values.line_of(entry.get("board"), "board"),
            expansions=self._expansions(entry),
            # Our earlier exports numbered the seats of every play, whether or not the order was known.
            seats_in_order=ours.get("seatsInOrder") is True if ours else _has_seat_order(entry),
        )
        if "cooperative" in ours:
            self.stated.add(play.id)
        return (began.replace(tzinfo=None) if began else datetime.datetime.min), play

    def _seats(self, play: dict[str, Any]) -> list[Seat]:
        given = play.get("playerScores") or []
        if len(entries := _objects(given)) > limits.SEATS or entries != given:
            raise Malformed(
                "", _("playerScores must be a list of at most {seats} objects.", seats=limits.SEATS)
            )
        if all(type(entry.get("seatOrder")) is int and entry["seatOrder"] > 0 for entry in entries):
            entries.sort(key=lambda entry: entry["seatOrder"])
        has_teams = text_values.flag(play.get("usesTeams"), _("usesTeams flag"))
        seats = []
        for entry in entries:
            person, typed = self._person(entry.get("playerRefId")), _typed(entry)
            seat = Seat(
                person,
                person.name if person else self._guest_name(entry),
                text_values.line_of(typed, "score"),
                self.scores.value(typed),
                bool(text_values.flag(entry.get("winner"), _("winner flag"))),
                text_values.whole(entry.get("rank"), "rank", limits.SEATS),
                text_values.line_of(entry.get("team"), "team") if has_teams else "",
                role=text_values.line_of(entry.get("role"), "role"),
            )
            seats.append(seat)
        return seats

    def _expansions(self, play: dict[str, Any]) -> list[dict[str, Any]]:
        """They are among the file's games, but become titles only if they have plays of their own."""
        used = dict.fromkeys(_reference(one.get("gameRefId")) for one in _objects(play.get("expansionPlays")))
        if len(used) > limits.EXPANSIONS:
            raise Malformed(
                "", _("A play can have at most {expansions} expansions.", expansions=limits.EXPANSIONS)
            )
        entries = (
            self.entries["games"][reference] for reference in used if reference in self.entries["games"]
        )
        return [{"name": game.name, "bgg_id": game.bgg_id} for game in map(_read_game, entries)]

    def _guest_name(self, seat: dict[str, Any]) -> str:
        player = self._entry("players", _reference(seat.get("playerRefId")))
        name = player.get("name") if _is_automatic(player) else seat.get("anonymousName")
        return text_values.player_name(text_values.line_of(name, "name") or text_values.ANONYMOUS)

    def _person(self, given: Any) -> Person | None:
        if (reference := _reference(given)) not in self.people:
            entry = self._entry("players", reference)
            is_nobody = text_values.flag(entry.get("isAnonymous"), _("isAnonymous flag")) or _is_automatic(
                entry
            )
            person = None if is_nobody else Person(text_values.player_name(entry.get("name")), _key(entry))
            self.people[reference] = person
        return self.people[reference]

    def _game(self, given: Any) -> tuple[Game, bool]:
        if (reference := _reference(given)) not in self.games:
            entry = self._entry("games", reference)
            is_cooperative = bool(text_values.flag(entry.get("cooperative"), _("cooperative flag")))
            self.games[reference] = _read_game(entry), is_cooperative
        return self.games[reference]

    def _entry(self, part: str, reference: str) -> dict[str, Any]:
        if reference not in self.entries[part]:
            raise Malformed(
                "",
                _(
                    "It names {quoted}, which is not among the file's {part}.",
                    quoted=text_values.quoted(reference),
                    part=part,
                ),
            )
        return self.entries[part][reference]


def _read_game(entry: dict[str, Any]) -> Game:
    times = (text_values.minutes(entry.get(name)) for name in ("minPlayTime", "maxPlayTime"))
    return Game(
        text_values.game_name(entry.get("name") or entry.get("bggName")),
        _key(entry),
        lowest_wins=text_values.flag(entry.get("highestWins"), _("highestWins flag")) is False,
        bgg_id=text_values.whole_or_none(entry.get("bggId"), limits.BGG_ID),
        min_players=text_values.whole_or_none(entry.get("minPlayerCount"), limits.PLAYERS_ON_A_BOX),
        max_players=text_values.whole_or_none(entry.get("maxPlayerCount"), limits.PLAYERS_ON_A_BOX),
        minutes=max(filter(None, times), default=None),
    )


def _has_seat_order(play: dict[str, Any]) -> bool:
    orders = [seat.get("seatOrder") for seat in _objects(play.get("playerScores"))]
    return all(type(order) is int and order > 0 for order in orders) and len(set(orders)) == len(orders) > 1


def _objects(value: Any) -> list[dict[str, Any]]:
    return [entry for entry in value if isinstance(entry, dict)] if isinstance(value, list) else []


def _reference(value: Any) -> str:
    return str(value).strip().removesuffix(".0")


def _key(entry: dict[str, Any]) -> str:
    return text_values.fold(str(entry.get("uuid") or "")[:64])


def _is_automatic(player: dict[str, Any]) -> bool:
    """Whether it is a game's automatic opponent. `metaData` is JSON inside a string."""
    details = player.get("metaData")
    if isinstance(details, str) and len(details) <= limits.TEXT:
        with suppress(ValueError, RecursionError):
            details = json.loads(details)
    return isinstance(details, dict) and details.get("isNpc") in (1, "1")


def _typed(seat: dict[str, Any]) -> str:
    score = seat.get("score")
    return score if isinstance(score, str) else Exact(score) if type(score) in (int, float) else ""


def _play_id(entry: dict[str, Any]) -> UUID:
    if not (key := _key(entry)):
        raise Malformed("", _("It has no uuid."))
    try:
        return UUID(key)
    except ValueError:
        return derived_id("bgstats", key)


def write(history: History) -> Iterator[str]:
    plays = [play for play in history.plays if play.is_active]
    # The anonymous player is number 1.
    people = _numbered([None, *(person for person in history.people if not person.merged_into)])
    places = _numbered([play.location for play in plays if play.location])
    latest = {play.game: play for play in plays}
    expansions = _expansion_games(plays, list(latest))
    games = _numbered([*latest, *expansions.values()])
    heading = {
        "players": [_person_json(person, number) for person, number in people.items()],
        "locations": [
            {"id": number, "uuid": str(derived_id("location", name)), "name": name}
            for name, number in places.items()
        ],
        "games": [_game_json(game, latest.get(game), number) for game, number in games.items()],
    }
    yield json.dumps(heading, ensure_ascii=False)[:-1] + ', "plays": ['
    for number, play in enumerate(plays):
        entry = _play_json(play, people) | {"gameRefId": games[play.game]}
        if play.expansions:
            used = (expansions[one["name"], one["bgg_id"]] for one in play.expansions)
            entry["expansionPlays"] = [{"gameRefId": games[game]} for game in used]
        if play.location:
            entry["locationRefId"] = places[play.location]
        yield ("," if number else "") + "\n" + json.dumps(entry, ensure_ascii=False, separators=(",", ":"))
    yield "\n]}\n"


def _numbered(things: list[Any]) -> dict[Any, int]:
    return {thing: number for number, thing in enumerate(dict.fromkeys(things), 1)}


def _person_json(person: Person | None, number: int) -> dict[str, Any]:
    return {
        "id": number,
        "uuid": person.key if person else str(derived_id("anonymous")),
        "name": person.name if person else "Anonymous player",
        "isAnonymous": person is None,
        "bggUsername": "",
    }


def _expansion_games(plays: list[PlayRecord], played: list[Game]) -> dict[tuple[str, int | None], Game]:
    """The format lists expansions among the games, so one that has its own plays is not listed again."""
    known = {(game.name, game.bgg_id): game for game in played}
    used = dict.fromkeys((one["name"], one["bgg_id"]) for play in plays for one in play.expansions)
    return {
        (name, bgg_id): known.get((name, bgg_id))
        or Game(name, str(derived_id("expansion", name, str(bgg_id))), bgg_id=bgg_id)
        for name, bgg_id in used
    }


def _game_json(game: Game, latest: PlayRecord | None, number: int) -> dict[str, Any]:
    """A game with no play is listed only as an expansion."""
    seats = latest.seats if latest else []
    on_the_box = {
        "minPlayerCount": game.min_players,
        "maxPlayerCount": game.max_players,
        "maxPlayTime": game.minutes,
    }
    return {
        "id": number,
        "uuid": game.key,
        "name": game.name,
        "bggId": game.bgg_id or 0,
        "highestWins": not (game.lowest_wins or (latest and latest.lowest_wins)),
        "noPoints": False,
        "cooperative": bool(latest and latest.cooperative),
        "usesTeams": any(seat.team for seat in seats),
        "isExpansion": int(latest is None),
    } | {name: value for name, value in on_the_box.items() if value}


def _play_json(play: PlayRecord, people: dict[Person | None, int]) -> dict[str, Any]:
    teams = _numbered([seat.team for seat in play.seats if seat.team])
    scores = [
        {
            "playerRefId": people[seat.person],
            "score": seat.typed if is_plain(seat.typed, seat.score) else _score_text(seat),
            "winner": seat.winner,
            "rank": seat.place or 0,
            "seatOrder": number if play.seats_in_order else 0,
            "startPlayer": False,
            "newPlayer": False,
        }
        | ({"team": str(teams[seat.team])} if seat.team else {})
        | ({"role": seat.role} if seat.role else {})
        | ({} if seat.person else {"anonymousName": seat.name})
        for number, seat in enumerate(play.seats, 1)
    ]
    recorded = play.recorded or LONG_AGO
    return {
        "uuid": str(play.id),
        "playDate": f"{play.date or recorded.date()} 12:00:00",
        "entryDate": _stamp(recorded),
        "modificationDate": _stamp(play.modified or recorded),
        "durationMin": play.minutes or 0,
        "ignored": play.ignored,
        "manualWinner": True,
        "usesTeams": bool(teams),
        "rounds": 0,
        "comments": play.notes,
        "playerScores": scores,
        OURS: {
            "quantity": play.quantity,
            "undated": play.date is None,
            "cooperative": play.cooperative,
            "lowestWins": play.lowest_wins,
            "seatsInOrder": play.seats_in_order,
        },
    } | ({"board": play.board} if play.board else {})


def _score_text(seat: Seat) -> str:
    return "" if seat.score is None else show(seat.score)


def _stamp(moment: datetime.datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(" ", "seconds")
