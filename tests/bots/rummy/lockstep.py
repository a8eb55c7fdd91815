"""Rummy's model, for the lockstep test."""

from kortbord.bots.dice import Dice
from kortbord.bots.rummy.belief.sampler import Sampler
from kortbord.bots.rummy.model.bags import CardBag
from kortbord.bots.rummy.model.compiled_rules import CompiledRules
from kortbord.bots.rummy.model.laying import Laying
from kortbord.bots.rummy.model.moves import enact
from kortbord.bots.rummy.model.position import DRAWING, OVER, Position, shallowest_call
from kortbord.bots.rummy.policy.decision import IMPOSSIBLE
from kortbord.bots.rummy.policy.policy import Policy
from kortbord.bots.rummy.policy.weights import weights_for
from kortbord.core.cards import ACE, JOKER, KING, TWO, parse_card
from kortbord.games.rummy.moves import Add, Call, Discard, Swap, Take
from kortbord.games.rummy.pieces import rank_of_piece

POSITION = "kortbord.bots.rummy.model.position"
SABOTAGE = {
    "reshuffle": (POSITION, "        self.pile.push(top)\n", "        cards.append(top)\n"),
    "last discard": (POSITION, "rules.last_must_not_fit and fits(", "False and fits("),
    "lay-off limits": (
        "kortbord.bots.rummy.model.melds",
        "self.wants if rules.lays_off_after_meld else meld.wants",
        "self.wants",
    ),
    "turn calls": (POSITION, "if self.rules.calls_card:", "if True:"),
}


def cards_in(bag):
    return sorted(
        [card for mask in (bag.cards, bag.seconds, bag.thirds) for card in cards_of(mask)]
        + [JOKER] * bag.jokers
    )


def cards_of(mask):
    return [card for card in range(JOKER + 1) if mask >> card & 1]


def bottom_up(stack):
    return [stack.at_depth(depth).bit_length() - 1 for depth in range(stack.bag.size, 0, -1)]


def restack(stack, cards):
    stack.bag.become(CardBag())
    for card in cards:
        stack.push(1 << card)


def public(position):
    """What a position read from a view must share with one that was played to."""
    duty = position.duty
    return (
        (position.turn, position.stage, position.turns_left, position.locked),
        (position.discarder, position.interrupted, position.table.wants, position.table.wins),
        (duty.cards, duty.count, duty.is_open() and (duty.is_forced, duty.needs_new_meld)),
        [(seat.hand.size, seat.may_lay) for seat in position.seats],
    )


class Follower:
    def __init__(self, deal):
        rules = CompiledRules(deal.rules, deal.players, deal.view().open_hands is not None)
        self.position = position = Position(rules)
        self.laying = Laying(rules)
        self.policy = Policy(rules, weights_for(deal.rules, deal.players), {})
        self.reshuffled = []
        for seat, hand in zip(position.seats, deal.dealt.hands, strict=True):
            for card in hand:
                seat.hand.add(1 << card)
        restack(position.pile, deal.dealt.pile)
        restack(position.stock, deal.dealt.stock[::-1])
        position.turn, position.turns_left = deal.to_act[0], deal.view().turns_left

    def pick(self, deal, seat, random):
        """Every other deal is lazy until its stock is spent, or none would see a reshuffle."""
        moves = deal.legal_moves(seat)
        if deal.number % 2 and deal.view().stock_size and not deal.reshuffles:
            idle = [move for move in moves if isinstance(move, Discard) or move == "draw"]
            moves = idle or moves
        verb = random.choice(sorted({str(move).split()[0] for move in moves}))
        return random.choice([move for move in moves if str(move).startswith(verb)])

    def follow(self, deal, seat, move):
        position, before = self.position, CardBag()
        before.become(position.seats[seat].hand)
        enact(self.laying, position, seat, move)
        if len(deal.reshuffles) > len(self.reshuffled):
            self._copy_luck(deal.reshuffles[-1], position.seats[seat].hand, before)
        if position.stage not in (DRAWING, OVER) and position.mover().hand.size == 0:
            position.finish_laying()

    def _copy_luck(self, order, hand, before):
        """Note what the model reshuffled, and then give it the engine's order."""
        drawn = cards_in(hand)
        for card in cards_in(before):
            drawn.remove(card)
        self.reshuffled.append(sorted(drawn + cards_in(self.position.stock.bag)))
        hand.become(before)
        hand.add(1 << order[0])
        restack(self.position.stock, order[:0:-1])

    def facts(self, deal):
        position, hidden = self.position, deal.face_up()
        view = deal.view(deal.to_act[0] if deal.to_act else None)
        hands = [list(map(parse_card, hand)) for hand in hidden["hands"]]
        facts = {
            "is over": (deal.is_over, position.stage == OVER),
            "hands": (hands, [cards_in(seat.hand) for seat in position.seats]),
            "pile": (list(view.pile), bottom_up(position.pile)),
            "stock": (list(map(parse_card, hidden["stock"]))[::-1], bottom_up(position.stock)),
            "reshuffled": (list(map(sorted, deal.reshuffles)), self.reshuffled),
        }
        if not has_covered_ace(view):
            scores = [sum(line.points for line in lines) for lines in deal.itemise()]
            facts["scores"] = scores, [position.score(seat) for seat in range(deal.players)]
        if deal.is_over or position.stage == OVER:
            return facts
        facts["turn"] = (view.turn, view.phase), (position.turn, ("draw", "play")[position.stage])
        if view.duty is not None or len(view.log) % 8 == 0:
            facts["read from the view"] = (
                public(Sampler(view, Dice(0), []).position),
                public(position),
            )
        return facts | (self._openings(deal, view) if view.phase == "draw" else self._plays(view))

    def _openings(self, deal, view):
        position, taking = self.position, self.policy.taking
        taking.consider(position)
        seen = {d for d in taking.options(position) if d and taking.rate(position, d) > IMPOSSIBLE}
        legal = {move.count for move in view.legal_moves if isinstance(move, Take)}
        facts = {"takes that are not legal": (set(), seen - legal)}
        is_plain = JOKER not in view.pile and len(set(view.pile)) == len(view.pile)
        if is_plain and JOKER not in view.hand and view.rules.unmet_duty == "refuse":
            facts["takes"] = legal, seen
        if view.calls_open and (is_plain or view.rules.rummy_call == "card"):
            seats = [seat for seat in range(deal.players) if seat != position.discarder]
            calls = [[m.count for m in deal.legal_moves(s) if isinstance(m, Call)] for s in seats]
            facts["calls"] = (
                [min(counts, default=0) for counts in calls],
                [shallowest_call(position, seat) for seat in seats],
            )
        return facts

    def _plays(self, view):
        position, moves = self.position, view.legal_moves
        rules, table, mover = position.rules, position.table, position.mover()
        if view.duty is not None and view.duty.is_forced:
            return {}
        playable = mover.hand.cards if mover.may_lay else 0
        adds = {(m.pieces[0], m.meld) for m in moves if isinstance(m, Add) and len(m.pieces) == 1}
        fitting = cards_of(playable & table.wants_from(rules, view.seat))
        places = {(card, table.place_for(rules, view.seat, 1 << card)) for card in fitting}
        discards = {move.card for move in moves if isinstance(move, Discard)}
        options = {option.bit_length() - 1 for option in self.policy.discarding.options(position)}
        return {
            "lay-offs": (sorted({card for card, _ in adds if card < JOKER}), fitting),
            "places that are not legal": (set(), places - adds),
            "swaps": (
                sorted({move.card for move in moves if isinstance(move, Swap)}),
                cards_of(playable & table.wins),
            ),
            "discards": (discards - {JOKER} or discards, options),
        }


def has_covered_ace(view):
    ranks = [{rank_of_piece(piece) for piece in meld.pieces} for meld in view.melds]
    return view.rules.low_ace_value and any({KING, ACE, TWO} <= run for run in ranks)
