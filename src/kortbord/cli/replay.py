"""`kortbord replay`: a record, checked and shown move by move."""

from typing import TYPE_CHECKING, Any

from kortbord.cli.arguments import JsonOption, print_json
from kortbord.cli.record_files import RecordArgument, Recorded
from kortbord.core.cards import spell, texts_of
from kortbord.core.text import Text
from kortbord.games.deal import Deal
from kortbord.match.proof import Proof

if TYPE_CHECKING:
    from kortbord.cli.terminal.screen import Row, Screen


def replay(file: RecordArgument, as_json: JsonOption = False) -> None:
    """Check a record's cards, moves, scores and shuffles, and show it."""
    recorded = Recorded(file)
    if as_json:
        print_json(_report(recorded))
    else:
        _show(recorded)


def _report(recorded: Recorded) -> dict[str, Any]:
    match = recorded.match
    deals = [
        {
            "dealt": deal.dealt.to_dict(),
            "moves": [event.to_dict() for event in deal.events],
            "scores": deal.scores,
            "shuffle": proof and proof.to_dict() | {"verified": True},
        }
        for deal, proof in zip(recorded.deals, recorded.proofs, strict=True)
    ]
    return {
        "rules": match.rules.to_dict(),
        "players": match.players,
        "names": recorded.names,
        "deals": deals,
        "totals": match.totals,
        "winners": match.winners,
        "is_over": match.is_over,
    }


def _show(recorded: Recorded) -> None:
    from kortbord.cli.terminal.scores import result_text, show_count, show_title, totals_text
    from kortbord.cli.terminal.screen import Screen

    screen, match, names = Screen(), recorded.match, recorded.names
    show_title(screen, match.rules)
    for deal, proof in zip(recorded.deals, recorded.proofs, strict=True):
        screen.heading(Text("Deal {deal}", deal=deal.number + 1))
        _show_deal(screen, deal, names)
        if deal.is_over:
            show_count(screen, deal, names)
        else:
            screen.line(Text("The deal is unfinished."))
        if proof is not None:
            screen.line(_proof_text(proof), "green")
    screen.line()
    screen.line(totals_text(match, names))
    screen.line(result_text(match, names), "bold")
    screen.line(Text("Every move is legal and every score is right."), "green")
    screen.line(_proofs_text(recorded.proofs))


def _show_deal(screen: "Screen", deal: Deal, names: list[str]) -> None:
    dealt = deal.dealt
    rows: list[Row] = [
        (name, texts_of(hand)) for name, hand in zip(names, dealt.hands, strict=True)
    ]
    rows.append(
        (Text("Kitty") if dealt.kitty else Text("Pile"), texts_of(dealt.kitty or dealt.pile))
    )
    screen.rows(rows)
    width = max(map(len, names))
    moves = [
        f"{number:4}  {names[event.seat]:{width}}  {event.move}"
        + (f"  ({spell(event.cards)})" if event.cards else "")
        for number, event in enumerate(deal.events, start=1)
    ]
    screen.line("\n".join(["", *moves, ""]))


def _proof_text(proof: Proof) -> Text:
    return Text("The shuffle follows from the commitment {hash}", hash=proof.commitment)


def _proofs_text(proofs: list[Proof | None]) -> Text:
    proven = sum(proof is not None for proof in proofs)
    if not proven:
        return Text("The record has no shuffle commitment to check.")
    return Text(
        "Shuffle commitments verified: {proven} of {deals}.", proven=proven, deals=len(proofs)
    )
