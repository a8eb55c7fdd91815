"""SIGKILL at random moments during play. KORTBORD_KILLS says how many times; CI asks for 50."""

import os
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tests.faults.party import Party
from tests.servers import wait_for

KILLS = int(os.environ.get("KORTBORD_KILLS", "3"))


def test_no_acknowledged_move_is_lost_or_doubled(start_server):
    server, enough = start_server(), threading.Event()
    parties = [
        Party(server, options={"holes": 36}),
        Party(server, options={"holes": 36}, rules="cambio"),
        Party(server, options={"holes": 36}, seats=["human", "random", "human"]),
        Party(server, options={"target": 10_000}, rules="femhundra"),
    ]

    def keep_playing(party):
        while not enough.is_set() and not party.play()["is_over"]:
            pass

    def moves():
        return sum(len(party.acknowledged) for party in parties)

    with ThreadPoolExecutor(len(parties)) as threads:
        playing = [threads.submit(keep_playing, party) for party in parties]
        try:
            for _ in range(KILLS):
                goal = moves() + 5
                wait_for(lambda goal=goal: moves() >= goal or all(p.done() for p in playing))
                time.sleep(random.uniform(0, 0.05))
                server.kill()
                server.start()
        finally:
            enough.set()
        for outcome in playing:
            outcome.result()

    assert moves() >= 5 * KILLS
    assert sum(party.resent for party in parties) >= KILLS
    for party in parties:
        assert party.stored_moves() == party.acknowledged
    assert "Traceback" not in server.log
