"""Words for players, kept untranslated until it is known who reads them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from gettext import NullTranslations

ENGLISH = NullTranslations()


@dataclass(frozen=True, init=False)
class Text:
    """A gettext message with `{name}` placeholders and their values. `str()` is English."""

    message: str
    values: tuple[tuple[str, str | int | Text], ...]

    def __init__(self, message: str, /, **values: str | int | Text) -> None:
        object.__setattr__(self, "message", message)
        object.__setattr__(self, "values", tuple(values.items()))

    @staticmethod
    def plural(one: str, many: str, n: int, /, **values: str | int | Text) -> Text:
        """A message whose form depends on the number `{n}`."""
        return _Plural(Text(one, **{**values, "n": n}), many, n)

    @staticmethod
    def within(context: str, message: str, /, **values: str | int | Text) -> Text:
        """A message that is translated differently in this context."""
        return _Within(Text(message, **values), context)

    @staticmethod
    def join(parts: Iterable[str | Text], separator: str = ", ") -> Text:
        """Several texts in a row. Plain strings among them are not translated."""
        values = {f"part{index}": part for index, part in enumerate(parts)}
        return _Joined(separator.join(f"{{{name}}}" for name in values), **values)

    def render(self, translations: NullTranslations) -> str:
        """The text in one language. A sentence that opens with another text gets a capital."""
        template = self._template(translations)
        words = {
            name: value.render(translations) if isinstance(value, Text) else value
            for name, value in self.values
        }
        result = template.format_map(words)
        opens_with_text = any(
            isinstance(value, Text) and template.startswith(f"{{{name}}}")
            for name, value in self.values
        )
        if opens_with_text and template.endswith("."):
            return result[:1].upper() + result[1:]
        return result

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def _template(self, translations: NullTranslations) -> str:
        return translations.gettext(self.message)


@dataclass(frozen=True, init=False)
class _Plural(Text):
    many: str
    n: int

    def __init__(self, one: Text, many: str, n: int) -> None:
        vars(self).update(vars(one), many=many, n=n)

    def _template(self, translations: NullTranslations) -> str:
        return translations.ngettext(self.message, self.many, abs(self.n))


@dataclass(frozen=True, init=False)
class _Within(Text):
    context: str

    def __init__(self, text: Text, context: str) -> None:
        vars(self).update(vars(text), context=context)

    def _template(self, translations: NullTranslations) -> str:
        return translations.pgettext(self.context, self.message)


class _Joined(Text):
    def _template(self, translations: NullTranslations) -> str:
        return self.message


def excerpt(value: object) -> str:
    """Someone's input as a message may quote it: short, printable and on one line."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # a number or a nest too large for Python to print
        text = "…"
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def number_excerpt(value: object) -> str:
    """What was given for a whole number, written so that "3" cannot be mistaken for 3."""
    return excerpt(value if type(value) is int else repr(value))
