"""The Python that an export brings along: the runtime, evallab's own code, and the sheets."""

import gzip
import hashlib
import io
import zipfile
from collections.abc import Collection, Iterator, Mapping
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from evallab.api.encoding import Payload
from evallab.site.runtime import ABI, PYODIDE
from evallab.widgets.files import PACKAGE
from evallab.worksheets import Worksheet

# Pure Python, so this computer's own copies serve.
_LIBRARIES = ("cachetools", "markupsafe")
_CODE = ("api", "core", "course", "host", "pages", "report", "site", "widgets", "worksheets")
_LICENCES = (
    *sorted(Path(__file__).with_name("licences").iterdir()),
    PACKAGE / "host/shell/fonts/OFL.txt",
)


class PythonFiles(NamedTuple):
    files: dict[str, bytes]
    # For python.js.
    settings: Payload


def zipped(contents: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in contents.items():
            archive.writestr(zipfile.ZipInfo(name), each, compression)
    return content.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    """Of the data package only the datasets: its sheets are added one by one."""
    wanted = {
        "evallab": ["__init__.py", "course/lessons/*.toml", *(f"{name}/**/*.py" for name in _CODE)],
        "evallab_data": ["*.py", "*.toml", "tables/*.csv"],
        **{name: ["*.py"] for name in ("evalcore", *_LIBRARIES)},
    }
    for package, patterns in wanted.items():
        folder = Path(str(files(package)))
        for path in sorted(path for pattern in patterns for path in folder.glob(pattern)):
            yield f"{package}/{path.relative_to(folder).as_posix()}", path.read_bytes()


def _licences() -> Iterator[tuple[str, bytes]]:
    for path in _LICENCES:
        yield (
            "Source Sans and Source Serif.txt" if path.stem == "OFL" else path.name,
            path.read_bytes(),
        )
    for name in _LIBRARIES:
        found = (each for each in distribution(name).files or () if "LICENSE" in each.name)
        yield f"{name}.txt", b"".join(each.read_binary() for each in found)


def python_files(
    runtime: Mapping[str, bytes], own: Collection[Worksheet], bundled: Collection[Worksheet] = ()
) -> PythonFiles:
    sheets = {
        f"{folder}/{name}": content
        for folder, group in (("sheets", own), ("evallab_data/worksheets", bundled))
        for name, content in [("", b""), *((f"{s.name}.toml", s.text.encode()) for s in group)]
    }
    app = gzip.compress(zipped(dict(_sources()) | sheets, zipfile.ZIP_STORED), 6, mtime=0)
    # The names change with the content, so a browser's cache never mixes two exports.
    folder = f"{PYODIDE}-{hashlib.sha256(b''.join(runtime.values())).hexdigest()[:6]}"
    app_name = f"evallab-{hashlib.sha256(app).hexdigest()[:10]}.bin"
    python = {f"{folder}/{name}": content for name, content in runtime.items()} | {app_name: app}
    licences = {**dict(_licences()), "numpy and pydantic.txt": python.pop(f"{folder}/licences.txt")}
    python["worker.js"] = worker = Path(__file__).with_name("worker.js").read_bytes()
    in_order = [*(f"{folder}/{name}.bin" for name in ("wasm", "stdlib", "wheels")), app_name]
    sizes = {name: len(python[name]) for name in in_order}
    return PythonFiles(
        {f"python/{name}": content for name, content in python.items()}
        | {f"licences/{name.replace(' ', '-')}": text for name, text in licences.items()},
        {
            "worker": f"./python/worker.js?{hashlib.sha256(worker).hexdigest()[:6]}",
            "runtime": {"folder": folder, "abi": ABI, "sizes": sizes},
        },
    )
