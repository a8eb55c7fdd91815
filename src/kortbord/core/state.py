"""The protocol that each family's rules of play follow."""

from abc import abstractmethod
from typing import Final

from kortbord.core.cards import Card
from kortbord.core.errors import IllegalMove
from kortbord.core.events import Event
from kortbord.core.moves import Move
from kortbord.core.names import card_text
from kortbord.core.scores import Outcome, ScoreLine
from kortbord.core.text import Text
from kortbord.core.view import Basics, FaceUp, View

NO_SEAT: Final = -1
TURNS_PER_PLAYER: Final = 100
"""Rummy and Golf can go round for ever, so a deal is scored as it stands after this many."""


class State:
    """Where every card is and whose move it is. `Deal` keeps the history around it."""

    def __init__(self, players: int, turn: int) -> None:
        self.players: Final = players
        self.turn = turn
        self.is_over = False

    @abstractmethod
    def to_act(self) -> list[int]:
        """The seats with a legal move in an unfinished deal, the awaited one first."""

    @abstractmethod
    def legal_moves(self, seat: int) -> list[Move]:
        """A new list of the seat's moves in an unfinished deal."""

    @abstractmethod
    def play(self, seat: int, move: Move) -> Event:
        """Make a move in an unfinished deal, or raise IllegalMove having changed nothing."""

    @abstractmethod
    def view(self, basics: Basics) -> View: ...

    @abstractmethod
    def itemise(self) -> list[list[ScoreLine]]:
        """Each seat's count, were the deal to end now."""

    @abstractmethod
    def face_up(self) -> FaceUp:
        """The hidden places as plain JSON."""

    def become(self, other: "State") -> None:
        """Take on the position of another state of the same deal, sharing nothing mutable."""
        self.turn = other.turn
        self.is_over = other.is_over

    def outcome(self) -> Outcome:
        return Outcome(tuple([sum([line.points for line in lines]) for lines in self.itemise()]))

    def ways_to_lay(self, cards: list[Card]) -> list[Move]:
        """Candidates, legal or not, for laying exactly these cards at once."""
        return []

    def calls_open(self) -> bool:
        """Whether a call may be tried now, be it right or wrong."""
        return False

    def is_simultaneous(self) -> bool:
        """Whether the seats are making moves that do not affect each other."""
        return False

    def looks(self, seat: int) -> int:
        """How many times the seat has been shown cards that it then has to remember."""
        return 0

    def left_of(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.players else 0

    def check_turn(self, seat: int) -> None:
        if seat != self.turn:
            raise IllegalMove("not_your_turn", Text("It is not your turn."))


def not_held(card: Card) -> IllegalMove:
    return IllegalMove("not_in_hand", Text("You do not hold {card}.", card=card_text(card)))


def seat_or_none(seat: int) -> int | None:
    return None if seat == NO_SEAT else seat
