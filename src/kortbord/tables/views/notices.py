"""What happened and was said at a table besides the moves, in the reader's language."""

from gettext import NullTranslations

from kortbord.core.text import Text
from kortbord.tables.model.documents import Notice, NoticeKind, Saying
from kortbord.tables.model.people import talk
from kortbord.tables.model.table import Table
from kortbord.tables.views.state import NoticeState, SayingState

_TEXTS: dict[NoticeKind, Text] = {
    "stand_in": Text("A bot is playing for {name}."),
    "break": Text("{name} is taking a break, and a bot plays meanwhile."),
    "back": Text("{name} is back."),
    "regained": Text("{name} is now also playing from another browser."),
    "signed_out": Text("{name} signed out of other browsers."),
    "joined": Text("{name} has joined the table."),
    "left": Text("{name} has left the table."),
    "renamed": Text("{name} is now called {other}."),
    "new_host": Text("{name} is now the host."),
    "ended": Text("{name} ended the table."),
    "undo": Text("{name} took back a move."),
    "timeout": Text("Time ran out, so a bot played for {name}."),
    "settings": Text("{name} changed the table's settings."),
    "redealt": Text("After an update this deal could not go on, so it was dealt again."),
}


def show_notice(notice: Notice, words: NullTranslations) -> NoticeState:
    text = words.gettext(_TEXTS[notice.kind].message).format(name=notice.name, other=notice.other)
    return {"id": notice.id, "kind": notice.kind, "text": text}


def show_saying(table: Table, saying: Saying, words: NullTranslations) -> SayingState:
    if saying.to is not None:
        text = Text("Your turn, {name}!", name=table.seats[saying.to].name or "").render(words)
    elif saying.phrase in talk.PHRASES:
        text = talk.PHRASES[saying.phrase].render(words)
    else:
        text = talk.EMOJI.get(saying.phrase or "", saying.text)
    return {
        "id": saying.id,
        "seat": saying.seat,
        "name": saying.name,
        "phrase": saying.phrase,
        "text": text,
        "to": saying.to,
        "at": saying.at,
    }
