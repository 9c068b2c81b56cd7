"""The requests of Your data: a change, how far it is, and the downloads."""

from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import SLOW, Caller, File, RefusedError, Request
from evallab.api.uploads import UPLOADS
from evallab.core.link import Link
from evallab.importing import SAMPLE_FILE, SAMPLE_NAME
from evallab.pages.shared.stored_dataset import WORK
from evallab.report import Report
from evallab.report.table_files import TABLE_FORMATS
from evallab.report.tables import with_caveats
from evallab.your_data import working
from evallab.your_data.changes import Change
from evallab.your_data.metrics_file import metrics_csv
from evallab.your_data.own_data import OwnData, own_data
from evallab.your_data.tables import Part, tables_of

# A reply waits so long for the work to end, and the browser then asks again.
_SECONDS_TO_WAIT = 0.7
_NO_RESULTS = "The server no longer has these results. Reload the page."


class _Nothing(BaseModel):
    pass


class _Numbered(BaseModel):
    number: int
    change: Change


class _Tables(BaseModel):
    part: Part
    form: str
    query: dict[str, str] = {}


async def progress(body: _Nothing, caller: Caller) -> Payload:
    await working.wait(caller.token, _SECONDS_TO_WAIT)
    work = UPLOADS.get(caller.token, WORK)
    doing = work and {"name": work.name, "share": work.share_read, "isFile": work.is_file}
    return {"work": doing, "routes": own_data(caller.token).routes}


async def change(body: _Numbered, caller: Caller) -> Payload:
    working.start(caller.token, body.number, body.change)
    return await progress(_Nothing(), caller)


def _report(own: OwnData) -> Report:
    if not (own.shown and own.shown.report):
        raise RefusedError(_NO_RESULTS, 410)
    return own.shown.report


def metrics(body: _Nothing, caller: Caller) -> File:
    return File("metrics.csv", metrics_csv(_report(own_data(caller.token))))


def tables(body: _Tables, caller: Caller) -> File:
    own, form = own_data(caller.token), TABLE_FORMATS.get(body.form)
    found = tables_of(body.part, own, Link(body.query, "your-data").notation)
    if not (form and found):
        raise RefusedError(_NO_RESULTS, 410)
    text = form.write(with_caveats(found, _report(own).caveats))
    return File(f"{body.part}.{form.suffix}", text.encode(errors="replace"))


def sample(body: _Nothing) -> File:
    return File(SAMPLE_NAME, SAMPLE_FILE)


REQUESTS = {
    # A choice names a column or an answer, which may be long.
    "your-data/change": Request(change, most_bytes=1_000_000),
    "your-data/progress": Request(progress),
    "your-data/metrics": Request(metrics, queue=SLOW),
    "your-data/tables": Request(tables, queue=SLOW),
    "your-data/sample": Request(sample),
}
