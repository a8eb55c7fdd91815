"""House rules in a link. The query holds the rules themselves, so nothing has to be stored."""

from collections.abc import Mapping
from urllib.parse import urlencode

from kortbord import games
from kortbord.core.errors import InvalidRules
from kortbord.core.options import Value
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.house_rules import LONGEST_TITLE, HouseRules
from kortbord.web.refusals import Refusal


def preset_named(name: str) -> Rules:
    """The game that a page's path names, or a 404."""
    try:
        return games.rules(name)
    except InvalidRules as error:
        raise Refusal(404, error.code, error.text) from None


def rules_in(preset: str, query: Mapping[str, str]) -> Rules:
    """A preset with a query's options. Other parameters, which chat apps add, are ignored."""
    standard: Rules = games.rules(preset)
    options = (option for option in standard.declared() if option.name in query)
    return standard.replace(**{option.name: option.parse(query[option.name]) for option in options})


def house_rules_in(query: Mapping[str, str]) -> HouseRules:
    """The house rules of a link; the first game if it names none. Raises `InvalidRules`."""
    title = query.get("title", "").strip()
    if len(title) > LONGEST_TITLE:
        text = Text("The title must be text of at most {n} characters.", n=LONGEST_TITLE)
        raise InvalidRules("bad_title", text)
    return HouseRules(title, rules_in(query.get("rules", games.presets()[0]), query))


def query_of(rules: Rules, title: str | None = None) -> str:
    """The query that `house_rules_in` and ``static/js/rules/choice.js`` read back."""
    options = {name: as_typed(value) for name, value in rules.differences().items()}
    return urlencode({"rules": rules.preset, **options, **({"title": title} if title else {})})


def as_typed(value: Value) -> str:
    """An option's value as one types it in a link or after ``--set``."""
    return value if isinstance(value, str) else str(value).lower()
