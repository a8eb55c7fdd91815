"""The PettingZoo environment."""

import importlib
import random
import sys

import pytest

import kortbord
from tests.random_play import random_move, random_rules

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from kortbord.pettingzoo import env
from kortbord.pettingzoo.encoding import encoding_for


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


@pytest.mark.parametrize("preset", kortbord.presets())
def test_every_listed_move_has_its_own_actions_under_any_rules(preset):
    rng = random.Random(preset)
    deal = kortbord.Deal(*random_rules(rng, preset), seed=1)
    encoding, start = encoding_for(deal.view().family), deal.view(0)
    actions = encoding.actions(start)
    known, sizes = set(actions), list(map(len, encoding.parts(start, ()).values()))
    assert len(known) == len(actions)
    while not deal.is_over and len(deal.events) < 300:
        seat, move = random_move(rng, deal)
        paths = [path for listed in deal.legal_moves(seat) for path in encoding.paths(listed)]
        assert {action for path in paths for action in path} <= known
        assert not {path[:end] for path in paths for end in range(1, len(path))} & set(paths)
        deal.play(seat, move)
    assert list(map(len, encoding.parts(deal.view(0), ()).values())) == sizes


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
