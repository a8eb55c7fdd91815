"""``python -m tools.messages``: list what needs translating, fill it in, and check it."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from tools.messages.areas import AREAS
from tools.messages.catalogues import TRANSLATED, Catalogues, Forms, placeholders_fit
from tools.messages.extraction import Source

PACKAGE = Path(__file__).parents[2] / "src" / "kortbord"
COLUMNS = " | "
PLURALS = " ;; "

app = typer.Typer(add_completion=False, no_args_is_help=True)


def _known(areas: list[str] | None) -> list[str] | None:
    for area in areas or ():
        if area not in AREAS:
            raise typer.BadParameter(f"{area} is not one of {', '.join(AREAS)}")
    return areas


Areas = Annotated[list[str] | None, typer.Argument(callback=_known, help="All, if left out.")]


@app.command()
def todo(areas: Areas = None) -> None:
    """Bring the catalogues up to date with the source, and list what is not translated."""
    catalogues = Catalogues(PACKAGE)
    for area in areas or AREAS:
        for language in TRANSLATED:
            catalogues.update(area, language)
        for source in catalogues.missing(area):
            print(_heading(source))


@app.command()
def fill(areas: Areas = None) -> None:
    """Read lines of `id | Swedish | Danish` from standard input. Plurals are `one ;; many`."""
    catalogues = Catalogues(PACKAGE)
    chosen = areas or list(AREAS)
    sources = {source.id: source for area in chosen for source in catalogues.used[area]}
    rows, refusals = _read_rows(sys.stdin, sources)
    for area in chosen:
        for column, language in enumerate(TRANSLATED):
            catalogues.update(area, language, {source: row[column] for source, row in rows.items()})
    missing = sum(len(catalogues.missing(area)) for area in chosen)
    print(f"{len(rows)} filled in, {missing} still missing")
    _fail_on(refusals)


@app.command()
def show(areas: Areas = None) -> None:
    """List every message with its translations."""
    catalogues = Catalogues(PACKAGE)
    for area in areas or AREAS:
        columns = [catalogues.read(area, language) for language in TRANSLATED]
        for source in catalogues.used[area]:
            texts = (_one_line(column.get(source, ())) for column in columns)
            print(_heading(source), *texts, sep=COLUMNS)


@app.command()
def check(areas: Areas = None) -> None:
    """Fail on a translation that is missing, stale, in conflict or has wrong placeholders."""
    catalogues = Catalogues(PACKAGE)
    _fail_on([problem for area in areas or AREAS for problem in catalogues.problems(area)])


def _read_rows(
    lines: Iterable[str], sources: dict[str, Source]
) -> tuple[dict[Source, list[Forms]], list[str]]:
    """The translations in the good lines, and why each of the others was refused."""
    rows, refusals = {}, []
    for line in filter(None, map(str.strip, lines)):
        name, *cells = line.replace("\\n", "\n").split(COLUMNS)
        row = [tuple(cell.split(PLURALS)) for cell in cells]
        if name not in sources:
            refusals.append(f"no such message: {line}")
        elif len(row) != len(TRANSLATED):
            refusals.append(f"not one column per language: {line}")
        elif not all(placeholders_fit(sources[name], forms) for forms in row):
            refusals.append(f"wrong placeholders or plural forms: {line}")
        else:
            rows[sources[name]] = row
    return rows, refusals


def _heading(source: Source) -> str:
    context = f"[{source.context}] " if source.context else ""
    return f"{source.id} {context}{_one_line(source.forms)}"


def _one_line(forms: Forms) -> str:
    return PLURALS.join(forms).replace("\n", "\\n")


def _fail_on(problems: list[str]) -> None:
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    app()
