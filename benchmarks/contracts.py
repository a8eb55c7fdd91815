"""How many deals of Five Hundred a table of one level plays, and how many contracts it makes.

python benchmarks/contracts.py five-hundred-american casual --players 6
"""

import argparse

import kortbord
from kortbord.bots.arena.estimates import Samples


def outcome_of(deal, bot, only_misere):
    """None for a deal that is given up after its auction."""
    while not deal.is_over:
        view = deal.view(deal.to_act[0])
        if only_misere and view.contract and not view.contract.is_misere:
            return None
        deal.play(view.seat, bot.choose(view))
    return deal.outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("preset")
    parser.add_argument("level")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--iterations", type=int)
    parser.add_argument("--misere", action="store_true", help="count and play only misères")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rules = kortbord.rules(args.preset)
    bot = kortbord.bot(args.level, args.seed, iterations=args.iterations)
    played, made = Samples(), Samples()
    for seed in range(args.seed, args.seed + args.deals):
        outcome = outcome_of(kortbord.Deal(rules, args.players, seed=seed), bot, args.misere)
        has_contract = outcome is not None and outcome.bidder is not None
        played.add(has_contract)
        if has_contract:
            made.add(outcome.maker is not None)
    for name, samples in (("played", played), ("made", made)):
        print(name, "{mean:.0%} ({low:.0%} to {high:.0%})".format(**samples.rate()))


if __name__ == "__main__":
    main()
