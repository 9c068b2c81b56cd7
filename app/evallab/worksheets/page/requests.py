"""The worksheets' requests, on the sheets that this server offers."""

from evallab.api.encoding import Payload
from evallab.api.request import Request
from evallab.core.link import Link
from evallab.worksheets.page.replies import MOST_BYTES, Check, Forms, form_notes, reply
from evallab.worksheets.page.view import view
from evallab.worksheets.serving.sheet_library import library


def open_link(body: dict[str, str]) -> Payload:
    """The list of sheets, a variant or a practice question, for a link's parameters."""
    link = Link(body, "worksheets")
    return {**view(link, library()), "notices": link.notices}


def check(body: Check) -> Payload:
    return reply(body, library().sheets)


def check_forms(body: Forms) -> Payload:
    return form_notes(body, library().sheets)


REQUESTS = {
    "worksheets/open": Request(open_link),
    "worksheets/check": Request(check, MOST_BYTES),
    "worksheets/check-forms": Request(check_forms, MOST_BYTES),
}
