"""How a spreadsheet's columns are proposed, checked, chosen and remembered."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from assistant.engine.errors import Malformed
from assistant.groups.services import create_group
from assistant.playlog.services import merge_players
from assistant.plays.models import PlaySeat
from assistant.plays.titles import merge_titles
from assistant.tables.delete_group import delete_group
from assistant.transfer.answers import read_answers
from assistant.transfer.formats.import_context import Unclear, Unreadable
from assistant.transfer.importer import import_file
from assistant.transfer.models import SheetMapping
from assistant.transfer.undo import undo_import
from tests.api.client import Api, failure
from tests.commands.outcomes import complaint
from tests.serving import in_process
from tests.transfer.files import BY_COLUMN, PAGE, THREE_PLAYS, bgg_play, copied, counts, take, told, wins
from tests.transfer.test_pages_api_commands import phone_of, posted, upload


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.PUBLIC_URL, settings.DATA_DIR = "http://testserver", tmp_path


def answer(group, sheet, **flags):
    """`sheet` has a slash between its rows, and the flags are as the command takes them."""
    flags = {name: [value] if isinstance(value, str) else value for name, value in flags.items()}
    return import_file(group, sheet.replace(" / ", "\n").encode(), "plays", read_answers(flags))


def results(group):
    return " / ".join(play.partition(": ")[2] for play in told(group))


def notices(outcome):
    return " ".join(problem.message for problem in outcome.problems)


SCORED = "Mira 9 1*, Otto 4 2 / Mira 3 2, Otto 8 1*"
UNSCORED = "Mira – 1*, Otto – 2 / Mira – 2, Otto – 1*"
RANKED = "Kit – 3, Mira – 1*, Otto – 2 / Kit – 1*, Mira – 3, Otto – 2 / Mira – 2, Otto – 1*"
DOUBLES = "Mira,Kit,Otto,Noé,9,4 / Kit,Otto,Noé,Mira,3,8"
LEFT_FIRST = "Kit 9 1*, Mira 9 1*, Noé 4 3, Otto 4 3 / Kit 3 3, Mira 8 1*, Noé 8 1*, Otto 3 3"
BLUE_FIRST = "Kit 4 3, Mira 4 3, Noé 9 1*, Otto 9 1* / Kit 8 1*, Mira 3 3, Noé 3 3, Otto 8 1*"
TURN_ORDER = (
    "Play,Player,Rank,Winner,Score / 1,Otto,1,Mira,4 / 1,Mira,2,Mira,9 / 2,Mira,1,Otto,3 / 2,Otto,2,Otto,8"
)

UNAIDED = {
    "names and a winner in any language": (
        "Peli,Pelaaja,Voittaja,Pisteet / 1,Mira,Mira,9 / 1,Otto,Mira,4 / 2,Mira,Otto,3 / 2,Otto,Otto,8",
        SCORED,
    ),
    "a total with no heading": (
        "Play,Players,Hens,Eggs, / 1,Mira,5,4,9 / 1,Otto,4,,4 / 2,Mira,1,2,3 / 2,Otto,2,6,8",
        SCORED,
    ),
    "names and scores side by side": ("Koti,Maalit,Vieras,Osumat / Mira,9,Otto,4 / Otto,8,Mira,3", SCORED),
    "a header of two rows": (
        "Date,Mira,,Otto, / ,Score,Faction,Score,Faction / 2023-05-19,9,Elf,4,Orc / 2023-05-26,3,Orc,8,Elf",
        SCORED,
    ),
    "on its side": ("Name,Game 1,Game 2 / Mira,9,3 / Otto,4,8", SCORED),
    "lists": ("Players,Scores / Mira; Otto,9; 4 / Otto; Mira,8; 3", SCORED),
    "formulas filled down": (
        "Play,Player,Score / 1,Mira,9 / 1,Otto,4 / 2,Mira,3 / 2,Otto,8 / 3,#N/A,0",
        SCORED,
    ),
    "places under names": ("Mira,Otto,Kit / 1,2,3 / 3,2x,1 / 2,1,", RANKED),
    "names under places": ("Winner,2nd,3rd / Mira,Otto,Kit / Kit,Otto,Mira / Otto,Mira,", RANKED),
    "names in order": ("Finish,Notes / Mira > Otto > Kit, / Kit > Otto > Mira, / Otto > Mira,", RANKED),
    "a chess result": ("Player,Opponent,Result / Mira,Otto,1-0 / Mira,Otto,0-1 / ", UNSCORED),
    "ticks": ("Mira,Otto,Kit,Winner / 1,1,0,Mira / 1,1,0,Otto", UNSCORED),
    "players by number": ("player1_id,player2_id,winner_id / 1,7,7 / 7,1,1", "1 – 2, 7 – 1* / 1 – 1*, 7 – 2"),
    "scores before names": ("a1,b1,a2,b2 / 9,Mira,4,Otto / 8,Otto,3,Mira", SCORED),
    "both scores in a cell": ("Player 1,Player 2,Score / Mira,Otto,9-4 / Mira,Otto,3:8", SCORED),
    "scores beside names": ("Player 1,Player 2 / Mira (9),Otto (4) / Otto (8),Mira (3)", SCORED),
    "places in a list": (
        "Results,Notes / Mira: 1; Otto: 2; Kit: 3, / Otto: 2; Kit: 1; Mira: 3, / Mira: 2; Otto: 1,",
        RANKED,
    ),
    "teams": (f"red_1,red_2,blue_1,blue_2,blue_score,red_score / {DOUBLES}", BLUE_FIRST),
    "two winners and two losers": (
        "Winner 1,Winner 2,Loser 1,Loser 2 / Mira,Kit,Otto,Noé",
        "Kit – 1*, Mira – 1*, Noé – 3, Otto – 3",
    ),
    "two factions each": (
        "Game,Mira faction 1,Mira faction 2,Mira score,Otto faction 1,Otto faction 2,Otto score / "
        "Go,Elf,Orc,9,Imp,Ent,4 / Go,Orc,Imp,3,Ent,Elf,8",
        SCORED,
    ),
    "only winners": ("Winner,Weight / Mira,3 / Otto,2", "Mira – 1* / Otto – 1*"),
    "shared places": (
        "Play,Player,Place / 1,Mira,1.5 / 1,Otto,1.5 / 1,Kit,3 of 3",
        "Kit – 3, Mira – 1*, Otto – 1*",
    ),
    "a star and a draw": (
        "Mira,Otto / 7,7* / 5*,6 / D,D",
        "Mira 7 2, Otto 7 1* / Mira 5 2, Otto 6 1* / Mira – 1*, Otto – 1*",
    ),
    "two tables": (
        "Player,Score,Won / Mira,9,1 / Otto,4,0 / Kit,2,0 / Noé,5,1",
        "Mira 9 1*, Otto 4 2 / Kit 2 2, Noé 5 1*",
    ),
    "lowest wins": (
        "Winner,Mira,Otto,Kit / Mira,4,30,70 / Otto,9,5,60",
        "Kit 70 3, Mira 4 1*, Otto 30 2 / Kit 60 3, Mira 9 2, Otto 5 1*",
    ),
}


@pytest.mark.parametrize("case", UNAIDED)
def test_the_cells_show_what_the_columns_hold(group, case):
    sheet, expected = UNAIDED[case]
    added = answer(group, sheet, game="Go").added
    assert results(group) == expected
    assert counts(answer(group, sheet, game="Go")) == (0, 0, added)


ASKED = {
    "places against the winner": (TURN_ORDER, {"column": "Rank=ignore"}, SCORED),
    "names beside numbers": (
        "Date,Kuka,Pisteet,Vuorot / 2023-05-19,Mira,9,7 / 2023-05-19,Otto,4,7 / "
        "2023-05-26,Mira,3,6 / 2023-05-26,Otto,8,6",
        {"column": "Kuka=player"},
        SCORED,
    ),
    "a name with a comma": (
        'Date,Players,Hens,Eggs,Total / 2023-05-19,"Mira, jr",5,4,9 / 2023-05-19,Otto,4,,4 / '
        '2023-05-19,Kit,1,1,2 / 2023-05-26,"Mira, jr",1,2,3 / 2023-05-26,Otto,2,6,8',
        {"column": "Players=player"},
        "Kit 2 3, Mira, jr 9 1*, Otto 4 2 / Mira, jr 3 2, Otto 8 1*",
    ),
    "parts with no total": (
        "Play,Player,Hens,Eggs / 1,Mira,5,4 / 1,Otto,4, / 2,Mira,1,2 / 2,Otto,2,6",
        {"column": "Hens=line"},
        SCORED,
    ),
    "rounds": ("Game,Round,Mira,Otto / 1,1,5,1 / 1,2,4,3 / 2,1,3,2 / 2,2,0,6", {"rounds": "add"}, SCORED),
    "one result for two": (
        "Name 1,Name 2,Result / Mira,Otto,1 / Mira,Otto,0",
        {"result_of": "first"},
        UNSCORED,
    ),
    "roles": ("Winner,Mira,Kit,Otto / Elf,Elf,,Orc / Imp,Ent,,Imp", {"cells": "roles"}, UNSCORED),
    "two scores for four": (
        f"P1,P2,P3,P4,Score A,Score B / {DOUBLES}",
        {"column": "Score A=score"},
        LEFT_FIRST,
    ),
    "a team's positions": (
        f"Red back,Red front,Blue back,Blue front,Red score,Blue score / {DOUBLES}",
        {"column": "Red back=player"},
        LEFT_FIRST,
    ),
    "each player's two openings": (
        "Game,Mira early,Mira late,Otto early,Otto late,Mira score,Otto score / "
        "Go,Elf,Orc,Imp,Ent,9,4 / Go,Orc,Imp,Ent,Elf,3,8",
        {"column": "Mira early=ignore"},
        SCORED,
    ),
    "a rating beside places": (
        "Play,Player,Sija,Elo / 1,Mira,1,980 / 1,Otto,2,1020 / 2,Mira,2,1005 / 2,Otto,1,995",
        {"column": "Sija=place"},
        UNSCORED,
    ),
    "scores or places": (
        "Mira,Otto / 1,2 / 2,1 / 1,2",
        {"cells": "places"},
        f"{UNSCORED} / Mira – 1*, Otto – 2",
    ),
    "zero for absent": (
        "Mira,Otto,Kit,Noé" + " / 9,4,0,0" * 5,
        {"cells": "nonzero"},
        " / ".join(["Mira 9 1*, Otto 4 2"] * 5),
    ),
    "a year among the players": (
        "Mira,Otto,Vuosi" + " / 9,4,2019 / 3,8,2020" * 3,
        {"column": "Vuosi=ignore"},
        " / ".join([SCORED] * 3),
    ),
    "several winners": (
        "Player,Score,Won / Mira,9,1 / Otto,4,0 / Kit,7,0 / Noé,5,1",
        {"rows_per_play": "2"},
        "Mira 9 1*, Otto 4 2 / Kit 7 2, Noé 5 1*",
    ),
    "the winner never scores best": (
        "Winner,Mira,Otto,Kit / Kit,9,4,5 / Kit,3,8,5",
        {"column": "Winner=ignore"},
        "Kit 5 2, Mira 9 1*, Otto 4 3 / Kit 5 2, Mira 3 3, Otto 8 1*",
    ),
}


@pytest.mark.parametrize("case", ASKED)
def test_a_doubt_names_the_answer_that_settles_it_and_is_not_raised_again(group, case):
    sheet, flags, expected = ASKED[case]
    [(field, value)] = flags.items()
    with pytest.raises(Unclear, match=f"{field}={value}"):
        answer(group, sheet, game="Go")
    added = answer(group, sheet, game="Go", **flags).added
    assert results(group) == expected
    assert counts(answer(group, sheet)) == (0, 0, added)


def test_a_contradiction_that_the_user_insists_on_is_a_notice(group):
    assert "not in first place in 2 of 2" in notices(answer(group, TURN_ORDER, game="Go", column="#3=place"))


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Player 1,Player 2,Winner / Mira,Otto,Mira / Mira,Kit,", "No result is given for 1 of 2 plays"),
        ("P1,Score 1,P2,Score 2,P3,Winner / Mira,9,Otto,4,Kit,Mira", "“P3” have no column of scores"),
        ("Play,Player,Score / l,Mira,9 / 1,Otto,4 / 1,Kit,2", "Only one player is in 1 of 2 plays"),
    ],
)
def test_missing_results_are_pointed_out(group, sheet, said):
    assert said in notices(answer(group, sheet, game="Go"))


def test_an_odd_result_does_not_become_part_of_a_name(group):
    with pytest.raises(Unreadable, match=r"row 7: “Otto \(left\)” is not a name"):
        answer(group, "P1,P2" + " / Mira (9),Otto (4)" * 5 + " / Mira (3),Otto (left)", game="Go")


def test_chosen_columns_pair_up_from_left_to_right(group):
    sheet = "Mira,Otto,9,4,1 / Otto,Mira,8,3,2"
    columns = ["#1=player", "#2=player", "#3=score", "#4=score"]
    outcome = answer(group, sheet, game="Go", column=columns, only_columns="yes", header_row="0")
    assert (results(group), outcome.columns[4].role) == (SCORED, "ignore")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"column": "Mina=seat"}, "no column “Mina”. It has “Game”, “Mira”"),
        ({"column": "#3=seat"}, "no column “#3”"),
        ({"column": "Mira=chair"}, "ROLE is one of"),
        ({"rows_per_play": "0"}, "from 1 to 200"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(group, flags, cause):
    with pytest.raises(Malformed, match=cause):
        answer(group, "Game,Mira / Go,1", **flags)


def test_score_lines_and_roles_are_kept_and_shown(group):
    answer(group, "Game,Player,Faction,Hens,Eggs,Total / Go,Mira,Elf,5,4,9 / Go,Otto,Orc,1,2,3")
    for ours in (group, copied(group, "json")):
        seat = PlaySeat.objects.get(play__group=ours, name="Mira")
        assert [(line["label"], line["value"]) for line in seat.lines] == [("Hens", "5"), ("Eggs", "4")]
    assert group.plays.get().seats.get(name="Mira").role == "Elf"
    assert "Eggs" in phone_of(group).get(f"/g/{group.id}/plays/{group.plays.get().uuid}").text


ODD_CELL = "Play,Player,Score / 1,Mira,9 / 1,Otto,4 / 2,Mira,3 / 2,Otto,8 pts"


@pytest.mark.parametrize(("choice", "expected"), [("skip", "Mira 9 1*, Otto 4 2"), ("numbers", SCORED)])
def test_an_odd_cell_loses_its_whole_play_or_gives_its_number(group, choice, expected):
    with pytest.raises(Unreadable, match=f"row 5: .*odd_rows={choice}"):
        answer(group, ODD_CELL, game="Go")
    assert "row 5" in notices(answer(group, ODD_CELL, game="Go", odd_rows=choice))
    assert results(group) == expected


def test_a_longer_copy_with_a_newcomer_needs_no_answers(group):
    answer(group, "Date,Mira,Pizzas / 01/02/2023,9,2", game="Go", date_order="dmy", column="Pizzas=ignore")
    outcome = answer(group, "Date,Mira,Kit,Pizzas / 01/02/2023,9,,2 / 03/04/2023,5,6,1")
    assert (counts(outcome), told(group)[1]) == ((1, 0, 1), "2023-04-03 Go: Kit 6 1*, Mira 5 2")


def test_a_longer_copy_follows_merged_players_and_games(group):
    answer(group, "Game,Mira,Kit / Weiqi,1,7")
    answer(group, "Mirabel,Otto,Pizzas / 9,4,20", game="Go", column="Pizzas=ignore")
    merge_titles(group.titles.get(name="Go"), group.titles.get(name="Weiqi"))
    merge_players(group.players.get(name="Mirabel"), group.players.get(name="Mira"))
    assert counts(answer(group, "Mirabel,Otto,Pizzas / 9,4,20 / 3,8,20")) == (1, 0, 1)
    assert told(group)[-1] == "None Weiqi: Mira 3 2, Otto 8 1*"


def test_a_lookalike_keeps_the_chosen_columns_but_not_the_game(group):
    answer(group, "Mira,Otto,Pizzas / 9,4,20", game="Go", column="Pizzas=ignore")
    with pytest.raises(Unclear, match="Which game"):
        answer(group, "Mira,Otto,Pizzas / 3,8,20")
    answer(group, "Mira,Otto,Pizzas / 3,8,20", game="Golf")
    assert results(group) == SCORED


def test_a_mapping_is_one_groups_and_goes_with_its_import(group):
    answer(group, TURN_ORDER, game="Go", column="Rank=ignore")
    with pytest.raises(Unclear):
        answer(create_group("Others"), TURN_ORDER, game="Go")
    undo_import(group.imports.get())
    with pytest.raises(Unclear):
        answer(group, TURN_ORDER, game="Go")
    delete_group(group, group.name)
    assert not SheetMapping.objects.exists()


def as_ods(text):
    def cell(value):
        kind = f'"date" office:date-value="{value}"' if value[:4] == "2023" else '"string"'
        value = value.replace("&", "&amp;")
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    rows = (
        f"<table:table-row>{''.join(map(cell, row.split(',')))}</table:table-row>"
        for row in text.splitlines()
    )
    table = f'<table:table table:name="Plays">{"".join(rows)}</table:table>'
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{table}</office:document-content>")
    return saved.getvalue()


@pytest.mark.parametrize("kind", ["ods", "xls"])
def test_other_workbooks(group, kind):
    take(
        group,
        as_ods(BY_COLUMN) if kind == "ods" else Path(__file__).with_name("three-plays.xls").read_bytes(),
    )
    assert told(group) == THREE_PLAYS


@pytest.mark.parametrize(
    ("winners", "won", "said"), [("", 0, "--winners scores"), ("scores", 1, "scores decide")]
)
def test_scores_decide_a_play_with_no_winner_only_when_asked_to(group, winners, won, said):
    play = bgg_play(1, "2023-07-01", "Go", ("Mira", "", 9, 0), ("Otto", "", 4, 0))
    assert said in notices(take(group, PAGE.format(total=1, plays=play), winners=winners))
    assert wins(group) == [("Mira", 1, won), ("Otto", 1, 0)]


@pytest.mark.parametrize("rest", ["2,Kit,2,3", "2,Kit,2,3 / 2,Noé,1,4"])
def test_a_name_twice_in_a_numbered_play_does_not_make_another_play(group, rest):
    sheet = f"Play,Player,Score,Place / 1,Mira,9,1 / 1,Otto,4,2 / 2,Kit,7,1 / 2,Otto,5,2 / {rest}"
    with pytest.raises(Unreadable) as refusal:
        answer(group, sheet, game="Go")
    assert "Kit is in this play twice" in refusal.value.problems[0].message
    answer(group, sheet, game="Go", odd_rows="skip")
    assert results(group) == "Mira 9 1*, Otto 4 2"


@pytest.mark.parametrize(
    ("sheet", "role", "first"),
    [
        ("Player 1,Player 2,Erä / Mira,Otto,6:2 / Otto,Kit,1:6", "score", "Mira 6 1*, Otto 2 2"),
        ("Date,Game,Erä / 2023-05-19,Go,Mira+Otto / 2023-05-26,Go,Otto+Mira", "players", "Mira"),
    ],
)
def test_a_sheet_with_no_results_asks_about_unread_players_or_scores(group, sheet, role, first):
    with pytest.raises(Unclear, match="What is under “Erä”"):
        answer(group, sheet, game="Go")
    answer(group, sheet, game="Go", column=f"Erä={role}")
    assert results(group).startswith(first)


def test_a_time_of_day_is_not_taken_for_two_scores(group):
    assert answer(group, "Player 1,Player 2,Klo / Mira,Otto,19:30 / Otto,Kit,9:05", game="Go").added == 2


def test_the_preview_rescues_a_sheet_that_cannot_be_read(group):
    phone, url = phone_of(group), f"/g/{group.id}/transfer"
    page, form = upload(phone, url, "Kuka,<i>\nMira,Go\nMira,Go\n")
    assert (page.status_code, "&lt;i&gt;" in page.text) == (400, True)
    form |= {"column": ["#1=winner", "#2=game"]}
    assert phone.post(url, form | {"layout": "|", "plays_in": "columns"}).status_code != 302
    assert not group.plays.exists()
    phone.post(url, form)
    assert told(group) == ["None Go: Mira – 1*"] * 2


def test_the_command_and_the_api_report_the_columns(db, tmp_path):
    (file := tmp_path / "plays.csv").write_text(text := TURN_ORDER.replace(" / ", "\n"))
    command = ("import", file, "--group", "Club", "--game", "Go")
    refusal = in_process(*command, "--json")
    assert "--column Rank=ignore" in complaint(refusal)
    assert json.loads(refusal.stdout)["columns"][2] == {"number": 3, "heading": "Rank", "role": "place"}
    run = in_process(*command, "--only-columns", "--column", "player=player", "--column", "#5=score")
    assert "Play=ignore, Player=player, Rank=ignore, Winner=ignore, Score=score." in run.stdout

    api = Api.for_new_group()
    assert failure(refusal := posted(api, text, game="Go")) == (400, "unclear", "column")
    assert len(refusal.json()["columns"]) == 5
    assert posted(api, text, game="Go", column=["Rank=ignore"]).json()["added"] == 2
