"""The catalogues of a package beside its source: reading, rewriting and checking them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from kortbord.language import ENGLISH, LANGUAGES
from tools.messages.areas import AREAS, area_of
from tools.messages.extraction import Source, calls_in

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
HEADER = """\
# Kortbord's {area} messages. The translations are model-written.
msgid ""
msgstr ""
"Language: {language}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""
# Text builds its other kinds from variables.
NOT_MESSAGES = ("core/text.py",)

Forms = tuple[str, ...]


class Catalogues:
    """The messages of the package in a folder, by area, and their translations."""

    def __init__(self, package: Path) -> None:
        self._package = package
        self.used: dict[str, dict[Source, list[str]]] = defaultdict(dict)
        self._computed: dict[str, list[str]] = defaultdict(list)
        for path in sorted(package.rglob("*.*")):
            self._scan(path)

    def read(self, area: str, language: str) -> dict[Source, Forms]:
        """The finished translations in one catalogue."""
        path = self._path(area, language)
        if not path.exists():
            return {}
        return {
            Source(_forms(message.id), message.context): _forms(message.string)
            for message in read_po(BytesIO(path.read_bytes()), locale=language)
            if message.id and all(_forms(message.string)) and not message.fuzzy
        }

    def update(self, area: str, language: str, new: Mapping[Source, Forms] | None = None) -> None:
        """Rewrites a catalogue to hold just the area's messages.

        A translation comes from ``new``, or else the catalogue itself, or else another area's.
        """
        if not self.used[area]:
            self._path(area, language).unlink(missing_ok=True)
            return
        known: dict[Source, Forms] = {}
        for other in [*AREAS, area]:
            known |= self.read(other, language)
        path = self._path(area, language)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self._file(area, language, known | dict(new or {})))

    def missing(self, area: str) -> list[Source]:
        """The area's messages that lack a translation in some language."""
        catalogues = [self.read(area, language) for language in TRANSLATED]
        return [source for source in self.used[area] if any(source not in c for c in catalogues)]

    def problems(self, area: str) -> Iterator[str]:
        """Everything that is wrong with an area's catalogues, a line each."""
        for place in self._computed[area]:
            yield f"{place}: a message must be a plain string literal"
        for language in TRANSLATED:
            for problem in self._problems_in(area, language):
                yield f"{language}/{area}.po: {problem}"

    def _problems_in(self, area: str, language: str) -> Iterator[str]:
        translated = self.read(area, language)
        for source in self.used[area]:
            if source not in translated:
                yield f"missing {source.id} {source.forms[0]!r}"
            elif not placeholders_fit(source, translated[source]):
                yield f"wrong placeholders in {source.id} {translated[source]!r}"
        if self._is_stale(area, language):
            yield f"stale; run `python -m tools.messages todo {area}`"
        ours = {source.id: forms for source, forms in translated.items()}
        for other in AREAS:
            for source, forms in self.read(other, language).items():
                if ours.get(source.id, forms) != forms:
                    yield f"conflict in {source.id}: {ours[source.id]!r}, but {other} has {forms!r}"

    def _is_stale(self, area: str, language: str) -> bool:
        """Whether the file has messages or file names that the source no longer has.

        File names matter, because scripts get only the messages that name a script.
        """
        path = self._path(area, language)
        if not path.exists():
            return False
        listed = {
            Source(_forms(message.id), message.context): [name for name, _ in message.locations]
            for message in read_po(BytesIO(path.read_bytes()), locale=language)
            if message.id
        }
        return any(set(self.used[area].get(source, ())) != set(listed[source]) for source in listed)

    def _scan(self, path: Path) -> None:
        name = path.relative_to(self._package).as_posix()
        if name in NOT_MESSAGES:
            return
        area = area_of(name)
        for line, source in calls_in(path):
            if source is None:
                self._computed[area].append(f"{name}:{line}")
            elif name not in self.used[area].setdefault(source, []):
                self.used[area][source].append(name)

    def _file(self, area: str, language: str, known: Mapping[Source, Forms]) -> bytes:
        catalogue = Catalog(locale=language)
        for source, files in self.used[area].items():
            forms = known.get(source, ("",) * len(source.forms))
            locations = [(file, 0) for file in files]
            english, translation = _babel_form(source.forms), _babel_form(forms)
            catalogue.add(english, translation, locations, context=source.context).flags.clear()
        entries = BytesIO()
        write_po(entries, catalogue, width=100, omit_header=True, include_lineno=False)
        header = HEADER.format(area=area, language=language)
        return header.encode() + entries.getvalue().rstrip() + b"\n"

    def _path(self, area: str, language: str) -> Path:
        return self._package / "locale" / language / f"{area}.po"


def placeholders_fit(source: Source, forms: Forms) -> bool:
    """Whether a translation has the English placeholders. A singular may spell out ``{n}``."""
    if len(forms) != len(source.forms):
        return False
    try:
        found = [_placeholders(form) for form in forms]
    except ValueError:
        return False
    wanted = [_placeholders(form) for form in source.forms]
    if len(forms) > 1:
        found[0].add("n")
        wanted[0].add("n")
    return found == wanted


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> Forms:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _babel_form(forms: Forms) -> str | Forms:
    return forms if len(forms) > 1 else forms[0]
