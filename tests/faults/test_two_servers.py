"""Two processes on one PostgreSQL, with every request going to either."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.party import Party, read_until
from tests.servers import Server


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    settings = {"database": postgres.create_database(), "pace": 0}
    with (
        Server(tmp_path_factory.mktemp("first"), **settings) as first,
        Server(tmp_path_factory.mktemp("second"), **settings) as second,
    ):
        yield first, second
        assert "Traceback" not in first.log + second.log


def test_a_deal_is_played_across_servers_and_seen_on_both(servers):
    party = Party(*servers, seats=["human", "random", "human"], options={"holes": 1})
    with party.watch(servers[0], 0) as here, party.watch(servers[1], 2) as there:
        party.play_to_the_end()
        ends = [read_until(socket, lambda state: state["is_over"]) for socket in (here, there)]
    assert ends[0]["totals"] == ends[1]["totals"] == party.state()["totals"]
    assert party.stored_moves() == party.acknowledged


@pytest.mark.parametrize(("request_ids", "statuses"), [("ab", [200, 409]), ("aa", [200, 200])])
def test_a_move_sent_to_both_at_once_is_made_once(servers, request_ids, statuses):
    party = Party(*servers, rules="femhundra")
    for turn in range(5):
        seat, move = party.next_move()
        bodies = [move | {"request_id": f"{letter}{turn}"} for letter in request_ids]
        with ThreadPoolExecutor() as threads:
            racing = [
                threads.submit(party.send, server, "POST", f"{party.path}/moves", seat, body)
                for server, body in zip(servers, bodies, strict=True)
            ]
        assert sorted(answer.result().status_code for answer in racing) == statuses
        assert len(party.stored_moves()) == turn + 1


def test_play_goes_on_after_the_database_restarts(servers, postgres):
    party = Party(servers[0], rules="femhundra")
    with party.watch(servers[1]) as socket:
        read_until(socket, lambda state: state["phase"] == "playing")
        seat, move = party.next_move()
        with postgres.stopped():
            refusal = party.send(servers[0], "POST", f"{party.path}/moves", seat, move)
        assert (refusal.status_code, refusal.json()["code"]) == (503, "storage_unavailable")

        version = party.play(seat, move)["version"]
        assert len(read_until(socket, lambda s: s["version"] == version)["view"]["log"]) == 1


def test_the_survivor_takes_over_the_bots_turns(servers, start_server):
    survivor = servers[0]
    # At this pace the bot pauses for far longer than it takes to kill its server.
    doomed = start_server(database=survivor.settings["database"], pace=2)
    party = Party(doomed, seats=["human", "random"], rules="femhundra")
    with party.watch(survivor) as socket:
        read_until(socket, lambda state: state["phase"] == "playing")
        while party.play()["waiting_for"] == [0]:
            pass
        doomed.kill()
        read_until(socket, lambda state: state["waiting_for"] == [1])
        state = read_until(socket, lambda state: state["waiting_for"] == [0])
    assert state["view"]["log"][-1]["seat"] == 1


def test_the_survivor_takes_over_the_turn_clock(servers, start_server):
    survivor = servers[0]
    doomed = start_server(database=survivor.settings["database"])
    party = Party(doomed, rules="femhundra", settings={"turn_seconds": 10})
    doomed.kill()
    with party.watch(survivor) as socket:
        state = read_until(socket, lambda state: state["notices"])
    assert state["notices"][0]["kind"] == "timeout"
    assert state["view"]["log"]
