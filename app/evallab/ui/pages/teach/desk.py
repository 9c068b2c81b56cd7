"""Teach's requests. Anyone may have a text worked on; only the key reaches the folder."""

from collections.abc import Callable, Iterable
from typing import Literal

from pydantic import BaseModel, Field, JsonValue, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from evallab.api.encoding import Payload
from evallab.api.route import KEY_HEADER
from evallab.classroom.lecturer_key import FILE_NAME, KeyFileError, is_lecturer_key
from evallab.classroom.publishing import Course, UnconfirmedError
from evallab.classroom.shelf import PublishingError, Shelf, locked
from evallab.classroom.tours import TourError, load_tour, tour_file, tour_from, tour_table
from evallab.ui import hosting
from evallab.ui.pages.teach.form_edits import Change, FormError, edited, table_of
from evallab.ui.pages.teach.form_faults import faults_in_form
from evallab.ui.pages.teach.reference import reference
from evallab.ui.pages.teach.visit import recognise_lecturer
from evallab.ui.sheet_library import library_read_now
from evallab.ui.shell.lecturer import whole_command
from evallab.ui.shell.tours import forget_tours, tours
from evallab.ui.sitemap import all_pages
from evallab.worksheets import MAX_BYTES, SheetError

# A text grows as JSON.
_MOST_WITH_KEY, _MOST_WITHOUT = 3 * MAX_BYTES, 300_000
_WRONG_KEY = (
    "That is not this server's key. Use the one that evallab printed when it started, "
    "or ask whoever runs the server for it."
)
_UNREADABLE = "This cannot be read. It may hold half of a character, or nest too deeply."


class Asked(BaseModel):
    kind: Literal["sheet", "tour"] = "sheet"
    name: str = ""
    text: str = ""
    version: str = ""
    # The consequences that the lecturer has agreed to.
    agreed: str = ""
    changes: list[Change] = Field([], max_length=300)
    tour: dict[str, JsonValue] = {}
    ticket: str = ""


class _Reply(BaseModel, extra="allow"):
    """Pydantic writes whatever TOML can hold, dates and `inf` too."""


def _course() -> Course:
    forget_tours()
    folders = hosting.worksheets_folder(), hosting.state_folder()
    return Course(*folders, library_read_now(), all_pages())


def _entries(shelf: Shelf, titles: dict[str, str], also: Iterable[str] = ()) -> list[Payload]:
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


def _listing(_: Asked) -> Payload:
    course = _course()
    sheets, kept_out = course.library.sheets, course.library.kept_out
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


def _read(asked: Asked) -> Payload:
    course = _course()
    if asked.kind == "tour":
        tour = load_tour(course.tours.read(asked.name, asked.version), course.routes)
        return {"tour": tour_table(tour)}
    content = course.sheets.read(asked.name, asked.version)
    return {"text": content.decode("utf-8-sig", errors="replace")}


def _publish(asked: Asked) -> Payload:
    with locked(hosting.worksheets_folder()):
        course = _course()
        publish = course.publish_tour if asked.kind == "tour" else course.publish_sheet
        publish(asked.name, asked.text, asked.agreed)
    return _listing(asked)


def _withdraw(asked: Asked) -> Payload:
    with locked(hosting.worksheets_folder()):
        course = _course()
        withdraw = course.withdraw_tour if asked.kind == "tour" else course.withdraw_sheet
        withdraw(asked.name, asked.agreed)
    return _listing(asked)


def _restore_bundled(asked: Asked) -> Payload:
    _course().restore_bundled(asked.name, asked.agreed)
    return _listing(asked)


def _recognise(asked: Asked) -> Payload:
    recognise_lecturer(asked.ticket)
    return {}


def _form(asked: Asked) -> Payload:
    text = edited(asked.text, asked.changes)
    return {"text": text, "table": table_of(text)}


_Action = Callable[[Asked], Payload]
FOR_ANYONE: dict[str, _Action] = {
    "form": _form,
    "reference": lambda _: reference(),
    "tour-file": lambda asked: {"text": tour_file(tour_from(asked.tour, all_pages())).decode()},
}
WITH_KEY: dict[str, _Action] = {
    "list": _listing,
    "read": _read,
    "publish": _publish,
    "withdraw": _withdraw,
    "restore-bundled": _restore_bundled,
    "recognise": _recognise,
}


def _reply(status: int, **content: object) -> Response:
    body = _Reply(**content).model_dump_json()
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def _carry_out(action: _Action, body: bytes) -> Response:
    try:
        asked = Asked.model_validate_json(body)
    except ValidationError:
        return _reply(400, error=_UNREADABLE)
    try:
        return _reply(200, **action(asked))
    except UnconfirmedError as question:
        return _reply(409, error=str(question))
    except SheetError as error:
        in_form = faults_in_form(asked.text, error.faults[:1])
        return _reply(422, error=f"Mend the sheet first. {error.faults[0]}", inForm=in_form)
    except (PublishingError, TourError, FormError) as error:
        return _reply(422, error=str(error))
    except OSError as error:
        where = error.filename or hosting.worksheets_folder()
        return _reply(500, error=f"The server cannot use {where}: {error.strerror}.")


def _key_problem(request: Request) -> str:
    """Anyone can read this, so it names no folder."""
    try:
        given = request.headers.get(KEY_HEADER, "")
        return "" if is_lecturer_key(given, hosting.state_folder()) else _WRONG_KEY
    except KeyFileError as error:
        return f"The file {FILE_NAME} in the server's state folder {error}"
    except OSError as error:
        return f"The server's state folder cannot hold a key: {error.strerror}. See --state."


async def _desk(request: Request) -> Response:
    name = request.path_params["action"]
    if name in FOR_ANYONE:
        action, most = FOR_ANYONE[name], _MOST_WITHOUT
    elif name not in WITH_KEY:
        return _reply(404, error="Teach has no such request.")
    elif problem := _key_problem(request):
        return _reply(403, error=problem)
    else:
        action, most = WITH_KEY[name], _MOST_WITH_KEY
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > most:
            return _reply(413, error=f"This is over {most // 1000:,} kB, which is too much here.")
    return await run_in_threadpool(_carry_out, action, bytes(body))


# Routes know nothing of the base path, so this one takes any.
DESK_ROUTE = Route("/{base:path}lab/teach/{action}", _desk, methods=["POST"])
