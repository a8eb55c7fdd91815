"""Five Hundred in one contract: seven hearts, bid and made."""

from kortbord.core.text import Text
from kortbord.games.arrange import arrange
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.lessons.script import Lesson, Step, with_cards

_HANDS = [
    "X JH JD AH 9H 5H AS 6S 8C 5D",
    "QH 8H KS QS 7S AC KC 9C KD 4D",
    "TH 4H 8S 5S AD 9D 7D QC 6C 5C",
    "7H 6H JS TS 9S QD TD 8D JC TC",
]


def lesson(rules: FiveHundredRules) -> Lesson:
    small_cards = "7C 6D 4S 4C" if rules.big_kitty else "7C 6D"
    deal = arrange(rules, _HANDS, kitty=f"KH {small_cards}")
    return Lesson(deal, [*_auction(f"8C {small_cards}"), *_tricks(), *_score(rules)])


def _auction(buried: str) -> list[Step]:
    return [
        Step(
            Text("You play with the partner opposite you, and try to win tricks."), ["place seat-2"]
        ),
        Step(
            Text("With so many hearts you want hearts as trumps, which beat all other suits."),
            ["place hand"],
        ),
        Step(
            Text("Bid seven hearts, a promise to win seven of the ten tricks."),
            ["key 7H", "button bid"],
            "bid 7H",
            then=["pass"] * 3,
        ),
        with_cards(
            Text("Your bid won you the kitty's extra cards, so bury as many poor ones."),
            f"bury {buried}",
        ),
    ]


def _tricks() -> list[Step]:
    return [
        _play(Text("The joker is the highest trump: lead it."), "X", "8H 4H 6H"),
        _play(
            Text("You won, so you lead again: the jack of trumps is next highest."),
            "JH",
            "QH TH 7H",
        ),
        _play(
            Text("The other jack of the same colour is a trump too, the third highest."),
            "JD",
            "9C 5C TC",
        ),
        _play(
            Text("Without a trump in it, a trick goes to the highest card of the suit led."),
            "AS",
            "7S 5S 9S",
        ),
        _play(
            Text("Lead your small diamond, and see whether your partner can help."),
            "5D",
            "4D AD 8D 8S TS",
        ),
        _play(Text("Spades were led, and you must follow suit if you can."), "6S", "KS AC 6C JC"),
        _play(Text("You have no clubs, so even your smallest trump beats the ace."), "5H"),
        Step(
            Text("Only you have trumps left, so the last three tricks are yours."),
            ["place hand"],
            then=_plays("AH QS 7D JS KH KC 9D TD 9H KD QC QD"),
        ),
    ]


def _score(rules: FiveHundredRules) -> list[Step]:
    return [
        Step(
            Text("You kept your promise and score the bid; failing would have cost as much."),
            ["key count"],
        ),
        Step(Text("Then you deal again, until a side has {target} points.", target=rules.target)),
    ]


def _play(text: Text, card: str, others: str = "") -> Step:
    return Step(text, [f"card {card}"], f"play {card}", _plays(others))


def _plays(cards: str) -> list[str]:
    return [f"play {card}" for card in cards.split()]


LESSON = lesson
