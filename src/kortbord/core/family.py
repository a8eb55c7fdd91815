"""What the rest of Kortbord knows about a family of games."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from kortbord.core.cards import JOKER, Card
from kortbord.core.dealing import FEWEST_LEFT_OVER, Dealt, Pack
from kortbord.core.errors import BadNotation, InvalidRules
from kortbord.core.moves import Move
from kortbord.core.names import card_text
from kortbord.core.past import Past
from kortbord.core.rules import Preset, Rules
from kortbord.core.scores import Outcome, ScoreLine
from kortbord.core.shuffle import Reshuffler
from kortbord.core.state import State
from kortbord.core.text import Text, number_excerpt

R = TypeVar("R", bound=Rules)


class Family(ABC, Generic[R]):
    """One family's entry in the registry. Nothing above `games` needs more than this."""

    name: str
    presets: Mapping[str, Preset]
    min_players: int
    max_players: int
    lowest_wins = False
    hands_vary = False

    @abstractmethod
    def pack(self, rules: R, players: int) -> Pack: ...

    @abstractmethod
    def start(
        self, rules: R, dealt: Dealt, number: int, totals: Sequence[int], reshuffler: Reshuffler
    ) -> State:
        """The first position of a match's deal, counting deals from 0, at each seat's total."""

    @abstractmethod
    def parse(self, text: str) -> Move: ...

    @abstractmethod
    def sample_past(self, view: Any, random: Random) -> Past:
        """A past, drawn at random, that leads to this view of one of the family's deals."""

    @abstractmethod
    def winners(self, rules: R, totals: Sequence[int], deals: Sequence[Outcome]) -> list[int]:
        """The sides that have won after these deals, or none if play goes on."""

    @abstractmethod
    def count(self, rules: R, table: str, hand: str, layout: str) -> list[ScoreLine]:
        """Count typed cards line by line, or raise BadNotation."""

    def ending(self, rules: R, totals: Sequence[int], deals: Sequence[Outcome]) -> Text | None:
        """Why a match that has winners ended, where the totals do not make it plain."""
        return None

    def sides(self, rules: R, players: int) -> list[list[int]]:
        """The seats that score together."""
        return [[seat] for seat in range(players)]

    def reference(self, rules: R) -> Mapping[str, Any]:
        """Facts about the rules that a table shows, as plain JSON."""
        return {}

    def player_count(self, rules: R, players: object) -> int:
        """The number of players, or InvalidRules if the family is not for so many."""
        if type(players) is not int or not self.min_players <= players <= self.max_players:
            raise InvalidRules(
                "bad_player_count",
                Text(
                    "{game} is for {fewest} to {most} players, not {players}.",
                    game=rules.standard().title,
                    fewest=self.min_players,
                    most=self.max_players,
                    players=number_excerpt(players),
                ),
            )
        return players

    def player_counts(self, rules: R) -> list[int]:
        """Every number of players that the pack is large enough for."""
        counts = range(self.min_players, self.max_players + 1)
        return [players for players in counts if self.pack(rules, players).is_large_enough()]

    def check_players(self, rules: R, players: int) -> None:
        pack = self.pack(rules, self.player_count(rules, players))
        if not pack.is_large_enough():
            raise InvalidRules(
                "too_few_cards",
                Text(
                    "{cards} cards are too few to deal {size} each to {players} players and leave "
                    "{fewest} for stock and pile. Use another pack.",
                    cards=len(pack.cards),
                    size=pack.hand_size,
                    players=players,
                    fewest=FEWEST_LEFT_OVER,
                ),
            )

    def check_counted(self, rules: R, cards: Iterable[Card]) -> None:
        """Refuse to count cards that no table under these rules could hold."""
        reason = surplus(cards, self.pack(rules, self.max_players))
        if reason is not None:
            raise BadNotation("not_in_pack", reason)


def surplus(cards: Iterable[Card], pack: Pack) -> Text | None:
    """Why these cards cannot all have come from the pack, if they cannot."""
    for card, wanted in Counter(cards).items():
        copies = pack.cards.count(card)
        if copies == 0 and card == JOKER:
            return Text("These rules use no jokers.")
        if copies == 0:
            return Text("{card} is not in this pack.", card=card_text(card))
        if wanted > copies:
            return Text(
                "{card} appears {wanted} times, but these rules have at most {copies}.",
                card=card_text(card),
                wanted=wanted,
                copies=copies,
            )
    return None
