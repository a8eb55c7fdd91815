"""What the log of a deal says about the cards that a seat cannot see."""

from typing import Final, final

from kortbord.core.cards import JOKER, Card, full_packs
from kortbord.core.events import Event
from kortbord.games.rummy.moves import Add, Call, Discard, Draw, NewMeld, Swap, Take, cards_played
from kortbord.games.rummy.pieces import held_as
from kortbord.games.rummy.view import RummyView


@final
class SeatRecord:
    """What one seat has been seen to do."""

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat
        self.shown: list[Card] = []  # known to be in the hand
        self.picked_up: list[Card] = []  # those of them that every seat knows of
        self.discards: list[Card] = []
        self.passed_over: list[Card] = []  # the pile, when the seat last began its turn by drawing
        self.recycled = 0  # hidden cards that were drawn since the last reshuffle
        self.changed_melds: set[int] = set()  # since its last discard


@final
class Memory:
    """Every unseen card is in one of two lists.

    `recycled` has those that the last reshuffle put in the stock, and `older` has the rest.
    """

    def __init__(self, view: RummyView) -> None:
        self.records: Final = [SeatRecord(seat) for seat in range(view.players)]
        self.recycled: list[Card] = []
        self._pile = list(view.first_pile)
        self._has_reshuffled = False
        self._melds = 0
        for index, event in enumerate(view.log):
            self._note(event, index in view.reshuffles)
        for seat, record in enumerate(self.records):
            if view.open_hands is not None:
                record.shown = list(view.open_hands[seat])
            elif seat == view.seat:
                record.shown = list(view.hand)
        self.older: Final = self._unseen(view)
        self.recycled = [card for card in self.recycled if _remove(self.older, card)]

    def _note(self, event: Event, reshuffles: bool) -> None:
        record, move = self.records[event.seat], event.move
        if isinstance(move, Draw):
            self._note_draw(record, event.cards, reshuffles)
        elif isinstance(move, Take | Call):
            del self._pile[-len(event.cards) :]
            record.shown += event.cards
            record.picked_up += event.cards
            record.passed_over = []
        elif isinstance(move, Discard):
            self._pile.append(move.card)
            record.discards.append(move.card)
            record.changed_melds = set()
        elif isinstance(move, Swap):
            record.shown.append(JOKER)
        elif isinstance(move, Add | NewMeld):
            for other in self.records:
                other.changed_melds.add(move.meld if isinstance(move, Add) else self._melds)
            self._melds += isinstance(move, NewMeld)
        for card in cards_played(move):
            _remove(record.picked_up, card)
            if not _remove(record.shown, card) and record.recycled > 0:
                record.recycled -= _remove(self.recycled, card)

    def _note_draw(self, record: SeatRecord, seen: tuple[Card, ...], reshuffles: bool) -> None:
        record.passed_over = self._pile.copy()
        if reshuffles:
            self._has_reshuffled = True
            self.recycled = self._pile[:-1]
            self._pile = self._pile[-1:]
            for other in self.records:
                other.recycled = 0
        if seen:
            record.shown.append(seen[0])
            _remove(self.recycled, seen[0])
        elif self._has_reshuffled:
            record.recycled += 1

    def _unseen(self, view: RummyView) -> list[Card]:
        cards = full_packs(view.rules.packs_for(view.players), view.rules.jokers)
        laid = [held_as(piece) for meld in view.melds for piece in meld.pieces]
        for card in [
            *view.pile,
            *laid,
            *[card for record in self.records for card in record.shown],
        ]:
            cards.remove(card)
        return cards


def _remove(cards: list[Card], card: Card) -> bool:
    is_there = card in cards
    if is_there:
        cards.remove(card)
    return is_there
