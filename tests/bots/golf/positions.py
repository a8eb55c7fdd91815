"""Positions for the Golf bots' tests."""

import random

import kortbord
from tests.random_play import random_move, random_rules

PRESETS = ["golf-4", "golf-6", "golf-8", "golf-9", "golf-10", "cambio", "cabo", "cambio-snap"]
OPENING = "flip 0, flip 1, flip 0, flip 1"


def arranged(preset, hands, moves="", pile="9C", stock="", **options):
    """A deal after some moves, each made by the seat that play is waiting for."""
    deal = kortbord.arrange(kortbord.rules(preset, **options), hands, pile=pile, stock=stock)
    for move in filter(None, moves.split(", ")):
        deal.play(deal.to_act[0], move)
    return deal


def view_on_turn(deal):
    return deal.view(deal.to_act[0])


def mixed_deal(seed):
    """A new deal under random house rules."""
    rules, players = random_rules(random.Random(seed), PRESETS[seed % len(PRESETS)])
    return kortbord.Deal(rules, players, seed=seed, number=seed)


def wander(seed, moves, every=1):
    """A mixed deal as it stands now and then, in the course of some random moves."""
    rng, deal = random.Random(seed), mixed_deal(seed)
    while not deal.is_over and len(deal.events) < moves:
        if len(deal.events) % every == 0:
            yield deal
        deal.play(*random_move(rng, deal))


def played_out(deal, players):
    """The deal, once each seat's function has chosen its moves to the end."""
    while not deal.is_over:
        asked = deal.to_act if deal.calls_open else deal.to_act[:1]
        choices = [(seat, players[seat % len(players)](deal.view(seat))) for seat in asked]
        snaps = [(seat, move) for seat, move in choices if move is not None and move.is_call]
        deal.play(*(snaps or choices)[0])
    return deal


def passive(view):
    """Someone who never changes a card, and never ends the hole."""
    idle = [move for move in view.legal_moves if move in ("draw", "discard", "skip")]
    return (idle or view.legal_moves)[0] if view.seat == view.to_act[0] else None
