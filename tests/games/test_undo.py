import kortbord


def test_a_take_and_a_meld_can_be_taken_back_but_not_a_draw():
    deal = kortbord.arrange(kortbord.rules("femhundra"), ["5D 6D KC 2H", "3C 9S"], pile="4D")
    start = deal.view(0).to_dict()
    deal.play(0, "take 1")
    deal.play(0, "meld 4D 5D 6D")
    assert deal.can_undo(0)
    assert not deal.can_undo(1)
    deal = deal.undone().undone()
    assert deal.view(0).to_dict() == start
    deal.play(0, "draw")
    assert not deal.can_undo(0)


def test_the_pass_that_shows_the_kitty_stands():
    deal = kortbord.Deal(kortbord.rules("five-hundred"), 3, seed=1)
    deal.play(0, "bid 6S")
    deal.play(1, "pass")
    assert deal.can_undo(1)
    deal.play(2, "pass")
    assert not deal.can_undo(2)


def test_a_golf_swap_stands_only_if_it_turned_a_card_up():
    deal = kortbord.Deal(kortbord.rules("golf-6", opening_flips=1), 2, seed=1)
    for seat, move in [(0, "flip 0"), (1, "flip 0"), (0, "take"), (0, "swap 0")]:
        deal.play(seat, move)
    assert deal.can_undo(0)
    deal = deal.undone()
    deal.play(0, "swap 1")
    assert not deal.can_undo(0)
