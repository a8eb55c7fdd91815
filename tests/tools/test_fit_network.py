import pytest
from librt.vecs import vec

from kortbord.bots.network import Network

np = pytest.importorskip("numpy")

from tools.fit_network import Trials, fit_network  # noqa: E402


def test_a_network_learns_the_gaps_between_options_despite_the_luck_of_each_decision():
    rng = np.random.default_rng(1)
    inputs = rng.uniform(10, 30, (6000, 2)).astype(np.float32)
    luck = np.repeat(rng.normal(0, 100, 2000), 3)
    results = (abs(inputs[:, 0] - 20) + luck).astype(np.float32)
    network = Network(fit_network(Trials(inputs, results, np.full(2000, 3)), units=8, epochs=400))
    low, middle, high = (network.value(vec[float]([x, 20.0])) for x in (12.0, 20.0, 28.0))
    assert (low - middle, high - middle) == pytest.approx((8, 8), abs=1.5)
