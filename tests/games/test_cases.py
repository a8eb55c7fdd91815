"""The conformance cases in cases/*.toml, run through the public interface.

A case names a preset in `rules` and sets up an arranged deal (`hands`), a shuffled one (`players`),
a `match` or a score pad (`sides`). Its steps are moves ("0: draw, discard KC"), moves that must be
refused ("!1: draw"), or tables of entries and expectations, whose keys are the checks below.
"""

import json
import re
import tomllib
from pathlib import Path

import pytest

import kortbord

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def set_up(case):
    rules = kortbord.rules(case["rules"], **case.get("options", {}))
    if "hands" in case:
        places = {place: case[place] for place in ("pile", "stock", "kitty") if place in case}
        return rules, kortbord.arrange(rules, case["hands"], **places)
    if "players" in case:
        return rules, kortbord.Deal(rules, case["players"], seed=1)
    if "match" in case:
        return rules, kortbord.Match(rules, case["match"], seed=1)
    return rules, kortbord.Scorepad(rules, case["sides"]) if "sides" in case else None


def in_any_order(text):
    return sorted(str(text).split())


def as_written(key, value):
    """A value of a view in the cases' shorthand, less any order that the interface leaves open."""
    if value is None:
        return "-"
    if isinstance(value, list) and value and all(isinstance(v, str | None) for v in value):
        return as_written(key, " ".join(card or "-" for card in value))
    if isinstance(value, list):
        return [as_written(key, item) for item in value]
    is_set = key == "melds" and len({card.removeprefix("X=")[0] for card in value.split()}) == 1
    return " ".join(in_any_order(value)) if is_set or key in ("hand", "open_hand") else value


def expected(key, value):
    if isinstance(value, list):
        return [expected(key, item) for item in value]
    return as_written(key, value)


def make_moves(game, step):
    seat, moves = step.split(": ")
    for move in moves.split(", "):
        if not seat.startswith("!"):
            game.play(int(seat), move)
            continue
        before = [game.view(other).to_dict() for other in range(game.players)]
        with pytest.raises(kortbord.IllegalMove):
            game.play(int(seat[1:]), move)
        assert [game.view(other).to_dict() for other in range(game.players)] == before
        assert in_any_order(move) not in map(in_any_order, game.legal_moves(int(seat[1:])))


def enter(rules, game, step):
    if "join" in step:
        game.join(step.pop("join"))
    if "leave" in step:
        game.leave(step.pop("leave"))
    if "add" in step:
        game.add([None if score == "-" else score for score in step.pop("add")])
    if "contract" in step:
        game.add_contract(*step.pop("contract"), partner=step.pop("partner", None))
    if "count" in step:
        assert kortbord.count(rules, **step.pop("count")) == step.pop("score")


def check(rules, game, seat, key, wanted):
    if key in ("scores", "totals", "winners", "is_over", "to_act"):
        assert getattr(game, key) == wanted
    elif key == "options":
        assert {name: getattr(rules, name) for name in wanted} == wanted
    elif key in ("legal", "offers"):
        listed = sorted(map(in_any_order, game.legal_moves(seat)))
        asked = sorted(map(in_any_order, wanted))
        assert asked == [move for move in listed if key == "legal" or move in asked]
    elif key == "view":
        view = game.view(seat).to_dict()
        for name, value in wanted.items():
            assert as_written(name, view[name]) == expected(name, value), name
    else:
        words = set(re.findall(r"\w+", json.dumps(game.view(seat).to_dict())))
        cards = set(wanted.split())
        assert cards & words == {"shows": cards, "hides": set()}[key]


def take(rules, game, step):
    if isinstance(step, str):
        make_moves(game, step)
    elif "repeat" in step:
        for inner in step["steps"] * step["repeat"]:
            take(rules, game, inner)
    else:
        step = dict(step)
        if "error" in step:
            with pytest.raises(getattr(kortbord, step.pop("error"))):
                enter(rules, game, step)
        enter(rules, game, step)
        seat = step.pop("seat", None)
        for key, wanted in step.items():
            check(rules, game, seat, key, wanted)


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    if "error" in case:
        with pytest.raises(getattr(kortbord, case["error"])):
            set_up(case)
        return
    rules, game = set_up(case)
    for step in case["steps"]:
        take(rules, game, step)
