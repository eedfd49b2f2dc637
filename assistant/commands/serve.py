import errno
import os
import socket
import ssl
import sys
from argparse import Namespace

from django.conf import settings
from django.db import connection

from assistant.commands import address, workers
from assistant.commands.greeting import greeting
from assistant.engine.errors import Malformed
from assistant.engine.limits import check_range
from assistant.offline import pyodide
from assistant.scanning import uploads as photos
from assistant.storage import daily_backups, locks
from assistant.web import addresses, staticfiles
from assistant.web.database import is_postgresql

MOST_WORKERS = 16
# uvicorn's default leaves out the last, which is how 127.0.0.1 appears on `--host ::`.
LOCAL_PROXIES = "127.0.0.1,::1,::ffff:127.0.0.1"


def run(args: Namespace) -> int:
    _check_arguments(args)
    os.environ.setdefault("FORWARDED_ALLOW_IPS", LOCAL_PROXIES)
    workers.use_one_malloc_arena()
    with locks.serving():
        listeners = _listeners(args.host, args.port, args.workers)
        configs = [workers.WorkerConfig(listener, args.host, args.cert, args.key) for listener in listeners]
        staticfiles.collect_if_changed()
        photos.delete_old()
        if getattr(args, "offline_pack", False):
            pyodide.install_in_the_background(settings.DATA_DIR)
        port = listeners[0].getsockname()[1]
        origin = addresses.origin_when_serving(args.host, port, "https" if args.cert else "http")
        address.remember(origin)
        message = greeting(origin, args.host, port)
        if is_postgresql():
            connection.close()
        else:
            daily_backups.start()
        if args.workers > 1:
            return workers.supervise(configs, message)
        workers.run_worker(configs[0], message)
    return 0


def _check_arguments(args: Namespace) -> None:
    check_range("--workers", args.workers, 1, MOST_WORKERS)
    if args.workers > 1 and not is_postgresql():
        raise Malformed(
            "--workers",
            "Must be 1: with SQLite, phones on different processes would miss each other. "
            "For more, set DATABASE_URL to a PostgreSQL database.",
        )
    if not (args.host and args.host.isascii()):
        raise Malformed("--host", "Must be an address of this machine, such as 127.0.0.1.")
    check_range("--port", args.port, 0, 65535)
    if bool(args.cert) != bool(args.key):
        raise Malformed("--cert and --key", "Give both, or neither.")
    if args.cert:
        try:
            ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(args.cert, args.key)
        except OSError as error:
            raise Malformed(
                "--cert and --key", f"They cannot be read as a PEM pair ({error.strerror})."
            ) from None


def _listeners(host: str, port: int, count: int) -> list[socket.socket]:
    """A socket for each worker. Linux balances connections across these, but not on one shared socket."""
    exclusive = _listen(host, port)  # Without `reuse_port`, this fails if another server has the port.
    if count == 1 or sys.platform != "linux":
        return [exclusive] * count
    with exclusive:
        port = exclusive.getsockname()[1]
    return [_listen(host, port, reuse_port=True) for _ in range(count)]


def _listen(host: str, port: int, *, reuse_port: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    dual_stack = host == "::" and socket.has_dualstack_ipv6()  # The address that phones are given is IPv4.
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, reuse_port=reuse_port, dualstack_ipv6=dual_stack
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Malformed(
                "", f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise Malformed("", f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it, each answer waits 40 ms for the phone to acknowledge its header.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
