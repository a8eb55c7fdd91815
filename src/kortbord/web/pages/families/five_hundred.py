"""Five Hundred on the front page and in the rule book."""

from kortbord.core.scores import total
from kortbord.core.text import Text
from kortbord.games.five_hundred.auction import ladder
from kortbord.games.five_hundred.moves import parse_bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import count_lines
from kortbord.games.five_hundred.tricks import HAND_SIZE
from kortbord.web.pages.families.listing import Example, FamilyListing


def _example(rules: FiveHundredRules) -> Example:
    def scores(tricks: int) -> list[int]:
        counts = count_lines(rules, parse_bid("7H"), 0, [tricks, HAND_SIZE - tricks])
        return [total(lines) for lines in counts]

    return {
        "bids": {bid.name: rules.value_of(bid) for bid in ladder(rules)},
        "results": {tricks: scores(tricks) for tricks in (6, 7, 8, 10)},
    }


LISTING = FamilyListing(
    "five_hundred",
    Text("500 with tricks"),
    Text("Bid, name trumps and take tricks. Only the name is shared with rummy."),
    {
        "five-hundred": "JD JH X",
        "five-hundred-australian": "X JC JS",
        "five-hundred-american": "X JH JD",
    },
    _example,
    table_settings={"last_trick_only": {}},
)
