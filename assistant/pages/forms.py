"""The forms for starting a table, joining a group and managing it. Services check the values."""

import json
from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from typing import Any, cast

from django import forms
from django.http import QueryDict

from assistant.engine import limits
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.groups.models import Group, Player, new_secret
from assistant.tables.forms import check_player_count, must_ask_edition, options_in, players_in
from assistant.tables.models import Table
from assistant.tables.seating_plan import seating_in
from assistant.tables.setup import start_table
from assistant.web.forms import Form, NullableTextField, TextField

NONCE_DIGITS = 12  # How much of a table's key comes from its form's nonce.
TIMES = {
    **{minutes: _("{minutes} minutes", minutes=minutes) for minutes in (15, 30, 45)},
    **{60: _("1 hour"), 90: _("1½ hours"), 120: _("2 hours"), 180: _("3 hours"), 240: _("4 hours")},
}


class NewTableForm(Form):
    """A new table's players and options. `assistant.tables` parses them, since phones do so offline too."""

    data: QueryDict

    mode = NullableTextField()
    nonce = TextField()
    time_zone = TextField()

    def __init__(self, *args: Any, game: Game[Any]) -> None:
        super().__init__(*args)
        self.game = game

    def clean_mode(self) -> str:
        mode: str | None = self.cleaned_data["mode"]
        return self.game.modes[0] if mode is None else mode

    def clean(self) -> None:
        with self.catching_rejections():
            players = self.cleaned_data["players"] = players_in(self.data)
            self.cleaned_data["seating"] = seating_in(self.data)
            if self.needs_edition:  # Report this now, before the edition is asked for.
                check_player_count(self.game, players)
            else:
                self.cleaned_data["options"] = options_in(self.data, self.game)

    @property
    def needs_edition(self) -> bool:
        return must_ask_edition(self.data, self.game)

    def own_player(self, table: Table) -> str | None:
        """The id of whoever the first name input names, which is "Your name" in a new group."""
        name, players = next(iter(self.data.getlist("name")), ""), self.cleaned_data["players"]
        return table.seats[players.index(name)]["player"] if name in players else None

    def typed_names(self, *, asks_for_you: bool) -> list[str]:
        """The names to show again. An empty "Your name" stays, or a friend's name would move up into it."""
        typed = self.data.getlist("name")[: 2 * limits.PLAYERS]
        return [name for place, name in enumerate(typed) if name.strip() or (asks_for_you and place == 0)]

    @cached_property
    def table_key(self) -> str:
        """An idempotency key. If the form is changed after Back, only its first `NONCE_DIGITS` stay."""
        if not (nonce := self.cleaned_data["nonce"]):
            return new_secret()
        fields = sorted(field for field in self.data.lists() if field[0] != "csrfmiddlewaretoken")
        return _digest(nonce)[:NONCE_DIGITS] + _digest(fields)[NONCE_DIGITS:32]

    def save(self, group: Group) -> tuple[Table, bool]:
        """Returns the table, and whether it is new."""
        data = self.cleaned_data
        return start_table(
            group,
            self.game.slug,
            data["mode"],
            data["players"],
            data["options"],
            self.table_key,
            seating=data["seating"],
        )


class RematchForm(Form):
    """Answers to the questions before a rematch. Each is None until it has been asked."""

    edition = NullableTextField()
    keep = NullableTextField()  # "yes" saves the values that guests entered to the group's edition.

    def add_prefix(self, field_name: str) -> str:
        return "options.edition" if field_name == "edition" else field_name


class WhatToPlayForm(Form):
    """Who is here, and how long they have."""

    player = forms.MultipleChoiceField(
        required=False,
        error_messages={"invalid_choice": _("One of these players is no longer in the group.")},
    )
    guests = forms.TypedChoiceField(
        choices=[("", _("None")), *((count, str(count)) for count in range(1, 11))],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": _("Choose the number of guests from the list.")},
    )
    minutes = forms.TypedChoiceField(
        choices=[("", _("Any length")), *TIMES.items()],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": _("Choose the time from the list.")},
    )

    def __init__(self, data: QueryDict, players: Iterable[Player]) -> None:
        super().__init__(data, label_suffix="")
        field = cast(forms.MultipleChoiceField, self.fields["player"])
        field.choices = [(player.id, player.name) for player in players]

    @property
    def head_count(self) -> int | None:
        return len(set(self.cleaned_data["player"])) + (self.cleaned_data["guests"] or 0) or None


class JoinCodeForm(Form):
    code = TextField()


class ChoosePlayerForm(Form):
    """The id of one of the group's players, or else a name, which may be new."""

    player = NullableTextField()
    name = NullableTextField()

    @property
    def choice(self) -> object:
        """In the shape that `find_players` takes."""
        player = self.cleaned_data["player"]
        return self.cleaned_data["name"] if player is None else {"id": player}


class RenameGroupForm(Form):
    name = NullableTextField()


class NewTokenForm(Form):
    purpose = TextField(strip=True)


class DeleteGroupForm(Form):
    confirm = TextField()


def _digest(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()
