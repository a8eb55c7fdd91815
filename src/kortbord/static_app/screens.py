"""All that the browser can show before Python has started."""

import asyncio
import json

from jinja2 import Environment, PackageLoader, StrictUndefined

from kortbord.language import LANGUAGES, translations
from kortbord.static_app.bundles import Files
from kortbord.static_app.contents import PACKAGE, files_in
from kortbord.static_app.runtime.app import create_app
from kortbord.static_app.runtime.transport import Transport
from kortbord.static_app.texts import TEXTS
from kortbord.web.guards.security import CONTENT_SECURITY_POLICY
from kortbord.web.pages.manifest import DESCRIPTION, FELT

STATIC = PACKAGE / "web/static"
SCRIPTS = STATIC / "js/static-app"
READY_MADE = ("/", "/clubs", "/house-rules", "/new", "/pads", "/referee", "/rules")


def screens() -> tuple[Files, Files]:
    """The files that the host serves as they are, and those that only the service worker does."""
    transport = Transport(create_app("https://localhost/"))

    def get(path: str, language: str = "en") -> bytes:
        answer = asyncio.run(transport.request("GET", path, [("accept-language", language)], b""))
        assert answer.status == 200, path
        return answer.body

    served = {f"static/{name}": content for name, content in files_in(STATIC, ["*.ts"]).items()}
    for language in LANGUAGES:
        served[f"messages/{language}.js"] = get(f"/messages/{language}.js")
        served |= {f"ready-made/{language}{path}.html": get(path, language) for path in READY_MADE}
    hosted = {name: content for name, content in served.items() if "/app-icons/" in name} | {
        "index.html": _index().encode(),
        "start.js": (SCRIPTS / "start.js").read_bytes(),
        "manifest.webmanifest": _under_any_path(json.loads(get("/manifest.webmanifest"))),
    }
    return hosted, served


def _index() -> str:
    templates = Environment(
        loader=PackageLoader("kortbord.web"), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("static_app.html").render(
        felt=FELT,
        description=DESCRIPTION,
        policy=CONTENT_SECURITY_POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'"),
        texts={
            code: {key: text.render(translations(code)) for key, text in TEXTS.items()}
            for code in LANGUAGES
        },
    )


def _under_any_path(manifest: dict[str, object]) -> bytes:
    del manifest["id"]  # it would count from the host's root, and defaults to `start_url`
    return json.dumps(manifest).replace('": "/', '": "./').encode()
