"""The handout, its key and the Moodle questions: their settings, and the job that makes them."""

from collections.abc import Iterable

from evallab.api.encoding import Payload
from evallab.api.request import File, RefusedError
from evallab.api.worker import with_progress
from evallab.core.link import Link, whole_number
from evallab.core.markup import tag
from evallab.teach.sheet import SheetFile, refusing_faults
from evallab.teach.wording import notice, save_button
from evallab.worksheets import MAX_SEED, Worksheet
from evallab.worksheets.export.edition import MAX_VARIANTS, Edition, Export, ExportError
from evallab.worksheets.export.moodle import moodle_xml
from evallab.worksheets.export.open_solutions import solutions_notices
from evallab.worksheets.export.printing import PAPER_SIZES, typeset
from evallab.worksheets.serving.sheet_library import library

NO_TWO_ALIKE = "All variants different"
# The label and the range of each number, by its parameter.
NUMBERS = {"variants": ("Variants", 1, MAX_VARIANTS), "first": ("First variant", 0, MAX_SEED)}

_ENDINGS = {"pdf": ".pdf", "key": "-key.pdf", "moodle": "-moodle.xml"}
# Over all variants. The server holds the file in memory, and anyone may ask for one.
_MOST_QUESTIONS = 15_000
_DRAFT_ONLINE = (
    "The QR codes open the sheet with this file name on that server. Publish this draft there, or "
    "students will see a different sheet online."
)


def _number(link: Link, parameter: str) -> int | None:
    label, low, high = NUMBERS[parameter]
    try:
        return whole_number(text, low, high) if (text := link.query.get(parameter)) else None
    except ValueError:
        raise RefusedError(f"{label} must be a whole number from {low} to {high:,}.") from None


def edition_in(link: Link) -> Edition:
    """Refuses a number out of range: the default in its place would be printed unnoticed."""
    variants, first = _number(link, "variants"), _number(link, "first")
    return Edition(variants or 1, first, link.notation, link.flag("distinct"))


def _made(sheet: Worksheet, kind: str, link: Link, url: str) -> Export:
    edition, paper = edition_in(link), link.choice("paper", PAPER_SIZES, "a4")
    if edition.variants > (room := _MOST_QUESTIONS // sheet.question_count):
        raise ExportError(
            f"One export can have up to {_MOST_QUESTIONS:,} questions. For this sheet, that is "
            f"{room} variants. Make several exports, and give each a different first variant."
        )
    if kind == "moodle":
        return moodle_xml(sheet, edition)
    return typeset(sheet, edition, paper, url, is_key=kind == "key", track=with_progress)


def export(sheet: SheetFile, kind: str, link: Link) -> tuple[Payload, File]:
    url = link.query.get("url", "").strip()
    with refusing_faults():
        worksheet = sheet.load()
        made = _made(worksheet, kind, link, url)
    seeds = made.seeds
    which = f"-{seeds[0]}-to-{seeds[-1]}" if len(seeds) > 1 else f"-{seeds[0]}" * bool(seeds[0])
    name = f"{sheet.name}{which}{_ENDINGS[kind]}"
    open_ones = solutions_notices(worksheet, library()) if kind != "key" else []
    notices = [*open_ones, *made.notices]
    if link.query.get("draft") and url and kind != "moodle":
        notices.insert(0, _DRAFT_ONLINE)
    if made.repeats:
        remedy = f"Tick “{NO_TWO_ALIKE}” and export again to skip the repeated variants."
        notices.insert(0, f"{made.repeats} {remedy}")
    return made_view(name, made.content, notices)


def made_view(name: str, content: bytes, notices: Iterable[str]) -> tuple[Payload, File]:
    done = tag("p", f"Made {name}.", class_="made", role="status")
    row = tag("div", done, save_button("Download it again"), class_="row")
    return {"html": "".join([row, *map(notice, notices)])}, File(name, content)
