"""Writes a command's result to a file, whole or not at all, and never over an input."""

import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

import click

OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)
RUNTIME_OPTION = click.option(
    "--runtime",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where Python for the browser is kept. It is fetched once, if it is not there.",
)


def printable(text: str) -> str:
    """Users' text with the characters that a terminal would obey spelled out."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda match: ascii(match[0])[1:-1], text)


def tell(message: str) -> None:
    click.echo(printable(message), err=True)


def _real(path: Path) -> Path:
    # Before Python 3.13, Path.resolve raises RuntimeError on a loop of links.
    return Path(os.path.realpath(path))


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return _real(one).samefile(_real(other))
    except OSError:
        return False


def write_output(path: Path, content: bytes, inputs: Iterable[Path]) -> None:
    """`inputs` are all the files that the command was given, whether or not it could use them."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            path.write_bytes(content)
        else:
            _check_replaceable(path, inputs)
            _replace(_real(path), content)
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None


def _check_replaceable(path: Path, inputs: Iterable[Path]) -> None:
    target = _real(path)
    if not target.exists():
        return
    if source := next((one for one in inputs if is_same_file(one, target)), None):
        reason = f"would replace the input {click.format_filename(source)}"
    elif {path.suffix.lower(), target.suffix.lower()} & {".toml", ".json"}:
        reason = "may be a worksheet or a hand-in"
    else:
        return
    message = f"{path} {reason}, so nothing was written. Give -o another name."
    raise click.ClickException(printable(message))


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".evallab-{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
