"""Changing only what a seat cannot know changes neither its view nor a bot's choice."""

import dataclasses
import json
import random
from collections import Counter

import pytest

import kortbord
from kortbord.core.cards import CARD_TEXTS
from kortbord.core.dealing import Dealt
from kortbord.games.deal import pack_for
from tests.random_play import covering_tables, every_table, random_move

TABLES = [(kortbord.rules(preset), players) for preset, players in every_table()]
TABLES += covering_tables()


def cards_shown(deal, seat):
    """The cards that the rules have shown the seat, worked out without looking at any view."""
    rules, dealt, family = deal.rules, deal.dealt, deal.view(None).family
    shown = list(dealt.pile)
    if family == "golf":
        shown += dealt.hands[seat][2:] if rules.cards == 4 and seat is not None else []
    elif getattr(rules, "open_hands", "never") != "never":
        return dealt.cards()[: len(dealt.cards()) - len(dealt.stock)] + events_shown(
            deal, None, True
        )
    elif seat is not None:
        shown += dealt.hands[seat]
    bids = [event for event in deal.events if str(event.move).startswith("bid")]
    if bids and bids[-1].move == "bid open-misere":
        shown += dealt.hands[bids[-1].seat] + dealt.kitty
    elif bids and bids[-1].seat == seat and any(event.cards for event in deal.events):
        shown += dealt.kitty
    return shown + events_shown(deal, seat, False)


def events_shown(deal, seat, are_draws_open):
    shown = []
    for event in deal.events:
        verb, *words = str(event.move).split()
        is_private = verb in ("draw", "peek", "bury") and not are_draws_open
        if event.seat == seat or not is_private:
            held = [word.partition("=")[0] for word in words]
            shown += [
                CARD_TEXTS.index(text) for text in held if text in CARD_TEXTS and verb != "bid"
            ]
            shown += event.cards if verb not in ("bid", "pass") else ()
    return shown


def with_other_secrets(deal, seat, rng):
    """The same moves on cards that differ only where the seat cannot know, if they are legal."""
    shown = set(cards_shown(deal, seat))
    cards = deal.dealt.cards()
    hidden = [place for place, card in enumerate(cards) if card not in shown]
    names = sorted({cards[place] for place in hidden})
    copies = Counter(cards)
    pairs = [(a, b) for a in names for b in names if a < b and copies[a] == copies[b]]
    rename = {}
    for a, b in rng.sample(pairs, min(len(pairs), 6)):
        if a not in rename and b not in rename:
            rename |= {a: b, b: a}
    pack = pack_for(deal.rules, deal.players)
    dealt: Dealt = pack.deal([rename.get(card, card) for card in cards])
    twin = kortbord.Deal(deal.rules, deal.players, seed=0, dealt=dealt)
    for event in deal.events:
        move = event.move
        if str(move).startswith("bury"):
            move = "bury " + " ".join(CARD_TEXTS[rename.get(card, card)] for card in move.buried)
        if not twin.is_legal(event.seat, move):
            return None
        twin.play(event.seat, move)
    return twin if rename else None


def positions(rules, players, rng):
    """Pairs of deals that one seat cannot tell apart."""
    for seed in range(12):
        deal = kortbord.Deal(rules, players, seed=seed)
        for _ in range(rng.randint(0, 16 + 3 * players)):
            seat, move = random_move(rng, deal)
            deal.play(seat, move)
            if deal.is_over or deal.reshuffles:
                deal = deal.undone()
                break
        seat = rng.choice([deal.to_act[0], deal.to_act[0], rng.randrange(players), None])
        twin = with_other_secrets(deal, seat, rng)
        if twin is not None:
            yield deal, twin, seat


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=lambda v: getattr(v, "preset", v))
def test_views_hold_no_secret(rules, players):
    pairs = list(positions(rules, players, random.Random(players)))
    assert pairs
    for deal, twin, seat in pairs:
        assert deal.dealt.cards() != twin.dealt.cards()
        assert json.dumps(deal.view(seat).to_dict()) == json.dumps(twin.view(seat).to_dict())


@pytest.mark.parametrize("preset", kortbord.presets())
@pytest.mark.parametrize("level", ["beginner", "casual", "expert"])
def test_bots_cannot_tell_either(preset, level):
    pairs = positions(kortbord.rules(preset), 3, random.Random(preset))
    awaited = [pair for pair in pairs if pair[2] == pair[0].to_act[0]][:2]
    assert awaited
    for deal, twin, seat in awaited:
        choices = [kortbord.bot(level, 1, iterations=5).choose(d.view(seat)) for d in (deal, twin)]
        assert choices[0] == choices[1]


def test_a_misspelt_field_cannot_leave_a_secret_in_a_view():
    view = kortbord.Deal(kortbord.rules("femhundra"), 2, seed=1).view(0)
    assert dataclasses.replace(view, hand=()).to_dict()["hand"] == []
    with pytest.raises(TypeError, match="hnad"):
        dataclasses.replace(view, hnad=())


def test_no_view_of_a_seat_that_does_not_exist():
    deal = kortbord.Deal(kortbord.rules("femhundra"), 2, seed=1)
    for seat in (-1, 2):
        assert deal.legal_moves(seat) == []
        with pytest.raises(kortbord.InvalidRules, match="no seat"):
            deal.view(seat)
        with pytest.raises(kortbord.IllegalMove, match="no seat"):
            deal.play(seat, "draw")
