"""Runs inside Pyodide, for runtime.py: packs Python and the wheels, compiled and without extras.

Each large file is gzip under a neutral name, since Moodle and other hosts do not compress them.
"""

import gzip
import io
import marshal
import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNUSED_IN_STANDARD_LIBRARY = re.compile(
    r"^(_pyrepl|dbm|http|multiprocessing|sqlite3|unittest|wsgiref|xml|xmlrpc)/"
    r"|^(argparse|bdb|cgi|cmd|configparser|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools"
    r"|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver|tarfile|trace|wave|zipapp"
    r"|_pydatetime|_pydecimal|_pyio)\.py"
    r"|^(email/(_header_value_parser|contentmanager|headerregistry|mime/|policy))"
    r"|^(logging/(config|handlers)|urllib/r)"
    r"|encodings/(cp(?!437)|iso|mac_|euc|koi|shift|gb|big5)"
)
_UNUSED_IN_WHEELS = re.compile(
    r"/tests/|_tests\.|\.(pyi|pxd|h|a|c|ini|pc)$|/RECORD$|pydantic/(v1/|mypy)"
    r"|numpy/(f2py|fft|polynomial|testing|_pyinstaller|random/_examples|linalg/lapack_lite)"
)
_LICENCE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING)", re.IGNORECASE)


def _entries(archives: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    for path in archives:
        with zipfile.ZipFile(path) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist())


def _compiled(name: str, source: bytes) -> bytes:
    """As a .pyc file that needs no source, without docstrings."""
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", optimize=2))


def _packed(archives: Iterable[Path], unused: re.Pattern[str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as packed:
        for name, source in _entries(archives):
            if unused.search(name) or name.endswith("/") or _LICENCE.search(name):
                continue
            if name.endswith(".py"):
                packed.writestr(zipfile.ZipInfo(f"{name}c"), _compiled(name, source))
            else:
                packed.writestr(zipfile.ZipInfo(name), source)
    return gzip.compress(content.getvalue(), mtime=0)


def pack(work: Path) -> None:
    pyodide, wheels = work / "package", sorted(work.glob("*.whl"))
    licences = ((name, text) for name, text in _entries(wheels) if _LICENCE.search(name))
    files = {
        # Moodle serves .mjs as plain text, which no browser runs.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm.bin": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), mtime=0),
        "stdlib.bin": _packed([pyodide / "python_stdlib.zip"], _UNUSED_IN_STANDARD_LIBRARY),
        "wheels.bin": _packed(wheels, _UNUSED_IN_WHEELS),
        "licences.txt": b"".join(b"\n\n===== %b\n\n%b" % (n.encode(), t) for n, t in licences),
    }
    (work / "packed").mkdir()
    for name, content in files.items():
        (work / "packed" / name).write_bytes(content)


if __name__ == "__main__":
    pack(Path("/work"))
