"""Golf on the pad."""

from collections.abc import Sequence

from kortbord.core.scores import ScoreLine
from kortbord.core.text import Text
from kortbord.games import itemise
from kortbord.games.golf.rules import GolfRules
from kortbord.games.golf.scoring import knock_lines, score_range
from kortbord.scorepad.lines import Entry, SideEntry
from kortbord.scorepad.scorers.scorer import Form, Scorer, SideCount, out_of_range, typed


class GolfScorer(Scorer[GolfRules]):
    def __init__(self, rules: GolfRules, sides: int) -> None:
        super().__init__(rules, sides)
        self._range = score_range(rules, self.family.pack(rules, sides).cards)

    def form(self) -> Form:
        rules = self.rules
        return Form(
            family=self.family.name,
            methods=("score", "layout"),
            dispute="layout",
            side_counts=self.side_counts(),
            lowest_wins=True,
            deal_word="round" if rules.call else "hole",
            deals=None if rules.score_limit else rules.holes,
            holes=None if rules.score_limit else rules.holes,
            score_limit=rules.score_limit,
            has_jokers=rules.jokers > 0,
            cards=rules.cards,
            columns=rules.columns,
            most_cards=rules.most_cards,
            kings_differ=rules.red_king_value != rules.black_king_value,
            ender=("called" if rules.call else "knocked") if rules.knock_matters else None,
            call=rules.call,
            knock_penalty=rules.knock_penalty if rules.has_knocker else 0,
        )

    def doubt(self, score: int) -> Text | None:
        return out_of_range(score, *self._range)

    def side_lines(self, written: SideEntry, is_ender: bool) -> list[ScoreLine]:
        if written.layout is not None and written == SideEntry(layout=written.layout):
            lines = itemise(self.rules, layout=written.layout)
            return lines or [typed("layout", Text("No cards left"), 0)]
        return super().side_lines(written, is_ender)

    def count(self, entry: Entry, totals: Sequence[int]) -> list[SideCount]:
        """What the knock comes to is known once all who played are counted."""
        counts = super().count(entry, totals)
        playing = [side for side, written in enumerate(entry.sides) if not written.is_absent]
        scores = [score for side in playing if (score := counts[side].score) is not None]
        if entry.ender is not None and len(scores) == len(playing):
            knocker = counts[entry.ender]
            extra = knock_lines(self.rules, scores, playing.index(entry.ender))
            counts[entry.ender] = SideCount((*knocker.lines, *extra), knocker.doubt)
        return counts


SCORER = GolfScorer
