"""A slow network on loopback, between any browser and a server."""

import re
import socket
import socketserver
import threading
import time
from contextlib import suppress
from typing import Self


class SlowNetwork(socketserver.ThreadingTCPServer):
    """Relays to a port, and holds all that passes for `latency` seconds in each direction.

    `delays` holds the requests for some paths longer: `{"/messages/": 0.3}`.
    """

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, latency: float = 0.1, delays: dict[str, float] | None = None):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = ("127.0.0.1", port)
        self.latency = latency
        self.delays = delays or {}

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}"

    def delay_of(self, data: bytes) -> float:
        request = re.match(rb"[A-Z]+ (/\S*) HTTP/", data)
        path = request[1].decode() if request else ""
        return self.latency + sum(s for start, s in self.delays.items() if path.startswith(start))

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        with suppress(OSError), socket.create_connection(self.server.target) as server:
            threading.Thread(target=self._pass, args=(self.request, server), daemon=True).start()
            self._pass(server, self.request)

    def _pass(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 20):
                time.sleep(self.server.delay_of(data))
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
