"""Whether what Golf's hints call probable comes true, and whether the review agrees with them.

    python benchmarks/golf_hints.py golf-4 cambio --deals 200

One seat follows every hint, against one to three bots of the other levels.
"""

import argparse
from collections import defaultdict

from matches import next_move

import kortbord
from kortbord.bots.arena.estimates import Samples
from kortbord.core.cards import parse_card
from kortbord.games.golf.scoring import card_points

RIVALS = ("casual", "expert", "beginner")


class Pupil:
    """Seat 0. It checks each claim against the cards that it could not see."""

    def __init__(self, deal, iterations, outcomes):
        self.deal, self.iterations, self.outcomes = deal, iterations, outcomes
        self.expects_lowest = False

    def choose(self, view):
        hint = kortbord.hint(view, iterations=self.iterations)
        self.expects_lowest |= "probably have the lowest" in hint.why
        if "theirs is probably lower" in hint.why:
            given, got = self.points(0, hint.move.own), self.points(hint.move.seat, hint.move.slot)
            self.outcomes["“probably lower” was"].add(got < given)
        return hint.move

    def points(self, seat, slot):
        return card_points(self.deal.rules, parse_card(self.deal.face_up()["hands"][seat][slot]))

    def finish(self):
        deal = self.deal
        if self.expects_lowest:
            self.outcomes["“probably lowest” was"].add(deal.scores[0] == min(deal.scores))
        mistakes = kortbord.review(deal, 0, iterations=self.iterations)
        self.outcomes["deals whose review blames a hint"].add(bool(mistakes))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("presets", nargs="+")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--iterations", type=int, default=60)
    args = parser.parse_args()
    outcomes = defaultdict(Samples)
    for preset in args.presets:
        for seed in range(args.deals):
            deal = kortbord.Deal(kortbord.rules(preset), 2 + seed % 3, seed=seed, number=seed // 9)
            pupil = Pupil(deal, args.iterations, outcomes)
            rival = kortbord.bot(RIVALS[seed // 3 % 3], seed, iterations=8)
            while not deal.is_over:
                deal.play(*next_move(deal, [pupil, rival, rival, rival]))
            pupil.finish()
    for claim, samples in outcomes.items():
        print("{}: {mean:.0%} ({low:.0%} to {high:.0%})".format(claim, **samples.rate()))


if __name__ == "__main__":
    main()
