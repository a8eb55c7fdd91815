"""`kortbord arena`, in this process, in local processes and on a Dask cluster."""

import json
import os
import signal
import sys
import threading
import time

import pytest

BOTS = """
import os, random, signal

SEEN = []

class Chance:
    def choose(self, view):
        print("thinking aloud")
        return str(random.choice(view.legal_moves))

class Watcher(Chance):
    def __init__(self, seed):
        self.is_new = True

    def choose(self, view):
        if self.is_new:
            SEEN.append((view.seat, view.hand))
        self.is_new = False
        return super().choose(view)

class Impatient(Chance):
    def __init__(self):
        SEEN.append(None)
        if len(SEEN) == 15:
            signal.raise_signal(signal.SIGTERM)

class Crasher:
    def choose(self, view):
        return 1 / 0

class Cheat:
    def choose(self, view):
        return "flip 99"

class Sleeper:
    def choose(self, view):
        return None

class Quitter:
    def choose(self, view):
        os._exit(1)
"""


@pytest.fixture(autouse=True)
def own_bots(monkeypatch, tmp_path):
    (tmp_path / "own_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())
    yield
    sys.modules.pop("own_bots", None)


@pytest.fixture
def arena(run):
    def arena(*arguments):
        status, output, error = run("arena", *arguments, "--seed", 1, "--json")
        assert status == 0, error
        return json.loads(output)

    return arena


def test_the_better_bot_leads_also_where_low_scores_win(arena):
    report = arena("golf-4", "casual", "random", "--deals", 30, "--jobs", 1)
    casual, chance = report["bots"]
    assert casual["points_per_deal"]["mean"] < chance["points_per_deal"]["mean"]
    assert casual["lead"]["low"] > 0
    assert casual["lead"]["mean"] == pytest.approx(-chance["lead"]["mean"])
    assert casual["win_rate"]["mean"] + chance["win_rate"]["mean"] == pytest.approx(1)
    assert report["game"]["deals_to_finish"] == {"mean": 9, "low": 9, "high": 9}


def test_every_hand_is_played_by_both_bots(arena):
    arena("five-hundred", "own_bots:Watcher", "own_bots:Watcher", "--deals", 2, "--jobs", 1)
    seen = sys.modules["own_bots"].SEEN
    assert (len(seen), len(set(seen)), seen[:4]) == (16, 8, seen[4:8])


def test_a_house_rule_is_shown_beside_the_standard_game(run, arena):
    arguments = ("golf-4", "random", "random", "--deals", 20, "--jobs", 1, "--set", "holes=2")
    report = arena(*arguments, "--compare")
    games = report["game"], report["standard"]["game"]
    assert [game["deals_to_finish"]["mean"] for game in games] == [2, 9]
    assert games[0]["deal_length"] == games[1]["deal_length"]
    assert "2.0 [2.0, 2.0]" in run("arena", *arguments, "--compare")[1]


def test_the_number_of_jobs_changes_nothing(arena):
    arguments = ("cambio", "expert", "own_bots:Chance", "--deals", 12, "--iterations", 2)
    assert arena(*arguments, "--jobs", 1) == arena(*arguments, "--jobs", 2)


def test_an_interrupt_keeps_the_deals_so_far(run):
    arguments = ("golf-4", "own_bots:Impatient", "random", "--jobs", 1, "--seed", 1, "--json")
    status, output, _ = run("arena", *arguments, "--deals", 10)
    report = json.loads(output)
    assert (status, report["interrupted"], report["deals"]) == (130, True, 7)
    assert report["bots"] == json.loads(run("arena", *arguments, "--deals", 7)[1])["bots"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["own_bots:Crasher", "random"], "ZeroDivisionError: division by zero (own_bots.py:"),
        (["own_bots:Cheat", "random"], "illegal move “flip 99” in seat 0, deal 1, move 1"),
        (["own_bots:Sleeper", "random"], "Only a call out of turn can be let go."),
        (["own_bots:Quitter", "random", "--jobs", 2], "A worker process died."),
        (["own_bots:Nobody", "random"], "own_bots:Nobody cannot be loaded: AttributeError"),
        (["nowhere:Bot", "random"], "No module named 'nowhere'"),
        (["own_bots:SEEN", "random"], "is not a class with a method choose(view)"),
        (["wizard", "random"], "There is no bot called “wizard”"),
        (["random"], "at least two bots"),
        (["random"] * 3 + ["--players", 2], "3 bots do not fit in 2 seats"),
        (["random", "random", "--compare"], "needs a house rule"),
    ],
)
def test_a_fault_gets_one_line(run, arguments, message):
    status, output, error = run("arena", "golf-6", "--jobs", 1, *arguments)
    assert (status, output, error.count("\n")) == (1, "", 1)
    assert message in error


STALLER = """
import os, pathlib, random

class Staller:
    '''The worker that first meets deal 3 while the trap is set waits there to be killed.'''

    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        trap = pathlib.Path({trap!r})
        if view.deal_number == 2 and trap.exists():
            try:
                trap.rename(trap.with_name(f"{{os.getpid()}}.pid"))
            except FileNotFoundError:
                pass
            else:
                __import__("time").sleep(300)
        return self.random.choice(view.legal_moves)
"""


def kill_the_stalled_worker(folder, is_over, killed):
    while not (found := list(folder.glob("*.pid"))) and not is_over.is_set():
        time.sleep(0.02)
    for file in found:
        os.kill(int(file.stem), signal.SIGKILL)
        killed.append(file.stem)


def test_a_cluster_that_loses_a_worker_gives_the_same_result(arena, run, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    trap, home = tmp_path / "trap", tmp_path / "home"
    home.mkdir()
    (home / "staller.py").write_text(STALLER.format(trap=str(trap)))
    arguments = ("golf-4", "staller:Staller", "casual", "expert", "--deals", 12, "--iterations", 2)
    is_over, killed = threading.Event(), []
    killer = threading.Thread(target=kill_the_stalled_worker, args=(tmp_path, is_over, killed))
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path / "dask"),
    ) as cluster:
        monkeypatch.chdir(home)  # where the workers cannot import from
        expected = arena(*arguments, "--jobs", 1)
        trap.touch()
        killer.start()
        try:
            assert arena(*arguments, "--scheduler", cluster.scheduler_address) == expected
        finally:
            is_over.set()
            killer.join()
            del sys.modules["staller"]
        assert len(killed) == 1
        monkeypatch.chdir(tmp_path)
        crash = ("golf-4", "own_bots:Crasher", "random", "--scheduler", cluster.scheduler_address)
        assert "own_bots:Crasher crashed in seat 0, deal 1" in run("arena", *crash)[2]
