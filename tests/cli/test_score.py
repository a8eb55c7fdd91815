"""The commands `score`, `count` and `rules`."""

import json

import pytest

import kortbord
from tests.scorepad.sheets.files import SAMPLES


def test_score_prints_the_sheet_and_the_winner(run):
    _, output, _ = run("score", "femhundra", SAMPLES / "swedish-excel.csv")
    assert output.splitlines()[0] == "Deal   Åsa  Björn  Märta"
    assert output.splitlines()[-3:] == ["Total  505    100    165", "", "Winner: Åsa"]


def test_score_as_json_with_running_totals_and_a_house_rule(run):
    sheet = SAMPLES / "running-totals.tsv"
    _, output, _ = run("score", "500-rum", sheet, "--running-totals", "--set", "jokers=0", "--json")
    assert json.loads(output) == {
        "players": ["Ann", "Bo"],
        "deals": [[73, -40], [77, 52], [-3, 89]],
        "totals": [147, 101],
        "winners": [],
    }


def test_score_keeps_its_doubts_out_of_the_json(run):
    status, output, errors = run("score", "femhundra", SAMPLES / "running-totals.tsv", "--json")
    assert (status, json.loads(output)["totals"]) == (0, [370, 73])
    assert errors.startswith("Row 2, column B (Ann): 73 cannot be right")


def test_count_goes_line_by_line(run):
    arguments = ("count", "femhundra", "--table", "QS QH QD, 9S", "--hand", "4C")
    assert [line.split()[-1] for line in run(*arguments)[1].splitlines()] == ["30", "5", "-5", "30"]
    counted = json.loads(run(*arguments, "--json")[1])
    assert (counted["score"], counted["lines"][1]["cards"]) == (30, ["9S"])
    assert json.loads(run("count", "golf", "--layout", "7 K 5 / 7 4 3", "--json")[1])["score"] == 12


def test_rules_lists_the_presets(run):
    listed = json.loads(run("rules", "--json")[1])["presets"]
    assert [preset["preset"] for preset in listed] == kortbord.presets()
    assert all(f"{name}: " in run("rules")[1] for name in kortbord.presets())


def test_rules_marks_the_house_rules_of_a_file_and_of_settings(run, tmp_path):
    (file := tmp_path / "ours.toml").write_text('preset = "cabo"\nknock_penalty = 10')
    _, output, _ = run("rules", file, "--set", "score_limit=none")
    starred = [line.split()[1:4] for line in output.splitlines() if " = " in line and "*" in line]
    assert starred == [["knock_penalty", "=", "10"], ["score_limit", "=", "none"]]
    assert json.loads(run("rules", file, "--json")[1])["options"]["knock_penalty"] == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("score", "femhundra", SAMPLES / "unreadable-cell.csv"), "5O"),
        (("score", "500-rum", SAMPLES / "two-matches.csv"), "(--match)"),
        (("score", "femhundra", SAMPLES / "missing.csv"), "no file"),
        (("score", "femhundra", SAMPLES), "cannot be read"),
        (("count", "femhundra"), "--table"),
        (("count", "femhundra", "--table", "KS AS 2S"), "not a run"),
        (("rules", "500"), "several games"),
        (("rules", "--set", "target=100"), "Name the game"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    status, output, errors = run(*arguments)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors
