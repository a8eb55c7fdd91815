"""Rummy in a terminal."""

from collections.abc import Sequence
from typing import ClassVar

from kortbord.cli.terminal.menu import Choice
from kortbord.cli.terminal.presenter import Presenter
from kortbord.cli.terminal.screen import Row, faces, pretty, spelled
from kortbord.core.cards import JOKER, Card, rank_of, suit_of
from kortbord.core.text import Text
from kortbord.games.rummy.duty import ANY_NEW_MELD, THREE_CARDS, THREE_WITH_TAKEN
from kortbord.games.rummy.moves import Add, Call, Discard, NewMeld, Stop, Swap, Take
from kortbord.games.rummy.pieces import Piece, piece_texts
from kortbord.games.rummy.view import RummyView


class RummyPresenter(Presenter[RummyView]):
    verbs: ClassVar = {
        "draw": Text("Draw from the stock"),
        "stop": Text("End the deal"),
        "take": Text("Take from the pile"),
        "call": Text("Rummy!"),
        "meld": Text.within("rummy action", "Meld"),
        "add": Text("Lay off"),
        "swap": Text("Swap joker"),
        "discard": Text("Discard"),
    }
    examples = "take 3, meld 4D 5D 6D 7D, meld KS KH X=K, add 8D 0, discard KC"

    def show(self, view: RummyView, choices: Sequence[Choice]) -> None:
        rows: list[Row] = [
            (name, self._holding(view, seat))
            for seat, name in enumerate(self.names)
            if seat != view.seat
        ]
        rows += [
            (
                Text("Meld {number}", number=index),
                [_laid(meld.pieces), f"({', '.join(self._scorers(meld.seats))})"],
            )
            for index, meld in enumerate(view.melds)
        ]
        rows += [
            (Text("Stock"), [_count(view.stock_size)]),
            _pile(view.without_memory(False)),
            (Text("Your hand"), _by_suit(view.hand)),
        ]
        self.screen.rows(rows)
        for reminder in _reminders(view):
            self.screen.line(reminder, "yellow")

    def news(self, view: RummyView) -> list[Text]:
        event = view.log[-1]
        move, name, cards = event.move, self.names[event.seat], spelled(event.cards)
        match move:
            case Take() if view.rules.pile_visible == "top" and move.count > 1:
                text = Text("{name} took the pile.", name=name)
            case Take():
                text = Text("{name} took {cards} from the pile.", name=name, cards=cards)
            case Call():
                text = Text("{name} called “Rummy!” and took {cards}.", name=name, cards=cards)
            case NewMeld():
                text = Text("{name} melded {cards}.", name=name, cards=_laid(move.pieces))
            case Add():
                text = Text("{name} laid off {cards}.", name=name, cards=_laid(move.pieces))
            case Swap():
                cards = spelled([move.card])
                text = Text("{name} swapped {cards} for a joker.", name=name, cards=cards)
            case Discard():
                text = Text("{name} discarded {cards}.", name=name, cards=spelled([move.card]))
            case Stop():
                text = Text("{name} ended the deal, with nothing left to draw.", name=name)
            case _:
                text = self.draw_text(event)
        return [text] if view.went_out is None else [text, Text("{name} went out.", name=name)]

    def _holding(self, view: RummyView, seat: int) -> Sequence[str | Text]:
        if view.open_hands is None:
            return [_count(view.hand_sizes[seat])]
        return _by_suit(view.open_hands[seat])

    def _scorers(self, seats: Sequence[int]) -> list[str]:
        return [self.names[seat] for seat in dict.fromkeys(seats)]


def _pile(view: RummyView) -> Row:
    if len(view.pile) == view.pile_size:
        return Text("Pile, top last"), faces(view.pile)
    return Text("Top of the pile"), [
        *faces(view.pile),
        Text.join(["(", _count(view.pile_size), ")"], ""),
    ]


def _reminders(view: RummyView) -> list[Text]:
    duty = view.duty
    if view.seat is None or view.turn != view.seat:
        return []
    if not view.may_lay[view.seat]:
        return [Text("No cards may be laid in your first turn.")]
    if duty is None:
        return []
    if duty.is_forced:
        return [duty.refusal().text]
    owed = []
    if duty.kind in (THREE_CARDS, THREE_WITH_TAKEN) and duty.laid < 3:
        more = 3 - duty.laid
        owed += [Text.plural("Lay {n} more card this turn.", "Lay {n} more cards this turn.", more)]
    if duty.kind == ANY_NEW_MELD:
        owed += [Text("Lay a new meld this turn.")]
    elif duty.kind != THREE_CARDS and not (duty.kind == THREE_WITH_TAKEN and duty.is_card_laid):
        owed += [Text("Lay one of these this turn: {cards}.", cards=spelled(duty.cards))]
    return [*owed, Text("Otherwise you are fined {fine}.", fine=view.rules.pile_fine)]


def _by_suit(hand: Sequence[Card]) -> list[str]:
    return faces(sorted(hand, key=lambda card: (card == JOKER, suit_of(card), rank_of(card))))


def _laid(pieces: Sequence[Piece]) -> str:
    return pretty(" ".join(piece_texts(pieces)))


def _count(cards: int) -> Text:
    return Text.plural("{n} card", "{n} cards", cards)


PRESENTER = RummyPresenter
