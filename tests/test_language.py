from types import SimpleNamespace

import pytest

from kortbord.core.text import Text
from kortbord.language import from_environment, negotiate, translations


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("sv-SE,sv;q=0.9,en;q=0.8", "sv"),
        ("sv-FI", "sv"),
        ("DA", "da"),
        ("de, da;q=0.5, en;q=0.4", "da"),
        ("en;q=0.2, sv; q=0.7", "sv"),
        ("en-AU,sv", "en"),
        ("sv;q=0, de", "en"),
        ("sv;q=high, da;q=0.1", "da"),
        ("sv;q=nan", "en"),
        ("*", "en"),
        (";;,,", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_best_wish_is_granted(header, language):
    assert negotiate(header) == language


def test_a_setting_beats_the_browser_unless_it_is_unknown():
    assert negotiate("sv", setting="da") == "da"
    assert negotiate("sv", setting="../da") == "sv"


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "sv_SE.UTF-8"}, "sv"),
        ({"LANG": "da.UTF-8"}, "da"),
        ({"LANG": "sv_SE", "LC_MESSAGES": "da_DK"}, "da"),
        ({"LANG": "sv_SE", "LC_ALL": "C"}, "en"),
        ({"LANG": "sv_SE", "LC_ALL": ""}, "sv"),
        ({"LANG": "en_US", "LANGUAGE": "de:da:sv"}, "da"),
        ({}, "en"),
    ],
)
def test_the_terminal_speaks_the_environments_language(environment, language):
    assert from_environment(environment) == language


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("sv", ["Stäng", "hjärter"]),
        ("da", ["Luk", "hjerter"]),
        ("en", ["Close", "hearts"]),
        ("fi", ["Close", "hearts"]),
    ],
)
def test_all_areas_are_merged(language, words):
    texts = [Text("Close"), Text("hearts")]
    assert [text.render(translations(language)) for text in texts] == words


def test_contexts_and_plurals_survive_the_merge():
    swedish = translations("sv")
    packs = ("The game uses one pack.", "The game uses {n} packs, shuffled together.")
    assert Text.within("rank", "ace").render(swedish) == "ess"
    assert "en kortlek" in Text.plural(*packs, 1).render(swedish)
    assert "2 kortlekar" in Text.plural(*packs, 2).render(swedish)


def test_on_windows_the_terminal_speaks_the_systems_language(monkeypatch):
    danish = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0406)
    monkeypatch.setattr("kortbord.language.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=danish), raising=False)
    assert (from_environment({}), from_environment({"LANG": "sv_SE"})) == ("da", "sv")
