"""Golf in one deal: from memory with four cards, and by matching columns with more."""

from collections.abc import Sequence

from kortbord.core.text import Text
from kortbord.games.arrange import arrange
from kortbord.games.golf.rules import GolfRules
from kortbord.lessons.script import LEARNER, Lesson, Step, with_button
from kortbord.tables.model.table import READY

_AIM = Step(Text("These cards are yours, and the lowest total wins."), ["layout 0"])
_DRAW = Text("A turn begins with a new card: draw from the stock.")
_COUNT = Step(Text("All cards are turned up and counted, and yours come to less."), ["key count"])
_ONWARD = Step(Text("After several deals, the lowest total wins the match."))
_PASSING = ["draw", "discard"]


def lesson(rules: GolfRules) -> Lesson:
    return _face_down(rules) if rules.is_face_down else _face_up(rules)


def _at(text: Text, verb: str, slot: int, then: Sequence[str] = ()) -> Step:
    """A move that is made by tapping one of the learner's own cards."""
    place = f"{LEARNER}.{slot}"
    return Step(
        text, [f"place {place}"], f"{verb} {place if verb in ('peek', 'snap') else slot}", then
    )


def _face_down(rules: GolfRules) -> Lesson:
    has_powers = rules.powers != "off"
    stock = f"AD 3S 6H {'7C 4H' if has_powers else ''} 5C"
    deal = arrange(rules, ["QS 4C 2H TD", "9H 8D JC 6S"], pile="9C", stock=stock)
    steps = [
        _AIM,
        with_button(Text("You get one look at two of them: remember the two and the ten."), READY),
        with_button(_DRAW, "draw"),
        _at(Text("An ace counts only one, so swap it for your ten."), "swap", 3, _PASSING),
        with_button(Text("You may take the pile's top card instead, and a three is low."), "take"),
        _at(
            Text("Swap it for a card that you have not seen, which is probably higher."),
            "swap",
            0,
            _PASSING,
        ),
        *(_powers(rules) if has_powers else []),
        with_button(
            Text("When you think you are lowest, end the deal: the others get one more turn."),
            "knock",
            _PASSING,
        ),
    ]
    return Lesson(deal, [*steps, _COUNT, _ONWARD])


def _powers(rules: GolfRules) -> list[Step]:
    snap = Text("Anyone may snap a card of the same rank as the discard: tap your four.")
    return [
        with_button(Text("Draw again."), "draw"),
        with_button(
            Text("Some cards have a power when discarded at once: discard the seven."), "discard"
        ),
        _at(Text("A seven lets you peek at a card of your own."), "peek", 1),
        with_button(Text("It is a four: remember that, and put it down."), READY, _PASSING),
        *([_at(snap, "snap", 1)] if rules.snap != "off" else []),
    ]


def _face_up(rules: GolfRules) -> Lesson:
    across = rules.cards // rules.rows
    below = 1 + across
    flipped = [0, 1, below + across][: rules.opening_flips]
    named = {0: "QS", 1: "7H", below: "JH", below + across: "7D"}
    others = iter(["6D", "5S", "8C", "6C", "5H", "4H", "5D"])
    layout = [named.get(slot) or next(others) for slot in range(rules.cards)]
    rival = ["9H", "8D", "JC", "6S", "TH", "9D", "QC", "8S", "TS", "6H"][: rules.cards]
    stock = "AD 7S TC JD 8H AC 9S KC QD 3S JS KH TD 3D QH 4C"
    deal = arrange(rules, [" ".join(layout), " ".join(rival)], pile="9C", stock=stock)

    def rivals_turn(slot: int) -> list[str]:
        return [*_PASSING, f"flip {slot}"] if rules.flip_on_discard else _PASSING

    *first, last = flipped
    rest = [slot for slot in range(rules.cards) if slot not in (*flipped, below)]
    flips = [
        *(_at(Text("Turn this card up."), "flip", slot) for slot in first),
        _at(Text("And this one."), "flip", last, [f"flip {at}" for at in range(len(flipped))]),
    ]
    steps = [
        _AIM,
        *flips,
        with_button(_DRAW, "draw"),
        _at(Text("An ace counts one and a queen ten, so swap them."), "swap", 0, rivals_turn(3)),
        with_button(Text("You may take the pile's top card instead: take the seven."), "take"),
        _at(
            Text("A column of one rank counts nothing, so put it under your seven."),
            "swap",
            below,
            rivals_turn(4),
        ),
        with_button(Text("Draw again."), "draw"),
        with_button(Text("A jack counts ten, so discard it."), "discard"),
    ]
    if rules.flip_on_discard:
        steps.append(
            _at(Text("After a discard you turn one of your cards up."), "flip", rest.pop())
        )
    # The rival keeps swapping the same card, so that it is the learner who ends the deal.
    idle = ["draw", "swap 0"]
    last_turns = [move for slot in rest for move in (*idle, "draw", f"swap {slot}")]
    ending = Text("The deal ends when someone has every card face up: watch the last turns.")
    steps.append(Step(ending, then=[*last_turns, *(idle if rules.last_lap else [])]))
    return Lesson(deal, [*steps, _COUNT, _ONWARD])


LESSON = lesson
