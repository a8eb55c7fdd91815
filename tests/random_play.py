"""Seeded rules and games for property tests."""

import random
from functools import cache

import kortbord
from kortbord.games import family_of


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


def settings_in_force(rules, players):
    """Each choice and switch that has an effect, and whether each number has been changed."""
    idle, family = rules.without_effect(players), family_of(rules).name
    values = [(o, getattr(rules, o.name)) for o in rules.declared() if o.name not in idle]
    return {(family, o.name, v != o.default if o.kind == "number" else v) for o, v in values}


@cache
def covering_tables():
    """A few mixes of house rules and players, which between them put every setting in force."""
    mixes = [
        random_rules(random.Random(f"{preset} {seed}"), preset)
        for preset in kortbord.presets()
        for seed in range(16)
    ]
    settings = [settings_in_force(*mix) for mix in mixes]
    left, tables = set().union(*settings), []
    while left:
        best = max(range(len(mixes)), key=lambda index: len(settings[index] & left))
        tables.append(mixes[best])
        left -= settings[best]
    return tables


def played_match(preset, players, moves, seed=1, **options):
    rng = random.Random(seed)
    match = kortbord.Match(kortbord.rules(preset, **options), players, seed=seed)
    for _ in range(moves):
        if not match.is_over:
            match.play(*random_move(rng, match))
    return match
