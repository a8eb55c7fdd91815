"""The commands `replay` and `review`."""

import json
import random

import pytest

import kortbord
from kortbord.match import records
from kortbord.match.proof import Proof
from tests.random_play import played_match, random_move


@pytest.fixture
def write(tmp_path):
    def write(record):
        file = tmp_path / "record.json"
        file.write_text(json.dumps(record))
        return file

    return write


def record_of(deal, proof=None, names=()):
    return records.match_record(deal.rules, deal.players, [records.deal_record(deal, proof)], names)


def test_a_record_is_shown_move_by_move(run, write):
    match = played_match("golf-6", 2, 10_000, holes=2)
    status, output, _ = run("replay", write(match.record()))
    last = match.deals[1].events[-1]
    assert status == 0
    assert f"{len(match.deals[1].events)}  Seat {last.seat}  {last.move}" in output
    assert f"Winner: Seat {match.winners[0]}" in output
    assert "no shuffle commitment" in output
    report = json.loads(run("replay", write(match.record()), "--json")[1])
    assert (report["totals"], report["winners"]) == (match.totals, match.winners)


def test_a_commitment_is_checked_and_names_stay_text(run, write):
    proof, rng = Proof("secret", ("ours",)), random.Random(1)
    deal = kortbord.Deal(kortbord.rules("five-hundred"), 3, proof.seed)
    while not deal.is_over:
        deal.play(*random_move(rng, deal))
    record = record_of(deal, proof, ["[/bold]", "\x1b[2J", "{name}"])
    _, output, _ = run("replay", write(record))
    assert proof.commitment in output
    assert ("[/bold]" in output, "\x1b" in output, "Deal 2" in output) == (True, False, False)
    record["deals"][0]["shuffle"]["secret"] = "another"
    status, _, error = run("replay", write(record))
    assert (status, "Deal 1: The shuffle's secret does not match" in error) == (1, True)


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_damaged_record_names_the_deal_and_the_move(run, write, command):
    record = played_match("golf-6", 2, 10_000, holes=2).record()
    record["deals"][1]["moves"][6][1] = "knock"
    status, output, error = run(command, write(record))
    assert (status, output, error.count("\n")) == (1, "", 1)
    assert "record.json: Deal 2, move 7: " in error


def test_a_file_that_is_too_large_is_refused(run, tmp_path):
    with (tmp_path / "large.json").open("wb") as file:
        file.truncate(32_000_001)
    assert "at most 32 MB" in run("replay", tmp_path / "large.json")[2]


@pytest.fixture
def blunder(write):
    """Ann gives up a king, which counts nothing, for a queen."""
    deal = kortbord.arrange(kortbord.rules("golf-4"), ["5S 6S KS 9S", "AH 2H 3H 4H"], "9C", "QD 8C")
    for seat, move in [(0, "draw"), (0, "swap 2"), (1, "knock"), (0, "draw"), (0, "swap 2")]:
        deal.play(seat, move)
    return write(record_of(deal, names=["Ann", "Bo"]))


def test_review_lists_the_costliest_mistake_first(run, blunder):
    _, output, _ = run("review", blunder, "--seat", "ann", "--iterations", 40, "--json")
    worst, *others = json.loads(output)["mistakes"]
    assert (worst["seat"], worst["deal"], worst["move"], worst["played"]) == (0, 1, 2, "swap 2")
    assert all(
        other["seat"] == 0 and other["points_lost"] <= worst["points_lost"] for other in others
    )
    _, output, _ = run("review", blunder, "--seat", 0, "--iterations", 40)
    assert "Deal 1, move 2: swap 2 lost about" in output
    assert worst["why"] in output


@pytest.mark.parametrize("option", [("--seat", 2), ("--deal", 0), ("--think", "nan")])
def test_review_refuses_what_the_record_lacks(run, blunder, option):
    status, _, error = run("review", blunder, *option)
    assert (status, error.count("\n")) == (1, 1)
