"""What people say at a table: phrases that each reads in their own language, and short text."""

from kortbord.core.labels import tidy
from kortbord.core.text import Text
from kortbord.tables.errors import Conflict, Forbidden, Invalid, TooOften
from kortbord.tables.model.documents import Saying
from kortbord.tables.model.history import request_mark
from kortbord.tables.model.table import Table

LONGEST_TEXT = 140
NUDGE = "nudge"
PHRASES = {
    "hello": Text("Hello!"),
    "good_luck": Text("Good luck!"),
    "well_played": Text("Well played!"),
    "thanks": Text("Thanks!"),
    "oops": Text("Oops!"),
    "one_moment": Text("One moment…"),
    "close": Text("That was close!"),
    "again": Text("One more?"),
}
EMOJI = {
    "smile": "🙂",
    "laugh": "😂",
    "wow": "😮",
    "think": "🤔",
    "sad": "😢",
    "thumbs_up": "👍",
    "applause": "👏",
    "party": "🎉",
}
PHRASE_NAMES = (*PHRASES, *EMOJI, NUDGE)

_KEPT = 20
_BURST, _BURST_SECONDS = 5, 10.0
_NUDGE_SECONDS = 20.0


def say_text(table: Table, seat: int, typed: str, request_id: str | None = None) -> None:
    if not table.document.settings.free_text:
        raise Forbidden("text_off", Text("The host has turned text off. Phrases still work."))
    text = tidy(typed)
    if not text:
        raise Invalid("no_text", Text("Type something to say."))
    if len(text) > LONGEST_TEXT:
        cause = Text("A message can have at most {most} characters.", most=LONGEST_TEXT)
        raise Invalid("text_too_long", cause)
    _say(table, seat, request_id, text=text)


def say_phrase(
    table: Table, seat: int, phrase: str, to: int | None = None, request_id: str | None = None
) -> None:
    """Say a phrase or an emoji. A nudge goes `to` a seat, or else to the first that is awaited."""
    if phrase not in PHRASE_NAMES:
        known = ", ".join(PHRASE_NAMES)
        raise Invalid("no_phrase", Text("There is no such phrase. Try: {known}.", known=known))
    _say(table, seat, request_id, phrase=phrase, to=to)


def _say(
    table: Table,
    seat: int,
    request_id: str | None,
    *,
    text: str = "",
    phrase: str | None = None,
    to: int | None = None,
) -> None:
    document, person, now = table.document, table.seats[seat], table.now()
    mark = request_id and request_mark(seat, request_id)
    if mark and any(saying.request == mark for saying in document.talk):
        return
    recent = [at for at in person.spoke_at if now - at < _BURST_SECONDS]
    if len(recent) >= _BURST:
        raise TooOften("too_much_talk", Text("That is a lot at once. Wait a few seconds."))
    to = _nudge(table, seat, to) if phrase == NUDGE else None
    person.spoke_at = [*recent, now]
    table.advance()
    saying = Saying(document.version, seat, person.name or "", now, phrase, text, to, mark)
    document.talk = [*document.talk, saying][-_KEPT:]


def _nudge(table: Table, seat: int, to: int | None) -> int:
    people, person = table.people(), table.seats[seat]
    slow = [other for other in table.waiting_for() if other in people and other != seat]
    if not slow or to not in (None, *slow):
        raise Conflict("not_awaited", Text("Only a player whose turn it is can be nudged."))
    if table.now() - person.nudged_at < _NUDGE_SECONDS:
        raise TooOften("too_much_talk", Text("You have just nudged. Give them a moment."))
    person.nudged_at = table.now()
    return slow[0] if to is None else to
