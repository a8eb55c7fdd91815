"""Five Hundred as actions and numbers."""

from collections.abc import Iterable
from itertools import permutations

from kortbord.core.cards import parse_card
from kortbord.core.moves import Move
from kortbord.games.five_hundred import moves
from kortbord.games.five_hundred.view import FiveHundredView
from kortbord.pettingzoo.encoding import CARDS, Encoding, Parts, Path, counts, joined, one_hot

_BIDS = [*moves.TRICK_BIDS, moves.MISERE, moves.OPEN_MISERE]
_SUITS = range(4)


class FiveHundredEncoding(Encoding[FiveHundredView]):
    def actions(self, view: FiveHundredView) -> list[str]:
        burials = [moves.Bury([card]) for card in CARDS]
        listed = [moves.PASS, *_BIDS, *burials, *moves.NAMES, *moves.PLAYS, *moves.JOKER_LEADS]
        return [move.text for move in listed]

    def paths(self, move: Move) -> Iterable[Path]:
        if isinstance(move, moves.Bury):
            verb, *cards = move.text.split()
            return permutations(f"{verb} {card}" for card in cards)
        return super().paths(move)

    def parts(self, view: FiveHundredView, begun: Path) -> Parts:
        seats, trick = range(view.players), dict(view.trick)
        said = [[event.move for event in view.log if event.seat == seat] for seat in seats]
        played = [[move.card for move in own if isinstance(move, moves.Play)] for own in said]
        return {
            "phase": one_hot(view.phase, ("auction", "bury", "play")),
            "hand": counts(view.hand),
            "buried": counts([*view.buried, *(parse_card(x.split()[1]) for x in begun)]),
            "auction": [int(word in own) for own in said for word in (moves.PASS, *_BIDS)],
            "contract": one_hot(view.contract, _BIDS),
            "contractor": one_hot(view.contractor, seats),
            "trumps": one_hot(view.trumps, _SUITS),
            "joker_suit": one_hot(view.joker_suit, _SUITS),
            "led": one_hot(view.led, _SUITS),
            "trick": joined(counts([trick.get(seat)]) for seat in seats),
            "played": joined(map(_trick_numbers, played)),
            "tricks": list(view.tricks),
            "open_hand": counts(view.open_hand or ()),
        }


def _trick_numbers(played: list[int]) -> list[int]:
    """For each card, the trick from 1 to which the seat played it, or 0."""
    numbers = {card: number for number, card in enumerate(played, start=1)}
    return [numbers.get(card, 0) for card in CARDS]


ENCODING = FiveHundredEncoding()
