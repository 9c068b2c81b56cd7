"""Teach's requests. Whatever a caller without the key can make slow runs as a job."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, Field

from evallab.api.encoding import Payload
from evallab.api.jobs import JOB_REQUESTS, RUNNER, Kind
from evallab.api.request import SLOW, Caller, File, RefusedError, Request
from evallab.core.link import Link
from evallab.host.sitemap import all_pages
from evallab.teach import exports, form_edits, hand_ins, marks, preview, site_exports, tour_files
from evallab.teach.publishing import PUBLISHING_REQUESTS
from evallab.teach.reference import reference
from evallab.teach.sheet import SheetFile
from evallab.tours.library import tours
from evallab.tours.tour_file import tour_file
from evallab.worksheets import MAX_BYTES, MAX_SEED
from evallab.worksheets.export.grading_worksheet import LARGEST_MAXIMUM

PREVIEW, FORM, MARKING = Kind(30), Kind(30), Kind(120, is_long=True)
EXPORT = Kind(600, is_long=True, niceness=5)
LONG_EXPORT = Kind(600, is_long=True, niceness=15)
# A handout need not wait behind 500.
_MOST_VARIANTS_IF_SHORT = 4
_NEEDS_KEY = (
    "This needs the lecturer's key, because the server may have to download Python for the "
    "browser. Enter the key under Published."
)
# A text grows as JSON.
_MOST_SHEET_BYTES, _MOST_FORM_BYTES = 3 * MAX_BYTES, 300_000


class _Form(BaseModel):
    text: str
    # As JSON text, here and in a tour, so that the time to read it falls on a worker.
    changes: str = "[]"


class _Tour(BaseModel):
    tour: str


class _TourName(BaseModel):
    name: str


class _Site(BaseModel):
    url: str = Field("", max_length=1000)


class _SheetJob(BaseModel):
    sheet: SheetFile
    seed: int = Field(0, ge=0, le=MAX_SEED)
    # The link's parameters.
    query: dict[str, str] = {}


class _Marking(_SheetJob):
    # In Moodle.
    out_of: Decimal | None = Field(None, ge=1, le=LARGEST_MAXIMUM, decimal_places=2)


class _Export(_SheetJob):
    kind: Literal["pdf", "key", "moodle", "scorm"]


async def _form(body: _Form, caller: Caller) -> Payload:
    return await RUNNER.start(FORM, caller, form_edits.text_and_table, body.text, body.changes)


async def _tour_file(body: _Tour, caller: Caller) -> Payload:
    return await RUNNER.start(FORM, caller, tour_files.tour_text, body.tour, list(all_pages()))


async def _preview(body: _SheetJob, caller: Caller) -> Payload:
    notation = Link(body.query).notation
    return await RUNNER.start(PREVIEW, caller, preview.preview, body.sheet, body.seed, notation)


def _require_key(caller: Caller) -> None:
    if not caller.is_lecturer:
        raise RefusedError(_NEEDS_KEY, 403)


async def _site(body: _Site, caller: Caller) -> Payload:
    _require_key(caller)
    return await RUNNER.start(LONG_EXPORT, caller, site_exports.site, body.url.strip())


async def _export(body: _Export, caller: Caller) -> Payload:
    link = Link(body.query)
    if body.kind == "scorm":
        _require_key(caller)
        return await RUNNER.start(LONG_EXPORT, caller, site_exports.scorm, body.sheet, link)
    kind = LONG_EXPORT if exports.edition_in(link).variants > _MOST_VARIANTS_IF_SHORT else EXPORT
    return await RUNNER.start(kind, caller, exports.export, body.sheet, body.kind, link)


async def _marks(body: _Marking, caller: Caller) -> Payload:
    if not (files := hand_ins.stored_files(caller.token)):
        raise RefusedError("The server no longer has these hand-ins. Upload them again.")
    out_of = Fraction(body.out_of) if body.out_of else None
    return await RUNNER.start(MARKING, caller, marks.mark, body.sheet, files, out_of)


_cached_tour_file = lru_cache(maxsize=64)(tour_file)


def _tour_model(body: _TourName) -> File:
    if (tour := tours().by_name.get(body.name)) is None:
        raise RefusedError("This tour is no longer offered. Reload the page.", 404)
    return File(f"{body.name}.toml", _cached_tour_file(tour))


def _reference(body: object) -> Payload:
    return {"html": reference()}


REQUESTS = {
    **JOB_REQUESTS,
    **PUBLISHING_REQUESTS,
    "teach/form": Request(_form, _MOST_FORM_BYTES),
    "teach/tour-file": Request(_tour_file, _MOST_FORM_BYTES),
    "teach/preview": Request(_preview, _MOST_SHEET_BYTES),
    "teach/export": Request(_export, _MOST_SHEET_BYTES),
    "teach/site": Request(_site),
    "teach/marks": Request(_marks, _MOST_SHEET_BYTES),
    "teach/hand-ins/count": Request(hand_ins.count),
    "teach/hand-ins/add": Request(hand_ins.add, 1_000_000, queue=SLOW),
    "teach/hand-ins/clear": Request(hand_ins.clear),
    "teach/tour-model": Request(_tour_model, queue=SLOW),
    "teach/reference": Request(_reference, queue=SLOW),
}
