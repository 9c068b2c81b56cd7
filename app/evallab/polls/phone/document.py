"""The phones' HTML document. It loads neither Streamlit nor plotly, nor any font."""

import re

from evallab.api.encoding import encode
from evallab.widgets import files

_STYLED = ("core", "controls", "matrix", "worked", "strip", "item_picture")
_PAPER = ("paper.css", "tables.css")


def _styles() -> str:
    folders = [files.PACKAGE / "widgets" / name for name in _STYLED]
    folders += [files.PACKAGE / "polls/pictures", files.PACKAGE / "polls/phone"]
    paper = (files.PACKAGE / "worksheets/page" / name for name in _PAPER)
    sheets = [files.palette(), *(one.read_text(encoding="utf-8") for one in paper)]
    text = "\n".join([*sheets, files.styles_in(folders)])
    return re.sub(r"/\*.*?\*/|^ +", "", text, flags=re.DOTALL | re.MULTILINE)


def vote_document(assets: str) -> bytes:
    """`assets` is the address of our own files, relative to the page."""
    definitions = encode({**files.definitions(), "terms": {}}).decode().replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Vote · evallab</title>
<link rel="icon" href="{assets}/host/shell/icon.svg" />
<style>{_styles()}</style>
<script>window.evallabDefinitions = {definitions};</script>
<script type="module" src="{assets}/polls/phone/vote.js"
  onerror="setTimeout(() => location.reload(), 3000)"></script>
</head>
<body><main class="lab vote"><p class="note">Loading…</p></main></body>
</html>""".encode()
