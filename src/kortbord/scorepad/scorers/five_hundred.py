"""Five Hundred on the pad."""

from collections.abc import Sequence
from dataclasses import replace
from math import gcd

from kortbord.core.errors import BadNotation, IllegalMove, InvalidRules
from kortbord.core.scores import total
from kortbord.core.text import Text, excerpt
from kortbord.games.five_hundred.auction import ladder, rung_of
from kortbord.games.five_hundred.moves import Bid, parse_bid
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.scoring import count_lines, is_made, trick_points
from kortbord.games.five_hundred.tricks import HAND_SIZE
from kortbord.scorepad.lines import ALL_PASS, Entry, PadLine, WrittenContract, one_each, side_number
from kortbord.scorepad.scorers.scorer import Form, Scorer, not_a_multiple, out_of_range

# Two sides may also be two players or six, and three may be six. None of those has a bid or a
# score that these lack.
_PLAYERS_BY_SIDES = {2: 4, 3: 3, 5: 5}


class FiveHundredScorer(Scorer[FiveHundredRules]):
    has_fixed_sides = True

    def players_in(self, sides: int) -> int:
        if sides not in _PLAYERS_BY_SIDES:
            cause = Text(
                "A pad for Five Hundred has two, three or five sides, not {sides}. Partners share "
                "one name.",
                sides=sides,
            )
            raise InvalidRules("bad_player_count", cause)
        return _PLAYERS_BY_SIDES[sides]

    def side_counts(self) -> tuple[int, ...]:
        return tuple(_PLAYERS_BY_SIDES)

    def form(self) -> Form:
        rules = self.rules
        return Form(
            family=self.family.name,
            methods=("contract", "score"),
            dispute="trick",
            side_counts=self.side_counts(),
            has_fixed_sides=True,
            target=None if rules.deals else rules.target,
            deals=rules.deals,
            ender=None if rules.deals else "made_bid",
            misere_bids=tuple(bid.name for bid in ladder(rules, self.players) if bid.is_misere),
            plays_all_pass=rules.all_pass == "no_trumps",
            lowest_bid=7 if rules.inkles else 6,
            says_nullo=rules.says_nullo,
            has_partner=self.players == 5,
            must_bid_to_win=rules.must_bid_to_win,
        )

    def doubt(self, score: int) -> Text | None:
        rules = self.rules
        values = [rules.value_of(bid) for bid in ladder(rules, self.players)]
        # A slam of 250 is halved between partners, and the cap cuts to what the target leaves.
        halves, cap = 5 * (self.players == 5), rules.target * rules.defender_cap
        step = gcd(*values, rules.defender_points, 10, halves, cap)
        return not_a_multiple(score, step) or out_of_range(score, -max(values), max(values))

    def line(self, entry: Entry, names: list[str], totals: Sequence[int]) -> PadLine:
        line = super().line(entry, names, totals)
        if entry.contract or entry.ender is None:
            return line
        if (line.scores[entry.ender] or 0) <= 0:
            cause = Text("A side that makes its bid scores more than nothing.")
            raise BadNotation("wrong_entry", Text.join([names[entry.ender], cause], ": "))
        return replace(line, maker=entry.ender)

    def contract_line(self, contract: WrittenContract, totals: Sequence[int]) -> PadLine:
        written = tuple(one_each(contract.tricks, self.sides))
        if (contract.side, contract.bid, contract.partner) == (None, ALL_PASS, None):
            return self._passed_out(written)
        bid = self._bid(contract.bid)
        side = side_number(contract.side, self.sides)
        partner = self._partner(contract.partner, side, bid)
        team = [side] if partner is None else [side, partner]
        tricks = _known(written, range(self.sides) if trick_points(self.rules, bid) else team)
        has_made = is_made(bid, sum(tricks[member] for member in team))
        _check_tricks(tricks, may_be_fewer=None in written or (bid.is_misere and not has_made))
        scores = tuple(map(total, count_lines(self.rules, bid, side, tricks, partner, totals)))
        kept = WrittenContract(side, bid.name, written, partner)
        return PadLine(scores, side if has_made else None, kept)

    def rescored(self, line: PadLine, totals: Sequence[int]) -> PadLine:
        if line.contract and self.rules.defender_cap:
            return self.contract_line(line.contract, totals)
        return line

    def _bid(self, text: object) -> Bid:
        bid = parse_bid(excerpt(text))
        try:
            rung_of(self.rules, ladder(self.rules, self.players), bid)
        except IllegalMove as error:
            raise BadNotation("bad_bid", error.text) from None
        if self.rules.is_inkle(bid):
            cause = Text("A six is only an inkle, and cannot be the contract. Write it as passed.")
            raise BadNotation("bad_bid", cause)
        return bid

    def _partner(self, partner: int | None, bidder: int, bid: Bid) -> int | None:
        if partner is None:
            return None
        if self.players != 5:
            cause = Text("A partner is called only when five play.")
        elif bid.is_misere:
            cause = Text("A misère is played without a partner.")
        elif (side := side_number(partner, self.sides)) == bidder:
            cause = Text("The partner must be someone other than the bidder.")
        else:
            return side
        raise BadNotation("bad_partner", cause)

    def _passed_out(self, written: tuple[int | None, ...]) -> PadLine:
        is_played = self.rules.all_pass == "no_trumps"
        tricks = _known(written, range(self.sides) if is_played else ())
        if is_played:
            _check_tricks(tricks, may_be_fewer=False)
        elif any(tricks):
            raise BadNotation("bad_tricks", Text("When all pass, no tricks are played."))
        scores = tuple(map(total, count_lines(self.rules, None, None, tricks)))
        return PadLine(scores, None, WrittenContract(None, ALL_PASS, written))


def _known(tricks: tuple[int | None, ...], needed: Sequence[int]) -> list[int]:
    if any(tricks[side] is None for side in needed):
        raise BadNotation("bad_tricks", Text("Give the tricks of each side that scores them."))
    return [taken or 0 for taken in tricks]


def _check_tricks(tricks: list[int], *, may_be_fewer: bool) -> None:
    if min(tricks) < 0 or sum(tricks) > HAND_SIZE or (sum(tricks) < HAND_SIZE and not may_be_fewer):
        cause = Text(
            "The sides cannot have taken {tricks} tricks: a deal has ten.",
            tricks=" + ".join(map(excerpt, tricks)),
        )
        raise BadNotation("bad_tricks", cause)


SCORER = FiveHundredScorer
