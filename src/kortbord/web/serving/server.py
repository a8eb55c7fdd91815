"""Runs the app under Uvicorn."""

import errno
import logging
import re
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from kortbord.core.text import Text, excerpt
from kortbord.web.guards.bodies import MAX_SOCKET_MESSAGE_BYTES
from kortbord.web.serving.addresses import with_mapped
from kortbord.web.serving.garbage import collect_only_on_growth
from kortbord.web.settings import BadSetting, Settings

_QUERY = re.compile(r"\?\S*")
_BACKLOG = 2048
_STALLED_MILLISECONDS = 60_000
_WANTED_OPEN_FILES = 10_240
_PINGS_PER_SECOND = 200
_PING_SECONDS, _LONGEST_PING_SECONDS = 20, 50  # proxies hang up after a silent minute


class LeanSocket(WebSocketsSansIOProtocol):
    """Uvicorn's socket, made cheaper to hold by the thousand."""

    def schedule_ping(self) -> None:
        """Ping less often in a crowd, where the pings would outnumber the moves."""
        seconds = len(self.connections) / _PINGS_PER_SECOND
        self.ping_interval = min(max(_PING_SECONDS, seconds), _LONGEST_PING_SECONDS)
        super().schedule_ping()

    def start_keepalive(self) -> None:
        """Forget the handshake that was just sent, whose headers are a tenth of the memory."""
        super().start_keepalive()
        self.request.headers.clear()
        self.response.headers.clear()

    def connection_lost(self, exc: Exception | None) -> None:
        """Leave no cycle, which only a full garbage collection would free."""
        super().connection_lost(exc)
        self.conn.parser.close()


def listen(settings: Settings) -> socket.socket:
    """Claim the port. Clients that connect from now on are answered once `run` has started."""
    is_ipv6 = ":" in settings.host
    try:
        listener = socket.create_server(
            (settings.host, settings.port),
            family=socket.AF_INET6 if is_ipv6 else socket.AF_INET,
            backlog=_BACKLOG,
            dualstack_ipv6=settings.host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be a host's
        raise BadSetting("cannot_listen", _explain(error, settings)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing waits for unsent data, and so for ever if the client has stopped reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
    return listener


def run(app: ASGIApp, listener: socket.socket, settings: Settings) -> None:
    """Serve until SIGINT or SIGTERM."""
    _start_logging(settings)
    allow_many_sockets()
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_config=None,
        access_log=settings.log_requests,
        server_header=False,
        forwarded_allow_ips=with_mapped(settings.trusted_proxies),
        backlog=_BACKLOG,
        timeout_keep_alive=75,  # longer than a player's turn, and than a proxy's own idle limit
        timeout_graceful_shutdown=5,
        ws=LeanSocket,
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # a compressor for each socket would double its memory
    )
    server = uvicorn.Server(config)
    collect_only_on_growth(server.server_state.connections)
    # To die of SIGTERM would skip the clearing up after the bots' workers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):  # raised again by Uvicorn once it has shut down
        server.run([listener])


def _explain(error: Exception, settings: Settings) -> Text:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return Text(
            "Another program is using port {port}. Choose another with --port.", port=settings.port
        )
    return Text(
        "Cannot listen on {host}, port {port}: {cause}",
        host=excerpt(settings.host),
        port=settings.port,
        cause=str(getattr(error, "strerror", error)).partition(" (")[0],
    )


def _start_logging(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for name in ("uvicorn.access", "uvicorn.error"):
        logger = logging.getLogger(name)
        logger.setLevel(logging.INFO if settings.log_requests else logging.WARNING)
        logger.addFilter(_drop_queries)


def _drop_queries(record: logging.LogRecord) -> bool:
    """No route reads a token from a query, but one that is sent there by mistake is a secret."""
    record.msg, record.args = _QUERY.sub("", record.getMessage()), None
    return True


def allow_many_sockets() -> None:
    """The usual soft limit, 256 or 1,024 open files, is a few hundred tables at most."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
