"""Plays and standings."""

from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from assistant.api.serializers.base import InputSerializer, ScoreField, Serializer
from assistant.engine import limits
from assistant.history.periods import read_scope
from assistant.history.results import Kind
from assistant.plays import manual_entry, validators


@extend_schema_field({"type": "string", "enum": sorted(kind.value for kind in Kind)})
class KindField(serializers.CharField):
    """A ChoiceField would add its choices to the parameter's description."""


class PlaySeatSerializer(Serializer):
    name = serializers.CharField(source="*")
    score = ScoreField()
    place = serializers.IntegerField(allow_null=True)
    winner = serializers.BooleanField()


class ExpansionSerializer(Serializer):
    name = serializers.CharField()
    bgg_id = serializers.IntegerField(required=False, allow_null=True)


class PlaySerializer(Serializer):
    id = serializers.UUIDField(source="uuid")
    game = serializers.CharField(source="title.name", help_text="What the group calls the game.")
    slug = serializers.CharField(
        source="title.game", help_text="The rules that first scored a game of that name."
    )
    table = serializers.CharField(source="table_key", allow_null=True)
    date = serializers.DateField(allow_null=True)
    players = PlaySeatSerializer(source="seats", many=True)
    title = serializers.CharField(source="title_id", help_text="The id of its game in the history.")
    quantity = serializers.IntegerField()
    lowest_wins = serializers.BooleanField()
    cooperative = serializers.BooleanField()
    ignored = serializers.BooleanField(help_text="Left out of the statistics.")
    notes = serializers.CharField()
    location = serializers.CharField()
    minutes = serializers.IntegerField(allow_null=True)
    board = serializers.CharField(help_text="The map or variant.")
    expansions = ExpansionSerializer(many=True)
    seats_in_order = serializers.BooleanField(help_text="The players sat in this order.")


class ScoreLineSerializer(Serializer):
    field = serializers.CharField(default="")
    label = serializers.CharField(default="")  # type: ignore[assignment]
    value = serializers.CharField(allow_null=True, help_text="An exact number, as text.")
    detail = serializers.CharField(default="")


class SeatInFullSerializer(Serializer):
    seat = serializers.IntegerField(source="number")
    id = serializers.CharField(
        source="player_id", allow_null=True, help_text="The player's, or null for a guest."
    )
    name = serializers.CharField(source="*")
    team = serializers.CharField()
    role = serializers.CharField(help_text="Or faction.")
    typed = serializers.CharField()
    score = ScoreField()
    place = serializers.IntegerField(allow_null=True)
    winner = serializers.BooleanField()
    lines = ScoreLineSerializer(many=True)


class PlayInFullSerializer(PlaySerializer):
    seats = SeatInFullSerializer(many=True)
    deleted_at = serializers.DateTimeField(allow_null=True)
    withdrawn = serializers.BooleanField(help_text="Its table has been reopened.")
    version = serializers.CharField(
        help_text="Send it back with a correction, so as not to overwrite another's."
    )
    bgstats_url = serializers.CharField(help_text="Opens the play in the BG Stats app.")


class NewSeatSerializer(Serializer):
    name = serializers.CharField(required=False, help_text="A name that is new to the group makes a player.")
    id = serializers.CharField(required=False, allow_null=True, help_text="A player's, in place of a name.")
    guest = serializers.BooleanField(
        required=False, help_text="The seat is nobody's, and its name is only a label."
    )
    score = serializers.JSONField(required=False, allow_null=True, help_text="A number, or a sum as text.")
    team = serializers.CharField(required=False, allow_null=True)
    place = serializers.IntegerField(
        required=False, allow_null=True, help_text="For every seat, or for none."
    )
    winner = serializers.BooleanField(required=False, help_text="Needed only where the scores do not say.")
    role = serializers.CharField(
        required=False, allow_null=True, allow_blank=True, help_text="If left out, a player keeps theirs."
    )


class PlayFieldsSerializer(InputSerializer):
    # `manual_entry` checks the values, with the stored play at hand: it skips the checks for a retry,
    # and for any value that a correction leaves unchanged.

    game = serializers.CharField(help_text="Its name.")
    players = serializers.ListField(child=NewSeatSerializer(), min_length=1, max_length=limits.PLAYERS)
    date = serializers.DateField(
        required=False, allow_null=True, help_text="Null if unknown. At first, the group's today."
    )
    lowest_wins = serializers.BooleanField(required=False, help_text="At first, as the game is marked.")
    cooperative = serializers.BooleanField(
        required=False, help_text="Everybody wins if any seat is a `winner`."
    )
    quantity = serializers.IntegerField(required=False, min_value=1, max_value=validators.MOST_QUANTITY)
    ignored = serializers.BooleanField(required=False)
    notes = serializers.CharField(required=False, allow_blank=True, max_length=validators.NOTES_LENGTH)
    location = serializers.CharField(required=False, allow_blank=True, max_length=validators.LOCATION_LENGTH)
    minutes = serializers.IntegerField(
        required=False, allow_null=True, min_value=1, max_value=validators.MOST_MINUTES
    )
    board = serializers.CharField(required=False, allow_blank=True, max_length=validators.LINE_LENGTH)
    expansions = serializers.ListField(
        child=ExpansionSerializer(), required=False, max_length=validators.MOST_EXPANSIONS
    )
    seats_in_order = serializers.BooleanField(
        required=False, help_text="Only such plays count in the wins by seat."
    )


class NewPlaySerializer(PlayFieldsSerializer):
    id = serializers.UUIDField(required=False, allow_null=True, help_text="Makes a retry safe.")

    known_fields = ("id", *manual_entry.FIELDS)


class PlayChangeSerializer(PlayFieldsSerializer):
    roles = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        required=False,
        help_text="One for each seat. Unlike `players`, it can change a table's play.",
    )
    version = serializers.CharField(
        required=False, allow_null=True, help_text="As the play gave it. If it has changed since, 409."
    )

    known_fields = manual_entry.CHANGE_FIELDS


class PlayFilterSerializer(InputSerializer):
    game = serializers.CharField(
        required=False, allow_blank=True, help_text="Only this game: its slug, or its name in the history."
    )

    date_help: tuple[str, str]

    def get_fields(self) -> dict[str, Any]:
        """Adds `from` and `to`. The first is a Python keyword, so it cannot be declared."""
        first, last = (serializers.DateField(required=False, help_text=text) for text in self.date_help)
        return super().get_fields() | {"from": first, "to": last}


class PlaysQuerySerializer(PlayFilterSerializer):
    player = serializers.CharField(
        required=False, allow_blank=True, help_text="Only this player's: an id or a name."
    )
    deleted = serializers.BooleanField(required=False, help_text="The deleted and withdrawn plays instead.")

    date_help = ("On or after this day.", "On or before this day.")

    def validate_deleted(self, text: str) -> bool:
        return validators.read_flag({"true": True, "false": False}.get(text), "deleted")


class StandingsQuerySerializer(PlayFilterSerializer):
    period = serializers.CharField(required=False, allow_blank=True, help_text="A year, `30d` or `365d`.")
    kind = KindField(required=False, allow_blank=True)

    date_help = ("The first day.", "The last day.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        today = timezone.localdate(timezone=self.context["group"].zone)
        return {"game": attrs.get("game", ""), "scope": read_scope(attrs, today)}


class StandingSerializer(Serializer):
    id = serializers.CharField(help_text="The player's.")
    name = serializers.CharField()
    plays = serializers.IntegerField()
    wins = serializers.IntegerField()
    rating = serializers.FloatField(
        allow_null=True, help_text="1000 for a newcomer. Null until a contest is played."
    )
    provisional = serializers.BooleanField(help_text="The rating rests on fewer than 10 plays.")
    rated_plays = serializers.IntegerField()
    contests = serializers.IntegerField(help_text="The competitive plays that had a winner.")
    contest_wins = serializers.IntegerField()
    expected_wins = serializers.FloatField(help_text="What chance would give in those contests.")
    cooperative_plays = serializers.IntegerField()
    cooperative_wins = serializers.IntegerField()
    solo_plays = serializers.IntegerField()
    solo_wins = serializers.IntegerField()
    retired = serializers.BooleanField()
