"""The static app's size and speed, in Chromium at a phone's size, from a host on loopback."""

import argparse
import statistics
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from kortbord.static_app.build import write_site
from kortbord.static_app.downloads import Downloads
from tests.browser.conftest import find_chromium
from tests.browser.static_app.hosting import Device, Host
from tests.browser.table_page import SETTLED
from tests.browser.tapping import play_move, sit_down

GAMES = {"femhundra": 2, "five-hundred": 4, "golf-6": 2}

# Runs in every page and frame. A move counts from the last tap to the frame that shows it.
STOPWATCH = """
const times = (top.times ??= {move: [], thought: [], pause: [], playable: []});
if (window === top) {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call) {
        const asked = performance.now();
        const note = ({data}) => {
            if (data.id === call.id && !data.name) times.thought.push(performance.now() - asked);
        };
        if (call.name === "think") this.addEventListener("message", note);
        post.call(this, call);
    };
    let last = performance.now();
    setInterval(() => times.pause.push(-last + (last = performance.now())), 10);
} else {
    let tapped = null;
    addEventListener("pointerup", () => (tapped = performance.now()), true);
    new MutationObserver((changes) => {
        const {version, settled} = document.querySelector("#table")?.dataset ?? {};
        if (settled === "true") times.playable.push(top.performance.now());
        const isNew = ({attributeName, oldValue}) =>
            attributeName === "data-version" && oldValue !== version;
        if (tapped === null || !changes.some(isNew)) return;
        const since = tapped;
        tapped = null;
        requestAnimationFrame(() => times.move.push(performance.now() - since));
    }).observe(document, {
        subtree: true, attributeOldValue: true, attributeFilter: ["data-version", "data-settled"],
    });
}
"""


def show(what: str, milliseconds: list[float]) -> None:
    middle, worst = statistics.median(milliseconds), max(milliseconds)
    print(f"{what:44} median {middle:6.0f} ms, worst {worst:6.0f} ms, of {len(milliseconds)}")


def first_visit(device: Device) -> None:
    began = time.perf_counter()
    device.open().locator("main a").first.wait_for()
    print(f"First visit: front page after {time.perf_counter() - began:.1f} s", end="")
    device.wait_for_python()
    print(f", games after {time.perf_counter() - began:.1f} s")
    device.wait_for_bytecode()
    used = device.page.evaluate("navigator.storage.estimate()")["usage"]
    print(f"On the device: {used / 1e6:.1f} MB")


def cached_starts(device: Device, count: int) -> None:
    """From opening a table's address in a newly started browser, until it takes a move."""
    sit_down(device.screen, "femhundra", ["human", "casual"])
    address, times = device.page.url, []
    for _ in range(count):
        device.restart()
        device.context.add_init_script(STOPWATCH)
        device.page.goto(address)
        device.page.frame_locator("iframe").locator(SETTLED).wait_for()
        times.append(device.page.evaluate("times.playable[0]"))
    show("Cached start to a playable table", times)


def play_against_experts(device: Device, game: str, moves: int) -> None:
    screen = device.screen
    sit_down(screen, game, ["human", *["expert"] * (GAMES[game] - 1)], pace="fast")
    device.page.evaluate("Object.values(times).forEach((list) => list.splice(0))")
    for _ in range(moves):
        if play_move(screen)["phase"] != "playing":
            break
    times = device.page.evaluate("times")
    show(f"{game}: a move shown", times["move"])
    show(f"{game}: an expert's search", times["thought"] or [0])
    show(f"{game}: a 10 ms timer in the page", times["pause"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--moves", type=int, default=20, help="in each game")
    asked = parser.parse_args()
    with TemporaryDirectory() as scratch, Host(Path(scratch, "host")) as host:
        print(f"To download: {write_site(host.folder, Downloads(print)) / 1e6:.2f} MB")
        with sync_playwright() as playwright:
            program, profile = find_chromium(playwright), Path(scratch, "profile")
            with closing(Device(playwright.chromium, program, profile, host.url)) as device:
                first_visit(device)
                host.stop()
                cached_starts(device, asked.starts)
                for game in GAMES:
                    play_against_experts(device, game, asked.moves)


if __name__ == "__main__":
    main()
