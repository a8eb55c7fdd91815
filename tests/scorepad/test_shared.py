import pytest

import kortbord
from kortbord import BadNotation
from kortbord.scorepad.lines import Entry, PadLine, SideEntry, WrittenContract
from kortbord.scorepad.shared.document import MAX_ROWS, PadFull, SharedPad
from kortbord.scorepad.shared.formats import dump, parse
from kortbord.scorepad.shared.history import Clash
from kortbord.scorepad.shared.service import MAX_STORED_BYTES, NoSuchPad, PadService
from kortbord.scorepad.shared.state import state_of
from kortbord.scorepad.sheets import Sheet
from tests.tables.rig import MemoryStore


def new_pad(preset: str = "femhundra", names=("Ann", "Bo"), **options) -> SharedPad:
    return SharedPad.from_sheet(Sheet(kortbord.Scorepad(kortbord.rules(preset, **options), names)))


def write(pad: SharedPad, row: str, *scores: int, seen: int | None = None, **how) -> None:
    pad.write(row, Entry.of(PadLine(scores)), pad.version if seen is None else seen, **how)


def deals(pad: SharedPad) -> list[list[int]]:
    return pad.sheet().pad.deals


def dealer(pad: SharedPad) -> str:
    state = state_of("", pad)
    return state.dealers[state.dealer].name


def face(pad: SharedPad) -> dict:
    """What the page shows, after a trip through storage."""
    return state_of("", parse(dump(pad))).model_dump(
        exclude={"version", "last_change", "last_undone"}
    )


@pytest.fixture
def pad() -> SharedPad:
    pad = new_pad()
    write(pad, "a", 300, 10)
    return pad


def test_a_resend_counts_once(pad):
    write(pad, "a", 300, 10, seen=1)
    assert (deals(pad), pad.version) == ([[300, 10]], 2)


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda pad: write(pad, "a", 200, 10), [[200, 10]]),
        (lambda pad: pad.remove("a", pad.version), []),
        (lambda pad: pad.undo(2), []),
    ],
)
def test_a_late_resend_does_not_overturn_what_happened_since(pad, change, left):
    change(pad)
    with pytest.raises(Clash):
        write(pad, "a", 300, 10, seen=1)
    assert deals(pad) == left


def test_two_who_write_the_same_deal_make_one_row_unless_they_insist(pad):
    with pytest.raises(Clash, match="count once"):
        write(pad, "b", 300, 10, seen=1)
    write(pad, "b", 300, 10)
    assert len(deals(pad)) == 2


def test_two_who_write_different_deals_keep_both_even_if_the_first_ends_the_match(pad):
    write(pad, "b", 200, 0, seen=2)
    write(pad, "c", 5, 5, seen=2)
    assert pad.sheet().uncounted == (PadLine((5, 5)),)
    with pytest.raises(BadNotation, match="over"):
        write(pad, "d", 10, 10)


def test_a_correction_or_removal_never_overwrites_an_unseen_one(pad):
    write(pad, "a", 250, 10, seen=2)
    for change in (lambda: write(pad, "a", 300, 20, seen=2), lambda: pad.remove("a", 2)):
        with pytest.raises(Clash, match="Ann 250, Bo 10"):
            change()


def test_the_winner_follows_the_rows(pad):
    write(pad, "b", 200, 0)
    assert pad.sheet().pad.winners == [0]
    pad.remove("b", pad.version)
    assert pad.sheet().pad.winners == []
    write(pad, "c", 5, 5)
    write(pad, "a", 0, 500, is_confirmed=True)
    assert (pad.sheet().pad.winners, len(pad.sheet().uncounted)) == ([1], 1)


def test_undo_goes_back_one_change_at_a_time_and_keeps_the_order(pad):
    write(pad, "b", 5, 5)
    write(pad, "a", 100, 10)
    pad.remove("a", pad.version)
    seen = []
    while change := state_of("", pad).last_change:
        pad.undo(change.version)
        pad.undo(change.version)
        seen.append((change.kind, deals(pad)))
    assert seen == [
        ("remove", [[100, 10], [5, 5]]),
        ("correct", [[300, 10], [5, 5]]),
        ("write", [[300, 10]]),
        ("write", []),
    ]


def test_undo_leaves_a_row_that_has_changed_again(pad):
    write(pad, "a", 100, 10)
    with pytest.raises(Clash):
        pad.undo(2)


def test_entries_are_kept_in_the_spelling_that_browsers_read(pad):
    pad.write("b", Entry((SideEntry(table="10♥ jh qh"), SideEntry(0))), pad.version)
    assert pad.rows[-1].entry.sides[0].table == "TH JH QH"
    contracts = new_pad("five-hundred")
    contracts.write("a", Entry(contract=WrittenContract(0, "7 ♥", (7, 3))), 1)
    assert contracts.rows[0].line.contract.bid == "7H"


def test_a_doubtful_score_needs_confirming(pad):
    with pytest.raises(BadNotation, match="Bo: 42 cannot be right"):
        write(pad, "b", 5, 42)
    write(pad, "b", 5, 42, is_confirmed=True)
    assert deals(pad)[-1] == [5, 42]


@pytest.mark.parametrize(
    ("preset", "names", "order"),
    [
        ("golf-6", ["A & B", "C & D", "E"], ["E", "A & B", "C & D", "E"]),
        ("five-hundred", ["We", "They"], ["They", "We", "They", "We"]),
        ("five-hundred", ["A & B", "C&D"], ["D", "A", "C", "B"]),
        ("five-hundred", ["A & B & C", "D & E & F"], ["F", "A", "D", "B"]),
    ],
)
def test_the_last_seat_deals_first_and_the_deal_goes_left(preset, names, order):
    pad = new_pad(preset, names)
    for deal, name in enumerate(order):
        assert dealer(pad) == name
        write(pad, str(deal), *[10] * len(names))


def test_a_rematch_keeps_names_and_rules_and_the_deal_goes_on_round():
    pad = new_pad(target=100)
    write(pad, "a", 100, 0)
    rematch = pad.next_pad()
    assert (rematch.names, rematch.rules.target, deals(rematch)) == (["Ann", "Bo"], 100, [])
    assert dealer(rematch) == "Ann"


@pytest.mark.parametrize("names", [["Ann", "ann "], ["Ann", "\u202e"], ["Ann", "B" * 41], ["Ann"]])
def test_names_must_tell_the_sides_apart(pad, names):
    with pytest.raises(BadNotation):
        pad.reseat(names, None)
    assert pad.names == ["Ann", "Bo"]


def test_every_kind_of_change_is_undone_and_redone_in_turn(pad):
    faces = [face(pad)]
    for change in (
        lambda: pad.reseat(["Åsa", "Bo"]),
        lambda: pad.join("j", "Flo", None, 0),
        lambda: pad.join("j", "Floe", 50, pad.version),
        lambda: pad.reseat(None, dealer=0),
        lambda: pad.leave("l", 0),
        lambda: write(pad, "b", None, 5, 10),
        lambda: write(pad, "a", 200, 10),
        lambda: pad.remove("l", pad.version),
        lambda: pad.remove("b", pad.version),
        lambda: pad.remove("j", pad.version),
    ):
        change()
        assert face(pad) != faces[-1]
        faces.append(face(pad))
    for earlier in reversed(faces[:-1]):
        pad.undo(version := pad.done[-1].version)
        pad.undo(version)
        assert face(pad) == earlier
    for later in faces[1:]:
        pad.redo(version := pad.undone[-1].version)
        pad.redo(version)
        assert face(pad) == later


def test_a_newcomer_with_scores_cannot_be_struck_out(pad):
    pad.join("j", "Flo", None, 0)
    pad.join("j", "Flo", None, 0)
    write(pad, "b", 5, 5, 5)
    with pytest.raises(BadNotation, match="count on Flo"):
        pad.remove("j", pad.version)
    with pytest.raises(Clash):
        pad.undo(3)
    assert pad.sheet().pad.totals == [305, 15, 15]


def test_a_leaver_cannot_be_brought_back_if_the_table_has_been_full_since():
    pad = new_pad(names=[*"ABCDEFGH"])
    pad.leave("first", 0)
    pad.join("j", "Flo", None, 0)
    pad.leave("second", 1)
    with pytest.raises(BadNotation, match="no room"):
        pad.remove("first", pad.version)
    pad.remove("second", pad.version)
    assert face(pad)["present"] == [*range(1, 9)]


def test_scores_must_fit_those_who_were_there(pad):
    pad.join("j", "Flo", None, 0)
    with pytest.raises(BadNotation, match="Flo is not in the game"):
        write(pad, "a", 300, 10, 5)
    with pytest.raises(BadNotation, match="not a whole deal"):
        write(pad, "b", 5, 5)


def test_the_deal_passes_over_those_who_are_not_there():
    pad = new_pad(names=["Ann", "Bo", "Cy"])
    write(pad, "a", 5, 5, 5)
    pad.join("j", "Flo", None, 0)
    pad.leave("l", 1)
    order = []
    for deal in range(4):
        order.append(dealer(pad))
        write(pad, str(deal), 5, None, 5, 5)
    assert order == ["Flo", "Ann", "Cy", "Flo"]
    pad.reseat(None, dealer=3)
    assert (dealer(pad), dealer(pad.next_pad())) == ("Flo", "Flo")
    assert pad.next_pad().names == ["Ann", "Cy", "Flo"]


def test_the_cap_follows_a_correction():
    pad = new_pad("five-hundred", defender_cap=True)
    write(pad, "a", 480, 0)
    pad.write("b", Entry(contract=WrittenContract(1, "6S", (4, 6))), pad.version)
    assert pad.sheet().pad.totals == [490, 40]
    write(pad, "a", 400, 0)
    assert pad.sheet().pad.totals == [440, 40]


def test_a_full_pad_takes_no_more_rows_but_can_be_corrected():
    full = kortbord.Scorepad(kortbord.rules("five-hundred"), [*"ABCDE"])
    for _ in range(MAX_ROWS):
        full.add_contract(None, "pass", [0] * 5)
    pad = SharedPad.from_sheet(Sheet(full))
    assert len(dump(pad)) < MAX_STORED_BYTES / 2
    with pytest.raises(PadFull):
        write(pad, "more", *[10] * 5)
    pad.remove("1", pad.version)
    write(pad, "more", *[10] * 5)


def test_a_late_deal_goes_before_the_comings_and_goings_that_it_did_not_know_of(pad):
    pad.join("j", "Flo", None, 0)
    pad.leave("l", 0)
    write(pad, "b", 5, 10, seen=2)
    assert [row.id for row in pad.rows] == ["a", "b", "j", "l"]
    assert pad.sheet().pad.totals == [305, 20, 10]


@pytest.mark.anyio
@pytest.mark.parametrize("body", ['{"format": 2, "line', "{}", "[]", '{"format": 2, "rows": 7}'])
async def test_a_damaged_pad_is_refused_and_named(body, caplog):
    store = MemoryStore()
    await store.save("evening", body, revision=1)
    with pytest.raises(NoSuchPad, match="damaged"):
        await PadService(store, on_change=None, tell_club=None).load("evening")
    assert "evening" in caplog.text
