"""What a layout scores."""

from kortbord.core.errors import BadNotation
from kortbord.core.scores import total
from kortbord.core.text import Text
from kortbord.games import family_of, itemise
from kortbord.games.golf.rules import GolfRules
from kortbord.scorepad.referees import Referee, Verdict

_MATCHING_RULES = {
    "none": Text("Every card counts; equal cards do not cancel."),
    "columns": Text("A column all of one rank scores nothing. The other cards count."),
    "lines": Text("A row, column or diagonal of one rank scores nothing. The other cards count."),
    "anywhere": Text("Equal ranks cancel two by two, wherever they lie. The other cards count."),
}


def judge(rules: GolfRules, cards: str, trumps: str) -> Verdict | None:
    if not cards.strip():
        return None
    try:
        lines = tuple(itemise(rules, layout=cards))
    except BadNotation as error:
        return Verdict(Text("Not a possible layout"), error.text, is_allowed=False)
    ruling = Text("The layout scores {points}", points=total(lines))
    parts = [_MATCHING_RULES[rules.matches], _card_values(rules)]
    if rules.block_bonus is not None:
        parts.insert(
            1,
            Text(
                "A square of four of one rank scores nothing, and takes off {points}.",
                points=rules.block_bonus,
            ),
        )
    rule = Text.join(parts, " ")
    return Verdict(ruling, rule, lines=lines)


def _card_values(rules: GolfRules) -> Text:
    worth = family_of(rules).reference(rules)["points"]
    values = Text(
        "An ace is {ace}, a two {two}, a jack {jack}, a queen {queen}, a red king {red} and a "
        "black king {black}.",
        ace=worth["AS"],
        two=worth["2S"],
        jack=worth["JS"],
        queen=worth["QS"],
        red=worth["KH"],
        black=worth["KS"],
    )
    joker = Text("A joker is {points}.", points=worth["X"])
    return Text.join([values, joker], " ") if rules.jokers else values


REFEREE: Referee = judge
