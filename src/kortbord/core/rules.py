"""A frozen set of option values, and the presets that name such sets."""

from __future__ import annotations

import dataclasses
import difflib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from kortbord.core.errors import InvalidRules
from kortbord.core.options import Option, Value
from kortbord.core.text import Text, excerpt


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    """The rules in force: a preset's name, and every option of its family as an attribute."""

    preset: str

    def __post_init__(self) -> None:
        for option in self.declared():
            option.check(getattr(self, option.name))
        conflict = self.conflict()
        if conflict is not None:
            raise InvalidRules("conflicting_options", conflict)

    @abstractmethod
    def standard(self) -> Preset:
        """The preset that these rules started from."""

    def conflict(self) -> Text | None:
        """Why these options cannot be played together, if they cannot."""
        return None

    def clash(self, one: str, other: str, why: Text) -> Text:
        """A conflict that names both options, as the editor labels them and as they are typed."""
        return Text(
            "“{label}” ({option}) does not go with “{other_label}” ({other}) here. {why}",
            label=self.option(one).label,
            option=one,
            other_label=self.option(other).label,
            other=other,
            why=why,
        )

    def without_effect(self, players: int | None = None) -> set[str]:
        """The options that change nothing under these rules, for this many players or any."""
        return set()

    @classmethod
    @cache
    def declared(cls) -> tuple[Option, ...]:
        return tuple(
            dataclasses.replace(field.metadata["option"], name=field.name)
            for field in dataclasses.fields(cls)
            if "option" in field.metadata
        )

    def option(self, name: str) -> Option:
        """The declaration of one option."""
        options = {option.name: option for option in self.declared()}
        if name in options:
            return options[name]
        close = difflib.get_close_matches(excerpt(name), options)
        raise InvalidRules(
            "unknown_option",
            Text(
                "{game} has no option “{name}”. Try: {options}.",
                game=self.standard().title,
                name=excerpt(name),
                options=", ".join(close or options),
            ),
        )

    def options(self) -> dict[str, Value]:
        return {option.name: getattr(self, option.name) for option in self.declared()}

    def differences(self) -> dict[str, Value]:
        """The house rules: the options whose values are not the preset's."""
        standard = self.standard().rules.options()
        return {name: value for name, value in self.options().items() if value != standard[name]}

    def replace(self, /, **options: Any) -> Self:
        """These rules with some options changed."""
        for name in options.keys() - self.options().keys():
            self.option(name)
        return dataclasses.replace(self, **options) if options else self

    def later_options(self) -> dict[str, Value]:
        """The options that are newer than the preset, each with how it played before them."""
        since = self.standard().since
        return {option.name: option.default for option in self.declared() if option.since > since}

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON with every option spelled out, so that it relies on no default."""
        return {"preset": self.preset, "options": self.options()}

    def source_of(self, option: str) -> Text:
        """Where a refusal should say that a rule comes from: the game, or a house rule."""
        return Text("these house rules") if option in self.differences() else self.standard().title


@dataclass(frozen=True)
class Preset:
    """A game that people know by name. `since` is the edition of the rules that added it."""

    title: Text
    summary: Text
    rules: Rules
    usual_players: int
    other_names: tuple[str, ...] = ()
    since: int = 1


def by_name(*presets: Preset) -> dict[str, Preset]:
    return {preset.rules.preset: preset for preset in presets}
