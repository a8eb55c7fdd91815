"""Rummy in three turns: a set, the pile for a run, and going out."""

from kortbord.core.text import Text
from kortbord.games.arrange import arrange
from kortbord.games.rummy.rules import RummyRules
from kortbord.lessons.script import Lesson, Step, with_cards

_HANDS = ["8H 8S 2D 4D 5D KC TS", "JH JS JC 6D 9C 3S QH"]
_PRICES = {
    "new_meld": Text("The pile has a price: one of its cards must go into a new meld at once."),
    "any_play": Text("The pile has a price: the deepest card that you took must be laid at once."),
    "three_cards": Text("The pile has a price: lay three cards this turn, or you are fined."),
}


def lesson(rules: RummyRules) -> Lesson:
    deal = arrange(rules, _HANDS, pile="7D", stock="8C 4S 5C 3D")
    return Lesson(deal, [*_first_turn(), *_second_turn(rules), *_last_turn(rules)])


def _first_turn() -> list[Step]:
    return [
        Step(
            Text("These are your cards, and you score by laying them on the table."), ["place hand"]
        ),
        Step(Text("A turn begins with a new card: tap the stock to draw."), ["key stock"], "draw"),
        with_cards(
            Text("Three of a kind make a set: tap your eights, and then the button."),
            "meld 8H 8S 8C",
        ),
        with_cards(
            Text("A turn ends with a discard: tap the king, and then the button."),
            "discard KC",
            then=["draw", "meld JH JS JC", "discard 6D"],
        ),
    ]


def _second_turn(rules: RummyRules) -> list[Step]:
    return [
        Step(
            Text("The six and seven in the pile fit your diamonds: tap the seven to take it all."),
            ["pile 7D"],
            "take 3",
        ),
        Step(_PRICES[rules.pile_duty], ["place hand"]),
        with_cards(
            Text("Three in a row of one suit make a run: lay the five, six and seven."),
            "meld 5D 6D 7D",
        ),
        with_cards(Text("A meld can grow: lay off your four on the run."), "add 4D 2"),
        with_cards(
            Text("Cards left in your hand will count against you, so discard the king again."),
            "discard KC",
            then=["draw", "discard QH"],
        ),
    ]


def _last_turn(rules: RummyRules) -> list[Step]:
    return [
        Step(Text("Nothing in the pile helps you now, so draw."), ["key stock"], "draw"),
        with_cards(Text("The three fits your run: lay it off."), "add 3D 2"),
        with_cards(Text("Now the two fits as well."), "add 2D 2"),
        with_cards(Text("Discard your last card to go out, which ends the deal."), "discard TS"),
        Step(Text("Everyone scores what they laid, less what they still hold."), ["key count"]),
        Step(Text("Then you deal again, until someone has {target} points.", target=rules.target)),
    ]


LESSON = lesson
