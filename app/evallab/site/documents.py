"""The HTML files, scripts, styles and fonts of an export."""

import hashlib
import posixpath
import re
from collections.abc import Iterable
from functools import cache
from html import escape
from urllib.parse import quote

from evallab.api.encoding import Payload, encode
from evallab.host.bridge.document import STREAMLIT_FILES, definitions
from evallab.widgets import files
from evallab.widgets.files import PACKAGE

_FOLDERS = ("host", "course", "pages", "worksheets", "site")
_FONTS = PACKAGE / "host/shell/fonts"
_RELATIVE_IMPORT = re.compile(r'(\bfrom |\bimport ?\(?)(["`])(\.[^"`$]+)')
_STATIC_IMPORT = re.compile(r'(?:\bfrom|^import) "lab/([^"]+)"', re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(//.*|/\*(?s:(?!\*/).)*\*/)\n|^ +", re.MULTILINE)
# All but what would end a `data:` address or a script.
_KEPT_IN_ADDRESS = " !$&'()*+,/:;=>@[]^`{|}"


@cache
def _script(path: str) -> str:
    """Its imports start from "lab/", since a `data:` address has nothing to be relative to."""

    def from_the_top(found: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join("lab", posixpath.dirname(path), found[3]))
        return f"{found[1]}{found[2]}{target}{'/' * found[3].endswith('/')}"

    source = _COMMENT_LINES.sub("", (PACKAGE / path).read_text(encoding="utf-8"))
    source = source.replace("import.meta.url", f'new URL("./lab/{path}", location.href)')
    return _RELATIVE_IMPORT.sub(from_the_top, source)


def _with_imports(scripts: Iterable[str]) -> list[str]:
    found = list(scripts)
    for script in found:
        found += sorted(set(_STATIC_IMPORT.findall(_script(script))) - set(found))
    return found


@cache
def _styles() -> str:
    text = files.stylesheet() + files.styles_in(PACKAGE / name for name in _FOLDERS)
    return re.sub(r"/\*.*?\*/|@font-face \{.*?\}|^ +", "", text, flags=re.DOTALL | re.MULTILINE)


def _font_files() -> dict[str, bytes]:
    (sans,) = STREAMLIT_FILES.glob("static/media/SourceSansVF-Upright*.woff2")
    face = '@font-face{font-family:"Source Sans";font-weight:100 900;font-display:swap;'
    faces = f'{(_FONTS / "fonts.css").read_text(encoding="utf-8")}{face}src:url("sans.woff2")}}'
    serifs = {f"host/shell/fonts/{path.name}": path.read_bytes() for path in _FONTS.glob("*.woff2")}
    return {"fonts.css": faces.encode(), "sans.woff2": sans.read_bytes(), **serifs}


def shared_files(modules: Iterable[str]) -> dict[str, bytes]:
    """The fonts, the icon, and these scripts with their imports."""
    scripts = {path: _script(path).encode() for path in _with_imports(modules)}
    icon = {"host/shell/icon.svg": (PACKAGE / "host/shell/icon.svg").read_bytes()}
    return {f"lab/{name}": content for name, content in (scripts | icon | _font_files()).items()}


def _json(value: Payload) -> str:
    return encode(value).decode().replace("<", "\\u003c")


def document(
    title: str, entry: str, inline: Iterable[str], later: Iterable[str], settings: Payload
) -> bytes:
    """A page that holds its styles, its entry and the `inline` scripts, so that it needs no others.

    The `later` scripts are fetched when they are imported. A digest in their address keeps a
    browser from mixing two exports.
    """
    imports = {
        path: f"./lab/{path}?{hashlib.sha256(_script(path).encode()).hexdigest()[:6]}"
        for path in _with_imports(later)
    } | {
        path: f"data:text/javascript,{quote(_script(path), _KEPT_IN_ADDRESS + chr(34))}"
        for path in _with_imports([entry, *inline])
    }
    import_map = {"imports": {f"lab/{path}": address for path, address in imports.items()}}
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="./lab/host/shell/icon.svg">
<style>{_styles()}</style>
<script type="importmap">{_json(import_map)}</script>
<script>window.evallabDefinitions = {_json({**definitions(), **settings})};</script>
<script type="module">import "lab/{entry}";</script>
</head>
<body><noscript>evallab needs JavaScript.</noscript></body>
</html>
""".encode()
