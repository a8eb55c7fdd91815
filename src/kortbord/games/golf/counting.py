"""Reading a typed layout, such as "7 K 5 / 7 4 3", where suits may be left out."""

from dataclasses import replace
from itertools import product

from kortbord.core.cards import (
    HEARTS,
    KING,
    SPADES,
    Card,
    card_of,
    find_rank,
    parse_card,
)
from kortbord.core.errors import BadNotation
from kortbord.core.scores import ScoreLine, total
from kortbord.core.text import Text
from kortbord.games.golf.rules import MOST_CARDS, GolfRules
from kortbord.games.golf.scoring import count_lines


def layout_words(rules: GolfRules, text: str) -> list[str]:
    """The layout's cards in slot order. Slashes, if there are any, must part the right rows."""
    rows = [row.replace(",", " ").split() for row in text.strip().replace("\n", "/").split("/")]
    if rules.snap != "off":
        return _any_cards([word for row in rows for word in row])
    if [len(row) for row in rows] not in ([rules.cards], [rules.columns] * rules.rows):
        raise BadNotation(
            "bad_layout",
            Text(
                "A layout has {rows} rows of {width} cards, with / between the rows.",
                rows=rules.rows,
                width=rules.columns,
            ),
        )
    return [word for row in rows for word in row]


def _any_cards(words: list[str]) -> list[str]:
    """With snaps a layout has no fixed shape, and a dash may mark an empty slot."""
    cards = [word for word in words if word != "-"]
    if len(cards) > MOST_CARDS:
        raise BadNotation("bad_layout", Text("A layout has at most {most} cards.", most=MOST_CARDS))
    return cards


def named_cards(words: list[str]) -> list[Card]:
    """The cards whose suits were given, and the jokers."""
    return [parse_card(word) for word in words if find_rank(word) is None]


def count_words(rules: GolfRules, words: list[str]) -> list[ScoreLine]:
    """The count, provided that the missing suits cannot change it."""
    readings = [_readings(rules, word) for word in words]
    counts = [count_lines(rules, layout) for layout in product(*readings)]
    if len({total(lines) for lines in counts}) > 1:
        raise BadNotation(
            "king_needs_suit",
            Text("Red and black kings score differently, so give each king its suit, as in KH."),
        )
    return _without_guessed_suits(counts[0], named_cards(words))


def _readings(rules: GolfRules, word: str) -> list[Card]:
    rank = find_rank(word)
    if rank is None:
        return [parse_card(word)]
    colour_matters = rank == KING and rules.red_king_value != rules.black_king_value
    return [card_of(rank, suit) for suit in ([SPADES, HEARTS] if colour_matters else [SPADES])]


def _without_guessed_suits(lines: list[ScoreLine], named: list[Card]) -> list[ScoreLine]:
    def as_typed(text: str) -> str:
        card = parse_card(text)
        if card not in named:
            return text[0]
        named.remove(card)
        return text

    return [replace(line, cards=tuple([as_typed(text) for text in line.cards])) for line in lines]
