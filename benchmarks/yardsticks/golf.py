"""The Golf yardstick: a club player for golf-4, golf-6, golf-9 and Cambio.

It counts the unseen cards, makes the move that most lowers its expected score, minds what it hands
the next player, and ends the hole or knocks when ahead. The only matches it plays for are columns.
"""

from __future__ import annotations

from collections import Counter
from statistics import fmean
from typing import Any

RANKS = "A23456789TJQK"
JOKER = "X"

FAIR_CARD = 3.0  # a card above this is likely to be replaced if there is time
REPAIR = 0.08  # chance per remaining turn of replacing such a card
MATCH_CHANCE = 1.0  # chances per turn at the card that completes a column
TURNS_PER_CARD = 1.3  # turns the hole should last for each face-down card of the fastest seat
REVEAL = 0.5  # points that learning one's own card is worth
CAUTION = 0.7  # weight of the next player's gain against one's own
LAST_TURN = 2.0  # points a rival gains from one more turn
END_LEAD = 0.0  # the lead at which ending the hole is as good as playing on
END_WEIGHT = 0.3  # points that ending it is worth for each further point of lead
KNOCK_LEAD = 5.0  # the lead to knock with, after the rivals' last turn
CHOSEN_CARD = 3.5  # the likely value of an unseen card that its owner chose to keep

Layout = list[str | None]


def kind(card: str) -> str:
    """All that matters about a card: its rank, and a king's colour."""
    return card[0] if card[0] != "K" else "KH" if card[1] in "HD" else "KS"


def packs_for(rules: Any, players: int) -> int:
    if rules.packs:
        return int(rules.packs)
    if rules.cards == 4:
        return 1 + (players >= 9)
    return 1 + (players >= 5) + (players >= 9) if rules.cards == 6 else 2 + (players >= 7)


def card_values(rules: Any) -> dict[str, int]:
    two = rules.two_value or (2 if rules.jokers or rules.cards == 4 else -2)
    return {rank: pips for pips, rank in enumerate(RANKS[:10], 1)} | {
        "2": two,
        "J": rules.jack_value,
        "Q": rules.queen_value,
        "KH": rules.red_king_value,
        "KS": rules.black_king_value,
        JOKER: rules.joker_value,
    }


class Position:
    """What one seat knows, and what it makes of it."""

    def __init__(self, view: dict[str, Any], rules: Any) -> None:
        self.rules = rules
        self.seat: int = view["seat"]
        self.known: list[Layout] = [[card and kind(card) for card in row] for row in view["known"]]
        self.mine = self.known[self.seat]
        self.rivals = [seat for seat in range(len(self.known)) if seat != self.seat]
        self.left = (self.seat + 1) % len(self.known)
        self.values = card_values(rules)
        width = 3 if rules.cards == 9 else rules.cards // 2
        step = width if rules.matches in ("columns", "lines") else rules.cards
        self.columns = [range(top, rules.cards, step) for top in range(step)]
        self.mates = {i: [j for j in column if j != i] for column in self.columns for i in column}
        self.count_unseen(view)
        self.guesses = self.guess(view["log"])
        if rules.cards == 4:
            self.is_last_turn = any(entry["move"] == "knock" for entry in view["log"])
            self.turns = 0.0 if self.is_last_turn else 2.0
        else:
            self.is_last_turn = any(None not in self.known[seat] for seat in self.rivals)
            self.turns = TURNS_PER_CARD * min(layout.count(None) for layout in self.known)
        self.costs: dict[tuple[float, tuple[str | None, ...]], float] = {}

    def count_unseen(self, view: dict[str, Any]) -> None:
        pack = [kind(rank + suit) for rank in RANKS for suit in "SHDC"] + [
            JOKER
        ] * self.rules.jokers
        unseen = Counter(pack * packs_for(self.rules, len(self.known)))
        seen = [*view["pile"], view["drawn"], *(card for row in view["known"] for card in row)]
        unseen = unseen - Counter(kind(card) for card in seen if card) or unseen
        pool = unseen.total()
        self.odds = {card: count / pool for card, count in unseen.items()}
        self.rank_odds = dict.fromkeys(RANKS + JOKER, 0.0)
        for card, odds in self.odds.items():
            self.rank_odds[card[0]] += odds
        self.mean = sum(self.values[card] * odds for card, odds in self.odds.items())

    def guess(self, log: list[dict[str, Any]]) -> list[list[float]]:
        """Each slot's likely value. In the four-card game, cards that a rival keeps are low."""
        guesses = [[self.mean] * len(layout) for layout in self.known]
        for entry in log if self.rules.cards == 4 else []:
            (verb, *where), own = entry["move"].split(), guesses[entry["seat"]]
            if verb in ("swap", "discard") and entry["seat"] != self.seat:
                for slot in (2, 3):
                    own[slot] += 0.3 * (CHOSEN_CARD - own[slot])
            if verb == "swap":
                own[int(where[0])] = CHOSEN_CARD
            elif verb == "trade":
                slot, (seat, other) = int(where[0]), place(where[1])
                own[slot], guesses[seat][other] = guesses[seat][other], self.mean + 3
        return [
            [self.values[card] if card else guess for card, guess in zip(layout, row, strict=True)]
            for layout, row in zip(self.known, guesses, strict=True)
        ]

    def column_cost(self, cards: tuple[str | None, ...], turns: float) -> float:
        """A column's expected final score, with this many turns left to improve it."""
        if (turns, cards) not in self.costs:
            repaired = 1 - (1 - REPAIR) ** turns
            values = [self.values[card] if card else self.mean for card in cards]
            cost = sum(value - repaired * max(0, value - FAIR_CARD) for value in values)
            ranks = [card[0] for card in cards if card]
            saving = 0.0
            for rank in ranks if len(cards) > 1 else []:
                odds, missing = self.rank_odds[rank], len(cards) - ranks.count(rank)
                tries = MATCH_CHANCE * turns + (len(ranks) + missing == len(cards))
                if not missing:
                    cost = saving = 0.0
                    break
                saving = max(saving, cost * (1 - (1 - odds) ** tries) ** missing / max(1, missing))
            self.costs[turns, cards] = cost - saving
        return self.costs[turns, cards]

    def cost(self, layout: Layout, turns: float) -> float:
        columns = [tuple(layout[slot] for slot in column) for column in self.columns]
        return sum(self.column_cost(column, turns) for column in columns)

    def gain(self, layout: Layout, slot: int, card: str, turns: float) -> float:
        """How far putting the card in the slot lowers a layout's expected score."""
        rest = [layout[other] for other in self.mates[slot]]
        before = self.column_cost((layout[slot], *rest), turns)
        return before - self.column_cost((card, *rest), turns)

    def count_gifts(self) -> None:
        """Price each discard by how much better than a draw it is for the next player."""
        theirs = self.known[self.left]
        best = {
            card: max(0, *(self.gain(theirs, i, card, self.turns) for i in range(len(theirs))))
            for card in self.values
        }
        drawing = sum(best[card] * odds for card, odds in self.odds.items())
        weight = 0 if self.is_last_turn else CAUTION / len(self.rivals)
        self.gifts: dict[str | None, float] = {c: weight * max(0, best[c] - drawing) for c in best}
        self.gifts[None] = sum(self.gifts[card] * odds for card, odds in self.odds.items())

    def swap_worth(self, slot: int, card: str) -> float:
        old = self.mine[slot]
        worth = self.gain(self.mine, slot, card, self.turns) - self.gifts[old]
        if old or self.is_last_turn:
            return worth
        if self.rules.cards == 4 or self.mine.count(None) > 1:
            return worth + REVEAL
        final = self.cost([*self.mine[:slot], card, *self.mine[slot + 1 :]], 0)
        theirs = fmean(self.cost(self.known[seat], 0) for seat in self.rivals)
        lead = theirs - final - (LAST_TURN if self.rules.last_lap else 0)
        return self.gain(self.mine, slot, card, 0) + END_WEIGHT * (lead - END_LEAD)

    def discard_worth(self, card: str) -> float:
        power = 0.0
        if self.rules.powers != "off":
            if card in ("7", "8") and None in self.mine and not self.is_last_turn:
                power = REVEAL
            elif card in ("J", "Q") or (card == "KS" and self.rules.powers == "cambio"):
                lowest = min(min(self.guesses[seat]) for seat in self.rivals)
                edge = max(0, max(self.guesses[self.seat]) - lowest)
                power = 0 if self.is_last_turn else edge * (1 + 1 / len(self.rivals))
        return power - self.gifts[card]

    def best_swap(self, card: str) -> tuple[float, int]:
        return max((self.swap_worth(slot, card), slot) for slot in range(len(self.mine)))

    def should_take(self, top: str) -> bool:
        drawing = sum(
            odds * max(self.best_swap(card)[0], self.discard_worth(card))
            for card, odds in self.odds.items()
        )
        return self.best_swap(top)[0] > drawing

    def should_knock(self, turns_played: int) -> bool:
        """Knock with a lead, or at last with any hand, so that a level game cannot drag on."""
        theirs = fmean(sum(self.guesses[seat]) for seat in self.rivals)
        mine = sum(self.values[card] if card else self.mean for card in self.mine)
        return theirs - LAST_TURN - mine >= KNOCK_LEAD - max(0, turns_played - 6)

    def power_worth(self, move: str) -> float:
        verb, *where = move.split()
        if verb == "skip":
            return 0.0
        seat, slot = place(where[-1])
        if verb == "trade":
            return self.guesses[self.seat][int(where[0])] - self.guesses[seat][slot]
        return 0.1 if self.known[seat][slot] else 100 - self.guesses[seat][slot]


def place(text: str) -> tuple[int, int]:
    seat, slot = text.split(".")
    return int(seat), int(slot)


def choose(view: dict[str, Any], rules: Any) -> str:
    """One of the view's legal moves."""
    moves: list[str] = sorted(view["legal_moves"])
    if moves[0].startswith("flip"):
        return moves[0]  # along the top row, so that each column shows a card to match
    position = Position(view, rules)
    if "skip" in moves:
        return max(moves, key=position.power_worth)
    position.count_gifts()
    if "draw" in moves:
        turns = sum(
            e["seat"] == view["seat"] and e["move"] in ("draw", "take") for e in view["log"]
        )
        if "knock" in moves and position.should_knock(turns):
            return "knock"
        takes = "take" in moves and position.should_take(kind(view["pile"][-1]))
        return "take" if takes else "draw"
    card = kind(view["drawn"])
    worth, slot = position.best_swap(card)
    return (
        "discard" if "discard" in moves and position.discard_worth(card) > worth else f"swap {slot}"
    )
