"""The link that opens a play in the BG Stats app."""

import datetime
import json
from typing import Any
from urllib.parse import quote

from assistant.engine.sums import as_json
from assistant.engine.words import shortened
from assistant.plays.models import GUEST, Play, PlaySeat
from assistant.sharing.timing import Timing, timings

ADDRESS = "https://app.bgstatsapp.com/createPlay.html"
NOTES_LENGTH = 500  # They have to fit in a link.
NOON = datetime.time(12)


def bgstats_url(play: Play) -> str:
    """An unknown value is sent as 0 or empty text, since the Android app is said to refuse missing keys."""
    [timing], seats = timings(Play.objects.filter(id=play.id)), list(play.seats.all())
    data = {
        "sourceName": "Tableside",
        "sourcePlayId": str(play.uuid),
        "playDate": _ended(play, timing)
        .astimezone(datetime.UTC)
        .replace(tzinfo=None)
        .isoformat(" ", "seconds"),
        "durationMin": timing.minutes or 0,
        "location": play.location,
        "board": play.board,
        "comments": shortened(play.notes, NOTES_LENGTH),
        "game": {
            "name": play.title.name,
            "sourceGameId": play.title_id,
            "bggId": play.title.bgg_id or 0,
            "highestWins": not play.lowest_wins,
            "noPoints": all(seat.score is None for seat in seats),
        },
        "players": [_player(play, seat) for seat in seats],
    }
    return f"{ADDRESS}?data={quote(json.dumps(data, ensure_ascii=False, separators=(',', ':')), safe='')}"


def _ended(play: Play, timing: Timing) -> datetime.datetime:
    """BG Stats takes the time at which a play ended. Noon keeps a bare date on the right day."""
    zone = play.group.zone
    if not play.date:
        return play.recorded_at
    if timing.table_began and timing.moment(zone):
        return timing.table_began + datetime.timedelta(minutes=timing.minutes or 0)
    # Converting the calendar's first or last day to UTC could overflow.
    is_ordinary = datetime.MINYEAR < play.date.year < datetime.MAXYEAR
    return datetime.datetime.combine(play.date, NOON, zone if is_ordinary else datetime.UTC)


def _player(play: Play, seat: PlaySeat) -> dict[str, Any]:
    return {
        "name": str(seat) or GUEST,
        # BG Stats remembers whom each id stands for, and a guest is somebody else each time.
        "sourcePlayerId": seat.player_id or f"{play.uuid}-{seat.number}",
        "rank": 0 if play.cooperative else seat.place or 0,
        "winner": seat.winner,
        "role": seat.role,
        "startPlayer": False,
    } | ({} if seat.score is None else {"score": as_json(seat.score)})  # A 0 would be taken for a score.
