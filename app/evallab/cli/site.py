"""`evallab site`: the course as a folder that any file server can host."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import click

from evallab.cli.output import RUNTIME_OPTION, tell
from evallab.site.static_site import static_site
from evallab.worksheets.export.edition import ExportError

_FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)
_OF_EVERY_SITE = "python/worker.js"


def _replace(directory: Path, files: Mapping[str, bytes]) -> None:
    """Removes an earlier export, which may hold a sheet that is now withheld. Other files stay."""
    ours = {directory / name.partition("/")[0] for name in files}
    taken = sorted(path for path in ours if path.exists())
    if taken and not (directory / _OF_EVERY_SITE).exists():
        raise click.ClickException(
            f"{taken[0]} would be replaced, and it is not part of an earlier site. "
            "Nothing was written. Choose another folder."
        )
    for path in filter(Path.is_dir, taken):
        shutil.rmtree(path)
    # That file first, so that an export which breaks off can be repeated.
    for name in sorted(files, key=lambda name: name != _OF_EVERY_SITE):
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(files[name])


@click.command()
@click.argument("directory", metavar="DIR", type=_FOLDER)
@click.option(
    "--worksheets",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Add this folder's sheets.",
)
@click.option("--url", default="", help="The app's address, for the pages that need a server.")
@RUNTIME_OPTION
def site(directory: Path, worksheets: Path | None, url: str, runtime: Path | None) -> None:
    """Write the course into DIR as a site that needs no server."""
    if worksheets and worksheets.is_relative_to(directory):
        raise click.ClickException(
            "The worksheets are inside the site's folder, where anyone could read a withheld one. "
            "Choose another folder for the site."
        )
    try:
        made = static_site(worksheets, url, runtime, tell)
        _replace(directory, made.files)
    except ExportError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}.") from None
    for notice in made.notices:
        tell(f"Note: {notice}")
    size = sum(map(len, made.files.values())) / 1e6
    tell(f"Wrote {len(made.files)} files, {size:.0f} MB, to {directory}. It starts at index.html.")
