"""Five Hundred in a terminal."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from kortbord.cli.terminal.menu import Choice
from kortbord.cli.terminal.presenter import Presenter
from kortbord.cli.terminal.screen import Row, faces, spelled
from kortbord.core.events import Event
from kortbord.core.names import suit_text
from kortbord.core.text import Text
from kortbord.games.five_hundred.auction import bid_text
from kortbord.games.five_hundred.moves import Alone, Bid, Bury, Name, Partner, Play
from kortbord.games.five_hundred.seating import partners_of
from kortbord.games.five_hundred.tricks import KITTY_SIZE, NO_SUIT
from kortbord.games.five_hundred.view import FiveHundredView


class FiveHundredPresenter(Presenter[FiveHundredView]):
    verbs: ClassVar = {
        "pass": Text.within("auction", "Pass"),
        "bid": Text("Choose a bid"),
        "bury": Text("Bury three cards"),
        "partner": Text("Call a partner's card"),
        "alone": Text("Play alone"),
        "name": Text("Give the joker a suit"),
        "play": Text("Play a card"),
    }
    examples = "pass, bid 7H, bid 6NT, bury 4D 5C 6S, partner AS, play JH, play X=S"

    def meanings(self, view: FiveHundredView) -> Mapping[str, Text]:
        if view.rules.kitty_size(view.players) == KITTY_SIZE:
            return self.verbs
        return {**self.verbs, "bury": Text("Bury five cards")}

    def as_typed(self, view: FiveHundredView, move: str) -> str:
        text = super().as_typed(view, move)
        return text.replace("misere", "nullo") if view.rules.says_nullo else text

    def show(self, view: FiveHundredView, choices: Sequence[Choice]) -> None:
        rows = self._auction(view) if view.phase == "auction" else self._contract(view)
        if view.phase == "play":
            rows += self._tricks(view)
        self.screen.rows([*rows, (Text("Your hand"), faces(view.hand))])

    def news(self, view: FiveHundredView) -> list[Text]:
        event = view.log[-1]
        news = [self._move_text(view, event)]
        if isinstance(event.move, Play):
            if event.move.card == view.called_card:
                news.append(Text("{name} held the called card.", name=self.names[event.seat]))
            if not view.trick and view.last_winner is not None:
                news.append(Text("{name} took the trick.", name=self.names[view.last_winner]))
        elif isinstance(event.move, Bury):
            if event.cards:
                news.append(Text("You picked up {cards}.", cards=spelled(event.cards)))
        elif view.phase == "bury" and view.contract and view.contractor is not None:
            name, bid = self.names[view.contractor], _valued(view, view.contract)
            news.append(Text("{name} won the auction with {bid}.", name=name, bid=bid))
            if event.cards:
                news.append(Text("The kitty held {cards}.", cards=spelled(event.cards)))
        return news

    def show_start(self, view: FiveHundredView) -> None:
        assert view.seat is not None
        for partner in partners_of(view.rules, view.players, view.seat):
            self.screen.line(Text("Your partner is {name}.", name=self.names[partner]))

    def _move_text(self, view: FiveHundredView, event: Event) -> Text:
        move, name = event.move, self.names[event.seat]
        match move:
            case Bid() if view.rules.is_inkle(move):
                return Text("{name} inkled {bid}.", name=name, bid=bid_text(view.rules, move))
            case Bid():
                return Text("{name} bid {bid}.", name=name, bid=bid_text(view.rules, move))
            case Bury() if view.rules.kitty_size(view.players) == KITTY_SIZE:
                return Text("{name} buried three cards.", name=name)
            case Bury():
                return Text("{name} buried five cards.", name=name)
            case Partner():
                card = spelled([move.card])
                return Text("{name} called {card} for a partner.", name=name, card=card)
            case Alone():
                return Text("{name} chose to play alone.", name=name)
            case Name():
                return Text(
                    "{name} named {suit} for the joker.", name=name, suit=suit_text(move.suit)
                )
            case Play() if move.suit != NO_SUIT:
                suit = suit_text(move.suit)
                return Text("{name} led the joker and asked for {suit}.", name=name, suit=suit)
            case Play():
                return Text("{name} played {cards}.", name=name, cards=spelled([move.card]))
        return Text("{name} passed.", name=name)

    def _auction(self, view: FiveHundredView) -> list[Row]:
        said = [
            self._by(seat, _valued(view, bid) if bid else Text.within("auction", "Pass"))
            for seat, bid in view.auction
        ]
        return [(Text("The auction"), said)] if said else []

    def _contract(self, view: FiveHundredView) -> list[Row]:
        if view.contract is None or view.contractor is None:
            return [(Text("Contract"), [Text("All passed")])]
        rows: list[Row] = [
            (Text("Contract"), [self._by(view.contractor, _valued(view, view.contract))])
        ]
        if view.called_card is not None:
            card = spelled([view.called_card])
            holder = card if view.partner is None else self._by(view.partner, card)
            rows.append((Text("Called card"), [holder]))
        if view.open_hand is not None and view.contractor != view.seat:
            name = self.names[view.contractor]
            rows.append((Text("{name}’s open hand", name=name), faces(view.open_hand)))
        return rows

    def _tricks(self, view: FiveHundredView) -> list[Row]:
        taken = [self._by(seat, str(count)) for seat, count in enumerate(view.tricks)]
        trick = [self._by(seat, spelled([card])) for seat, card in view.trick]
        return [(Text("Tricks taken"), taken), (Text("This trick"), trick)]

    def _by(self, seat: int, what: str | Text) -> Text:
        return Text.join([self.names[seat], what], ": ")


def _valued(view: FiveHundredView, bid: Bid) -> Text:
    name = bid_text(view.rules, bid)
    if view.rules.is_inkle(bid):
        return Text("{bid} (inkle)", bid=name)
    return Text.join([name, f"({view.rules.value_of(bid)})"], " ")


PRESENTER = FiveHundredPresenter
