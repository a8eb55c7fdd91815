"""The screens and sheets around the game, measured: in Danish, with long names and large text."""

import pytest

from tests.browser.rummy_page import RummyPage
from tests.browser.small_screens import NAMES, faults_on_every_screen
from tests.browser.staging import stage
from tests.browser.table.positions import winning_move

MEASURE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const scroller = sheet?.querySelector(".sheet-body") ?? document.documentElement;
    const faults = [];
    if (scroller.scrollWidth > scroller.clientWidth + 1) faults.push("it scrolls sideways");
    if (scroller.clientHeight < Math.min(100, scroller.scrollHeight)) faults.push("no room");
    const controls = ":is(.button, .icon-button, input, select, summary):not(.table-board *)";
    for (const control of (sheet ?? document).querySelectorAll(controls)) {
        if (!control.checkVisibility()) continue;
        control.scrollIntoView({block: "center"});
        const {left, right, top, bottom} = control.getBoundingClientRect();
        const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const isCut = control.matches(".button") && control.scrollWidth > control.clientWidth + 1;
        if (!control.contains(hit) || isCut || left < -1 || right > innerWidth + 1) {
            faults.push(`cut off: ${control.ariaLabel ?? control.textContent}`);
        }
    }
    return faults;
}"""


@pytest.fixture
def table(new_phone):
    return RummyPage(new_phone("da"))


def faults(table):
    table.page.locator(".tap-shield").wait_for(state="hidden")
    return faults_on_every_screen(table.page, MEASURE)


def test_the_door_and_the_lobby(table, new_phone):
    table.create("five-hundred", ["human", "human", "human", "casual"], NAMES[0], manual_start=True)
    guest = RummyPage(new_phone("da")).open(table.link)
    assert {"lobby": faults(table), "door": faults(guest)} == {"lobby": [], "door": []}


def test_the_cover_and_a_call_for_each_of_five(table):
    table.create("danish-500", ["human", *({"name": name} for name in NAMES[1:5])], NAMES[0])
    assert faults(table) == []


def test_the_sheets_of_a_match(table, server):
    staged = stage(server, seats=NAMES[:2], until=winning_move, target=50)
    table.open(staged.link(0))
    found = {}
    for keys in (["talk"], ["menu", "players"], ["menu", "settings"]):
        for key in keys:
            table.press(key)
        table.sheet.wait_for()
        found[key] = faults(table)
        table.close_sheet()
    table.play(winning_move(staged.deal))
    table.sheet.wait_for()
    found["result"] = faults(table)
    assert found == {key: [] for key in found}
