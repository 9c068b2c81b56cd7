"""Python for the browser: fetches Pyodide and the wheels once, checks them, and packs them."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from evallab.core import hosting
from evallab.worksheets.export.edition import ExportError

PYODIDE, ABI = "314.0.7", "2026_0"
_PYTHON, _PLATFORM = "3.14", f"pyemscripten_{ABI}_wasm32"
# The SHA-256 of Pyodide's package, and of each wheel.
_PYODIDE_DIGEST = "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
_WHEELS = {
    "numpy==2.6.0": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "pydantic==2.14.4": "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    "pydantic-core==2.50.5": "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    "annotated-types==0.9.0": "aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0",
    "typing-extensions==4.16.0": "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    "typing-inspection==0.4.5": "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
}
_PACKER = Path(__file__).with_name("pack_runtime.py")
# Only this Python can compile for itself.
_RUN_PACKER = """
import { loadPyodide } from "./package/pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", ".");
python.runPython("import runpy; runpy.run_path('/work/pack_runtime.py', run_name='__main__')");
"""
_OFFLINE = (
    "On a computer without a network, copy the runtime from one that has it: export there with "
    "--runtime DIR, and give the same option here."
)

# Told what is being done.
Report = Callable[[str], None]


def _run(name: str, folder: Path, *command: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-4:])
        raise ExportError(
            f"The runtime could not be made, since {name} failed:\n{said}\n{_OFFLINE}"
        )


def _program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise ExportError(
            f"The first export needs {name}. Install Node.js 20 or newer, which brings npm, and "
            f"export again. {_OFFLINE}"
        )
    return path


def _make(work: Path, report: Report) -> None:
    npm, node = _program("npm"), _program("node")
    report(f"Fetching Pyodide {PYODIDE} with npm, 6 MB (step 1 of 3)…")
    _run("npm", work, npm, "pack", "--ignore-scripts", f"pyodide@{PYODIDE}")
    package = work / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha256(package.read_bytes()).hexdigest() != _PYODIDE_DIGEST:
        raise ExportError(
            f"The Pyodide that npm fetched is not the real {PYODIDE}, so it is not used."
        )
    with tarfile.open(package) as archive:
        archive.extractall(work, filter="data")

    report("Fetching numpy and pydantic with pip, 8 MB (step 2 of 3)…")
    wanted = (f"{name} --hash=sha256:{digest}\n" for name, digest in _WHEELS.items())
    (work / "wheels.txt").write_text("".join(wanted))
    target = ("--only-binary=:all:", f"--platform={_PLATFORM}", f"--python-version={_PYTHON}")
    _run("pip", work, sys.executable, "-m", "pip", "download", "-r", "wheels.txt", *target)

    report("Compiling them for the browser, which takes about a minute (step 3 of 3)…")
    shutil.copy(_PACKER, work)
    (work / "pack.mjs").write_text(_RUN_PACKER)
    _run("node", work, node, "pack.mjs")


def runtime_files(cache: Path | None, report: Report) -> dict[str, bytes]:
    """The runtime's files by name, from the cache. Makes them first if they are not there."""
    cache = cache or hosting.folder(hosting.RUNTIME_VARIABLE) or hosting.state_path() / "runtime"
    recipe = f"{_PYODIDE_DIGEST}{_WHEELS}{_RUN_PACKER}{_PACKER.read_text(encoding='utf-8')}"
    folder = cache / f"pyodide-{PYODIDE}-{hashlib.sha256(recipe.encode()).hexdigest()[:8]}"
    try:
        if not folder.exists():
            cache.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(cache / "lock"), tempfile.TemporaryDirectory(dir=cache) as work:
                if not folder.exists():
                    _make(Path(work), report)
                    Path(work, "packed").rename(folder)
        return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
    except OSError as error:
        raise ExportError(f"The runtime cannot be kept in {cache}: {error.strerror}.") from None
