"""A group's players and games, with their changes and merges."""

from typing import Any

from rest_framework import serializers

from assistant.api.serializers.base import InputSerializer, Serializer, read_query_number
from assistant.engine import limits
from assistant.playlog.lookups import merge_target
from assistant.plays import titles, validators

SIDES_HELP = "`players`, `teams` or `together`. Null leaves it to its pad or its plays."


class PlayerSerializer(Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    retired = serializers.BooleanField()


class TitleSerializer(Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    slug = serializers.CharField(source="game", help_text="The rules that first scored it, if any.")
    lowest_wins = serializers.BooleanField()
    retired = serializers.BooleanField()
    bgg_id = serializers.IntegerField(allow_null=True, help_text="At BoardGameGeek.")
    min_players = serializers.IntegerField(allow_null=True)
    max_players = serializers.IntegerField(allow_null=True)
    minutes = serializers.IntegerField(allow_null=True, help_text="The longest time on the box.")
    pad = serializers.CharField(
        source="pad_slug", allow_null=True, help_text="The pad that it remembers, or else one made for it."
    )
    sides = serializers.CharField(source="known_sides", allow_null=True, help_text=SIDES_HELP)
    plays = serializers.IntegerField(source="times_played")
    last_played = serializers.DateField(allow_null=True)


class TitlesQuerySerializer(InputSerializer):
    players = serializers.IntegerField(required=False, help_text="Only games known to take this many.")
    minutes = serializers.IntegerField(required=False, help_text="Only games known to take no longer.")

    def validate_players(self, text: str) -> int:
        return read_query_number(text, "players", limits.PLAYERS_ON_A_BOX)

    def validate_minutes(self, text: str) -> int:
        return read_query_number(text, "minutes", validators.MOST_MINUTES)


class PlayerChangeSerializer(InputSerializer):
    name = serializers.CharField()
    retired = serializers.BooleanField()

    known_fields: tuple[str, ...] = ("name", "retired")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Every other field is a flag. The service checks `name`, and only if it has changed."""
        for field, value in attrs.items():
            if field != "name":
                validators.read_flag(value, field)
        return attrs


class TitleChangeSerializer(InputSerializer):
    name = serializers.CharField()
    retired = serializers.BooleanField()
    lowest_wins = serializers.BooleanField()
    past_plays = serializers.BooleanField(
        help_text="Also place again the plays that were typed in or imported."
    )
    bgg_id = serializers.IntegerField(allow_null=True, min_value=1, max_value=limits.LARGEST_BGG_ID)
    min_players = serializers.IntegerField(allow_null=True, min_value=1, max_value=limits.PLAYERS_ON_A_BOX)
    max_players = serializers.IntegerField(allow_null=True, min_value=1, max_value=limits.PLAYERS_ON_A_BOX)
    minutes = serializers.IntegerField(allow_null=True, min_value=1, max_value=validators.MOST_MINUTES)
    pad = serializers.CharField(
        allow_null=True,
        help_text="A slug. The pad brings its own direction and sides, unless they are given.",
    )
    sides = serializers.CharField(allow_null=True, help_text=SIDES_HELP)

    known_fields = titles.FIELDS


class MergeQuerySerializer(InputSerializer):
    into = serializers.CharField(allow_blank=True, help_text="The id of the one that would stay.")

    def validate_into(self, into: object) -> Any:
        """Returns the player or game."""
        return merge_target(self.context["rows"], self.context["group"], into)


class MergeSerializer(MergeQuerySerializer):
    into = serializers.CharField(help_text="The id of the one that stays.")

    known_fields: tuple[str, ...] = ("into",)


class MergePlayersSerializer(MergeSerializer):
    leave_guests = serializers.BooleanField(
        required=False, help_text="Needed if the two have sat in one game."
    )

    known_fields = ("into", "leave_guests")

    def validate_leave_guests(self, value: object) -> bool:
        return validators.read_flag(value, "leave_guests")


class MergePreviewSerializer(Serializer):
    plays = serializers.IntegerField(help_text="How many would move.")
    plays_after = serializers.IntegerField(help_text="How many the survivor would then have.")


class PlayerMergePreviewSerializer(MergePreviewSerializer):
    phones = serializers.IntegerField()
    shared_plays = serializers.ListField(
        child=serializers.UUIDField(), help_text="The plays in which both sat."
    )
    shared_tables = serializers.IntegerField(help_text="How many games under way seat both.")


class TitleMergePreviewSerializer(MergePreviewSerializer):
    mixes_directions = serializers.BooleanField(
        help_text="The lowest score won some plays, and the highest others."
    )
