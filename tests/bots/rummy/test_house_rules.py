"""Each rummy setting, from a committed shuffle through the bots' play to the record."""

import pytest

import kortbord
from kortbord.bots import LEVELS
from kortbord.language import translations
from kortbord.match import records
from kortbord.match.proof import Proof
from tests.bots.rummy.positions import PRESETS
from tests.random_play import covering_tables

TABLES = [table for table in covering_tables() if table[0].preset in PRESETS]
PROOF = Proof("5ec2e7", ("a1", "b2"))


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_a_deal_is_played_hinted_reviewed_and_checked(number):
    rules, players = TABLES[number]
    deal = kortbord.Deal(rules, players, seed=PROOF.seed)
    bots = [kortbord.bot(level, number, think=0) for level in LEVELS]
    while not deal.is_over and len(deal.events) < 48:
        seat = deal.to_act[0]
        deal.play(seat, bots[len(deal.events) % len(bots)].choose(deal.view(seat)))
        if len(deal.events) % 12 == 0 and not deal.is_over:
            advice = kortbord.hint(deal.view(deal.to_act[0]), think=0)
            assert advice.move in deal.legal_moves(deal.to_act[0])
            said = {advice.text.render(translations(language)) for language in ("en", "sv", "da")}
            assert len(said) == 3
    assert kortbord.review(deal.rewound(3), 0, iterations=1) == []  # too few samples to accuse
    record = records.match_record(rules, players, [records.deal_record(deal, PROOF)])
    assert kortbord.Match.from_record(record).deals[0].face_up() == deal.face_up()


def test_the_arena_compares_the_new_house_rules_with_the_preset():
    options = {"first_meld": "second_turn", "pile_needs_own_meld": True, "pile_visible": "top"}
    rules = kortbord.rules("femhundra", pile_duty="any_new_meld", set_ace_value=5, **options)
    report = kortbord.arena(rules, ["casual", "beginner"], 1, seed=1, compare=True)
    assert report["game"] != report["standard"]["game"]
