"""What worker.js calls: the app's own requests, and one that runs a page."""

from functools import cache
from importlib import import_module

from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import Caller, Reply, Request

# Any other request begins with the name of its folder in pages/.
_FOLDERS = {"worksheets": "worksheets.page", "course": "course"}


class _PageLink(BaseModel):
    route: str
    query: dict[str, str]
    url: str


def _page(body: _PageLink) -> Payload:
    # Imported late, since checking an answer does not need it.
    from evallab.site.render import render

    return {"files": render(body.route, body.query, body.url).with_bulks}


@cache
def _request(name: str) -> Request:
    if name == "site/page":
        return Request(_page)
    feature = name.partition("/")[0]
    module = import_module(f"evallab.{_FOLDERS.get(feature, f'pages.{feature}')}.requests")
    request: Request = module.REQUESTS[name]
    return request


def answer(name: str, body: str) -> Reply:
    return _request(name).answer(body.encode(), Caller())
