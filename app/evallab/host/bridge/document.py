"""The HTML document and stylesheet: Streamlit's own page, with what every view needs added."""

import json
from importlib.resources import files
from pathlib import Path

from evallab.api.encoding import Payload, encode
from evallab.core import dev_mode
from evallab.core.display.terms import TERMS, Term
from evallab.host.bridge.preloads import streamlit_scripts, widget_scripts
from evallab.host.sitemap import TOPICS, Page, all_pages
from evallab.widgets import files as widget_files

STREAMLIT_FILES = Path(str(files("streamlit") / "static"))

# In this order, so that a page's rules win. The phones' page has a stylesheet of its own.
_STYLED = [
    "polls/pictures",
    "host",
    "polls/projector",
    "tours",
    "course",
    "pages",
    "teach",
    "worksheets",
    "your_data",
]

# Told where its server is, Streamlit does not first try `/matrix/_stcore/…` and fail. Its error
# dialog would freeze the page while the server is away.
_STREAMLIT_SETTINGS = """window.__streamlit = {
  BACKEND_BASE_URL: new URL("./", location).href,
  HOST_CONFIG: { blockErrorDialogs: true },
};"""


def stylesheet() -> bytes:
    """The widgets' styles, then the app's, then each page's own."""
    folders = (widget_files.PACKAGE / name for name in _STYLED)
    return f"{widget_files.stylesheet()}\n{widget_files.styles_in(folders)}".encode()


def _term(term: Term) -> Payload:
    """A term for shell/terms.js, with the forms that are safe to mark in anybody's prose."""
    return {
        "name": term.name,
        "definition": term.definition,
        "words": [word for word in term.spellings if word not in term.ambiguous],
        "symbols": [symbol for symbol in term.symbols if symbol not in term.ambiguous],
        "ofSymbol": term.of_symbol,
    }


def _preloading(assets: str, route: str) -> str:
    """Returns a script that fetches the page's modules while Streamlit starts."""
    # As tags in the document, they also stall Chromium's emulation of a slow network at times.
    scripts = [
        *(f"./{script}" for script in streamlit_scripts(STREAMLIT_FILES)),
        *(f"{assets}/{script}" for script in widget_scripts(route)),
    ]
    return f"""for (const href of {json.dumps(scripts)}) {{
      const link = Object.assign(document.createElement("link"), {{ rel: "modulepreload", href }});
      document.head.append(link);
    }}"""


def menu_entry(page: Page) -> Payload:
    """For bridge/pages.js."""
    shown = {key: getattr(page, key) for key in ("route", "group", "title", "question")}
    return {**shown, "address": page.route, "isLecturers": page.own_script is not None}


def definitions() -> Payload:
    """What the widgets and the shell need to know, as `window.evallabDefinitions`."""
    terms = {key: _term(term) for key, term in TERMS.items()}
    pages = [*map(menu_entry, all_pages().values())]
    return {**widget_files.definitions(), "terms": terms, "pages": pages, "topics": TOPICS}


def document(assets: str, route: str) -> bytes:
    """`assets` is the address of our own files, relative to any page."""
    script = encode(definitions()).decode().replace("<", "\\u003c")
    entry = f"{assets}/host/bridge/mount.js"
    additions = f"""<title>evallab</title>
    <script>{_STREAMLIT_SETTINGS} window.evallabDefinitions = {script};</script>
    <link rel="stylesheet" href="{assets}/lab.css" />
    <link rel="modulepreload" href="{entry}" id="evallab-entry" />
    <script type="module" src="{entry}"></script>
    <script type="module" src="{assets}/host/server/entry.js"></script>
    <script type="module">{_preloading(assets, route)}</script>"""
    if dev_mode.is_on():
        additions += f'<script type="module" src="{assets}/host/bridge/dev-reload.js"></script>'
    stock = (STREAMLIT_FILES / "index.html").read_text(encoding="utf-8")
    ours = stock.replace("<title>Streamlit</title>", additions)
    return ours.replace("./favicon.png", f"{assets}/host/shell/icon.svg").encode()
