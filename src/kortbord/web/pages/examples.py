"""The rule book's worked examples. The engine scores them, under the rules in force."""

from collections.abc import Callable
from typing import Any

from kortbord.core.rules import Rules
from kortbord.core.scores import total
from kortbord.games import family_of, itemise
from kortbord.games.five_hundred.auction import ladder
from kortbord.games.five_hundred.moves import parse_bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import count_lines
from kortbord.games.five_hundred.tricks import HAND_SIZE
from kortbord.games.golf.rules import GolfRules
from kortbord.games.rummy.rules import RummyRules

Example = dict[str, object]

_GOLF_LAYOUTS = {
    4: "7H KH / 7S 3D",
    6: "7H KS 5D / 7S 2C QH",
    8: "7H 7D KS 5D / 7S 7C 2C QH",
    9: "7H KS 5D / 7S 2C 5C / 7D AS QH",
    10: "7H 4D KS 5D AC / 7S 4C 2C QH 3S",
}


def _rummy(rules: RummyRules) -> Example:
    queens = "QS QH X=Q" if rules.jokers else "QS QH QD"
    return {"lines": itemise(rules, table=f"{queens}, AC 2C 3C 4C", hand="KD 7S")}


def _five_hundred(rules: FiveHundredRules) -> Example:
    def scores(tricks: int) -> list[int]:
        counts = count_lines(rules, parse_bid("7H"), 0, [tricks, HAND_SIZE - tricks])
        return [total(lines) for lines in counts]

    return {
        "bids": {bid.name: rules.value_of(bid) for bid in ladder(rules)},
        "results": {tricks: scores(tricks) for tricks in (6, 7, 8, 10)},
    }


def _golf(rules: GolfRules) -> Example:
    layout = _GOLF_LAYOUTS[rules.cards]
    cards = layout.replace("/", "").split()
    flipped = cards[1 : 1 + rules.opening_flips]
    opening = (word if word in (*flipped, "/") else "?" for word in layout.split())
    return {"layout": layout, "opening": " ".join(opening), "lines": itemise(rules, layout=layout)}


_EXAMPLES: dict[str, Callable[[Any], Example]] = {
    "rummy": _rummy,
    "five_hundred": _five_hundred,
    "golf": _golf,
}


def example_for(rules: Rules) -> Example:
    """What the family's template in ``templates/book/`` shows as its example."""
    return _EXAMPLES[family_of(rules).name](rules)
