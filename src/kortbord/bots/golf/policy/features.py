"""A move in six-card Golf as a list of numbers, for the network. All are public facts."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.golf.model.kinds import KINDS, UNKNOWN, rank_of_kind
from kortbord.bots.golf.model.position import Hand
from kortbord.bots.golf.policy.policy import Policy
from kortbord.core.moves import Move
from kortbord.games.golf.moves import DRAW, TAKE, Swap

_COLUMNS: Final = 3
_SLOTS: Final = 2 * _COLUMNS
_NOWHERE: Final = -1
"""The slot of a card that is discarded."""


@final
class Features:
    """Of the moves open to the seat that `policy` has just surveyed the turn for."""

    def __init__(self, policy: Policy) -> None:
        position = policy.position
        self._policy: Final = policy
        self._evaluator: Final = policy.evaluator
        self._kinds: Final = [kind for kind in range(KINDS) if policy.evaluator.odds[kind] > 0.0]
        self._rivals: Final = [
            position.hands[(position.turn + step) % position.players]
            for step in range(1, position.players)
        ]
        self._wanted_before: Final = _unmatched_kinds(self._rivals[-1:])
        self._wanted_by_all: Final = _unmatched_kinds(self._rivals)
        self._gifts: Final = [self._gift(kind) for kind in range(KINDS)]
        self._gifts.append(self._expected([self._gifts[kind] for kind in self._kinds]))
        self._before: Final = self._layout(policy.hand.shown)
        self._context: Final = self._race() + self._before

    def of(self, move: Move) -> vec[float]:
        """A draw is the average of what the rules of thumb would do with each card."""
        policy, position = self._policy, self._policy.position
        if move is DRAW:
            effect = self._expected([self._effect(k, self._slot_for(k)) for k in self._kinds])
        elif move is TAKE:
            effect = self._effect(position.top, policy.best_slot_for(position.top))
        else:
            effect = self._effect(position.held, move.slot if isinstance(move, Swap) else _NOWHERE)
        features = [policy.worth(move), float(move is DRAW), *effect, *self._context]
        return vec[float](features)

    def _slot_for(self, kind: i64) -> i64:
        policy = self._policy
        slot = policy.best_slot_for(kind)
        return slot if policy.swap_worth(slot, kind) > policy.discard_worth(kind) else _NOWHERE

    def _expected(self, rows: list[list[float]]) -> list[float]:
        """The average of a row for each kind that can be drawn."""
        mean = [0.0] * len(rows[0])
        for kind, row in zip(self._kinds, rows, strict=True):
            for index in range(len(mean)):
                mean[index] += self._evaluator.odds[kind] * row[index]
        return mean

    def _race(self) -> list[float]:
        """How near everyone is to the end, and how keen on it."""
        hand, rivals = self._policy.hand, self._rivals
        total = hand.standing + sum([rival.standing for rival in rivals])
        count = float(len(rivals))
        race = [
            1.0 / count,
            self._evaluator.mean,
            (total - hand.standing) / count - hand.standing,
            hand.slack(),
            sum([rival.slack() for rival in rivals]) / count,
            float(hand.unknown),
            float(hand.unknown == 1),
            float(hand.unknown == 2),
            float(min([rival.unknown for rival in rivals])),
            float(sum([rival.unknown for rival in rivals])) / count,
            float(rivals[0].unknown == 1),
            float(rivals[0].unknown),
        ]
        for unknown in (1, 2):
            near = [rival for rival in rivals if rival.unknown == unknown]
            leads = [(total - rival.standing) / count - rival.standing for rival in near]
            race += [float(len(near)), max(leads) if leads else 0.0]
        return race

    def _effect(self, kind: i64, slot: i64) -> list[float]:
        """What putting the card there gains, gives away, and changes in the layout."""
        policy, shown = self._policy, self._policy.hand.shown
        if slot == _NOWHERE:
            effect = [policy.discard_worth(kind), 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            return effect + self._gifts[kind] + [0.0] * len(self._before)
        is_blind = shown[slot] == UNKNOWN
        effect = [
            policy.swap_worth(slot, kind),
            0.0,
            float(is_blind),
            float(is_blind and policy.hand.unknown == 1),
            self._evaluator.gain(shown, slot, kind, 0),
            self._evaluator.gain(shown, slot, kind, 1),
            self._evaluator.gain(shown, slot, kind, 3),
        ]
        kinds = shown[:]
        kinds[slot] = kind
        after = self._layout(kinds)
        change = [after[index] - self._before[index] for index in range(len(after))]
        return effect + self._gifts[shown[slot]] + change

    def _gift(self, kind: i64) -> list[float]:
        """What this card on the pile is worth to the next player."""
        shown = self._rivals[0].shown
        return [
            self._evaluator.points[kind],
            self._policy.gift(kind),
            max(self._best_gain(shown, kind, 0, False) - 3.0, 0.0),
            max(self._best_gain(shown, kind, 0, True) - 3.0, 0.0),
        ]

    def _layout(self, kinds: vec[i64]) -> list[float]:
        return self._prospects(kinds) + self._columns(kinds) + self._competition(kinds)

    def _prospects(self, kinds: vec[i64]) -> list[float]:
        """What one more card should gain: in a face-up slot, in any slot, and at its luckiest."""
        face_up = anywhere = lucky = later = 0.0
        for kind in self._kinds:
            odds = self._evaluator.odds[kind]
            staying = self._best_gain(kinds, kind, 0, False)
            best = max(staying, self._best_gain(kinds, kind, 0, True))
            face_up += odds * staying
            anywhere += odds * best
            lucky += odds * max(best - 6.0, 0.0)
            later += odds * self._best_gain(kinds, kind, 2, True)
        return [face_up, anywhere, lucky, later]

    def _best_gain(self, kinds: vec[i64], kind: i64, horizon: i64, is_blind: bool) -> float:
        best = 0.0
        for slot in range(i64(_SLOTS)):
            if (kinds[slot] == UNKNOWN) == is_blind:
                best = max(best, self._evaluator.gain(kinds, slot, kind, horizon))
        return best

    def _columns(self, kinds: vec[i64]) -> list[float]:
        """The columns that are face down or matched, and the points in the other sorts."""
        points = self._evaluator.points
        face_down = matched = lone = lone_high = lower = higher = worst = 0.0
        for column in range(i64(_COLUMNS)):
            top, bottom = kinds[column], kinds[column + _COLUMNS]
            high = max(points[top], points[bottom])
            if top == UNKNOWN and bottom == UNKNOWN:
                face_down += 1.0
            elif top == UNKNOWN or bottom == UNKNOWN:
                high = points[min(top, bottom)]
                lone += high
                lone_high += max(high - 3.0, 0.0)
                worst = max(worst, high)
            elif rank_of_kind(top) == rank_of_kind(bottom):
                matched += 1.0
            else:
                lower += min(points[top], points[bottom])
                higher += high
                worst = max(worst, high)
        return [face_down, matched, lone, lone_high, lower, higher, worst]

    def _competition(self, kinds: vec[i64]) -> list[float]:
        """Where the cards are that would match, each weighed by the points that it would save."""
        points, odds = self._evaluator.points, self._evaluator.odds
        unseen = before = anyone = own = 0.0
        for slot in range(i64(_SLOTS)):
            if _is_unmatched(kinds, slot):
                kind = kinds[slot]
                saving = max(points[kind] + points[kinds[_mate_of(slot)]], 0.0)
                unseen += saving * odds[kind]
                before += saving * self._wanted_before[kind]
                anyone += saving * self._wanted_by_all[kind]
                for other in range(i64(_SLOTS)):
                    if other != slot and kinds[other] == kind and _is_unmatched(kinds, other):
                        own += saving
        return [unseen, before, anyone, own]


def _mate_of(slot: i64) -> i64:
    return (slot + _COLUMNS) % _SLOTS


def _is_unmatched(kinds: vec[i64], slot: i64) -> bool:
    kind = kinds[slot]
    return kind != UNKNOWN and rank_of_kind(kind) != rank_of_kind(kinds[_mate_of(slot)])


def _unmatched_kinds(hands: list[Hand]) -> list[float]:
    """For each kind, how many cards these layouts show that wait for a match."""
    counts = [0.0] * KINDS
    for hand in hands:
        for slot in hand.slots:
            if _is_unmatched(hand.shown, slot):
                counts[hand.shown[slot]] += 1.0
    return counts
