"""Records: matches as plain JSON that relies on no seed and no default; see docs/records.md."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from kortbord.core.cards import parse_cards, spell
from kortbord.core.dealing import Dealt
from kortbord.core.errors import BadRecord, located
from kortbord.core.rules import Rules
from kortbord.core.shuffle import shuffled
from kortbord.core.text import Text, excerpt
from kortbord.games import rules_from_dict
from kortbord.games.deal import Deal, pack_for
from kortbord.match.proof import Proof

T = TypeVar("T")

FORMAT = "kortbord-record"
VERSION = 1

# Writing


def deal_record(deal: Deal, proof: Proof | None = None) -> dict[str, Any]:
    """One deal as plain JSON. It names every card, so it is secret until the deal is over."""
    record = {
        "dealt": deal.dealt.to_dict(),
        "reshuffles": [spell(order) for order in deal.reshuffles],
        "moves": [[event.seat, event.move.text] for event in deal.events],
        "scores": deal.scores,
    }
    return record if proof is None else record | {"shuffle": proof.to_dict()}


def match_record(
    rules: Rules, players: int, deals: Sequence[Mapping[str, Any]], names: Sequence[str] = ()
) -> dict[str, Any]:
    """A whole record, from the `deal_record` of every deal since the match began."""
    record = {"format": FORMAT, "version": VERSION, "rules": rules.to_dict(), "players": players}
    return record | ({"names": list(names)} if names else {}) | {"deals": list(deals)}


# Reading. Whatever is wrong, the error is a BadRecord that says where.


def load(data: bytes | str) -> dict[str, Any]:
    """The JSON object in a file's content, in any Unicode encoding."""
    try:
        record = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
    except json.JSONDecodeError as error:
        text = Text(
            "The record is not JSON: it breaks at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
        raise BadRecord("not_json", text) from None
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise _not_a_record()
    return record


def read_header(record: object) -> tuple[Rules, int, list[Any]]:
    """A record's rules, its number of players, and its deals, still unread."""
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise _not_a_record()
    version = _field(record, "version", int)
    if version > VERSION:
        raise BadRecord(
            "newer_record",
            Text("The record is from a later version of Kortbord. Upgrade to open it."),
        )
    if version < 1:
        raise _malformed("version")
    written = _field(record, "rules", dict)
    players = _field(record, "players", int)
    with located(Text("The record's rules"), BadRecord):
        rules = rules_from_dict(written)
        pack_for(rules, players)
    for name in rules.options():
        if name not in _field(written, "options", dict) | rules.later_options():
            raise _malformed(name)
    return rules, players, _field(record, "deals", list)


def read_names(record: Mapping[str, Any]) -> list[str]:
    """The players' names, or an empty list if the record has none."""
    names = _strings(record, "names") if "names" in record else []
    if names and len(names) != record.get("players"):
        raise _malformed("names")
    return names


def read_proof(record: Mapping[str, Any]) -> Proof | None:
    """A deal's proof, if it has one, checked against its own commitment."""
    if "shuffle" not in record:
        return None
    written = _field(record, "shuffle", dict)
    proof = Proof(_field(written, "secret", str), tuple(_strings(written, "contributions")))
    if not proof.seed.isascii() or proof.commitment != _field(written, "commitment", str):
        raise BadRecord(
            "broken_commitment", Text("The shuffle's secret does not match its commitment.")
        )
    return proof


def read_deal(
    rules: Rules,
    players: int,
    record: object,
    number: int = 0,
    totals: Sequence[int] | None = None,
    seed: int | str | None = None,
) -> Deal:
    """Replay one deal, checking its cards, every move, its scores and any proof of its shuffle.

    An unfinished deal takes its later reshuffles from its proof, or else from `seed`.
    """
    place = Text("Deal {deal}", deal=number + 1)
    with located(place, BadRecord):
        if not isinstance(record, Mapping):
            raise _malformed("deals")
        proof = read_proof(record)
        script = [parse_cards(order) for order in _strings(record, "reshuffles")]
        dealt = _read_dealt(rules, players, _field(record, "dealt", dict))
        moves = _field(record, "moves", list)
    seed = seed if proof is None else proof.seed
    deal = Deal(rules, players, seed, number=number, totals=totals, dealt=dealt, reshuffles=script)
    for count, entry in enumerate(moves, start=1):
        with located(Text("Deal {deal}, move {move}", deal=number + 1, move=count), BadRecord):
            _replay(deal, entry, len(script))
    with located(place, BadRecord):
        if len(deal.reshuffles) != len(script):
            raise _malformed("reshuffles")
        _check_scores(deal, record)
        if proof is not None:
            check_shuffle(deal, proof)
    return deal


def check_shuffle(deal: Deal, proof: Proof) -> None:
    """Raise BadRecord unless the deal and its reshuffles are those that the proof's seed gives."""
    pack = pack_for(deal.rules, deal.players)
    if deal.dealt.cards() != shuffled(pack.cards, proof.seed, 0):
        raise BadRecord("wrong_shuffle", Text("The cards are not those that the seed deals."))
    if deal.reshuffles:
        fair = Deal(deal.rules, deal.players, proof.seed, number=deal.number)
        for event in deal.events:
            fair.play(event.seat, event.move)
            if fair.reshuffles != deal.reshuffles[: len(fair.reshuffles)]:
                raise BadRecord("wrong_shuffle", Text("A reshuffle is not the one the seed gives."))


def _read_dealt(rules: Rules, players: int, written: Mapping[str, Any]) -> Dealt:
    hands = [parse_cards(hand, six_handed=True) for hand in _strings(written, "hands")]
    pile, stock, kitty = (
        parse_cards(_field(written, key, str), six_handed=True)
        for key in ("pile", "stock", "kitty")
    )
    dealt = Dealt(hands, pile, stock, kitty)
    pack = pack_for(rules, players)
    cards = dealt.cards()
    if sorted(cards) != sorted(pack.cards) or pack.deal(cards).to_dict() != dealt.to_dict():
        raise BadRecord("wrong_cards", Text("The cards are not a whole pack, properly dealt."))
    return dealt


def _replay(deal: Deal, entry: object, reshuffles: int) -> None:
    if not isinstance(entry, list) or [type(part) for part in entry] != [int, str]:
        raise _malformed("moves")
    deal.play(entry[0], entry[1])
    if len(deal.reshuffles) > reshuffles:
        raise _malformed("reshuffles")


def _check_scores(deal: Deal, record: Mapping[str, Any]) -> None:
    if "scores" not in record:
        raise _malformed("scores")
    if record["scores"] == deal.scores:
        return
    if deal.scores is None:
        text = Text.plural(
            "It has scores, but is unfinished after {n} move.",
            "It has scores, but is unfinished after {n} moves.",
            len(deal.events),
        )
    else:
        text = Text(
            "The recorded scores are {recorded}, but the moves give {found}.",
            recorded=excerpt(record["scores"]),
            found=str(deal.scores),
        )
    raise BadRecord("wrong_scores", text)


def _field(record: Mapping[str, Any], key: str, kind: type[T]) -> T:
    value = record.get(key)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _malformed(key)
    return value


def _strings(record: Mapping[str, Any], key: str) -> list[str]:
    values = _field(record, key, list)
    if not all(isinstance(value, str) for value in values):
        raise _malformed(key)
    return values


def _malformed(key: str) -> BadRecord:
    return BadRecord("malformed_record", Text("“{key}” is missing or malformed.", key=key))


def _not_a_record() -> BadRecord:
    return BadRecord("not_a_record", Text("This is not a Kortbord record."))
