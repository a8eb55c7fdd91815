"""The auction: which bids may be made, and when it ends."""

from functools import cache
from typing import final

from kortbord.core.errors import IllegalMove
from kortbord.core.moves import Move
from kortbord.core.names import suit_text
from kortbord.core.state import NO_SEAT
from kortbord.core.text import Text
from kortbord.games.five_hundred.moves import MISERE, OPEN_MISERE, PASS, TRICK_BIDS, Bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import NO_SUIT


def bid_text(bid: Bid) -> Text:
    """A bid as a sentence names it: "7 hearts"."""
    if bid.is_misere:
        return Text("open misère") if bid is OPEN_MISERE else Text("misère")
    if bid.trumps == NO_SUIT:
        return Text("{tricks} no trumps", tricks=bid.tricks)
    return Text("{tricks} {suit}", tricks=bid.tricks, suit=suit_text(bid.trumps))


def ladder(rules: FiveHundredRules) -> list[Bid]:
    """Every bid that the rules know, from the lowest. The list is shared; do not change it."""
    return _ladder(rules.misere != "off", rules.misere_rank, rules.open_misere)


@cache
def _ladder(has_misere: bool, misere_rank: str, has_open_misere: bool) -> list[Bid]:
    bids: list[Bid] = []
    for bid in TRICK_BIDS:
        if has_misere and misere_rank == "below_" + bid.name:
            bids.append(MISERE)
        if has_misere and has_open_misere and bid.name == "10H":
            bids.append(OPEN_MISERE)
        bids.append(bid)
    return bids


def rung_of(bids: list[Bid], bid: Bid) -> int:
    """A bid's place on a ladder, or IllegalMove if the ladder has no such bid."""
    for rung, known in enumerate(bids):
        if known.name == bid.name:
            return rung
    if bid.is_misere:
        raise IllegalMove("no_misere", Text("These rules have no {bid}.", bid=bid_text(bid)))
    raise IllegalMove("bid_out_of_range", Text("A bid is for six to ten tricks."))


@final
class Auction:
    def __init__(self, rules: FiveHundredRules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.bids = ladder(rules)
        self.rung = -1  # where the standing bid is on the ladder
        self.bidder = NO_SEAT
        self.passed = 0  # a bit for each seat whose pass still counts

    def copy(self) -> "Auction":
        twin = Auction(self.rules, self.players)
        twin.rung = self.rung
        twin.bidder = self.bidder
        twin.passed = self.passed
        return twin

    def standing(self) -> Bid | None:
        return self.bids[self.rung] if self.rung >= 0 else None

    def is_finished(self) -> bool:
        silent = self.passed if self.bidder == NO_SEAT else self.passed | 1 << self.bidder
        return silent == (1 << self.players) - 1

    def next_speaker(self, seat: int) -> int:
        seat = (seat + 1) % self.players
        return self.next_speaker(seat) if self.passed >> seat & 1 else seat

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = [PASS]
        for rung in range(self.rung + 1, len(self.bids)):
            bid = self.bids[rung]
            if bid is not MISERE or self._is_time_for_misere():
                moves.append(bid)
        return moves

    def _is_time_for_misere(self) -> bool:
        standing = self.standing()
        return self.rules.misere == "any_time" or (standing is not None and standing.tricks == 7)

    def pass_(self, seat: int) -> None:
        self.passed |= 1 << seat

    def bid(self, seat: int, bid: Bid) -> None:
        rung = rung_of(self.bids, bid)
        if rung <= self.rung:
            raise IllegalMove(
                "bid_too_low",
                Text(
                    "{bid} does not beat {standing}.",
                    bid=bid_text(bid),
                    standing=bid_text(self.bids[self.rung]),
                ),
            )
        if bid is MISERE and not self._is_time_for_misere():
            raise IllegalMove(
                "misere_needs_seven", Text("Misère can be bid only over a bid of seven.")
            )
        self.rung = rung
        self.bidder = seat
        if self.rules.rebid_after_pass:
            self.passed = 0
