"""The Python in the README, on the library's page and in examples/, run as it stands."""

import re
import runpy
from pathlib import Path

import pytest

import kortbord

ROOT = Path(__file__).parents[1]
LIBRARY = (ROOT / "docs/library.md").read_text("utf-8")


def examples():
    for page in ("README.md", "docs/library.md"):
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
        for number, code in enumerate(blocks, start=1):
            yield pytest.param(code, id=f"{page}-{number}")


@pytest.mark.parametrize("code", list(examples()))
def test_an_example_runs_and_prints_what_it_says(code, capsys, monkeypatch, tmp_path):
    if "pettingzoo" in code:
        pytest.importorskip("pettingzoo")
    monkeypatch.chdir(tmp_path)
    exec(code, {"__name__": "__main__"})
    printed = capsys.readouterr().out.splitlines()
    assert printed or "print(" not in code
    assert set(re.findall(r"# prints: (.*)", code)) <= set(printed)


@pytest.mark.parametrize("name", ["sampling_bot", "train_policy"])
def test_an_example_bot_beats_random_in_the_arena(name):
    if name == "train_policy":
        pytest.importorskip("pettingzoo")
    report = runpy.run_path(str(ROOT / f"examples/{name}.py"), run_name="__main__")["report"]
    assert report["bots"][0]["lead"]["low"] > 0


def test_the_library_page_has_every_public_name_and_view_key():
    views = [kortbord.Deal(kortbord.rules(preset), 4).view(0) for preset in kortbord.presets()]
    names = {*kortbord.__all__, *(key for view in views for key in view.to_dict())}
    assert [name for name in names if not re.search(rf"`{name}\b", LIBRARY)] == []
