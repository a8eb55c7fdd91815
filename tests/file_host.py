"""A host that only serves files."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, *_status: object) -> None:
        self.server.asked.append(self.path)

    def log_message(self, *_line: object) -> None:
        pass


class FileHost(ThreadingHTTPServer):
    """Serves `root` on loopback, which browsers trust like HTTPS, and notes what is `asked`."""

    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.root = root
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.asked: list[str] = []

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
