"""What a seat may know of a deal of Five Hundred."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from itertools import takewhile
from typing import Literal, NotRequired, Self, TypeAlias, cast

from kortbord.core.cards import CARD_TEXTS, SUIT_LETTERS, Card, Suit, texts_of
from kortbord.core.events import Event
from kortbord.core.view import FaceUp, PrivateDict, PublicDict, View, view_class
from kortbord.games.five_hundred.inference import claim
from kortbord.games.five_hundred.moves import ALONE, FORGOTTEN_PLAY, Bid, Pass, Play
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import is_made
from kortbord.games.five_hundred.seating import sides_of
from kortbord.games.five_hundred.tricks import HAND_SIZE, NO_SUIT, effective_suit

Pairs: TypeAlias = list[tuple[int, str]]
"""Seats, each with what it said or played. As in all plain JSON, a pair is really a list."""
Result: TypeAlias = Literal["made", "failed", "passed_out", "no_contract"]


class FiveHundredPhase(StrEnum):
    AUCTION = "auction"
    BURY = "bury"
    PARTNER = "partner"
    PLAY = "play"
    OVER = "over"


class FiveHundredFaceUp(FaceUp):
    hands: list[list[str]]
    kitty: list[str]
    stock: NotRequired[list[str]]


class _Public(PublicDict):
    family: Literal["five_hundred"]
    phase: FiveHundredPhase
    hand_sizes: list[int]
    auction: Pairs
    contract: str | None
    contractor: int | None
    sitting_out: int | None
    trumps: str | None
    joker_suit: str | None
    led: str | None
    trick: Pairs
    last_trick: Pairs
    last_winner: int | None
    tricks: list[int]
    open_hand: list[str] | None
    kitty_size: int
    stock_size: int
    seats_out: list[int]
    called_card: str | None
    is_alone: bool
    trick_winners: list[int]


class _Private(PrivateDict):
    hand: list[str]
    hand_suits: list[str | None]
    buried: list[str]
    partner: int | None
    teams: list[list[int]]
    claim: list[str] | None
    result: Result | None


class FiveHundredViewDict(_Public, _Private):
    pass


@view_class
class FiveHundredView(View):
    """Hands are sorted with trumps first. `buried` is what this seat buried.

    Among five, `partner` is None until this seat knows who holds the `called_card`.
    """

    rules: FiveHundredRules
    phase: FiveHundredPhase
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    contract: Bid | None
    contractor: int | None
    seats_out: tuple[int, ...]
    buried: tuple[Card, ...]
    called_card: Card | None
    partner: int | None
    trumps: Suit
    joker_suit: Suit
    led: Suit
    trick: tuple[tuple[int, Card], ...]
    last_trick: tuple[tuple[int, Card], ...]
    trick_winners: tuple[int, ...]
    tricks: tuple[int, ...]
    open_hand: tuple[Card, ...] | None

    @property
    def auction(self) -> list[tuple[int, Bid | None]]:
        """Each seat's word in turn; None is a pass."""
        words = takewhile(lambda event: isinstance(event.move, Bid | Pass), self.log)
        return [(word.seat, word.move if isinstance(word.move, Bid) else None) for word in words]

    @property
    def sitting_out(self) -> int | None:
        return self.seats_out[0] if self.seats_out else None

    @property
    def last_winner(self) -> int | None:
        return self.trick_winners[-1] if self.trick_winners else None

    @property
    def is_alone(self) -> bool:
        """Whether a contractor among five is known to have no partner."""
        if self.players != 5 or self.contract is None:
            return False
        return self.contract.is_misere or any(event.move == ALONE for event in self.log)

    @property
    def teams(self) -> list[list[int]]:
        """The seats whose tricks count together, as far as this seat knows."""
        sides = sides_of(self.rules, self.players)
        if self.contractor is not None and self.partner is not None:
            sides[self.contractor] += sides[self.partner]
            del sides[self.partner]
        return sides

    @property
    def result(self) -> Result | None:
        """How the deal ended. With "no_contract", all passed and the tricks were played."""
        if not self.is_over:
            return None
        if self.contract is None:
            return "no_contract" if self.trick_winners else "passed_out"
        team = next(team for team in self.teams if self.contractor in team)
        return "made" if is_made(self.contract, sum(self.tricks[s] for s in team)) else "failed"

    def without_old_tricks(self) -> Self:
        plays = [index for index, event in enumerate(self.log) if isinstance(event.move, Play)]
        old = plays[: len(plays) - len(self.trick) - len(self.last_trick)]
        log = [
            Event(event.seat, FORGOTTEN_PLAY) if index in old else event
            for index, event in enumerate(self.log)
        ]
        return replace(self, log=tuple(log))

    def suit(self, card: Card) -> Suit:
        return effective_suit(card, self.trumps, self.joker_suit)

    def to_dict(self) -> FiveHundredViewDict:
        return {**self.public_dict(), **self.private_dict()}

    def public_dict(self) -> _Public:
        return {
            **super().public_dict(),
            "family": "five_hundred",
            "phase": self.phase,
            "hand_sizes": list(self.hand_sizes),
            "auction": _pairs((seat, bid.name if bid else "pass") for seat, bid in self.auction),
            "contract": None if self.contract is None else self.contract.name,
            "contractor": self.contractor,
            "sitting_out": self.sitting_out,
            "trumps": _letter(self.trumps),
            "joker_suit": _letter(self.joker_suit),
            "led": _letter(self.led),
            "trick": _pairs((seat, CARD_TEXTS[card]) for seat, card in self.trick),
            "last_trick": _pairs((seat, CARD_TEXTS[card]) for seat, card in self.last_trick),
            "last_winner": self.last_winner,
            "tricks": list(self.tricks),
            "open_hand": None if self.open_hand is None else texts_of(self.open_hand),
            "kitty_size": self.rules.kitty_size(self.players),
            "stock_size": HAND_SIZE if self.players == 2 else 0,
            "seats_out": list(self.seats_out),
            "called_card": None if self.called_card is None else CARD_TEXTS[self.called_card],
            "is_alone": self.is_alone,
            "trick_winners": list(self.trick_winners),
        }

    def private_dict(self) -> _Private:
        return {
            **super().private_dict(),
            "hand": texts_of(self.hand),
            "hand_suits": [_letter(self.suit(card)) for card in self.hand],
            "buried": texts_of(self.buried),
            "partner": self.partner,
            "teams": self.teams,
            "claim": [move.text for move in claim(self)] or None,
            "result": self.result,
        }


def _pairs(pairs: Iterable[tuple[int, str]]) -> Pairs:
    return cast(Pairs, [list(pair) for pair in pairs])


def _letter(suit: Suit) -> str | None:
    return None if suit == NO_SUIT else SUIT_LETTERS[suit]
