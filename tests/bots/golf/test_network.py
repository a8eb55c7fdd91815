"""The network that corrects the rules of thumb in six-card Golf."""

from statistics import fmean

import pytest
from librt.vecs import vec

import kortbord
from kortbord.bots.golf.policy.weights import network_for
from tools.fit_golf.network import self_play

RULES = kortbord.rules("golf-6")


@pytest.mark.parametrize(
    ("rules", "players", "is_used"),
    [
        (RULES, 2, True),
        (RULES.replace(holes=3), 4, True),
        (RULES, 5, False),
        (RULES.replace(jack_value=0), 4, False),
        (kortbord.rules("golf-10"), 4, False),
    ],
)
def test_it_is_used_only_in_the_game_that_it_was_fitted_to(rules, players, is_used):
    assert (network_for(rules, players) is not None) == is_used


def test_the_stored_network_fits_todays_features_and_rules_of_thumb():
    """In a deal that it has not met, it accounts for some of what the rules of thumb misjudge."""
    network, before, after = network_for(RULES, 4), [], []
    for trials in self_play(10_002):
        corrections = [network.value(vec[float](row.tolist())) for row in trials.inputs]
        before.append(trials.results.var())
        after.append((trials.results - corrections).var())
    assert fmean(after) < 0.85 * fmean(before)
