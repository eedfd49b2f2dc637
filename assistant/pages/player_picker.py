"""The names to tick on a page: a group's regulars, and then everybody else."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from assistant.groups.models import Group, Player
from assistant.pages import recent
from assistant.playlog.services import player_labels

REGULARS = 12


@dataclass(frozen=True)
class PlayerChoice:
    id: str
    label: str
    is_picked: bool
    is_busy: bool  # At a running table.


@dataclass(frozen=True)
class PlayerPicker:
    regulars: list[PlayerChoice]
    others: list[PlayerChoice]


def player_picker(
    group: Group | None,
    players: Iterable[Player],
    picked: Collection[str],
    me: str | None,
    busy: Collection[str],
    *,
    is_member: bool = True,
) -> PlayerPicker:
    """Both lists are alphabetical, so that a name stays where it was. `me` is first, the busy last."""
    if not group:
        return PlayerPicker([], [])
    offered, weights = {player.id for player in players}, recent.player_weights(group) if is_member else {}
    labels = player_labels(group.players.all())
    choices = [
        PlayerChoice(id, label, id in picked, id in busy) for id, label in labels.items() if id in offered
    ]
    likeliest = sorted(choices, key=lambda it: (it.is_busy, it.id != me, -weights.get(it.id, 0)))
    at_hand = {*picked, *(choice.id for choice in likeliest[:REGULARS])}
    regulars = [choice for choice in choices if choice.id in at_hand]
    return PlayerPicker(
        sorted(regulars, key=lambda it: (it.is_busy, it.id != me)),
        [choice for choice in choices if choice.id not in at_hand],
    )
