"""Five Hundred as actions and numbers. What only some forms need is numbered only in those."""

from functools import partial

from kortbord.core.cards import CARD_TEXTS, parse_card
from kortbord.core.moves import Move
from kortbord.games.five_hundred import moves
from kortbord.games.five_hundred.view import FiveHundredView
from kortbord.pettingzoo.encoding import (
    CARDS,
    AnyOrder,
    Encoding,
    Parts,
    Path,
    Seats,
    counts,
    joined,
    one_hot,
)

_SUITS = range(4)


class FiveHundredEncoding(Encoding[FiveHundredView]):
    def actions(self, view: FiveHundredView) -> list[str]:
        cards = _cards(view)
        listed = [moves.PASS, *_bids(view), *(moves.Bury([card]) for card in cards), *moves.NAMES]
        listed += [*(moves.PLAYS[card] for card in cards), *moves.JOKER_LEADS]
        if view.players == 5:
            listed += [moves.ALONE, *(moves.PARTNERS[card] for card in cards)]
        return [move.text for move in listed]

    def path(self, move: Move, seats: Seats) -> Path | AnyOrder:
        if isinstance(move, moves.Bury):
            return frozenset(f"bury {CARD_TEXTS[card]}" for card in move.buried)
        return (move.text,)

    def parts(self, view: FiveHundredView, begun: Path, seats: Seats) -> Parts:
        cards, bids, trick = _cards(view), _bids(view), dict(view.trick)
        counted = partial(counts, among=cards)
        said = [[event.move for event in view.log if event.seat == seat] for seat in seats]
        played = [[move.card for move in own if isinstance(move, moves.Play)] for own in said]
        burying = [parse_card(action.split()[1], six_handed=True) for action in begun]
        parts: Parts = {
            "phase": one_hot(view.phase, ("auction", "bury", "play")),
            "hand": counted(view.hand),
            "buried": counted([*view.buried, *burying]),
            "auction": [int(word in own) for own in said for word in (moves.PASS, *bids)],
            "contract": one_hot(view.contract, bids),
            "contractor": one_hot(view.contractor, seats),
            "trumps": one_hot(view.trumps, _SUITS),
            "joker_suit": one_hot(view.joker_suit, _SUITS),
            "led": one_hot(view.led, _SUITS),
            "trick": joined(counted([trick.get(seat)]) for seat in seats),
            "played": joined(_trick_numbers(own, cards) for own in played),
            "tricks": [view.tricks[seat] for seat in seats],
            "open_hand": counted(view.open_hand or ()),
        }
        if view.players == 5:
            parts["called_card"] = counted([view.called_card])
            parts["partner"] = [*one_hot(view.partner, seats), int(view.is_alone)]
        return parts


def _cards(view: FiveHundredView) -> range:
    return range(len(CARD_TEXTS)) if view.players == 6 else CARDS


def _bids(view: FiveHundredView) -> list[moves.Bid]:
    doubles = [moves.DOUBLE_MISERE] if view.rules.double_misere else []
    return [*moves.TRICK_BIDS, moves.MISERE, moves.OPEN_MISERE, *doubles]


def _trick_numbers(played: list[int], cards: range) -> list[int]:
    """For each card, the trick from 1 to which the seat played it, or 0."""
    numbers = {card: number for number, card in enumerate(played, start=1)}
    return [numbers.get(card, 0) for card in cards]


ENCODING = FiveHundredEncoding()
