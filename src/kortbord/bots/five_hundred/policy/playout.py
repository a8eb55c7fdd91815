"""Playing an imagined deal on by the rules of thumb, each seat knowing only its own cards."""

from librt.vecs import vec
from mypy_extensions import i64

from kortbord.bots.five_hundred.model.compiled_rules import CompiledRules
from kortbord.bots.five_hundred.model.position import Position
from kortbord.bots.five_hundred.policy import misere, tactics
from kortbord.bots.five_hundred.policy.calling import usual_call


def usual_play(position: Position) -> i64:
    rules = position.rules
    if not rules.is_misere:
        return tactics.follow(position) if position.played else tactics.lead(position)
    if position.declares(position.turn):
        return misere.declare(position)
    return misere.defend(position)


def usual_burial(position: Position, count: i64) -> i64:
    """The cards that the seat on turn misses least."""
    rules, kept, unseen = position.rules, position.hand(), position.unseen()
    for _ in range(count):
        if rules.is_misere:
            kept ^= misere.most_dangerous(rules, kept, unseen)
        else:
            kept ^= tactics.least_useful(rules, kept, unseen)
    return position.hand() ^ kept


def play_on(position: Position) -> None:
    while not position.is_over:
        position.play(usual_play(position))


def play_on_after_burial(position: Position) -> None:
    if not position.buried:
        position.bury(usual_burial(position, position.rules.form.kitty_size))
    if position.rules.has_call:
        position.call(usual_call(position))
    play_on(position)


def played_from_auction(rules: CompiledRules, places: vec[i64]) -> Position:
    """The end of a deal whose cards were dealt like these plain sets."""
    position = Position(rules, rules.declarer)
    position.fill(places)
    position.take_kitty()
    position.bury(usual_burial(position, rules.form.kitty_size))
    play_on_after_burial(position)
    return position
