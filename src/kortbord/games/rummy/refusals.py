"""Why a move does not fit the turn, in a player's words."""

from kortbord.core.cards import Card
from kortbord.core.errors import IllegalMove
from kortbord.core.names import card_text
from kortbord.core.text import Text
from kortbord.games.rummy.rules import RummyRules


def draw_first() -> IllegalMove:
    return IllegalMove("draw_first", Text("Begin your turn by drawing or taking from the pile."))


def already_drawn() -> IllegalMove:
    return IllegalMove("already_drawn", Text("You have already drawn this turn."))


def nothing_to_draw() -> IllegalMove:
    return IllegalMove("stock_empty", Text("The stock is empty: take from the pile, or stop."))


def stop_too_early() -> IllegalMove:
    return IllegalMove(
        "stock_not_empty", Text("The deal can be stopped only when there is nothing to draw.")
    )


def too_early_to_lay(rules: RummyRules) -> IllegalMove:
    game = rules.source_of("first_meld")
    return IllegalMove(
        "first_turn", Text("In {game} you lay no cards until your second turn.", game=game)
    )


def barred_from_pile(rules: RummyRules, option: str) -> IllegalMove:
    game = rules.source_of(option)
    if option == "pile_take":
        text = Text("In {game} you take only the top card.", game=game)
        return IllegalMove("take_top_only", text)
    if option == "pile_needs_own_meld":
        text = Text("In {game} you need a meld of your own before you take the pile.", game=game)
        return IllegalMove("meld_before_pile", text)
    text = Text("In {game} you cannot pay for the pile until your second turn.", game=game)
    return IllegalMove("first_turn", text)


def no_such_meld() -> IllegalMove:
    return IllegalMove("no_such_meld", Text("There is no such meld on the table."))


def no_lay_off(rules: RummyRules) -> IllegalMove:
    game = rules.source_of("lay_off")
    if rules.lay_off == "own_only":
        return IllegalMove(
            "own_melds_only", Text("In {game} you lay off only on your own melds.", game=game)
        )
    return IllegalMove(
        "own_meld_first",
        Text("In {game} you need a meld of your own before you lay off.", game=game),
    )


def no_swaps(rules: RummyRules) -> IllegalMove:
    return IllegalMove(
        "no_swaps", Text("Jokers cannot be swapped in {game}.", game=rules.source_of("joker_swap"))
    )


def wrong_swap(card: Card) -> IllegalMove:
    return IllegalMove(
        "wrong_swap", Text("No joker in that meld stands for {card}.", card=card_text(card))
    )


def just_taken(card: Card) -> IllegalMove:
    return IllegalMove(
        "just_taken",
        Text(
            "You took {card} from the pile, and cannot discard it this turn.", card=card_text(card)
        ),
    )


def no_call(rules: RummyRules, is_discarder: bool) -> IllegalMove:
    if rules.rummy_call == "off":
        game = rules.source_of("rummy_call")
        return IllegalMove("no_calls", Text("There are no calls in {game}.", game=game))
    if is_discarder:
        return IllegalMove("own_discard", Text("You cannot call after your own discard."))
    return IllegalMove("call_too_late", Text("A call must come straight after a discard."))
