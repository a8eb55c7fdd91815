import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.golf.model.counting import LayoutCounter
from kortbord.bots.golf.model.kinds import kind_of
from kortbord.core.cards import full_packs, rank_of
from kortbord.core.scores import total
from kortbord.games.golf.scoring import count_lines
from tests.bots.golf.positions import mixed_deal


@pytest.mark.parametrize("seed", range(60))
def test_the_fast_count_agrees_with_the_engine(seed):
    rng, rules = random.Random(seed), mixed_deal(seed).rules
    counter = LayoutCounter(rules)
    for _ in range(40):
        # So few ranks that matches are common; kings are among them for their two colours.
        ranks = [12, *rng.sample(range(14), 2)]
        cards = [card for card in full_packs(3, 2) if rank_of(card) in ranks]
        layout = rng.sample(cards, rules.cards)
        kinds = vec[i64]([kind_of(card) for card in layout])
        assert counter.score(kinds) == total(count_lines(rules, layout))
