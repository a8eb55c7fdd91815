"""Five Hundred's model, kept beside a deal. The auction is the engine's own."""

from librt.vecs import vec
from mypy_extensions import i64

import kortbord
from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules, Form
from kortbord.bots.five_hundred.model.masks import cards_in, plain_bit, plain_set
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.model.stakes import Stakes, result_of
from kortbord.core.cards import CARD_TEXTS, SUIT_LETTERS
from kortbord.games.five_hundred.moves import Bid, Bury, Name, Partner, Play
from kortbord.games.five_hundred.tricks import NO_SUIT

RARE_TABLES = [
    (kortbord.rules("five-hundred-american", joker_rules=joker_rules), players)
    for joker_rules in ("simple", "australian")
    for players in (4, 4, 4, 4, 4, 5, 6)
]
_MODEL = "kortbord.bots.five_hundred.model"
SABOTAGE = {
    "bowers": (
        f"{_MODEL}.compiled_rules",
        "(1 if suit == self.trumps else 2)",
        "(1 if suit else 2)",
    ),
    "sitting out": (f"{_MODEL}.compiled_rules", "self.sitting_out >> seat & 1", "False"),
    "joker leads": (f"{_MODEL}.position", "15 & ~self.suits_led", "15"),
    "double misère": (f"{_MODEL}.position", "self.hands[self.turn] |= cards", "pass"),
    "shared contract": (f"{_MODEL}.stakes", "points // len(team)", "points"),
}


class Follower:
    def __init__(self, deal):
        self.form = Form(deal.rules, deal.players)
        self.stakes = Stakes(deal.rules, deal.totals, 0)
        self.position = None

    def pick(self, deal, seat, random):
        """Misères and low bids are common, and the joker is kept, so that rare rules come up."""
        moves = deal.legal_moves(seat)
        miseres = [move for move in moves if isinstance(move, Bid) and move.is_misere]
        if miseres and (random.random() < 0.2 or miseres[-1].name == "double-misere"):
            return miseres[-1] if miseres[-1].name == "double-misere" else random.choice(miseres)
        if "pass" in moves:
            no_trumps = [move for move in moves if move.text.endswith("NT")]
            return random.choice([moves[0]] * 6 + moves[1:4] + no_trumps[:1] * 2)
        others = [move for move in moves if "X" not in move.text]
        return random.choice(others if others and random.random() < 0.9 else moves)

    def follow(self, deal, seat, move):
        position, view = self.position, deal.view(None)
        if position is None:
            if view.phase not in ("auction", "over"):
                self._begin(deal, view)
        elif isinstance(move, Bury):
            position.bury(position.rules.ranked(plain_set(move.buried)))
        elif isinstance(move, Partner):
            position.call(position.rules.ranked(plain_bit(move.card)))
        elif isinstance(move, Name):
            rules = CompiledRules(self.form, seat, view.contract, move.suit)
            self.position = Position(rules, seat)
            self.position.fill(vec[i64]([*position.hands, position.buried]))
            self.position.call(rules.ranked(position.called))
        elif isinstance(move, Play):
            named = 0 if move.suit == NO_SUIT else move.suit
            position.play(position.rules.ranked(plain_bit(move.card)) + named)

    def _begin(self, deal, view):
        rules = CompiledRules(self.form, view.to_act[0], view.contract)
        hands = [*deal.dealt.hands, *[[]] * (6 - deal.players), deal.dealt.kitty]
        self.position = Position(rules, view.to_act[0])
        self.position.fill(vec[i64]([plain_set(cards) for cards in hands]))
        self.position.take_kitty()

    def _texts(self, ranked):
        rules = self.position.rules
        cards = [
            card for card in cards_in(self.form.pack) if rules.ranked(plain_bit(card)) & ranked
        ]
        return {CARD_TEXTS[card] for card in cards}

    def _plays(self):
        position = self.position
        cards = self._texts(position.legal())
        is_early_lead = position.played == 0 and position.tricks_left > 1
        if is_early_lead and position.legal() & position.rules.lone_joker:
            suits = [s for i, s in enumerate(SUIT_LETTERS) if position.nameable_suits() >> i & 1]
            cards = cards - {"X"} | {f"X={suit}" for suit in suits}
        return {f"play {card}" for card in cards}

    def facts(self, deal):
        position, view, seats = self.position, deal.view(None), range(deal.players)
        if position is None:
            return {}
        hands = [set(hand) for hand in deal.face_up()["hands"]]
        facts = {
            "hands": (hands, [self._texts(position.hands[seat]) for seat in seats]),
            "tricks": (list(view.tricks), [position.tricks_of(seat) for seat in seats]),
            "is_over": (deal.is_over, position.is_over),
        }
        if deal.is_over:
            scores = self.stakes.scores(view.contract, result_of(position))
            return facts | {"scores": (deal.scores, [scores[s % len(scores)] for s in seats])}
        facts["turn"] = (deal.to_act[0], position.turn)
        if view.phase == "play":
            own = deal.view(deal.to_act[0])
            plays = {move.text for move in own.legal_moves if isinstance(move, Play)}
            facts["plays"] = (plays, self._plays())
            if view.contract is not None:
                team = next(set(team) for team in own.teams if view.contractor in team)
                known = {seat for seat in seats if position.declares(seat)}
                facts["known team"] = (team - set(view.seats_out), known)
        return facts
