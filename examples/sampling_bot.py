"""A search bot for any game: it imagines the hidden cards, and plays each move out at random."""

import random

import kortbord

MOST_MOVES = 8


class SamplingBot:
    """The arena passes `seed` and `iterations` to a class that takes them."""

    def __init__(self, seed=None, iterations=None):
        self.random = random.Random(seed)
        self.samples = iterations or 20

    def choose(self, view):
        moves = view.legal_moves
        if len(moves) > MOST_MOVES:
            moves = [moves[0], *self.random.sample(moves[1:], MOST_MOVES - 1)]
        if len(moves) == 1:
            return moves[0]
        deals = [view.sample(self.random.getrandbits(32)) for _ in range(self.samples)]
        return max(moves, key=lambda move: sum(self.value(d, view.seat, move) for d in deals))

    def value(self, sampled, seat, move):
        deal = sampled.copy()
        deal.play(seat, move)
        while not deal.is_over:
            mover = deal.to_act[0]
            deal.play(mover, self.random.choice(deal.legal_moves(mover)))
        lead = deal.scores[seat] - sum(deal.scores) / len(deal.scores)
        return -lead if deal.view(seat).family == "golf" else lead


if __name__ == "__main__":
    report = kortbord.arena("golf-4", [SamplingBot, "random"], 20, seed=1, iterations=4)
    lead = report["bots"][0]["lead"]
    print("{mean:+.1f} points a deal ({low:+.1f} to {high:+.1f})".format(**lead))
