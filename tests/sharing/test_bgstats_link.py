import datetime
import json
from urllib.parse import parse_qs, unquote, urlsplit

from assistant.plays.models import Play
from assistant.sharing.bgstats_link import bgstats_url
from assistant.tables.models import Table
from tests.api.client import Api

AWKWARD = 'A+B & "C" #1 100% 將棋 🎲'


def sent(url):
    """Decoded as a form and as a URI component, which differ over a plus sign."""
    assert url.startswith("https://app.bgstatsapp.com/createPlay.html?data=")
    [data] = parse_qs(urlsplit(url).query)["data"]
    assert data == unquote(url.partition("=")[2])
    return json.loads(data)


def test_it_carries_all_that_is_known(diary):
    known = {"location": AWKWARD, "board": "Europe", "minutes": 45, "notes": "Close", "lowest_wins": True}
    play = diary.write("Ana=2.5#1* ?#2", AWKWARD, date=datetime.date(2025, 7, 1), **known)
    diary.group.titles.update(bgg_id=1465)
    play.seats.filter(number=1).update(role="Wizard")
    ana = {"name": "Ana", "sourcePlayerId": diary.id("Ana"), "role": "Wizard", "score": 2.5}
    guest = {"name": "?", "sourcePlayerId": f"{play.uuid}-2", "role": ""}
    assert sent(bgstats_url(Play.objects.get())) == {
        "sourceName": "Tableside",
        "sourcePlayId": str(play.uuid),
        "playDate": "2025-07-01 11:00:00",  # Noon in London.
        "durationMin": 45,
        "location": AWKWARD,
        "board": "Europe",
        "comments": "Close",
        "game": {
            "name": AWKWARD,
            "sourceGameId": play.title_id,
            "bggId": 1465,
            "highestWins": False,
            "noPoints": False,
        },
        "players": [
            ana | {"rank": 1, "winner": True, "startPlayer": False},
            guest | {"rank": 2, "winner": False, "startPlayer": False},
        ],
    }


def test_a_table_gives_its_own_end_and_length(diary):
    diary.at_a_table({"Ana": 3, "Ben": 2})
    began = datetime.datetime(2025, 7, 1, 19, tzinfo=datetime.UTC)
    Table.objects.update(created_at=began, updated_at=began + datetime.timedelta(minutes=50))
    Play.objects.update(date=began.date())
    data = sent(bgstats_url(Play.objects.get()))
    assert (data["playDate"], data["durationMin"]) == ("2025-07-01 19:50:00", 50)


def test_the_api_gives_it_even_for_a_play_with_no_date_or_scores(db):
    api = Api.for_new_group()
    plays = f"/groups/{api.group}/plays"
    play = api.post(plays, {"game": "Go", "date": None, "players": ["Ana", "Ben"]}).json()
    data = sent(api.get(f"{plays}/{play['id']}").json()["bgstats_url"])
    assert (data["sourcePlayId"], data["game"]["noPoints"], data["durationMin"]) == (play["id"], True, 0)
