"""Five Hundred on the pad."""

from collections.abc import Iterable
from math import gcd

from kortbord.core.errors import BadNotation, IllegalMove, InvalidRules
from kortbord.core.scores import total
from kortbord.core.text import Text, excerpt
from kortbord.games.five_hundred.auction import ladder, rung_of
from kortbord.games.five_hundred.moves import Bid, parse_bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import count_lines, is_made
from kortbord.games.five_hundred.tricks import (
    HAND_SIZE,
)
from kortbord.scorepad.lines import (
    ALL_PASS,
    PadLine,
    WrittenContract,
    one_number_each,
    whole_number,
)
from kortbord.scorepad.scorers.scorer import Form, Scorer, not_a_multiple, out_of_range

_PLAYERS_BY_SIDES = {2: 4, 3: 3}


class FiveHundredScorer(Scorer[FiveHundredRules]):
    def players_in(self, sides: int) -> int:
        if sides not in _PLAYERS_BY_SIDES:
            cause = Text(
                "A pad for Five Hundred has two pairs or three players, not {sides}.", sides=sides
            )
            raise InvalidRules("bad_player_count", cause)
        return _PLAYERS_BY_SIDES[sides]

    def form(self) -> Form:
        return Form(
            family=self.family.name,
            methods=("contract", "score"),
            dispute="trick",
            side_counts=tuple(_PLAYERS_BY_SIDES),
            has_pairs=True,
            target=self.rules.target,
            misere_bids=tuple(bid.name for bid in ladder(self.rules) if bid.is_misere),
            plays_all_pass=self.rules.all_pass == "no_trumps",
        )

    def doubt(self, score: int) -> Text | None:
        values = [bid.value for bid in ladder(self.rules)]
        step = gcd(10, self.rules.defender_points)
        return not_a_multiple(score, step) or out_of_range(score, -max(values), max(values))

    def contract_line(self, side: int | None, bid: str, tricks: Iterable[int]) -> PadLine:
        taken = one_number_each(tricks, self.sides)
        if side is None and bid == ALL_PASS:
            return self._passed_out(taken)
        promise = self._bid(bid)
        side = None if side is None else whole_number(side)
        if side is None or not 0 <= side < self.sides:
            cause = Text("This pad has no side {side}.", side=excerpt(side))
            raise BadNotation("unknown_side", cause)
        has_made = is_made(promise, taken[side])
        _check_tricks(taken, may_stop_early=promise.is_misere and not has_made)
        scores = tuple(map(total, count_lines(self.rules, promise, side, taken)))
        return PadLine(
            scores, side if has_made else None, WrittenContract(side, promise.name, taken)
        )

    def _bid(self, text: object) -> Bid:
        bid = parse_bid(excerpt(text))
        try:
            rung_of(self.rules, ladder(self.rules), bid)
        except IllegalMove as error:
            raise BadNotation("bad_bid", error.text) from None
        return bid

    def _passed_out(self, tricks: tuple[int, ...]) -> PadLine:
        if self.rules.all_pass == "no_trumps":
            _check_tricks(tricks, may_stop_early=False)
        elif any(tricks):
            raise BadNotation("bad_tricks", Text("When all pass, no tricks are played."))
        scores = tuple(map(total, count_lines(self.rules, None, None, tricks)))
        return PadLine(scores, None, WrittenContract(None, ALL_PASS, tricks))


def _check_tricks(tricks: tuple[int, ...], *, may_stop_early: bool) -> None:
    is_short = sum(tricks) < HAND_SIZE and not may_stop_early
    if min(tricks) < 0 or sum(tricks) > HAND_SIZE or is_short:
        cause = Text(
            "The sides cannot have taken {tricks} tricks: a deal has ten.",
            tricks=" + ".join(map(excerpt, tricks)),
        )
        raise BadNotation("bad_tricks", cause)


SCORER = FiveHundredScorer
