"""`evallab check` on a tour."""

import os
import re
from importlib.resources import files
from pathlib import Path

import click

from evallab.host.sitemap import ROUTES, read_own_pages
from evallab.tours.tour_file import Step, TourError, read_tour
from evallab.worksheets import MAX_BYTES

# Not parsed, since a file that is broken must be told apart too.
_STEPS, _EXERCISES = (
    re.compile(rb"^[ \t]*(\[+ *%b *\]|%b *= *\[)" % (key, key), re.MULTILINE)
    for key in (b"step", b"exercise")
)


def tour_path(argument: str) -> Path | None:
    """None unless the argument is a bundled tour's name, or a file that is meant as a tour."""
    path = Path(argument)
    if not os.access(path, os.R_OK) or not path.is_file():
        bundled = Path(str(files("evallab_data"))).glob("tours/*.toml")
        return next((each for each in bundled if each.stem == argument), None)
    with path.open("rb") as file:
        content = file.read(MAX_BYTES)
    is_tour = _STEPS.search(content) or path.resolve().parent.name == "tours"
    return path if is_tour and not _EXERCISES.search(content) else None


def _view(step: Step) -> str:
    return f"/{step.link}".rstrip("?") if step.link else "(text only)"


def checked_tour(path: Path, pages: Path | None) -> str:
    own_routes = [page.route for page in read_own_pages(pages).pages] if pages else []
    try:
        tour = read_tour(path, (*ROUTES, *own_routes))
    except TourError as error:
        raise click.ClickException(f"{path}: {error}") from None
    steps = [f"{n:3}. {step.caption}\n     {_view(step)}" for n, step in enumerate(tour.steps, 1)]
    verdict = f"No problems found: a tour of {len(steps)} step{'s' * (len(steps) != 1)}."
    return "\n".join([tour.title, "", *steps, "", verdict])
