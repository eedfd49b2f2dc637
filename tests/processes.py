"""Runs `tableside` in a process of its own, without loading its libraries every time.

Loading them is most of a command's work, so each process is forked from one that already has. Settings are
still read afresh. Where the interpreter's own start matters, as with PYTHONPATH, a new one is started.
"""

import multiprocessing
import os
import pkgutil
import signal
import subprocess
import sys

import assistant.games

LIBRARIES = (
    "assistant.cli",
    *(f"assistant.games.{game.name}.game" for game in pkgutil.iter_modules(assistant.games.__path__)),
    "django.core.management.commands.migrate",
    "django.core.wsgi",
    "django.db.backends.sqlite3.base",
    "django.template.backends.django",
    "rest_framework.compat",
    "uvicorn",
    __name__,
)

_forks = None


def fork_from_now_on():
    """Only for pytest. A fork imports the main module again, and a script's might configure Django."""
    global _forks
    _forks = multiprocessing.get_context("forkserver")
    _forks.set_forkserver_preload(list(LIBRARIES))


def start(args, env, stdout, stderr):
    """Output is added to those files. Gives a `Popen`, or something that behaves as one."""
    is_usual = all(value == os.environ.get(name) for name, value in env.items() if name.startswith("PYTHON"))
    if _forks and is_usual and signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        return Forked(args, env, stdout, stderr)
    with stdout.open("a") as out, stderr.open("a") as err:
        return subprocess.Popen([sys.executable, "-m", "assistant", *args], stdout=out, stderr=err, env=env)


class Forked:
    def __init__(self, args, env, stdout, stderr):
        self.args = args
        self._process = _forks.Process(target=_main, args=(args, env, stdout, stderr))
        self._process.start()
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)


def _main(args, env, stdout, stderr):
    from assistant import cli

    os.environ.clear()
    os.environ.update(env)
    for stream, file in ((sys.stdout, stdout), (sys.stderr, stderr)):
        with file.open("a") as opened:
            os.dup2(opened.fileno(), stream.fileno())
    sys.exit(cli.main(args))
