"""The expert's networks: where they are used, and on what."""

import json
from importlib.resources import files

import pytest

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.rummy.policy.features import SITUATION
from kortbord.bots.rummy.policy.prospects import PROSPECT_FACTS
from kortbord.bots.rummy.policy.weights import NETWORK, networks_for
from kortbord.bots.rummy.strategy import STRATEGY


@pytest.mark.parametrize(
    ("options", "players", "has_networks"),
    [({}, 4, True), ({"target": 300}, 4, True), ({"jokers": 2}, 4, False), ({}, 6, False)],
)
def test_only_the_game_that_they_were_fitted_to_has_networks(options, players, has_networks):
    assert bool(networks_for(kortbord.rules("femhundra", **options), players)) == has_networks


def test_the_stored_networks_have_today_s_inputs():
    stored = json.loads((files("kortbord.bots.rummy.policy") / "weights.json").read_bytes())
    parts = stored["femhundra for 4"]
    for name in ("taking", "holding", "discarding"):
        assert list(parts[name + NETWORK])[2:] == [*parts[name], *SITUATION, *PROSPECT_FACTS]


def test_the_order_of_the_moves_owes_nothing_to_the_imagined_cards():
    deal = kortbord.Deal(kortbord.rules("femhundra"), 4, seed=1)
    while not deal.is_over:
        view = deal.view(deal.to_act[0])
        one, other = (STRATEGY.simulation(view, Dice(seed)) for seed in (1, 2))
        assert one.candidates == other.candidates
        deal.play(view.seat, one.candidates[0])
    assert deal.view().melds
