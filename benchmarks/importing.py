"""How an import grows with its file. Each one runs in a process of its own, on a new database."""

import datetime
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from uuid import UUID

import django

from benchmarks.serving import Figures, Server

FEW, MANY = 1_000, 10_000
MOST_GROWTH = 12
RUNS = 3
PEOPLE, GAMES = 30, 100


def ten_times_the_plays(server: Server) -> Figures:
    with tempfile.TemporaryDirectory(prefix="tableside-bench-") as folder:
        for name, write in FILES.items():
            best = {}
            for plays in (FEW, MANY):
                (file := Path(folder, "plays")).write_text(write(plays))
                best[plays] = [
                    min(run) for run in zip(*(_measured(file, plays) for _ in range(RUNS)), strict=True)
                ]
            (seconds, memory), (more_seconds, more_memory) = best[FEW], best[MANY]
            for what, ratio, figures in (
                ("time", more_seconds / seconds, f"{seconds:.2f} s to {more_seconds:.2f} s"),
                ("memory", more_memory / memory, f"{memory:.0f} MB to {more_memory:.0f} MB"),
            ):
                said = f"{name}, {FEW:,} to {MANY:,} plays: {what} grows {ratio:.1f}×, {figures}"
                yield ratio <= MOST_GROWTH, f"{said} (target {MOST_GROWTH}×)"


def _measured(file: Path, plays: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory(prefix="tableside-bench-") as data:
        command = [sys.executable, "-m", "benchmarks.importing", str(file)]
        said = subprocess.check_output(command, env=os.environ | {"TABLESIDE_DATA": data})
    added, seconds, megabytes = json.loads(said)
    if added != plays:
        raise RuntimeError(f"{added} of {plays} plays were imported.")
    return seconds, megabytes


def _plays(count: int) -> Iterator[tuple[int, datetime.date, int, list[tuple[int, int]]]]:
    """Each one's number, date and game, and its players with their scores."""
    for number in range(1, count + 1):
        seats = [((number + 7 * seat) % PEOPLE, (number * 31 + seat * 17) % 120) for seat in range(3)]
        yield number, datetime.date(2015, 1, 1) + datetime.timedelta(number // 4), number % GAMES, seats


def bgstats(count: int) -> str:
    plays = [
        {
            "uuid": str(UUID(int=number)),
            "gameRefId": game,
            "playDate": f"{date} 19:{number % 60:02}:00",
            "modificationDate": f"{date} 22:{number % 60:02}:00",
            "playerScores": [
                {"playerRefId": who, "score": str(score), "winner": score == max(s for _, s in seats)}
                for who, score in seats
            ],
        }
        for number, date, game, seats in _plays(count)
    ]
    players = [{"id": n, "uuid": str(UUID(int=n)), "name": f"Player {n}"} for n in range(PEOPLE)]
    games = [{"id": n, "uuid": str(UUID(int=n)), "name": f"Game {n}"} for n in range(GAMES)]
    return json.dumps({"players": players, "games": games, "plays": plays})


def bgg(count: int) -> str:
    plays = (
        f'<play id="{number}" date="{date}"><item name="Game {game}"/><players>'
        + "".join(f'<player name="Player {who}" score="{score}"/>' for who, score in seats)
        + "</players></play>\n"
        for number, date, game, seats in _plays(count)
    )
    return f"<plays>{''.join(plays)}</plays>"


def csv(count: int) -> str:
    rows = (
        f"{date},Game {game},Player {who},{score}\n"
        for _, date, game, seats in _plays(count)
        for who, score in seats
    )
    return "Date,Game,Player,Score\n" + "".join(rows)


def wide_csv(count: int) -> str:
    """Forty columns, whose roles must be found from their cells."""
    rows = (
        f"{date},Game {game},{number},Player {who},{score // 3},{score - score // 3},{score}"
        + "".join(f",{(number + n) % 7 + 2}" for n in range(33))
        + "\n"
        for number, date, game, seats in _plays(count)
        for who, score in seats
    )
    rolls = ",".join(f"Heitto {n}" for n in range(33))
    return f"Päivä,Game,Erä,Pelaaja,Kanat,Munat,Pisteet,{rolls}\n" + "".join(rows)


FILES: dict[str, Callable[[int], str]] = {
    "BG Stats": bgstats,
    "BoardGameGeek": bgg,
    "CSV": csv,
    "Wide CSV": wide_csv,
}


def _import(file: Path) -> None:
    """Prints the plays added, the seconds taken without starting up, and the process's peak in megabytes."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "assistant.settings"
    django.setup()
    import_module("assistant.commands.prepare").prepare()
    importing = import_module("assistant.transfer.importer")
    group = import_module("assistant.groups.services").create_group("Benchmark")
    began = time.perf_counter()
    outcome = importing.import_file(group, file.read_bytes(), file.name)
    seconds = time.perf_counter() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(json.dumps([outcome.added, seconds, peak]))


if __name__ == "__main__":
    _import(Path(sys.argv[1]))
