"""The server's worker processes: either this process, or several that it starts and supervises."""

import ctypes
import gc
import logging
import multiprocessing
import os
import platform
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import django
import uvicorn
from django.conf import settings

from assistant.engine import limits

# uvicorn gives requests one second to end. A thread stuck after that must not block the exit.
SHUTDOWN_SECONDS = 1.6
# At Python's 700, reading a long history spends a quarter of its time in collections that free nothing.
ALLOCATIONS_A_COLLECTION = 20_000
M_ARENA_MAX = -8  # From glibc's malloc.h.

_log = logging.getLogger(__name__)
_processes = multiprocessing.get_context("spawn")


@dataclass(frozen=True)
class WorkerConfig:
    """Listener configuration for one worker. It is pickled for each new process."""

    listener: socket.socket
    host: str
    cert: str | None
    key: str | None


class Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, greeting: str = "", ready: Callable[[], object] | None = None
    ) -> None:
        super().__init__(config)
        self.greeting, self.ready = greeting, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.ready:
            self.ready()
        else:
            print(self.greeting, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        from assistant.tables.pubsub import hub

        hub.close()
        last_resort = threading.Timer(SHUTDOWN_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        await super().shutdown(sockets)


def run_worker(worker: WorkerConfig, greeting: str = "", ready: Callable[[], object] | None = None) -> None:
    # Imported late: a new process loads this module before Django is set up.
    from assistant.tables import pubsub
    from assistant.web import addresses, database, outages

    addresses.listening_on = worker.host
    outages.watch_database_file()
    _raise_open_file_limit()
    if database.is_postgresql():
        pubsub.Listener().start()
    config = uvicorn.Config(
        "assistant.asgi:application",
        ssl_certfile=worker.cert,
        ssl_keyfile=worker.key,
        http="assistant.web.http_protocol:LimitedHeaders",
        lifespan="off",
        ws="none",
        log_level="warning",
        access_log=False,  # Addresses hold links' secrets.
        server_header=False,
        timeout_keep_alive=120,  # A player thinks for longer than the default 5 seconds.
        timeout_graceful_shutdown=1,
    )
    _preload(config)
    with suppress(KeyboardInterrupt):
        Server(config, greeting, ready).run([worker.listener])


def supervise(configs: Sequence[WorkerConfig], greeting: str) -> int:
    """Runs until SIGINT or SIGTERM. A worker that dies is replaced, unless it never became ready."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # A script's background job starts with SIGINT ignored.
        signal.signal(stop, signal.default_int_handler)
    workers: dict[int, BaseProcess] = {}  # By index in `configs`.
    try:
        if not _start_missing(workers, configs):
            print("tableside: A worker could not start.", file=sys.stderr)
            return 1
        print(greeting, flush=True)
        while True:
            wait([worker.sentinel for worker in workers.values()])
            _log.warning("A worker has stopped, and is being replaced.")
            _start_missing(workers, configs)
    except KeyboardInterrupt:
        return 0
    finally:
        _stop(workers.values())


def _start_missing(workers: dict[int, BaseProcess], configs: Sequence[WorkerConfig]) -> bool:
    """Starts each worker that is not running, and returns whether they all became ready."""
    receivers = []
    for number, config in enumerate(configs):
        if number in workers and workers[number].is_alive():
            continue
        receiver, ready = _processes.Pipe(duplex=False)
        worker = _processes.Process(target=_worker_main, args=(config, ready))
        worker.start()
        workers[number] = worker
        ready.close()
        receivers.append(receiver)
    try:
        return all(receiver.recv() for receiver in receivers)
    except EOFError:
        time.sleep(1)  # Whatever stopped it should not be retried at full speed.
        return False


def _stop(workers: Collection[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + SHUTDOWN_SECONDS
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()


def use_one_malloc_arena() -> None:
    """glibc gives each thread an arena, which costs 10 MB and gains nothing under the GIL."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _preload(config: uvicorn.Config) -> None:
    """Loads the code and freezes it, because garbage collections that scanned it would stall every table."""
    config.load()
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_A_COLLECTION, 1)  # The middle generation stays small, and so quick.


def _worker_main(worker: WorkerConfig, ready: Connection) -> None:
    use_one_malloc_arena()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    django.setup()
    run_worker(worker, ready=lambda: ready.send(True))


def _end_with_parent() -> None:
    """An orphan would hold the port against the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _raise_open_file_limit() -> None:
    """A stream is an open file, and the usual limit is 1,024 of those; on macOS, 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.STREAMS if most == resource.RLIM_INFINITY else min(most, 4 * limits.STREAMS)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
