"""Writers racing through real servers: one on SQLite, and two that share a PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import pytest
from websockets.sync.client import connect

from tests.web.pads.calls import create, write


@pytest.fixture(params=["sqlite", "postgresql"])
def urls(request, start_server) -> list[str]:
    if request.param == "sqlite":
        return [request.getfixturevalue("server").url] * 2
    database = request.getfixturevalue("postgres_url")
    return [start_server(database=database).url for _ in range(2)]


def test_racing_rows_are_all_kept_once_and_seen_everywhere(urls):
    here, there = (httpx2.Client(base_url=url, timeout=60, trust_env=False) for url in urls)
    path = create(here)
    with (
        closing(here),
        closing(there),
        connect(f"ws{urls[1][4:]}{path}/live", proxy=None) as socket,
    ):
        with ThreadPoolExecutor(8) as threads:
            sent = [
                threads.submit(write, client, path, f"row-{number}", [5 * number, 5])
                for number in range(8)
                for client in (here, there)
            ]
        assert {answer.result().status_code for answer in sent} == {200}
        write(here, path, "last", [0, 0])
        while (state := json.loads(socket.recv(timeout=60)))["version"] < 10:
            pass
    assert (len(state["rows"]), state["totals"]) == (9, [140, 40])
