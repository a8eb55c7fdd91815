"""What a family supplies for the front page and the rule book."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kortbord.core.options import Value
from kortbord.core.rules import Preset
from kortbord.core.text import Text
from kortbord.games import PRESETS, family_of

Example = dict[str, object]


@dataclass(frozen=True)
class FamilyListing:
    """Emblems are card texts by preset, with ``?`` for a card face down.

    `example` gives the book's worked example, scored by the engine under the rules in force.
    `table_settings` are those that only this family has, each with the options that it needs.
    """

    family: str
    title: Text
    line: Text
    emblems: dict[str, str]
    example: Callable[[Any], Example]
    table_settings: dict[str, dict[str, Value]] = field(default_factory=dict)

    @property
    def presets(self) -> dict[str, Preset]:
        """The family's games, in the order of the emblems."""
        return {name: PRESETS[name] for name in self.emblems}

    def player_counts(self, preset: str) -> list[int]:
        rules = PRESETS[preset].rules
        return family_of(rules).player_counts(rules)
