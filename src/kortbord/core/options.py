"""Options, declared once for validation, `--set`, the rules editor and the reference."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypedDict, Unpack

from kortbord.core.errors import InvalidRules
from kortbord.core.text import Text, excerpt

Value: TypeAlias = bool | int | str | None

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, kw_only=True)
class Option:
    """One thing that a house rule can change, and the values it may take.

    `since` is the edition of the rules that added it. Its `default` is how the game played before.
    """

    name: str = ""
    kind: Literal["switch", "number", "choice"]
    label: Text
    help: Text
    default: Value
    is_common: bool = False
    since: int = 1
    low: int = 0
    high: int = 0
    choices: Mapping[str | int, Text] = field(default_factory=dict)
    none_label: Text | None = None

    @property
    def allows_none(self) -> bool:
        return self.none_label is not None

    def allows(self, value: object) -> bool:
        if value is None:
            return self.allows_none
        if self.kind == "switch":
            return type(value) is bool
        if self.kind == "number":
            return type(value) is int and self.low <= value <= self.high
        return type(value) in (str, int) and value in self.choices

    def check(self, value: object) -> None:
        if not self.allows(value):
            raise InvalidRules(
                "bad_option_value",
                Text(
                    "{option} cannot be “{value}”. It takes: {allowed}.",
                    option=self.name,
                    value=excerpt(value),
                    allowed=self.allowed(),
                ),
            )

    def allowed(self) -> str:
        """The allowed values as one types them."""
        words = {
            "switch": ["true", "false"],
            "number": [f"{self.low}…{self.high}"],
            "choice": [str(choice) for choice in self.choices],
        }[self.kind]
        return ", ".join([*words, "none"] if self.allows_none else words)

    def parse(self, text: str) -> Value:
        """The value that someone means by this text."""
        word = text.strip().lower().replace("−", "-")
        value: Value = {str(choice).lower(): choice for choice in self.choices}.get(word, word)
        if self.allows_none and word == "none":
            value = None
        elif self.kind == "switch":
            value = _SWITCH_WORDS.get(word, word)
        elif re.fullmatch(r"[+-]?[0-9]{1,9}", word):
            value = int(word)
        self.check(value)
        return value

    def describe(self, value: Value) -> Text:
        """An allowed value in a player's words."""
        if value is None:
            assert self.none_label is not None
            return self.none_label
        if self.kind == "switch":
            return Text("Yes") if value else Text("No")
        return self.choices[value] if self.kind == "choice" else Text.join([str(value)])


class Traits(TypedDict, total=False):
    """What any declaration may add."""

    common: bool
    since: int


def switch(default: bool, label: Text, help: Text, **traits: Unpack[Traits]) -> Any:
    """Declare an option that is on or off."""
    return _declare(kind="switch", default=default, label=label, help=help, **traits)


def number(
    default: int | None,
    span: tuple[int, int],
    label: Text,
    help: Text,
    *,
    none: Text | None = None,
    **traits: Unpack[Traits],
) -> Any:
    """Declare a whole number within a span, ends included. `none` says what None means."""
    values = {"low": span[0], "high": span[1], "none_label": none}
    return _declare(kind="number", default=default, label=label, help=help, **values, **traits)


def choice(
    default: str | int | None,
    label: Text,
    help: Text,
    choices: Mapping[str | int, Text],
    *,
    none: Text | None = None,
    **traits: Unpack[Traits],
) -> Any:
    """Declare an option with a few named values. `none` says what None means."""
    values = {"choices": choices, "none_label": none}
    return _declare(kind="choice", default=default, label=label, help=help, **values, **traits)


def _declare(*, common: bool = False, **fields: Any) -> Any:
    option = Option(is_common=common, **fields)
    return field(default=option.default, metadata={"option": option})
