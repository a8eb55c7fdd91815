"""`kortbord play`, driven as a script would drive it."""

import io
import json
import os
import signal
from types import SimpleNamespace

import pytest

import kortbord
from kortbord.cli.terminal.screen import pretty
from kortbord.match import records

FIRST_CHOICES = "1\n" * 3000


def saved(data_folder):
    paths = sorted(data_folder.glob("saved/*.json"), key=lambda path: path.stat().st_mtime_ns)
    return [json.loads(path.read_text()) for path in paths]


@pytest.fixture
def resume(run, tmp_path):
    """Plays on from an arranged deal."""

    def resume(deal, typed):
        file = tmp_path / "arranged.json"
        record = records.match_record(deal.rules, deal.players, [records.deal_record(deal)])
        file.write_text(json.dumps(record))
        return run("play", "--resume", file, typed=typed)[1]

    return resume


@pytest.mark.parametrize(
    ("preset", "setting"),
    [("500-rum", "target=50"), ("five-hundred", "target=100"), ("cambio", "holes=2")],
)
def test_a_match_is_played_to_the_end_by_numbers(run, data_folder, preset, setting):
    status, output, _ = run("play", preset, "--seed", 1, "--set", setting, typed=FIRST_CHOICES)
    (file,) = data_folder.glob("*/*.json")
    match = kortbord.Match.from_record(file.read_text())
    assert (status, file.parent.name, match.is_over) == (0, "records", True)
    assert "Winner" in output
    assert output.count("The deal is over.") == len(match.deals)
    assert "\x1b" not in output


def test_bids_are_offered_as_they_are_said_in_that_game(run):
    output = run("play", "minnesota-500", "--seed", 3, typed="bid 10♠\nquit\n")[1]
    assert "bid nullo" in output and "misere" not in output
    assert "bid 10♠" in output and "You bid 10 spades." in output


def test_typos_and_illegal_moves_get_a_reason_and_another_try(run, data_folder):
    typed = "drwa\n0\n" + "9" * 5000 + "\n²\n[/red]\ndiscard 2c\nDRAW\nquit\n"
    status, output, _ = run("play", "femhundra", "--seed", 1, typed=typed)
    assert status == 0
    assert "“drwa” is not a move in this game" in output
    assert "“[/red]” is not a move" in output
    assert output.count("Choose a number from 1 to") == 2
    assert saved(data_folder)[0]["deals"][0]["moves"] == [[0, "draw"]]


def test_hint_rules_and_help_leave_the_turn_as_it_is(run, data_folder):
    _, output, _ = run("play", "golf-4", "--set", "holes=3", typed="hint\nrules\nhelp\nscore\n")
    for expected in ("Hint: ", "* holes = 3", "Save the match and leave", "Totals: You (0)"):
        assert expected in output
    assert saved(data_folder)[0]["deals"][0]["moves"] == []


def test_a_resumed_match_goes_as_if_it_had_never_stopped(run, data_folder):
    start = ("play", "golf-6", "--players", 3, "--seed", 5, "--bots", "random")
    run(*start, typed="1\n" * 12)
    for _ in range(3):
        run("play", "--resume", typed="1\n" * 6)
    run(*start, typed="1\n" * 30)
    in_parts, at_once = saved(data_folder)
    assert len(at_once["deals"]) > 1
    assert in_parts == at_once


def test_saved_matches_are_kept_apart_and_resumed_by_game(run, data_folder):
    for preset in ("cambio", "cambio", "femhundra"):
        run("play", preset, typed="quit\n")
    assert run("play", "pablo", "--resume")[1].startswith("Cambio")
    assert run("play", "femhundra", "--resume")[1].startswith("Femhundra")
    assert len(saved(data_folder)) == 3
    status, _, error = run("play", "golf-9", "--resume")
    assert (status, error.startswith("There is no such saved match")) == (1, True)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_a_signal_saves_the_match(run, data_folder, stop):
    class Keyboard(io.StringIO):
        def readline(self):
            return super().readline() or signal.raise_signal(getattr(signal, stop))

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        status, output, _ = run("play", "femhundra", typed=Keyboard("draw\n"))
    finally:
        signal.signal(signal.SIGINT, previous)
    assert (status, "kortbord play --resume" in output) == (0, True)
    assert saved(data_folder)[0]["deals"][0]["moves"] == [[0, "draw"]]


def test_without_a_data_folder_the_match_is_saved_here(run, data_folder, monkeypatch, tmp_path):
    data_folder.write_text("a file is in the way")
    monkeypatch.chdir(tmp_path)
    _, output, _ = run("play", "golf-6")
    (file,) = tmp_path.glob("golf-6-*.json")
    assert f"--resume {file}" in output


def test_a_four_card_look_is_shown_once(run):
    hand = kortbord.Match(kortbord.rules("golf-4"), 2, seed=3).deals[0].face_up()["hands"][0]
    _, first, _ = run("play", "golf-4", "--players", 2, "--seed", 3, typed="\n\n")
    _, again, _ = run("play", "--resume", typed="\n")
    assert [first.count(pretty(card)) for card in hand] == [0, 0, 1, 1]
    assert not any(pretty(card) in again for card in hand)


def test_burying_is_three_short_choices(resume, data_folder):
    deal = kortbord.Deal(kortbord.rules("five-hundred"), 4, seed=1)
    for seat, move in enumerate(["bid 6H", "pass", "pass", "pass"]):
        deal.play(seat, move)
    output = resume(deal, "5\nback\n13\n1\n1\n")
    assert ("13) " in output, "14) " in output) == (True, False)
    assert len(saved(data_folder)[0]["deals"][0]["moves"][4][1].split()) == 4


@pytest.mark.parametrize(("typed", "has_called"), [("1\n", True), ("pass\n", False)])
def test_a_call_out_of_turn_is_offered(resume, data_folder, typed, has_called):
    hands = ["2S 4S 6S 8S TS QS 2C", "5H 6H 7H 8H KC KD 3C", "3D 5D 7D 9D JD 4C 6C"]
    deal = kortbord.arrange(kortbord.rules("danish-500"), hands, "AC", "9C TC")
    for move in ("0 draw", "0 discard 2C", "1 draw", "1 meld 5H 6H 7H", "1 discard 8H"):
        deal.play(int(move[0]), move[2:])
    assert "Let it go  2) pass" in resume(deal, typed)
    assert ([0, "call 1"] in saved(data_folder)[0]["deals"][0]["moves"]) == has_called


def test_bare_cards_are_understood(resume, data_folder):
    hands = ["4D 5D 6D 7D TS QS 2C", "5H 6H 9H 8H KC KD 3C"]
    resume(kortbord.arrange(kortbord.rules("femhundra"), hands), "draw\n7d 4d 5d 6♦\n10s\n")
    moves = saved(data_folder)[0]["deals"][0]["moves"]
    assert moves[1:3] == [[0, "meld 4D 5D 6D 7D"], [0, "discard TS"]]


def test_colour_and_language_follow_the_environment(run, monkeypatch):
    monkeypatch.setitem(os.environ, "FORCE_COLOR", "1")
    monkeypatch.setitem(os.environ, "TERM", "xterm")
    assert "\x1b[" in run("play", "femhundra")[1]
    monkeypatch.setitem(os.environ, "NO_COLOR", "1")
    _, output, _ = run("play", "femhundra", language="sv")
    assert ("\x1b" in output, "Din hand" in output) == (False, True)


def test_the_player_is_the_subject_of_their_own_moves(run):
    assert "Du trak" in run("play", "cambio", typed="draw\n", language="da")[1]


@pytest.mark.parametrize(
    "arguments",
    [(), ("golf-6", "--players", 0), ("golf-6", "--bots", "wizard"), ("--resume", "none.json")],
)
def test_bad_arguments_get_one_line_and_save_nothing(run, data_folder, arguments):
    status, output, error = run("play", *arguments)
    assert (status, output, error.count("\n"), data_folder.exists()) == (1, "", 1, False)


def test_the_match_is_on_disk_whenever_the_player_is_asked(run, data_folder):
    on_disk = []

    class Keyboard(io.StringIO):
        def readline(self):
            on_disk.append([match["deals"][0]["moves"] for match in saved(data_folder)])
            return super().readline()

    run("play", "femhundra", typed=Keyboard("draw\n"))
    assert on_disk == [[[]], [[[0, "draw"]]]]


def test_on_windows_the_file_to_resume_is_in_double_quotes(run, data_folder, monkeypatch, tmp_path):
    data_folder.write_text("a file is in the way")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kortbord.cli.play.sys", SimpleNamespace(platform="win32"))
    _, output, _ = run("play", "golf-6")
    (file,) = tmp_path.glob("golf-6-*.json")
    assert f'--resume "{file}"' in output


def test_a_squared_pile_shows_only_its_top_card(resume):
    rules = kortbord.rules("femhundra", pile_visible="top", first_meld="second_turn")
    hands = ["AS 2S 3S 5S 6S 7S 8S", "AD 2D 3D 5D 6D 7D QC"]
    deal = kortbord.arrange(rules, hands, pile="4H", stock="9C TC")
    assert "No cards may be laid in your first turn." in resume(deal, "quit\n")
    for seat, move in [(0, "draw"), (0, "discard 9C"), (1, "draw"), (1, "discard QC")]:
        deal.play(seat, move)
    output = resume(deal, "quit\n")
    assert pretty("QC") + " (3 cards)" in " ".join(output.split())
    assert pretty("4H") not in output
