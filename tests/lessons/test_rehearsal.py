import pytest

import kortbord
from kortbord.games import family_of
from kortbord.language import translations
from kortbord.lessons.rehearsal import rehearse


@pytest.mark.parametrize("preset", kortbord.presets())
def test_each_move_is_on_offer_and_the_learner_wins_the_deal(preset):
    rules = kortbord.rules(preset)
    lesson = rehearse(rules, translations("sv"))
    state = lesson["opening"]
    for step in lesson["steps"]:
        offered = [sorted(move.split()) for move in state["legal_moves"]]
        assert step["move"] is None or sorted(step["move"].split()) in offered
        state = [state, *step["states"]][-1]
    own, rivals, *_ = state["result"]["scores"]
    assert own < rivals if family_of(rules).lowest_wins else own > rivals


def test_a_lesson_is_found_by_any_name_of_its_game(client):
    assert client.get("/learn/hara-kiri").status_code == 200
    assert client.get("/learn/whist").status_code == 404
