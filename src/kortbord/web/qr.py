"""Links as QR codes."""

import io

from starlette.responses import Response


def qr_response(link: str) -> Response:
    """An SVG that is black on white in either theme, as cameras need it."""
    import segno  # not in the static app

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
