"""The casual bot's move, and the few others that the expert need compare it with."""

from itertools import combinations
from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.model.masks import WIDEST, above, bottom, size, top
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.policy import misere, tactics
from kortbord.bots.five_hundred.policy.bidding import SAFE
from kortbord.bots.five_hundred.policy.calling import best_missing, usual_call
from kortbord.bots.five_hundred.policy.playout import usual_burial, usual_play
from kortbord.core.cards import ACE, Card, rank_of
from kortbord.core.moves import Move
from kortbord.games.five_hundred.moves import ALONE, NAMES, PARTNERS, PASS, Bury, Play
from kortbord.games.five_hundred.view import FiveHundredPhase

_SPARE_CARDS: Final = {3: 7, 5: 8}
"""By the size of the kitty: the expert buries from among this many least useful cards."""
_FAR_BEHIND: Final = 150.0
"""Points below the favourite call, by rules of thumb."""
_SURE_MISERE: Final = 0.8
"""A misère leaves a partner with nothing to do, so without search it takes a clear case."""


@final
class Policy:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._position = memory.position
        self._phase = memory.view.phase

    def move(self) -> Move:
        memory, position = self._memory, self._position
        if self._phase is FiveHundredPhase.AUCTION:
            return memory.choice().best(_SURE_MISERE) or PASS
        if self._phase is FiveHundredPhase.BURY:
            return Bury(memory.cards_of(usual_burial(position, memory.form.kitty_size)))
        if self._phase is FiveHundredPhase.PARTNER:
            return self._call_of(usual_call(position))
        if position.rules.is_misere and NAMES[0] in memory.view.legal_moves:
            lengths = [size(position.held(suit)) for suit in range(4)]
            return NAMES[lengths.index(max(lengths))]
        return memory.move_of(usual_play(position))

    def candidates(self) -> list[Move]:
        """The moves that a partner would forgive, from the most natural."""
        if self._phase is FiveHundredPhase.AUCTION:
            others = self._sound_calls()
        elif self._phase is FiveHundredPhase.BURY:
            others = self._burials()
        elif self._phase is FiveHundredPhase.PARTNER:
            position = self._position
            cards = [position.rules.placed(best_missing(position, s), s) for s in range(4)]
            others = [self._call_of(card) for card in [*cards, 0]]
        else:
            others = self._plays()
        return list(dict.fromkeys([self.move(), *others]))

    def _call_of(self, card: i64) -> Move:
        return PARTNERS[self._memory.cards_of(card)[0]] if card else ALONE

    def _sound_calls(self) -> list[Move]:
        """The search alone would also try bluffs and needless jumps."""
        choice = self._memory.choice()
        if choice.has_enough() and choice.is_settled():
            return []
        best = choice.best()
        if best is not None and choice.wins_match(best) and choice.chance(best) >= SAFE:
            return [best]
        least = choice.points(best) - _FAR_BEHIND
        calls: list[Move] = [PASS] if choice.points(None) > least else []
        for bid in choice.bids:
            if choice.is_sound(bid) and choice.points(bid) > least:
                is_needless = choice.is_settled() or choice.next_lower(bid) is not None
                if bid is best or not is_needless or choice.chance(bid) >= SAFE:
                    calls.append(bid)
        return calls

    def _burials(self) -> list[Move]:
        """Trumps and aces are kept, unless the rules of thumb find nothing else to bury."""
        memory, rules = self._memory, self._position.rules
        count: int = memory.form.kitty_size
        spare: list[Card] = []
        for most in range(count, _SPARE_CARDS[count] + 1):
            for card in memory.cards_of(usual_burial(self._position, most)):
                is_dear = memory.view.suit(card) == rules.trumps or rank_of(card) == ACE
                if card not in spare and (most == count or rules.is_misere or not is_dear):
                    spare.append(card)
        return [Bury(list(cards)) for cards in combinations(spare, count)]

    def _plays(self) -> list[Move]:
        """Side suits before trumps, and low cards before high."""
        memory, rules = self._memory, self._position.rules
        worthwhile = _worthwhile_cards(self._position)
        moves: list[Move] = []
        for card in reversed(memory.view.hand):
            if memory.bit_of(card) & worthwhile:
                moves += [
                    m for m in memory.view.legal_moves if isinstance(m, Play) and m.card == card
                ]
        may_name = rules.lone_joker != 0 and NAMES[0] in memory.view.legal_moves
        return [*moves, *NAMES] if may_name else moves


def _worthwhile_cards(position: Position) -> i64:
    """The legal cards, less equals of others and those that no partner would forgive."""
    legal, rules = position.legal(), position.rules
    if rules.is_misere and not position.declares(position.turn):
        legal = _against_misere(position, legal)
    elif position.played == 0 and _has_one_lead(position):
        return 0
    elif position.played > 0 and not rules.is_misere:
        legal = _without_waste(position, legal)
    cards = legal & rules.lone_joker
    for suit in range(i64(4)):
        held = rules.holding(legal, suit)
        others = rules.holding(position.unseen() | position.trick, suit)
        lower: i64 = 0
        while held:
            card = bottom(held)
            if not lower or above(others, lower) != above(others, card):
                cards |= rules.placed(card, suit)
            held ^= card
            lower = card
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
