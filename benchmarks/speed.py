"""Random play through the public interface, beside OpenSpiel's nearest games in the same run.

Both sides run the same Python loop, dealing included, and are counted in decisions per CPU second.
Rounds alternate between them, and each side's median is reported.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import pyspiel

import kortbord
from kortbord.cli import build_name

# A preset and its players, and the OpenSpiel game beside it.
PAIRS = [("femhundra", 2, "gin_rummy"), ("five-hundred", 4, "euchre"), ("golf-6", 4, "euchre")]

PlayOne = Callable[[random.Random], int]


def kortbord_deal(preset: str, players: int) -> PlayOne:
    rules = kortbord.rules(preset)

    def play(rng: random.Random) -> int:
        deal = kortbord.Deal(rules, players, seed=rng.getrandbits(32))
        decisions = 0
        while not deal.is_over:
            seat = deal.to_act[0]
            deal.play(seat, rng.choice(deal.legal_moves(seat)))
            decisions += 1
        return decisions

    return play


def open_spiel_deal(name: str) -> PlayOne:
    game = pyspiel.load_game(name)

    def play(rng: random.Random) -> int:
        state = game.new_initial_state()
        decisions = 0
        while not state.is_terminal():
            # Chance is uniform in both games, so its quickest way to deal is fair.
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def rate(play: PlayOne, seconds: float, rng: random.Random) -> float:
    start = time.process_time()
    decisions = 0
    while (spent := time.process_time() - start) < seconds:
        decisions += sum(play(rng) for _ in range(20))
    return decisions / spent


def large_hand_milliseconds() -> float:
    """The time to list the moves of a 30-card hand with six jokers, with a duty open."""
    rules = kortbord.rules("danish-500", packs=2)
    hand = "X X X X X X 8H 9H TH JH QH 8S 9S TS JS 2D 3D 4D 5D 7D 7C 9C 9D KC KS 4S"
    hands = ["5H 6H 7H 5S 6S 7S 2C 3C", hand]
    deal = kortbord.arrange(rules, hands, pile="KH AS 2S", stock="4C")
    for move in ("draw", "meld 5H 6H 7H", "meld 5S 6S 7S", "discard 2C"):
        deal.play(0, move)
    deal.play(1, "take 4")
    start = time.process_time()
    for _ in range(100):
        deal.legal_moves(1)
    return (time.process_time() - start) * 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.5, help="CPU time per side and round")
    arguments = parser.parse_args()
    rng = random.Random(1)
    print(f"kortbord is {build_name()}")
    for preset, players, relative in PAIRS:
        sides = kortbord_deal(preset, players), open_spiel_deal(relative)
        rounds = [
            [rate(side, arguments.seconds, rng) for side in sides] for _ in range(arguments.rounds)
        ]
        ours, theirs = (statistics.median(rates) for rates in zip(*rounds, strict=True))
        print(
            f"{preset} ({players} players) {ours:,.0f}/s, {relative} {theirs:,.0f}/s: "
            f"{ours / theirs:.2f} times"
        )
    print(f"Listing a large hand's moves: {large_hand_milliseconds():.2f} ms")


if __name__ == "__main__":
    main()
