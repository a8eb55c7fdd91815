"""Golf on the pad."""

from kortbord.core.scores import ScoreLine
from kortbord.core.text import Text
from kortbord.games import itemise
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import card_points, knock_lines
from kortbord.scorepad.lines import Entry, SideEntry
from kortbord.scorepad.scorers.scorer import Form, Scorer, SideCount, out_of_range


class GolfScorer(Scorer[GolfRules]):
    def __init__(self, rules: GolfRules, sides: int) -> None:
        super().__init__(rules, sides)
        self._columns = rules.cards // rules.rows
        self._knock_penalty = rules.knock_penalty if rules.is_face_down else 0
        values = sorted(card_points(rules, card) for card in self.family.pack(rules, sides).cards)
        cheapest = sum(min(0, value) for value in values[: rules.cards])
        self._lowest = cheapest - rules.double_match_bonus * (self._columns // 2)
        self._highest = sum(values[-rules.cards :]) + self._knock_penalty

    def form(self) -> Form:
        rules = self.rules
        return Form(
            family=self.family.name,
            methods=("score", "layout"),
            dispute="layout",
            side_counts=self.side_counts(),
            deal_word="hole",
            holes=None if rules.score_limit else rules.holes,
            score_limit=rules.score_limit,
            has_jokers=rules.jokers > 0,
            cards=rules.cards,
            columns=self._columns,
            kings_differ=rules.red_king_value != rules.black_king_value,
            knock_penalty=self._knock_penalty,
        )

    def doubt(self, score: int) -> Text | None:
        return out_of_range(score, self._lowest, self._highest)

    def side_lines(self, written: SideEntry, is_ender: bool) -> list[ScoreLine]:
        if written.layout is not None and written == SideEntry(layout=written.layout):
            return itemise(self.rules, layout=written.layout)
        return super().side_lines(written, is_ender)

    def count(self, entry: Entry) -> list[SideCount]:
        """Whether the knocker pays is known once everyone is counted."""
        counts = super().count(entry)
        scores = [count.score for count in counts if count.score is not None]
        if entry.ender is not None and len(scores) == len(counts):
            knocker = counts[entry.ender]
            penalty = knock_lines(self.rules, scores, entry.ender)
            counts[entry.ender] = SideCount((*knocker.lines, *penalty), knocker.doubt)
        return counts


SCORER = GolfScorer
