"""The Django forms of a table's page. They are apart from `forms`, because phones load that module."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from assistant.engine.actions import Seat
from assistant.engine.i18n import _
from assistant.groups.models import Player
from assistant.groups.services import existing_player
from assistant.tables.dialog_content import seat_of
from assistant.tables.visits import Visit
from assistant.web.forms import Form, TextField


class PickSeatForm(Form):
    """Which of the table's seats is this phone's."""

    def __init__(self, data: QueryDict, seats: Sequence[Seat]) -> None:
        super().__init__(data)
        by_number = {str(seat.number): seat for seat in seats}
        self.fields["me"] = forms.TypedChoiceField(
            choices=[(number, seat.name) for number, seat in by_number.items()],
            coerce=by_number.get,
            error_messages=dict.fromkeys(
                ("required", "invalid_choice"), _("Must be one of this table's seats.")
            ),
        )


class JoinForm(Form):
    """A latecomer's name, and the id of their join action. The services check both."""

    name = TextField()
    id = TextField()

    def unseated_player(self, visit: Visit) -> Player | None:
        """The group's player with that name, unless they already have a seat and so cannot join."""
        player = existing_player(visit.table.group_id, self.cleaned_data["name"], "name")
        return None if not player or seat_of(visit.position, player.id) else player
