"""Each layer keeps a family's part under the family's name. This says which parts one lacks."""

from pathlib import Path
from typing import get_args, get_overloads, get_type_hints

import pytest

import kortbord
from kortbord.core.parts import Part
from kortbord.games import FAMILIES

ROOT = Path(__file__).parents[1]
FILES = [
    "src/kortbord/bots/{family}/model/coverage.py",
    "src/kortbord/web/static/css/games/{family}.css",
    "src/kortbord/web/static/js/games/{family}/index.js",
    "src/kortbord/web/templates/book/{family}.html",
    "src/kortbord/web/templates/book/glance/{family}.html",
    "tests/bots/{family}/lockstep.py",
]

pytestmark = pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)


@pytest.mark.parametrize("part", Part)
def test_it_has_each_part(family, part):
    assert part.of(family.name)


def test_it_has_each_file(family):
    files = [file.format(family=family.name) for file in FILES]
    assert [file for file in files if not (ROOT / file).exists()] == []


def test_each_of_its_presets_is_listed(family):
    assert Part.LISTING.of(family.name).presets == family.presets


def test_a_type_checker_knows_the_rules_of_its_presets(family):
    hints = map(get_type_hints, get_overloads(kortbord.rules))
    known = {name: hint["return"] for hint in hints for name in get_args(hint["name"])}
    for name, preset in family.presets.items():
        assert known[name] is type(preset.rules)
