"""The fitting scripts still run on the bots as they are, and write what the bots read."""

import shutil
import sys
from importlib import import_module

import pytest

from tools import weights_file

pytest.importorskip("numpy")


def shape(weights):
    if isinstance(weights, dict):
        return {name: shape(part) for name, part in weights.items()}
    return [shape(part) for part in weights] if isinstance(weights, list) else "number"


@pytest.mark.parametrize(
    "command",
    [
        "rummy play femhundra 2 --deals 1 --rounds 1",
        "rummy likelihood femhundra 2 --deals 1",
        "five_hundred --deals 3 --rounds 1",
        "golf play golf-4 2 --steps 1",
        "golf network --deals 1",
    ],
)
def test_a_fit_changes_the_weights_but_not_their_shape(command, tmp_path, monkeypatch):
    family = command.split()[0]
    shutil.copytree(weights_file.BOTS / family / "policy", tmp_path / family / "policy")
    monkeypatch.setattr(weights_file, "BOTS", tmp_path)
    monkeypatch.setattr(sys, "argv", command.split())
    monkeypatch.setattr("tools.fit_golf.play.DEALS_PER_TRIAL", 4)
    monkeypatch.setattr("tools.fit_golf.network.PLAY_OUTS", 1)
    before = weights_file.read_weights(family)
    import_module(f"tools.fit_{family}.__main__").main()
    after = weights_file.read_weights(family)
    assert after != before
    assert shape(after) == shape(before)
