"""A widget as one HTML document that fetches nothing, and that document in a notebook's cell."""

import base64
import html
import posixpath
import re
from functools import cache

from evallab.api.encoding import encode
from evallab.core.display.notation import Notation
from evallab.widgets.core.payload import Widget
from evallab.widgets.files import PACKAGE
from evallab.widgets.standalone.data import message, stylesheet

_ENTRY = "views/document.js"
_RELATIVE_IMPORT = re.compile(r'(?<=from ")\.[^"]+|(?<=import\(")\.[^"]+')
_NOT_RUNNING = (
    "This view runs in a trusted notebook: run its cell again. In Streamlit, call its show()."
)


def _collect(path: str, sources: dict[str, str]) -> None:
    """Adds a module and all that it imports. A `data:` address has nothing to be relative to."""

    def bare(relative: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative[0]))
        _collect(imported, sources)
        return imported

    if path not in sources:
        sources[path] = ""
        sources[path] = _RELATIVE_IMPORT.sub(bare, (PACKAGE / path).read_text(encoding="utf-8"))


@cache
def _import_map(module: str) -> str:
    sources: dict[str, str] = {}
    for path in (_ENTRY, module):
        _collect(path, sources)
    addresses = {
        path: f"data:text/javascript;base64,{base64.b64encode(source.encode()).decode()}"
        for path, source in sources.items()
    }
    return encode({"imports": addresses}).decode()


def document(widget: Widget, notation: Notation, title: str) -> str:
    module = f"{widget.module}.js"
    # A class may be called "</script>".
    sent = message(widget, notation).decode().replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · evallab</title>
<link rel="icon" href="data:,">
<style>{stylesheet()}</style>
<script type="importmap">{_import_map(module)}</script>
</head>
<body class="view-document">
<noscript>This view needs JavaScript.</noscript>
<script type="application/json" id="message">{sent}</script>
<script>
globalThis.evallabDefinitions = JSON.parse(document.getElementById("message").text).definitions;
</script>
<script type="module">
import start from "{_ENTRY}";
import build from "{module}";
start(build);
</script>
</body>
</html>
"""


def notebook_frame(content: str, title: str) -> str:
    """The sandbox keeps the notebook and the view out of each other's reach."""
    # A handler, not a script: it knows its own frame, and runs again if the cell is moved.
    script = (PACKAGE / "views/frame.js").read_text(encoding="utf-8").replace("export ", "")
    onload = html.escape(f"{script}\nfitFrame(this);")
    return (
        f'<div><iframe title="{title}" sandbox="allow-scripts allow-downloads" onload="{onload}"'
        ' style="display: block; width: 100%; height: 720px; border: 0; transition: color 1ms"'
        f' srcdoc="{html.escape(content)}"></iframe><p>{_NOT_RUNNING}</p></div>'
    )
