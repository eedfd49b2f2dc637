import secrets
from typing import ClassVar, Self, TypeVar
from zoneinfo import ZoneInfo

from django.db import models

from assistant.engine.i18n import _

# No 0, 1, I, L, O or U, which are misread when a code is typed from across the table.
CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 8

M = TypeVar("M", bound=models.Model)


def new_id() -> str:
    return secrets.token_hex(8)


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


class Group(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.TextField(blank=True)  # Empty in a group that was created by starting a first game.
    time_zone = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name or _("Our group")

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")


class Unmerged(models.Manager[M]):
    """Hides rows that were merged into another. They are kept because logs and imported files name them."""

    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(merged_into=None)


class Player(models.Model):
    """Names are not unique: two people can share one."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    group = models.ForeignKey(Group, models.CASCADE, related_name="players")
    name = models.TextField()
    retired = models.BooleanField(default=False)  # Keeps their plays, and is no longer offered a seat.
    # Never a player who has been merged too, so there are no chains.
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[Unmerged[Self]] = Unmerged()
    with_merged: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.name


class LinkKind(models.TextChoices):
    HOST = "host"
    INVITATION = "invitation"
    GUEST = "guest"
    WATCH = "watch"
    SCREEN = "screen"
    SHEET = "sheet"


class Link(models.Model):
    """A secret URL that grants access to whoever opens it. It is stored unhashed, to be shown again."""

    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    kind = models.CharField(max_length=16, choices=LinkKind)
    group = models.ForeignKey(Group, models.CASCADE, related_name="links")
    table_id = models.CharField(
        max_length=16, blank=True
    )  # Not a foreign key: this app cannot import tables.
    replaced_at = models.DateTimeField(null=True)  # When it was created to replace a revoked link.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group", "table_id", "kind"], name="one_link_of_a_kind")
        ]

    def __str__(self) -> str:
        return f"{self.kind} link"

    @property
    def path(self) -> str:
        return f"/j/{self.secret}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"


class Device(models.Model):
    """A phone. Its id is the hash of its cookie."""

    id = models.CharField(primary_key=True, max_length=64)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.id


class Grant(models.Model):
    """A link that a phone has opened, and the player who uses that phone."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="grants")
    link = models.ForeignKey(Link, models.CASCADE, related_name="grants")
    player = models.ForeignKey(Player, models.SET_NULL, null=True)
    opened_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "link"], name="one_grant_a_link")]

    def __str__(self) -> str:
        return f"{self.link} on {self.device_id}"


class Token(models.Model):
    """An API token for one group. Its id is the hash of the token."""

    id = models.CharField(primary_key=True, max_length=64)
    group = models.ForeignKey(Group, models.CASCADE, related_name="tokens")
    name = models.TextField(blank=True, default="")  # What it is for.
    ending = models.CharField(max_length=4, blank=True, default="")  # The token's last characters.
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"token for {self.group}"

    @property
    def key(self) -> str:
        """Its public id in pages and the API."""
        return self.id[:16]
