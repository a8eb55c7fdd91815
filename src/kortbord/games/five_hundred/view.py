"""What a seat may know of a deal of Five Hundred."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias, cast

from kortbord.core.cards import CARD_TEXTS, SUIT_LETTERS, Card, Suit, texts_of
from kortbord.core.view import View, ViewDict
from kortbord.games.five_hundred.moves import Bid, Pass
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import NO_SUIT, effective_suit

Pairs: TypeAlias = list[tuple[int, str]]
"""Seats, each with what it said or played. As in all plain JSON, a pair is really a list."""


class FiveHundredPhase(StrEnum):
    AUCTION = "auction"
    BURY = "bury"
    PLAY = "play"
    OVER = "over"


class FiveHundredViewDict(ViewDict):
    family: Literal["five_hundred"]
    phase: FiveHundredPhase
    hand: list[str]
    hand_suits: list[str | None]
    hand_sizes: list[int]
    auction: Pairs
    contract: str | None
    contractor: int | None
    sitting_out: int | None
    buried: list[str]
    trumps: str | None
    joker_suit: str | None
    led: str | None
    trick: Pairs
    last_trick: Pairs
    last_winner: int | None
    tricks: list[int]
    open_hand: list[str] | None


@dataclass(frozen=True, kw_only=True)
class FiveHundredView(View):
    """Hands are sorted with trumps first."""

    rules: FiveHundredRules
    phase: FiveHundredPhase
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    contract: Bid | None
    contractor: int | None
    sitting_out: int | None
    buried: tuple[Card, ...]
    trumps: Suit
    joker_suit: Suit
    led: Suit
    trick: tuple[tuple[int, Card], ...]
    last_trick: tuple[tuple[int, Card], ...]
    last_winner: int | None
    tricks: tuple[int, ...]
    open_hand: tuple[Card, ...] | None

    @property
    def auction(self) -> list[tuple[int, Bid | None]]:
        """Each seat's word in turn; None is a pass."""
        return [
            (event.seat, event.move if isinstance(event.move, Bid) else None)
            for event in self.log
            if isinstance(event.move, Bid | Pass)
        ]

    def suit(self, card: Card) -> Suit:
        return effective_suit(card, self.trumps, self.joker_suit)

    def to_dict(self) -> FiveHundredViewDict:
        return {
            **super().to_dict(),
            "family": "five_hundred",
            "phase": self.phase,
            "hand": texts_of(self.hand),
            "hand_suits": [_letter(self.suit(card)) for card in self.hand],
            "hand_sizes": list(self.hand_sizes),
            "auction": _pairs((seat, bid.name if bid else "pass") for seat, bid in self.auction),
            "contract": None if self.contract is None else self.contract.name,
            "contractor": self.contractor,
            "sitting_out": self.sitting_out,
            "buried": texts_of(self.buried),
            "trumps": _letter(self.trumps),
            "joker_suit": _letter(self.joker_suit),
            "led": _letter(self.led),
            "trick": _pairs((seat, CARD_TEXTS[card]) for seat, card in self.trick),
            "last_trick": _pairs((seat, CARD_TEXTS[card]) for seat, card in self.last_trick),
            "last_winner": self.last_winner,
            "tricks": list(self.tricks),
            "open_hand": None if self.open_hand is None else texts_of(self.open_hand),
        }


def _pairs(pairs: Iterable[tuple[int, str]]) -> Pairs:
    return cast(Pairs, [list(pair) for pair in pairs])


def _letter(suit: Suit) -> str | None:
    return None if suit == NO_SUIT else SUIT_LETTERS[suit]
