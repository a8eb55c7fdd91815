from collections import Counter

from kortbord.core.shuffle import shuffled


def test_every_order_is_about_equally_likely():
    orders = Counter(tuple(shuffled([0, 1, 2, 3], str(seed), 0)) for seed in range(12_000))
    chi_square = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24
    assert chi_square < 49.7  # one fair run in a thousand is above this
