"""The card that the rules of thumb play, and the few others that are worth a thought."""

from typing import Final

from mypy_extensions import i64

from kortbord.bots.five_hundred.model.masks import WIDEST, above, below, bottom, size, top
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.policy import misere, tactics
from kortbord.games.five_hundred.tricks import NO_SUIT

_ENDGAME: Final = 4


def usual_play(position: Position) -> i64:
    if not position.rules.is_misere:
        return tactics.follow(position) if position.played else tactics.lead(position)
    if position.declares(position.turn):
        return misere.declare(position)
    return misere.defend(position)


def equals(position: Position, play: i64) -> i64:
    """A play's card, and those beside it in the hand with none still to come between them."""
    rules = position.rules
    if play & rules.lone_joker:
        return rules.lone_joker
    suit = rules.suit_of(play)
    card, others = (
        rules.holding(play, suit),
        rules.holding(position.unseen() | position.trick, suit),
    )
    higher = above(position.held(suit), top(below(others, card)))
    return rules.placed(below(higher, bottom(above(others, card))), suit)


def alternatives(position: Position, usual: i64) -> i64:
    """The other cards that a partner would forgive, each the lowest of its equals."""
    legal, rules = position.legal(), position.rules
    if rules.is_misere and not position.declares(position.turn):
        legal = _against_misere(position, legal)
    elif position.played == 0 and _has_one_lead(position):
        return 0
    elif position.played > 0 and not rules.is_misere:
        legal = _without_waste(position, legal)
    legal &= ~equals(position, usual)
    cards: i64 = 0
    while legal:
        card = bottom(legal)
        cards |= card
        legal &= ~equals(position, card)
    return cards


def idle_leads(position: Position, partners_suits: i64) -> i64:
    """Small cards of short suits, with which a no-trump contractor would only give up the lead."""
    rules = position.rules
    is_early_lead = position.played == 0 and position.tricks_left > _ENDGAME
    has_no_trumps = rules.bid is not None and rules.trumps == NO_SUIT and not rules.is_misere
    if not (is_early_lead and has_no_trumps and position.turn == rules.declarer):
        return 0
    cards: i64 = 0
    for suit in range(i64(4)):
        held, out = position.held(suit), position.out(suit)
        is_partners = partners_suits >> suit & 1 or rules.holding(position.called, suit)
        if size(held) < 3 and size(out) >= 3 and not is_partners:
            third = top(out ^ top(out) ^ top(out ^ top(out)))
            cards |= rules.placed(below(held, third), suit)
    return cards


def _without_waste(position: Position, legal: i64) -> i64:
    """Of a suit's cards that cannot win the trick, only the lowest is worth playing."""
    rules = position.rules
    cards = legal & rules.lone_joker
    for suit in range(i64(4)):
        held = rules.holding(legal, suit)
        winners: i64 = 0
        if suit == rules.trumps:
            winners = above(held, position.best_power >> WIDEST)
            winners &= ~top(held) if tactics.saves_joker(position) else -1
        elif suit == position.led:
            winners = above(held, position.best_power)
        cards |= rules.placed(bottom(held) | winners, suit)
    return cards


def _has_one_lead(position: Position) -> bool:
    """The joker with one other card, or drawing trumps from the top.

    For that a contractor needs three of the best four, and its partner the best one.
    """
    rules = position.rules
    if position.hand() & rules.lone_joker:
        return position.tricks_left == 2
    trumps, out = position.held(rules.trumps), position.out(rules.trumps)
    if position.turn == rules.declarer:
        return size(out) >= 3 and size(above(trumps, top(out ^ top(out)))) >= 3
    is_master = top(trumps) > top(out) and tactics.rivals_may_trump(position)
    return is_master and position.declares(position.turn)


def _against_misere(position: Position, legal: i64) -> i64:
    """Keep the joker, shed high on a spent trick, and give the contractor no free discard."""
    rules = position.rules
    cards = legal & ~rules.lone_joker
    if position.played > 0:
        is_forced = position.held(position.led) != 0 and misere.is_trick_spent(position)
        return 0 if is_forced else cards
    useful: i64 = 0
    for suit in range(i64(4)):
        if not misere.is_free_discard(position, suit):
            useful |= rules.placed(rules.holding(cards, suit), suit)
    return useful or cards
