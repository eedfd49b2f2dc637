"""Which of a group's games fit the people who are here, and the time that they have."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median

from django.db.models import Count

from assistant.groups.models import Group
from assistant.plays.models import Title
from assistant.plays.set_up_links import tracked_game
from assistant.plays.shelf import titles_of
from assistant.sharing.timing import timings

TIMED_PLAYS = 9  # A group gets quicker at a game, so only the latest count.


@dataclass(frozen=True)
class Fit:
    title: Title
    usual_minutes: int | None  # How long this group takes.
    is_sure: bool  # False if its player counts or its length were asked about, and are unknown.


def fitting(group: Group, titles: list[Title], players: int | None, minutes: int | None) -> list[Fit]:
    """Leaves out the titles that are known not to fit. The group's own time overrules the box's."""
    lengths = usual_minutes(group)
    seated = _known_to_seat(group, players) if players else set()
    fits = []
    for title in titles:
        length = lengths.get(title.id) or title.minutes
        answers = [
            _seats(title, players, is_known_to=title.id in seated) if players else True,
            (length <= minutes if length else None) if minutes else True,
        ]
        if False not in answers:
            fits.append(Fit(title, lengths.get(title.id), None not in answers))
    return fits


def usual_minutes(group: Group) -> dict[str, int]:
    """By title: the median length of its latest timed plays."""
    # The time logged for several plays at once may be for each of them, or for all.
    plays = group.plays.counted().filter(quantity=1).exclude(minutes=None, table_id=None)
    minutes = {timing.play_id: timing.minutes for timing in timings(plays)}
    lengths: dict[str, list[int]] = defaultdict(list)
    for play, title in plays.values_list("id", "title"):
        if length := minutes.get(play):
            lengths[title].append(length)
    return {title: round(median(theirs[:TIMED_PLAYS])) for title, theirs in lengths.items()}


def _known_to_seat(group: Group, players: int) -> set[str]:
    """The titles whose box allows so many, and those with no counts that have been played with so many."""
    plays = group.plays.standing().filter(title__max_players=None).order_by()
    played = plays.annotate(size=Count("seats")).filter(size=players).values_list("id", "title")
    return {
        *titles_of(group.id, players=players).values_list("id", flat=True),
        *(title for _, title in played),
    }


def _seats(title: Title, players: int, *, is_known_to: bool) -> bool | None:
    """None if nothing says whether it can."""
    if game := tracked_game(title):
        return game.min_players <= players <= game.max_players
    if not (title.min_players or 1) <= players <= (title.max_players or players):
        return False
    return is_known_to or None
