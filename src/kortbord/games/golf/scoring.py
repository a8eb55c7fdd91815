"""What a Golf layout is worth. Face-down cards are None, and count for nothing."""

from collections.abc import Sequence
from typing import Final

from kortbord.core.cards import (
    ACE,
    JACK,
    JOKER,
    KING,
    QUEEN,
    TWO,
    Card,
    Rank,
    is_red,
    rank_of,
    texts_of,
)
from kortbord.core.scores import ScoreLine
from kortbord.core.text import Text
from kortbord.games.golf.rules import GolfRules

_ROWS_AND_DIAGONALS: Final = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 4, 8], [2, 4, 6]]
_SQUARES: Final = [[0, 1, 3, 4], [1, 2, 4, 5], [3, 4, 6, 7], [4, 5, 7, 8]]
_MATCHED: Final = Text("Matched")
_COUNTED: Final = Text("Counted")
_DOUBLE_MATCH: Final = Text("Double match")
_BLOCK: Final = Text("Block of four")


def card_points(rules: GolfRules, card: Card) -> int:
    rank = rank_of(card)
    if card == JOKER:
        return rules.joker_value
    if rank == KING:
        return rules.red_king_value if is_red(card) else rules.black_king_value
    if rank == QUEEN:
        return rules.queen_value
    if rank == JACK:
        return rules.jack_value
    if rank == TWO:
        return rules.two_value or (2 if rules.jokers or rules.is_face_down else -2)
    return rules.ace_value if rank == ACE else rank + 1


def columns_of(rules: GolfRules) -> list[list[int]]:
    return [list(range(top, rules.cards, rules.columns)) for top in range(rules.columns)]


def lines_of(rules: GolfRules) -> list[list[int]]:
    """The slots of each line that cancels when all alike, columns first."""
    if rules.matches == "lines":
        return columns_of(rules) + _ROWS_AND_DIAGONALS
    return columns_of(rules) if rules.matches == "columns" else []


def blocks_of(rules: GolfRules) -> list[list[int]]:
    """The slots of each square that cancels when all alike."""
    return [] if rules.block_bonus is None else _SQUARES


def matches_in(rules: GolfRules, layout: Sequence[Card | None]) -> list[list[int]]:
    """Each group of slots that cancels. With nine cards, a slot can be in several."""
    if rules.matches == "anywhere":
        return _pairs(rules, layout)
    groups = lines_of(rules) + blocks_of(rules)
    return [group for group in groups if _common_rank(layout, group) is not None]


def _common_rank(layout: Sequence[Card | None], slots: list[int]) -> Rank | None:
    ranks = {None if card is None else rank_of(card) for card in [layout[slot] for slot in slots]}
    return ranks.pop() if len(ranks) == 1 else None


def _pairs(rules: GolfRules, layout: Sequence[Card | None]) -> list[list[int]]:
    """Equal ranks two by two, dearest first, so that an odd one out is the cheapest."""
    cards = [(-card_points(rules, c), slot, c) for slot, c in enumerate(layout) if c is not None]
    waiting: dict[Rank, int] = {}
    pairs: list[list[int]] = []
    for _, slot, card in sorted(cards):
        if rank_of(card) in waiting:
            pairs.append([waiting.pop(rank_of(card)), slot])
        else:
            waiting[rank_of(card)] = slot
    return pairs


def _double_matches(rules: GolfRules, layout: Sequence[Card | None]) -> int:
    if rules.matches not in ("columns", "lines"):
        return 0
    ranks = [_common_rank(layout, column) for column in columns_of(rules)]
    return sum([ranks.count(rank) // 2 for rank in set(ranks) if rank is not None])


def count_lines(rules: GolfRules, layout: Sequence[Card | None]) -> list[ScoreLine]:
    """One layout's count, before any penalty for knocking."""
    matches = matches_in(rules, layout)
    matched = {slot for group in matches for slot in group}
    rest = _cards_in(layout, [slot for slot in range(len(layout)) if slot not in matched])
    lines = [
        ScoreLine("match", _MATCHED, tuple(texts_of(_cards_in(layout, group))), 0)
        for group in matches
    ]
    if rest:
        points = sum([card_points(rules, card) for card in rest])
        lines.append(ScoreLine("cards", _COUNTED, tuple(texts_of(rest)), points))
    bonus = rules.double_match_bonus and rules.double_match_bonus * _double_matches(rules, layout)
    if bonus:
        lines.append(ScoreLine("double_match", _DOUBLE_MATCH, (), -bonus))
    if rules.block_bonus and any(group in _SQUARES for group in matches):
        lines.append(ScoreLine("block", _BLOCK, (), -rules.block_bonus))
    return lines


def _cards_in(layout: Sequence[Card | None], slots: list[int]) -> list[Card]:
    return [card for card in [layout[slot] for slot in slots] if card is not None]


def knock_lines(rules: GolfRules, scores: Sequence[int], knocker: int) -> list[ScoreLine]:
    """What the knocker adds to its count, given every layout's score."""
    own = scores[knocker]
    if not rules.knock_matters:
        return []
    lines = []
    if min(scores) < own:
        if rules.wrong_knock == "double":
            lines.append(ScoreLine("wrong_knock", Text("Beaten, so doubled"), (), max(own, 0)))
        elif rules.wrong_knock == "highest":
            label = Text("Beaten, so raised to the highest count")
            lines.append(ScoreLine("wrong_knock", label, (), max(scores) - own))
        label = Text("Called, but was beaten") if rules.call else Text("Knocked, but was beaten")
        lines.append(ScoreLine("knock_penalty", label, (), rules.knock_penalty))
    elif rules.right_knock == "zero":
        lines.append(ScoreLine("right_knock", Text("Unbeaten, so no points"), (), -max(own, 0)))
    return [line for line in lines if line.points]


def score_range(rules: GolfRules, pack: Sequence[Card]) -> tuple[int, int]:
    """Bounds that every score of a deal with this pack lies within."""
    values = sorted([card_points(rules, card) for card in pack])
    lowest = sum([min(value, 0) for value in values[: rules.most_cards]])
    lowest -= rules.double_match_bonus * (rules.columns // 2) + (rules.block_bonus or 0)
    highest = sum([max(value, 0) for value in values[-rules.most_cards :]])
    if rules.has_knocker:
        highest = highest * (2 if rules.wrong_knock == "double" else 1) + rules.knock_penalty
    return lowest, highest
