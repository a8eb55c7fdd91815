"""Rummy on the front page and in the rule book."""

from kortbord.core.text import Text
from kortbord.games import itemise
from kortbord.games.rummy.rules import RummyRules
from kortbord.web.pages.families.listing import Example, FamilyListing


def _example(rules: RummyRules) -> Example:
    queens = "QS QH X=Q" if rules.jokers else "QS QH QD"
    return {"lines": itemise(rules, table=f"{queens}, AC 2C 3C 4C", hand="KD 7S")}


LISTING = FamilyListing(
    "rummy",
    Text("500 as rummy"),
    Text("Collect sets and runs, and race to 500 points."),
    {
        "femhundra": "5H 6H 7H",
        "danish-500": "KD AD 2D",
        "500-rum": "QC QH QS",
        "femhundra-kids": "3S 3D 3C",
    },
    _example,
)
