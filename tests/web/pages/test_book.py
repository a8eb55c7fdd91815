import random
import re
from contextlib import suppress

import pytest

from kortbord import InvalidRules, presets, rules
from kortbord.games import FAMILIES
from kortbord.language import LANGUAGES
from kortbord.web.pages.links import query_of


def chapters(client, chosen, language="en") -> str:
    """The book's chapters as words and card texts, without the marks on house rules."""
    page = client.get(f"/rules/{chosen.preset}?{query_of(chosen)}&lang={language}")
    assert page.status_code == 200
    html = page.text.partition('<section id="book-')[2].partition("</article>")[0]
    html = re.sub(r'<span class="badge gold">.*?</span>', "", html)
    return " ".join(re.sub(r'<playing-card card="(.*?)">|<.*?>', r" \1 ", html).split())


def values_of(option):
    values = {
        "switch": [False, True],
        "number": [option.low, option.high],
        "choice": list(option.choices),
    }[option.kind]
    return [*values, None] if option.allows_none else values


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_has_a_whole_book(client, language):
    for name in presets():
        text = chapters(client, rules(name), language)
        assert len(text) > 1500
        assert not re.search(r"[{}]|None", text)


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_every_option_changes_the_book(client, family):
    """Some options matter in only some games, so one preset that shows it is enough."""

    def books(standard, option):
        for value in values_of(option):
            with suppress(InvalidRules):
                yield chapters(client, standard.replace(**{option.name: value}))

    standards = [preset.rules for preset in family.presets.values()]
    for option in standards[0].declared():
        assert any(len(set(books(standard, option))) > 1 for standard in standards), option.name


def test_any_mix_of_options_has_a_book(client):
    chance = random.Random(1)
    for name in presets() * 3:
        chosen = rules(name)
        for option in chosen.declared():
            with suppress(InvalidRules):
                chosen = chosen.replace(**{option.name: chance.choice(values_of(option))})
        assert not re.search(r"[{}]|None", chapters(client, chosen))


@pytest.mark.parametrize(
    ("chosen", "says"),
    [
        (rules("femhundra"), "Melded AC 2C 3C 4C 30 Left in hand KD 7S −15 Score for the deal 45"),
        (rules("500-rum"), "Melded AC 2C 3C 4C 10 Left in hand KD 7S −17 Score for the deal 28"),
        (rules("five-hundred"), "6 −200 40 7 200 30 8 200 20 10 250 0"),
        (rules("five-hundred", slam=False, defender_points=5), "7 200 15 8 200 10 10 200 0"),
        (rules("golf-6"), "Matched 7H 7S 0 Counted KS 5D 2C QH 13"),
        (rules("golf-6", matches="none"), "Score for the deal 27"),
        (rules("golf-8"), "Double match −10 Score for the deal 7"),
    ],
)
def test_the_example_is_scored_by_the_rules_in_force(client, chosen, says):
    assert says in chapters(client, chosen)


def test_a_house_rule_is_marked_where_it_applies(client):
    marked = re.compile(r'<p>([^<]*) <span class="badge gold">House rule')
    assert marked.findall(client.get("/rules/femhundra").text) == []
    assert marked.findall(client.get("/rules/femhundra?going_out_bonus=25").text) == [
        "The player who goes out gets a bonus of 25 points."
    ]


@pytest.mark.parametrize("preset", ["cambio", "cambio-snap", "cabo"])
def test_cambio_and_cabo_have_rounds_and_a_call(client, preset):
    text = chapters(client, rules(preset, holes=5, score_limit=None, knock_penalty=5))
    assert f"Call “{rules(preset).call}!”" in text
    assert "5 rounds" in text
    assert not re.search(r"\b(hole|knock)", text, re.IGNORECASE)


def test_a_game_is_found_by_its_other_names(client):
    assert "Nine-card Golf: the rules" in client.get("/rules/crazy-nines").text
