"""The requests that read and change the folder of published files. Each needs the key."""

from collections.abc import Callable, Iterable
from typing import Literal

from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import Queue, RefusedError, Request
from evallab.core import hosting
from evallab.host.shell.command import whole_command
from evallab.host.sitemap import all_pages
from evallab.teach.form_faults import faults_in_form
from evallab.teach.publishing_changes import Course, UnconfirmedError
from evallab.tours.library import forget_tours, tours
from evallab.tours.tour_file import TourError, load_tour, tour_table
from evallab.worksheets import MAX_BYTES, SheetError
from evallab.worksheets.serving.published_files import PublishedFiles, PublishingError, locked
from evallab.worksheets.serving.sheet_library import library_read_now

# Of its own, since a change may wait for another replica's lock.
_QUEUE = Queue(threads=2, most_waiting=50)


class _Body(BaseModel):
    kind: Literal["sheet", "tour"] = "sheet"
    name: str = ""
    text: str = ""
    version: str = ""
    # The consequences that the lecturer has agreed to.
    agreed: str = ""


def _course() -> Course:
    forget_tours()
    folders = hosting.worksheets_folder(), hosting.state_folder()
    return Course(*folders, library_read_now(), all_pages())


def _entries(
    shelf: PublishedFiles, titles: dict[str, str], also: Iterable[str] = ()
) -> list[Payload]:
    files, kept = shelf.files(), shelf.kept()
    return [
        {
            "name": name,
            "title": titles.get(name) if name in files else None,
            "published": name in files,
            "versions": sorted(kept.get(name, ()), reverse=True),
        }
        for name in sorted({*files, *kept, *also})
    ]


def _listing(_: _Body) -> Payload:
    course = _course()
    sheets, kept_out = course.library.sheets, course.library.hidden
    entries = _entries(course.sheets, {name: each.title for name, each in sheets.items()}, kept_out)
    entries = [
        {
            **each,
            "withheld": course.withholds(each["name"]),
            "holdsBundled": each["name"] in kept_out,
        }
        for each in entries
    ]
    titles = {name: tour.title for name, tour in tours().by_name.items()}
    return {
        "sheet": entries,
        "tour": _entries(course.tours, titles),
        "folder": str(course.folder),
        "command": whole_command(with_paths=True),
    }


def _read(body: _Body) -> Payload:
    course = _course()
    if body.kind == "tour":
        tour = load_tour(course.tours.read(body.name, body.version), course.routes)
        return {"tour": tour_table(tour)}
    content = course.sheets.read(body.name, body.version)
    return {"text": content.decode("utf-8-sig", errors="replace")}


def _publish(body: _Body) -> Payload:
    with locked(hosting.worksheets_folder()):
        course = _course()
        publish = course.publish_tour if body.kind == "tour" else course.publish_sheet
        publish(body.name, body.text, body.agreed)
    return _listing(body)


def _withdraw(body: _Body) -> Payload:
    with locked(hosting.worksheets_folder()):
        course = _course()
        withdraw = course.withdraw_tour if body.kind == "tour" else course.withdraw_sheet
        withdraw(body.name, body.agreed)
    return _listing(body)


def _restore_bundled(body: _Body) -> Payload:
    _course().restore_bundled(body.name, body.agreed)
    return _listing(body)


def _request(action: Callable[[_Body], Payload]) -> Request:
    def with_refusals(body: _Body) -> Payload:
        try:
            return action(body)
        except UnconfirmedError as question:
            raise RefusedError(str(question), 409) from None
        except SheetError as error:
            in_form = faults_in_form(body.text, error.faults[:1])
            raise RefusedError(f"Fix the sheet first. {error.faults[0]}", inForm=in_form) from None
        except (PublishingError, TourError) as error:
            raise RefusedError(str(error)) from None
        except OSError as error:
            where = error.filename or hosting.worksheets_folder()
            raise RefusedError(f"The server cannot use {where}: {error.strerror}.", 500) from None

    # A text grows as JSON.
    return Request(with_refusals, 3 * MAX_BYTES, needs_key=True, queue=_QUEUE)


PUBLISHING_REQUESTS = {
    "teach/list": _request(_listing),
    "teach/read": _request(_read),
    "teach/publish": _request(_publish),
    "teach/withdraw": _request(_withdraw),
    "teach/restore-bundled": _request(_restore_bundled),
}
