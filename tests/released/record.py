"""`python -m tests.released.record FOLDER` writes a release's files, its interface and its example game."""

import gzip
import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import django

from tests.databases import SQLITE
from tests.released import interface
from tests.serving import Server, tableside

PAST = "Date,Game,Zoë,Ben\n2024-01-31,Go,3.5,4\n2024-02-29,Go,9,-2\n"
OF_A_TABLE = ("id", "game", "mode", "options", "seats", "status", "version", "result")


class Reader:
    def __init__(self, server, group, token):
        self.server, self.group, self.token = server, f"/groups/{group}", token

    def __call__(self, path, body=None, method=None):
        status, answer = self.server.api(path, body, self.token, method)
        assert status in (200, 201), answer
        return answer

    def listed(self, name):
        return self(f"{self.group}/{name}?page_size=1000")["results"]

    def act(self, table, type, seat=None, **args):
        number = self(f"/tables/{table}")["version"]
        self(f"/tables/{table}/actions", {"id": str(number), "type": type, "seat": seat, "args": args})

    def start(self, table, game, mode, **options):
        body = {"id": table, "game": game, "mode": mode, "players": ["Zoë", "Ben"], "options": options}
        self(f"{self.group}/tables", body)


def play(api):
    api(f"{api.group}/editions", api(f"{api.group}/editions/voyage/house") | {"name": "Our box"})
    api.start("golf", "scorepad", "score", name="Golf", pad="tally", wins="lowest")
    for seat, amount in ((1, "3+6"), (2, 4.5), (2, 20)):
        api.act("golf", "add", seat, amount=amount)
    api.act("golf", "undo", 2)
    api.act("golf", "finish")
    api.start("given-up", "voyage", "score")
    api.act("given-up", "abandon")
    api.start("under-way", "voyage", "track", seed=7)
    for number in range(6):
        moves = [move for seat in (1, 2) for move in api(f"/tables/under-way/moves?seat={seat}")["moves"]]
        api("/tables/under-way/actions", moves[0] | {"id": str(number)})


def keep_records(api, folder):
    pad = api(f"{api.group}/pads/azul") | {"name": "Our tiles"}
    api.start("tiles", "scorepad", "score", pad=api(f"{api.group}/pads", pad)["slug"])
    write(folder / "pad.json", pad)
    for game in {each["game"] for each in api.listed("editions")}:
        write(folder / f"edition-{game}.json", api(f"{api.group}/editions/{game}/house"), indent=None)
    api(f"{api.group}/plays", {"game": "Go", "players": [{"name": "Benny", "score": 5}], "notes": "Alone"})
    ids = {player["name"]: player["id"] for player in api.listed("players")}
    api(f"{api.group}/players/{ids['Benny']}/merge", {"into": ids["Ben"]})
    api(f"{api.group}/plays/{api.listed('plays')[-1]['id']}", method="DELETE")


def cookies_from(link):
    jar = CookieJar()
    build_opener(ProxyHandler({}), HTTPCookieProcessor(jar)).open(link, timeout=30).close()
    return "; ".join(f"{cookie.name}={cookie.value}" for cookie in jar)


def run(*args, data):
    done = tableside(*args, data=data, **SQLITE)
    assert done.returncode == 0, done.stderr
    return done.stdout


def write(file, value, indent=1):
    file.write_text(json.dumps(value, indent=indent) + "\n")


def pack(file, folder):
    (folder / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))


def record_files(folder, data):
    demo = json.loads(run("demo", "--json", data=data))
    keys = {"group": demo["group"], "token": demo["token"], "host_link": urlsplit(demo["url"]).path}
    (past := data / "past.csv").write_text(PAST)
    with Server(data, **SQLITE) as server:
        api = Reader(server, demo["group"], demo["token"])
        play(api)
        run("import", past, "--group", "Demo", data=data)
        keep_records(api, folder)
        said = {
            "cookies": cookies_from(server.url + keys["host_link"]),
            "tables": [{name: table[name] for name in OF_A_TABLE} for table in api.listed("tables")],
            "plays": api.listed("plays"),
            "standings": api.listed("standings"),
        }
        write(data / "openapi.json", api("/schema"))
    write(data / "said.json", keys | said)
    run("export", "--group", "Demo", "--format", "json", "-o", data / "export.json", data=data)
    run("backup", "-o", data / "backup.sqlite3", data=data)
    with closing(sqlite3.connect(data / "tableside.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(data / "database.sqlite3")])
    for name in ("said.json", "openapi.json", "export.json", "backup.sqlite3", "database.sqlite3"):
        pack(data / name, folder)


def record_interface(folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    write(folder / "python.json", interface.python_names())
    write(folder / "tags.json", interface.template_tags())
    write(folder / "commands.json", interface.commands())
    write(folder / "routes.json", interface.routes())
    example = Path(__file__).parents[1] / "adding_a_game" / "pebbles"
    shutil.copytree(example, folder / "pebbles", ignore=shutil.ignore_patterns("__pycache__"))


if __name__ == "__main__":
    (target := Path(sys.argv[1])).mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        record_files(target, Path(scratch) / "data")
    record_interface(target)
