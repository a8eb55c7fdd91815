"""Positions for the Five Hundred bots' tests."""

import kortbord
from kortbord.core.cards import texts_of
from kortbord.games.deal import pack_for

PASSES = ["pass"] * 3


def filled(rules, named, kitty, rng):
    """Hands that include the named cards, and otherwise avoid any suit after a slash."""
    pack = texts_of(pack_for(rules, len(named)).cards)
    hands = [hand.partition("/")[0].split() for hand in named]
    rest = [card for card in pack if card not in " ".join([*named, kitty]).split()]
    rng.shuffle(rest)
    for seat in sorted(range(len(named)), key=lambda seat: "/" not in named[seat]):
        while len(hands[seat]) < 10:
            card = next(card for card in rest if card[-1] not in named[seat].partition("/")[2])
            hands[seat].append(card)
            rest.remove(card)
    return [" ".join(hand) for hand in hands]


def view_after(rules, hands, moves, kitty="", totals=None):
    """The view of the seat that play is waiting for, after each such seat has made its move."""
    dealt = kortbord.arrange(rules, hands, kitty=kitty).dealt
    deal = kortbord.Deal(rules, len(hands), dealt=dealt, totals=totals)
    for move in moves:
        deal.play(deal.to_act[0], move)
    return deal.view(deal.to_act[0])
