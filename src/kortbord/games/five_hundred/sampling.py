"""A past that could have led to a view."""

from random import Random
from typing import TYPE_CHECKING, Final

from kortbord.core.cards import Card
from kortbord.core.dealing import Dealt
from kortbord.core.moves import Move
from kortbord.core.past import Past
from kortbord.games.five_hundred.inference import KITTY, STOCK, HiddenCards
from kortbord.games.five_hundred.moves import Bury, Play
from kortbord.games.five_hundred.tricks import HAND_SIZE

if TYPE_CHECKING:
    from kortbord.games.five_hundred.view import FiveHundredView

_STIRS_PER_CARD: Final = 30


def sample_past(view: "FiveHundredView", random: Random) -> Past:
    """Place the hidden cards, and then take back each move from the last."""
    places = _placed(HiddenCards(view), random)
    size = view.rules.kitty_size(view.players)
    moves: list[tuple[int, Move]] = []
    for event in reversed(view.log):
        move = event.move
        if isinstance(move, Play):
            places[event.seat].append(move.card)
        elif isinstance(move, Bury):
            # In double misère the first burial went to the partner, who now has too many.
            holder = KITTY if places[KITTY] else [len(c) > HAND_SIZE for c in places].index(True)
            cards = _taken(places[holder], list(move.buried or event.cards), size, random)
            places[event.seat] += cards
            move = Bury(cards)
        moves.append((event.seat, move))
    if view.contractor is not None:
        seen = [e.cards for e in view.log if e.cards and not isinstance(e.move, Bury)]
        places[KITTY] = _taken(places[view.contractor], list(seen[0]) if seen else [], size, random)
    return Past(Dealt(places[: view.players], [], places[STOCK], places[KITTY]), [], moves[::-1])


def _taken(place: list[Card], seen: list[Card], size: int, random: Random) -> list[Card]:
    """Take out of a place the cards that were seen to go there, or else any so many."""
    cards = seen or random.sample(place, size)
    for card in cards:
        place.remove(card)
    return cards


def _placed(hidden: HiddenCards, random: Random) -> list[list[Card]]:
    """Any seating that fits, stirred until all that fit are about equally likely.

    A stir passes a few cards round, since swaps of two cannot reach every seating.
    """
    cards = hidden.seated(random.sample(hidden.cards, len(hidden.cards)))
    for _ in range(_STIRS_PER_CARD * len(cards)):
        ring = random.sample(range(len(cards)), min(random.randint(2, 4), len(cards)))
        passed = [(slot, cards[ring[index - 1]]) for index, slot in enumerate(ring)]
        if all(card in hidden.allowed[hidden.slots[slot]] for slot, card in passed):
            for slot, card in passed:
                cards[slot] = card
    places = [known.copy() for known in hidden.known]
    for place, card in zip(hidden.slots, cards, strict=True):
        places[place].append(card)
    return places
