"""``python -m tools.option_reference``: rewrites the option reference in docs/house-rules.md."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kortbord.core.family import Family
from kortbord.core.options import Option, Value
from kortbord.games import FAMILIES
from kortbord.web.pages.links import as_typed

PAGE = Path(__file__).parents[1] / "docs" / "house-rules.md"
MARK = "<!-- The rest is written by `python -m tools.option_reference`. -->\n"


def page_as_declared() -> str:
    """The page with a reference made from today's declarations."""
    prose = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return prose + MARK + "".join(f"{line}\n" for family in FAMILIES for line in _section(family))


def _section(family: Family[Any]) -> Iterator[str]:
    presets = list(family.presets.values())
    options = presets[0].rules.declared()
    yield f"\n### {family.name.replace('_', ' ').title()}\n"
    yield from _table(
        ["Option", "Meaning", "Values"],
        [[f"`{option.name}`", str(option.help), _values(option)] for option in options],
    )
    yield ""
    yield from _table(
        ["Standard value", *(f"`{name}`" for name in family.presets)],
        [
            [f"`{option.name}`", *(as_typed(getattr(p.rules, option.name)) for p in presets)]
            for option in options
        ],
    )


def _values(option: Option) -> str:
    if option.kind == "switch":
        return "`true`, `false`"
    span = [f"{option.low} to {option.high}"] if option.kind == "number" else []
    named: list[Value] = [*option.choices, *([None] if option.allows_none else [])]
    return "<br>".join(
        [*span, *(f"`{as_typed(value)}`: {option.describe(value)}" for value in named)]
    )


def _table(headings: list[str], rows: list[list[str]]) -> Iterator[str]:
    for row in [headings, ["---"] * len(headings), *rows]:
        yield f"| {' | '.join(row)} |"


if __name__ == "__main__":
    PAGE.write_text(page_as_declared(), encoding="utf-8")
