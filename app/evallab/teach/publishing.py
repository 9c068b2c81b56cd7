"""The requests that publish, replace and withdraw sheets and tours. Each needs the key."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import Queue, RefusedError, Request
from evallab.core.hosting import state_folder, worksheets_folder
from evallab.host.shell.command import whole_command
from evallab.host.sitemap import all_pages
from evallab.teach.form_faults import faults_in_form
from evallab.tours.library import forget_tours, tours
from evallab.tours.tour_file import Tour, TourError, load_tour, open_tours, tour_table
from evallab.worksheets import (
    MAX_BYTES,
    Library,
    SheetError,
    Worksheet,
    bundled_names,
    freeze,
    load_sheet,
    open_copies,
)
from evallab.worksheets.serving import hidden_bundled_sheets
from evallab.worksheets.serving.published_files import (
    PublishedFiles,
    PublishingError,
    check_new_name,
    locked,
)
from evallab.worksheets.serving.sheet_library import library_read_now

# Of its own, since a change may wait for another replica's lock.
_QUEUE = Queue(threads=2, most_waiting=50)
_KEPT = "The old version is kept."


class _Body(BaseModel):
    kind: Literal["sheet", "tour"] = "sheet"
    name: str = ""
    text: str = ""
    version: str = ""
    # The consequences that the lecturer has agreed to.
    agreed: str = ""

    def confirm(self, *consequences: str) -> None:
        """Refuses unless the lecturer has agreed to exactly these. The browser then asks."""
        if (question := " ".join(consequences)) and self.agreed != question:
            raise RefusedError(question, 409)


def _published(kind: str) -> PublishedFiles:
    return PublishedFiles(worksheets_folder(), "tours" if kind == "tour" else "")


def _is_withheld(name: str, library: Library) -> bool:
    return name in library.withheld or (name in library.hidden and name not in library.sheets)


def _entries(
    kind: str, offered: Mapping[str, Worksheet | Tour], also: Iterable[str] = ()
) -> list[Payload]:
    files, kept = _published(kind).files(), _published(kind).kept()
    return [
        {
            "name": name,
            "title": offered[name].title if name in files and name in offered else None,
            "published": name in files,
            "versions": sorted(kept.get(name, ()), reverse=True),
        }
        for name in sorted({*files, *kept, *also})
    ]


def _listing(_: _Body) -> Payload:
    forget_tours()
    library = library_read_now()
    sheets = [
        {
            **entry,
            "withheld": _is_withheld(entry["name"], library),
            "holdsBundled": entry["name"] in library.hidden,
        }
        for entry in _entries("sheet", library.sheets, also=library.hidden)
    ]
    return {
        "sheet": sheets,
        "tour": _entries("tour", tours().by_name),
        "folder": str(worksheets_folder()),
        "command": whole_command(with_paths=True),
    }


def _read(body: _Body) -> Payload:
    content = _published(body.kind).read(body.name, body.version)
    if body.kind == "tour":
        return {"tour": tour_table(load_tour(content, all_pages()))}
    return {"text": content.decode("utf-8-sig", errors="replace")}


def _questions_lost(before: Worksheet, after: Worksheet) -> int:
    """How many no longer take their saved answers, with the sheet's own numbers or drawn ones."""
    lost = set()
    for seed in (0, 1):
        now = freeze(after, seed).paper.questions
        kept = {digest for one in now for digest in (one.fingerprint, one.substance)}
        old = freeze(before, seed).paper.questions
        lost |= {one.id for one in old if kept.isdisjoint((one.fingerprint, one.substance))}
    return len(lost)


def _prepare_sheet(body: _Body) -> None:
    """Checks the sheet, has its consequences confirmed, and hides the bundled one if need be."""
    name, own, library = body.name, _published("sheet").files(), library_read_now()
    if name not in own:
        check_new_name(name, (*own, *bundled_names()))
    sheet = load_sheet(body.text, f"{name}.toml")
    consequences = []
    if name in own:
        consequences.append(f"This replaces the published sheet “{name}”. {_KEPT}")
    elif name in library.sheets:
        consequences.append(f"This replaces the bundled sheet “{name}”.")
    if (before := library.sheets.get(name)) and (lost := _questions_lost(before, sheet)):
        consequences.append(
            f"Students' answers to {lost} changed or removed question{'s' * (lost > 1)} will no "
            "longer count."
        )
    if _is_withheld(name, library) and not sheet.withhold:
        consequences.append("Students will see the solutions, which were withheld until now.")
    if sheet.withhold and (copies := open_copies(sheet, library)):
        consequences.append(
            f"“{copies[0].title}” also has an exercise from this sheet. It still shows the "
            "solutions."
        )
    body.confirm(*consequences)
    # Before the file is written, so that a failure halfway leaves the solutions withheld.
    if sheet.withhold and name in bundled_names():
        hidden_bundled_sheets.hide(state_folder(), worksheets_folder(), name)


def _prepare_tour(body: _Body) -> None:
    """Checks the tour, and has its consequences confirmed."""
    name, own, bundled = (
        body.name,
        _published("tour").files(),
        open_tours(None, all_pages()).by_name,
    )
    if name not in own:
        check_new_name(name, (*own, *bundled))
    load_tour(body.text.encode(), all_pages())
    if name in own:
        body.confirm(f"This replaces the published tour “{name}”. {_KEPT}")
    elif name in bundled:
        body.confirm(f"This replaces the bundled tour “{name}”.")


def _publish(body: _Body) -> Payload:
    prepare = _prepare_tour if body.kind == "tour" else _prepare_sheet
    with locked(worksheets_folder()):
        prepare(body)
        _published(body.kind).put(body.name, body.text.encode())
    return _listing(body)


def _withdraw(body: _Body) -> Payload:
    name, files = body.name, _published(body.kind)
    gone = f"Students will no longer get your sheet “{name}”. A copy is kept."
    with locked(worksheets_folder()):
        # Refuses a name that is not published.
        files.read(name)
        if body.kind == "tour":
            body.confirm(f"Your tour “{name}” will no longer be offered. A copy is kept.")
        elif name in library_read_now().hidden:
            body.confirm(
                gone, "The bundled sheet stays hidden too, because it shows the solutions."
            )
            hidden_bundled_sheets.hide(state_folder(), worksheets_folder(), name)
        elif name in bundled_names():
            body.confirm(gone, "They will get the bundled sheet again, with its solutions.")
        else:
            body.confirm(gone)
        files.remove(name)
    return _listing(body)


def _restore_bundled(body: _Body) -> Payload:
    if body.name not in library_read_now().hidden or body.name in _published("sheet").files():
        raise RefusedError(f"There is no hidden bundled sheet called “{body.name[:60]}”.")
    body.confirm(f"Students will get the bundled sheet “{body.name}”, with its solutions.")
    hidden_bundled_sheets.unhide(state_folder(), body.name)
    return _listing(body)


def _request(action: Callable[[_Body], Payload]) -> Request:
    def with_refusals(body: _Body) -> Payload:
        try:
            return action(body)
        except SheetError as error:
            in_form = faults_in_form(body.text, error.faults[:1])
            raise RefusedError(f"Fix the sheet first. {error.faults[0]}", inForm=in_form) from None
        except (PublishingError, TourError) as error:
            raise RefusedError(str(error)) from None
        except OSError as error:
            where = error.filename or worksheets_folder()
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
