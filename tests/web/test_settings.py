import os
from pathlib import Path
from unittest.mock import patch

import pytest

from kortbord.web.settings import BadSetting, Settings


def settings_in(environment, **flags):
    with patch.dict(os.environ, environment):
        return Settings.from_environment(**flags)


def test_a_flag_wins_over_a_variable_and_a_variable_over_the_default():
    environment = {"KORTBORD_PORT": "81", "KORTBORD_PACE": "0", "KORTBORD_HOST": ""}
    settings = settings_in(environment, port=82, database=None)
    assert (settings.port, settings.pace, settings.host) == (82, 0, "127.0.0.1")
    assert settings.database.endswith("kortbord.db")


@pytest.mark.parametrize(
    ("environment", "flags", "start"),
    [
        ({"KORTBORD_PORT": "eighty"}, {}, "KORTBORD_PORT cannot be “eighty”"),
        ({"KORTBORD_PACE": "nan"}, {}, "KORTBORD_PACE cannot be “nan”"),
        ({"KORTBORD_PUBLIC_URL": "https://club.example/cards"}, {}, "KORTBORD_PUBLIC_URL cannot"),
        ({}, {"port": 70000}, "--port cannot be “70000”"),
    ],
)
def test_a_bad_value_is_named_as_it_was_given(environment, flags, start):
    with pytest.raises(BadSetting, match=f"^{start}"):
        settings_in(environment, **flags)


def test_every_setting_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [
        name for name in Settings.model_fields if f"KORTBORD_{name.upper()}" not in manual
    ] == []
