"""`tableside print`"""

import json
from operator import attrgetter

import pytest

from assistant.pads import services as pads
from assistant.printing.pdf_queue import missing_pango
from assistant.tables.setup import start_table
from tests.games.scorepad.building import document, row
from tests.printing.checks import letters, scanned
from tests.printing.reading import MM, edition, pages
from tests.serving import in_process, tableside


@pytest.fixture
def run(monkeypatch, tmp_path, db):
    """The command in this process, in an empty folder. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda line: attrgetter("returncode", "stdout", "stderr")(in_process("print", *line.split()))


def test_the_list_has_a_game_and_an_item_on_each_line(run):
    status, out, _ = run("--list")
    pairs = {" ".join(line.split()[:2]) for line in out.splitlines()}
    assert status == 0
    assert pairs >= {"voyage sheet", "voyage sheet-back", "voyage stickers", "voyage cards", "scorepad sheet"}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("voyage -o x.pdf", "Name a game and an item"),
        ("voyage sheet", "-o: "),
        ("chess sheet -o x.pdf", "game: There is no such game. Choose from: voyage, "),
        ("voyage poster -o x.pdf", "item: There is no such item. Choose from: sheet, sheet-back, stickers"),
        ("voyage sheet -o x.pdf --stock tape", "stock: There is no such stock. Choose from: plain, avery-"),
        ("voyage sheet -o x.pdf --paper a3", "paper: There is no such paper. Choose from: a4, letter."),
        ("voyage sheet -o x.pdf --copies 201", "copies: "),
        ("voyage stickers -o x.pdf --stock avery-5167", "44.45 × 12.7 mm"),
        ("voyage sheet -o x.pdf --edition gone.json", "gone.json: No such file"),
        ("scorepad sheet -o x.pdf --edition gone.json", "Score pad has no editions"),
        pytest.param("scorepad sheet -o gone/x.pdf", "gone/x.pdf: Cannot be written", marks=pytest.mark.slow),
    ],
)
def test_a_failure_is_one_line_and_no_file(run, tmp_path, line, said):
    status, out, error = run(line)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert said in error
    assert list(tmp_path.iterdir()) == []


def with_negative_cost():
    changed = edition()
    changed["ports"]["B"]["cost"] = {"gold": -1}
    return json.dumps(changed).encode()


BAD_EDITIONS = {
    "This is not JSON (Expecting value: line 1, column 1)": b"",
    "This is not JSON text": b"%PDF-1.7\x81\x8d\xfd",
    "This is not JSON text.": b"[" * 100_000,
    "An edition must be a JSON object": b"[]",
    "An edition can hold at most 256 kB": b" " * 300_000,
    "format: This release reads format 2": json.dumps(edition(format=3)).encode(),
    "ports.B.cost.gold: Must be from 0 to 99": with_negative_cost(),
}


@pytest.mark.parametrize("said", BAD_EDITIONS)
def test_a_bad_edition_is_refused_with_the_cause_and_an_older_pdf_is_kept(run, tmp_path, said):
    (tmp_path / "ours.json").write_bytes(BAD_EDITIONS[said])
    (tmp_path / "x.pdf").write_text("older")
    status, _, error = run("voyage sheet -o x.pdf --edition ours.json")
    assert status == 1
    assert error.startswith(f"tableside: ours.json: {said}")
    assert (tmp_path / "x.pdf").read_text() == "older"


@pytest.mark.slow
def test_it_prints_copies_of_an_edition_saved_on_windows(db, tmp_path):
    ours = edition(house=False, name="Zoë’s box")
    ours["ports"]["B"]["points"] = 87
    file, output = tmp_path / "ours.json", tmp_path / "out.pdf"
    file.write_text(json.dumps(ours, indent=1, ensure_ascii=False), encoding="utf-8-sig", newline="\r\n")
    choices = ("--paper", "letter", "--copies", 3, "--edition", file)
    done = in_process("print", "voyage", "stickers", "-o", output, *choices)
    assert (done.returncode, done.stderr) == (0, "")
    *_, last = printed = pages(output.read_bytes())
    assert (len(printed), round(last.width / MM, 1)) == (3, 215.9)
    assert "Zoë’s box" in last.extract_text()
    assert "87" in last.extract_text()


@pytest.mark.slow
def test_without_pango_it_says_what_to_install(tmp_path, without_pango):
    output = tmp_path / "out.pdf"
    done = tableside("print", "voyage", "sheet", "-o", output, data=tmp_path / "data", **without_pango)
    assert (done.returncode, done.stdout, done.stderr) == (1, "", f"tableside: {missing_pango()}\n")
    assert not output.exists()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("group tent", "group: Say which group"),
        ("group tent --group Mondays", "No group is called Mondays"),
        ("table sheet", "table: Say which table"),
        ("table sheet --table 12", "--table: There is no such table"),
        ("voyage cards --name Ana", "--name: Era of Voyage: Port cards has no place for names"),
        ("voyage sheet --pad azul", "--pad: Era of Voyage has no pads"),
        ("printer calibration --pad azul", "--pad: `printer` takes none"),
        ("voyage sheet --offset-left -9 --remember-offset", "offset_left: "),
    ],
)
def test_what_is_missing_or_out_of_place_is_named(run, tmp_path, line, said):
    status, _, error = run(f"{line} -o x.pdf")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert said in error


@pytest.mark.slow
def test_a_remembered_offset_moves_later_jobs(run, tmp_path, settings):
    settings.DATA_DIR = tmp_path
    run("scorepad sheet -o plain.pdf")
    assert run("--remember-offset --offset-left -1.5")[0] == 0
    run("scorepad sheet -o moved.pdf")
    plain, moved = (pages((tmp_path / name).read_bytes())[0].chars[0] for name in ("plain.pdf", "moved.pdf"))
    assert (moved["x0"] - plain["x0"]) / MM == pytest.approx(-1.5, abs=0.01)


@pytest.mark.slow
def test_it_prints_a_groups_pad_with_its_link_and_a_table(run, tmp_path, group, settings):
    settings.PUBLIC_URL = "http://10.0.0.7:8000"
    pads.add(group.id, document(row("apples"), name="Orchard"))
    status, _, error = run("scorepad sheet --group tuesdays --pad orchard -o x.pdf")
    pdf = (tmp_path / "x.pdf").read_bytes()
    assert (status, "Apples" in letters(pdf), "may not last" in error) == (0, True, True)
    assert scanned(pdf)[0].startswith("http://10.0.0.7:8000/j/")
    assert run("scorepad sheet --group tuesdays --no-link --preview 1 -o x.png") == (0, "", "")
    assert (tmp_path / "x.png").read_bytes().startswith(b"\x89PNG")
    table, _ = start_table(group, "scorepad", "score", ["Ana"], {"name": "Golf"})
    assert run(f"table sheet --table {table.id} -o x.pdf") == (0, "", "")
    assert "Golf" in letters((tmp_path / "x.pdf").read_bytes())
