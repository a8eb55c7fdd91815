"""The PettingZoo environment."""

import hashlib
import importlib
import json
import random
import sys
from pathlib import Path

import pytest

import kortbord
from tests.random_play import covering_tables, random_move

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from kortbord.pettingzoo import Codec, env

RELEASED = json.loads((Path(__file__).parent / "old_records/pettingzoo-1.json").read_bytes())


def take(table, *names):
    for name in names:
        table.step(table.actions.index(name))


def allowed(table):
    return {table.actions[number] for number in table.last()[0]["action_mask"].nonzero()[0]}


def arranged(deal):
    table = env(deal.rules, deal.players)
    table.reset()
    table.unwrapped._start(deal)
    table.unwrapped._select()
    return table


@pytest.mark.parametrize("preset", kortbord.presets())
def test_pettingzoo_accepts_every_preset(preset):
    api_test(env(preset), num_cycles=30)
    seed_test(lambda: env(kortbord.rules(preset), 3), num_cycles=10)


@pytest.mark.parametrize("game", RELEASED)
def test_the_released_numbering_stays(game):
    """A digest of the actions, and of all that agents were given in a seeded deal."""
    preset, players = game.split(" for ")
    table, rng = env(preset, int(players)), random.Random(1)
    found = hashlib.sha256(" ".join(table.actions).encode())
    table.reset(seed=1)
    for agent in table.agent_iter(120):
        seen, reward, is_over, _, _ = table.last()
        numbers = seen["action_mask"].nonzero()[0].tolist()
        found.update(repr((agent, seen["observation"].tolist(), numbers, float(reward))).encode())
        table.step(None if is_over else rng.choice(numbers))
    assert found.hexdigest()[:16] == RELEASED[game]


@pytest.mark.parametrize(
    "table",
    [*covering_tables(), *((kortbord.rules("five-hundred"), players) for players in (2, 5, 6))],
    ids=lambda table: table[0].preset,
)
def test_a_move_comes_back_from_its_actions_under_any_rules(table):
    rng, codec = random.Random(1), Codec(*table, relative=True)
    deal, space = kortbord.Deal(*table, seed=1), codec.new_observation_space()
    assert len(set(codec.actions)) == len(codec.actions)
    while not deal.is_over and len(deal.events) < 60:
        seat, move = random_move(rng, deal)
        view = deal.view(seat)
        assert space.contains(codec.observe(view))
        assert codec.to_move(view, codec.to_actions(view, move)) == move
        deal.play(seat, move)


def test_a_burial_comes_in_any_order():
    deal = kortbord.Deal(kortbord.rules("five-hundred"), 3, seed=1)
    for seat, move in enumerate(["bid 6S", "pass", "pass"]):
        deal.play(seat, move)
    codec, view = Codec("five-hundred", 3), deal.view(0)
    actions = codec.to_actions(view, view.legal_moves[7])
    assert codec.to_move(view, actions[::-1]) == view.legal_moves[7]
    typed = " ".join(["bury", *view.legal_moves[7].cards[::-1]]).lower()
    assert codec.to_actions(view, typed) == actions
    assert codec.to_move(view, actions[1:]) is None
    with pytest.raises(kortbord.IllegalMove):
        codec.to_move(view, [actions[0], actions[0]])
    with pytest.raises(kortbord.InvalidRules):
        Codec("five-hundred", 4).observe(view)


def test_relative_seats_count_from_the_agent():
    deal = kortbord.arrange(kortbord.rules("femhundra"), ["2S", "3S 4H", "5S 6H 7D"])
    codec = Codec("femhundra", 3, relative=True)
    seen = codec.observe(deal.view(1))["observation"]
    assert seen[codec.observation_parts["hand_sizes"]].tolist() == [2, 3, 1]
    assert seen[codec.observation_parts["turn"]].tolist() == [0, 0, 1]


@pytest.mark.parametrize("preset", ["500-rum", "five-hundred", "cambio-snap"])
def test_bots_play_the_other_seats(preset):
    table = env(preset, 3, opponents={0: "random", 2: kortbord.bot("random", 1)}, relative=True)
    assert table.possible_agents == ["player_1"]
    api_test(table, num_cycles=20)
    for opponents in ({3: "casual"}, dict.fromkeys(range(3), "casual"), "wizard"):
        with pytest.raises(kortbord.InvalidRules):
            env(preset, 3, opponents=opponents)


def test_a_whole_match_is_rewarded_by_who_won():
    table = env(kortbord.rules("golf-4", holes=3), 2, opponents="casual", whole_match=True)
    table.reset(seed=1)
    while not table.terminations["player_0"]:
        table.step(table.last()[0]["action_mask"].argmax())
    assert table.view("player_0").deal_number == 2
    assert table.rewards == {"player_0": -1}
    assert table.last()[0]["observation"][table.observation_parts["totals"]].any()


def test_a_call_can_be_declined_and_a_bridge_built():
    hands = ["5H 6H 7H 8H 2C 3S", "9H TH KD 4S", "3D 5D 7D"]
    deal = kortbord.arrange(kortbord.rules("500-rum"), hands, "JH", "9C")
    for move in ("draw", "meld 5H 6H 7H", "discard 8H"):
        deal.play(0, move)
    table = arranged(deal)
    for caller in ("player_1", "player_2"):
        assert (table.agent_selection, allowed(table)) == (caller, {"call 1", "decline"})
        take(table, "decline")
    take(table, "take 2", "bridge", "add 8H 0", "add 9H 0", "add TH 0", "add JH 0")
    assert deal.events[-1].move == "add 8H 9H TH JH 0"


def test_an_observation_holds_no_hidden_card_and_a_masked_action_changes_nothing():
    rules, seen = kortbord.rules("golf-4"), []
    for hands in (["AS 2S 3S 4S", "5S 6S 7S 8S"], ["KH QH 3S 4S", "5H 6H 7H 8H"]):
        table = arranged(kortbord.arrange(rules, hands, "9C"))
        for action in (table.actions.index("skip"), -1, None):
            with pytest.raises(kortbord.IllegalMove):
                table.step(action)
        seen.append(table.observe("player_0")["observation"].tolist())
    assert seen[0] == seen[1]
    take(table, "knock", "take", "swap 0")
    assert table.rewards == {"player_0": -17, "player_1": -30}


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "kortbord.pettingzoo")
    with pytest.raises(ImportError, match=r"pip install '\.\[pettingzoo\]'"):
        importlib.import_module("kortbord.pettingzoo")
