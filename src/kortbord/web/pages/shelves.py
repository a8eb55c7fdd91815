"""How the site presents the games: by family, each with a line and a few cards as its emblem."""

from dataclasses import dataclass
from gettext import NullTranslations
from typing import Literal

from typing_extensions import TypedDict

from kortbord.core.options import Option, Value
from kortbord.core.rules import Preset
from kortbord.core.text import Text
from kortbord.games import PRESETS, family_of


@dataclass(frozen=True)
class Shelf:
    """One family. Emblems are card texts by preset, with ``?`` for a card face down."""

    family: str
    title: Text
    line: Text
    emblems: dict[str, str]

    @property
    def presets(self) -> dict[str, Preset]:
        """The family's games, in the order of the emblems; any without one come last."""
        names = [*self.emblems, *PRESETS]
        known = {name: PRESETS[name] for name in names if name in PRESETS}
        return {n: game for n, game in known.items() if family_of(game.rules).name == self.family}

    def emblem(self, preset: str) -> str:
        return self.emblems.get(preset, "? ? ?")

    def player_counts(self, preset: str) -> list[int]:
        rules = PRESETS[preset].rules
        return family_of(rules).player_counts(rules)


SHELVES = (
    Shelf(
        "rummy",
        Text("500 as rummy"),
        Text("Collect sets and runs, and race to 500 points."),
        {
            "femhundra": "5H 6H 7H",
            "danish-500": "KD AD 2D",
            "500-rum": "QC QH QS",
            "femhundra-kids": "3S 3D 3C",
        },
    ),
    Shelf(
        "five_hundred",
        Text("500 with tricks"),
        Text("Bid, name trumps and take tricks. Only the name is shared with rummy."),
        {
            "five-hundred": "JD JH X",
            "five-hundred-australian": "X JC JS",
            "five-hundred-american": "X JH JD",
        },
    ),
    Shelf(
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
    ),
)


class PresetEntry(TypedDict):
    """A game. `options` has every option's standard value, and `players` the counts that fit."""

    name: str
    title: str
    summary: str
    family: str
    min_players: int
    max_players: int
    usual_players: int
    players: list[int]
    other_names: list[str]
    options: dict[str, Value]


class ChoiceEntry(TypedDict):
    value: int | str
    label: str


class OptionEntry(TypedDict):
    """An option. A number runs from `low` to `high`; null is allowed if it has a `none_label`."""

    name: str
    kind: Literal["switch", "number", "choice"]
    label: str
    help: str
    is_common: bool
    low: int
    high: int
    choices: list[ChoiceEntry]
    none_label: str | None


class FamilyEntry(TypedDict):
    name: str
    title: str
    options: list[OptionEntry]


def show_presets(words: NullTranslations) -> list[PresetEntry]:
    """Every game, shelf by shelf."""
    return [_show_preset(preset, words) for shelf in SHELVES for preset in shelf.presets.values()]


def show_family(shelf: Shelf, words: NullTranslations) -> FamilyEntry:
    """A family with the declarations of its options."""
    any_preset = next(iter(shelf.presets.values()))
    return {
        "name": shelf.family,
        "title": shelf.title.render(words),
        "options": [_show_option(option, words) for option in any_preset.rules.declared()],
    }


def _show_preset(preset: Preset, words: NullTranslations) -> PresetEntry:
    family = family_of(preset.rules)
    return {
        "name": preset.rules.preset,
        "title": preset.title.render(words),
        "summary": preset.summary.render(words),
        "family": family.name,
        "min_players": family.min_players,
        "max_players": family.max_players,
        "usual_players": preset.usual_players,
        "players": family.player_counts(preset.rules),
        "other_names": list(preset.other_names),
        "options": preset.rules.options(),
    }


def _show_option(option: Option, words: NullTranslations) -> OptionEntry:
    return {
        "name": option.name,
        "kind": option.kind,
        "label": option.label.render(words),
        "help": option.help.render(words),
        "is_common": option.is_common,
        "low": option.low,
        "high": option.high,
        "choices": [
            {"value": value, "label": label.render(words)}
            for value, label in option.choices.items()
        ],
        "none_label": option.none_label.render(words) if option.none_label else None,
    }
