"""Playing an imagined deal on by the rules of thumb, each seat knowing only its own cards."""

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.masks import LONE_JOKER_BIT
from kortbord.bots.five_hundred.model.position import Position, first_position
from kortbord.bots.five_hundred.policy import misere, tactics
from kortbord.games.five_hundred.tricks import HAND_SIZE, KITTY_SIZE


def usual_play(position: Position, is_open: bool) -> i64:
    """`is_open` says that the contract is an open misère."""
    contract = position.contract
    if not contract.is_misere:
        return tactics.follow(position) if position.played else tactics.lead(position)
    if position.turn == contract.declarer:
        return misere.declare(position)
    is_shown = is_open and position.tricks_left < HAND_SIZE
    return misere.defend(position, position.hands[contract.declarer] if is_shown else 0)


def play_on(position: Position, is_open: bool, tricks_left: i64 = 0) -> None:
    while position.tricks_left > tricks_left and not position.is_over():
        position.play(usual_play(position, is_open))


def usual_burial(contract: CompiledRules, hand: i64, unseen: i64, count: i64 = KITTY_SIZE) -> i64:
    """The cards that the contractor misses least, as a ranked set."""
    kept = hand
    for _ in range(count):
        if not contract.is_misere:
            kept ^= tactics.least_useful(contract, kept, unseen)
        elif kept & LONE_JOKER_BIT:
            kept ^= LONE_JOKER_BIT
        else:
            kept ^= misere.most_dangerous(kept, unseen)
    return hand ^ kept


def with_kitty_taken(contract: CompiledRules, plain_hands: vec[i64], buried: i64) -> Position:
    """The first lead. The kitty is all that nobody holds, and `buried` 0 buries as usual."""
    position = first_position(contract, contract.declarer)
    others: i64 = 0
    for seat in range(contract.players):
        if seat != contract.declarer:
            position.hands[seat] = contract.ranked(plain_hands[seat])
            others |= position.hands[seat]
    hand = position.unplayed ^ others
    position.buried = buried or usual_burial(contract, hand, others)
    position.hands[contract.declarer] = hand ^ position.buried
    return position
