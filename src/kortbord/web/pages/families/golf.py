"""Golf on the front page and in the rule book."""

from kortbord.core.text import Text
from kortbord.games import itemise
from kortbord.games.golf.rules import GolfRules
from kortbord.web.pages.families.listing import Example, FamilyListing

_LAYOUTS = {
    4: "7H KH / 7S 3D",
    6: "7H KS 5D / 7S 2C QH",
    8: "7H 7D KS 5D / 7S 7C 2C QH",
    9: "7H KS 5D / 7S 2C 5C / 7D AS QH",
    10: "7H 4D KS 5D AC / 7S 4C 2C QH 3S",
}


def _example(rules: GolfRules) -> Example:
    layout = _LAYOUTS[rules.cards]
    cards = layout.replace("/", "").split()
    flipped = cards[1 : 1 + rules.opening_flips]
    opening = (word if word in (*flipped, "/") else "?" for word in layout.split())
    return {"layout": layout, "opening": " ".join(opening), "lines": itemise(rules, layout=layout)}


LISTING = FamilyListing(
    "golf",
    Text("Golf and Cambio"),
    Text("Swap your cards for lower ones; the lowest score wins. Not the solitaire."),
    {
        "golf-6": "? 6S 6H",
        "golf-4": "? ? 4D",
        "golf-8": "? 8D 8C",
        "golf-9": "9C 9H 9S",
        "golf-10": "? TC TD",
        "cambio-snap": "? QS QD",
        "cambio": "? ? KH",
        "cabo": "? ? 7C",
    },
    _example,
    table_settings={"memory_aid": {"cards": 4}},
)
