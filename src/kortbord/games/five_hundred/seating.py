"""Who plays with whom for the whole match. Sides alternate round the table."""

from kortbord.games.five_hundred.rules import FiveHundredRules


def side_count(rules: FiveHundredRules, players: int) -> int:
    if players == 6:
        return 2 if rules.six_sides == "two" else 3
    return 2 if players == 4 else players


def sides_of(rules: FiveHundredRules, players: int) -> list[list[int]]:
    sides = side_count(rules, players)
    return [list(range(side, players, sides)) for side in range(sides)]


def partners_of(rules: FiveHundredRules, players: int, seat: int) -> list[int]:
    """The others of the seat's side, in the order of play."""
    sides = side_count(rules, players)
    return [(seat + step) % players for step in range(sides, players, sides)]
