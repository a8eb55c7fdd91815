"""A plain file host, and a device that opens the app on it."""

from functools import partial
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import BrowserType, ConsoleMessage, Frame, Locator, Page

from tests.browser.conftest import CHROMIUM_FLAGS, PHONE
from tests.browser.tapping import PlaywrightScreen
from tests.file_host import FileHost
from tests.servers import PATIENCE_SECONDS

SUB_PATH = "family/våra kort"
FIRST_START_MS = 4 * PATIENCE_SECONDS * 1000
HAS_BYTECODE = """() => {
    caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((all) => {
        window.hasBytecode = all.some(({url}) => url.includes("/bytecode/"));
    });
    return window.hasBytecode;
}"""


class Host(FileHost):
    """The app goes in `folder`, and is then at `url`."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.folder = root / SUB_PATH
        self.url = f"{self.origin}/{quote(SUB_PATH)}/"


class Device:
    """A phone whose storage outlasts its browser. `errors` gathers what went wrong in it."""

    def __init__(self, chromium: BrowserType, program: str, profile: Path, url: str, **options):
        self._launch = partial(
            chromium.launch_persistent_context,
            profile,
            executable_path=program,
            args=CHROMIUM_FLAGS,
            **PHONE | {"locale": "en-GB"} | options,
        )
        self.url = url
        self.errors: list[str] = []
        self.start()

    def start(self) -> None:
        self.context = self._launch()
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.on("console", self._note)
        self.page: Page = self.context.pages[0]

    def _note(self, message: ConsoleMessage) -> None:
        """Python's tracebacks come as warnings."""
        is_traceback = message.text.startswith("Traceback")
        if is_traceback or (message.type == "error" and not message.text.startswith("Failed to")):
            self.errors.append(message.text)

    def close(self) -> None:
        self.context.close()

    def restart(self) -> None:
        self.close()
        self.start()

    def open(self, path: str = "") -> Frame:
        """Open the app, at one of its pages if one is named, and return the frame they run in."""
        self.page.goto(self.url + (path and f"#{path}"))
        return self.frame

    def visit(self, path: str) -> Frame:
        """Go to a page of the app that is open."""
        frame = self.frame
        self.wait_for_python()
        frame.goto(f"{self.url}app{path}")
        return frame

    @property
    def frame(self) -> Frame:
        self.page.frame_locator("iframe").locator("body > svg").wait_for(state="attached")
        return self.page.locator("iframe").element_handle().content_frame()

    @property
    def screen(self) -> PlaywrightScreen:
        return PlaywrightScreen(self.frame)

    @property
    def notice(self) -> Locator:
        """What the app says over its pages."""
        return self.page.locator("#notice:visible")

    def install(self) -> None:
        """A whole first start, after which the app needs its host no more."""
        self.open()
        self.wait_for_python()
        assert self.errors == []
        self.wait_for_bytecode()
        self.notice.wait_for(state="hidden")

    def wait_for_python(self) -> None:
        self.page.locator("#progress").wait_for(state="hidden", timeout=FIRST_START_MS)

    def wait_for_bytecode(self) -> None:
        """The last step of a first start."""
        self.page.wait_for_function(HAS_BYTECODE, polling=250, timeout=FIRST_START_MS)
