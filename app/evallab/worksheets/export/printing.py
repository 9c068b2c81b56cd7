"""A worksheet's handout and key as PDF. The template is fixed, and gets the content as JSON."""

import json
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from typing import cast
from urllib.parse import urlencode, urlsplit

import segno
import typst
from pypdf import PdfWriter

from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.core.display.palette import PALETTE
from evallab.worksheets.export.edition import Edition, Export, ExportError
from evallab.worksheets.export.glyphs import glyph_notices
from evallab.worksheets.export.outline import NEEDS_SCORES, left_out_notices, screen_only
from evallab.worksheets.export.pages import Data, Pages
from evallab.worksheets.model.questions import Paper
from evallab.worksheets.variants.worksheet import Worksheet

# With typst's name for each.
PAPER_SIZES = {"a4": "a4", "letter": "us-letter"}

_TEMPLATE = Path(__file__).parent / "template" / "sheet.typ"
# A longer address makes a code too fine to scan at its printed size.
_LONGEST_URL = 120
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")

# Yields the variants' files in turn, and can report the progress.
Track = Callable[[list[Future[bytes]]], Iterable[Future[bytes]]]

_of_this_thread = threading.local()


def typeset(
    sheet: Worksheet,
    edition: Edition,
    paper: str,
    url: str,
    *,
    is_key: bool,
    track: Track = iter,
    threads: int = 1,
) -> Export:
    """The handout, or its key, which has the solutions even if the sheet withholds them.

    `url` is the app's address; with it each variant gets a QR code. Raises ExportError.
    """
    notices = _address_notices(url) if url else []
    variants = edition.of(sheet)
    left_out = dict.fromkeys(screen_only(sheet, variants[0].paper), NEEDS_SCORES)
    pages, is_alone = Pages(is_key, left_out), len(variants) == 1
    colours = {name: light for name, (light, _) in PALETTE.items()}
    shared = {"is_key": is_key, "paper": PAPER_SIZES[paper], "colours": colours}
    versions, files = [], []
    # typst releases the GIL, so it works while the next variants are prepared.
    pool = ThreadPoolExecutor(threads)
    try:
        # A file for each variant: in one document, hundreds of them would take gigabytes.
        for variant in variants:
            versions.append(pages.of(variant) | _online(url, variant.paper, edition.notation))
            # Tags for screen readers would not survive the joining of several files.
            files.append(pool.submit(_compiled, shared | {"version": versions[-1]}, is_alone))
        notices += left_out_notices(variants[0].paper, left_out) + glyph_notices(_places(versions))
        pdfs = (file.result() for file in track(files))
        numbered = zip((variant.paper.seed for variant in variants), pdfs, strict=True)
        content = next(pdfs) if is_alone else _joined(numbered, even=not is_key)
    finally:
        pool.shutdown(cancel_futures=True)
    if not is_alone and not sheet.varies:
        notices.append("This sheet's numbers are fixed, so its variants are all the same.")
    return Export.of(sheet, variants, content, notices)


def _compiled(content: Data, with_tags: bool) -> bytes:
    if not hasattr(_of_this_thread, "compiler"):
        # The machine's own fonts are ignored, so that the pages are the same everywhere.
        _of_this_thread.compiler = typst.Compiler(_TEMPLATE, ignore_system_fonts=True)
    inputs = {"content": json.dumps(content)}
    try:
        return cast(bytes, _of_this_thread.compiler.compile(sys_inputs=inputs, pdf_tags=with_tags))
    except typst.TypstError as error:
        raise ExportError(f"The sheet could not be typeset: {error.message}") from None


def _joined(pdfs: Iterable[tuple[int, bytes]], *, even: bool) -> bytes:
    """With `even`, no student's sheet has the next variant on its back when printed two-sided."""
    writer = PdfWriter()
    for seed, pdf in pdfs:
        writer.append(BytesIO(pdf), outline_item=f"Variant {seed}", import_outline=False)
        if even and len(writer.pages) % 2:
            writer.add_blank_page()
    joined = BytesIO()
    writer.write(joined)
    return joined.getvalue()


def _address_notices(url: str) -> list[str]:
    try:
        parts = urlsplit(url)
        host = parts.hostname if parts.scheme in ("http", "https") else None
    except ValueError:
        host = None
    if not host or len(url) > _LONGEST_URL or not url.isprintable() or set(url) & set("?# "):
        raise ExportError(
            "Give the address of the app's start page, such as https://example.org/evallab: "
            f"with http:// or https://, without ? or #, and of up to {_LONGEST_URL} characters."
        )
    if host in _THIS_MACHINE:
        return [f"The QR code leads to {host}, which students' phones cannot reach."]
    return []


def _online(url: str, paper: Paper, notation: Notation) -> Data:
    if not url:
        return {"link": "", "qr": ""}
    query = {"sheet": paper.sheet, "seed": paper.seed}
    if notation != TRUTH_ROWS:
        query["notation"] = notation.key
    link = f"{url.rstrip('/')}/worksheets?{urlencode(query)}"
    svg = BytesIO()
    segno.make_qr(link, error="m").save(svg, kind="svg", border=0)
    return {"link": link, "qr": svg.getvalue().decode()}


def _places(versions: list[Data]) -> Iterator[tuple[str, object]]:
    """Each part of the pages, after the name that a notice calls it by."""
    for version in versions:
        yield "the sheet's heading", version | {"exercises": [], "qr": ""}
        for number, exercise in enumerate(version["exercises"], 1):
            yield f"exercise {number}", exercise | {"questions": []}
            for question in exercise["questions"]:
                yield f"question {number}{question['letter']}", question
