"""Where each layer above the engine keeps its part of a family."""

from enum import Enum
from importlib import import_module
from typing import Any


class Part(Enum):
    """A member is named as the constant that the family's module defines."""

    STRATEGY = "bots.{family}.strategy"
    SCORER = "scorepad.scorers.{family}"
    REFEREE = "scorepad.referees.{family}"
    LESSON = "lessons.{family}"
    LISTING = "web.pages.families.{family}"
    PRESENTER = "cli.terminal.{family}"
    ENCODING = "pettingzoo.{family}"

    def of(self, family: str) -> Any:
        return getattr(import_module(f"kortbord.{self.value.format(family=family)}"), self.name)
