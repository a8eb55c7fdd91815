"""What someone can say about how a file is to be read, and what the file gives them to choose."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from kortbord.core.errors import BadNotation
from kortbord.core.text import Text


@dataclass(frozen=True)
class Choices:
    """`match` counts from 1. `columns` says, by heading, whether a column is a player's."""

    running_totals: bool = False
    sheet: str | None = None
    match: int | None = None
    columns: Mapping[str, bool] = field(default_factory=dict)


@dataclass
class Offer:
    """Filled in as a file is read, so that it is there also after a refusal."""

    sheets: list[str] = field(default_factory=list)
    matches: list[Text] = field(default_factory=list)
    columns: dict[str, bool] = field(default_factory=dict)


class ChoiceNeeded(BadNotation):
    """A refusal that one of the `Choices` may answer."""

    def __init__(
        self, code: str, text: Text, choice: Literal["running_totals", "sheet", "match"]
    ) -> None:
        super().__init__(code, text)
        self.choice = choice
