import re

from kortbord import house_rules
from tools.option_reference import PAGE, page_as_declared


def test_the_reference_says_what_is_declared():
    assert PAGE.read_text(encoding="utf-8") == page_as_declared(), (
        "run `python -m tools.option_reference`"
    )


def test_the_example_file_opens():
    example = re.search(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    opened = house_rules.read(example.encode())
    assert opened.title == "Mormors regler"
    assert set(opened.rules.differences()) == {"going_out_bonus", "wrap_runs", "lay_off"}
