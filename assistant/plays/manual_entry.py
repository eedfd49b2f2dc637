"""Adds a past play, or corrects any play. The input has the shape of the API's request body."""

import datetime
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone

from assistant.engine import limits
from assistant.engine.errors import Malformed, Refusal, Rejection
from assistant.engine.i18n import _
from assistant.engine.sums import Figure, digits, read_figure, show
from assistant.groups.models import Group
from assistant.groups.services import find_players
from assistant.plays import validators
from assistant.plays.models import GUEST, Play, PlaySeat, Title
from assistant.plays.ranking import Finish, assign_places, minimal_input, without_repeats
from assistant.plays.services import changed
from assistant.plays.titles import finish_of, title_named
from assistant.web.database import write_transaction
from assistant.web.languages import in_english

# Read-only for a play from a table: they come from its log, and `tableside check` verifies that.
RESULT = ("players", "lowest_wins", "cooperative", "quantity")
DETAILS = ("ignored", "notes", "location", "minutes", "board", "expansions", "seats_in_order")
FIELDS = ("game", "date", *RESULT, *DETAILS)
CHANGE_FIELDS = (*FIELDS, "roles", "version")  # `roles` changes only those, so it suits a table's play too.
SEAT_FIELDS = ("name", "id", "guest", "score", "team", "place", "winner", "role")

Data = Mapping[str, Any]

_KEEP = object()


class EditConflict(Rejection):
    """A correction was made from a copy of the play that is out of date."""

    status = 409

    def __init__(self, message: str) -> None:
        super().__init__("edit_conflict", message)


@dataclass(frozen=True)
class _SeatInput:
    player: object  # As `find_players` takes one, or None for a guest.
    guest_name: str
    figure: Figure | None
    finish: Finish
    role: object  # As it was given, or `_KEEP`.


def today_in(group: Group) -> datetime.date:
    return timezone.now().astimezone(group.zone).date()


def add_play(group: Group, data: Data) -> tuple[Play, bool]:
    """Returns the play, and whether it was created. Repeating an `id` returns the existing play."""
    validators.check_fields(data, ("id", *FIELDS))
    uuid = _read_uuid(data.get("id"))
    with write_transaction():
        if existing := group.plays.filter(uuid=uuid).first():
            return existing, False
        lowest_wins = validators.read_flag(data.get("lowest_wins", False), "lowest_wins")
        title = title_named(group.id, data.get("game"), lowest_wins=lowest_wins)
        play = Play(group=group, uuid=uuid, title=title, date=today_in(group), lowest_wins=title.lowest_wins)
        _set_fields(play, data)
        play.save()
        _replace_seats(play, data.get("players"))
        changed(group.id, only=play)
    return play, True


def correct_play(play: Play, data: Data) -> Play:
    """Changes only the fields that are given, and returns the updated play.

    Raises `EditConflict` if a `version` is given and the play has changed since.
    """
    validators.check_fields(data, CHANGE_FIELDS)
    data = dict(data)
    version = data.pop("version", None)
    if not isinstance(version, str | None):
        raise Malformed("version", _("Must be text, as the play gave it."))
    with write_transaction():
        play = Play.objects.select_for_update().get(id=play.id)
        was = as_input(play)
        was["roles"] = [seat["role"] for seat in was["players"]]
        changes = {name: value for name, value in data.items() if not _is_same(value, was[name])}
        if changes and version not in (None, version_of(play)):
            raise EditConflict(
                _("This play has changed since you read it. Read it again, and then correct it.")
            )
        if play.table_id and changes.keys() & set(RESULT):
            raise Refusal(
                "played_at_a_table",
                _("This result comes from its table's log. Reopen the table and correct it there."),
            )
        if "game" in changes:
            play.title = title_named(play.group_id, changes["game"], lowest_wins=play.lowest_wins)
        _set_fields(play, changes)
        play.save()
        if changes.keys() & {"players", "lowest_wins", "cooperative"}:
            _replace_seats(play, changes.get("players", was["players"]))
        if "roles" in changes:
            _set_roles(play, changes["roles"])
        changed(play.group_id, only=play)
    return play


def as_input(play: Play) -> dict[str, Any]:
    """The input to `add_play` that would create this play."""
    seats = list(play.seats.all())
    finishes = minimal_input(
        [finish_of(seat) for seat in seats], lowest_wins=play.lowest_wins, cooperative=play.cooperative
    )
    finishes = without_repeats(finishes, cooperative=play.cooperative)
    players = [
        ({"id": seat.player_id} if seat.player_id else {"guest": True, "name": seat.name})
        | vars(finish)
        | {"score": None if finish.score is None else _score_text(seat), "role": seat.role}
        for seat, finish in zip(seats, finishes, strict=True)
    ]
    own = {"game": play.title.name, "date": play.date and play.date.isoformat(), "players": players}
    return {name: own[name] if name in own else getattr(play, name) for name in FIELDS}


def version_of(play: Play) -> str:
    """A hash of everything that a correction could overwrite."""
    return sha256(json.dumps(as_input(play)).encode()).hexdigest()[:16]


def _is_same(given: object, stored: object) -> bool:
    return type(given) is type(stored) and given == stored


def _score_text(seat: PlaySeat) -> str:
    """The score as typed, such as 3+4. Falls back to its value if an imported file used another syntax."""
    with suppress(Malformed):
        if read_figure(seat.typed, "score").value == seat.score:
            return seat.typed
    return "" if seat.score is None else digits(seat.score)


def _read_uuid(value: object) -> UUID:
    if value is None:
        return uuid4()
    if isinstance(value, str):
        with suppress(ValueError):
            return UUID(value)
    raise Malformed("id", _("Must be a UUID."))


def _set_fields(play: Play, data: Data) -> None:
    for name, value in data.items():
        match name:
            case "date":
                play.date = None if value is None else validators.read_past_date(value, today_in(play.group))
            case "lowest_wins" | "cooperative" | "ignored" | "seats_in_order":
                setattr(play, name, validators.read_flag(value, name))
            case "quantity":
                play.quantity = validators.read_count(value, name, validators.MOST_QUANTITY)
            case "minutes":
                play.minutes = (
                    None if value is None else validators.read_count(value, name, validators.MOST_MINUTES)
                )
            case "notes":
                play.notes = validators.read_text(value, name, validators.NOTES_LENGTH)
            case "location":
                play.location = validators.read_text(value, name, validators.LOCATION_LENGTH)
            case "board":
                play.board = validators.read_line(value, name)
            case "expansions":
                play.expansions = _read_expansions(value, play.expansions)


def _read_expansions(given: object, old: Sequence[Data]) -> list[Data]:
    """Each is a name or an object. One that the play already has keeps its id, unless another is given."""
    if not isinstance(given, list) or len(given) > validators.MOST_EXPANSIONS:
        raise Malformed(
            "expansions",
            _(
                "Must be a list of at most {most_expansions} names.",
                most_expansions=validators.MOST_EXPANSIONS,
            ),
        )
    ids, expansions = {one["name"]: one["bgg_id"] for one in old}, {}
    for each in given:
        one = each if isinstance(each, Mapping) else {"name": each}
        validators.check_fields(one, ("name", "bgg_id"), "expansions")
        if not (name := validators.read_line(one.get("name"), "expansions")):
            raise Malformed("expansions", _("Each needs a name."))
        if (bgg_id := one.get("bgg_id", ids.get(name))) is not None:
            validators.read_count(bgg_id, "expansions.bgg_id", limits.LARGEST_BGG_ID)
        expansions[name] = {"name": name, "bgg_id": bgg_id}
    return list(expansions.values())


def _set_roles(play: Play, given: object) -> None:
    seats = list(play.seats.all())
    if not isinstance(given, list) or len(given) != len(seats):
        raise Malformed(
            "roles", _("Must be a list with an entry for each of the {count} seats.", count=len(seats))
        )
    for seat, role in zip(seats, given, strict=True):
        seat.role = _read_role(role, seat, [seat], play.title)
    PlaySeat.objects.bulk_update(seats, ["role"])


def _read_role(given: object, seat: PlaySeat, old: Sequence[PlaySeat], title: Title) -> str:
    """A player whose role is not given keeps it. An imported one is accepted again, however long."""
    for before in old:
        if given == before.role or (given is _KEEP and _is_same_person(seat, before)):
            return before.role
    return (
        ""
        if given is _KEEP
        else in_english(validators.read_line(given, f"players.{seat.number}.role"), title.terms)
    )


def _is_same_person(seat: PlaySeat, other: PlaySeat) -> bool:
    return seat.player_id == other.player_id and bool(seat.player_id or seat.number == other.number)


def _replace_seats(play: Play, given: object) -> None:
    if not isinstance(given, list) or not 1 <= len(given) <= limits.PLAYERS:
        raise Malformed("players", _("A play needs from 1 to {players} players.", players=limits.PLAYERS))
    entries = [_read_seat(each, number) for number, each in enumerate(given, 1)]
    finishes = assign_places(
        [entry.finish for entry in entries], lowest_wins=play.lowest_wins, cooperative=play.cooperative
    )
    members = iter(
        find_players(play.group_id, [e.player for e in entries if e.player is not None], "players")
    )
    old, seats = list(play.seats.all()), []
    for number, (entry, finish) in enumerate(zip(entries, finishes, strict=True), 1):
        player = None if entry.player is None else next(members)
        typed = entry.figure.typed if entry.figure else "" if finish.score is None else show(finish.score)
        name = player.name if player else entry.guest_name
        seats.append(
            PlaySeat(play=play, number=number, player=player, name=name, typed=typed, **vars(finish))
        )
        seats[-1].role = _read_role(entry.role, seats[-1], old, play.title)
        _keep_lines(seats[-1], old)
    play.seats.all().delete()
    PlaySeat.objects.bulk_create(seats)


def _keep_lines(seat: PlaySeat, old: Sequence[PlaySeat]) -> None:
    """Copies the score lines and facts from the old seat, if its score is unchanged."""
    theirs = [each for each in old if seat.player_id and each.player_id == seat.player_id]
    for before in theirs or [each for each in old if each.number == seat.number]:
        if before.score == seat.score:
            seat.lines, seat.facts = before.lines, before.facts


def _read_seat(given: object, number: int) -> _SeatInput:
    seat, at = {"name": given} if isinstance(given, str) else given, f"players.{number}"
    if not isinstance(seat, Mapping):
        raise Malformed(at, _("Must be a name, or an object with a name or an id."))
    validators.check_fields(seat, SEAT_FIELDS, at)
    score, team, place = (seat.get(name) for name in ("score", "team", "place"))
    figure = None if score in (None, "") else read_figure(score, f"{at}.score")
    finish = Finish(
        figure.value if figure else None,
        "" if team in (None, "") else limits.clean_name(team, f"{at}.team"),
        None if place is None else validators.read_count(place, f"{at}.place", limits.PLAYERS),
        validators.read_flag(seat.get("winner", False), f"{at}.winner"),
    )
    role = seat.get("role", _KEEP)
    if validators.read_flag(seat.get("guest", False), f"{at}.guest"):
        name = limits.clean_name(seat.get("name") or GUEST, f"{at}.name")
        return _SeatInput(None, name, figure, finish, role)
    if seat.get("id") is not None:
        return _SeatInput({"id": seat["id"]}, "", figure, finish, role)
    return _SeatInput(limits.clean_name(seat.get("name"), f"{at}.name"), "", figure, finish, role)
