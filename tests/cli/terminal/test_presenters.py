"""Every preset's presenter, on positions from random play under random house rules."""

import random

import pytest

import kortbord
from kortbord.cli.terminal.menu import choices_for
from kortbord.cli.terminal.presenter import presenter_for
from kortbord.cli.terminal.screen import Screen
from kortbord.cli.terminal.sitting import names_at
from tests.random_play import covering_tables, random_move


def reachable(choices, longest):
    for choice in choices:
        if choice.is_whole:
            yield choice.moves[0]
        else:
            yield from reachable(choices_for(choice.moves, longest, choice.words), longest)


@pytest.mark.parametrize("table", covering_tables(), ids=lambda table: table[0].preset)
def test_every_move_can_be_chosen_by_number_and_told(table, capsys):
    rng = random.Random(1)
    deal = kortbord.Deal(*table, seed=1)
    presenter = presenter_for(deal.view().family, Screen(), names_at(deal.players))
    while not deal.is_over and len(deal.events) < 80:
        seat, move = random_move(rng, deal)
        moves = list(map(str, deal.legal_moves(seat)))
        choices = choices_for(moves, presenter.longest_list)
        assert set(reachable(choices, presenter.longest_list)) == set(moves)
        assert {choice.verb for choice in choices} <= presenter.verbs.keys()
        if seat == 0:
            presenter.show(deal.view(0), choices)
            assert capsys.readouterr().out
        deal.play(seat, move)
        assert str(presenter.news(deal.view(0))[0]).startswith(presenter.names[seat])


def test_a_golf_card_is_marked_with_the_number_that_chooses_it(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    deal = kortbord.arrange(kortbord.rules("golf-6"), ["AS 2S 3S 4S 5S 6S", "AH 2H 3H 4H 5H 6H"])
    deal.play(0, "flip 1")
    choices = choices_for(list(map(str, deal.legal_moves(0))), 12)
    presenter_for("golf", Screen(), ["A", "B"]).show(deal.view(0), choices)
    assert capsys.readouterr().out.splitlines()[1].split()[:5] == ["1)", "▒▒", "2♠", "2)", "▒▒"]
