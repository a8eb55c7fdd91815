"""The arena's seating, scheduling and statistics."""

import random
import statistics
from functools import partial

import pytest

import kortbord
from kortbord.bots.arena.entrants import entrant
from kortbord.bots.arena.estimates import Samples
from kortbord.bots.arena.plan import Plan, seatings_for
from kortbord.bots.arena.playing import Batch, Played
from kortbord.bots.arena.pools import Pool, in_order
from kortbord.bots.arena.standings import Standings
from kortbord.core.scores import Outcome


@pytest.mark.parametrize(
    ("preset", "bots", "players", "expected"),
    [
        ("femhundra", 2, None, ["01", "10"]),
        ("golf-6", 2, 3, ["010", "001", "100"]),
        ("golf-6", 2, 4, ["0101", "1010"]),
        ("five-hundred", 2, None, ["0101", "1010"]),
        ("five-hundred", 3, None, ["012", "201", "120"]),
        ("five-hundred", 4, None, ["0123", "3012", "2301", "1230"]),
    ],
)
def test_every_bot_sits_in_every_seat(preset, bots, players, expected):
    seatings = seatings_for(kortbord.rules(preset), bots, players)
    assert ["".join(map(str, seating)) for seating in seatings] == expected


def test_few_deals_are_out_at_once_however_many_there_are():
    submitted = 0

    def submit(indices):
        nonlocal submitted
        submitted = indices.stop
        return partial(Batch, list(indices), 0.0)

    for expected, index in enumerate(in_order(Pool(2, submit), 50_000)):
        assert index == expected
        assert submitted - index <= 1600
    assert expected == 49_999


def samples(values):
    found = Samples()
    for value in values:
        found.add(value)
    return found


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (6, 2.571), (11, 2.228), (101, 1.984)])
def test_a_mean_has_students_interval(count, student):
    values = [number**2 for number in range(count)]
    estimate = samples(values).mean()
    error = statistics.stdev(values) / count**0.5
    assert estimate["mean"] == pytest.approx(statistics.fmean(values))
    assert estimate["high"] - estimate["mean"] == pytest.approx(student * error, rel=1e-3)


def test_a_clean_sweep_is_not_a_certainty():
    assert samples([1] * 10).rate() == pytest.approx({"mean": 1, "low": 0.7225, "high": 1}, 1e-3)
    assert samples([]).rate() == {"mean": None, "low": None, "high": None}


def test_the_seatings_of_a_deal_are_one_sample():
    rules = kortbord.rules("five-hundred")
    plan = Plan((rules,), (entrant("casual"), entrant("random")), seatings_for(rules, 2), 1)
    standings = Standings(plan, rules)
    standings.add([Played(Outcome((200, 20) * 2), 0, 40), Played(Outcome((30, 30) * 2), 0, 50)])
    report = standings.report()
    casual, game = report["bots"][0], report["game"]
    assert casual["points_per_deal"] == {"mean": 115, "low": None, "high": None}
    assert (casual["lead"]["mean"], casual["win_rate"]["mean"]) == (90, 0.75)
    measures = ("deal_length", "score_spread", "first_seat_advantage", "deals_to_finish")
    assert [game[key]["mean"] for key in measures] == [45, 90, 90, None]


class FirstMove:
    def choose(self, view):
        return view.legal_moves[0] if view.seat == view.to_act[0] else None


def test_the_python_call_takes_levels_classes_and_objects():
    state = random.getstate()
    by_class = kortbord.arena("five-hundred", [FirstMove, "random"], 3, seed=1)
    assert by_class == kortbord.arena("five-hundred", [FirstMove(), "random"], 3, seed=1)
    assert [entry["name"] for entry in by_class["bots"]] == ["FirstMove", "random"]
    assert (by_class["deals"], by_class["players"]) == (3, 4)
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("bots", "deals"), [("casual", 1), ([3, "casual"], 1), (["casual", "casual"], 0)]
)
def test_the_python_call_refuses_what_cannot_be_played(bots, deals):
    with pytest.raises(kortbord.KortbordError):
        kortbord.arena("golf-4", bots, deals)


def test_a_bot_that_cannot_travel_is_refused_for_several_jobs():
    stuck = FirstMove()
    stuck.rule = lambda: None
    with pytest.raises(kortbord.KortbordError, match="cannot be sent"):
        kortbord.arena("golf-4", [stuck, "random"], 2, jobs=2)
