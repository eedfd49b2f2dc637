"""Matches the people and games in a file to the group's players and titles. Nothing is written here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from assistant.engine import registry
from assistant.engine.errors import Malformed
from assistant.engine.i18n import _
from assistant.groups.models import Group, Player
from assistant.plays.models import Alias, Title
from assistant.plays.title_lookup import TitleFinder
from assistant.transfer.formats.records import Game, History, Person, key_of
from assistant.transfer.formats.text_values import fold

NEW = "new"
BY_NAME = "name:"

M = TypeVar("M", Player, Title)


class NameIndex(Generic[M]):
    """A group's players or titles, indexed by id, by name and by the keys that files use for them."""

    def __init__(self, rows: Iterable[M], aliases: Iterable[tuple[str, str]]) -> None:
        self.by_id: dict[str, M] = {row.id: row for row in rows}
        self.by_key: dict[str, M] = {
            key: self.by_id[target] for key, target in aliases if target in self.by_id
        }
        self.by_key |= {key_of(row.id): row for row in self.by_id.values()}
        self._by_name: dict[str, list[M]] = defaultdict(list)
        for row in self.by_id.values():
            self._by_name[fold(row.name)].append(row)
        self.made: list[M] = []
        self.new_aliases: dict[str, M] = {}

    def survivor(self, row: M) -> M:
        return self.by_id[row.merged_into_id] if row.merged_into_id else row

    def called(self, name: str) -> list[M]:
        """The rows with that name, or else those into which a row with that name was merged."""
        rows = self._by_name.get(fold(name), [])
        return [row for row in rows if not row.merged_into_id] or list(
            dict.fromkeys(map(self.survivor, rows))
        )

    def known(self, one: Person | Game) -> M | None:
        """Finds a row by an id that the file and the group share."""
        keys = (key for key in (one.key, *one.aliases) if not key.startswith(BY_NAME))
        return next((self.by_key[key] for key in keys if key in self.by_key), None)

    def remembered(self, name: str) -> M | None:
        """The row that an earlier import matched to that name."""
        row = self.by_key.get(BY_NAME + fold(name))
        return self.survivor(row) if row else None

    def keep(self, one: Person | Game, row: M) -> None:
        """Queues `row` for creation if it is new, and records the file's `one` as an alias of it."""
        if row.id not in self.by_id:
            self.by_id[row.id] = row
            self.made.append(row)
        own = one.key or BY_NAME + fold(one.name)
        for key in (own, *(alias for alias in one.aliases if alias not in self.by_key)):
            if self.by_key.get(key) != row:
                self.new_aliases[key] = row


@dataclass
class Match:
    person: Person
    label: str  # The name used in answers: Sam#2 for the file's second Sam.
    player: Player
    candidates: Sequence[Player] = ()  # The possible players, if the file is ambiguous.
    answer: str = ""
    is_used: bool = False

    @property
    def is_new(self) -> bool:
        return self.player._state.adding


class PlayerMatcher:
    """Matches by the user's answer, or else by id, or else by name."""

    def __init__(self, group: Group, people: Sequence[Person], answers: Mapping[str, str]) -> None:
        aliases = Alias.objects.filter(source__group=group.id, title=None).values_list("key", "player")
        self.group = group
        self.index = index = NameIndex[Player](Player.with_merged.filter(group=group.id), aliases)
        known = {person: row for person in people if (row := index.known(person))}
        self._taken = {index.survivor(row) for row in known.values()}
        living = [person for person in people if not person.merged_into]
        self._unknown_names = Counter(fold(person.name) for person in living if person not in known)
        self.matches: dict[Person, Match] = {}
        for person, label in _labelled(living):
            match = Match(person, label, known[person]) if person in known else self._by_name(person, label)
            if answer := answers.get(fold(label), ""):
                match.player, match.answer = self._answered(person, answer), answer
            self.matches[person] = match
        for person in people:
            if person.merged_into:
                into = self.matches[person.merged_into].player
                old = known.get(person) or self._new(person, into.merged_into_id or into.id)
                self.matches[person] = Match(person, person.name, old)

    def id_of(self, person: Person | None) -> str | None:
        if person is None:
            return None
        player = self.matches[person].player
        return player.merged_into_id or player.id

    def use(self, person: Person | None) -> str | None:
        if person and not (match := self.matches[person]).is_used:
            match.is_used = True
            self.use(person.merged_into)
            self.index.keep(person, match.player)
        return self.id_of(person)

    def clashes(self, seatings: Iterable[Iterable[Person | None]]) -> dict[Person, tuple[Match, Match]]:
        """Finds people in the same play who are matched to one player, each with both matches.

        Two who are matched by id to players that the user has since merged are not a clash.
        """
        found = {}
        for people in seatings:
            seated: dict[str, Match] = {}
            for match in (self.matches[person] for person in people if person and not person.merged_into):
                if (first := seated.setdefault(match.player.id, match)) is not match:
                    likelier, other = sorted((first, match), key=_uncertainty)
                    found[other.person] = other, likelier
        return found

    def _by_name(self, person: Person, label: str) -> Match:
        earlier = self.index.remembered(person.name)
        is_only = self._unknown_names[fold(person.name)] == 1
        if earlier and is_only and not person.key and earlier not in self._taken:
            return Match(person, label, earlier)
        called = self.index.called(person.name) or ([earlier] if earlier else [])
        candidates = [player for player in called if player not in self._taken]
        if len(candidates) == 1 and is_only:
            return Match(person, label, candidates[0])
        return Match(person, label, self._new(person), candidates)

    def _answered(self, person: Person, answer: str) -> Player:
        if answer.lower() == NEW:
            return self._new(person)
        found = [self.index.by_id[answer]] if answer in self.index.by_id else self.index.called(answer)
        if len(found) != 1:
            raise Malformed(
                "player",
                _(
                    "This group has {count} players called {answer}. Give an id, or new.",
                    count=len(found),
                    answer=answer,
                )
                if found
                else _("This group has no players called {answer}. Give an id, or new.", answer=answer),
            )
        return self.index.survivor(found[0])

    def _new(self, person: Person, merged_into: str | None = None) -> Player:
        return Player(
            group_id=self.group.id, name=person.name, retired=person.retired, merged_into_id=merged_into
        )


def _uncertainty(match: Match) -> tuple[bool, bool]:
    return fold(match.person.name) != fold(match.player.name), bool(match.answer)


def _labelled(people: Sequence[Person]) -> list[tuple[Person, str]]:
    namesakes, seen = Counter(fold(person.name) for person in people), Counter[str]()
    labels = []
    for person in people:
        seen[name := fold(person.name)] += 1
        labels.append((person, f"{person.name}#{seen[name]}" if namesakes[name] > 1 else person.name))
    return labels


class TitleMatcher:
    """Matches by id, or else by name, or else as the same game under another name.

    Unlike people, two games with the same name are the same game. Two that a file lists under ids of their
    own are somebody's separate games, so they stay apart.
    """

    def __init__(self, group: Group, history: History) -> None:
        aliases = Alias.objects.filter(source__group=group.id, player=None).values_list("key", "title")
        self.group = group
        self.index = index = NameIndex[Title](Title.with_merged.filter(group=group.id), aliases)
        self._titles = {game: title for game in history.games if (title := self._named(game))}
        self._used: set[Game] = set()
        self._slugs = {fold(game.name): game.slug for game in registry.games()}
        self._finder = TitleFinder(group.id, index.by_id.values())
        self._taken = {self.of(game) for game in self._titles if not game.merged_into}
        fresh: dict[tuple[str, bool], Title] = {}
        for game in sorted(history.games, key=lambda game: bool(game.merged_into)):
            if game not in self._titles:
                name = fold(game.name), bool(game.merged_into)
                if name not in fresh:
                    is_apart = history.is_restored or game.merged_into
                    fresh[name] = (None if is_apart else self._same_game(game)) or self._new(game)
                    self._taken.add(fresh[name])
                self._titles[game] = fresh[name]

    def _named(self, game: Game) -> Title | None:
        index, name = self.index, fold(game.name)
        return index.known(game) or index.remembered(name) or next(iter(index.called(name)), None)

    def _same_game(self, game: Game) -> Title | None:
        alike = self._finder.same_game(game.name, game.bgg_id)
        return next((title for title in alike if not (game.key and title in self._taken)), None)

    def _new(self, game: Game) -> Title:
        title = Title(
            group_id=self.group.id,
            name=game.name,
            game=game.slug or self._slugs.get(fold(game.name), ""),
            lowest_wins=game.lowest_wins,
            retired=game.retired,
            bgg_id=game.bgg_id,
            merged_into_id=self.of(game.merged_into).id if game.merged_into else None,
        )
        self._finder.add(title, title)
        return title

    def row_of(self, game: Game) -> Title:
        """Unlike `of`, it may be a title that has been merged."""
        return self._titles[game]

    def of(self, game: Game) -> Title:
        title = self._titles[game]
        if not title.merged_into_id:
            return title
        return self.index.by_id.get(title.merged_into_id) or self.of(game.merged_into or game)

    def use(self, game: Game) -> Title:
        if game not in self._used:
            self._used.add(game)
            if game.merged_into:
                self.use(game.merged_into)
            self.index.keep(game, self._titles[game])
        return self.of(game)
