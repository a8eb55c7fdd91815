"""Seeded rules and games for property tests."""

import random
from contextlib import suppress
from functools import cache

import kortbord
from kortbord.games import FAMILIES, family_of


def random_rules(rng, preset):
    """A playable mix of house rules on a preset, and a number of players who can use it."""
    standard = kortbord.rules(preset)
    family = family_of(standard)
    for _ in range(1000):
        options = {o.name: random_value(rng, o) for o in standard.declared() if rng.random() < 0.4}
        players = rng.randint(family.min_players, family.max_players)
        try:
            rules = standard.replace(**options)
            family.check_players(rules, players)
        except kortbord.InvalidRules:
            continue
        return rules, players
    raise AssertionError(f"no playable house rules on {preset}")


def random_value(rng, option):
    if option.allows_none and rng.random() < 0.3:
        return None
    if option.kind == "switch":
        return rng.random() < 0.5
    if option.kind == "number":
        return rng.randint(option.low, option.high)
    return rng.choice(list(option.choices))


def random_move(rng, deal):
    """Any seat's move. Verbs are equally likely, so that rare ones get their turn."""
    seat = rng.choice(deal.to_act)
    by_verb = {}
    for move in deal.legal_moves(seat):
        by_verb.setdefault(str(move).split()[0], []).append(move)
    verbs = list(by_verb)
    # Left to chance, auctions all end in ten no trumps and four-card deals in an early knock.
    weights = [{"pass": 2.5, "knock": 0.1}.get(verb, 1) for verb in verbs]
    return seat, rng.choice(by_verb[rng.choices(verbs, weights)[0]])


@cache
def every_table():
    """Each preset with each number of players."""
    tables = []
    for preset in kortbord.presets():
        family = family_of(kortbord.rules(preset))
        tables += [(preset, n) for n in range(family.min_players, family.max_players + 1)]
    return tables


def every_later_choice():
    """A table for each value of each option that came after the first release."""
    for family in FAMILIES:
        for option in next(iter(family.presets.values())).rules.declared():
            values = {"switch": [True], "number": [option.high]}.get(option.kind, option.choices)
            for value in values if option.since > 1 else []:
                yield next(tables_with(family, option.name, value))


def tables_with(family, name, value):
    """The presets and numbers of players with which this value is allowed, and has an effect."""
    for preset in family.presets.values():
        for players in range(family.min_players, family.max_players + 1):
            with suppress(kortbord.InvalidRules):
                rules = preset.rules.replace(**{name: value})
                family.check_players(rules, players)
                if name not in rules.without_effect(players):
                    yield rules, players


def played_match(preset, players, moves, seed=1, **options):
    rng = random.Random(seed)
    match = kortbord.Match(kortbord.rules(preset, **options), players, seed=seed)
    for _ in range(moves):
        if not match.is_over:
            match.play(*random_move(rng, match))
    return match
