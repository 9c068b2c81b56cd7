"""Reads a lecturer's folders before anyone visits, and says what came of each file."""

import sys
from pathlib import Path

import click

from evallab.cli.output import printable
from evallab.core import hosting
from evallab.host.sitemap import own_pages
from evallab.importing import Folder
from evallab.pages.shared.datasets import lecturers_folder
from evallab.tours.library import tours
from evallab.worksheets.serving.sheet_library import library


def read_all() -> None:
    # Pages first, since a tour may lead to one.
    if path := hosting.folder(hosting.PAGES_VARIABLE):
        _read_pages(path)
    read_worksheets()
    if folder := lecturers_folder():
        _describe_datasets(folder)


def read_worksheets() -> None:
    if problems := (*library().faults, *tours().problems):
        click.echo("These worksheets and tours are left out until they are corrected:", err=True)
        for problem in problems:
            click.echo(printable(f"  {problem}"), err=True)
    for name in sorted(library().hidden - library().withheld - library().sheets.keys()):
        click.echo(
            f"The bundled sheet “{name}” is hidden, because you withheld a sheet with that name. "
            "You can bring it back on Teach, under Published.",
            err=True,
        )


def _describe_datasets(folder: Folder) -> None:
    for key, dataset in folder.datasets.items():
        click.echo(printable(f"{dataset.title}: {dataset.n:,} items, in links as data={key}"))
        for notice in folder.notices.get(dataset.title, ()):
            click.echo(printable(f"  Note: {notice}"))
    for name, problem in folder.problems.items():
        click.echo(printable(f"{name} is left out: {problem}"), err=True)
    if not (folder.datasets or folder.problems):
        click.echo("The --datasets folder has no CSV, TSV, TXT, xlsx, JSON or ARFF file.", err=True)


def _read_pages(path: Path) -> None:
    # For a script's own modules, which must not hide an installed one.
    sys.path.append(str(path))
    pages, problems = own_pages()
    for page in pages:
        click.echo(printable(f"{page.title}: in the menu under {page.group}, at /{page.route}"))
    for name, problem in problems.items():
        click.echo(printable(f"{name} is left out: {problem}"), err=True)
    if not (pages or problems):
        click.echo("The --pages folder has no .py file.", err=True)
