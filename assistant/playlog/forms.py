"""Forms for plays, players, titles and the time zone.

They convert input. The services validate it, so that the pages and the API give the same errors.
"""

import json
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from uuid import NAMESPACE_URL, uuid4, uuid5

from django import forms
from django.http import QueryDict

from assistant.engine import limits
from assistant.engine.errors import Malformed, Rejection, field_label
from assistant.engine.i18n import _, lowercase
from assistant.engine.pads.draft_text import read_lines
from assistant.engine.pads.pad import PLAIN, SideKind, Wins
from assistant.groups.models import Group
from assistant.playlog import conflicts
from assistant.plays import manual_entry, search, titles
from assistant.plays.models import Play, Title
from assistant.plays.shelf import scoring_options
from assistant.web.database import write_transaction
from assistant.web.forms import Form, NullableTextField, TextField

NEW, GUEST = "new", "guest"  # Values of a seat's `who`, besides a player's id.
OUTCOMES = {
    "highest": _("Highest wins"),
    "lowest": _("Lowest wins"),
    "won": _("Co-op or solo: won"),
    "lost": _("Co-op or solo: lost"),
}


class PresenceInput(forms.CheckboxInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> bool:
        return name in data


class PresenceField(forms.BooleanField):
    """True if the name was sent at all. A submit button sends its name with an empty value."""

    widget = PresenceInput

    def __init__(self) -> None:
        super().__init__(required=False)


class TrimmedField(TextField):
    def to_python(self, value: str | None) -> str:
        return (value or "").replace("\r\n", "\n").strip()


class LinesField(TextField):
    def to_python(self, value: str | None) -> Any:
        return read_lines(value or "")


class CountField(TextField):
    """A whole number, or None if blank. Other text is passed on, for the service to reject."""

    def to_python(self, value: str | None) -> Any:
        text = (super().to_python(value) or "").strip()
        return int(text) if re.fullmatch("[0-9]{1,9}", text) else text or None


class BggIdField(CountField):
    """Also takes the address of a game's page, which is where people find its number."""

    def to_python(self, value: str | None) -> Any:
        found = re.search(r"boardgamegeek\.com/\w+/([0-9]+)", value or "")
        return super().to_python(found[1] if found else value)


class SeatForm(Form):
    """One player's row of a `PlayForm`. Its prefix is the row's number, as in `score.2`."""

    who = TextField(strip=True)
    name = TextField(strip=True)
    score = TextField(strip=True)
    team = TextField(strip=True)
    place = TextField(strip=True)
    winner = TextField(strip=True)
    role = TextField(strip=True)

    def add_prefix(self, field_name: str) -> str:
        return f"{field_name}.{self.prefix}"


class PlayForm(Form):
    """Adds a past play, or corrects `play`. It is always bound, even before anything has been posted."""

    game = TrimmedField()
    notes = TrimmedField()
    location = TrimmedField()
    board = TrimmedField()
    expansions = LinesField()
    seats_in_order = PresenceField()
    date = TextField(empty_value=None)
    minutes = CountField()
    ignored = PresenceField()
    quantity = CountField(empty_value="1")
    undated = PresenceField()
    outcome = NullableTextField()
    more = PresenceField()  # The "More players" button.
    time_zone = TextField()  # The browser's.
    nonce = TextField()
    original = TextField()  # Checksums of the play when the form was opened.

    def __init__(self, data: Mapping[str, Any], play: Play | None = None) -> None:
        super().__init__(data)
        self.play = play
        self.full_clean()

    @classmethod
    def for_new_play(cls, group: Group, game: str) -> "PlayForm":
        """Filled in with today's date and the players of the latest play."""
        last = search.find_plays(group.id, {}).first()
        players = last.seats.filter(player__retired=False).values_list("player", flat=True) if last else []
        title = group.titles.filter(id__in=search.match_titles(group.id, game)).first() if game else None
        usual = scoring_options(title) if title else {"wins": "highest", "sides": ""}
        data = {
            "game": title.label if title else "",
            "outcome": "won" if usual["sides"] == SideKind.TOGETHER else usual["wins"],
            "date": manual_entry.today_in(group).isoformat(),
        }
        return cls(data | {f"who.{number}": player for number, player in enumerate(players, 1)})

    @classmethod
    def for_play(cls, play: Play) -> "PlayForm":
        data = _form_data(manual_entry.as_input(play))
        return cls(data | {"original": conflicts.dumps(cls(data, play).checksums)}, play)

    @cached_property
    def seats(self) -> list[dict[str, str]]:
        """The rows that have a player. The page hides the fields of the others."""
        rows = (SeatForm(self.data, prefix=str(number)) for number in range(1, limits.PLAYERS + 1))
        return [row.cleaned_data for row in rows if row.is_valid() and row.cleaned_data["who"]]

    @cached_property
    def details(self) -> dict[str, Any]:
        """Everything but the result, as `manual_entry` takes it."""
        names = ("game", "notes", "location", "date", "minutes", "ignored", "quantity")
        details = {
            name: self.cleaned_data[name] for name in (*names, "board", "expansions", "seats_in_order")
        }
        return details | {"date": None} if self.cleaned_data["undated"] else details

    def result(self, *, with_roles: bool = True) -> dict[str, Any]:
        """Who played and how they did, as `manual_entry` takes it."""
        outcome = self.cleaned_data["outcome"]
        if outcome not in (None, *OUTCOMES):
            raise Malformed("", _("Say how the game was won."))
        players = [_player(seat) | ({"role": seat["role"]} if with_roles else {}) for seat in self.seats]
        if outcome in ("won", "lost"):
            return {"cooperative": True, "players": [seat | {"winner": outcome == "won"} for seat in players]}
        return {"cooperative": False, "lowest_wins": outcome == "lowest", "players": players}

    @cached_property
    def checksums(self) -> conflicts.Checksums:
        """One for each part of the form. The result is one part, since places depend on all the scores."""
        seats = [dict(seat) for seat in self.seats]
        roles = [
            (number, seat["who"], role) for number, seat in enumerate(seats) if (role := seat.pop("role"))
        ]
        parts = self.details | {"result": (self.cleaned_data["outcome"], seats), "roles": roles}
        if self.play and self.play.table_id:
            del parts["result"], parts["quantity"]
        return conflicts.checksums(parts)

    @property
    def problem(self) -> Rejection | None:
        """The error to show. It names a seat's field as the page labels it."""
        error = self.rejection
        if isinstance(error, Malformed) and (seat := re.fullmatch(r"players\.(\d+)\.(\w+)", error.field)):
            return Malformed(
                _("Player {number}'s {field}", number=seat[1], field=lowercase(field_label(seat[2]))),
                error.problem,
            )
        return error

    def play_uuid(self, posted: QueryDict) -> str:
        """Derived from the input, so a form that is sent twice adds one play unless it has been changed."""
        fields = sorted(field for field in posted.lists() if field[0] != "csrfmiddlewaretoken")
        return str(uuid5(NAMESPACE_URL, json.dumps(fields)) if self.cleaned_data["nonce"] else uuid4())

    def save_changes(self, play: Play) -> None:
        """Saves only the parts that were changed. Other people's edits and imported oddities survive."""
        with write_transaction():
            play.refresh_from_db()
            stored = self.for_play(play).checksums
            original = conflicts.loads(self.cleaned_data["original"], stored)
            ours = conflicts.differing(self.checksums, original) & conflicts.differing(self.checksums, stored)
            theirs = conflicts.differing(stored, original)
            if ours & theirs or ("roles" in ours and "result" in theirs):  # The seats may have moved.
                raise manual_entry.EditConflict(
                    _(
                        "Nothing was saved, because somebody changed the same part of this play after you "
                        "opened it. Compare the two below. Saving again replaces their change with yours."
                    )
                )
            details = {name: value for name, value in self.details.items() if name in ours}
            if "result" in ours:
                details |= self.result(with_roles="roles" in ours)
            elif "roles" in ours:
                details["roles"] = [seat["role"] for seat in self.seats]
            manual_entry.correct_play(play, details)

    def rebased_on(self, play: Play) -> "PlayForm":
        """The form to show after a conflict: the play as it is now, with this form's changes applied."""
        original = conflicts.loads(self.cleaned_data["original"], self.checksums)
        ours = conflicts.differing(self.checksums, original)
        kept = {name: value for name, value in self.for_play(play).data.items() if _part_of(name) not in ours}
        form = PlayForm(
            kept | {name: value for name, value in self.data.items() if _part_of(name) in ours}, play
        )
        form.rejection = self.rejection
        return form


def _form_data(play: Mapping[str, Any]) -> dict[str, str]:
    """A play as a browser would post it: all text, and without the unticked checkboxes."""
    texts = ("game", "date", "notes", "location", "minutes", "quantity", "board")
    data = {name: "" if play[name] is None else str(play[name]) for name in texts}
    data["expansions"] = "\n".join(one["name"] for one in play["expansions"])
    checkboxes = {"undated": not play["date"]} | {name: play[name] for name in ("ignored", "seats_in_order")}
    data |= {name: "on" for name, is_ticked in checkboxes.items() if is_ticked}
    data["outcome"] = "lowest" if play["lowest_wins"] else "highest"
    if play["cooperative"]:
        data["outcome"] = "won" if any(seat["winner"] for seat in play["players"]) else "lost"
    for number, seat in enumerate(play["players"], 1):
        is_marked = seat["winner"] and not play["cooperative"]
        row = seat | {"who": seat.get("id", GUEST), "winner": "on" if is_marked else ""}
        data |= {f"{name}.{number}": str(row.get(name) or "") for name in SeatForm.base_fields}
    return data


def _player(seat: Mapping[str, str]) -> dict[str, Any]:
    player: dict[str, Any] = {
        "score": seat["score"],
        "team": seat["team"],
        "place": CountField().clean(seat["place"]),
        "winner": bool(seat["winner"]),
    }
    if seat["who"] in (NEW, GUEST):
        return player | {"name": seat["name"], "guest": seat["who"] == GUEST}
    return player | {"id": seat["who"]}


def _part_of(field: str) -> str:
    """The key of the checksum that covers a field."""
    if field.startswith("role."):
        return "roles"
    if field == "outcome" or field.partition(".")[0] in SeatForm.base_fields:
        return "result"
    return "date" if field == "undated" else field


class PlayFilterForm(Form):
    """The query string of the list of plays."""

    deleted = PresenceField()
    page = TextField()

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields |= {name: TextField() for name in search.FILTERS}
        self.full_clean()
        self.filters = {name: self.cleaned_data[name] for name in search.FILTERS if self.cleaned_data[name]}

    def clean_page(self) -> int:
        page = self.cleaned_data["page"]
        return int(page) if re.fullmatch("[1-9][0-9]{0,6}", page) else 1


class RenamePlayerForm(Form):
    name = NullableTextField()


class PlayerForm(RenamePlayerForm):
    retired = PresenceField()


class MergePlayersForm(Form):
    leave_guests = PresenceField()


class TitleForm(Form):
    name = NullableTextField()
    wins = TextField()
    retired = PresenceField()
    past_plays = PresenceField()
    pad = NullableTextField()
    sides = NullableTextField()
    bgg_id = BggIdField(label=_("BoardGameGeek number"))
    min_players = CountField(label=_("Fewest players"))
    max_players = CountField(label=_("Most players"))
    minutes = CountField(label=_("Minutes"))
    forget = NullableTextField()  # The id of an old name to delete. Nothing else is then saved.

    def changes(self, title: Title) -> dict[str, Any]:
        """As `titles.change_title` takes them. Scoring that is left as it was shown is not made a choice."""
        data, shown = self.cleaned_data, scoring_options(title)
        changes = {name: data[name] for name in ("name", "retired", "past_plays")}
        changes |= {name: data[name] for name in titles.NUMBERS if name in self.data}
        changes |= {name: data[name] for name in ("pad", "sides") if data[name] not in (None, shown[name])}
        if changes.get("pad") in PLAIN:
            changes["sides"] = data["sides"]
        if changes.get("pad") in (None, *PLAIN) or data["wins"] != shown["wins"]:  # Or else the pad decides.
            changes["lowest_wins"] = data["wins"] == Wins.LOWEST
        return changes

    @property
    def problem(self) -> Rejection | None:
        """The error to show. It names a field as the page labels it."""
        error = self.rejection
        if isinstance(error, Malformed) and error.field in titles.NUMBERS:
            return Malformed(str(self.fields[error.field].label), error.problem)
        if isinstance(error, Malformed) and error.field == "pad":
            return Malformed("", _("That pad has been deleted. Choose another."))
        return error


class TimeZoneForm(Form):
    zone = TextField()
