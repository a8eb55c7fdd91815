"""Rendering templates in the language of whoever asks."""

from collections.abc import Callable
from functools import cache
from gettext import NullTranslations

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from kortbord.core.text import Text
from kortbord.language import negotiate, translations
from kortbord.web.services import has_server

LANGUAGE_COOKIE = "language"


def language_of(connection: HTTPConnection) -> str:
    """The language code for a request or socket: ``?lang=``, the setting, or the browser's."""
    setting = connection.query_params.get("lang") or connection.cookies.get(LANGUAGE_COOKIE)
    return negotiate(connection.headers.get("accept-language", ""), setting)


def translations_of(connection: HTTPConnection) -> NullTranslations:
    """The translations in which to answer a request or socket."""
    return translations(language_of(connection))


def render(
    request: HTTPConnection, template: str, /, *, status_code: int = 200, **context: object
) -> HTMLResponse:
    """A page from ``templates/``, in the request's language."""
    language = language_of(request)
    html = _environment(language, has_server(request)).get_template(template).render(context)
    headers = {
        "Cache-Control": "no-cache",
        "Content-Language": language,
        "Vary": "Accept-Language, Cookie",
    }
    return HTMLResponse(html, status_code, headers)


def error_page(request: HTTPConnection, status: int, code: str, message: str) -> HTMLResponse:
    """A refusal as a page, with what to try next. ``message`` is already translated."""
    return render(
        request, "error.html", status_code=status, status=status, code=code, message=message
    )


@cache
def _environment(language: str, has_server: bool) -> Environment:
    catalogue = translations(language)

    def localised(value: object) -> object:
        return value.render(catalogue) if isinstance(value, Text) else value

    def translating(make_text: Callable[..., Text]) -> Callable[..., str]:
        return lambda *ids, **arguments: make_text(*ids, **arguments).render(catalogue)

    environment = Environment(
        loader=PackageLoader("kortbord.web"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=localised,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        language=language,
        has_server=has_server,
        icon=_icon,
        _=translating(Text),
        ngettext=translating(Text.plural),
        pgettext=translating(Text.within),
    )
    return environment


def _icon(name: str) -> Markup:
    markup = '<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>'
    return Markup(markup).format(name)
