"""The families of games, and their presets by name."""

import difflib
from collections.abc import Mapping
from typing import Any, Literal, overload

from kortbord.core.errors import InvalidRules
from kortbord.core.family import Family
from kortbord.core.rules import Preset, Rules
from kortbord.core.scores import ScoreLine, total
from kortbord.core.text import Text, excerpt
from kortbord.games.five_hundred.family import FiveHundred
from kortbord.games.five_hundred.rules import FiveHundredRules
from kortbord.games.golf.family import Golf
from kortbord.games.golf.rules import GolfRules
from kortbord.games.rummy.family import Rummy
from kortbord.games.rummy.rules import RummyRules

RummyName = Literal["femhundra", "femhundra-kids", "danish-500", "500-rum"]
FiveHundredName = Literal["five-hundred", "five-hundred-australian", "five-hundred-american"]
GolfName = Literal[
    "golf-4", "golf-6", "golf-8", "golf-9", "golf-10", "cambio-snap", "cambio", "cabo"
]

FAMILIES: tuple[Family[Any], ...] = (Rummy(), FiveHundred(), Golf())

PRESETS: Mapping[str, Preset] = {
    name: preset for family in FAMILIES for name, preset in family.presets.items()
}
_FAMILY_BY_PRESET = {name: family for family in FAMILIES for name in family.presets}
_BY_ANY_NAME = {
    other: preset for name, preset in PRESETS.items() for other in (name, *preset.other_names)
}


def presets() -> list[str]:
    """The names of the presets, without their other names."""
    return list(PRESETS)


def family_of(rules: Rules) -> Family[Any]:
    if not isinstance(rules, Rules):
        raise InvalidRules(
            "not_rules",
            Text(
                "“{value}” is not a set of rules; kortbord.rules makes one.", value=excerpt(rules)
            ),
        )
    return _FAMILY_BY_PRESET[rules.preset]


@overload
def rules(name: RummyName, **options: Any) -> RummyRules: ...
@overload
def rules(name: FiveHundredName, **options: Any) -> FiveHundredRules: ...
@overload
def rules(name: GolfName, **options: Any) -> GolfRules: ...
@overload
def rules(name: str, **options: Any) -> Rules: ...
def rules(name: str, **options: Any) -> Rules:
    """The frozen rules of a preset, with any house rules given as options."""
    return _preset(name).rules.replace(**options)


def _preset(name: object) -> Preset:
    key = excerpt(name).strip().lower()
    if key in _BY_ANY_NAME:
        return _BY_ANY_NAME[key]
    if key == "500":
        raise InvalidRules(
            "ambiguous_preset",
            Text(
                "“500” is several games. Choose femhundra (Swedish rummy), danish-500 (Danish "
                "rummy), 500-rum (American rummy) or five-hundred (the trick-taking game)."
            ),
        )
    close = difflib.get_close_matches(key, _BY_ANY_NAME)
    raise InvalidRules(
        "unknown_preset",
        Text(
            "There is no game called “{name}”. Try: {names}.",
            name=excerpt(name),
            names=", ".join(close or PRESETS),
        ),
    )


def rules_from_dict(data: object) -> Rules:
    """The inverse of `Rules.to_dict`. It reads all stored rules.

    An option that is left out plays as the preset did when it was released.
    """
    options = data.get("options", {}) if isinstance(data, Mapping) else None
    if not (isinstance(data, Mapping) and "preset" in data and isinstance(options, Mapping)):
        raise InvalidRules("bad_rules", Text("Rules need a preset and a table of options."))
    standard = _preset(data["preset"]).rules
    return standard.replace(**standard.later_options() | {str(k): v for k, v in options.items()})


def itemise(rules: Rules, table: str = "", hand: str = "", layout: str = "") -> list[ScoreLine]:
    """Like `count`, but line by line."""
    return family_of(rules).count(rules, str(table), str(hand), str(layout))


def count(rules: Rules, table: str = "", hand: str = "", layout: str = "") -> int:
    """The score of a rummy player's `table` and `hand`, or of a Golf `layout`.

    Commas part the melds and lay-offs of a table, and slashes the rows of a layout.
    """
    return total(itemise(rules, table, hand, layout))
