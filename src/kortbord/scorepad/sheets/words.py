"""The headings and labels that people write on score sheets, in English, Swedish and Danish."""

import re
from enum import Enum, auto

from kortbord.scorepad.sheets.cells import Cell, fold


class Meaning(Enum):
    DEAL = auto()
    PLAYER = auto()
    TOTAL = auto()
    SUBTOTAL = auto()
    POINTS = auto()
    BIDDER = auto()
    PARTNER = auto()
    BID = auto()
    TRUMPS = auto()
    TRICKS = auto()
    RULES = auto()
    FIRST_DEALER = auto()
    UNCOUNTED = auto()
    JOINS = auto()
    LEAVES = auto()
    ASIDE = auto()


_WORDS = {
    Meaning.DEAL: """deal, deals, round, rounds, rnd, rd, hand, hands, hole, holes, game, turn, no,
        nr, n:o, #, number, giv, givar, omgång, omgångar, omg, runda, rundor, rond, varv, hål, spel,
        parti, nummer, runde, runder, omgang, hul, huller, spil, hånd""",
    Meaning.PLAYER: """player, players, name, names, team, teams, side, spelare, namn, lag, spiller,
        spillere, navn, navne, hold, participant, person, deltagare, deltager""",
    Meaning.TOTAL: """total, totals, tot, sum, sums, σ, ∑, =, grand total, final, final score,
        final total, result, results, overall, in all, in total, running total, cumulative, summa,
        s:a, totalt, totalen, summan, totalsumma, slutsumma, totalpoäng, slutpoäng, sammanlagt,
        resultat, slutresultat, ställning, slutställning, ackumulerat, i alt, ialt, i allt,
        alt i alt, samlet, sammenlagt, tilsammen, summen, slutsum, totalsum, stilling,
        slutstilling, sum i alt""",
    Meaning.SUBTOTAL: """subtotal, sub-total, sub total, out, in, front, back, front 9, back 9,
        front nine, back nine, delsumma, ut, delsum, mellemsum, ud, ind""",
    Meaning.POINTS: "points, point, pts, pt, p, score, scores, poäng, pointtal, strokes, slag",
    Meaning.BIDDER: """bidder, bidders, bid by, who bid, bidding side, bidding team, contractor,
        declarer, caller, maker, who, budgivare,
        spelförare, bjudare, vem, melder, spilfører, byder, budgiver, hvem""",
    Meaning.PARTNER: "partner, called partner, medspelare, makker",
    Meaning.BID: "bid, winning bid, contract, call, bud, kontrakt, melding",
    Meaning.TRUMPS: "suit, trump, trumps, färg, trumf, kulør, farve",
    Meaning.TRICKS: """tricks, trick, tricks won, tricks taken, tricks made, taken, took, stick,
        tagna stick, vunna stick, antal stick, stik, vundne stik, tagne stik, antal stik""",
    Meaning.RULES: "rules, regler",
    Meaning.FIRST_DEALER: "first dealer, första givare, første kortgiver",
    Meaning.UNCOUNTED: "not counted, räknas inte, tæller ikke",
    Meaning.JOINS: "joins, kommer med",
    Meaning.LEAVES: "leaves, slutar, stopper",
    Meaning.ASIDE: """note, notes, comment, comments, remark, remarks, date, time, dealer, winner,
        winners, place, position, rank, par, average, mean, diff, difference, went out, knocker,
        anteckning, anteckningar, anmärkning, notering, kommentar, kommentarer, datum, tid, givare,
        given, vinnare, plats, placering, snitt, medel, skillnad, noter, bemærkning, bemærkninger,
        dato, giver, kortgiver, vinder, plads, gennemsnit, forskel,
        id, index, row, rad, række, year, år, week, vecka, uge, season, säsong, sæson, table, bord,
        target, mål, match, kamp, session, evening, night, kväll, spelkväll, aften, spilleaften,
        left, remaining, to go, needed, needs, kvar, återstår, saknas, fattas, mangler, tilbage,
        resterende, rest, goal, limit, gräns, grænse, wins, vinster, sejre, month, månad, måned,
        day, timestamp, tidpunkt, tidspunkt, klockan, klockslag, klokken, klokkeslæt,
        minutes, minuter, minutter, unnamed: 0,
        count, antal, qty, quantity, price, pris, age, ålder, alder""",
}
_MEANINGS = {word.strip(): meaning for meaning in _WORDS for word in _WORDS[meaning].split(",")}
_MATCH = re.compile(
    r"match|kamp|game|parti|spel|spil|session|evening|night|(spel)?kväll|(spille)?aften"
)
_NUMBER = r"(?P<number>\d{1,4})(st|nd|rd|th|:a|:e)?"
_NUMBERED = re.compile(rf"(?P<word>\D{{0,15}}?)[ .#]*{_NUMBER}")
_ORDINAL = re.compile(rf"{_NUMBER}\.? (?P<word>\D{{2,15}})")
_POINTS = re.compile(r"\b(scores?|points?|poäng|strokes|slag)\b( (in|for|of|on|i|för|på)\b)?")
_COMPOUND = re.compile(r"(?P<stem>\w+?)s?(?P<ending>nr|nummer|id)")

# The two sides of a Five Hundred sheet, for when one of them never wins the bidding.
_OPPOSITE_SIDES = (
    ("We", "They"),
    ("Us", "Them"),
    ("Vi", "De"),
    ("Vi", "Dom"),
    ("Vi", "Ni"),
    ("Os", "Dem"),
    ("NS", "EW"),
    ("N/S", "E/W"),
    ("North-South", "East-West"),
)


def meaning_of(cell: Cell) -> Meaning | None:
    """What a heading or label says, also with a unit or "no." added. None for a name."""
    if cell.is_literal or len(cell.word) > 40:
        return None
    if cell.word in _MEANINGS:
        return _MEANINGS[cell.word]
    words = _words(cell)
    if words[:1] == ["antal"] and words[-1] in ("poäng", "point", "slag"):
        return Meaning.POINTS
    if words[:1] == ["antal"] or words[:2] == ["number", "of"] or words[-1:] == ["id"]:
        return Meaning.TRICKS if _MEANINGS.get(words[-1]) is Meaning.TRICKS else Meaning.ASIDE
    found = set(map(_MEANINGS.get, words))
    if len(found) > 1:
        found -= {Meaning.POINTS, Meaning.PLAYER}
    if found == {Meaning.DEAL, Meaning.ASIDE}:  # "Match no."
        return Meaning.ASIDE
    return found.pop() if len(found) == 1 else None


def label_meaning(cell: Cell) -> Meaning | None:
    """Like `meaning_of`, for the margin, where "Total after 3 deals" cannot be a name."""
    is_total = cell.word.startswith(("total", "summa", "sum ", "i alt")) and not cell.is_literal
    return meaning_of(cell) or (Meaning.TOTAL if is_total else None)


def may_name_a_match(cell: Cell) -> bool:
    """Whether a heading may stand over the numbers of matches. "Game" may also mean a deal."""
    return meaning_of(cell) is not None and any(map(_MATCH.fullmatch, _words(cell)))


def is_match_title(cell: Cell) -> bool:
    """Whether a cell reads like "Match 2"."""
    found = _NUMBERED.fullmatch(cell.word[:60])
    return bool(found and _MATCH.fullmatch(found["word"].removesuffix(" nr")))


def owner_of(cell: Cell, meaning: Meaning) -> str | None:
    """The name in a heading such as "Ann total" or "Tricks: Ann", if it has this meaning."""
    if cell.is_literal:
        return None
    for pattern in (r"(?P<word>\w+):? (?P<name>.+)", r"(?P<name>.+?),? \(?(?P<word>\w+)\)?"):
        found = re.fullmatch(pattern, cell.text[:80])
        if found and _MEANINGS.get(found["word"].casefold()) is meaning:
            return found["name"]
    return None


def could_be_mistaken(name: Cell) -> bool:
    """Whether a heading with this name in it might be read as anything but that name."""
    is_number = name.is_numeric or deal_number(name) is not None
    return (
        is_number
        or meaning_of(name) is not None
        or any(word in _MEANINGS for word in re.split(r"[\W_]", name.word))
    )


def deal_number(cell: Cell) -> int | None:
    """The number in a label such as "3", "3rd", "Hole 3", "R3", "3. runde" or "Score: Hand 3"."""
    label = _POINTS.sub("", cell.word[:60].replace("_", " ")).strip(" :-()")
    found = _NUMBERED.fullmatch(label) or _ORDINAL.fullmatch(label)
    if not found or cell.number is not None:
        return cell.number
    word = found["word"].removesuffix(" nr").removesuffix(" no")
    stems = [word.removesuffix(article) for article in ("", "n", "en", "et")]
    is_deal = word in ("", "r", "h", "g", "d") or Meaning.DEAL in map(_MEANINGS.get, stems)
    return int(found["number"]) if is_deal else cell.number


def usual_sides(name: str) -> list[str] | None:
    """The well-known pair that this name belongs to, such as We and They."""
    for pair in _OPPOSITE_SIDES:
        if name.casefold() in (side.casefold() for side in pair):
            return [name if side.casefold() == name.casefold() else side for side in pair]
    return None


def _words(cell: Cell) -> list[str]:
    """The folded words, also those that are run together as in "GameId" or "Partinr"."""
    spaced = fold(re.sub(r"(?<=[a-zåäöæø])(?=[A-Z])", " ", cell.text[:80]))
    words = re.findall(r"#|[^\W_]+(?::[^\W_]+)?", re.sub(r"\bi alt\b", "ialt", spaced))
    return [part for word in words for part in _parts(word)]


def _parts(word: str) -> list[str]:
    found = None if word in _MEANINGS else _COMPOUND.fullmatch(word)
    if found and found["stem"] in _MEANINGS:
        return [found["stem"], found["ending"]]
    return ["id"] if found and found["ending"] != "id" else [word]
