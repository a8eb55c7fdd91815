"""The open-card solver agrees with trying every card, and the bots' model with the engine."""

import random

import pytest

import kortbord
from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.model.masks import plain_set
from kortbord.bots.five_hundred.solver import Solver
from kortbord.core.cards import parse_card

BIDS = ["6S", "6H", "6NT", "6NT", "misere"]


def ending(seed, players, cards_left):
    """A deal with only a few cards left to play, or None if a misère was lost before that."""
    rng = random.Random(seed)
    preset = rng.choice(["five-hundred", "five-hundred-australian"])
    deal = kortbord.Deal(kortbord.rules(preset, misere="any_time"), players, seed=seed)
    bid = BIDS[seed % len(BIDS)]
    for seat in range(players):
        deal.play(seat, "pass" if seat else f"bid {bid}")
    bot = kortbord.bot("casual")
    while not deal.is_over and deal.view(None).hand_sizes[0] > cards_left:
        seat = deal.to_act[0]
        moves = [move for move in deal.legal_moves(seat) if "X" not in str(move)]
        usual = bid == "misere" and seat == 0
        deal.play(seat, bot.choose(deal.view(seat)) if usual or not moves else rng.choice(moves))
    return None if deal.is_over else deal


def brute_force(deal, is_misere):
    side = [0] if is_misere or deal.players == 3 else [0, 2]
    if deal.is_over:
        tricks = deal.view(None).tricks
        return sum(tricks[seat] for seat in side)
    seat = deal.to_act[0]
    results = []
    for move in deal.legal_moves(seat):
        after = deal.copy()
        after.play(seat, move)
        results.append(brute_force(after, is_misere))
    return max(results) if (seat in side) != is_misere else min(results)


def open_position(deal):
    position = Memory(deal.view(deal.to_act[0])).position
    for seat, hand in enumerate(deal.face_up()["hands"]):
        position.hands[seat] = position.contract.ranked(plain_set(map(parse_card, hand)))
    return position


@pytest.mark.parametrize("players", [3, 4])
def test_endings_are_solved_exactly(players):
    solved = 0
    solvers = {}
    for seed in range(40):
        deal = ending(seed, players, 3 + (players == 3 and seed % 7 == 0))
        if deal is not None:
            position = open_position(deal)
            contract = position.contract
            kind = (seed % len(BIDS), contract.joker_suit, contract.is_australian)
            solver = solvers.setdefault(kind, Solver(contract))  # its memory must not mislead it
            assert solver.tricks(position) == brute_force(deal, contract.is_misere), seed
            solved += 1
    assert solved > 28


@pytest.mark.parametrize("seed", range(20))
def test_the_bit_model_offers_the_engines_moves(seed):
    rng = random.Random(seed)
    deal = ending(seed, 3 + seed % 2, 9)
    while deal is not None and not deal.is_over:
        seat = deal.to_act[0]
        memory = Memory(deal.view(seat))
        moves = deal.legal_moves(seat)
        assert memory.position.turn == seat
        assert memory.position.legal() == sum(memory.play_of(move) for move in moves)
        deal.play(seat, rng.choice(moves))
