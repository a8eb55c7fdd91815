"""The ways in which a hand can lay cards."""

from typing import Final

from kortbord.core.cards import JOKER, KING, NO_CARD, Card, card_of, rank_of, suit_of
from kortbord.core.moves import Move
from kortbord.games.rummy.hand import Hand
from kortbord.games.rummy.melds import LONGEST_RUN, Meld, next_in_run
from kortbord.games.rummy.moves import Add, Swap, add_of_one, meld_of_three
from kortbord.games.rummy.pieces import (
    Piece,
    face_of,
    held_as,
    is_joker,
    joker_as_card,
    joker_as_rank,
    rank_of_piece,
)
from kortbord.games.rummy.rules import RummyRules

_REAL_CARDS: Final = (1 << JOKER) - 1
_BELOW_KINGS: Final = (1 << KING * 4) - 1
# Which of a run's three places hold jokers, as bits, for hands with no, one and more jokers.
_JOKER_PLACES: Final = [[0], [0, 1, 2, 4], [0, 1, 2, 4, 3, 5, 6]]


def list_melds(rules: RummyRules, hand: Hand, moves: list[Move]) -> None:
    """Append every three-card meld."""
    _list_sets(hand, rules.distinct_suits, moves)
    _list_runs(hand, rules.wrap_runs, moves)


def _list_sets(hand: Hand, distinct_suits: bool, moves: list[Move]) -> None:
    cards = hand.cards
    for first in range(len(cards) - hand.jokers):
        if _is_repeat(cards, first, 0):
            continue
        rank = rank_of(cards[first])
        joker = joker_as_rank(rank)
        if hand.jokers >= 2:
            moves.append(meld_of_three(cards[first], joker, joker))
        second = _next_of_rank(cards, first, first, distinct_suits)
        while second > 0:
            if hand.jokers >= 1:
                moves.append(meld_of_three(cards[first], cards[second], joker))
            third = _next_of_rank(cards, second, second, distinct_suits)
            while third > 0:
                moves.append(meld_of_three(cards[first], cards[second], cards[third]))
                third = _next_of_rank(cards, second, third, distinct_suits)
            second = _next_of_rank(cards, first, second, distinct_suits)


def _is_repeat(cards: list[Card], at: int, start: int) -> bool:
    return at > start and cards[at] == cards[at - 1]


def _next_of_rank(cards: list[Card], chosen: int, after: int, distinct_suits: bool) -> int:
    """The next position that gives a set a new follower for `cards[chosen]`, or 0."""
    start = chosen if distinct_suits else chosen + 1
    at = after + 1
    while at < len(cards) and rank_of(cards[at]) == rank_of(cards[chosen]):
        if not _is_repeat(cards, at, start):
            return at
        at += 1
    return 0


def _list_runs(hand: Hand, wrap_runs: bool, moves: list[Move]) -> None:
    real = hand.mask & _REAL_CARDS
    round_the_corner = real | (real & 0xFF) << JOKER  # aces and twos again, above the kings
    for jokers in _JOKER_PLACES[min(hand.jokers, 2)]:
        lows = _REAL_CARDS if wrap_runs else _BELOW_KINGS
        for place in range(3):
            if not jokers >> place & 1:
                lows &= round_the_corner >> 4 * place
        while lows:
            low = (lows ^ (lows - 1)).bit_length() - 1
            lows &= lows - 1
            first = _run_piece(low, 0, jokers)
            moves.append(
                meld_of_three(first, _run_piece(low, 1, jokers), _run_piece(low, 2, jokers))
            )


def _run_piece(low: Card, place: int, jokers: int) -> Piece:
    card = (low + 4 * place) % JOKER
    return joker_as_card(card) if jokers >> place & 1 else card


def can_meld(rules: RummyRules, hand: Hand, card: Card) -> bool:
    """Whether this card of the hand is in one of the hand's melds."""
    if card == JOKER:
        return any(other != JOKER and can_meld(rules, hand, other) for other in hand.cards)
    return _of_rank(rules, hand, card) + hand.jokers >= 3 or _is_in_run(rules, hand, card)


def _of_rank(rules: RummyRules, hand: Hand, card: Card) -> int:
    """How many of the hand's cards could lie in one set with this one, itself included."""
    found = 0
    previous = NO_CARD
    for other in hand.cards:
        if rank_of(other) == rank_of(card) and (other != previous or not rules.distinct_suits):
            found += 1
        previous = other
    return found


def _is_in_run(rules: RummyRules, hand: Hand, card: Card) -> bool:
    for below in range(3):
        low = (rank_of(card) + 13 - below) % 13
        held = hand.jokers
        for place in range(3):
            if hand.holds(card_of((low + place) % 13, suit_of(card))):
                held += 1
        if held >= 3 and (low != KING or rules.wrap_runs):
            return True
    return False


def list_adds(hand: Hand, meld: Meld, index: int, moves: list[Move]) -> None:
    """Append every one-card add to a meld."""
    for piece in meld.fits:
        if hand.holds(held_as(piece)):
            moves.append(add_of_one(piece, index))


def list_bridges(hand: Hand, meld: Meld, index: int, duty_cards: int, moves: list[Move]) -> None:
    """Append the longer adds that reach from an end of a run to the first duty card."""
    if meld.is_run:
        _bridge(hand, meld, index, duty_cards, -1, [], moves)
        _bridge(hand, meld, index, duty_cards, 1, [], moves)


def _bridge(
    hand: Hand,
    run: Meld,
    index: int,
    duty_cards: int,
    step: int,
    span: list[Piece],
    moves: list[Move],
) -> None:
    end = span[-1] if span else run.pieces[0 if step < 0 else -1]
    card = next_in_run(face_of(end), step, run.rules.wrap_runs)
    if card == NO_CARD or len(run.pieces) + len(span) == LONGEST_RUN:
        return
    choices = [card] if hand.holds(card) else []
    if hand.jokers > len([piece for piece in span if is_joker(piece)]):
        choices.append(joker_as_card(card))
    for piece in choices:
        if not duty_cards >> held_as(piece) & 1:
            _bridge(hand, run, index, duty_cards, step, [*span, piece], moves)
        elif span:
            moves.append(Add([*span, piece], index))


def list_swaps(hand: Hand, meld: Meld, index: int, moves: list[Move]) -> None:
    """Append every swap for a joker of a meld."""
    ranks = 0
    for piece in meld.pieces:
        if is_joker(piece):
            ranks |= 1 << rank_of_piece(piece)
    if ranks:
        previous = NO_CARD
        for card in hand.cards:
            if card != previous and ranks >> rank_of(card) & 1 and meld.joker_won_by(card) >= 0:
                moves.append(Swap(card, index))
            previous = card
