"""Faults around a running server: its database, its workers and its clients."""

import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.faults.party import Party, read_until
from tests.servers import Server, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), bot_workers=1) as server:
        yield server
        assert "Traceback" not in server.log


def workers_of(server):
    children = psutil.Process(server.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def test_a_move_refused_by_a_locked_database_can_be_sent_again(server):
    party = Party(server, rules="femhundra")
    seat, move = party.next_move()
    with closing(sqlite3.connect(server.settings["database"], timeout=60)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        refusal = party.send(server, "POST", f"{party.path}/moves", seat, move)
        assert (refusal.status_code, refusal.json()["code"]) == (503, "storage_unavailable")
        assert party.stored_moves() == []
    party.play(seat, move)
    assert party.stored_moves() == [(seat, move["move"])]
    assert "database is locked" in server.log


def test_a_killed_bot_worker_is_replaced_and_its_turn_is_played(server):
    party = Party(server, seats=["human", "expert"], rules="femhundra")
    with party.watch(server) as socket:
        while party.play()["waiting_for"] == [0]:
            pass
        (worker,) = wait_for(lambda: workers_of(server))
        worker.kill()
        read_until(socket, lambda state: state["waiting_for"] == [1])
        read_until(socket, lambda state: state["waiting_for"] == [0])
    while not set(workers_of(server)) - {worker}:
        party.play()
