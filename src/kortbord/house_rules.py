"""House rules as a TOML file; see docs/house-rules.md."""

import re
import tomllib
from dataclasses import dataclass
from typing import Any

import tomli_w

from kortbord.core.errors import InvalidRules
from kortbord.core.options import Value
from kortbord.core.rules import Rules
from kortbord.core.text import Text, excerpt
from kortbord.games import rules_from_dict
from kortbord.text_files import decode

VERSION = 1
LARGEST_FILE = 16 * 1024
LONGEST_TITLE = 60


@dataclass(frozen=True)
class HouseRules:
    title: str
    rules: Rules


def write(house_rules: HouseRules) -> str:
    """The file's text. It spells out every option, and None as "none", since TOML has no null."""
    rules = house_rules.rules
    options = {name: "none" if value is None else value for name, value in rules.options().items()}
    return tomli_w.dumps(
        {"version": VERSION, "title": house_rules.title, "preset": rules.preset, "options": options}
    )


def read(data: bytes) -> HouseRules:
    """The house rules in a file's content, or InvalidRules naming what is wrong.

    Only the preset is required, and options may also stand outside the `[options]` table.
    """
    content = _parse(data)
    version = content.pop("version", VERSION)
    title = content.pop("title", "")
    preset = content.pop("preset", None) or content.pop("rules", None)
    options = content.pop("options", {})
    if excerpt(version) not in [str(known) for known in range(1, VERSION + 1)]:
        raise _refusal(
            Text("This Kortbord cannot read house rules of version {v}.", v=excerpt(version))
        )
    if not isinstance(title, str) or len(title) > LONGEST_TITLE:
        raise _refusal(Text("The title must be text of at most {n} characters.", n=LONGEST_TITLE))
    if preset is None:
        raise _refusal(Text('The file must name its game, as in: preset = "femhundra".'))
    standard = rules_from_dict({"preset": preset})
    if not isinstance(options, dict) or options.keys() & content.keys():
        raise _refusal(Text("Give each option once, under the heading [options]."))
    values = {name: _value(standard, name, value) for name, value in (content | options).items()}
    return HouseRules(title, standard.replace(**values))


def _value(rules: Rules, name: str, value: Any) -> Value:
    return rules.option(name).parse(value) if isinstance(value, str) else value


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise _refusal(Text("A house-rules file is at most {n} kB.", n=LARGEST_FILE // 1024))
    try:
        # Text that was pasted from a mail often has no-break spaces, which nobody can see.
        return tomllib.loads(re.sub(r"\r\n?", "\n", decode(data)).replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        if place is None:
            raise _refusal(Text("The file is not valid TOML, or it ends too soon.")) from None
        raise _refusal(Text("Line {line} is not valid TOML.", line=place[1])) from None


def _refusal(text: Text) -> InvalidRules:
    return InvalidRules("bad_rules_file", text)
