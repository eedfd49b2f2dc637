"""Writes plays straight into a benchmark server's database, as another server process would."""

import datetime
import json
import os
import random
import sys

import django

PLAYERS, TITLES, SEATS, YEARS = 12, 30, 4, 8
ADDRESSES = ("/g/ID/history", "/api/v1/groups/ID/standings", "/g/ID/plays", "/api/v1/groups/ID/plays")


def fill(group: str, size: int, games: int) -> None:
    from assistant.groups.models import Player
    from assistant.plays.models import Play, PlaySeat, Title

    dice, today = random.Random(1), datetime.datetime.now(datetime.UTC).date()
    players = [Player.objects.create(group_id=group, name=f"Player {n + 1}") for n in range(PLAYERS)]
    titles = [Title.objects.create(group_id=group, name=f"Game {n + 1}") for n in range(games)]
    dates = (today - datetime.timedelta(1 + (size - n) * YEARS * 365 // size) for n in range(size))
    plays = Play.objects.bulk_create(
        Play(group_id=group, title=dice.choice(titles), date=day) for day in dates
    )
    seats = []
    for play in plays:
        scores = dice.sample(range(100), SEATS)
        for number, (player, score) in enumerate(zip(dice.sample(players, SEATS), scores, strict=True), 1):
            place = 1 + sum(other > score for other in scores)
            seat = {"player": player, "name": player.name, "score": score, "typed": str(score)}
            seats.append(PlaySeat(play=play, number=number, place=place, winner=place == 1, **seat))
    PlaySeat.objects.bulk_create(seats)


def backdate(group: str) -> None:
    """The worst edit: the latest play becomes the first, and nothing is said of which play it was."""
    from assistant.plays.models import Play

    latest = Play.objects.filter(group=group)[0]
    Play.objects.filter(id=latest.id).update(date=datetime.date(2000, 1, 1))


def count_queries(group: str) -> dict[str, int]:
    """For a second visit to each address."""
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from assistant.groups.authentication import issue_token
    from assistant.groups.links import link_for
    from assistant.groups.models import Group, LinkKind

    phone, counts = Client(headers={"Host": "localhost"}), {}
    phone.get(link_for(group, LinkKind.INVITATION).path)
    token = {"Authorization": f"Bearer {issue_token(Group.objects.get(id=group))}"}
    for address in ADDRESSES:
        for _ in range(2):
            with CaptureQueriesContext(connection) as queries:
                response = phone.get(
                    address.replace("ID", group), headers=token if "api" in address else None
                )
        if response.status_code != 404:
            counts[address] = len(queries)
    return counts


def main(group: str, task: str, size: str = "0", games: str = str(TITLES)) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "assistant.settings"
    django.setup()
    from assistant.plays.services import changed
    from assistant.web.database import write_transaction

    with write_transaction():
        fill(group, int(size), int(games)) if task == "fill" else backdate(group)
        changed(group)
    if task == "fill":
        print(json.dumps(count_queries(group)))


if __name__ == "__main__":
    main(*sys.argv[1:])
