"""The casual bot's move, and the few others that the expert need compare it with."""

from itertools import combinations
from typing import Final, final

from mypy_extensions import i64

from kortbord.bots.five_hundred.belief.memory import Memory
from kortbord.bots.five_hundred.model.masks import size
from kortbord.bots.five_hundred.policy.bidding import SAFE
from kortbord.bots.five_hundred.policy.calling import best_missing, usual_call
from kortbord.bots.five_hundred.policy.choices import alternatives, idle_leads, usual_play
from kortbord.bots.five_hundred.policy.playout import usual_burial
from kortbord.core.cards import ACE, Card, rank_of
from kortbord.core.moves import Move
from kortbord.games.five_hundred.moves import ALONE, NAMES, PARTNERS, PASS, Bury, Play
from kortbord.games.five_hundred.view import FiveHundredPhase

_SPARE_CARDS: Final = {3: 7, 5: 8}
"""By the size of the kitty: the expert buries from among this many least useful cards."""
_FAR_BEHIND: Final = 150.0
"""Points below the favourite call, by rules of thumb."""
_TRAP: Final = 40.0
"""The same where a call would hide a safe bid, in the hope that rivals overreach."""
# The chances from which a bid that the auction does not require can earn more than a lower one.
_NEEDLESS_SEVEN: Final = 0.65
_NEEDLESS_MORE: Final = 0.8


@final
class Adviser:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._position = memory.position
        self._phase = memory.view.phase

    def move(self) -> Move:
        memory, position = self._memory, self._position
        if self._phase is FiveHundredPhase.AUCTION:
            return memory.choice().best() or PASS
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
        """The search alone would also try bluffs, traps and needless jumps."""
        choice = self._memory.choice()
        best = choice.best()
        is_safe = best is not None and choice.chance(best) >= SAFE
        if best is not None and is_safe and choice.wins_match(best):
            return []
        is_unopposed = choice.contract is None or choice.is_ours
        least = choice.points(best) - (_TRAP if is_safe and is_unopposed else _FAR_BEHIND)
        calls: list[Move] = [PASS] if choice.points(None) > least else []
        for bid in choice.sound_bids():
            is_needless = choice.is_settled() or choice.next_lower(bid) is not None
            is_plausible = bid.is_misere or choice.points(bid) > least
            worthwhile = _NEEDLESS_SEVEN if bid.tricks == 7 else _NEEDLESS_MORE
            if is_plausible and (not is_needless or choice.chance(bid) >= worthwhile):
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
        memory, position, rules = self._memory, self._position, self._position.rules
        own_turns = [choice for choice, _ in memory.calls if choice.seat == memory.seat]
        usual, idle = usual_play(position), idle_leads(position, own_turns[-1].partners_strains)
        worthwhile = alternatives(position, usual) & ~idle | usual & rules.lone_joker
        moves: list[Move] = []
        for card in reversed(memory.view.hand):
            if memory.bit_of(card) & worthwhile:
                moves += [
                    m for m in memory.view.legal_moves if isinstance(m, Play) and m.card == card
                ]
        may_name = rules.lone_joker != 0 and NAMES[0] in memory.view.legal_moves
        return [*moves, *NAMES] if may_name else moves
