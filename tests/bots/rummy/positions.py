"""Positions for the rummy bots' tests."""

import random

import kortbord
from kortbord.bots.dice import Dice
from kortbord.bots.rummy.policy.adviser import Adviser
from kortbord.bots.rummy.policy.weights import weights_for
from tests.random_play import random_move, random_rules

PRESETS = ["femhundra", "femhundra-kids", "danish-500", "500-rum"]


def arranged(preset, hands, moves=(), pile="2C", stock="", **options):
    """A deal after some moves, each made by the seat that play is waiting for."""
    deal = kortbord.arrange(kortbord.rules(preset, **options), hands, pile=pile, stock=stock)
    for move in moves:
        deal.play(deal.to_act[0], move)
    return deal


def wander(seed, moves):
    """A deal under random house rules, as it stands before each of some random moves."""
    rng = random.Random(seed)
    deal = kortbord.Deal(*random_rules(rng, PRESETS[seed % len(PRESETS)]), seed=seed)
    while not deal.is_over and len(deal.events) < moves:
        yield deal
        deal.play(*random_move(rng, deal))


def adviser_for(view, seed=1):
    return Adviser(view, Dice(seed), weights_for(view.rules, view.players), {})
