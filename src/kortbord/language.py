"""The languages Kortbord speaks: their catalogues, and which one a person gets.

Catalogues are read straight from ``locale/<language>/*.po``, so nothing is built at install.
The static app has no room for Babel, and gets ``locale/<language>.mo`` instead.
"""

import gettext
import locale
import os
import sys
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "sv": "Svenska", "da": "Dansk"}
LOCALE_FOLDER = Path(__file__).parent / "locale"


@cache
def catalogue(language: str) -> "Catalog":
    """Every area's messages in one language, merged. English has none."""
    from babel.messages.catalog import Catalog
    from babel.messages.pofile import read_po

    merged = Catalog(locale=language, fuzzy=False)
    for path in sorted((LOCALE_FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id:
                    merged[message.id] = message
    return merged


@cache
def translations(language: str) -> gettext.NullTranslations:
    """The gettext translations for a language code; English for one we do not speak."""
    if language == ENGLISH or language not in LANGUAGES:
        return gettext.NullTranslations()
    ready = LOCALE_FOLDER / f"{language}.mo"
    content = ready.read_bytes() if ready.exists() else compiled(language)
    return gettext.GNUTranslations(BytesIO(content))


def compiled(language: str) -> bytes:
    """A language's catalogue as a ``.mo`` file."""
    from babel.messages.mofile import write_mo

    content = BytesIO()
    write_mo(content, catalogue(language))
    return content.getvalue()


@lru_cache(maxsize=64)
def negotiate(accept_language: str, setting: str | None = None) -> str:
    """The person's own setting if they made one, else their browser's best wish."""
    if setting is not None and setting in LANGUAGES:
        return setting
    wishes = [_parse_wish(wish) for wish in accept_language.split(",")]
    wishes.sort(key=lambda wish: -wish[1])
    return _first_spoken(tag for tag, weight in wishes if weight > 0)


def from_environment(environment: Mapping[str, str] = os.environ) -> str:
    """The terminal's language, from the variables gettext reads, or else from Windows."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := environment.get(name):
            return _first_spoken(value.split(":"))
    if sys.platform == "win32":
        import ctypes

        display_language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return _first_spoken([locale.windows_locale.get(display_language, ENGLISH)])
    return ENGLISH


def _parse_wish(wish: str) -> tuple[str, float]:
    """One item of an Accept-Language header, such as ``sv-SE;q=0.8``, as tag and weight."""
    tag, _, parameter = wish.partition(";")
    try:
        return tag, float(parameter.strip().lower().removeprefix("q=") or 1)
    except ValueError:
        return tag, 0


def _first_spoken(tags: Iterable[str]) -> str:
    """The first language we speak among tags such as ``sv-FI`` and ``da_DK.UTF-8``."""
    codes = (tag.strip().lower().replace("_", "-").replace(".", "-").split("-")[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)
