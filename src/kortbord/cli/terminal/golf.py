"""Golf in a terminal. A face-down card is told once, as news, and never drawn in a layout."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeAlias

from kortbord.cli.arguments import words
from kortbord.cli.terminal.menu import Choice
from kortbord.cli.terminal.presenter import Presenter
from kortbord.cli.terminal.screen import FACE_DOWN, Row, faces, spelled
from kortbord.core.events import Event
from kortbord.core.moves import Move
from kortbord.core.scores import total
from kortbord.core.text import Text
from kortbord.games.golf.moves import (
    DISCARD,
    DRAW,
    KNOCK,
    TAKE,
    Flip,
    Give,
    Peek,
    Snap,
    Swap,
    Trade,
)
from kortbord.games.golf.phases import GolfPhase, Power
from kortbord.games.golf.scoring import count_lines
from kortbord.games.golf.view import GolfView
from kortbord.games.golf.words import grid_of, knock_label, knocked

Place: TypeAlias = tuple[int, int]

_EMPTY = "··"
_POWERS = {
    Power.PEEK_OWN: Text("and peek at one of your cards"),
    Power.PEEK_OTHER: Text("and peek at someone else’s card"),
    Power.TRADE: Text("and trade cards unseen"),
    Power.PEEK_AND_TRADE: Text("and peek, then trade if you like"),
}


class GolfPresenter(Presenter[GolfView]):
    verbs: ClassVar = {
        "flip": Text("Turn up a card"),
        "draw": Text("Draw from the stock"),
        "take": Text("Take from the pile"),
        "knock": Text("Knock"),
        "swap": Text("Swap it in"),
        "discard": Text("Discard"),
        "peek": Text("Peek at a card"),
        "trade": Text("Trade two cards"),
        "skip": Text("Skip the power"),
        "snap": Text("Snap a card"),
        "give": Text("Give a card in its place"),
    }
    examples = "flip 2, draw, swap 0, peek 1.3, trade 0 1.3, snap 1.3"
    longest_list = 12

    def meanings(self, view: GolfView) -> Mapping[str, Text]:
        skip = Text("Turn up no card") if view.phase is GolfPhase.FLIP else self.verbs["skip"]
        return {**self.verbs, "knock": knock_label(view.rules), "skip": skip}

    def show(self, view: GolfView, choices: Sequence[Choice]) -> None:
        assert view.seat is not None
        self._show_layouts(view, _numbered_places(choices, view.seat))
        rows: list[Row] = [(Text("Pile"), faces(view.pile[-1:]))]
        if view.drawn is not None:
            rows.append((Text("Your card"), faces([view.drawn])))
        self.screen.rows(rows)
        if view.discard_power is not None:
            power = _POWERS[view.discard_power]
            self.screen.line(Text("You may discard it {power}.", power=power), "yellow")
        if view.ender is not None and view.turn == view.seat and view.gap is None:
            self.screen.line(Text("This is your last turn."), "yellow")

    def show_start(self, view: GolfView) -> None:
        for seat, slot in view.look:
            card = view.known[seat][slot]
            assert card is not None
            where, cards = view.place_text(seat, slot), spelled([card])
            text = Text("Remember your card {slot}: {cards}", slot=where, cards=cards)
            self.screen.line(text, "yellow")

    def show_end(self, view: GolfView) -> None:
        self._show_layouts(view, {})

    def news(self, view: GolfView) -> list[Text]:
        event = view.log[-1]
        move, name, cards = event.move, self.names[event.seat], spelled(event.cards)
        if isinstance(move, Flip | Swap):
            return [_change_text(name, event, view.place_text(event.seat, move.slot))]
        if isinstance(move, Peek | Trade):
            return self._power_news(view, event, move)
        if isinstance(move, Snap | Give):
            return [self._snap_news(view, move)]
        plain: dict[Move, Text] = {
            DRAW: self.draw_text(event),
            TAKE: Text("{name} took {cards} from the pile.", name=name, cards=cards),
            DISCARD: Text("{name} discarded {cards}.", name=name, cards=cards),
            KNOCK: knocked(view.rules, name),
        }
        if move in plain:
            return [plain[move]]
        if view.rules.is_face_down:
            return [Text("{name} skipped the power.", name=name)]
        return [Text("{name} turned up no card.", name=name)]

    def _place(self, view: GolfView, seat: int, slot: int) -> Text:
        return Text.join([view.place_text(seat, slot), f"({self.names[seat]})"], " ")

    def _snap_news(self, view: GolfView, move: Snap | Give) -> Text:
        snap = view.snaps[-1]
        name, place = self.names[snap.seat], self._place(view, snap.owner, snap.slot)
        if isinstance(move, Give):
            return Text(
                "{name} gave the card {own} in place of the one {slot}.",
                name=name,
                own=view.place_text(snap.seat, move.slot),
                slot=place,
            )
        cards = spelled(view.log[-1].cards)
        if snap.penalty_slot is None:
            return Text("{name} snapped {cards}, {slot}.", name=name, cards=cards, slot=place)
        return Text(
            "{name} wrongly snapped {cards}, {slot}, and got a penalty card, {own}.",
            name=name,
            cards=cards,
            slot=place,
            own=view.place_text(snap.seat, snap.penalty_slot),
        )

    def _power_news(self, view: GolfView, event: Event, move: Peek | Trade) -> list[Text]:
        name, place = self.names[event.seat], self._place(view, move.seat, move.slot)
        if isinstance(move, Trade):
            own = view.place_text(event.seat, move.own)
            return [
                Text(
                    "{name} traded the card {own} for the one {slot}.",
                    name=name,
                    own=own,
                    slot=place,
                )
            ]
        news = [Text("{name} peeked at the card {slot}.", name=name, slot=place)]
        if event.cards:
            news.append(Text("Remember it: {cards}", cards=spelled(event.cards)))
        return news

    def _show_layouts(self, view: GolfView, numbers: Mapping[Place, int]) -> None:
        self.screen.blocks([self._layout(view, seat, numbers) for seat in range(view.players)])

    def _layout(self, view: GolfView, seat: int, numbers: Mapping[Place, int]) -> list[str]:
        slots = view.layouts[seat]
        marks = [
            f"{numbers[seat, slot]}) " if (seat, slot) in numbers else ""
            for slot in range(len(slots))
        ]
        shown = [FACE_DOWN if card is None else spelled([card]) for card in slots]
        for slot in view.empty_slots[seat]:
            shown[slot] = _EMPTY
        cells = [
            mark.rjust(max(map(len, marks))) + face.ljust(3)
            for mark, face in zip(marks, shown, strict=True)
        ]
        lines = [" ".join(cells[slot] for slot in row) for row in grid_of(view.rules, len(slots))]
        return [self._title(view, seat), *lines]

    def _title(self, view: GolfView, seat: int) -> str:
        name, slots = self.names[seat], view.layouts[seat]
        if any(card is not None for card in slots):
            return f"{name}: {total(count_lines(view.rules, slots))}"
        if seat != view.knocker:
            return name
        return f"{name}: {words(knock_label(view.rules) if view.rules.call else Text('Knocked'))}"


def _change_text(name: str, event: Event, slot: Text) -> Text:
    old, *new = faces(event.cards)
    if isinstance(event.move, Flip):
        return Text("{name} turned up {cards}, {slot}.", name=name, cards=old, slot=slot)
    if new:
        return Text(
            "{name} swapped {old} for {new}, {slot}.", name=name, old=old, new=new[0], slot=slot
        )
    return Text("{name} swapped out {old}, {slot}.", name=name, old=old, slot=slot)


def _numbered_places(choices: Sequence[Choice], seat: int) -> dict[Place, int]:
    """The card that each choice is about, so that its number can stand beside that card."""
    placed = [choice for choice in choices if len(choice.words) > 1]
    is_last_settled = len({choice.words[-1] for choice in placed}) == 1
    numbers = {}
    for choice in placed:
        owner, _, slot = choice.words[1 if is_last_settled else -1].rpartition(".")
        numbers[int(owner or seat), int(slot)] = choice.number
    return numbers


PRESENTER = GolfPresenter
