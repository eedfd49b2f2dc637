import datetime
import uuid
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from django.db import models
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from assistant.engine import limits, registry
from assistant.engine.i18n import _
from assistant.engine.pads.game import ready_made_pads
from assistant.engine.pads.pad import Pad
from assistant.engine.sums import show
from assistant.groups.models import Group, Player, Unmerged, new_id

_TICK = datetime.timedelta(microseconds=1)

GUEST = "Guest"  # The stored name of a seat that was given none.


class Title(models.Model):
    """A game, as one group calls it."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    group = models.ForeignKey(Group, models.CASCADE, related_name="titles")
    name = models.TextField()
    game = models.CharField(max_length=32, blank=True)  # The slug of the rules that first scored it.
    lowest_wins = models.BooleanField(default=False)  # For plays that are typed in or imported.
    pad = models.CharField(max_length=limits.ID_LENGTH, blank=True, default="")  # The slug of its score pad.
    # The slug of the ready-made pad that named it. That name is translated; one that was typed is not.
    starter = models.CharField(max_length=limits.ID_LENGTH, blank=True, default="")
    sides = models.CharField(max_length=16, blank=True, default="")  # A `SideKind`, if it is known.
    bgg_id = models.PositiveIntegerField(null=True)  # At BoardGameGeek.
    min_players = models.PositiveSmallIntegerField(null=True)
    max_players = models.PositiveSmallIntegerField(null=True)
    minutes = models.PositiveIntegerField(null=True)  # The longest time on the box.
    retired = models.BooleanField(default=False)  # Keeps its plays, and is no longer suggested.
    # Never a title that has itself been merged.
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")

    objects: ClassVar[Unmerged[Self]] = Unmerged()
    with_merged: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return self.label

    @property
    def label(self) -> str:
        """Its name, as a message if that is still the one that Tableside gave it."""
        starter = _starters().get(self.starter)
        ours = [starter.name] if starter else [it.name for it in registry.games() if it.slug == self.game]
        return next((name for name in ours if name == self.name), self.name)

    @property
    def ready_made_pad(self) -> Pad | None:
        starters = _starters()
        same_game = (pad for pad in starters.values() if self.bgg_id and pad.bgg_id == self.bgg_id)
        return starters.get(self.starter or self.pad) or next(same_game, None)

    @property
    def terms(self) -> list[str]:
        """The roles, teams and rows of the game's ready-made pad, as messages. Plays store their English."""
        pad = self.ready_made_pad
        return [*pad.labels.values(), *pad.teams] if pad else []

    def term(self, stored: str) -> str:
        return next((term for term in self.terms if term == stored), stored)


def _starters() -> Mapping[str, Pad]:
    return next(filter(None, map(ready_made_pads, registry.games())), {})


class Import(models.Model):
    """An imported file, with what is needed to undo the import."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    group = models.ForeignKey(Group, models.CASCADE, related_name="imports")
    file_name = models.TextField()
    format = models.TextField()
    phone = models.CharField(max_length=64, blank=True)  # The device that may undo it, besides a host's.
    added = models.PositiveIntegerField()
    updated = models.PositiveIntegerField()
    unchanged = models.PositiveIntegerField(null=True)  # None for imports made before `found_plays` existed.
    changes = models.JSONField(default=dict)  # What it created besides plays, and what it overwrote.
    created_at = models.DateTimeField(auto_now_add=True)
    undone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.file_name


class Alias(models.Model):
    """An imported file's name for a player or title. It survives renaming. The latest for a key wins."""

    source = models.ForeignKey(Import, models.CASCADE, related_name="aliases")
    key = models.TextField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    title = models.ForeignKey(Title, models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.key


class PlayQuerySet(models.QuerySet["Play"]):
    def standing(self) -> "PlayQuerySet":
        """Plays that are neither deleted nor withdrawn."""
        return self.filter(withdrawn=False, deleted_at=None)

    def counted(self) -> "PlayQuerySet":
        """Plays that count in the statistics."""
        return self.standing().filter(ignored=False)

    def times_played(self) -> int:
        total: int = self.aggregate(total=models.Sum("quantity", default=0))["total"]
        return total

    def correct(self, **fields: Any) -> None:
        """An `update` that advances `modified_at` as `Play.save` does, so that exports carry the change."""
        now = models.Value(timezone.now())
        self.update(modified_at=Greatest(Coalesce(models.F("modified_at") + _TICK, now), now), **fields)

    def in_full(self) -> "PlayQuerySet":
        return self.select_related("title").prefetch_related("seats__player")


class Play(models.Model):
    uuid = models.UUIDField(default=uuid.uuid4)
    group = models.ForeignKey(Group, models.CASCADE, related_name="plays")
    # Not a foreign key, because the tables app depends on this one.
    table_id = models.CharField(max_length=16, unique=True, null=True)  # noqa: DJ001
    title = models.ForeignKey(Title, models.RESTRICT, related_name="plays")
    date = models.DateField(null=True)  # In the group's own time zone.
    quantity = models.PositiveIntegerField(default=1)
    lowest_wins = models.BooleanField(default=False)
    cooperative = models.BooleanField(default=False)
    ignored = models.BooleanField(default=False)  # Kept, but left out of statistics.
    withdrawn = models.BooleanField(default=False)  # Its table has been reopened.
    notes = models.TextField(blank=True, default="")
    location = models.TextField(blank=True, default="")
    minutes = models.PositiveIntegerField(null=True)
    board = models.TextField(blank=True, default="")  # The map or variant.
    expansions = models.JSONField(default=list)  # [{name, bgg_id}]
    seats_in_order = models.BooleanField(default=False)  # Somebody chose the order, so it means something.
    deleted_at = models.DateTimeField(null=True)
    recorded_at = models.DateTimeField(auto_now_add=True)
    modified_at = models.DateTimeField(null=True)  # A file's copy replaces this play only if it is newer.
    source = models.ForeignKey(Import, models.SET_NULL, null=True, related_name="plays")

    objects = PlayQuerySet.as_manager()

    class Meta:
        ordering = [models.F("date").desc(nulls_last=True), "-id"]
        indexes = [models.Index(fields=["group", "date"])]
        constraints = [models.UniqueConstraint(fields=["group", "uuid"], name="one_play_a_uuid")]

    def __str__(self) -> str:
        return _("{title} on {date}", title=self.title.label, date=self.date or _("an unknown date"))

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Always advances `modified_at`, even if an imported file had set it in the future."""
        now = timezone.now()
        self.modified_at = max(now, (self.modified_at or now) + _TICK)
        if kwargs.get("update_fields"):
            kwargs["update_fields"] = [*kwargs["update_fields"], "modified_at"]
        super().save(*args, **kwargs)

    @property
    def seats_by_place(self) -> list["PlaySeat"]:
        return sorted(self.seats.all(), key=lambda seat: (seat.place is None, seat.place))


class FoundPlay(models.Model):
    """A play in an imported file that the group already had."""

    source = models.ForeignKey(Import, models.CASCADE, related_name="found_plays")
    play = models.ForeignKey(Play, models.CASCADE, related_name="+")
    uuid = models.UUIDField()  # The file's id for it, which differs if it was recognised by its result.
    modified_at = models.DateTimeField(null=True)  # Of the file's copy.

    def __str__(self) -> str:
        return str(self.uuid)


class UndoArchive(models.Model):
    """What undoing an import removed, kept so that it can be restored."""

    source = models.OneToOneField(Import, models.CASCADE, primary_key=True, related_name="archive")
    document = models.TextField()  # In the format of the JSON export.
    plays = models.PositiveIntegerField()
    found_plays = models.JSONField(default=list)  # [the play's uuid, the file's, the time of its copy]
    last_play_id = models.PositiveBigIntegerField()  # The group's newest play at the time.

    def __str__(self) -> str:
        return str(self.source)


class PlaySeat(models.Model):
    play = models.ForeignKey(Play, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    name = models.TextField()  # At the time of the play. Shown if there is no player.
    team = models.TextField(blank=True)
    role = models.TextField(blank=True, default="")  # Or faction.
    typed = models.TextField(blank=True)
    score = models.DecimalField(max_digits=15, decimal_places=limits.DECIMAL_PLACES, null=True)
    lines = models.JSONField(default=list)  # [{field, label, value, detail}], each value as exact text.
    facts = models.JSONField(default=dict)  # From the game's `Insights.extract_facts`.
    place = models.PositiveSmallIntegerField(null=True)
    winner = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["play", "number"], name="one_seat_a_number")]

    def __str__(self) -> str:
        if self.player:
            return self.player.name
        return _("Guest") if self.name == GUEST else self.name

    @property
    def shown_score(self) -> str:
        return show(self.score)


class Revision(models.Model):
    """Counts the changes to a group's plays, so that cached statistics can be invalidated."""

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="+")
    number = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"revision {self.number}"
