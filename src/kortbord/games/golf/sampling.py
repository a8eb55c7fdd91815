"""Dealing the cards that a view does not show."""

from random import Random
from typing import Final, TypeAlias, final

from kortbord.core.cards import NO_CARD, Card, full_packs
from kortbord.core.dealing import Dealt
from kortbord.core.errors import InvalidRules
from kortbord.core.events import Event
from kortbord.core.past import Past
from kortbord.core.text import Text
from kortbord.games.golf.moves import DISCARD, DRAW, TAKE, Flip, Give, Peek, Snap, Swap, Trade
from kortbord.games.golf.view import GolfView

Origin: TypeAlias = tuple[int, int]
"""The shuffle that a card last came from, and its place in that shuffle's order."""


def sample_past(view: GolfView, random: Random) -> Past:
    """Only cards that were shown decide what is legal, so the rest may lie in any order."""
    if not view.first_pile:
        raise InvalidRules("no_memory", Text("A view without its memory cannot be sampled."))
    orders = _Orders(view).completed(random)
    size, first = view.rules.cards, orders[0]
    hands = [first[seat * size : (seat + 1) * size] for seat in range(view.players)]
    stock = first[view.players * size + len(view.first_pile) :]
    dealt = Dealt(hands, list(view.first_pile), stock, [])
    return Past(dealt, orders[1:], [(event.seat, event.move) for event in view.log])


@final
class _Orders:
    """Each shuffle's order, with the cards that the view has shown put back where they lay."""

    def __init__(self, view: GolfView) -> None:
        rules, size = view.rules, view.rules.cards
        pack = full_packs(rules.packs_for(view.players), rules.jokers)
        self._contents: Final = [pack, *[list(each.cards) for each in view.reshuffles]]
        self._orders: Final = [[NO_CARD] * len(cards) for cards in self._contents]
        self._layouts: Final[list[dict[int, Origin]]] = [
            {slot: (0, seat * size + slot) for slot in range(size)} for seat in range(view.players)
        ]
        self._snaps: Final = {snap.at: snap for snap in view.snaps}
        self._next: Origin = (0, view.players * size)
        self._pile: Final = [self._draw() for _ in view.first_pile]
        self._held: Origin = self._next
        for origin, card in zip(self._pile, view.first_pile, strict=True):
            self._show(origin, card)
        reshuffled_at = [each.at for each in view.reshuffles]
        for at, event in enumerate(view.log):
            if at in reshuffled_at:
                self._next = (reshuffled_at.index(at) + 1, 0)
            self._follow(at, event)
        for layout, cards in zip(self._layouts, view.known, strict=True):
            for slot, known in enumerate(cards):
                if known is not None:
                    self._show(layout[slot], known)

    def completed(self, random: Random) -> list[list[Card]]:
        orders = []
        for cards, order in zip(self._contents, self._orders, strict=True):
            rest = sorted(cards)
            for card in order:
                if card != NO_CARD:
                    rest.remove(card)
            random.shuffle(rest)
            orders.append([rest.pop() if card == NO_CARD else card for card in order])
        return orders

    def _draw(self) -> Origin:
        drawn = self._next
        self._next = (drawn[0], drawn[1] + 1)
        return drawn

    def _show(self, origin: Origin, card: Card) -> None:
        self._orders[origin[0]][origin[1]] = card

    def _follow(self, at: int, event: Event) -> None:
        move, own = event.move, self._layouts[event.seat]
        shown: list[Origin] = []
        if move is DRAW or move is TAKE:
            self._held = self._draw() if move is DRAW else self._pile.pop()
            shown = [self._held]
        elif move is DISCARD:
            self._pile.append(self._held)
            shown = [self._held]
        elif isinstance(move, Swap):
            shown = [own[move.slot], self._held]
            self._pile.append(own[move.slot])
            own[move.slot] = self._held
        elif isinstance(move, Flip):
            shown = [own[move.slot]]
        elif isinstance(move, Peek):
            shown = [self._layouts[move.seat][move.slot]]
        elif isinstance(move, Trade):
            other = self._layouts[move.seat]
            own[move.own], other[move.slot] = other[move.slot], own[move.own]
        elif isinstance(move, Snap):
            shown = [self._layouts[move.seat][move.slot]]
            penalty_slot = self._snaps[at].penalty_slot
            if penalty_slot is None:
                self._pile.append(shown[0])
            else:
                own[penalty_slot] = self._draw()
        elif isinstance(move, Give):
            snap = self._snaps[at - 1]
            self._layouts[snap.owner][snap.slot] = own[move.slot]
        for origin, card in zip(shown, event.cards, strict=False):
            self._show(origin, card)
