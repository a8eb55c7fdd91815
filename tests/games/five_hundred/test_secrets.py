"""The secrets that only some forms have: a called partner, and what a double misère hands on."""

import pytest

import kortbord

FIVE = kortbord.rules("five-hundred")
MINNESOTA = kortbord.rules("five-hundred-american")


def played(deal, moves):
    for move in moves:
        deal.play(deal.to_act[0], move)
    return deal


def among_five(holder):
    """Seat 0 has called the ace of spades, which seat 1 or 2 holds, and one trick is played."""
    spades = {holder: "AS", 3 - holder: "KS"}
    hands = [
        "X JH JD AH KH QH 2S 3S 2C 3C",
        f"{spades[1]} 4S 5S 2H 3H 4C 5C 6C 2D 3D",
        f"{spades[2]} 6S 7S 4H 5H 7C 8C 9C 4D 5D",
        "8S 9S TS 6H 7H TC JC QC 6D 7D",
        "JS QS 8H 9H TH KC AC 8D 9D TD",
    ]
    auction = ["bid 8H", "pass", "pass", "pass", "pass", "bury QD KD AD", "partner AS"]
    trick = ["play X", "play 2H", "play 4H", "play 6H", "play 8H"]
    return played(kortbord.arrange(FIVE, hands), auction + trick)


def test_only_the_holder_knows_the_partner_until_the_card_falls():
    deal, twin = among_five(1), among_five(2)
    for seat in (0, 3, 4, None):
        assert deal.view(seat).to_dict() == twin.view(seat).to_dict()
        assert deal.view(seat).teams == [[0], [1], [2], [3], [4]]
    assert [deal.view(seat).partner for seat in range(5)] == [None, 1, None, None, None]
    played(deal, ["play 2S", "play AS"])
    assert deal.view(3).teams == [[0, 1], [2], [3], [4]]


@pytest.mark.parametrize("moves", [[], ["play 2S", "play 4S", "play 6S"]], ids=["lead", "follow"])
def test_no_bot_or_hint_knows_the_partner(moves):
    def advice(deal):
        view = deal.view(played(deal, moves).to_act[0])
        choices = [kortbord.bot(level, 1).choose(view) for level in ("beginner", "casual")]
        hint = kortbord.hint(view, iterations=4)
        assert "partner" not in hint.why
        return choices, hint.move, hint.why

    assert advice(among_five(1)) == advice(among_five(2))


def test_any_rival_may_be_sampled_as_the_partner():
    view = among_five(1).view(0)
    hands = [view.sample(seed).face_up()["hands"] for seed in range(24)]
    assert {["AS" in hand for hand in dealt].index(True) for dealt in hands} == {1, 2, 3, 4}


def test_a_double_misere_shows_each_burial_only_to_those_who_handle_it():
    def views(first, second):
        hands = [
            "4S 5S 6S 7S 8S 9S TS JS QS KS",
            "4H 5H 6H 7H 8H 9H TH JH QH KH",
            "4C 5C 6C 7C 8C 9C TC JC QC KC",
            "4D 5D 6D 7D 8D 9D TD JD QD KD",
        ]
        auction = ["bid misere", "pass", "bid double-misere", "pass"]
        deal = played(kortbord.arrange(MINNESOTA, hands), [*auction, first, second])
        return [deal.view(seat).to_dict() for seat in (0, 1, 2, 3, None)]

    plain = views("bury X AS AH AC AD", "bury X AS AH AC AD")
    other_first = views("bury X AS AH AC KC", "bury X AS AH AC KC")
    other_second = views("bury X AS AH AC AD", "bury X AS AH AC KS")
    assert [a == b for a, b in zip(plain, other_first, strict=True)] == [0, 1, 0, 1, 1]
    assert [a == b for a, b in zip(plain, other_second, strict=True)] == [0, 1, 1, 1, 1]
