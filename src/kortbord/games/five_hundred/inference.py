"""What a view proves about the cards that it does not show."""

from typing import TYPE_CHECKING, Final, final

from kortbord.core.cards import JOKER, Card
from kortbord.games.five_hundred.moves import DOUBLE_MISERE, PLAYS, Play
from kortbord.games.five_hundred.tricks import HAND_SIZE, NO_SUIT, height, pack_cards

if TYPE_CHECKING:
    from kortbord.games.five_hundred.view import FiveHundredView

KITTY: Final = 6
STOCK: Final = 7
PLACES: Final = 8
"""A place is a seat's hand, the kitty or what was buried from it, or the cards left undealt."""


@final
class HiddenCards:
    """The unplayed cards: those `known` to lie in each place, and the hidden `cards`.

    `slots` names the place of each hidden card's room, and `allowed` what each place may hide.
    """

    def __init__(self, view: "FiveHundredView") -> None:
        plays = [(event.seat, event.move) for event in view.log if isinstance(event.move, Play)]
        pack = pack_cards(view.players, view.rules.big_kitty)
        unplayed = set(pack) - {move.card for _, move in plays}
        self.known: Final[list[list[Card]]] = [[] for _ in range(PLACES)]
        if view.open_hand is not None and view.contractor is not None:
            self.known[view.contractor] = list(view.open_hand)
        if view.seat is not None:
            self.known[view.seat] = list(view.hand)
        has_handed_on = view.contract is DOUBLE_MISERE and view.seat == view.contractor
        self.known[KITTY] = [] if has_handed_on else list(view.buried)
        self.cards: Final = sorted(unplayed - {card for cards in self.known for card in cards})
        sizes = [*view.hand_sizes, *[0] * (PLACES - view.players)]
        sizes[STOCK] = HAND_SIZE if view.players == 2 else 0
        sizes[KITTY] = len(unplayed) - sum(sizes)
        self.slots: Final = [
            place for place in range(PLACES) for _ in range(sizes[place] - len(self.known[place]))
        ]
        self.allowed: Final = [
            set(self.cards if place in self.slots else []) for place in range(PLACES)
        ]
        self._note_voids(view, plays)
        if view.contractor is None:
            return
        if has_handed_on:
            self._confine(list(view.buried), [(view.contractor + 2) % 4, KITTY])
        if view.joker_suit != view.trumps:
            self._confine([JOKER], [view.contractor])
        if view.called_card is not None:
            others = [seat for seat in range(view.players) if seat != view.contractor]
            self._confine([view.called_card], others)

    def _note_voids(self, view: "FiveHundredView", plays: list[tuple[int, Play]]) -> None:
        is_misere = view.contract is not None and view.contract.is_misere
        must_play_joker = is_misere and view.rules.joker_rules == "australian"
        trick_size = view.players - len(view.seats_out)
        suits: list[set[Card]] = [set() for _ in range(NO_SUIT + 1)]
        for card in self.cards:
            suits[view.suit(card)].add(card)
        led = NO_SUIT
        for count, (seat, move) in enumerate(plays):
            if count % trick_size == 0:
                led = view.suit(move.card) if move.suit == NO_SUIT else move.suit
            elif view.suit(move.card) != led:
                self.allowed[seat] -= suits[led] | suits[NO_SUIT] if must_play_joker else suits[led]

    def _confine(self, cards: list[Card], places: list[int]) -> None:
        for place in range(PLACES):
            if place not in places:
                self.allowed[place] -= set(cards)

    def seated(self, order: list[Card]) -> list[Card]:
        """A card for each slot: the hidden cards in this order, as far as the slots allow."""
        seating: dict[int, Card] = {}
        for card in order:
            self._seat(card, seating, set())
        return [seating[slot] for slot in range(len(order))]

    def _seat(self, card: Card, seating: dict[int, Card], tried: set[int]) -> bool:
        """Find the card a slot, moving others along if need be."""
        slots = [slot for slot, place in enumerate(self.slots) if card in self.allowed[place]]
        for slot in [slot for slot in slots if slot not in seating] or slots:
            if slot not in tried:
                tried.add(slot)
                if slot not in seating or self._seat(seating[slot], seating, tried):
                    seating[slot] = card
                    return True
        return False


def claim(view: "FiveHundredView") -> list[Play]:
    """Leads that take all the remaining tricks wherever the other cards lie, or none.

    Trumps are led first. The worst case is that one player holds all that is out in a suit, and
    keeps the best of it to the end.
    """
    is_on_lead = view.phase == "play" and view.to_act == (view.seat,) and not view.trick
    if not is_on_lead or len(view.hand) < 2 or (view.contract and view.contract.is_misere):
        return []
    out = {card for cards in HiddenCards(view).allowed[:KITTY] for card in cards}
    if JOKER in out and view.joker_suit == NO_SUIT:
        return []
    leads = [card for card in view.hand if view.suit(card) != NO_SUIT]
    for suit in {view.suit(card) for card in leads} | {view.trumps}:
        mine = [height(card, view.trumps) for card in leads if view.suit(card) == suit]
        theirs = [height(card, view.trumps) for card in out if view.suit(card) == suit]
        can_be_beaten = any(own < max(theirs) for own in mine[: len(theirs)])
        can_be_trumped = suit == view.trumps and len(mine) < min(len(theirs), len(view.hand))
        if can_be_beaten or can_be_trumped:
            return []
    # A joker without a suit may always lead to the last trick.
    return [PLAYS[card] for card in leads + [card for card in view.hand if card not in leads]]
