import pytest

from tools.messages.__main__ import PACKAGE
from tools.messages.areas import AREAS
from tools.messages.catalogues import Catalogues, placeholders_fit
from tools.messages.extraction import Source, calls_in

HELLO = Source(("Hello, {name}",))


def test_every_message_is_translated():
    catalogues = Catalogues(PACKAGE)
    problems = [problem for area in AREAS for problem in catalogues.problems(area)]
    assert not problems, "\n".join(problems)


def test_every_catalogue_belongs_to_an_area():
    assert {path.stem for path in PACKAGE.glob("locale/*/*.po")} <= set(AREAS)


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        (
            ".py",
            'Text("Say " "\\"{x}\\"", x=Text.plural("card", "cards", n))\nText.within("bid", "Go")',
        ),
        (
            ".html",
            """{{ _('Say "{x}"', x=ngettext("card", "cards", n)) }}{{ pgettext("bid", "Go") }}""",
        ),
        (
            ".js",
            """`${_("Say " + '"{x}"', { x: ngettext(\n"card",\n"cards", n) })}`;
            [...pgettext("bid", "Go")]; other._("no"); snake_("no");""",
        ),
    ],
)
def test_messages_are_found_in_every_kind_of_file(tmp_path, suffix, code):
    path = tmp_path / f"file{suffix}"
    path.write_text(code)
    assert {call.source for call in calls_in(path)} == {
        Source(('Say "{x}"',)),
        Source(("card", "cards")),
        Source(("Go",), "bid"),
    }


@pytest.mark.parametrize(
    ("english", "swedish", "fits"),
    [
        (["{a} beats {b}"], ["{b} förlorar mot {a}"], True),
        (["{a} beats {b}"], ["{a} vinner"], False),
        (["Hello, {name}"], ["Hej, {namn}"], False),
        (["Hello, {name}"], ["Hej, {name"], False),
        (["{n} card", "{n} cards"], ["ett kort", "{n} kort"], True),
        (["{n} card", "{n} cards"], ["{n} kort", "flera kort"], False),
        (["{n} card", "{n} cards"], ["{n} kort"], False),
    ],
)
def test_placeholders_must_be_the_english_ones(english, swedish, fits):
    assert placeholders_fit(Source(tuple(english)), tuple(swedish)) is fits


@pytest.fixture
def package(tmp_path):
    """A package whose one message, in the engine's area, is translated."""
    write(tmp_path, "core/greet.py", 'Text("Hello, {name}")')
    translate(tmp_path, "engine", "Hej, {name}")
    assert problems(tmp_path) == ""
    return tmp_path


def write(package, name, code):
    (package / name).parent.mkdir(exist_ok=True)
    (package / name).write_text(code)


def translate(package, area, text=None):
    for language in ("sv", "da"):
        Catalogues(package).update(area, language, {HELLO: (text,)} if text else None)


def problems(package, area="engine"):
    return "\n".join(Catalogues(package).problems(area))


def test_a_new_message_is_missing(package):
    write(package, "core/leave.py", 'Text("Goodbye")')
    assert "missing" in problems(package)
    translate(package, "engine")
    assert Catalogues(package).missing("engine") == [Source(("Goodbye",))]


def test_a_removed_message_is_stale_until_the_next_update(package):
    write(package, "core/greet.py", "")
    assert "stale" in problems(package)
    translate(package, "engine")
    assert problems(package) == ""


def test_a_message_that_a_script_starts_to_use_is_stale(package):
    write(package, "core/greet.js", '_("Hello, {name}")')
    assert "stale" in problems(package)


def test_wrong_placeholders_are_reported(package):
    translate(package, "engine", "Hej, {namn}")
    assert "wrong placeholders" in problems(package)


def test_a_computed_message_is_reported(package):
    write(package, "core/leave.py", '\nText(f"Goodbye, {name}")')
    assert "core/leave.py:2" in problems(package)


def test_areas_borrow_translations_and_may_not_disagree(package):
    write(package, "cli/play.py", 'Text("Hello, {name}")')
    translate(package, "terminal")
    assert problems(package, "terminal") == ""
    translate(package, "terminal", "Goddag, {name}")
    assert "conflict" in problems(package, "terminal")
