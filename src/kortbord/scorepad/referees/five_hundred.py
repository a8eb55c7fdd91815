"""Which card wins a trick."""

from kortbord.core.cards import (
    JACK,
    JOKER,
    Card,
    Suit,
    parse_cards,
    parse_suit,
    rank_of,
    standard_spelling,
)
from kortbord.core.errors import BadNotation
from kortbord.core.names import card_text, suit_text
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.five_hundred.tricks import (
    NO_SUIT,
    effective_suit,
    is_left_bower,
    winning_position,
)
from kortbord.scorepad.referees import Referee, Verdict


def judge(rules: FiveHundredRules, cards: str, trumps: str) -> Verdict | None:
    if {"13S", "13C"}.intersection(standard_spelling(cards).split()):
        rule = Text("The pack for six has only the two red thirteens.")
        return Verdict(Text("Not a possible trick"), rule, is_allowed=False)
    trick = parse_cards(cards, six_handed=True)
    suit = NO_SUIT if trumps.upper() == "NT" else parse_suit(trumps)
    try:
        family_of(rules).check_counted(rules, trick)
    except BadNotation as error:
        return Verdict(Text("Not a possible trick"), error.text, is_allowed=False)
    if len(trick) > family_of(rules).max_players:
        rule = Text("A trick has one card from each player, so six at most.")
        return Verdict(Text("Not a possible trick"), rule, is_allowed=False)
    if len(trick) < 2:
        return None
    winner = winning_position(trick, effective_suit(trick[0], suit, suit), suit, suit)
    ruling = Text("{card} wins the trick.", card=card_text(trick[winner]))
    return Verdict(ruling, _why_it_wins(trick[winner], suit), winner=winner)


def _why_it_wins(card: Card, trumps: Suit) -> Text:
    if card == JOKER and trumps == NO_SUIT:
        return Text(
            "Without trumps the joker wins its trick. On another's lead it can be played only by "
            "someone who has none of that suit."
        )
    if card == JOKER:
        return Text("The joker is the highest trump.")
    if is_left_bower(card, trumps):
        return Text(
            "It is the left bower: the other jack of the trump colour counts as {suit}, and only "
            "the joker and the right bower beat it.",
            suit=suit_text(trumps),
        )
    suit = effective_suit(card, trumps, trumps)
    if suit == trumps and rank_of(card) == JACK:
        return Text("It is the right bower: only the joker beats the jack of trumps.")
    if suit == trumps:
        return Text("The highest trump wins, whatever was led.")
    return Text("With no trump in the trick, the highest card of the suit led wins.")


REFEREE: Referee = judge
