"""How often one level wins a whole match against another.

    python benchmarks/matches.py femhundra expert casual --players 2 --matches 100

The first level takes one side, each in turn, and the second all the others. A shared win counts
as a share.
"""

import argparse

import kortbord
from kortbord.bots.arena.estimates import Samples
from kortbord.games import family_of


def next_move(deal, bots):
    """A call or a snap comes before any other move."""
    choices = {seat: bots[seat].choose(deal.view(seat)) for seat in deal.callers}
    calls = [(seat, move) for seat, move in choices.items() if move and move.is_call]
    seat = deal.to_act[0]
    return calls[0] if calls else (seat, choices.get(seat) or bots[seat].choose(deal.view(seat)))


def share_of_win(rules, players, levels, seed, **budget):
    sides = family_of(rules).sides(rules, players)
    own = sides[seed % len(sides)]
    match = kortbord.Match(rules, players, seed=seed // len(sides))
    bots = [kortbord.bot(levels[s not in own], seed * 16 + s, **budget) for s in range(players)]
    while not match.is_over:
        match.play(*next_move(match.deals[-1], bots))
    return len(set(own) & set(match.winners)) / len(match.winners)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("preset")
    parser.add_argument("levels", nargs=2)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--think", type=float)
    parser.add_argument("--iterations", type=int)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rules, wins = kortbord.rules(args.preset), Samples()
    budget = {"think": args.think, "iterations": args.iterations}
    for seed in range(args.seed, args.seed + args.matches):
        wins.add(share_of_win(rules, args.players, args.levels, seed, **budget))
    rate = "{mean:.0%} ({low:.0%} to {high:.0%})".format(**wins.rate())
    print(f"{args.preset}, {args.players} players: {' over '.join(args.levels)} in {rate}")


if __name__ == "__main__":
    main()
