"""Following each card through the log: who has seen it, and what their moves say of it."""

from math import exp
from typing import Final, final

from kortbord.bots.golf.model.kinds import KINDS, UNKNOWN, kind_of, pack_counts, points_by_kind
from kortbord.core.events import Event
from kortbord.games.golf.layout import ALL_SEATS, NEAR_SLOTS
from kortbord.games.golf.moves import DISCARD, DRAW, TAKE, Flip, Give, Peek, Snap, Swap, Trade
from kortbord.games.golf.phases import Power
from kortbord.games.golf.powers import power_of
from kortbord.games.golf.view import Attempt, GolfView, Slots

_NO_LIMIT: Final = 99.0
_SOFTNESS: Final = 0.5
"""Points by which players differ on where a limit lies."""
_WHIM: Final = 0.01
"""The weight left to a card that no sensible player would have kept."""


@final
class TrackedCard:
    """One card's story. `shuffle` counts the reshuffles before it left the stock."""

    def __init__(self, shuffle: int, knowers: int = 0, kind: int = UNKNOWN) -> None:
        self.shuffle: Final = shuffle
        self.knowers = knowers
        self.kind = kind  # if the log shows it
        self.seen_at = 0  # the turn in which the view's seat last saw it
        self.at_most = _NO_LIMIT
        self.at_least = -_NO_LIMIT

    def is_known_to(self, seat: int) -> bool:
        return self.knowers >> seat & 1 != 0

    def has_clues(self) -> bool:
        return self.at_most != _NO_LIMIT or self.at_least != -_NO_LIMIT

    def likelihood(self, points: float) -> float:
        """How well a card of this many points fits what was done with it."""
        if not self.has_clues():
            return 1.0
        return _WHIM + _step(self.at_most - points) * _step(points - self.at_least)


def _step(margin: float) -> float:
    return 1.0 / (1.0 + exp(-margin / _SOFTNESS))


@final
class Memory:
    """`stocks` counts by kind, for each shuffle, the cards of its stock that have not shown."""

    def __init__(self, view: GolfView, seat: int) -> None:
        rules = view.rules
        pack = pack_counts(rules, view.players)
        self.layouts: Final = [[TrackedCard(0) for _ in slots] for slots in view.known]
        self.stocks: Final = [pack]
        self.turns = 0
        self._rules: Final = rules
        self._snaps: Final = {snap.at: snap for snap in view.snaps}
        self._seat: Final = seat
        self._points: Final = points_by_kind(rules)
        self._odds: Final = [count / sum(pack) for count in pack]
        self._mean: Final[float] = sum([self._odds[k] * self._points[k] for k in range(KINDS)])
        first_pile: Slots = view.first_pile or (None,)  # a view without memory has none
        self._pile = [TrackedCard(0, ALL_SEATS, kind_of(card)) for card in first_pile]
        self._held = self._pile[0]
        if rules.is_face_down:
            for owner, cards in enumerate(self.layouts):
                for slot in NEAR_SLOTS:
                    cards[slot].knowers = 1 << owner
        reshuffles = dict(view.reshuffles)
        for at, event in enumerate(view.log):
            if at in reshuffles:
                kinds = [kind_of(card) for card in reshuffles[at]]
                self.stocks.append([kinds.count(kind) for kind in range(KINDS)])
                self._pile = self._pile[-1:]
            self._follow(at, event)

    def _follow(self, at: int, event: Event) -> None:
        move, seat = event.move, event.seat
        if move is DRAW:
            self._draw(event)
        elif move is TAKE:
            self.turns += 1
            self._held = self._pile.pop()
            self._show(self._held, ALL_SEATS, event, 0)
        elif move is DISCARD:
            self._discard(event)
        elif isinstance(move, Swap):
            self._swap(event, move.slot)
        elif isinstance(move, Flip):
            self._show(self.layouts[seat][move.slot], ALL_SEATS, event, 0)
        elif isinstance(move, Peek):
            self._show(self.layouts[move.seat][move.slot], 1 << seat, event, 0)
        elif isinstance(move, Trade):
            self._trade(seat, move)
        elif isinstance(move, Snap):
            self._snap(event, self._snaps[at])
        elif isinstance(move, Give):
            self._give(move.slot, self._snaps[at - 1])

    def _show(self, tracked: TrackedCard, knowers: int, event: Event, index: int) -> None:
        tracked.knowers |= knowers
        if knowers >> self._seat & 1:
            tracked.seen_at = self.turns
        if event.cards and tracked.kind == UNKNOWN:
            tracked.kind = kind_of(event.cards[index])
            stock = self.stocks[tracked.shuffle]
            stock[tracked.kind] = max(stock[tracked.kind] - 1, 0)

    def _draw(self, event: Event) -> None:
        self.turns += 1
        self._held = TrackedCard(len(self.stocks) - 1)
        self._show(self._held, 1 << event.seat, event, 0)
        passed_over = self._pile[-1].kind
        if self._rules.is_face_down and passed_over != UNKNOWN:
            self._keeps_nothing_above(event.seat, self._worth_replacing(self._points[passed_over]))

    def _worth_replacing(self, points: float) -> float:
        """From what value up a card is better replaced by one of these points than by a draw."""
        limit = points + (0.5 if self._rules.powers == "off" else 2.0)
        if limit >= self._mean:
            return _NO_LIMIT
        sure = limit
        for _ in range(3):
            gains = [self._odds[k] * max(limit - self._points[k], 0.0) for k in range(KINDS)]
            limit = sure + sum(gains)
        return limit

    def _discard(self, event: Event) -> None:
        self._show(self._held, ALL_SEATS, event, 0)
        self._pile.append(self._held)
        if event.cards:
            power = power_of(self._rules, event.cards[0])
            if power is not Power.TRADE and power is not Power.PEEK_AND_TRADE:
                allowance = 0.5 if power is None else 2.0
                self._keeps_nothing_above(event.seat, self._points[self._held.kind] + allowance)

    def _swap(self, event: Event, slot: int) -> None:
        cards = self.layouts[event.seat]
        old, new = cards[slot], self._held
        was_known = old.is_known_to(event.seat)
        self._show(old, ALL_SEATS, event, 0)
        self._pile.append(old)
        if was_known and old.kind != UNKNOWN:
            self._keeps_nothing_above(event.seat, self._points[old.kind] + 0.5)
            new.at_most = self._points[old.kind] - 0.5
        else:
            self._keeps_nothing_above(event.seat, self._mean + 1.0)
            new.at_most = self._mean
        cards[slot] = new
        if not self._rules.is_face_down:
            self._show(new, ALL_SEATS, event, 1)

    def _trade(self, seat: int, move: Trade) -> None:
        given, got = self.layouts[seat][move.own], self.layouts[move.seat][move.slot]
        if given.is_known_to(seat):
            given.at_least = min(self._mean, given.at_most) - 2.0
        else:
            self._keeps_nothing_above(seat, self._mean + 2.0)
        if got.is_known_to(seat):
            got.at_most = min(got.at_most, self._mean)
        self.layouts[seat][move.own] = got
        self.layouts[move.seat][move.slot] = given

    def _snap(self, event: Event, snap: Attempt) -> None:
        cards = self.layouts[snap.owner]
        self._show(cards[snap.slot], ALL_SEATS, event, 0)
        if snap.penalty_slot is None:
            self._pile.append(cards[snap.slot])
            cards[snap.slot] = TrackedCard(0)
        else:
            self.layouts[snap.seat][snap.penalty_slot] = TrackedCard(len(self.stocks) - 1)

    def _give(self, slot: int, snap: Attempt) -> None:
        own = self.layouts[snap.seat]
        given, own[slot] = own[slot], TrackedCard(0)
        if not given.is_known_to(snap.seat):
            self._keeps_nothing_above(snap.seat, self._mean + 1.0)
        self.layouts[snap.owner][snap.slot] = given

    def _keeps_nothing_above(self, seat: int, points: float) -> None:
        """The seat let a chance go that it would have taken had it known of a higher card."""
        for tracked in self.layouts[seat]:
            if tracked.is_known_to(seat):
                tracked.at_most = min(tracked.at_most, points)
