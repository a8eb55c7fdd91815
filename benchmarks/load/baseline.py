"""The least that a move can cost: a bare FastAPI route, one SQLite row and four sockets."""

import json
import os
import sqlite3
from collections import defaultdict

from fastapi import FastAPI, Response, WebSocket
from pydantic import BaseModel

from kortbord.web.serving import server
from kortbord.web.settings import Settings

app = FastAPI()
sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)

# As durable as Kortbord's own database.
database = sqlite3.connect(os.environ["KORTBORD_DATABASE"])
database.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (at TEXT, move TEXT)"
)


class Move(BaseModel):
    move: str
    version: int
    request_id: str


@app.post("/api/tables/{table}/moves")
async def move(table: str, body: Move) -> Response:
    with database:
        database.execute("INSERT INTO moves VALUES (?, ?)", (table, body.move))
    message = state(body.version + 1)
    for socket in sockets[table]:
        await socket.send_text(message)
    return Response(message)


@app.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    await socket.accept()
    sockets[table].append(socket)
    await socket.send_text(state(0))
    await socket.receive()
    sockets[table].remove(socket)


@app.get("/healthz")
async def health() -> None:
    pass


def state(version: int) -> str:
    return json.dumps(
        {"version": version, "is_over": False, "waiting_for": [0], "legal_moves": ["draw"]}
    )


if __name__ == "__main__":
    settings = Settings.from_environment()
    with server.listen(settings) as listener:
        print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        server.run(app, listener, settings)
