"""What a deal of Five Hundred is worth to each side, and when the match is won."""

from collections.abc import Sequence
from typing import Final

from kortbord.core.scores import ScoreLine, leaders, sole_leader_at
from kortbord.core.text import Text
from kortbord.games.five_hundred.auction import bid_text
from kortbord.games.five_hundred.moves import Bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import HAND_SIZE

SLAM: Final = 250
PASSED_OUT_TRICK: Final = 10


def is_made(bid: Bid, tricks: int) -> bool:
    return tricks == 0 if bid.is_misere else tricks >= bid.tricks


def contract_points(rules: FiveHundredRules, bid: Bid, tricks: int) -> int:
    """What the contractor's side scores for taking this many tricks."""
    if not is_made(bid, tricks):
        return -bid.value
    return max(bid.value, SLAM) if rules.slam and tricks == HAND_SIZE else bid.value


def trick_points(rules: FiveHundredRules, bid: Bid | None) -> int:
    """What a trick is worth to a side that holds no contract. No bid means that all passed."""
    if bid is None:
        return PASSED_OUT_TRICK
    return 0 if bid.is_misere else rules.defender_points


def count_lines(
    rules: FiveHundredRules, bid: Bid | None, contractor: int | None, tricks: Sequence[int]
) -> list[list[ScoreLine]]:
    """Each side's count, from its tricks. `contractor` is a side."""
    return [
        _contract_lines(rules, bid, taken)
        if bid is not None and side == contractor
        else [ScoreLine("tricks", _tricks_text(taken), (), taken * trick_points(rules, bid))]
        for side, taken in enumerate(tricks)
    ]


def _tricks_text(tricks: int) -> Text:
    return Text.plural("{n} trick", "{n} tricks", tricks)


def _contract_lines(rules: FiveHundredRules, bid: Bid, tricks: int) -> list[ScoreLine]:
    points = contract_points(rules, bid, tricks)
    name, taken = bid_text(bid), _tricks_text(tricks)
    if points < 0:
        label = Text("Failed {bid}, with {tricks}", bid=name, tricks=taken)
        return [ScoreLine("failed", label, (), points)]
    label = Text("Made {bid}, with {tricks}", bid=name, tricks=taken)
    lines = [ScoreLine("made", label, (), bid.value)]
    if points > bid.value:
        lines.append(ScoreLine("slam", Text("Slam"), (), points - bid.value))
    return lines


def match_winners(rules: FiveHundredRules, totals: Sequence[int], maker: int | None) -> list[int]:
    """The winning sides after a deal in which the side `maker`, if any, made its contract."""
    if maker is not None and totals[maker] >= rules.target:
        return [maker]
    if min(totals) <= -rules.target:
        return leaders(totals)
    return [] if rules.must_bid_to_win else sole_leader_at(rules.target, totals)
