"""Kept-alive HTTP connections. A general client would cost more than the baseline server."""

import asyncio
import json
import re

MOST_CONNECTIONS = 64
_LENGTH = re.compile(rb"content-length: (\d+)")


class Connections:
    """Those to one server, shared by all tables, as a proxy in front of it would share them."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._free = asyncio.Semaphore(MOST_CONNECTIONS)

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        """The body of the answer, which must be a success."""
        content = json.dumps(body)
        async with self._free:
            reader, writer = await self._take()
            writer.write(
                f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
                f"{content}".encode()
            )
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(_LENGTH.search(head)[1]))
            self._idle.append((reader, writer))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"POST {path} {content} was refused: {answer.decode()}")
        return answer

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    async def _take(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer = self._idle.pop()
            if not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port)
