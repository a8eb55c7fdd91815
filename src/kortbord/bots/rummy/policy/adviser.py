"""A seat's legal moves as the policy rates them, without playing anything out."""

from typing import Final, final

from kortbord.bots.dice import Dice
from kortbord.bots.network import Network
from kortbord.bots.rummy.belief.sampler import Sampler
from kortbord.bots.rummy.model.laying import EVERYTHING, Laying
from kortbord.bots.rummy.model.moves import enact
from kortbord.bots.rummy.model.position import Position
from kortbord.bots.rummy.policy.decision import IMPOSSIBLE, Weights
from kortbord.bots.rummy.policy.policy import Policy, make_calls
from kortbord.bots.rummy.policy.taking import STOCK
from kortbord.bots.search import LET_GO
from kortbord.core.cards import JOKER
from kortbord.core.moves import Move
from kortbord.games.rummy.moves import Add, Call, Discard, NewMeld, Swap, Take
from kortbord.games.rummy.pieces import is_joker
from kortbord.games.rummy.scoring import card_points
from kortbord.games.rummy.view import RummyView

_MOST_LAYS: Final = 16
"""A large hand with jokers has hundreds, nearly all of which waste a joker."""
_CALL_WORTH: Final = 8.0
"""What a call gains, beyond its cards, by costing no turn."""
_SURE: Final = 1000.0


@final
class Rated:
    """`rating` is in points, and means something only beside those of the same decision."""

    def __init__(self, move: Move, rating: float) -> None:
        self.move: Final = move
        self.rating: Final = rating


def best_first(moves: list[Rated]) -> list[Rated]:
    return sorted(moves, key=lambda rated: -rated.rating)


@final
class Adviser:
    def __init__(
        self, view: RummyView, dice: Dice, weights: dict[str, Weights], networks: dict[str, Network]
    ) -> None:
        assert view.seat is not None
        self.view: Final = view
        self.seat: Final = view.seat
        self.sampler: Final = Sampler(view, dice, [row[0] for row in weights["likelihood"]])
        self.position: Final = self.sampler.position
        self.policy: Final = Policy(self.position.rules, weights, networks)
        self.weights: Final = weights
        self.has_networks: Final = len(networks) > 0
        self._trial: Final = Position(self.position.rules)

    def after(self, move: Move) -> Position:
        """The imagined position once the move is made. It lasts until the next call."""
        self._trial.become(self.position)
        if move is LET_GO:
            make_calls(self._trial, self.seat)
        else:
            enact(self.policy.holding.laying, self._trial, self.seat, move)
        return self._trial

    def candidates(self) -> list[Rated]:
        """The moves that are not plainly worse than another, best first.

        While a duty is open there is only one, so that a take leads to the moves that rated it.
        """
        if self.view.phase == "draw":
            return self.openings()
        return self._plays() if self.view.duty is None else self._plays()[:1]

    def _plays(self) -> list[Rated]:
        swaps = [Rated(move, 0.0) for move in self.view.legal_moves if isinstance(move, Swap)]
        if swaps:
            return swaps[:1]
        holding = self.policy.holding
        holding.consider(self.position)
        holding.laying.begin(self.position, 0)
        as_it_is = holding.weigh(holding.facts_now(self.position))
        discards = self.discards()
        shift = as_it_is - discards[0].rating if discards else 0.0
        return best_first(self._lays() + [Rated(d.move, d.rating + shift) for d in discards])

    def openings(self) -> list[Rated]:
        """The ways to begin a turn, or to call. LET_GO is among them if the turn is another's."""
        view, taking, trial = self.view, self.policy.taking, self._trial
        calls = [move for move in view.legal_moves if move.is_call]
        if calls and trial.rules.calls_card:
            return [Rated(calls[0], _SURE)]
        trial.become(self.position)
        trial.turn = self.seat
        taking.consider(trial)
        is_on_turn = view.turn == self.seat
        first = view.legal_moves[0] if is_on_turn else LET_GO
        found = {0: Rated(first, taking.rate(trial, STOCK) - (0.0 if is_on_turn else _CALL_WORTH))}
        for move in view.legal_moves[::-1]:
            if isinstance(move, Take | Call):
                is_call = isinstance(move, Call)
                rating = taking.weigh(taking.facts_of(trial, move.count, is_call))
                if move.count not in found or rating > found[move.count].rating:
                    found[move.count] = Rated(move, rating)
        return best_first([rated for rated in found.values() if rated.rating > IMPOSSIBLE])

    def discards(self) -> list[Rated]:
        discarding = self.policy.discarding
        discarding.consider(self.position)
        return best_first(
            [
                Rated(move, -_SURE if move.card == JOKER else self._rate_discard(move.card))
                for move in self.view.legal_moves
                if isinstance(move, Discard)
            ]
        )

    def lays_by_points(self) -> list[Rated]:
        """Melds and adds, by the points that the turn can then bring."""
        holding = self.policy.holding
        holding.consider(self.position)
        found: list[Rated] = []
        for move in self._likely_lays():
            rating = holding.rate(self.after(move), EVERYTHING)
            points = float(holding.laying.score) + (_SURE if holding.laying.goes_out() else 0.0)
            found.append(Rated(move, points + rating / 10))
        return best_first(found)

    def leads_out(self, move: Move) -> bool:
        """Whether the seat can go out this turn after this meld or add."""
        holding = self.policy.holding
        holding.laying.begin(self.after(move), 0)
        holding.laying.follow(EVERYTHING)
        return holding.laying.goes_out()

    def _rate_discard(self, card: int) -> float:
        return self.policy.discarding.rate(self.position, 1 << card)

    def _lays(self) -> list[Rated]:
        """Melds and adds, each by the best way to go on. Of those that end alike, one is kept."""
        holding = self.policy.holding
        found: dict[tuple[int, ...], Rated] = {}
        for move in self._likely_lays():
            position = self.after(move)
            rating = holding.rate(position, holding.best_of(position, holding.options(position)))
            found.setdefault(_ending(holding.laying), Rated(move, rating))
        return list(found.values())

    def _likely_lays(self) -> list[Move]:
        rules = self.view.rules
        lays = [
            Rated(
                move,
                sum([-50 if is_joker(card) else card_points(rules, card) for card in move.pieces]),
            )
            for move in self.view.legal_moves
            if isinstance(move, Add | NewMeld)
        ]
        return [rated.move for rated in best_first(lays)[:_MOST_LAYS]]


def _ending(laying: Laying) -> tuple[int, ...]:
    hand, table = laying.hand, laying.table
    return (hand.cards, hand.size, laying.score, table.wants, table.wins)
