"""The casual bot's move, and the few others that the expert need compare it with."""

from itertools import combinations

from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.model.masks import (
    HOLDING,
    LANE,
    LONE_JOKER_BIT,
    above,
    bottom,
    holding,
    lane_of,
    plain_bit,
    size,
    top,
)
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.model.stakes import Stakes
from kortbord.bots.five_hundred.policy import misere
from kortbord.bots.five_hundred.policy.playout import usual_burial, usual_play
from kortbord.core.cards import Card
from kortbord.core.moves import Move
from kortbord.games.five_hundred.moves import NAMES, PASS, Bid, Bury, Play
from kortbord.games.five_hundred.tricks import KITTY_SIZE

_SPARE_CARDS = 7
"""The expert buries three of this many least useful cards."""
_FAR_BEHIND = 150.0
"""Points below the favourite call, by rules of thumb."""
_SAFE = 0.75
"""The chance of making a bid that is higher than the auction requires."""


def usual_move(memory: Memory) -> Move:
    """It never bids misère, which leaves a partner with nothing to do and needs the search."""
    phase = memory.view.phase
    if phase == "auction":
        return PASS if _has_enough(memory) else memory.choice().best(dares_misere=False) or PASS
    if phase == "bury":
        return Bury(_spare_cards(memory, KITTY_SIZE))
    if NAMES[0] in memory.view.legal_moves and memory.position.contract.is_misere:
        lengths = [size(holding(memory.hand, suit)) for suit in range(4)]
        return NAMES[lengths.index(max(lengths))]
    return memory.move_of(usual_play(memory.position, memory.is_open))


def candidates(memory: Memory) -> list[Move]:
    """The favourite by rules of thumb comes first."""
    phase = memory.view.phase
    others: list[Move]
    if phase == "auction":
        return [PASS] if _has_enough(memory) else _sound_calls(memory)
    if phase == "bury":
        spare = _spare_cards(memory, _SPARE_CARDS)
        others = [Bury(list(cards)) for cards in combinations(spare, KITTY_SIZE)]
    else:
        worthwhile = _worthwhile_plays(memory.position)
        others = [
            move
            for move in memory.view.legal_moves
            if not isinstance(move, Play) or memory.play_of(move) & worthwhile
        ]
    return list(dict.fromkeys([usual_move(memory), *others]))


def _sound_calls(memory: Memory) -> list[Move]:
    """The calls that a partner could understand. The search alone would also try bluffs."""
    choice = memory.choice()
    best = choice.best()
    least = choice.points(best) - _FAR_BEHIND
    is_settled = _settled_bid(memory) is not None
    calls: list[Move] = [best or PASS]
    if choice.points(None) > least:
        calls.append(PASS)
    for bid in choice.bids:
        if choice.is_plausible(bid) and choice.points(bid) > least:
            is_needless = is_settled or choice.is_jump(bid)
            if not is_needless or choice.chance(bid) >= _SAFE:
                calls.append(bid)
    return list(dict.fromkeys(calls))


def _settled_bid(memory: Memory) -> Bid | None:
    """Partner's bid, if no opponent can still take it away."""
    auction = memory.talk.auction
    is_ours = auction.bidder == memory.talk.partner() and auction.done.bit_count() >= 2
    return auction.standing() if is_ours else None


def _has_enough(memory: Memory) -> bool:
    """Whether the side has a contract that would win the match."""
    bid = _settled_bid(memory)
    return bid is not None and Stakes(memory.view, memory.seat).wins_match(bid)


def _spare_cards(memory: Memory, count: int) -> list[Card]:
    position = memory.position
    spare = usual_burial(position.contract, position.hand(), position.unseen(), count)
    return [card for card in memory.view.hand if position.contract.ranked(plain_bit(card)) & spare]


def _worthwhile_plays(position: Position) -> int:
    """The legal plays, less equals of others and those that no partner would forgive."""
    legal: int = position.legal()
    contract = position.contract
    if contract.is_misere and position.turn != contract.declarer:
        legal = _against_misere(position, legal)
    elif position.played == 0 and _has_one_lead(position):
        return 0
    others = position.unseen() | position.trick
    plays = legal & -LONE_JOKER_BIT
    rest = legal ^ plays
    while rest:
        card = bottom(rest)
        rest ^= card
        suit = lane_of(card)
        next_own = bottom(above(holding(legal, suit), holding(card, suit)))
        next_other = bottom(above(holding(others, suit), holding(card, suit)))
        if not next_own or 0 < next_other < next_own:
            plays |= card
    return plays


def _has_one_lead(position: Position) -> bool:
    """The joker with one other card, or a contractor drawing trumps with three of the best four."""
    contract = position.contract
    hand = position.hand()
    if hand & LONE_JOKER_BIT:
        return position.tricks_left == 2
    trumps, out = contract.trumps_in(hand), contract.trumps_in(position.unseen())
    second_out = top(out ^ top(out))
    is_declarer = position.turn == contract.declarer
    return is_declarer and size(out) >= 3 and size(above(trumps, second_out)) >= 3


def _against_misere(position: Position, legal: int) -> int:
    """Keep the joker, shed high on a spent trick, and give the contractor no free discard."""
    cards = legal & (LONE_JOKER_BIT - 1)
    if position.played > 0:
        is_forced = holding(cards, position.led) != 0 and misere.is_trick_spent(position)
        return 0 if is_forced else cards
    useful = 0
    for suit in range(4):
        if not position.is_void(position.contract.declarer, suit):
            useful |= cards & HOLDING << suit * LANE
    return useful or cards
