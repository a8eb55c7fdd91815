"""The Five Hundred yardstick: a club player for the four-handed game.

It counts its tricks and bids for the best expected score, buries to make voids, draws trumps,
remembers cards and voids, and leaves partner's winners alone. It defends misère but never bids it.
"""

from __future__ import annotations

from math import prod
from statistics import NormalDist
from typing import Any

RANKS = "456789TJQKA"
SUITS = "SCDH"
STRAINS = [*SUITS, "NT"]
JOKER = "X"
PACK = [r + s for r in RANKS for s in SUITS if r + s not in ("4S", "4C")] + [JOKER]
SAME_COLOUR = dict(zip("SCDH", "CSHD", strict=True))

# Tricks for the side, given an average kitty and partner, per feature of the hand and auction.
SUIT_TRICKS = {
    "base": 2.9, "trump": 0.55, "joker": 0.9, "right": 0.6, "left": 0.4, "top": 0.2, "ace": 0.55,
    "king": 0.2, "support": 1.4, "partner": 0.5, "passed": -0.3, "against": -0.9, "rival": -0.3,
}  # fmt: skip
NO_TRUMP_TRICKS = {
    "base": 2.7, "joker": 1.6, "ace": 0.9, "king": 0.5, "queen": 0.2, "open": -0.2,
    "support": 1.5, "partner": 0.8, "passed": -0.3, "against": -1.0, "rival": -0.4,
}  # fmt: skip
SPREAD = 1.3  # standard deviation of the tricks taken around that count
RIVALS_EDGE = 0.4  # share of a contract's value that its bidders can expect to net
TRUMP_COST = 0.5  # tricks that a small trump is worth if kept
WINNER_COST = 0.7  # tricks that a side suit's top card is worth if kept


def suit_of(card: str, trumps: str) -> str:
    """The suit a card follows. Without trumps, `trumps` is "NT" and the joker is its only card."""
    if card == JOKER or card == "J" + SAME_COLOUR.get(trumps, ""):
        return trumps
    return card[1]


def height(card: str, trumps: str) -> int:
    """A card's rank, with every trump above every other card."""
    if card == JOKER:
        return 40
    if suit_of(card, trumps) != trumps:
        return RANKS.index(card[0])
    return 38 + (card[1] == trumps) if card[0] == "J" else 20 + RANKS.index(card[0])


def split_bid(bid: str) -> tuple[int, str]:
    level = bid.rstrip("SCDHNT")
    return int(level), bid[len(level) :]


def bid_value(bid: str) -> int:
    if "misere" in bid:
        return 250 if bid == "misere" else 500
    level, strain = split_bid(bid)
    return 40 + 20 * STRAINS.index(strain) + 100 * (level - 6)


def features(
    hand: list[str], strain: str, seat: int, calls: list[tuple[int, str]]
) -> dict[str, int]:
    """What a bidder counts. `calls` holds the auction so far, as a seat and a bid or "pass"."""
    side = [card for card in hand if suit_of(card, strain) != strain]
    lengths = {suit: sum(card[1] == suit for card in side) for suit in SUITS}
    bids = [(by, split_bid(bid)[1]) for by, bid in calls if bid[0].isdigit()]
    partners = [named for by, named in bids if by == (seat + 2) % 4]
    rivals = [named for by, named in bids if (by - seat) % 2]
    is_partners_suit = next((by for by, named in bids if named == strain), seat) == (seat + 2) % 4
    return {
        "base": 1,
        "trump": len(hand) - len(side),
        "joker": JOKER in hand,
        "right": "J" + strain in hand,
        "left": "J" + SAME_COLOUR.get(strain, "") in hand,
        "top": ("A" + strain in hand) + ("K" + strain in hand),
        "ace": sum(card[0] == "A" for card in side),
        "king": sum(card[0] == "K" and lengths[card[1]] > 1 for card in side),
        "queen": sum(card[0] == "Q" and lengths[card[1]] > 2 for card in side),
        "open": sum("A" + suit not in hand and "K" + suit not in hand for suit in SUITS),
        "support": is_partners_suit,
        "partner": bool(partners) and not is_partners_suit,
        "passed": not partners and ((seat + 2) % 4, "pass") in calls,
        "against": strain in rivals,
        "rival": bool(rivals),
    }


def choose_bid(view: dict[str, Any], moves: list[str]) -> str:
    seat = view["seat"]
    calls = [(entry["seat"], entry["move"].split()[-1]) for entry in view["log"]]
    tricks = {}
    for strain in STRAINS:
        counts = features(view["hand"], strain, seat, calls)
        weights = NO_TRUMP_TRICKS if strain == "NT" else SUIT_TRICKS
        tricks[strain] = sum(weight * counts[name] for name, weight in weights.items())

    def worth(bid: str) -> float:
        level, strain = split_bid(bid)
        makes = 1 - NormalDist(tricks[strain], SPREAD).cdf(level - 0.5)
        return bid_value(bid) * (2 * makes - 1) - 10 * (10 - tricks[strain])

    by, standing = next((call for call in reversed(calls) if call[1] != "pass"), (seat, ""))
    if not standing:
        passing = -20.0
    elif (by - seat) % 2 or "misere" in standing:
        passing = 30 - RIVALS_EDGE * bid_value(standing)
    else:
        passing = max(worth(standing), 0) + 10
    bids = [move.split()[1] for move in moves if move != "pass" and "misere" not in move]
    best = max(bids, key=worth, default="")
    return f"bid {best}" if best and worth(best) > passing else "pass"


def choose_bury(hand: list[str], trumps: str, moves: list[str]) -> str:
    def worth(move: str) -> tuple[float, list[str]]:
        buried = sorted(move.split()[1:])
        kept = [card for card in hand if card not in buried]
        total = 3.0 * sum(suit_of(card, trumps) == trumps for card in kept)
        total += 0.005 * sum(height(card, trumps) for card in kept)
        for suit in SUITS.replace(trumps, ""):
            ranks = {card[0] for card in kept if suit_of(card, trumps) == suit}
            ace, king, queen = ("A" in ranks), ("K" in ranks), ("Q" in ranks)
            total += 1.5 * ace + king * (1.0 if ace else 0.6 if len(ranks) > 1 else 0.35)
            total += queen * (0.1 + 0.3 * ace + 0.4 * king) + 0.03 * len(ranks) ** 2
            total += 0.3 * (not ranks and trumps != "NT")
        return total, buried

    return max(moves, key=worth)


class Position:
    """What one seat knows during the play, and what it makes of it."""

    def __init__(self, view: dict[str, Any]) -> None:
        self.seat: int = view["seat"]
        self.hand: list[str] = sorted(view["hand"])
        self.contractor: int | None = view["contractor"]
        self.open_hand: list[str] | None = view["open_hand"]
        self.trumps = trumps_of(view["contract"])
        self.is_misere = "misere" in (view["contract"] or "")
        self.voids: list[set[str]] = [set() for _ in range(4)]
        self.trick: list[tuple[int, str]] = []
        self.led = ""
        seen = set(self.hand)
        for entry in view["log"]:
            verb, *texts = entry["move"].split()
            if verb == "bury":
                seen.update(texts)
            elif verb == "play":
                card, _, named = texts[0].partition("=")
                seen.add(card)
                self.note_play(entry["seat"], card, named)
        self.unseen = [card for card in PACK if card not in seen]
        self.partner = (self.seat + 2) % 4
        self.rivals = [(self.seat + 1) % 4, (self.seat + 3) % 4]

    def note_play(self, seat: int, card: str, named: str) -> None:
        if not self.trick:
            self.led = named or self.suit(card)
        elif self.suit(card) != self.led:
            self.voids[seat].add(self.led)
        self.trick.append((seat, card))
        if len(self.trick) == (3 if self.is_misere else 4):
            self.trick = []

    def suit(self, card: str) -> str:
        return suit_of(card, self.trumps)

    def height(self, card: str) -> int:
        return height(card, self.trumps)

    def power(self, card: str, led: str) -> int:
        return self.height(card) if self.suit(card) in (led, self.trumps) else -1

    def within(self, suit: str, cards: list[str]) -> list[str]:
        return [card for card in cards if self.suit(card) == suit]

    def above(self, card: str) -> int:
        """How many unseen cards outrank this one in its suit."""
        others = self.within(self.suit(card), self.unseen)
        return sum(self.height(other) > self.height(card) for other in others)

    def share(self, seat: int, suit: str) -> float:
        """The chance that a given unseen card of the suit lies with this seat."""
        room = {
            other: len(self.hand) * (2 if other == self.contractor and suit == self.trumps else 1)
            for other in range(4)
            if other != self.seat and suit not in self.voids[other]
        }
        kitty = 0 if self.seat == self.contractor or suit == self.trumps else 3
        return room[seat] / (sum(room.values()) + kitty) if seat in room else 0.0

    def can_beat(self, seat: int, power: int, led: str) -> float:
        """The chance that a seat yet to play can beat a card of this power."""

        def lacks(suit: str, floor: int) -> float:
            count = sum(self.height(card) > floor for card in self.within(suit, self.unseen))
            return (1 - self.share(seat, suit)) ** count

        ruffs = lacks(led, -1) * (1 - lacks(self.trumps, power)) if led != self.trumps else 0
        return min(1, 1 - lacks(led, power) + ruffs)

    def wins(self, card: str) -> float:
        """The chance that this side takes the trick if the card is played now."""
        led = self.led if self.trick else self.suit(card)
        trick = [*self.trick, (self.seat, card)]
        power, winner = max((self.power(played, led), seat) for seat, played in trick)
        later = [(self.seat + step) % 4 for step in range(1, 5 - len(trick))]
        stands = prod(1 - self.can_beat(seat, power, led) for seat in later if seat in self.rivals)
        holds = 0.0 if winner in self.rivals else stands
        if self.partner not in later:
            return holds
        rescue = self.can_beat(self.partner, power, led) * (0.5 + 0.5 * stands)
        return holds + (1 - holds) * rescue

    def cost(self, card: str) -> float:
        """Roughly the tricks given up by parting with the card."""
        suit, above = self.suit(card), self.above(card)
        length = len(self.within(suit, self.hand))
        if suit == self.trumps:
            return TRUMP_COST + (0.95 - TRUMP_COST) * 0.6**above + 0.001 * self.height(card)
        cost = WINNER_COST * 0.4**above if above < length else 0.0
        is_guard = any(
            0 < self.above(own) == length - 1 < 3 for own in self.within(suit, self.hand)
        )
        return cost + 0.1 * is_guard + 0.004 * self.height(card)

    def follow(self, cards: list[str]) -> str:
        return max(cards, key=lambda card: self.wins(card) - self.cost(card))

    def lead(self, cards: list[str]) -> str:
        trumps = sorted(self.within(self.trumps, cards), key=self.height)
        side = [card for card in cards if card not in trumps]
        out = len(self.within(self.trumps, self.unseen))
        rivals_hold = out and any(self.trumps not in self.voids[seat] for seat in self.rivals)
        if trumps and (not side or (rivals_hold and self.contractor not in self.rivals)):
            if not self.above(trumps[-1]) or self.partner == self.contractor:
                return trumps[-1]
            if not side or (len(trumps) > 1 and out > 1):
                is_sequence = len(trumps) > 1 and self.above(trumps[-2]) == self.above(trumps[-1])
                return trumps[-1] if is_sequence else trumps[0]
        if len(side) == 1 and trumps and not rivals_hold and self.above(side[0]):
            return trumps[-1]  # run the trumps first: the others may throw the wrong card
        return max(side, key=self.lead_worth)

    def lead_worth(self, card: str) -> float:
        if not self.above(card):
            return self.wins(card)
        suit = self.within(self.suit(card), self.hand)
        is_sequence = sum(self.above(own) == self.above(card) for own in suit) > 1
        return self.wins(card) - self.cost(card) * (not is_sequence) + 0.03 * len(suit) - 0.2

    def against_misere(self, cards: list[str]) -> str:
        """Stay under the contractor while that can matter, and otherwise shed the highest card."""
        assert self.contractor is not None
        if not self.trick:
            return min(cards, key=self.escapes)
        powers = {seat: self.power(card, self.led) for seat, card in self.trick}
        if self.contractor in powers:
            bar = powers[self.contractor] if powers[self.contractor] == max(powers.values()) else 99
        elif self.led in self.voids[self.contractor]:
            bar = 99
        else:
            bar = max(powers.values())
        under = [card for card in cards if self.power(card, self.led) < bar]
        if under or self.contractor in powers:
            return max(under or cards, key=self.height)
        return min(cards, key=self.height)

    def escapes(self, card: str) -> tuple[float, int]:
        """How easily a misère contractor gets under this lead."""
        assert self.contractor is not None
        theirs = self.within(self.suit(card), self.open_hand or self.unseen)
        if not theirs or card == JOKER or self.suit(card) in self.voids[self.contractor]:
            return 2, self.height(card)
        lower = sum(self.height(other) < self.height(card) for other in theirs)
        return bool(lower) if self.open_hand else lower / len(theirs), self.height(card)


def trumps_of(contract: str | None) -> str:
    return split_bid(contract)[1] if contract and contract[0].isdigit() else "NT"


def choose(view: dict[str, Any], rules: Any) -> str:
    """One of the view's legal moves."""
    moves: list[str] = sorted(view["legal_moves"])
    if "pass" in moves:
        return choose_bid(view, moves)
    if moves[0].startswith("bury"):
        return choose_bury(view["hand"], trumps_of(view["contract"]), moves)
    position = Position(view)
    # A led joker is listed once for each suit it may name: the longest suit in hand prevails.
    moves.sort(key=lambda move: len(position.within(move[-1], position.hand)))
    plays = {move[5:].partition("=")[0]: move for move in moves if move.startswith("play")}
    cards = sorted(plays)
    if position.is_misere and position.seat != position.contractor:
        return plays[position.against_misere(cards)]
    return plays[position.follow(cards) if position.trick else position.lead(cards)]
