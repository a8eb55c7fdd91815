"""Whatever a file holds, only Kortbord's own errors come out."""

import random
from contextlib import suppress

import pytest

from kortbord import KortbordError
from tests.scorepad.sheets.files import SAMPLES, SCORES, read, with_sheet, workbook

RULES = ["femhundra", "golf-6", "five-hundred"]
WORDS = """Deal,Hole,Total,Out,Bidder,Bid,Tricks,Tricks: We,Tricks: They,Suit,We,They,Ann,Rules,
Kortbord,Kortbord golf x=1,First dealer,Not counted,Points,Notes,Name,8H,misere,pass,1,2,3,0,10,-5,
=A1,',",1e9,²,٣,(,-,,,,,""".replace("\n", "").split(",")


def damaged(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data) + 1)
        filling = chance.choice([chance.choice(WORDS).encode(), chance.randbytes(1), b",", b"\n"])
        data = data[:start] + filling + data[start + chance.choice([0, 1, 5]) :]
    return data


def try_reading(data: bytes, chance: random.Random) -> None:
    with suppress(KortbordError):
        read(data, chance.choice(RULES), running_totals=chance.random() < 0.2)


@pytest.mark.parametrize("seed", range(2))
def test_damaged_text(seed):
    chance = random.Random(seed)
    for sample in sorted(SAMPLES.glob("*sv")) * 25:
        try_reading(damaged(sample.read_bytes(), chance), chance)


@pytest.mark.parametrize("seed", range(2))
def test_random_tables(seed):
    chance = random.Random(seed)
    for _ in range(600):
        start = chance.choice(["", "Bidder,Bid,", "Bidder,Bid,Tricks,", "Deal,", "Hole,1,2,"])
        rows = [chance.choices(WORDS, k=chance.randint(1, 5)) for _ in range(chance.randint(1, 4))]
        try_reading((start + "\n".join(map(",".join, rows))).encode(), chance)


@pytest.mark.parametrize("seed", range(2))
def test_damaged_workbooks(seed):
    chance, whole = random.Random(seed), workbook(*SCORES)
    for _ in range(20):
        try_reading(damaged(whole, chance), chance)
        try_reading(with_sheet(lambda xml: damaged(xml, chance)), chance)
