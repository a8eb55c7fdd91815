"""Rummy on the pad."""

from collections.abc import Sequence
from dataclasses import replace
from math import gcd

from kortbord.core.errors import BadNotation
from kortbord.core.family import surplus
from kortbord.core.scores import ScoreLine
from kortbord.core.text import Text
from kortbord.games import itemise
from kortbord.games.rummy.pieces import held_as, parse_piece
from kortbord.games.rummy.rules import RummyRules
from kortbord.games.rummy.scoring import card_points, count_lines
from kortbord.scorepad.lines import Entry, SideEntry
from kortbord.scorepad.scorers.scorer import (
    Form,
    Scorer,
    SideCount,
    not_a_multiple,
    out_of_range,
    typed,
)

MOST_FINES = 9


class RummyScorer(Scorer[RummyRules]):
    def __init__(self, rules: RummyRules, sides: int) -> None:
        super().__init__(rules, sides)
        self._pack = self.family.pack(rules, sides)
        self._fine = rules.pile_fine if rules.unmet_duty == "fine" else 0
        values = [card_points(rules, card) for card in self._pack.cards]
        other_aces = (rules.low_ace_value or 0, rules.set_ace_value or 0)
        self._card_step = gcd(*values, *other_aces)
        self._most = sum(values) + 4 * rules.packs_for(sides) * max(other_aces)

    def form(self) -> Form:
        return Form(
            family=self.family.name,
            methods=("score", "parts", "cards"),
            dispute="meld",
            side_counts=self.side_counts(),
            target=None if self.rules.deals else self.rules.target,
            deals=self.rules.deals,
            ender="went_out" if self.rules.going_out_bonus else None,
            has_jokers=self.rules.jokers > 0,
            bonus=self.rules.going_out_bonus,
            fine=self._fine,
        )

    def doubt(self, score: int) -> Text | None:
        bonus = self.rules.going_out_bonus
        return not_a_multiple(score, gcd(self._card_step, bonus, self._fine)) or out_of_range(
            score, -self._most - MOST_FINES * self._fine, self._most + bonus
        )

    def side_lines(self, written: SideEntry, is_ender: bool) -> list[ScoreLine]:
        if written.layout is not None or not 0 <= written.fines <= (self._fine and MOST_FINES):
            raise self.wrong_entry()
        if written.table is None and written.hand is None:
            lines = super().side_lines(SideEntry(written.score), is_ender)
        elif written.score is None:
            lines = self._table_and_hand(written.table or 0, written.hand or 0)
        else:
            raise self.wrong_entry()
        if is_ender and written.hand:
            raise BadNotation("out_with_cards", Text("Whoever goes out has no cards left in hand."))
        return lines and lines + count_lines(self.rules, [], [], written.fines, is_ender)

    def side_doubt(self, lines: list[ScoreLine]) -> Text | None:
        parts = [abs(line.points) for line in lines if line.kind in ("table", "hand")]
        doubts = filter(None, (not_a_multiple(points, self._card_step) for points in parts))
        return next(doubts, None) or super().side_doubt(lines)

    def count(self, entry: Entry, totals: Sequence[int]) -> list[SideCount]:
        """A card that the pack has too few of is queried at the side where it runs out."""
        counts = super().count(entry, totals)
        cards = []
        for side, (count, written) in enumerate(zip(counts, entry.sides, strict=True)):
            texts = [part for part in (written.table, written.hand) if isinstance(part, str)]
            words = " ".join(texts).replace(",", " ").split() if count.lines else []
            cards += [held_as(parse_piece(word)) for word in words]
            if reason := surplus(cards, self._pack):
                counts[side] = replace(count, doubt=reason)
                break
        return counts

    def _table_and_hand(self, table: int | str, hand: int | str) -> list[ScoreLine]:
        if any(isinstance(points, int) and points < 0 for points in (table, hand)):
            cause = Text("Write the table and the hand without a minus; the hand is taken off.")
            raise BadNotation("negative_count", cause)
        cards = [part if isinstance(part, str) else "" for part in (table, hand)]
        lines = itemise(self.rules, *cards)
        if isinstance(table, int) and (table or not lines):
            lines.insert(0, typed("table", Text("On the table"), table))
        if isinstance(hand, int) and hand:
            lines.append(typed("hand", Text("Left in hand"), -hand))
        return lines


SCORER = RummyScorer
