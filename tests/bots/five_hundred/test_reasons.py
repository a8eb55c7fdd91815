"""What a reason says of a card is checked against the real deal, hidden cards and all."""

import random
from collections import Counter

import kortbord
from kortbord.bots.five_hundred.reasons import explain
from kortbord.games.five_hundred.moves import Play
from kortbord.games.five_hundred.tricks import height
from tests.random_play import random_move, random_rules


def trick_winner(deal, seat, move, rng):
    twin = deal.copy()
    twin.play(seat, move)
    while twin.view(None).trick:
        twin.play(*random_move(rng, twin))
    return twin.view(None).last_winner


def claims(deal, view, move, rng):
    """Words that a reason may use, each with whether they are true of this play."""

    def in_suit(cards):
        return [height(c, view.trumps) for c in cards if view.suit(c) == view.suit(move.card)]

    others = [c for s in range(deal.players) if s != view.seat for c in deal.view(s).hand]
    own = height(move.card, view.trumps)
    wins = trick_winner(deal, view.seat, move, rng) == view.seat
    return {
        "the only card": len(view.legal_moves) == 1,
        "your lowest in that suit": own == min(in_suit(view.hand)),
        "your last card in that suit": len(in_suit(view.hand)) == 1,
        "no one else can have a higher": own > max(in_suit(others), default=0),
        "takes the trick": wins,
        "cannot": not wins,
        "loses the trick": not wins,
        "your partner": any(view.seat in team and len(team) > 1 for team in view.teams),
    }


def test_each_reason_for_a_card_is_true():
    said = Counter()
    for seed in range(16):
        rng = random.Random(seed)
        rules, players = random_rules(rng, "five-hundred-american")
        deal = kortbord.Deal(rules.replace(misere="any_time"), players, seed=seed)
        if seed % 4 == 0:
            deal.play(0, "bid misere")
        while not deal.is_over:
            seat, move = random_move(rng, deal)
            if "pass" in deal.legal_moves(seat) and seed % 4 == 0:
                move = deal.parse("pass")
            if isinstance(move, Play):
                view = deal.view(seat)
                why = str(explain(view, move))
                for words, is_true in claims(deal, view, move, rng).items():
                    said[words] += words in why
                    assert is_true or words not in why, why
            deal.play(seat, move)
    assert all(said.values()), said
