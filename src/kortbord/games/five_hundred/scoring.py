"""What a deal of Five Hundred is worth to each side, and when the match is won."""

from collections.abc import Sequence
from typing import Final

from kortbord.core.scores import Outcome, ScoreLine, leaders, sole_leader_at
from kortbord.core.text import Text
from kortbord.games.five_hundred.auction import bid_text
from kortbord.games.five_hundred.moves import Bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import HAND_SIZE

SLAM: Final = 250
PASSED_OUT_TRICK: Final = 10
CAP_BELOW_TARGET: Final = 10


def is_made(bid: Bid, tricks: int) -> bool:
    return tricks == 0 if bid.is_misere else tricks >= bid.tricks


def contract_points(rules: FiveHundredRules, bid: Bid, tricks: int) -> int:
    """What the contractor's side scores for taking this many tricks."""
    value = rules.value_of(bid)
    if not is_made(bid, tricks):
        return -value
    return max(value, SLAM) if rules.slam and tricks == HAND_SIZE else value


def trick_points(rules: FiveHundredRules, bid: Bid | None) -> int:
    """What a trick is worth to a side that holds no contract. No bid means that all passed."""
    if bid is None:
        return PASSED_OUT_TRICK
    return 0 if bid.is_misere else rules.defender_points


def capped(rules: FiveHundredRules, points: int, total: int) -> int:
    """How many of its points a defending side with this total may keep."""
    if not rules.defender_cap or rules.deals is not None:
        return points
    return min(points, max(rules.target - CAP_BELOW_TARGET - total, 0))


def count_lines(
    rules: FiveHundredRules,
    bid: Bid | None,
    contractor: int | None,
    tricks: Sequence[int],
    partner: int | None = None,
    totals: Sequence[int] | None = None,
) -> list[list[ScoreLine]]:
    """Each side's count, from its tricks and its total before the deal.

    `contractor` is a side, and so is the `partner` that it called among five.
    """
    counts: list[list[ScoreLine]] = []
    for side, taken in enumerate(tricks):
        if bid is None or contractor is None:
            label = _tricks_text(taken) if any(tricks) else Text("All passed")
            counts.append([ScoreLine("tricks", label, (), taken * PASSED_OUT_TRICK)])
        elif side not in (contractor, partner):
            counts.append(_defence_lines(rules, bid, taken, totals[side] if totals else 0))
        elif partner is None:
            counts.append(_contract_lines(rules, bid, taken, 1))
        else:
            counts.append(_contract_lines(rules, bid, tricks[contractor] + tricks[partner], 2))
    return counts


def _tricks_text(tricks: int) -> Text:
    return Text.plural("{n} trick", "{n} tricks", tricks)


def _defence_lines(rules: FiveHundredRules, bid: Bid, tricks: int, total: int) -> list[ScoreLine]:
    points = tricks * trick_points(rules, bid)
    lines = [ScoreLine("tricks", _tricks_text(tricks), (), points)]
    cut = points - capped(rules, points, total)
    if cut:
        label = Text("Defenders stop at {points}", points=rules.target - CAP_BELOW_TARGET)
        lines.append(ScoreLine("cap", label, (), -cut))
    return lines


def _contract_lines(rules: FiveHundredRules, bid: Bid, tricks: int, shares: int) -> list[ScoreLine]:
    points, value = contract_points(rules, bid, tricks) // shares, rules.value_of(bid) // shares
    name, taken = bid_text(rules, bid), _tricks_text(tricks)
    if points < 0:
        label = Text("Failed {bid}, with {tricks}", bid=name, tricks=taken)
    else:
        label = Text("Made {bid}, with {tricks}", bid=name, tricks=taken)
    if shares > 1:
        label = Text("{result} (half each)", result=label)
    lines = [ScoreLine("failed" if points < 0 else "made", label, (), min(points, value))]
    if points > value:
        lines.append(ScoreLine("slam", Text("Slam"), (), points - value))
    return lines


def match_winners(
    rules: FiveHundredRules, totals: Sequence[int], deals: Sequence[Outcome]
) -> list[int]:
    """The winning sides after these deals. Only a deal that is thrown in scores all zeros."""
    if rules.deals is not None:
        played = len([deal for deal in deals if any(deal.scores)])
        return leaders(totals) if played >= rules.deals else []
    makers = _makers_at_target(rules, totals, deals[-1])
    if makers:
        return makers
    if min(totals) <= -rules.target:
        return leaders(totals)
    return [] if rules.must_bid_to_win else sole_leader_at(rules.target, totals)


def match_ending(rules: FiveHundredRules, totals: Sequence[int], last: Outcome) -> Text | None:
    """Why a match was won, unless it was simply by the highest total reaching the target."""
    if rules.deals is not None:
        return Text.plural("The match lasted {n} deal.", "The match lasted {n} deals.", rules.deals)
    makers = _makers_at_target(rules, totals, last)
    if makers and makers != leaders(totals):
        return Text("A made contract wins at {points} or more, whoever leads.", points=rules.target)
    if not makers and min(totals) <= -rules.target:
        return Text("A side fell to minus {points}, which ends the match.", points=rules.target)
    return None


def _makers_at_target(rules: FiveHundredRules, totals: Sequence[int], last: Outcome) -> list[int]:
    if last.maker is None:
        return []
    makers = [last.maker] if last.partner is None else sorted([last.maker, last.partner])
    return [side for side in makers if totals[side] >= rules.target]
