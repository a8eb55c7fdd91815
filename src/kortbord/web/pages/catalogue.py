"""The games and their options, as the pages and their scripts are told of them."""

from gettext import NullTranslations
from typing import Literal

from typing_extensions import TypedDict

from kortbord.core.options import Option, Value
from kortbord.core.parts import Part
from kortbord.core.rules import Preset
from kortbord.games import FAMILIES, family_of
from kortbord.web.pages.families.listing import FamilyListing

LISTINGS: list[FamilyListing] = [Part.LISTING.of(family.name) for family in FAMILIES]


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
    """`table_settings` are the family's own, each with the option values that it needs."""

    name: str
    title: str
    options: list[OptionEntry]
    table_settings: dict[str, dict[str, Value]]


class Games(TypedDict):
    presets: list[PresetEntry]
    families: list[FamilyEntry]


def show_games(words: NullTranslations) -> Games:
    families = [_show_family(listing, words) for listing in LISTINGS]
    return {"presets": show_presets(words), "families": families}


def show_presets(words: NullTranslations) -> list[PresetEntry]:
    """Every game, family by family."""
    return [
        _show_preset(preset, words) for listing in LISTINGS for preset in listing.presets.values()
    ]


def _show_family(listing: FamilyListing, words: NullTranslations) -> FamilyEntry:
    """A family with the declarations of its options."""
    any_preset = next(iter(listing.presets.values()))
    return {
        "name": listing.family,
        "title": listing.title.render(words),
        "options": [_show_option(option, words) for option in any_preset.rules.declared()],
        "table_settings": listing.table_settings,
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
