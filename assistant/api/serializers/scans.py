"""Photos of score sheets."""

from rest_framework import serializers

from assistant.api.serializers.base import ObjectField, ScoreField, Serializer, UploadField


class PhotoSerializer(Serializer):
    file = UploadField(help_text="A JPEG, PNG, WebP or HEIC photo of one sheet.")


class ScanLimitsSerializer(Serializer):
    available = serializers.BooleanField(help_text="Whether the server has the extra `scan`.")
    max_bytes = serializers.IntegerField()
    max_pixels = serializers.IntegerField()


class ScannedBoxSerializer(Serializer):
    field = serializers.CharField(help_text="As in the `score` action.")
    seat = serializers.IntegerField(help_text="A team's box has its first member's.")
    value = ScoreField()
    sure = serializers.BooleanField(help_text="If false, have a person check it.")


class ScanSerializer(Serializer):
    game = serializers.CharField()
    options = ObjectField(help_text="For starting a table.")
    players = serializers.ListField(child=serializers.CharField(), help_text="Empty for a blank sheet.")
    pad = ObjectField(allow_null=True, help_text="The pad as it was printed, which may since have changed.")
    boxes = ScannedBoxSerializer(many=True)
