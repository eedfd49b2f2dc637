"""Tables, their moves, their actions and their events."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from assistant.api.serializers.base import (
    NAME_HELP,
    InputSerializer,
    ObjectField,
    ScoreField,
    Serializer,
    read_query_number,
)
from assistant.engine import actions, limits
from assistant.engine.errors import Malformed
from assistant.engine.game import MODES
from assistant.engine.position import STATUSES
from assistant.tables.services import is_logged

_BY_ID = {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}


@extend_schema_field({"oneOf": [{"type": "string", "description": NAME_HELP}, _BY_ID]})
class PlayerField(serializers.JSONField):
    pass


class SeatSerializer(Serializer):
    seat = serializers.IntegerField(source="number")
    name = serializers.CharField()


class ResultSerializer(Serializer):
    seat = serializers.IntegerField()
    name = serializers.CharField()
    score = ScoreField()
    place = serializers.IntegerField()
    winner = serializers.BooleanField()
    waiting = serializers.BooleanField(
        required=False, help_text="Present, and true, while the score leaves out an unknown edition value."
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        row = super().to_representation(instance)
        return row if instance.waiting else {name: row[name] for name in row if name != "waiting"}


class StartSerializer(Serializer):
    mode = serializers.ChoiceField(MODES)
    players = serializers.ListField(child=serializers.CharField())


class TableSerializer(Serializer):
    id = serializers.CharField()
    game = serializers.CharField()
    mode = serializers.ChoiceField(MODES)
    options = ObjectField()
    seats = SeatSerializer(many=True)
    status = serializers.ChoiceField(STATUSES)
    version = serializers.IntegerField(help_text="The number of actions in the log.")
    state = ObjectField(help_text="Its shape belongs to the game and the mode.")
    result = ResultSerializer(many=True, help_text="As things stand, in seat order.")
    url = serializers.CharField(help_text="The guest link.")
    start = StartSerializer(help_text="The mode and players before any action changed them.")


class NewTableSerializer(InputSerializer):
    game = serializers.CharField(help_text="A game's slug.")
    mode = serializers.ChoiceField(MODES)
    players = serializers.ListField(child=PlayerField(), min_length=1, max_length=limits.PLAYERS)
    roles = serializers.ListField(
        child=serializers.CharField(allow_blank=True), required=False, help_text="One for each player."
    )
    seats_in_order = serializers.BooleanField(
        default=True, help_text="False if the order of `players` means nothing."
    )
    options = ObjectField(required=False, allow_null=True)
    id = serializers.CharField(
        required=False, allow_null=True, max_length=limits.ID_LENGTH, help_text="Makes a retry safe."
    )

    def validate_id(self, key: object) -> str | None:
        """`start_table` checks the other fields against the game, unless this id shows a retry."""
        return None if key is None else limits.clean_id(key, "id")


class MoveSerializer(Serializer):
    seat = serializers.IntegerField(allow_null=True)
    type = serializers.CharField()
    args = ObjectField()
    step = serializers.CharField(required=False)
    label = serializers.CharField(required=False)  # type: ignore[assignment]


class MovesSerializer(Serializer):
    moves = MoveSerializer(many=True)


class MovesQuerySerializer(InputSerializer):
    seat = serializers.IntegerField(help_text="Counted from 1.")

    def validate_seat(self, seat: str | None) -> int:
        return read_query_number(seat, "seat", self.context["seat_count"])


class ActionSerializer(Serializer):
    id = serializers.CharField(source="client_id")
    seat = serializers.IntegerField(allow_null=True)
    type = serializers.CharField()
    args = ObjectField()
    number = serializers.IntegerField(help_text="The table's version once it was applied.")
    at = serializers.DateTimeField()


class NewActionSerializer(InputSerializer):
    id = serializers.CharField(max_length=limits.ID_LENGTH, help_text="Your own, unique within the table.")
    seat = serializers.IntegerField(required=False, allow_null=True, min_value=1)
    type = serializers.CharField(max_length=limits.ID_LENGTH)
    args = ObjectField(required=False, allow_null=True)
    step = serializers.CharField(required=False, allow_null=True, help_text="As the list of moves gave it.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """A repeated id is a retry, which succeeds whatever the other fields hold."""
        action_id = actions.read_id(attrs)
        try:
            actions.read_action(attrs)
        except Malformed:
            if not is_logged(self.context["table"].id, action_id):
                raise
        return attrs


class EventSerializer(Serializer):
    id = serializers.CharField(help_text="The table's version.")
    data = serializers.CharField(help_text='JSON, such as `{"version": 3}`.')  # type: ignore[assignment]
    retry = serializers.IntegerField(
        required=False, help_text="Milliseconds to wait before connecting again."
    )
