"""A folder of published files. Writes are atomic, stay inside it, and keep what they replace."""

import os
import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

_KEPT = ".replaced"
_LOCK = ".lock"
_MOST_SECONDS_WAITED = 45
_NAME = re.compile(r"[^\W_]([\w -]{0,58}\w)?")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)


class PublishingError(ValueError):
    """Nothing was changed, for the reason given."""


def _folded(name: str) -> str:
    """Names that fold alike are one file on Windows or macOS."""
    return unicodedata.normalize("NFKC", name).upper().casefold()


def check_new_name(name: str, taken: Iterable[str]) -> None:
    if not _NAME.fullmatch(name):
        raise PublishingError(
            "A name has up to 60 letters, digits, spaces, - and _, and starts with a letter or "
            "a digit, as in week-4."
        )
    if _DEVICE.fullmatch(name):
        raise PublishingError(f"Windows does not allow the name “{name}”. Choose another.")
    for other in taken:
        if other != name and _folded(other) == _folded(name):
            raise PublishingError(
                f"“{other}” already exists, and some computers treat “{name}” as the same name. "
                f"Write “{other}” to replace that one, or choose another name."
            )


def within(root: Path, path: Path) -> Path:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
        raise PublishingError(f"{path} links to a place outside the folder, so it is not used.")
    return path


def write_atomically(root: Path, path: Path, content: bytes) -> None:
    """A reader finds the old file or the new one, even if the server dies meanwhile."""
    within(root, path.parent).mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with unfinished.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Lets one thread of one replica change the folder at a time. A killed one holds no lock."""
    # Imported late, since the static site has no use for it.
    from filelock import FileLock, Timeout

    try:
        with FileLock(within(root, root / _LOCK), _MOST_SECONDS_WAITED):
            yield
    except Timeout:
        raise PublishingError("Another change is still being published. Try again.") from None


@dataclass(frozen=True)
class PublishedFiles:
    """The TOML files of one folder, and their earlier versions.

    A name is looked up in a listing. Only one that passed `check_new_name` makes a path.
    """

    root: Path
    subfolder: str = ""

    @property
    def folder(self) -> Path:
        return self.root / self.subfolder

    def _listed(self, folder: Path) -> dict[str, Path]:
        paths = sorted(within(self.root, folder).glob("[!.]*.[tT][oO][mM][lL]"))
        return {path.stem: path for path in paths}

    def files(self) -> dict[str, Path]:
        return self._listed(self.folder)

    def kept(self) -> dict[str, dict[str, Path]]:
        """Replaced and withdrawn files, by name and then by when that happened, in UTC."""
        folders = sorted(within(self.root, self.folder / _KEPT).glob("*/"))
        return {folder.name: self._listed(folder) for folder in folders}

    def read(self, name: str, version: str = "") -> bytes:
        path = self.kept().get(name, {}).get(version) if version else self.files().get(name)
        if path is None:
            raise PublishingError(f"There is no published file called “{name[:60]}”.")
        return within(self.root, path).read_bytes()

    def _keep(self, name: str) -> None:
        content = self.read(name)
        # With a count, since a clock may give the same time twice.
        stamp = f"{datetime.now(UTC):%Y-%m-%dT%H-%M-%S.%f}-{len(self.kept().get(name, ())):06}"
        write_atomically(self.root, self.folder / _KEPT / name / f"{stamp}.toml", content)

    def put(self, name: str, content: bytes) -> None:
        files = self.files()
        if name not in files:
            check_new_name(name, files)
        elif self.read(name) != content:
            self._keep(name)
        write_atomically(self.root, files.get(name, self.folder / f"{name}.toml"), content)

    def remove(self, name: str) -> None:
        self._keep(name)
        self.files()[name].unlink()
