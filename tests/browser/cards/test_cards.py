"""The card element and its motion, away from any table."""

import pytest
from playwright.sync_api import expect

DRAW = """async (cards) => {
  const { cardElement } = await import("/static/js/cards/card.js");
  document.querySelector("main").replaceChildren(...cards.map(cardElement));
}"""

# Two drawings as {place: [cards]}, and what is planned to fly between them.
PLAN = """async ([before, after, routes]) => {
  const { planJourneys } = await import("/static/js/cards/journeys.js");
  const spot = { x: 0, y: 0, width: 1 };
  const survey = (places) => ({
    places: new Map(Object.keys(places).map((place) => [place, spot])),
    cards: Object.entries(places).flatMap(([place, cards]) =>
      cards.map((value) => ({ ...spot, place, value }))),
  });
  const { flights } = planJourneys(survey(before), survey(after), routes);
  return flights.map(({ from, to }) => [from.place, from.value, to.place, to.value]);
}"""


def draw(page, *cards):
    page.goto("/")
    page.evaluate(DRAW, list(cards))
    return page.locator("main playing-card")


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        ("sv", ["hjärter åtta", "joker som spader dam", "dolt kort"]),
        ("da", ["hjerter otte", "joker som spar dame", "skjult kort"]),
    ],
)
def test_cards_are_spoken_in_the_players_language(new_phone, locale, names):
    cards = draw(new_phone(locale), "8H", "X=QS", None)
    assert [card.get_attribute("aria-label") for card in cards.all()] == names


def test_each_number_card_has_as_many_pips_as_its_rank(phone):
    cards = draw(phone, *[rank + "D" for rank in [*"23456789T", "11", "12", "13"]])
    assert [card.locator(".card-art > .ink").count() for card in cards.all()] == [*range(2, 14)]


def test_cards_follow_the_settings_at_once(phone):
    index = draw(phone, "JD").locator(".card-index .letter")
    change = "async (to) => (await import('/static/js/device/settings.js')).changeSettings(to)"
    letters = set()
    for corners in ("en", "sv", "da"):
        phone.evaluate(change, {"corners": corners})
        letters.add(index.get_attribute("d"))
    assert len(letters) == 3
    expect(index).to_have_css("stroke", "rgb(200, 16, 46)")
    phone.evaluate(change, {"fourColour": True})
    expect(index).to_have_css("stroke", "rgb(11, 92, 208)")


def test_flights_are_told_from_values_and_routes(phone):
    phone.goto("/")

    def plan(before, after, *routes):
        return phone.evaluate(PLAN, [before, after, list(routes)])

    one_of_two = plan({"hand": ["7H", "7H"]}, {"hand": ["7H"], "pile": ["7H"]})
    assert one_of_two == [["hand", "7H", "pile", "7H"]]
    assert plan({"hand": ["X"]}, {"meld": ["X=8H"]}) == [["hand", "X", "meld", "X=8H"]]
    assert plan({"slot": [None]}, {"slot": ["KS"]}) == [["slot", None, "slot", "KS"]]
    backs = {"stock": [None], "seat": []}
    assert plan(backs, backs) == []
    assert plan(backs, backs, {"from": "stock", "to": "seat"}) == [["stock", None, "seat", None]]
