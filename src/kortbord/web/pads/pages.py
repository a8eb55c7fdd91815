"""The pages of the score pad and the referee."""

from fastapi import APIRouter, Request, Response

from kortbord.scorepad.shared.state import state_of, title_of
from kortbord.web.pads.live import pads_of
from kortbord.web.pages.links import house_rules_in
from kortbord.web.qr import qr_response
from kortbord.web.rendering import render, translations_of
from kortbord.web.services import public_url

router = APIRouter(include_in_schema=False)


@router.get("/pads")
async def pads_page(request: Request) -> Response:
    house_rules_in(request.query_params)  # refuses a damaged link
    return render(request, "pad/pads.html")


@router.get("/referee")
async def referee_page(request: Request) -> Response:
    house_rules_in(request.query_params)
    return render(request, "pad/referee.html")


@router.get("/pads/{pad}")
async def pad_page(request: Request, pad: str) -> Response:
    return await _render_pad(request, pad, "pad/pad.html")


@router.get("/pads/{pad}/print")
async def print_page(request: Request, pad: str) -> Response:
    return await _render_pad(request, pad, "pad/print.html")


@router.get("/pads/{pad}/qr.svg")
async def qr_code(request: Request, pad: str) -> Response:
    await pads_of(request).load(pad)
    return qr_response(public_url(request, f"/pads/{pad}"))


async def _render_pad(request: Request, pad_id: str, template: str) -> Response:
    pad = await pads_of(request).load(pad_id)
    rules, title = pad.rules, title_of(pad, translations_of(request))
    differences = [
        (rules.option(name).label, rules.option(name).describe(value))
        for name, value in rules.differences().items()
    ]
    data = {
        "state": state_of(pad_id, pad).model_dump(mode="json"),
        "title": title,
        "url": public_url(request, f"/pads/{pad_id}"),
    }
    return render(request, template, title=title, differences=differences, data=data)
