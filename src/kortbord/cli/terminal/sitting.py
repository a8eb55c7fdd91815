"""A match between the person at the terminal and bots."""

from contextlib import nullcontext
from random import Random

from kortbord.bots import bot
from kortbord.cli.arguments import words
from kortbord.cli.interrupts import uninterrupted
from kortbord.cli.terminal.asking import QUIT, Question, Quit
from kortbord.cli.terminal.presenter import presenter_for
from kortbord.cli.terminal.saves import Game, checkpoint
from kortbord.cli.terminal.scores import result_text, show_count, show_title, totals_text
from kortbord.cli.terminal.screen import Screen
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.games.deal import Deal

PLAYER = 0


def names_at(players: int) -> list[str]:
    """Each bot goes by its seat's number, which Golf's moves use."""
    bots = [words(Text("Bot {number}", number=seat)) for seat in range(1, players)]
    return [words(Text.within("subject", "You")), *bots]


class Sitting:
    """Plays a game on until the match is won, or `Quit`, EOFError or Ctrl-C breaks it off."""

    def __init__(self, game: Game, screen: Screen, think: float | None) -> None:
        self._game = game
        self._match = game.match
        self._screen = screen
        self._think = think
        self._names = names_at(game.match.players)
        self._presenter = presenter_for(family_of(game.match.rules).name, screen, self._names)

    def run(self) -> None:
        self._screen.prepare_input()
        show_title(self._screen, self._match.rules)
        while not self._match.is_over:
            deal = self._match.deals[-1]
            self._play(deal)
            self._screen.heading(Text("The deal is over."))
            self._presenter.show_end(deal.view(PLAYER))
            show_count(self._screen, deal, self._names)
            self._pause()
        self._screen.line(result_text(self._match, self._names), "bold")

    def _play(self, deal: Deal) -> None:
        view = deal.view(PLAYER)
        is_memory_game = view.without_memory(False) is not view
        with self._screen.unrecorded() if is_memory_game else nullcontext():
            self._open(deal)
            while not deal.is_over:
                seat, move = self._next_move(deal)
                with uninterrupted():
                    self._match.play(seat, move)
                if seat == PLAYER:
                    self._screen.wipe()
                for news in self._presenter.news(deal.view(PLAYER)):
                    self._screen.line(news)

    def _open(self, deal: Deal) -> None:
        self._screen.heading(Text("Deal {deal}", deal=deal.number + 1))
        self._screen.line(Text("Type a number or a move, or hint, rules, help or quit."), "dim")
        if deal.number > 0:
            self._screen.line(totals_text(self._match, self._names))
        if self._game.deals_opened <= deal.number:
            self._presenter.show_start(deal.view(PLAYER))
            self._game.deals_opened = deal.number + 1

    def _pause(self) -> None:
        self._screen.line()
        if self._screen.is_interactive and not self._match.is_over:
            self._checkpoint()
            answer = self._screen.ask(words(Text("Press Enter for the next deal.")) + " ")
            if answer.lower() in QUIT:
                raise Quit

    def _next_move(self, deal: Deal) -> tuple[int, Move]:
        """Those who may call are asked first, and the player before the bots."""
        choices = {}
        for seat in sorted(deal.callers, key=lambda seat: seat != PLAYER):
            move = choices[seat] = self._choice(deal, seat)
            if move is not None and move.is_call:
                return seat, move
        seat = deal.to_act[0]
        move = choices.get(seat) or self._choice(deal, seat)
        assert move is not None
        return seat, move

    def _choice(self, deal: Deal, seat: int) -> Move | None:
        if seat == PLAYER:
            self._checkpoint()
            return Question(self._presenter, self._match, seat).ask()
        return bot(self._game.level, self._seed(deal, seat), self._think).choose(deal.view(seat))

    def _checkpoint(self) -> None:
        with uninterrupted():
            checkpoint(self._game, self._names)

    def _seed(self, deal: Deal, seat: int) -> int | None:
        """One for each decision, so that a seeded match goes the same way when it is resumed."""
        if self._game.seed is None:
            return None
        return Random(f"{self._game.seed} {deal.number} {len(deal.events)} {seat}").getrandbits(32)
