from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from assistant.engine import actions, limits, registry
from assistant.engine.actions import Seat, starting_seats
from assistant.engine.common_actions import Join
from assistant.engine.position import PLAYING, Position
from assistant.groups.access import AN_EVENING, Stage
from assistant.groups.models import Group, Player, new_id
from assistant.plays.models import Play
from assistant.tables.seating_plan import has_latecomer


class TableManager(models.Manager["Table"]):
    def get_queryset(self) -> models.QuerySet["Table"]:
        """The edition is large, and only a replay from the start reads it."""
        return super().get_queryset().defer("edition")


class Table(models.Model):
    """How a game was set up. Its present mode, seats and state come from replaying its actions."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    group = models.ForeignKey(Group, models.CASCADE, related_name="tables")
    # Its id in the API: chosen by its creator, or else the same as `id`. Unique within a group.
    key = models.CharField(max_length=limits.ID_LENGTH)
    game = models.CharField(max_length=32)
    rules_version = models.PositiveSmallIntegerField()
    mode = models.CharField(max_length=8)
    options = models.JSONField()  # With the seed.
    seats = models.JSONField()  # [{name, player}]
    roles = models.JSONField(default=list)  # Or factions, by seat. Empty if nobody has one.
    seats_in_order = models.BooleanField(default=False)  # Somebody chose the order.
    # {player in a join action: {name, player}}, for those since renamed or merged. The log cannot change.
    latecomers = models.JSONField(default=dict)
    edition = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)
    # Its guests used a printed sheet's link that has since been replaced, so their access ends early.
    sheet_link_replaced = models.BooleanField(default=False)

    # Denormalised from the log, for queries.
    status = models.CharField(max_length=16, default=PLAYING)
    version = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(default=timezone.now)

    objects = TableManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "key"], name="one_table_a_key")]

    def __str__(self) -> str:
        return f"{self.game} table {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.id])

    @property
    def stage(self) -> Stage:
        if timezone.now() - self.created_at <= AN_EVENING and not self.sheet_link_replaced:
            return Stage.TONIGHT
        return Stage.OVERTIME if self.status == PLAYING and not self._has_old_result else Stage.CLOSED

    @cached_property
    def _has_old_result(self) -> bool:
        """Reopening an old game does not let its guests back in, but undoing a long game's end does."""
        return Play.objects.filter(table_id=self.id, recorded_at__lt=timezone.now() - AN_EVENING).exists()

    def has_in_order(self, seats: Sequence[Seat]) -> bool:
        """Whether somebody chose the order of these, which are some of the seats that it has now."""
        return self.seats_in_order and not has_latecomer(seats, len(self.seats))

    def starting_position(self) -> Position:
        seats = starting_seats(self.seats, self.roles)
        return Position.start(registry.find(self.game), self.mode, seats, self.options, self.edition)


class Action(models.Model):
    """An entry in a table's log. It is never changed or deleted."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="actions", db_index=False)
    number = models.PositiveIntegerField()
    client_id = models.CharField(max_length=limits.ID_LENGTH)
    seat = models.PositiveSmallIntegerField(null=True)
    type = models.CharField(max_length=limits.ID_LENGTH)
    args = models.JSONField()
    phone = models.CharField(max_length=64, blank=True)  # A device's id, or empty for a program.
    phone_owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_action_a_number"),
            models.UniqueConstraint(fields=["table", "client_id"], name="one_action_an_id"),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.type}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("The log is append-only.")
        super().save(*args, **kwargs)

    def for_engine(self) -> actions.Action:
        args = self.args
        if self.type == Join.type:
            args = args | self.table.latecomers.get(args.get("player"), {})
        return actions.Action(self.type, self.seat, args, self.client_id, phone=self.phone)
