"""The rummy yardstick: a club player for Femhundra, Danish 500 and 500 Rum.

It lays all it can, calls and swaps whenever it may, and takes from the pile when that pays. It
remembers what others picked up, and discards the card that costs it least and helps them least.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Any

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER = "X"
PACK = [rank + suit for rank in RANKS for suit in SUITS]

DRAW_WORTH = 5.0  # points that a card from the stock is expected to bring
DENIAL = 1.0  # points for each card that a take keeps from the others
TURNS_PER_CARD = 1.2  # turns the deal should last for each card in the shortest rival hand
LONE_CHANCE = 0.04  # chance per turn of laying a card that has no partner yet
OUT_CHANCE = 1.3  # chances per turn at a wanted card, counting the others' discards
PILE_PRIZE = 3.0  # points that each card in the pile is worth to whoever takes it
CAUTION = 1.0  # weight of the next player's gain against one's own

Meld = tuple[str, ...]  # what each card stands for: "8H", or "K" for a joker in a set


@cache
def shifted(card: str, steps: int) -> str:
    return RANKS[(RANKS.index(card[0]) + steps) % 13] + card[1]


def is_set(meld: Meld) -> bool:
    return meld[0][0] == meld[1][0]


@cache
def trios(card: str, wrap: bool) -> list[tuple[str, str, Meld]]:
    """Each pair that melds with the card, and the meld it makes."""
    runs = [tuple(shifted(card, low + step) for step in range(3)) for low in (-2, -1, 0)]
    melds = [run for run in runs if wrap or run[1][0] != "A"]
    twins = [card[0] + suit for suit in SUITS if suit != card[1]]
    melds += [(card, *pair) for pair in combinations(twins, 2)]
    return [(a, b, meld) for meld in melds for a, b in [[c for c in meld if c != card]]]


@cache
def extensions(meld: Meld, wrap: bool) -> dict[str, Meld]:
    """Each card that can be added to the meld, and the meld it then becomes."""
    if is_set(meld):
        twins = [meld[0][0] + suit for suit in SUITS] if len(meld) == 3 else []
        return {card: (*meld, card) for card in twins if card not in meld}
    grown: dict[str, Meld] = {}
    if len(meld) < 13 and (wrap or meld[0][0] != "A"):
        grown[shifted(meld[0], -1)] = (shifted(meld[0], -1), *meld)
    if len(meld) < 13 and (wrap or meld[-1][0] != "A"):
        grown[shifted(meld[-1], 1)] = (*meld, shifted(meld[-1], 1))
    return grown


def held(text: str) -> str:
    """The card as it was in the hand: "X" for "X=8H"."""
    return text.partition("=")[0]


def face(text: str) -> str:
    """The card as it counts in a meld: "8H" for "X=8H"."""
    return text.rpartition("=")[2]


def without(cards: Sequence[str], gone: Sequence[str]) -> list[str]:
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return rest


class Position:
    """What one seat knows, and what it makes of it."""

    def __init__(self, view: dict[str, Any], rules: Any) -> None:
        self.rules = rules
        self.wrap: bool = rules.wrap_runs
        self.hand: list[str] = sorted(view["hand"])
        self.pile: list[str] = view["pile"]
        self.melds: list[Meld] = [tuple(map(face, meld)) for meld in view["melds"]]
        jokers = [face(card) for meld in view["melds"] for card in meld if held(card) == JOKER]
        self.swappable = tuple(jokers) if rules.joker_swap else ()
        pips = {rank: min(n, 10) for n, rank in enumerate(RANKS, 1)}
        fives = {rank: 10 if n == 10 else 5 for rank, n in pips.items()}
        self.values = (pips if rules.card_values == "pips" else fives) | {
            "A": rules.ace_value,
            JOKER: rules.joker_value,
        }
        sizes, seat = view["hand_sizes"], view["seat"]
        left = (seat + 1) % len(sizes)
        self.picked_up = picked_up(view["log"], left)
        packs = rules.packs or (1 if len(sizes) < 5 else 2)
        self.unseen = Counter((PACK + [JOKER] * rules.jokers) * packs)
        laid = [held(card) for meld in view["melds"] for card in meld]
        self.unseen -= Counter(self.hand + self.pile + laid + self.picked_up)
        self.pool = max(1, self.unseen.total())
        self.left_share = max(0, sizes[left] - len(self.picked_up)) / self.pool
        self.turns = 1 + TURNS_PER_CARD * min(sizes[:seat] + sizes[seat + 1 :])
        if rules.empty_stock == "end":
            self.turns = min(self.turns, view["stock_size"] / len(sizes))

    def points(self, cards: Sequence[str]) -> int:
        return sum(self.values[card[0]] for card in cards)

    def plays(self, hand: list[str], melds: list[Meld]) -> Iterator[tuple[list[str], Meld, int]]:  # noqa: C901
        """Ways to lay cards, best first: the cards, the meld made, and its place on the table."""
        cards = set(hand)
        ranked = sorted(cards - {JOKER}, key=lambda card: (-self.values[card[0]], card))
        for card in ranked:
            for a, b, meld in trios(card, self.wrap):
                if a in cards and b in cards:
                    yield [card, a, b], meld, len(melds)
        for place, meld in enumerate(melds):
            for card, grown in extensions(meld, self.wrap).items():
                if card in cards:
                    yield [card], grown, place
        if JOKER in cards:
            for card in ranked:
                for a, b, meld in trios(card, self.wrap):
                    if a in cards or b in cards:
                        yield [card, a if a in cards else b, JOKER], meld, len(melds)
            for place, meld in enumerate(melds):
                for grown in extensions(meld, self.wrap).values():
                    yield [JOKER], grown, place

    def lay_all(self, hand: list[str], melds: list[Meld]) -> tuple[list[str], list[Meld]]:
        """The hand and the table after laying greedily."""
        while play := next(self.plays(hand, melds), None):
            cards, meld, place = play
            hand, melds = without(hand, cards), [*melds[:place], meld, *melds[place + 1 :]]
        return hand, melds

    def prospects(self, hand: list[str], melds: list[Meld], pile: Sequence[str]) -> float:
        """The expected score of cards kept: plus if laid in time, and minus if not."""
        near = {*hand, *pile} if self.rules.pile_duty != "three_cards" else set(hand)
        runs = [meld for meld in melds if not is_set(meld)]
        wanted = {card for run in runs for card in extensions(run, self.wrap)}
        total = 0.0
        for card in hand:
            if card == JOKER:
                continue
            outs = set()
            for a, b, _ in trios(card, self.wrap):
                if a in near:
                    outs |= {b, JOKER}
                if b in near:
                    outs |= {a, JOKER}
            outs |= {shifted(card, -1), shifted(card, 1)} & wanted
            chance = LONE_CHANCE + OUT_CHANCE * sum(self.unseen[out] for out in outs) / self.pool
            total += self.values[card[0]] * (1 - 2 * (1 - min(chance, 0.9)) ** self.turns)
        return total

    def danger(self, card: str) -> float:
        """What the next player can expect to gain from this discard."""
        prize = PILE_PRIZE * len(self.pile)
        if card == JOKER or any(card in extensions(meld, self.wrap) for meld in self.melds):
            return 2 * self.points([card]) + prize
        sure = {*self.pile, *self.picked_up}
        miss, stake = 1.0, 0
        for a, b, meld in trios(card, self.wrap):
            has_a, has_b = (1 if c in sure else self.left_share * self.unseen[c] for c in (a, b))
            if has_a and has_b:
                miss *= 1 - min(1, has_a * has_b)
                stake = max(stake, self.points(meld))
        return (1 - miss) * (stake + prize)

    def discard_worth(self, move: str) -> float:
        card = move.split()[1]
        kept = self.prospects(without(self.hand, [card]), self.melds, self.pile)
        return kept - CAUTION * self.danger(card)

    def lay_worth(self, move: str) -> float:
        """Points laid this turn if it starts with this meld or add, plus hopes for the rest."""
        verb, *texts = move.split()
        melds = list(self.melds)
        if verb == "meld":
            melds.append(in_order(tuple(map(face, texts))))
        else:
            place = int(texts.pop())
            for _ in texts:
                grown = extensions(melds[place], self.wrap)
                fits = [grown[face(text)] for text in texts if face(text) in grown]
                melds[place] = fits[0] if fits else melds[place]
        rest, melds = self.lay_all(without(self.hand, list(map(held, texts))), melds)
        # A joker is safest standing for a card that nobody can still draw.
        exposure = sum(self.unseen[face(text)] if len(face(text)) == 2 else 1
                       for text in texts if held(text) == JOKER)  # fmt: skip
        risk = exposure * (3 if self.rules.joker_swap else 0.01)
        return self.prospects(rest, melds, self.pile) - self.points(rest) - risk

    def take_worth(self, move: str) -> float:
        """What taking from the pile gains over drawing."""
        count = int(move.split()[1])
        taken = [JOKER if card.startswith(self.swappable) else card for card in self.pile[-count:]]
        hand = self.hand + taken
        before, table = self.lay_all(self.hand, self.melds)
        rest, melds = self.lay_all(hand, self.melds)
        laid = len(hand) - len(rest)
        is_free = count == 1 and self.rules.pile_take != "whole"
        if is_free and taken[0] in rest:
            return -1.0
        gain = self.points(hand) - self.points(rest) - self.points(self.hand) + self.points(before)
        if self.rules.unmet_duty == "fine" and not is_free and laid < 3:
            gain -= self.rules.pile_fine
        hopes = self.prospects(rest, melds, self.pile[:-count])
        return gain + hopes - self.prospects(before, table, self.pile) + DENIAL * count - DRAW_WORTH


def in_order(meld: Meld) -> Meld:
    """A new three-card meld with a run put low to high, however it was written."""
    if is_set(meld):
        return meld
    low = next(card for card in meld if shifted(card, -1) not in meld)
    return tuple(shifted(low, step) for step in range(len(meld)))


def picked_up(log: list[dict[str, Any]], seat: int) -> list[str]:
    """The cards that a seat was seen to take and has not played since."""
    cards: list[str] = []
    for entry in log:
        if entry["seat"] == seat:
            verb, *texts = entry["move"].split()
            if verb in ("take", "call"):
                cards += entry["cards"] or []
            else:
                cards = without(cards, list(map(held, texts)))
    return cards


def choose(view: dict[str, Any], rules: Any) -> str:
    """One of the view's legal moves."""
    moves: dict[str, list[str]] = {}
    for move in sorted(view["legal_moves"]):
        moves.setdefault(move.split()[0], []).append(move)
    if "call" in moves:
        return max(moves["call"], key=lambda move: int(move.split()[1]))
    if "swap" in moves:
        return moves["swap"][0]
    position = Position(view, rules)
    if draws := moves.get("draw") or moves.get("stop"):
        return max(
            draws + moves.get("take", []),
            key=lambda move: 0 if move in draws else position.take_worth(move),
        )
    lays = moves.get("meld", []) + moves.get("add", [])
    must_discard_last = rules.going_out == "discard" and len(position.hand) == 1
    if lays and not (must_discard_last and "discard" in moves):
        return max(lays, key=position.lay_worth)
    return max(moves["discard"], key=position.discard_worth)
