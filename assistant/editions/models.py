from typing import Any

from django.db import models
from django.urls import reverse

from assistant.engine import editions, registry
from assistant.engine.editions import HOUSE, OWN, Components
from assistant.engine.game import Game
from assistant.engine.i18n import _
from assistant.groups.models import Group, new_id

HOUSE_NAME, OWN_NAME = _("House edition"), _("Our box")


class Edition(models.Model):
    """A game's component values. The house edition is never saved, and nor is the group's own while empty."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    group = models.ForeignKey(Group, models.CASCADE, related_name="editions")
    game = models.CharField(max_length=32)
    own = models.BooleanField(default=False)  # The group's own box, not a variant or another import.
    document = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["group", "game"], condition=models.Q(own=True), name="one_own_box"
            )
        ]

    def __str__(self) -> str:
        """The names that we give editions are translated, until somebody types another."""
        name = str(self.document["name"])
        return next((ours for ours in (HOUSE_NAME, OWN_NAME) if ours == name), name)

    def get_absolute_url(self) -> str:
        return reverse("edition", args=[self.group_id, self.game, self.key])

    @property
    def key(self) -> str:
        """Its value in a table's `edition` option."""
        return OWN if self.own else self.id

    @property
    def is_house(self) -> bool:
        return self.id == HOUSE

    @property
    def rules(self) -> Game[Any]:
        return registry.find(self.game)

    @property
    def components(self) -> Components:
        assert self.rules.components
        return self.rules.components

    @property
    def missing(self) -> list[str]:
        return self.components.missing(self.document)

    @property
    def is_empty(self) -> bool:
        return not any(part.summary for part in self.components.parts(self.document))

    @property
    def notice(self) -> str:
        return editions.house_notice(self.document)
