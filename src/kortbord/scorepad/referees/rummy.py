"""Whether some cards are a meld."""

from kortbord.core.errors import BadNotation
from kortbord.core.scores import total
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.games.rummy.counting import read_meld
from kortbord.games.rummy.pieces import held_as, parse_piece
from kortbord.games.rummy.rules import RummyRules
from kortbord.games.rummy.scoring import count_lines
from kortbord.scorepad.referees import Referee, Verdict


def judge(rules: RummyRules, cards: str, trumps: str) -> Verdict | None:
    pieces = [parse_piece(word) for word in cards.split()]
    if not pieces:
        return None
    try:
        family_of(rules).check_counted(rules, map(held_as, pieces))
        meld = read_meld(rules, pieces)
    except BadNotation as error:
        return Verdict(Text("Not a meld"), error.text, is_allowed=False)
    lines = tuple(count_lines(rules, [meld], []))
    if meld.starts_run:
        ruling = Text("A run, worth {points}", points=total(lines))
        return Verdict(ruling, _rule_of_runs(rules), lines=lines)
    ruling = Text("A set, worth {points}", points=total(lines))
    return Verdict(ruling, _rule_of_sets(rules), lines=lines)


def _rule_of_runs(rules: RummyRules) -> Text:
    game = rules.source_of("wrap_runs")
    if rules.wrap_runs:
        return Text(
            "A run is three or more cards in sequence in one suit. In {game} it may go round "
            "the corner, as king, ace, two.",
            game=game,
        )
    return Text(
        "A run is three or more cards in sequence in one suit. In {game} the ace is low or "
        "high, never in the middle.",
        game=game,
    )


def _rule_of_sets(rules: RummyRules) -> Text:
    if rules.distinct_suits:
        return Text("A set is three or four cards of one rank, all in different suits.")
    return Text("A set is three or four cards of one rank.")


REFEREE: Referee = judge
