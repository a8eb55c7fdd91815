"""Which build is running."""

from typing import Literal

from kortbord.core import cards


def build_name() -> Literal["compiled", "interpreted"]:
    return "interpreted" if str(cards.__file__).endswith(".py") else "compiled"
