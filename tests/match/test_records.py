import copy
import json
import random

import pytest

import kortbord
from kortbord.match import records
from kortbord.match.proof import Proof
from tests.random_play import played_match, random_move

PROOF = Proof("5ec2e7", ("a1", "b2"))


@pytest.mark.parametrize("preset", kortbord.presets())
def test_a_record_opens_to_the_same_match(preset):
    match = played_match(preset, 4, 250)
    text = json.dumps(match.record())
    for stored in (json.loads(text), text, text.encode("utf-16")):
        again = kortbord.Match.from_record(stored)
        assert again.record() == match.record()
    assert (again.rules, again.totals, again.winners) == (match.rules, match.totals, match.winners)
    assert again.view(0).to_dict() == match.view(0).to_dict()


def proven_record():
    """A Golf deal long enough to reshuffle, dealt from a commitment."""
    rules = kortbord.rules("golf-6", packs=1, holes=1)
    deal = kortbord.Deal(rules, 7, seed=PROOF.seed)
    rng = random.Random(1)
    while not deal.is_over:
        deal.play(*random_move(rng, deal))
    assert deal.reshuffles
    return records.match_record(rules, 7, [records.deal_record(deal, PROOF)], list("ABCDEFG"))


@pytest.mark.parametrize(
    ("path", "change", "words"),
    [
        (["version"], lambda _: 2, "later version"),
        (["format"], lambda _: "pgn", "not a Kortbord record"),
        (["players"], lambda _: 40, "2 to 12 players"),
        (
            ["rules", "options"],
            lambda o: {k: o[k] for k in o if k != "jokers"},
            "“jokers” is missing",
        ),
        (["deals"], lambda deals: deals * 2, "Deal 2 comes after the match was won"),
        (["deals", 0, "moves", 2], lambda _: [0, "knock"], "Deal 1, move 3: "),
        (["deals", 0, "moves"], lambda moves: moves[:-1], "Deal 1: .*unfinished"),
        (["deals", 0, "scores", 0], lambda score: score - 1, "Deal 1: The recorded scores"),
        (["deals", 0, "dealt", "pile"], lambda _: "X", "Deal 1: .*not a whole pack"),
        (["deals", 0, "reshuffles"], lambda _: [], r"move \d+: “reshuffles”"),
        (["deals", 0, "reshuffles", 0], lambda _: "AS", r"move \d+: The reshuffled cards"),
        (["deals", 0, "shuffle", "secret"], lambda _: "0", "does not match its commitment"),
        (["deals", 0, "shuffle", "contributions"], lambda _: [], "not those that the seed deals"),
    ],
)
def test_an_edited_record_says_where_it_goes_wrong(path, change, words):
    record = proven_record()
    assert kortbord.Match.from_record(record).record() == record
    holder = record
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = change(holder[path[-1]])
    with pytest.raises(kortbord.BadRecord, match=words):
        kortbord.Match.from_record(record)


def test_a_stacked_reshuffle_is_found_out():
    rules = kortbord.rules("golf-6", packs=1)
    fair = kortbord.Deal(rules, 7, seed=PROOF.seed)
    stacked = kortbord.Deal(rules, 7, seed="other", dealt=fair.dealt)
    rng = random.Random(1)
    while not stacked.reshuffles:
        stacked.play(*random_move(rng, stacked))
    with pytest.raises(kortbord.BadRecord, match="reshuffle is not the one"):
        records.read_deal(rules, 7, records.deal_record(stacked, PROOF))


def test_damage_of_any_kind_gives_only_bad_record():
    junk = [None, True, -1, 10**30, 1.5, "", "X", "\ud800", [], [[]], {}, {"a": 1}, [None], "draw"]
    rng = random.Random(1)
    original = proven_record()
    refused = 0
    for _ in range(300):
        holder = record = copy.deepcopy(original)
        for _ in range(10):
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key]) or rng.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = rng.choice(junk)
        try:
            kortbord.Match.from_record(record)
        except kortbord.BadRecord:
            refused += 1
    assert refused > 250


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, None, 7])
def test_what_is_no_record_at_all(data):
    with pytest.raises(kortbord.BadRecord):
        kortbord.Match.from_record(data)
