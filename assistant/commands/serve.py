import errno
import socket
import ssl
import sys
from argparse import Namespace
from contextlib import suppress

import segno
import uvicorn
from django.db.models import F, Max

from assistant.commands import address
from assistant.engine.errors import Malformed
from assistant.engine.limits import check_range
from assistant.groups.models import Group
from assistant.tables.live import hub
from assistant.web import addresses, staticfiles

GROUPS_SHOWN = 5


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, greeting: str) -> None:
        super().__init__(config)
        self.greeting = greeting

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        encoding = sys.stdout.encoding
        print(self.greeting.encode(encoding, "replace").decode(encoding), flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.close()
        await super().shutdown(sockets)


def run(args: Namespace) -> int:
    _check(args)
    listener = _listen(args.host, args.port)
    staticfiles.collect_if_changed()
    addresses.listening_on = args.host
    origin = addresses.origin_when_serving(
        args.host, listener.getsockname()[1], "https" if args.cert else "http"
    )
    address.remember(origin)
    config = uvicorn.Config(
        "assistant.asgi:application",
        ssl_certfile=args.cert,
        ssl_keyfile=args.key,
        lifespan="off",
        ws="none",
        log_level="warning",
        access_log=False,  # Addresses hold links' secrets.
        timeout_keep_alive=120,  # A player thinks for longer than the default 5 seconds.
        timeout_graceful_shutdown=1,
    )
    with suppress(KeyboardInterrupt):
        Server(config, _greeting(origin)).run([listener])
    return 0


def _check(args: Namespace) -> None:
    if args.workers != 1:
        raise Malformed(
            "--workers", "Must be 1: with SQLite, phones on different processes would miss each other."
        )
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


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Malformed(
                "", f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise Malformed("", f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it, each answer waits 40 ms for the phone to acknowledge its header.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _greeting(origin: str) -> str:
    lines = ["", _qr_code(origin), f"Tableside is ready at {origin}"]
    lines.append("Scan the code with a phone on the same Wi-Fi. Ctrl+C stops the server.")
    played = Group.objects.annotate(played=Max("tables__updated_at")).order_by(
        F("played").desc(nulls_last=True)
    )
    if groups := played[:GROUPS_SHOWN]:
        lines += [
            "",
            "If this address has changed, phones have forgotten their groups. These host links lead back:",
        ]
        lines += [f"  {address.host_link(group)}  {group}" for group in groups]
    return "\n".join(lines)


def _qr_code(url: str) -> str:
    """Two rows of the code to a line. In a terminal it is black on white, whatever the theme."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([0] * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=False)
    lines = ["".join(" ▄▀█"[2 * up + down] for up, down in zip(*pair, strict=True)) for pair in pairs]
    return "\n".join(f"\x1b[30;107m{line}\x1b[0m" if sys.stdout.isatty() else line for line in lines)
