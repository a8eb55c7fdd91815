"""What a browser checks of a shuffle by itself."""

import hashlib

import pytest
from playwright.sync_api import expect

import kortbord
from kortbord.core.cards import texts_of
from tests.browser.rummy_page import RummyPage
from tests.browser.table.positions import SHORT_DEAL

SCRIPTS = "/static/js/table"
TEXTS = ["", "åtta ♥", *("x" * length for length in (55, 56, 64, 135, 136, 300))]


def test_a_browser_finds_its_own_randomness_in_the_shuffle(new_phone, server, check_accessibility):
    table = RummyPage(new_phone(base_url=server.insecure_url))
    table.create(**SHORT_DEAL).play_deal()
    table.press("more").press("proof")
    expect(table.sheet.locator(".findings .check")).to_have_count(3)
    check_accessibility(table.page)


def call(phone, module, function, *arguments):
    script = "async ([url, name, given]) => (await import(url))[name](...given)"
    return phone.evaluate(script, [f"{SCRIPTS}/{module}.js", function, list(arguments)])


def test_the_browsers_hashes_are_the_real_ones(phone):
    phone.goto("/")
    shake = """async ([url, text]) => {
        const bytes = (await import(url)).shake256(text, 660);
        return [...new Uint8Array(bytes.buffer, 0, bytes.byteLength)];
    }"""
    for text in TEXTS:
        assert call(phone, "sha256", "sha256", text) == hashlib.sha256(text.encode()).hexdigest()
        stream = phone.evaluate(shake, [f"{SCRIPTS}/shake256.js", text])
        assert bytes(stream) == hashlib.shake_256(text.encode()).digest(660)


@pytest.mark.parametrize(
    ("preset", "players"),
    [("danish-500", 8), ("five-hundred", 2), ("five-hundred", 6), ("golf-8", 12)],
)
def test_the_browser_repeats_a_shuffle_and_sees_a_stacked_pack(phone, preset, players):
    contributions = ["f" * 16, "0" * 16]
    seed = ":".join(["secret", *sorted(contributions)])
    cards = list(texts_of(kortbord.Deal(kortbord.rules(preset), players, seed).dealt.cards()))
    proof = {"commitment": "", "secret": "secret", "contributions": contributions}
    phone.goto("/")

    def is_in_order(cards):
        return call(phone, "shuffle", "inspectProof", "", proof | {"cards": cards})["isInOrder"]

    assert is_in_order(cards)
    assert not is_in_order(cards[1:] + cards[:1])
    assert not is_in_order(["AS", *cards])
