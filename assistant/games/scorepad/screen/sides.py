"""What every pad's screen shows of its sides: who they are, changing teams, and the players' verdict."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.engine import Person
from assistant.engine.i18n import _, format_lazy
from assistant.engine.pads.pad import SideKind
from assistant.engine.ui import Key, Tap
from assistant.engine.ui.controls import entry_address
from assistant.engine.words import comma_list
from assistant.games.scorepad.rules.sides import (
    MODERATOR,
    JoinTeam,
    Member,
    Moderate,
    NameTeam,
    Side,
    Sides,
    Verdict,
)

MOST_FACES = 3


@dataclass(frozen=True)
class Heading:
    number: int
    seat: int
    name: str
    faces: tuple[Person, ...]


@dataclass(frozen=True)
class TeamChoice:
    who: Person
    teams: tuple[Key, ...]


@dataclass(frozen=True)
class TeamsPanel:
    """Where the players choose their teams, and a moderator."""

    label: str  # Of the button that opens it.
    title: str
    choices: tuple[TeamChoice, ...]
    renames: tuple[Key, ...] = ()


@lru_cache(maxsize=1024)
def heading(side: Side) -> Heading:
    return Heading(side.number, side.seat, side.name, side.faces[:MOST_FACES])


def ranking(sides: Sides, *, lowest_wins: bool) -> str:
    if sides.kind is SideKind.TOGETHER:
        return _("against the game")
    return _("lowest wins") if lowest_wins else _("highest wins")


def awaits_verdict(sides: Sides) -> bool:
    return sides.kind is SideKind.TOGETHER and not sides.won


def teams_panel(sides: Sides, *, offers_moderator: bool) -> TeamsPanel | None:
    moderators = [member.name for member in sides.members if member.moderates]
    can_moderate = len(sides.members) > 1 and (offers_moderator or sides.moderator_title or moderators)
    title = (sides.moderator_title or MODERATOR) if can_moderate else ""
    if sides.kind is not SideKind.TEAMS and not title:
        return None
    choices = tuple(_team_choice(sides, member, title) for member in sides.members if not member.has_left)
    if sides.kind is not SideKind.TEAMS:
        label = format_lazy("{}: {}", title, comma_list(moderators) or _("nobody"))
        return TeamsPanel(label, _("Who runs the game without playing?"), choices)
    renames = tuple(
        Key(
            f"rename-{side.number}",
            sides.team_names.get(side.number, _("Team {number}", number=side.number)),
            icon="pencil",
            dialog=entry_address(NameTeam, side.seat),
            label=_("Rename the team of {name}", name=side.members[0].name),
        )
        for side in sides.all
    )
    return TeamsPanel(_("Change teams"), _("Which team is each player in?"), choices, renames)


def verdict_keys(sides: Sides) -> tuple[Key, ...]:
    if sides.kind is not SideKind.TOGETHER:
        return ()
    texts = (_("We won"), _("We lost")) if len(sides.members) > 1 else (_("I won"), _("I lost"))
    seat = sides.all[0].seat
    return tuple(
        Key(id, text, Tap.action(Verdict.type, seat, won=won), pressed=sides.won.get(1) is won)
        for id, text, won in zip(("won", "lost"), texts, (True, False), strict=True)
    )


def _team_choice(sides: Sides, member: Member, moderator: str) -> TeamChoice:
    keys = [
        Key(
            f"team-{member.seat}-{team}",
            name := sides.team_names.get(team, str(team)),
            Tap.action(JoinTeam.type, member.seat, team=team),
            pressed=team == member.side and not member.moderates,
            label=_("{name} in team {other}", name=member.name, other=name),
        )
        for team in sides.teams_on_offer
    ]
    if moderator:
        tap = Tap.action(Moderate.type, member.seat, on=not member.moderates)
        label = _("{name} as {moderator}", name=member.name, moderator=moderator)
        keys.append(Key(f"moderate-{member.seat}", moderator, tap, pressed=member.moderates, label=label))
    return TeamChoice(sides.people[member.seat - 1], tuple(keys))
