"""The bots' models are held to the engine: both play the same whole deals, move by move.

A family's `lockstep.py` has a `Follower`, which keeps the model beside a deal, and `SABOTAGE`:
faults that are put into the model's source, to show that this test would catch them.
"""

import random
import sys
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path

import pytest

import kortbord
from kortbord.games import FAMILIES
from tests.random_play import every_table, random_move, random_rules

PRESETS = {family.name: list(family.presets) for family in FAMILIES}
MIXES = 48
PARTS = 4


def adapter(family):
    return import_module(f"tests.bots.{family}.lockstep")


def tables(family):
    """Random house rules for any number of players, and then each player count of some preset."""
    presets = PRESETS[family]
    for mix in range(MIXES):
        yield random_rules(random.Random(f"{family} {mix}"), presets[mix % len(presets)])
    counts = {}
    for preset, players in every_table():
        if preset in presets:
            counts.setdefault(players, []).append(preset)
    for players, fitting in counts.items():
        yield kortbord.rules(fitting[players % len(fitting)]), players
    yield from getattr(adapter(family), "RARE_TABLES", [])


def differences(follower_class, rules, players, seed):
    """Play one deal in step, and yield what the engine and the model first disagree on."""
    rng = random.Random(seed)
    deal = kortbord.Deal(rules, players, seed=seed, number=rng.randrange(12))
    follower = follower_class(deal)
    while True:
        for fact, (engine, model) in follower.facts(deal).items():
            if engine != model:
                moves = [f"{event.seat}: {event.move}" for event in deal.events[-4:]]
                yield f"{fact}: {engine} in the engine, {model} in the model, after {moves}"
                return
        if deal.is_over:
            return
        seat, move = random_move(rng, deal)
        if hasattr(follower, "pick"):
            move = follower.pick(deal, seat, rng)
        deal.play(seat, move)
        follower.follow(deal, seat, move)


@pytest.mark.parametrize("family", PRESETS)
@pytest.mark.parametrize("part", range(PARTS))
def test_the_model_keeps_in_step_with_the_engine(family, part):
    for seed, (rules, players) in list(enumerate(tables(family)))[part::PARTS]:
        found = list(differences(adapter(family).Follower, rules, players, seed))
        assert not found, f"{players} players, {rules.preset} with {rules.differences()}"


@pytest.mark.parametrize("family", PRESETS)
def test_the_deals_use_every_choice_and_switch(family):
    played = [rules for rules, _ in tables(family)]
    for option in played[0].declared():
        values = {getattr(rules, option.name) for rules in played}
        assert len(values) > 1, option.name
        assert values >= set(option.choices), option.name


@pytest.mark.parametrize("family", PRESETS)
def test_the_model_accounts_for_every_option(family):
    coverage = import_module(f"kortbord.bots.{family}.model.coverage")
    declared = kortbord.rules(PRESETS[family][0]).options()
    assert sorted([*coverage.HANDLED, *coverage.IGNORED]) == sorted(declared)


class Saboteur:
    """Imports a family's bots from source, also in a compiled build, with one text replaced."""

    def __init__(self, package, module, old, new):
        self.package, self.module, self.old, self.new = package, module, old, new

    def find_spec(self, name, path, target=None):
        if not name.startswith(f"{self.package}."):
            return None
        source = Path(path[0], f"{name.rpartition('.')[2]}.py")
        if not source.exists():
            return None
        loader = SourceFileLoader(name, str(source))
        if name == self.module:
            text = source.read_text(encoding="utf-8")
            assert text.count(self.old) == 1, f"the sabotage no longer fits {name}"
            loader.get_code = lambda _: compile(text.replace(self.old, self.new), name, "exec")
        return spec_from_file_location(name, source, loader=loader)


@contextmanager
def sabotaged(family, fault):
    """The family's `Follower`, on a copy of its bots that has the fault."""
    package = f"kortbord.bots.{family}"
    saboteur = Saboteur(package, *adapter(family).SABOTAGE[fault])

    def unload():
        names = [n for n in sys.modules if n.startswith((package, f"tests.bots.{family}.lockstep"))]
        return {name: sys.modules.pop(name) for name in names}

    sound = unload()
    sys.meta_path.insert(0, saboteur)
    try:
        yield adapter(family).Follower
    finally:
        sys.meta_path.remove(saboteur)
        unload()
        sys.modules.update(sound)
        setattr(kortbord.bots, family, sound[package])


@pytest.mark.parametrize(
    ("family", "fault"), [(name, fault) for name in PRESETS for fault in adapter(name).SABOTAGE]
)
def test_a_broken_model_is_caught(family, fault):
    with sabotaged(family, fault) as follower:
        deals = enumerate(tables(family))
        assert any(any(differences(follower, *table, seed)) for seed, table in deals)
