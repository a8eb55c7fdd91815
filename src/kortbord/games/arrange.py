"""Deals with chosen cards, for tests, puzzles and records."""

from collections.abc import Iterable

from kortbord.core.cards import Card, parse_cards
from kortbord.core.dealing import Dealt, Pack
from kortbord.core.errors import InvalidRules
from kortbord.core.family import surplus
from kortbord.core.rules import Rules
from kortbord.core.shuffle import shuffled
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.games.deal import Deal, pack_for


def arrange(
    rules: Rules,
    hands: Iterable[str],
    pile: str = "",
    stock: str = "",
    kitty: str = "",
    seed: int | str = 0,
) -> Deal:
    """A deal with chosen cards, each place a string such as "4D 5D X". Seat 0 begins.

    `pile` runs bottom to top, and is one unnamed card if left out; `stock` runs top first. The
    unnamed cards are shuffled under the stock, or fill the kitty and then the unused cards.
    """
    texts = list(hands) if isinstance(hands, Iterable) else []
    pack = pack_for(rules, len(texts))
    named = Dealt([_read(hand) for hand in texts], _read(pile), _read(stock), _read(kitty))
    fault = _fault_in(named, pack, family_of(rules).hands_vary)
    if fault is not None:
        raise InvalidRules("bad_arrangement", fault)
    rest = pack.cards.copy()
    for card in named.cards():
        rest.remove(card)
    dealt = _completed(named, shuffled(rest, str(seed), 0), pack)
    return Deal(rules, pack.players, seed, dealt=dealt)


def _read(place: object) -> list[Card]:
    return parse_cards(str(place), six_handed=True)


def _fault_in(named: Dealt, pack: Pack, hands_vary: bool) -> Text | None:
    if hands_vary and not all(named.hands):
        return Text("Every hand needs at least one card.")
    if not hands_vary and any(len(hand) != pack.hand_size for hand in named.hands):
        return Text("Every hand needs exactly {size} cards.", size=pack.hand_size)
    if pack.has_kitty and (named.pile or (named.stock and not pack.unused)):
        return Text("This game has a kitty, but no pile or stock.")
    if pack.unused and (len(named.kitty) > _kitty_size(pack) or len(named.stock) > pack.unused):
        return Text(
            "The kitty has {kitty} cards, and {unused} stay out of play.",
            kitty=_kitty_size(pack),
            unused=pack.unused,
        )
    if named.kitty and not pack.has_kitty:
        return Text("This game has no kitty.")
    if not pack.has_kitty and not named.pile and len(named.cards()) == len(pack.cards):
        return Text("No card is left to start the pile.")
    return surplus(named.cards(), pack)


def _kitty_size(pack: Pack) -> int:
    return len(pack.cards) - pack.players * pack.hand_size - pack.unused


def _completed(named: Dealt, rest: list[Card], pack: Pack) -> Dealt:
    if pack.has_kitty:
        gaps = _kitty_size(pack) - len(named.kitty)
        return Dealt(named.hands, [], named.stock + rest[gaps:], named.kitty + rest[:gaps])
    pile = named.pile or [rest.pop(0)]
    return Dealt(named.hands, pile, named.stock + rest, [])
