"""Plays written as they might be in a notebook."""

import datetime
import html
import re
from decimal import Decimal

from assistant.history.cache import history_of
from assistant.history.results import Scope
from assistant.history.standings import standings
from assistant.plays.models import Play, PlaySeat
from assistant.plays.services import changed
from assistant.tables.setup import start_table
from assistant.web.database import write_transaction
from tests.tables.tapping import tap

SEAT = re.compile(
    r"(?P<name>\w+|\?)(?:/(?P<team>\w+))?(?:=(?P<score>[-.\d]+))?(?:#(?P<place>\d+))?(?P<won>\*)?"
)


def march(day, year=2025):
    return datetime.date(year, 3, day)


class Diary:
    def __init__(self, group):
        self.group = group

    def id(self, name):
        return self.group.players.get_or_create(name=name)[0].id

    def title(self, name="Rummy"):
        return self.group.titles.get_or_create(name=name)[0]

    def write(self, seats, game="Rummy", **fields):
        """ "Ana/red=12#1* ?=3": Ana, of team red, scores 12, places first and wins. A guest scores 3."""
        with write_transaction():
            play = Play.objects.create(
                group=self.group, title=self.title(game), **{"date": march(1)} | fields
            )
            for number, seat in enumerate(map(SEAT.fullmatch, seats.split()), 1):
                PlaySeat.objects.create(
                    play=play,
                    number=number,
                    player_id=None if seat["name"] == "?" else self.id(seat["name"]),
                    name=seat["name"],
                    team=seat["team"] or "",
                    score=seat["score"] and Decimal(seat["score"]),
                    place=seat["place"],
                    winner=bool(seat["won"]),
                )
            changed(self.group.id)
        return play

    def write_all(self, *plays, **fields):
        """On 1 March, 2 March and so on."""
        return [self.write(seats, date=march(day), **fields) for day, seats in enumerate(plays, 1)]

    def amend(self, play, *, alone=False, **fields):
        with write_transaction():
            Play.objects.filter(id=play.id).update(**fields)
            changed(self.group.id, only=play if alone else None)

    def at_a_table(self, scores, game="Rummy", **options):
        table = start_table(self.group, "scorepad", "score", list(scores), {"name": game, **options})[0]
        for seat, score in enumerate(scores.values(), 1):
            tap(table, "score", seat, field="total", value=score)
        tap(table, "finish")
        return table

    def rows(self, game="", **scope):
        return {row.name: row for row in standings(self.group, game, Scope(**scope))}

    def column(self, *fields, **asked):
        rows = self.rows(**asked).items()
        if len(fields) == 1:
            return {name: getattr(row, fields[0]) for name, row in rows}
        return {name: tuple(getattr(row, field) for field in fields) for name, row in rows}

    @property
    def history(self):
        return history_of(self.group.id)

    @property
    def stats(self):
        return self.history.stats(Scope())

    @property
    def records(self):
        return self.history.stats(Scope().of_title(self.title().id)).records


def words(response, status=200):
    """What a page says, without its markup."""
    assert response.status_code == status
    return " ".join(
        html.unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?bdi[^>]*>", "", response.text))).split()
    )
