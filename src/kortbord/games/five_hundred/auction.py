"""The auction: which bids may be made, and when it ends."""

from functools import cache
from typing import Final, final

from kortbord.core.errors import IllegalMove
from kortbord.core.moves import Move
from kortbord.core.names import suit_text
from kortbord.core.state import NO_SEAT
from kortbord.core.text import Text
from kortbord.games.five_hundred.moves import (
    DOUBLE_MISERE,
    MISERE,
    OPEN_MISERE,
    PASS,
    TRICK_BIDS,
    Bid,
)
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import NO_SUIT

_MISERE_NAMES: Final = {
    MISERE.name: (Text("misère"), Text("nullo")),
    OPEN_MISERE.name: (Text("open misère"), Text("open nullo")),
    DOUBLE_MISERE.name: (Text("double misère"), Text("double nullo")),
}


def bid_text(rules: FiveHundredRules, bid: Bid) -> Text:
    """A bid as a sentence names it: "7 hearts"."""
    if bid.is_misere:
        misere, nullo = _MISERE_NAMES[bid.name]
        return nullo if rules.says_nullo else misere
    if bid.trumps == NO_SUIT:
        return Text("{tricks} no trumps", tricks=bid.tricks)
    return Text("{tricks} {suit}", tricks=bid.tricks, suit=suit_text(bid.trumps))


def ladder(rules: FiveHundredRules, players: int = 4) -> list[Bid]:
    """Every bid that the rules know, from the lowest. The list is shared; do not change it."""
    if rules.misere == "off":
        return TRICK_BIDS
    return _ladder(rules.misere_rank, rules.open_misere, rules.double_misere and players == 4)


@cache
def _ladder(misere_rank: str, has_open_misere: bool, has_double_misere: bool) -> list[Bid]:
    bids: list[Bid] = []
    for bid in TRICK_BIDS:
        if misere_rank == "below_" + bid.name:
            bids.append(MISERE)
        if has_open_misere and bid.name == "10H":
            bids.append(OPEN_MISERE)
        if has_double_misere and bid.name == "10NT":
            bids.append(DOUBLE_MISERE)
        bids.append(bid)
    return bids


def rung_of(rules: FiveHundredRules, bids: list[Bid], bid: Bid) -> int:
    """A bid's place on a ladder, or IllegalMove if the ladder has no such bid."""
    for rung, known in enumerate(bids):
        if known.name == bid.name:
            return rung
    if not bid.is_misere:
        raise IllegalMove("bid_out_of_range", Text("A bid is for six to ten tricks."))
    name = bid_text(rules, bid)
    if bid in ladder(rules):
        raise IllegalMove("no_misere", Text("{bid} is bid only when four play.", bid=name))
    raise IllegalMove("no_misere", Text("These rules have no {bid}.", bid=name))


@final
class Auction:
    def __init__(self, rules: FiveHundredRules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.bids = ladder(rules, players)
        self.has_inkles: bool = rules.inkles
        self.rung = -1  # where the standing bid is on the ladder
        self.bidder = NO_SEAT
        self.misere_bidder = NO_SEAT
        self.done = 0  # a bit for each seat whose pass still counts, or that has had its one say

    def copy(self) -> "Auction":
        twin = Auction(self.rules, self.players)
        twin.rung = self.rung
        twin.bidder = self.bidder
        twin.misere_bidder = self.misere_bidder
        twin.done = self.done
        return twin

    def standing(self) -> Bid | None:
        return self.bids[self.rung] if self.rung >= 0 else None

    def contract(self) -> Bid | None:
        """What would be played if the auction ended now. An inkle never is."""
        standing = self.standing()
        return None if standing is None or self.rules.is_inkle(standing) else standing

    def is_finished(self) -> bool:
        silent = self.done if self.bidder == NO_SEAT else self.done | 1 << self.bidder
        return silent == (1 << self.players) - 1

    def next_speaker(self, seat: int) -> int:
        seat = (seat + 1) % self.players
        return self.next_speaker(seat) if self.done >> seat & 1 else seat

    def legal_moves(self, seat: int) -> list[Move]:
        moves: list[Move] = [PASS]
        for rung in range(self.rung + 1, len(self.bids)):
            if self.is_open_to(seat, self.bids[rung]):
                moves.append(self.bids[rung])
        return moves

    def is_open_to(self, seat: int, bid: Bid) -> bool:
        """Whether the seat may now make a bid that is high enough."""
        if bid is MISERE:
            standing = self.standing()
            return self.rules.misere == "any_time" or (
                standing is not None and standing.tricks == 7
            )
        if bid is DOUBLE_MISERE:
            return self.misere_bidder == (seat + 2) % 4
        return not (self.has_inkles and bid.tricks == 6 and self.done.bit_count() >= 2)

    def pass_(self, seat: int) -> None:
        self.done |= 1 << seat

    def bid(self, seat: int, bid: Bid) -> None:
        rung = rung_of(self.rules, self.bids, bid)
        if rung <= self.rung:
            name, standing = bid_text(self.rules, bid), bid_text(self.rules, self.bids[self.rung])
            raise IllegalMove(
                "bid_too_low", Text("{bid} does not beat {standing}.", bid=name, standing=standing)
            )
        if not self.is_open_to(seat, bid):
            raise self._why_closed(bid)
        self.rung = rung
        self.bidder = seat
        if bid is MISERE:
            self.misere_bidder = seat
        if self.rules.rebid_after_pass:
            self.done = 0
        elif self.rules.auction == "once":
            self.done |= 1 << seat

    def _why_closed(self, bid: Bid) -> IllegalMove:
        name = bid_text(self.rules, bid)
        if bid is MISERE:
            why = Text("{bid} can be bid only over a bid of seven.", bid=name)
            return IllegalMove("misere_needs_seven", why)
        if bid is DOUBLE_MISERE:
            misere = bid_text(self.rules, MISERE)
            why = Text("{bid} only answers your partner's {misere}.", bid=name, misere=misere)
            return IllegalMove("double_needs_misere", why)
        why = Text("A six is an inkle, which only the first two to speak may bid.")
        return IllegalMove("inkle_too_late", why)
