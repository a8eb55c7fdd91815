"""Nothing is lost to a second tab, a full disk, a bad file or an update."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kortbord.static_app import build, contents
from kortbord.static_app.downloads import Downloads
from tests.browser.pad.kitchen import expect_totals, tap, write
from tests.browser.table_page import SETTLED
from tests.browser.tapping import REQUEST, PlaywrightScreen, play_move, sit_down, state_of

FROZEN = Path(__file__).parents[2] / "old_records/device-1.json"
OPEN_GOLF = {"rules": "golf-6", "seats": ["human", {"name": "Bo"}]}
LOOK_FOR_UPDATE = """async () => {
    const {installing: next} = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => next.addEventListener("statechange", done));
    return next.state;
}"""
KEEP_FETCHING = "path => { setInterval(() => fetch(path), 2); }"


def flip(screen, slot: int) -> None:
    screen.tap(f".golf [data-place='0.{slot}']")
    screen.wait_for_selector(SETTLED)


def moves_of(screen) -> list[str]:
    return [entry["move"] for entry in state_of(screen)["view"]["log"]]


def new_pad(device, *names: str):
    body = {"rules": "femhundra", "names": names}
    pad = device.frame.evaluate(REQUEST, ["POST", "/api/pads", {"body": body}])["pad"]
    expect_totals(page := device.visit(f"/pads/{pad}"), 0, 0)
    return page


def choose_backup(device, file: Path):
    page = device.visit("/")
    page.locator("[data-open-settings]").tap()
    page.locator("dialog input[type=file]").set_input_files(file)
    return page


def restore(device, file: Path) -> None:
    device.visit("/").locator("[data-open-settings]").tap()
    with device.page.expect_event("load"):
        device.frame.locator("dialog input[type=file]").set_input_files(file)
    expect(device.notice).to_contain_text("Your games are restored.")


def save_backup(device, file: Path) -> dict:
    page = device.visit("/")
    page.locator("[data-open-settings]").tap()
    with device.page.expect_download() as download:
        tap(page, "Save everything as a file")
    download.value.save_as(file)
    return json.loads(file.read_text("utf-8"))


def test_it_can_be_installed_from_its_own_path(device):
    session = device.context.new_cdp_session(device.page)
    found = session.send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert manifest["startUrl"] == manifest["scope"] == device.url
    assert manifest["display"] == "kStandalone"
    assert all(device.page.request.get(icon["url"]).ok for icon in manifest["icons"])


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_a_game(device):
    device.page.reload()
    device.page.evaluate("() => { navigator.storage.persist = () => { window.asked = true; }; }")
    new_pad(device, "Ann", "Bo")
    assert device.page.evaluate("window.asked")


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(device):
    sit_down(device.screen, **OPEN_GOLF)
    flip(device.screen, 0)
    second = device.context.new_page()
    second.goto(device.page.url)
    expect(device.notice).to_contain_text("open in another tab")
    expect(device.page.locator("iframe")).to_have_count(0)

    second.frame_locator("iframe").locator(SETTLED).wait_for()
    flip(PlaywrightScreen(second.frame("pages")), 1)
    tap(device.page, "Play here")
    device.screen.wait_for_selector(SETTLED)
    expect(second.locator("#notice")).to_contain_text("open in another tab")
    second.close()
    assert moves_of(device.screen) == ["flip 0", "flip 1"]


def test_a_move_that_cannot_be_stored_is_not_shown(device):
    screen = device.screen
    sit_down(screen, **OPEN_GOLF)
    routes = device.page.workers[0]
    routes.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    screen.tap(".golf [data-place='0.0']")
    expect(device.notice).to_contain_text("no room left")
    assert screen.count(".golf-layout [card]") == 0

    routes.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    screen.wait_for_selector(SETTLED)
    flip(screen, 1)
    expect(device.notice).to_have_count(0)
    assert moves_of(screen)[-1] == "flip 1"


def test_refused_storage_is_explained(device):
    tab = device.context.new_page()
    tab.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    tab.goto(device.url)
    expect(tab.locator("#notice")).to_contain_text("does not let Kortbord save")
    tab.close()
    tap(device.page, "Play here")


def test_a_backup_of_the_first_format_is_added_to_what_is_here(device):
    write(new_pad(device, "Here", "Too"), 5, 10)
    restore(device, FROZEN)

    page = device.visit("/pads")
    expect(page.get_by_role("link", name="Here 5, Too 10")).to_be_visible()
    expect(page.get_by_role("link", name="Åsa 520, Bo −20")).to_be_visible()
    device.visit("/clubs").get_by_role("link", name="Familjen Berg").tap()
    wins = page.locator(".standings tr", has_text="Åsa").locator("td").first
    expect(wins).to_have_text("1")
    [seat] = json.loads(FROZEN.read_text("utf-8"))["memory"]["kortbord.seats"]
    device.visit(f"/t/{seat['id']}")
    assert play_move(device.screen)["deal_number"] == 1


def test_a_backup_replaces_only_what_has_come_less_far_and_asks_first(device, tmp_path):
    page = new_pad(device, "Ann", "Bo")
    path = page.url.removeprefix(f"{device.url}app")
    write(page, 5, 10)
    save_backup(device, tmp_path / "early.json")
    write(device.visit(path), 5, 10)
    save_backup(device, tmp_path / "late.json")
    restore(device, tmp_path / "early.json")
    expect_totals(device.visit(path), 10, 20)

    session = device.context.new_cdp_session(device.page)
    origin = device.page.evaluate("origin")
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    restore(device, tmp_path / "early.json")
    expect_totals(device.visit(path), 5, 10)
    page = choose_backup(device, tmp_path / "late.json")
    with device.page.expect_event("load"):
        page.get_by_role("button", name="Replace").tap()
    expect_totals(device.visit(path), 10, 20)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda text: "", "is not a backup from Kortbord"),
        (lambda text: '{"format": "kortbord-match"}', "is not a backup from Kortbord"),
        (lambda text: text[: len(text) // 2], "is damaged, so nothing was restored"),
        (lambda text: text.replace("Åsa", "Osa", 1), "is damaged, so nothing was restored"),
        (lambda text: text.replace('"version":1', '"version":2', 1), "from a newer Kortbord"),
    ],
    ids=["empty", "foreign", "cut", "changed", "newer"],
)
def test_a_bad_file_is_refused_and_changes_nothing(device, tmp_path, spoil, complaint):
    before = save_backup(device, tmp_path / "before.json")
    (tmp_path / "bad.json").write_text(spoil(FROZEN.read_text("utf-8")), "utf-8")
    page = choose_backup(device, tmp_path / "bad.json")
    expect(page.locator("dialog [role=alert]:visible")).to_contain_text(complaint)
    assert save_backup(device, tmp_path / "after.json") == before


def test_an_update_comes_whole_or_not_at_all(device, host, tmp_path, monkeypatch):
    def releases() -> list[bool]:
        """Whether the scripts, and the templates in Python's hands, are the new ones."""
        page = device.visit("/rules/golf-6")
        return [page.evaluate("'isNew' in window"), "<!--new-->" in page.content()]

    def marked(folder, left_out=(), read=contents.files_in):
        marks = {
            "js/device/first-paint.js": b"isNew = 1;",
            "web/templates/icons.svg": b"<!--new-->",
        }
        return {name: text + marks.get(name, b"") for name, text in read(folder, left_out).items()}

    monkeypatch.setattr("kortbord.static_app.contents.files_in", marked)
    monkeypatch.setattr("kortbord.static_app.screens.files_in", marked)
    with ThreadPoolExecutor() as thread:  # Playwright has this one's event loop
        thread.submit(build.write_site, tmp_path, Downloads(print)).result()
    table = sit_down(device.screen, **OPEN_GOLF)
    flip(device.screen, 0)

    half = shutil.ignore_patterns("kortbord-*.bin")
    shutil.copytree(tmp_path, host.folder, dirs_exist_ok=True, ignore=half)
    assert device.page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert releases() == [False, False]

    shutil.copytree(tmp_path, host.folder, dirs_exist_ok=True)
    host.asked.clear()
    assert device.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not [path for path in host.asked if "pyodide" in path or "libraries" in path]
    assert releases() == [False, False]

    with device.page.expect_event("load"):
        tap(device.page, "Update now")
    assert releases() == [True, True]
    device.visit(f"/t/{table}").wait_for_selector(SETTLED)
    assert moves_of(device.screen) == ["flip 0"]


def publish_again(device, host) -> None:
    with (host.folder / "service-worker.js").open("a") as script:
        script.write("// again\n")
    assert device.page.evaluate(LOOK_FOR_UPDATE) == "installed"


def expect_no_update_waiting(device) -> None:
    device.visit("/rules/golf-6")
    assert device.page.evaluate("async () => !(await navigator.serviceWorker.ready).waiting")


@pytest.mark.parametrize("path", ["/static/js/pause.js", "/rules/golf-6"], ids=["file", "python"])
def test_a_busy_page_does_not_hold_up_an_update(device, host, path):
    publish_again(device, host)
    device.frame.evaluate(KEEP_FETCHING, path)
    with device.page.expect_event("load"):
        tap(device.page, "Update now")
    expect_no_update_waiting(device)


def test_the_next_start_updates_though_a_request_was_never_answered(device, host):
    publish_again(device, host)
    device.page.evaluate("""() => new Promise((asked) => {
        navigator.serviceWorker.onmessage = asked;
        fetch("app/rules/golf-6");
    }).then(() => {})""")
    device.page.reload()
    expect_no_update_waiting(device)
