import asyncio
import gc
import sys
import weakref

import httpx2
import pytest
import uvicorn
from websockets.asyncio.client import connect

from kortbord.web.app import create_app
from kortbord.web.serving.garbage import collect_if_grown
from kortbord.web.serving.server import LeanSocket
from kortbord.web.settings import Settings
from tests.servers import wait_for


class Connection:
    def __init__(self):
        self.cycle = self


def test_old_cycles_are_collected_only_after_growth_that_connections_do_not_explain():
    connection = Connection()
    remains, blocks = weakref.ref(connection), sys.getallocatedblocks()
    gc.disable()
    try:
        del connection
        assert collect_if_grown(since=blocks, connections=0) <= blocks
        assert collect_if_grown(since=blocks // 2, connections=blocks // 400) == blocks // 2
        assert remains() is not None
        collect_if_grown(since=blocks // 2, connections=0)
        assert remains() is None
    finally:
        gc.enable()


@pytest.mark.anyio
@pytest.mark.parametrize("is_sudden", [False, True])
async def test_a_closed_socket_needs_no_collection(tmp_path, is_sudden):
    app = create_app(Settings(database=str(tmp_path / "kortbord.db")))
    server = uvicorn.Server(uvicorn.Config(app, port=0, ws=LeanSocket, log_config=None))
    serving = asyncio.create_task(server.serve())
    await until(lambda: server.started)
    address = "127.0.0.1:{1}/api/tables".format(*server.servers[0].sockets[0].getsockname())
    async with httpx2.AsyncClient(trust_env=False, timeout=None) as http:
        new = {"rules": "femhundra", "name": "Eva", "seats": ["human", "human"]}
        table = (await http.post(f"http://{address}", json=new)).json()["table"]
    gc.disable()
    try:
        async with connect(f"ws://{address}/{table}/live", proxy=None) as phone:
            await phone.recv()
            sockets = weakref.WeakSet(server.server_state.connections)
            parsers = weakref.WeakSet(s.conn for s in sockets if isinstance(s, LeanSocket))
            assert parsers
            if is_sudden:
                phone.transport.abort()
        await until(lambda: not parsers)
    finally:
        gc.enable()
        server.should_exit = True
        await serving


async def until(condition):
    await asyncio.to_thread(wait_for, condition)
