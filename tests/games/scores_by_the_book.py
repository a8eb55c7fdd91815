"""A finished deal's scores, worked out from its JSON by the rule book and not by the engine."""

from collections import defaultdict

RANKS = "A23456789TJQK"
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 4, 8), (2, 4, 6)]
SQUARES = [(corner, corner + 1, corner + 3, corner + 4) for corner in (0, 1, 3, 4)]


def scores_of(deal):
    view, hands = deal.view(None).to_dict(), deal.face_up()["hands"]
    by_family = {"rummy": rummy, "five_hundred": five_hundred, "golf": golf}
    return by_family[view["family"]](deal.rules, view, hands)


def rummy(rules, view, hands):
    def value(card, ace=None):
        if card[0] in "XA":
            return rules.joker_value if card[0] == "X" else ace or rules.ace_value
        return 10 if card[0] in "TJQK" else 5 if rules.card_values == "fives" else int(card[0])

    scores = [-sum(map(value, hand)) for hand in hands]
    for meld, seats in zip(view["melds"], view["meld_seats"], strict=True):
        is_set = len({card.removeprefix("X=")[0] for card in meld}) == 1
        for place, (card, seat) in enumerate(zip(meld, seats, strict=True)):
            ace = rules.set_ace_value if is_set else rules.low_ace_value if place == 0 else None
            scores[seat] += value(card, ace)
    return [
        score - rules.pile_fine * view["fines"][seat] + rules.going_out_bonus * is_out
        for seat, score in enumerate(scores)
        for is_out in [seat == view["went_out"]]
    ]


def five_hundred(rules, view, _hands):
    seats, bid, bidder = range(view["players"]), view["contract"], view["contractor"]
    apart = {4: 2, 6: 2 if rules.six_sides == "two" else 3}.get(len(seats), len(seats))
    taken = [sum(view["tricks"][seat % apart :: apart]) for seat in seats]
    if bid is None:
        return [10 * tricks for tricks in taken]
    bidders = {bidder, view["partner"]} - {None}
    tricks = sum(taken[seat] for seat in bidders)
    if "misere" in bid:
        value = {"misere": rules.misere_value, "open-misere": rules.open_misere_value}.get(bid, 500)
        points, per_trick = -value if tricks else value, 0
    else:
        level, suit = int(bid.rstrip("SCDHNT")), bid.lstrip("0123456789")
        value = 100 * (level - 6) + 40 + 20 * ["S", "C", "D", "H", "NT"].index(suit)
        made = max(value, 250) if tricks == 10 and rules.slam else value
        points, per_trick = made if tricks >= level else -value, rules.defender_points
    cap = rules.target - 10 if rules.defender_cap and rules.deals is None else 1000
    return [
        points // len(bidders)
        if any((seat - other) % apart == 0 for other in bidders)
        else min(per_trick * taken[seat], cap)
        for seat in seats
    ]


def golf(rules, view, hands):
    scores = [layout_count(rules, [card for card in hand if card]) for hand in hands]
    knocker = view["ender"] if rules.cards == 4 or rules.ender_knocks else None
    if knocker is None:
        return scores
    own = scores[knocker]
    if own > min(scores):
        wrong = {"sum": own, "double": max(own, 2 * own), "highest": max(scores)}
        scores[knocker] = wrong[rules.wrong_knock] + rules.knock_penalty
    elif rules.right_knock == "zero":
        scores[knocker] = min(own, 0)
    return scores


def golf_value(rules, card):
    two = rules.two_value or (2 if rules.jokers or rules.cards == 4 else -2)
    king = rules.red_king_value if card[-1] in "HD" else rules.black_king_value
    named = {"X": rules.joker_value, "A": rules.ace_value, "2": two, "K": king}
    named |= {"J": rules.jack_value, "Q": rules.queen_value}
    return named[card[0]] if card[0] in named else RANKS.index(card[0]) + 1


def layout_count(rules, cards):
    def alike(groups):
        return [group for group in groups if len({cards[slot][0] for slot in group}) == 1]

    by_rank = defaultdict(list)
    if rules.matches == "anywhere":
        for card in cards:
            by_rank[card[0]].append(golf_value(rules, card))
        return sum(min(values) for values in by_rank.values() if len(values) % 2)
    across = 3 if rules.cards == 9 else rules.cards // 2
    columns = [range(first, rules.cards, across) for first in range(across)]
    columns = [] if rules.matches == "none" else alike(columns)
    lines = alike(LINES) if rules.matches == "lines" else []
    squares = [] if rules.block_bonus is None else alike(SQUARES)
    free = {slot for group in columns + lines + squares for slot in group}
    for column in columns:
        by_rank[cards[column[0]][0]].append(column)
    bonus = rules.double_match_bonus * sum(len(same) // 2 for same in by_rank.values())
    bonus += rules.block_bonus if squares else 0
    return sum(golf_value(rules, card) for at, card in enumerate(cards) if at not in free) - bonus
